//! What is said in a battle.

use seabattle_engine::game::{Outcome, Player, Position};
use seabattle_engine::referee::Move;
use seabattle_engine::sea_battle::Battle;
use seabattle_engine::sea_battle::Ship;

use crate::table::play::Turn;
use crate::table::sea::{KnownBattle, Remark};
use crate::text::{Words, chart, seats};

/// What happens next.
pub(super) fn prompt(words: &Words, playing: &Turn<Battle>) -> String {
    let game = &playing.game;
    let Some(turn) = game.turn() else { return String::new() };
    let is_viewers = game.seats.viewer() == Some(turn);
    let goes_on = game.moves().last().is_some_and(|shot| shot.player == turn);
    let name = seats::subject(words, &game.seats, turn);
    match playing.salvo() {
        _ if !game.unanswered.is_empty() && is_viewers => say!(words, "battle.sent"),
        Some((0, count)) if is_viewers => say!(words, "battle.aim", count),
        Some((0, count)) => say!(words, "battle.aim-friend", name, count),
        Some((aimed, due)) if aimed < due => say!(words, "battle.aim-more", count = due - aimed),
        Some(_) => say!(words, "battle.aimed-all"),
        None if is_viewers && goes_on => say!(words, "battle.fire-again"),
        None if game.seats.solo().is_some() => say!(words, "battle.begin-solo"),
        None if is_viewers => say!(words, "battle.your-turn"),
        None if goes_on => say!(words, "battle.fires-again", name),
        None => say!(words, "battle.their-turn", name),
    }
}

/// The viewer's latest shots, or all that the other side has done since.
pub(super) fn news(words: &Words, game: &KnownBattle) -> Option<String> {
    let (turn, salvo) = (game.latest_turn(), game.latest_salvo());
    let shooter = turn.first()?.player;
    match game.seats.viewer() {
        Some(viewer) if viewer == shooter => Some(own_shots(words, game, salvo)),
        Some(viewer) => {
            // Where a hit passes the turn, the answer would otherwise wipe it out at once.
            let own = game.position.history().salvos().filter(|salvo| salvo[0].player == viewer).last();
            let own = own.filter(|own| own.iter().any(|shot| shot.outcome.struck()));
            let own = own.map(|own| own_shots(words, game, own) + " ").unwrap_or_default();
            Some(own + &deeds(words, game, turn))
        }
        None => Some(deeds(words, game, salvo)),
    }
}

fn own_shots(words: &Words, game: &KnownBattle, shots: &[Move]) -> String {
    let hits = shots.iter().filter(|shot| shot.outcome.struck()).count();
    match (shots, &sunk(game, shots)[..]) {
        (_, [ship]) => say!(words, "battle.you-sank", ship = chart::ship_name(words, ship.length())),
        ([shot], []) if hits == 0 => say!(words, "battle.you-missed", cell = chart::cell(words, shot.cell)),
        ([shot], []) => say!(words, "battle.you-hit", cell = chart::cell(words, shot.cell)),
        (_, []) if hits == 0 => say!(words, "battle.salvo-missed"),
        (_, []) => say!(words, "battle.salvo-hit", count = hits),
        (_, ships) => say!(words, "battle.you-sank-many", count = ships.len()),
    }
}

