//! Text as people type and paste it.

mod board;
mod scanner;

pub(crate) use board::read_loosely;
pub use board::{BoardFault, read_board, write_board};
pub(crate) use scanner::{CellName, Scanner};

/// The Russian alphabet as boards use it: without Ё and Й.
pub(crate) const RUSSIAN_COLUMNS: &str = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];

/// Counts what cannot be seen too: the byte-order mark, the soft hyphen, the zero-width characters, the
/// marks of direction and the selector of an emoji's style.
pub fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
        || matches!(c, '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fe0f}')
}

/// What is inside a Markdown code fence or a pair of backticks, or else all of `text`.
pub(crate) fn unfenced(text: &str) -> &str {
    let Some(fenced) = text.trim_matches(is_space).strip_prefix('`') else { return text };
    let inside = fenced.trim_matches('`');
    match inside.split_once('\n') {
        Some((language, code)) if text.contains("```") && is_language(language.trim_end()) => code,
        _ => inside,
    }
}

/// Whether a word could name the language of a code fence, and could not be a row of noughts and crosses.
fn is_language(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_alphabetic()) && !word.chars().all(|c| "xoXO".contains(c))
}

/// Whether `letter` is this Latin or Russian `capital`, in either case.
fn is_letter(letter: char, capital: char) -> bool {
    // In both alphabets a small letter is 32 code points after its capital.
    [0, 32].contains(&(letter as i32 - capital as i32))
}

/// Writes `items` with a space between each two.
pub fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
