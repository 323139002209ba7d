//! What is said of a finished game.

use seabattle_engine::ai::Level;
use seabattle_engine::coach::TechniqueUse;
use seabattle_engine::game::Player;

use crate::store::{Match, Seat, Solo};
use crate::table::sea::{KnownBattle, PriorKnowledge, SeaTable, Story};
use crate::text::common::shots;
use crate::text::{Words, chart, coach, common, seats};

pub(super) fn verdict(words: &Words, game: &KnownBattle) -> String {
    let Some(winner) = game.winner() else { return say!(words, "ending.no-winner") };
    let name = seats::subject(words, &game.seats, winner);
    let (resigned, fired) = (game.resigned.is_some(), game.moves().len());
    let spent = shots(words, fired);
    match game.seats.solo() {
        None if game.sea_of(winner.other()).is_finished() => story(words, game, winner),
        None if game.is_lost() && resigned => say!(words, "result.you-resigned", name),
        None if game.seats.viewer().is_some() && resigned => say!(words, "result.they-resigned"),
        None if game.seats.viewer() == Some(winner) => say!(words, "ending.you-win"),
        None => say!(words, "result.wins", name),
        Some(_) if resigned => say!(words, "result.gave-up"),
        Some(_) if game.record.as_ref().is_some_and(Match::had_help) => {
            say!(words, "result.sunk-with-help", spent)
        }
        Some(&Solo::Daily { admiral, .. }) if fired < admiral => say!(words, "result.under-par", spent),
        Some(&Solo::Daily { admiral, .. }) if fired == admiral => say!(words, "result.at-par", spent),
        Some(Solo::Daily { admiral, .. }) => say!(words, "result.over-par", spent, admiral),
        Some(Solo::Challenge(_)) => say!(words, "result.sunk-in", spent),
    }
}

/// The game in one line.
fn story(words: &Words, game: &KnownBattle, winner: Player) -> String {
    let how = match game.story(winner) {
        Story::Flawless => say!(words, "ending.flawless"),
        Story::LastShip(length) => say!(words, "ending.last-ship", ship = chart::ship_name(words, length)),
        Story::Comeback(count) => say!(words, "ending.comeback", count),
        Story::Plain(count) => say!(words, "ending.plain", count),
    };
    let name = seats::subject(words, &game.seats, winner);
    match game.seats.viewer() {
        Some(viewer) if viewer == winner => say!(words, "ending.yours", how),
        Some(_) if game.seats.commitment().is_some() => say!(words, "ending.computers", name, how),
        Some(_) => say!(words, "ending.theirs", name, how),
        None => say!(words, "ending.either", name, how),
    }
}

/// Says so if the admiral won by what it knew of the player.
pub fn prior_knowledge(words: &Words, game: &KnownBattle) -> Option<String> {
    Some(match game.prior_knowledge()? {
        PriorKnowledge::ThisFleet => say!(words, "ending.seen-fleet"),
        PriorKnowledge::Habits => say!(words, "ending.knew-habits"),
    })
}

/// Such as "Finish the ship: 4 of 5".
pub fn goal(words: &Words, TechniqueUse { technique, kept, chances, .. }: TechniqueUse) -> String {
    say!(words, "coach.goal-met", technique = coach::technique(words, technique), kept, chances)
}

pub fn other_level(words: &Words, game: &KnownBattle, level: Level) -> String {
    let level = common::level(words, level);
    if game.is_lost() { say!(words, "result.easier", level) } else { say!(words, "result.next-level", level) }
}

pub fn stamp(words: &Words, game: &KnownBattle) -> String {
    match game.seats.solo() {
        _ if game.is_lost() => say!(words, "result.defeat"),
        Some(_) => say!(words, "result.all-sunk"),
        None => say!(words, "result.victory"),
    }
}

pub fn again(words: &Words, table: &SeaTable) -> String {
    match table.seats().0 {
        _ if table.waiting().is_some() => say!(words, "result.resume"),
        [_, Seat::Nobody(_)] => say!(words, "solo.compose"),
        _ => say!(words, "common.play-again"),
    }
}
