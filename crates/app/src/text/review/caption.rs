//! The status line of whichever chapter is open.

use super::{Caption, placing, shots, story};
use crate::table::review::{Chapter, ReviewTable};
use crate::text::Words;

pub fn caption(words: &Words, table: &ReviewTable) -> Caption {
    match table.bookmark().chapter {
        Chapter::Story => story::caption(words, table),
        Chapter::Shots => shots::caption(words, table),
        Chapter::Fleet => placing::caption(words, table),
        Chapter::FairPlay => {
            Caption { headline: say!(words, "fair-play.title"), detail: say!(words, "fair-play.promise") }
        }
    }
}
