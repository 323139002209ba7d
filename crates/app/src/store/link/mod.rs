//! A fleet or a whole game, in the fragment of an address.

mod envelope;
mod format;
mod reader;
mod v1;
mod writer;

pub use format::Link;
use format::VERSION;
use seabattle_engine::sea_battle::Fleet;

use super::{Challenge, Match};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// Cut short or altered.
    Damaged,
    /// Made by a later version.
    Newer,
}

/// The fragment, without its `#`, that dares a friend to sink a complete fleet.
pub fn challenge(fleet: &Fleet, terms: &Challenge) -> String {
    envelope::seal(&writer::challenge(fleet, terms))
}

/// The fragment, without its `#`, that opens a game's review. It leaves out the player's habits.
pub fn game(game: &Match) -> String {
    envelope::seal(&writer::game(game))
}

/// Reads a fragment, with or without its `#`, and whatever a messenger put after it.
pub fn read(fragment: &str) -> Result<Link, LinkFault> {
    let contents = match envelope::open(fragment).as_deref() {
        Some([1, contents @ ..]) => v1::upgrade(contents),
        // Version 3 only adds games and kinds.
        Some([2 | VERSION, contents @ ..]) => Some(contents.into()),
        Some([version, ..]) if *version > VERSION => return Err(LinkFault::Newer),
        _ => None,
    };
    contents.as_deref().and_then(reader::link).ok_or(LinkFault::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::tests::games;

    #[test]
    fn a_later_version_is_not_called_damaged() {
        assert_eq!(read(&envelope::seal(&[VERSION + 1, 200, 201])), Err(LinkFault::Newer));
    }

    #[test]
    fn a_good_checksum_does_not_let_nonsense_through() {
        for sound in games().iter().map(writer::game) {
            for at in 0..sound.len() {
                assert_eq!(read(&envelope::seal(&sound[..at])), Err(LinkFault::Damaged));
                let mut altered = sound.clone();
                altered[at] = 255;
                // Any bytes make a seed or a hash, but then they must come back as they went in.
                if let Ok(Link::Game(game)) = read(&envelope::seal(&altered)) {
                    assert_eq!(writer::game(&game), altered);
                }
            }
        }
    }

    #[test]
    fn an_altered_shot_against_the_computer_opens_for_the_check_to_find() {
        let game = &games()[1];
        let moves: Vec<u8> = game.referee.moves().iter().map(|played| played.cell.index() as u8).collect();
        let mut altered = writer::game(game);
        let start = altered.windows(moves.len()).position(|bytes| bytes == moves).unwrap();
        // The computer's first shot goes where its third did.
        altered[start + 1] = moves[5];
        let Ok(Link::Game(opened)) = read(&envelope::seal(&altered)) else { panic!("it was refused") };
        assert_eq!((opened.is_over(), opened.referee.moves().len()), (false, 5));
    }
}
