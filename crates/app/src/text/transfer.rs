//! What is said of storage, an export and an import.

use super::{Words, record};
use crate::store::{FileFault, IMPORT_LIMIT, Imported, Part};

pub fn importing(words: &Words) -> String {
    say!(words, "import.reading")
}

pub fn imported(words: &Words, imported: &Imported) -> String {
    let Imported { added, known, played_twice, taken, overruled, unsaved, set_aside } = imported;
    let sentences = [
        Some(say!(words, "import.added", added)),
        (*known > 0).then(|| say!(words, "import.known", known)),
        (*played_twice > 0).then(|| say!(words, "import.played-twice", played_twice)),
        list(words, taken).map(|parts| say!(words, "import.taken", parts)),
        list(words, overruled).map(|parts| say!(words, "import.overruled", parts)),
        list(words, unsaved).map(|parts| say!(words, "import.unsaved", parts)),
        (*set_aside > 0).then(|| say!(words, "import.set-aside", set_aside)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn list(words: &Words, parts: &[Part]) -> Option<String> {
    let name = |part: &Part| match part {
        Part::Settings => say!(words, "import.settings"),
        Part::Games => say!(words, "import.games-in-play"),
        Part::OnlineGames => say!(words, "import.online-games"),
        Part::Analysis => say!(words, "import.analysis"),
    };
    (!parts.is_empty()).then(|| parts.iter().map(name).collect::<Vec<_>>().join(", "))
}

pub fn refused(words: &Words, fault: FileFault) -> String {
    let cause = match fault {
        FileFault::TooLarge => say!(words, "import.too-large", megabytes = IMPORT_LIMIT >> 20),
        FileFault::Unreadable => say!(words, "import.unreadable"),
        FileFault::Empty => say!(words, "import.empty"),
        FileFault::CutShort => say!(words, "import.cut-short"),
        FileFault::NotJson { line } => say!(words, "import.not-json", line),
        FileFault::Foreign => say!(words, "import.foreign"),
        FileFault::Newer => say!(words, "import.newer"),
        FileFault::Damaged => say!(words, "import.damaged"),
        FileFault::BadGame(number) => say!(words, "import.bad-game", number),
    };
    say!(words, "import.refused", cause)
}

pub fn no_room(words: &Words) -> String {
    say!(words, "storage.no-room")
}

pub fn values_full(words: &Words) -> String {
    say!(words, "storage.values-full")
}

pub fn denied(words: &Words) -> String {
    say!(words, "storage.denied")
}

pub fn kept_here(words: &Words) -> String {
    say!(words, "storage.kept-here")
}

pub fn may_be_erased(words: &Words) -> String {
    say!(words, "storage.may-be-erased")
}

pub fn unlisted(words: &Words, count: usize) -> String {
    say!(words, "storage.unlisted", games = record::games(words, count))
}
