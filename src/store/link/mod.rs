//! A fleet or a whole game, in the fragment of an address.

mod envelope;
mod reader;
mod writer;

use super::Match;
use crate::ai::Level;
use crate::sea_battle::{Fleet, Rules};

const VERSION: u8 = 1;

// A link holds each of these as its place in the list, so the lists only ever grow at the end.
const RULES: [Rules; 2] = [Rules::Classic, Rules::International];
const LEVELS: [Level; 4] = [Level::Cadet, Level::Mate, Level::Captain, Level::Admiral];

/// What a link holds, as its second byte.
mod kind {
    pub const FLEET: u8 = 0;
    pub const COMPUTER: u8 = 1;
    pub const FRIEND: u8 = 2;
    pub const DAILY: u8 = 3;
    pub const CHALLENGE: u8 = 4;
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a page reads one link, and takes it apart at once")]
pub(crate) enum Link {
    Challenge(Fleet),
    Game(Match),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkFault {
    /// Cut short or altered.
    Damaged,
    /// Made by a later version.
    Newer,
}

/// The fragment, without its `#`, that dares a friend to sink a complete fleet.
pub(crate) fn challenge(fleet: &Fleet) -> String {
    envelope::seal(&writer::challenge(fleet))
}

/// The fragment, without its `#`, that opens a game's review. It leaves out the player's habits.
pub(crate) fn game(game: &Match) -> String {
    envelope::seal(&writer::game(game))
}

/// Reads a fragment, with or without its `#`, and whatever a messenger put after it.
pub(crate) fn read(fragment: &str) -> Result<Link, LinkFault> {
    match envelope::open(fragment).as_deref() {
        Some([VERSION, contents @ ..]) => reader::link(contents).ok_or(LinkFault::Damaged),
        Some([version, ..]) if *version > VERSION => Err(LinkFault::Newer),
        _ => Err(LinkFault::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Habits;
    use crate::coach::tests::honest_game;
    use crate::store::Mode;

    #[test]
    fn a_later_version_is_not_called_damaged() {
        assert_eq!(read(&envelope::seal(&[VERSION + 1, 200, 201])), Err(LinkFault::Newer));
    }

    #[test]
    fn a_good_checksum_does_not_let_nonsense_through() {
        let (commitment, referee) = honest_game(Rules::Classic, Level::Mate, &Habits::default());
        let sound = writer::game(&Match::new(Mode::Computer(commitment).seats(), referee));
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
