//! The one way in which two copies of a value become one: between tabs, on import and in recovery.
//!
//! It is a three-way merge. `base` is what both sides started from: what this tab last saw in storage or,
//! for an import, the default. What only one side has changed is taken from that side. Where both have,
//! games and series keep whichever has got further, and any other field stays as it is here.

use std::ops::BitOrAssign;

use super::{KeptFleet, Match, Scoreboard, Series, Slot};

/// Whether something of the other side's was left out, because this side had its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conflict(pub bool);

impl BitOrAssign for Conflict {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Merges something that has no parts.
pub fn field<T: PartialEq>(ours: &mut T, theirs: T, base: &T) -> Conflict {
    if ours == base {
        *ours = theirs;
        return Conflict(false);
    }
    Conflict(theirs != *base && theirs != *ours)
}

pub(super) fn slot(ours: &mut Slot, theirs: Slot, base: &Slot) -> Conflict {
    // Merely opening a page draws a commitment, which must not keep the other side's ships out.
    let base_setup = if ours.is_unplayed() && base.is_unplayed() { &ours.setup.clone() } else { &base.setup };
    let placed = !theirs.setup.is_blank();
    let Conflict(clashed) = field(&mut ours.setup, theirs.setup, base_setup);
    field(&mut ours.hints, theirs.hints, &base.hints);
    field(&mut ours.pencil_marks, theirs.pencil_marks, &base.pencil_marks);
    fleets(&mut ours.seen, theirs.seen, &base.seen);
    fleets(&mut ours.sent, theirs.sent, &base.sent);

    // A tab that still has a game in play wrote before it heard of the end, so it cannot have filed it.
    let unheard = |game: &&Match| find(&theirs.games, game).is_some_and(|theirs| !theirs.is_over());
    let mut their_unfiled = theirs.unfiled;
    their_unfiled.extend(ours.unfiled.iter().filter(unheard).cloned());
    games(&mut ours.unfiled, their_unfiled, &base.unfiled);

    let Conflict(diverged) = games(&mut ours.games, theirs.games, &base.games);
    Conflict(clashed && placed || diverged)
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

/// An ending is never undone, and otherwise the copy with more moves stands.
fn game(ours: &mut Match, theirs: Match, base: Option<&Match>) -> Conflict {
    let progress = |game: &Match| (game.is_over(), game.referee.moves().len());
    let diverged = ours.referee.moves().iter().zip(theirs.referee.moves()).any(|(one, other)| one != other);
    let hinted = ours.hinted || theirs.hinted;
    let take =
        progress(&theirs) > progress(ours) || progress(&theirs) == progress(ours) && base == Some(ours);
    if take {
        *ours = theirs;
    }
    ours.hinted = hinted;
    Conflict(diverged && !take)
}

fn find<'a>(games: &'a [Match], wanted: &Match) -> Option<&'a Match> {
    games.iter().find(|game| game.id == wanted.id)
}

impl Slot {
    /// Takes up the history's copies of games. The history has the last word on how a game ended.
    pub fn settle(&mut self, recorded: &[Match]) {
        self.unfiled.retain(|game| find(recorded, game).is_none());
        for game in &mut self.games {
            if let Some(result) = find(recorded, game) {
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

pub(super) fn scoreboard(ours: &mut Scoreboard, theirs: Scoreboard, base: &Scoreboard) -> Conflict {
    // A write that is older than what this tab has seen arrived late, and would take moves back.
    if theirs.revision < base.revision {
        return Conflict(false);
    }
    ours.revision = ours.revision.max(theirs.revision);
    field(&mut ours.opponent, theirs.opponent, &base.opponent);
    field(&mut ours.hints, theirs.hints, &base.hints);
    let mut conflict = Conflict::default();
    for ((ours, theirs), base) in ours.series.iter_mut().zip(theirs.series).zip(&base.series) {
        conflict |= series(ours, theirs, base);
    }
    conflict
}

/// Two scores may count the same rounds, so each column takes the higher and never the sum.
fn series(ours: &mut Series, theirs: Series, base: &Series) -> Conflict {
    // Seeds are drawn afresh for a default, so they say nothing of what the player did.
    let unchanged = |series: &Series| series.round == base.round && series.earlier == base.earlier;
    if unchanged(&theirs) && ours != base {
        return Conflict(false);
    }
    if unchanged(ours) {
        *ours = theirs;
        return Conflict(false);
    }
    let same_round = ours.seed == theirs.seed;
    let their_score = if same_round { theirs.earlier } else { theirs.score() };
    ours.earlier = std::array::from_fn(|column| ours.earlier[column].max(their_score[column]));
    if same_round && theirs.round.moves().len() > ours.round.moves().len() {
        ours.round = theirs.round;
        return Conflict(false);
    }
    Conflict(!same_round && !theirs.round.moves().is_empty() && !theirs.round.status().is_over())
}
