//! Each of the computer's ranks has a few lines of its own.

use seabattle_engine::ai::Level;

use crate::table::sea::Topic;
use crate::text::Words;

pub fn line(words: &Words, level: Level, topic: Topic) -> String {
    let [greeting, sank_one, lost_one, last_ship, won, lost] = match level {
        Level::Cadet => [
            "cadet.greeting",
            "cadet.sank-one",
            "cadet.lost-one",
            "cadet.last-ship",
            "cadet.won",
            "cadet.lost",
        ],
        Level::Mate => {
            ["mate.greeting", "mate.sank-one", "mate.lost-one", "mate.last-ship", "mate.won", "mate.lost"]
        }
        Level::Captain => [
            "captain.greeting",
            "captain.sank-one",
            "captain.lost-one",
            "captain.last-ship",
            "captain.won",
            "captain.lost",
        ],
        Level::Admiral => [
            "admiral.greeting",
            "admiral.sank-one",
            "admiral.lost-one",
            "admiral.last-ship",
            "admiral.won",
            "admiral.lost",
        ],
    };
    let key = match topic {
        Topic::Greeting => greeting,
        Topic::SankOne => sank_one,
        Topic::LostOne => lost_one,
        Topic::DownToLastShip => last_ship,
        // No other level does it on purpose.
        Topic::FiredWide => "admiral.wide-shot",
        Topic::Won => won,
        Topic::Lost => lost,
    };
    words.fill(key, &[])
}
