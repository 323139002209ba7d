//! How a slot takes up another copy of itself, and what the history says of its games.

use seabattle_engine::error::{Error, Result};
use seabattle_engine::games::GameKind;

use super::{KeptFleet, PencilMarks, Slot};
use crate::store::merge::field;
use crate::store::{Conflict, Match, Stored};

impl Stored for Slot {
    fn merge(&mut self, theirs: Self, base: &Self) -> Conflict {
        slot(self, theirs, base)
    }

    fn check(&self) -> Result<()> {
        let in_games =
            self.games.iter().filter_map(|game| Some((game.seats.commitment()?, game.referee.kind())));
        let coming = GameKind::SeaBattle(self.setup.fleet.rules());
        let mut commitments =
            in_games.chain(self.setup.commitment.iter().map(|commitment| (commitment, coming)));
        if commitments.all(|(it, kind)| Some(it.rules()) == kind.fleet_rules() && it.fleet().is_complete()) {
            Ok(())
        } else {
            Err(Error::bad_record("the computer's fleet does not suit the game"))
        }
    }
}

fn slot(ours: &mut Slot, theirs: Slot, base: &Slot) -> Conflict {
    // Merely opening a page draws a commitment, which must not keep the other side's ships out.
    let base_setup = if ours.is_unplayed() && base.is_unplayed() { &ours.setup.clone() } else { &base.setup };
    let placed = !theirs.setup.is_blank();
    let Conflict(clashed) = field(&mut ours.setup, theirs.setup, base_setup);
    field(&mut ours.hints, theirs.hints, &base.hints);
    field(&mut ours.clue, theirs.clue, &base.clue);
    field(&mut ours.hand, theirs.hand, &base.hand);
    // Oldest first, so that they keep their order.
    for marks in theirs.pencil_marks.into_iter().rev() {
        pencil_marks(ours, marks, base);
    }
    for their_series in theirs.series {
        let [our_series, before] = [&*ours, base].map(|slot| slot.series_against(their_series.opponent));
        if their_series != before {
            ours.set_series(if our_series == before {
                their_series
            } else {
                our_series.joined(their_series)
            });
        }
    }
    fleets(&mut ours.seen, theirs.seen, &base.seen);
    fleets(&mut ours.sent, theirs.sent, &base.sent);

    // A tab that still has a game in play wrote before it heard of the end, so it cannot have filed it.
    let unheard = |game: &&Match| {
        find(&theirs.games, game).is_some_and(|theirs| !theirs.is_over() && theirs.undos <= game.undos)
    };
    let mut their_unfiled = theirs.unfiled;
    their_unfiled.extend(ours.unfiled.iter().filter(unheard).cloned());
    games(&mut ours.unfiled, their_unfiled, &base.unfiled);

    let Conflict(diverged) = games(&mut ours.games, theirs.games, &base.games);
    Conflict(clashed && placed || diverged)
}

/// Each cell is taken from whichever side has marked it, or rubbed it out.
fn pencil_marks(ours: &mut Slot, theirs: PencilMarks, base: &Slot) {
    let [own, before] = [&*ours, base].map(|slot| slot.pencil_marks(&theirs.game, theirs.player));
    let merged = (own | (theirs.cells() - before)) - (before - theirs.cells());
    if merged != own {
        ours.keep_pencil_marks(PencilMarks::new(theirs.game, theirs.player, merged));
    }
}

fn fleets(ours: &mut Vec<KeptFleet>, theirs: Vec<KeptFleet>, base: &[KeptFleet]) {
    for fleet in theirs {
        if !ours.contains(&fleet) && !base.contains(&fleet) {
            ours.push(fleet);
        }
    }
}

/// Merges by id. A game that either side has put away stays away.
fn games(ours: &mut Vec<Match>, theirs: Vec<Match>, base: &[Match]) -> Conflict {
    let same_order = ours.iter().map(|game| &game.id).eq(base.iter().map(|game| &game.id));
    let (mut merged, mut conflict) = (Vec::new(), Conflict::default());
    for their_game in theirs {
        let earlier = find(base, &their_game);
        match ours.iter_mut().find(|game| game.id == their_game.id) {
            Some(our_game) => {
                conflict |= game(our_game, their_game, earlier);
                merged.push(our_game.clone());
            }
            None if earlier.is_none() => merged.push(their_game),
            None => {}
        }
    }
    // The last game is on the table. If this side chose it, what the other side brings goes underneath.
    if !same_order {
        ours.retain(|game| find(&merged, game).is_some() || find(base, game).is_none());
        merged.retain(|game| find(ours, game).is_none());
        merged.append(ours);
    }
    *ours = merged;
    conflict
}

/// Only Undo takes back an ending or a move. Otherwise the copy that has got further stands.
fn game(ours: &mut Match, theirs: Match, base: Option<&Match>) -> Conflict {
    let diverged = ours.referee.moves().iter().zip(theirs.referee.moves()).any(|(one, other)| one != other);
    let conflict = Conflict(diverged && ours.undos == theirs.undos);
    let hinted = ours.hinted || theirs.hinted;
    if theirs.precedence() > ours.precedence()
        || (theirs.precedence() == ours.precedence() && base == Some(ours))
    {
        *ours = theirs;
    }
    ours.hinted = hinted;
    conflict
}

fn find<'a>(games: &'a [Match], wanted: &Match) -> Option<&'a Match> {
    games.iter().find(|game| game.id == wanted.id)
}

impl Slot {
    /// Takes up the history's copies of games. The history has the last word on how a game ended.
    pub fn settle(&mut self, recorded: &[Match]) {
        self.unfiled.retain(|game| find(recorded, game).is_none_or(|result| result.undos < game.undos));
        for game in &mut self.games {
            if let Some(result) = find(recorded, game).filter(|result| result.undos >= game.undos) {
                game.clone_from(result);
            }
        }
        self.clear_finished();
    }

    /// Holds on to a result that the history is about to lose, so that its fleet gets no second try.
    pub fn keep_result(&mut self, result: Match) {
        if find(&self.games, &result).is_none() {
            self.games.insert(0, result.clone());
        }
        self.settle(&[result]);
    }

    /// Under the game on the table, only unfinished games and daily results wait.
    fn clear_finished(&mut self) {
        let on_table = self.games.pop();
        self.games.retain(|game| !game.is_over() || game.seats.date().is_some());
        self.games.extend(on_table);
    }

    fn is_unplayed(&self) -> bool {
        self.setup.is_blank() && self.setup.last_fleet.is_none() && self.games.is_empty()
    }
}
