//! One game in a room, from its fleets to its result.

use seabattle_engine::game::{Player, Status};
use seabattle_engine::games::{Game, GameKind};
use seabattle_engine::grid::Cell;
use seabattle_engine::referee::Referee;
use seabattle_engine::sea_battle::{Battle, Fleet};
use seabattle_wire::{Envelope, Stamp};

use super::action::{Action, Pace};
use super::clock::{Deadline, Debt, MoveClock};
use super::duel::Duel;
use super::keys::Invite;
use super::sealed_sea::Cheat;

/// How [`Round::result_so_far`] starts for the one ending that can lapse.
pub(super) const TIMED_OUT: &str = "timed out";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnd {
    Won(Player),
    Drawn,
    Resigned(Player),
    TimedOut(Player),
    Caught(Player, Cheat),
    /// This player ended it, and it counts for nobody.
    CalledOff(Player),
}

impl RoundEnd {
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Won(winner) => Some(winner),
            Self::Resigned(loser) | Self::TimedOut(loser) | Self::Caught(loser, _) => Some(loser.other()),
            Self::Drawn | Self::CalledOff(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub(super) pace: Pace,
    pub(super) has_guest: bool,
    pub(super) sides: Sides,
    /// An ending that the board does not show.
    pub(super) cut_short: Option<RoundEnd>,
    is_conceded: bool,
    clock: MoveClock,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Sides {
    Sealed(Box<Duel>),
    /// Nothing is hidden, so every device can referee.
    Open(Referee),
}

impl Round {
    pub(super) fn new(invite: Invite, number: usize, kind: GameKind, pace: Pace, opener: Player) -> Self {
        let sides = match kind {
            GameKind::SeaBattle(rules) => Sides::Sealed(Box::new(Duel::new(invite, number, rules, opener))),
            GameKind::Marks(game) => Sides::Open(Referee::marks(game, opener)),
        };
        Self {
            pace,
            has_guest: number > 0,
            sides,
            cut_short: None,
            is_conceded: false,
            clock: MoveClock::default(),
        }
    }

    pub(super) fn duel(&self) -> Option<&Duel> {
        if let Sides::Sealed(duel) = &self.sides { Some(duel) } else { None }
    }

    pub(super) fn duel_mut(&mut self) -> Option<&mut Duel> {
        if let Sides::Sealed(duel) = &mut self.sides { Some(duel) } else { None }
    }

    /// The moves that count.
    pub fn game(&self) -> &dyn Game {
        match &self.sides {
            Sides::Sealed(duel) => duel.battle(),
            Sides::Open(referee) => referee.game(),
        }
    }

    /// The same, with the shots that `player` has fired ahead, in the order in which they were shown.
    pub fn game_seen_by(&self, player: Player) -> &dyn Game {
        self.duel().map_or(self.game(), |duel| duel.seen_by(player))
    }

    pub fn referee(&self) -> Option<&Referee> {
        if let Sides::Open(referee) = &self.sides { Some(referee) } else { None }
    }

    pub fn battle(&self) -> Option<&Battle> {
        self.duel().map(Duel::battle)
    }

    /// The fleet of `owner`, once it has been opened whole and found legal.
    pub fn shown_fleet(&self, owner: Player) -> Option<&Fleet> {
        self.duel()?.shown(owner)
    }

    pub fn lacks_fleet(&self, owner: Player) -> bool {
        self.duel().is_some_and(|duel| !duel.is_set(owner))
    }

    /// Whether the relay lacks the envelopes of `owner`, so that nobody can fire at them.
    pub fn is_fleet_lost(&self, owner: Player) -> bool {
        self.duel().is_some_and(|duel| duel.is_lost(owner))
    }

    pub fn has_begun(&self) -> bool {
        self.has_guest && !Player::BOTH.iter().any(|&owner| self.lacks_fleet(owner))
    }

    /// How many turns `player` has made, those ahead included.
    pub fn turns_made(&self, player: Player) -> usize {
        match &self.sides {
            Sides::Sealed(duel) => duel.turns_fired(player),
            Sides::Open(referee) => referee.moves().iter().filter(|played| played.player == player).count(),
        }
    }

    pub fn is_unplayed(&self) -> bool {
        Player::BOTH.iter().all(|&player| self.turns_made(player) == 0)
    }

    /// The player at whose turn the game stops.
    pub fn turn(&self) -> Option<Player> {
        self.game().status().turn().filter(|_| self.has_begun() && !self.is_over())
    }

    /// Whether `player` has shots left that the rules let them fire out of turn.
    pub fn may_fire_ahead(&self, player: Player) -> bool {
        let has_shots = |duel: &Duel| duel.can_run_ahead() && !duel.targets(player).is_empty();
        self.pace == Pace::TakeYourTime && self.turn().is_some() && self.duel().is_some_and(has_shots)
    }

    /// Whether a timed game waits for both to be ready.
    pub fn awaits_ready(&self) -> bool {
        self.pace == Pace::Timed
            && self.turn().is_some()
            && !self.clock.both_are_ready()
            && self.is_unplayed()
    }

    pub fn is_ready(&self, player: Player, now: u64) -> bool {
        self.clock.is_ready(player, now)
    }

    /// Whether the clock gives a minute a move.
    pub fn is_timed(&self) -> bool {
        self.pace == Pace::Timed && self.clock.both_are_ready()
    }

    pub fn deadline(&self) -> Option<Deadline> {
        self.clock.deadline()
    }

    /// Who must do something for the game to go on. A lost deposit comes before the turn.
    pub fn debtor(&self) -> Option<Player> {
        let turn = self.turn().filter(|_| !self.awaits_ready())?;
        match Player::BOTH.map(|owner| self.is_fleet_lost(owner)) {
            [false, false] => Some(turn),
            [true, false] => Some(Player::First),
            [false, true] => Some(Player::Second),
            [true, true] => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Only a cheat that comes to light changes it.
    pub fn ending(&self) -> Option<RoundEnd> {
        match (self.duel().and_then(Duel::caught), self.game().status()) {
            (Some((player, cheat)), _) => Some(RoundEnd::Caught(player, cheat)),
            (None, Status::Won(winner)) => Some(RoundEnd::Won(winner)),
            (None, Status::Drawn) => Some(RoundEnd::Drawn),
            (None, Status::Turn(_)) => self.cut_short,
        }
    }

    /// A few words that change whenever its entry in the history must. A round with nothing to record has none.
    pub(super) fn result_so_far(&self) -> Option<String> {
        let (how, player) = match self.ending()? {
            RoundEnd::CalledOff(_) if self.is_unplayed() => return None,
            RoundEnd::CalledOff(player) => ("called off", player),
            RoundEnd::Won(player) => ("won", player),
            RoundEnd::Drawn => ("drawn", Player::First),
            RoundEnd::Resigned(player) => ("resigned", player),
            RoundEnd::TimedOut(player) => (TIMED_OUT, player),
            RoundEnd::Caught(player, _) => ("caught", player),
        };
        let shown = Player::BOTH.iter().filter(|&&owner| self.shown_fleet(owner).is_some()).count();
        Some(format!("{how} {} {} {shown}", player.index(), self.game().history().moves().len()))
    }

    /// What the device of `player` sends unasked, as soon as it can.
    pub(super) fn duty(&self, player: Player) -> Option<Action> {
        let lost_memo = self.lost_memo(player);
        let has_unopened = |duel: &Duel| duel.opening(player, &duel.unopened(player)).is_some();
        match self.ending() {
            Some(RoundEnd::CalledOff(_) | RoundEnd::Caught(..)) => None,
            // A claim can lapse until it is conceded. The game would then go on, so no fleet is opened before.
            Some(RoundEnd::TimedOut(loser)) if !self.is_conceded => {
                (loser == player).then_some(Action::Concede)
            }
            Some(_) if self.duel().is_some_and(has_unopened) => Some(Action::Audit),
            Some(_) if self.shown_fleet(player).is_some() => None,
            _ if lost_memo.is_some() => lost_memo.map(|memo| Action::Commit(memo.into())),
            // A game begun under version 1 has no stamp yet to count from.
            _ => (self.debtor().is_some() && self.deadline().is_none()).then_some(Action::Ready(0)),
        }
    }

    fn lost_memo(&self, owner: Player) -> Option<&[u8]> {
        self.duel().filter(|duel| duel.is_lost(owner))?.memo(owner)
    }

    /// Whether `player` may do this now. A claim is judged only by its stamp.
    pub(super) fn allows(&self, player: Player, action: &Action) -> bool {
        match action {
            Action::Commit(memo) => {
                self.lost_memo(player) == Some(memo) || (self.lacks_fleet(player) && !self.is_over())
            }
            Action::Move { place, cells } => {
                *place == self.turns_made(player) && self.is_a_turn(player, cells)
            }
            Action::Audit => self.is_over(),
            Action::Resign | Action::Ready(_) => self.turn().is_some(),
            Action::CallOff => !self.is_over() && self.is_unplayed(),
            Action::Claim(_) => self.debtor() == Some(player.other()),
            Action::Concede => self.turn().is_some() || self.ending() == Some(RoundEnd::TimedOut(player)),
            _ => false,
        }
    }

    fn is_a_turn(&self, player: Player, cells: &[Cell]) -> bool {
        let is_in_turn = self.turn() == Some(player) || self.may_fire_ahead(player);
        is_in_turn
            && self
                .duel()
                .map_or_else(|| self.game().check(cells).is_ok(), |duel| duel.is_a_turn(player, cells))
    }

    /// Takes an action from an entry's body that [`Round::allows`], and says whether it counted.
    pub(super) fn apply(&mut self, player: Player, action: &Action, stamp: Stamp) -> bool {
        match (action, &mut self.sides) {
            (Action::Move { cells, .. }, Sides::Open(referee)) => return referee.play_salvo(cells).is_ok(),
            (Action::Resign, _) => self.cut_short = Some(RoundEnd::Resigned(player)),
            (Action::CallOff, _) => self.cut_short = Some(RoundEnd::CalledOff(player)),
            (&Action::Ready(said), _) => self.clock.set_ready(player, said, stamp.time),
            (&Action::Claim(made), _) if self.clock.upholds(player, made, stamp) => {
                self.cut_short = Some(RoundEnd::TimedOut(player.other()));
            }
            (Action::Concede, _) => {
                (self.cut_short, self.is_conceded) = (Some(RoundEnd::TimedOut(player)), true)
            }
            _ => return false,
        }
        true
    }

    /// Takes the envelopes that an entry opens. To look is to fire, whatever the entry's body says.
    pub(super) fn open(
        &mut self,
        player: Player,
        deposit: u32,
        places: &[u8],
        envelopes: &[Envelope],
    ) -> Option<Action> {
        let cells = self.duel()?.cells_opened(player, deposit, places)?;
        let (place, is_over, is_a_turn) =
            (self.turns_made(player), self.is_over(), self.is_a_turn(player, &cells));
        let duel = self.duel_mut()?;
        if is_over {
            duel.audit(player.other(), &cells, envelopes);
            return Some(Action::Audit);
        }
        if is_a_turn {
            duel.fire(player, &cells, envelopes);
        } else {
            duel.catch(player, Cheat::Peeked);
        }
        Some(Action::Move { place, cells })
    }

    /// Call it after each signed entry.
    pub(super) fn follow_clock(&mut self, time: u64) {
        let (moves, is_timed) = (self.game().history().moves().len(), self.is_timed());
        self.clock.follow(self.debtor().map(|player| Debt { player, moves, is_timed }), time);
    }
}
