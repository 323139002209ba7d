//! What the game says, from the catalogue of the language in use.

/// The message of a key: `say!(words, "sea.placed", ship = name, count)`. The tests check every call.
#[macro_export]
macro_rules! say {
    ($words:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.fill($key, &[$((stringify!($name), &$crate::say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub use crate::say;

pub mod analysis;
mod catalogue;
pub mod chart;
pub mod coach;
pub mod common;
pub mod fair_play;
pub mod marks;
pub mod notice;
pub mod online;
pub mod opponent;
pub mod practice;
pub mod record;
pub mod replay;
pub mod review;
pub mod rules;
pub mod sea_page;
pub mod seats;
#[cfg(test)]
pub mod tests;
pub mod transfer;

pub use catalogue::{DateStyle, Locale, Words};