/// One player's `shots` in a sentence: what sank, what was hit and is still afloat, and where the turn ended.
fn deeds(words: &Words, game: &KnownBattle, shots: &[Move]) -> String {
    let Some(last) = shots.last() else { return String::new() };
    let owner = last.player.other();
    let own_fleet = game.fleets[owner.index()].as_ref().filter(|_| game.seats.viewer() == Some(owner));
    let name = |ship: &Ship| chart::ship_name(words, ship.length());
    let wounds = shots.iter().map(|shot| shot.cell).filter(|&cell| game.sea_of(owner).hits().contains(cell));
    let wounds: Vec<_> = wounds.collect();
    let own_ships = own_fleet.map_or(&[][..], |fleet| fleet.ships()).iter();
    let wounded: Vec<_> =
        own_ships.filter(|ship| wounds.iter().any(|&cell| ship.cells().contains(cell))).collect();

    let mut parts = Vec::new();
    let wrecks = sunk(game, shots);
    parts.extend(match &wrecks[..] {
        [] => None,
        [ship] if own_fleet.is_some() => Some(say!(words, "deed.sank-yours", ship = name(ship))),
        [ship] => Some(say!(words, "deed.sank", ship = name(ship))),
        ships => Some(say!(words, "deed.sank-many", count = ships.len())),
    });
    parts.extend(match (&wounded[..], &wounds[..]) {
        (_, []) => None,
        ([ship], _) if wrecks.iter().any(|wreck| wreck.length() == ship.length()) => {
            Some(say!(words, "deed.hit-another", ship = name(ship)))
        }
        ([ship], _) => Some(say!(words, "deed.hit-yours", ship = name(ship))),
        ([], [cell]) => Some(say!(words, "deed.hit", cell = chart::cell(words, *cell))),
        ([], cells) => Some(say!(words, "deed.hit-often", count = cells.len())),
        (ships, _) => Some(say!(words, "deed.hit-many", count = ships.len())),
    });
    let (cell, was_salvo) = (chart::cell(words, last.cell), game.latest_salvo().len() > 1);
    parts.extend(match (parts.is_empty(), was_salvo) {
        (true, true) => Some(say!(words, "deed.missed-all")),
        (true, false) => Some(say!(words, "deed.missed", cell)),
        (false, false) if last.outcome == Outcome::Miss => Some(say!(words, "deed.then-missed")),
        (false, _) => None,
    });
    let deeds = match &parts[..] {
        [sank, hit] if !wrecks.is_empty() && !wounds.is_empty() => say!(words, "deed.both", sank, hit),
        parts => parts.join(", "),
    };
    format!("{} {deeds}.", seats::subject(words, &game.seats, last.player))
}

fn sunk(game: &KnownBattle, shots: &[Move]) -> Vec<Ship> {
    shots.iter().filter_map(|shot| game.sunk_by(shot)).collect()
}

/// What is written across the sea of `owner` while a sinking there is held.
pub fn banner(words: &Words, game: &KnownBattle, owner: Player) -> Option<String> {
    let salvo = Some(game.latest_salvo()).filter(|salvo| salvo.iter().all(|shot| shot.player != owner))?;
    Some(match &sunk(game, salvo)[..] {
        [] => return None,
        [ship] => say!(words, "battle.banner", ship = chart::ship_name(words, ship.length())),
        ships => say!(words, "battle.banner-many", count = ships.len()),
    })
}

/// One shot, for a screen reader.
pub fn shot(words: &Words, game: &KnownBattle, shot: &Move) -> String {
    let (side, cell) = (seats::side(words, &game.seats, shot.player), chart::cell(words, shot.cell));
    let ship = game.sunk_by(shot).map(|ship| format!(", {}", chart::ship_name(words, ship.length())));
    format!("{side}: {cell} — {}{}.", chart::outcome(words, shot.outcome), ship.unwrap_or_default())
}

pub fn afloat(words: &Words, count: usize) -> String {
    if count == 1 { say!(words, "battle.last-ship") } else { say!(words, "battle.afloat", count) }
}

pub(super) fn remark(words: &Words, remark: Remark) -> Option<String> {
    let at = |cell| chart::cell(words, cell);
    Some(match remark {
        Remark::AlreadyFired(cell) => say!(words, "battle.already-fired", cell = at(cell)),
        Remark::KnownWater(cell) => say!(words, "battle.known-water", cell = at(cell)),
        Remark::WrongBoard => say!(words, "battle.wrong-board"),
        Remark::NotYourTurn => say!(words, "battle.wait"),
        Remark::OnlyWatching => say!(words, "battle.only-watching"),
        Remark::Aimed(cell) => say!(words, "battle.aimed", cell = at(cell)),
        Remark::TakenBack(cell) => say!(words, "battle.taken-back", cell = at(cell)),
        Remark::SalvoIsFull => say!(words, "battle.salvo-is-full"),
        Remark::SalvoIsShort => say!(words, "battle.salvo-is-short"),
        Remark::PencilInHand => say!(words, "battle.pencil-in-hand"),
        Remark::Suspected(cell) => say!(words, "battle.suspected", cell = at(cell)),
        Remark::Outlined(cell) => say!(words, "battle.outlined", cell = at(cell)),
        Remark::RubbedOut(cell) => say!(words, "battle.rubbed-out", cell = at(cell)),
        _ => return None,
    })
}

pub fn resign_question(words: &Words, game: &KnownBattle) -> String {
    match game.turn() {
        Some(turn) if game.seats.share_a_screen() => {
            say!(words, "battle.resign-friend", name = seats::side(words, &game.seats, turn))
        }
        _ if game.seats.date().is_some() => say!(words, "battle.resign-daily"),
        _ => say!(words, "battle.resign-question"),
    }
}
