//! A finished online game as an ordinary [`Match`], for the record and the review.

use seabattle_engine::ai::fitting_fleet;
use seabattle_engine::game::{Player, Position};
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::Fleet;

use super::situation::{names, viewer};
use crate::online::{Client, Duel, Round, RoundEnd};
use crate::store::{Forfeit, ForfeitCause, Match, Seat, Seats};

/// The same on every device, so that a record never holds one game twice.
pub fn round_id(client: &Client, number: usize) -> String {
    format!("{}-{number}", hex::encode(client.room()))
}

pub fn seats(client: &Client) -> Seats {
    let names = names(client);
    Seats(Player::BOTH.map(|player| {
        let name = names[player.index()].clone();
        if viewer(client) == Some(player) { Seat::Local(name) } else { Seat::Remote(name) }
    }))
}

/// There is none for a round that ended before it began, or while a fleet is awaited.
pub fn finished_match(client: &Client, number: usize, round: &Round) -> Option<Match> {
    let forfeit = forfeit(round.ending()?);
    let mut referee = round.referee().cloned().or_else(|| refereed(round.duel()?, forfeit))?;
    if !referee.status().is_over() {
        referee.resign(round.ending()?.loser()?).ok()?;
    }
    Some(Match { id: round_id(client, number), forfeit, ..Match::new(seats(client), referee) })
}

fn refereed(duel: &Duel, forfeit: Option<Forfeit>) -> Option<Referee> {
    let battle = duel.battle()?;
    let history = battle.history();
    // A referee needs two fleets. One that was never shown has a stand-in, and the forfeit says so.
    let fleets = Player::BOTH.map(|owner| {
        duel.revealed(owner)
            .cloned()
            .or_else(|| forfeit.and_then(|_| fitting_fleet(battle.chart(owner.other()))))
    });
    let fits_the_shots = fleets.iter().all(Option::is_some);
    if !fits_the_shots && forfeit.is_none() {
        return None;
    }
    let [host, guest] = fleets.map(|fleet| fleet.unwrap_or_else(|| Fleet::random(duel.rules(), "stand-in")));
    let mut referee = Referee::sea_battle(&host, &guest, history.first()).ok()?;
    // No fleet at all may fit a cheat's answers. The game is then kept without its shots.
    if fits_the_shots {
        referee.replay(history.moves().iter().map(|shot| shot.cell)).ok()?;
    }
    Some(referee)
}

fn forfeit(ending: RoundEnd) -> Option<Forfeit> {
    let (by, cause) = match ending {
        RoundEnd::Left(player) => (player, ForfeitCause::Left),
        RoundEnd::Caught(player, _) => (player, ForfeitCause::Cheated),
        RoundEnd::Withheld(player) => (player, ForfeitCause::Withheld),
        RoundEnd::Won(_) | RoundEnd::Drawn | RoundEnd::Resigned(_) => return None,
    };
    Some(Forfeit { by, cause })
}
