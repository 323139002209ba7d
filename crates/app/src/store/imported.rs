//! What an import took, and what it left out.

use super::Conflict;

/// What a file holds besides finished games, as the player would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Settings,
    /// Games in progress, their scores, and ships being placed.
    Games,
    OnlineGames,
    Analysis,
}

/// What became of one value from a file.
#[derive(Clone, Copy, Debug)]
pub struct Adopted {
    /// Whether it held anything new.
    pub changed: bool,
    pub conflict: Conflict,
    pub saved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Games that this device had already.
    pub known: usize,
    /// Games that both devices had played, differently. One try of each was kept.
    pub played_twice: usize,
    pub taken: Vec<Part>,
    /// Where the two devices differed, so that one's own was left out.
    pub overruled: Vec<Part>,
    /// Left out because they could not be stored.
    pub unsaved: Vec<Part>,
    /// Things that were unreadable when the file was made. They stay in the file.
    pub set_aside: usize,
}

impl Imported {
    pub fn note(&mut self, part: Part, Adopted { changed, conflict, saved }: Adopted) {
        let lists = [
            (&mut self.taken, changed && saved),
            (&mut self.overruled, conflict == Conflict(true)),
            (&mut self.unsaved, !saved),
        ];
        for (list, belongs) in lists {
            if belongs && !list.contains(&part) {
                list.push(part);
            }
        }
    }
}
