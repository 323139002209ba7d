//! What the game says, from the catalogue of the language in use.

/// The message of a key: `say!(words, "sea.placed", ship = name, count)`. The tests check every call.
macro_rules! say {
    ($english:literal, $russian:literal) => {
        match $crate::text::language() {
            $crate::store::Language::English => format!($english),
            $crate::store::Language::Russian => format!($russian),
        }
    };
    ($words:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.fill($key, &[$((stringify!($name), &$crate::text::say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

pub mod analysis;
mod catalogue;
pub mod chart;
pub mod coach;
pub mod common;
pub mod fair_play;
pub mod notice;
pub mod online;
pub mod record;
pub mod review;
pub mod rules;
pub mod sea_page;
pub mod seats;
#[cfg(test)]
pub mod tests;
pub mod transfer;

#[cfg(target_arch = "wasm32")]
pub mod board;
#[cfg(target_arch = "wasm32")]
mod inline;
#[cfg(target_arch = "wasm32")]
pub mod notices;
#[cfg(target_arch = "wasm32")]
pub mod sea;
#[cfg(target_arch = "wasm32")]
pub mod sharing;
pub mod tic_tac_toe;

pub use catalogue::{DateStyle, Locale, Words};
#[cfg(target_arch = "wasm32")]
pub use inline::*;
