//! What any page may have to say.

use super::Words;

pub fn cannot_save(words: &Words) -> String {
    say!(words, "notice.cannot-save")
}

pub fn damaged(words: &Words) -> String {
    say!(words, "notice.damaged")
}

pub fn newer(words: &Words) -> String {
    say!(words, "notice.newer")
}

pub fn full(words: &Words) -> String {
    say!(words, "notice.full")
}

pub fn damaged_link(words: &Words) -> String {
    say!(words, "notice.damaged-link")
}

pub fn newer_link(words: &Words) -> String {
    say!(words, "notice.newer-link")
}

pub fn no_language(words: &Words) -> String {
    say!(words, "notice.no-language")
}
