//! Each of the computer's levels has a few lines of its own.

use seabattle_engine::ai::Level;

use super::Words;
use crate::table::play::Topic;

pub fn line(words: &Words, level: Level, topic: Topic) -> String {
    let by_level = match topic {
        Topic::Greeting => ["cadet.greeting", "mate.greeting", "captain.greeting", "admiral.greeting"],
        Topic::SankOne => ["cadet.sank-one", "mate.sank-one", "captain.sank-one", "admiral.sank-one"],
        Topic::LostOne => ["cadet.lost-one", "mate.lost-one", "captain.lost-one", "admiral.lost-one"],
        Topic::DownToLastShip => {
            ["cadet.last-ship", "mate.last-ship", "captain.last-ship", "admiral.last-ship"]
        }
        // No other level does it on purpose.
        Topic::FiredWide => ["admiral.wide-shot"; 4],
        Topic::Won => ["cadet.won", "mate.won", "captain.won", "admiral.won"],
        Topic::Lost => ["cadet.lost", "mate.lost", "captain.lost", "admiral.lost"],
        Topic::Drawn => ["cadet.drawn", "mate.drawn", "captain.drawn", "admiral.drawn"],
    };
    words.fill(by_level[level as usize], &[])
}
