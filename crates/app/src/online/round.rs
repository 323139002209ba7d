//! One game in a room, from its coin to its result.

use seabattle_engine::game::{Player, Status};
use seabattle_engine::games::{Game, GameKind};
use seabattle_engine::referee::Referee;

use super::action::Action;
use super::coin::Coin;
use super::duel::{Cheat, Duel};
use super::keys::SeatKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnd {
    Won(Player),
    Drawn,
    Resigned(Player),
    /// The other player stopped waiting for this one. The log has no clock to prove an absence, so nobody wins.
    Left(Player),
    Caught(Player, Cheat),
    /// This player has not shown their fleet, and the other stopped waiting. Showing it late clears them.
    Withheld(Player),
}

impl RoundEnd {
    /// Who lost the game, or left it.
    pub fn loser(self) -> Option<Player> {
        match self {
            Self::Won(winner) => Some(winner.other()),
            Self::Resigned(loser) | Self::Left(loser) | Self::Caught(loser, _) | Self::Withheld(loser) => {
                Some(loser)
            }
            Self::Drawn => None,
        }
    }

    pub fn winner(self) -> Option<Player> {
        self.loser().filter(|&loser| self != Self::Left(loser)).map(Player::other)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub(super) coin: Coin,
    kind: GameKind,
    /// In a game with hidden fleets.
    duel: Option<Duel>,
    /// In any other, once the coin is tossed.
    referee: Option<Referee>,
    /// A resignation or a departure.
    cut_short: Option<RoundEnd>,
    stopped_waiting: [bool; 2],
    /// The number of the last entry that changed it.
    pub(super) changed_at: usize,
}

impl Round {
    pub(super) fn new(game: GameKind, coin: Coin) -> Self {
        let duel = game.fleet_rules().map(Duel::new);
        Self {
            coin,
            kind: game,
            duel,
            referee: None,
            cut_short: None,
            stopped_waiting: [false; 2],
            changed_at: 0,
        }
    }

    pub fn duel(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }

    /// There is one where nothing is hidden, so that every device can referee.
    pub fn referee(&self) -> Option<&Referee> {
        self.referee.as_ref()
    }

    /// The game, once play has begun.
    pub fn game(&self) -> Option<&dyn Game> {
        self.referee().map(Referee::game).or_else(|| Some(self.duel()?.battle()?))
    }

    pub fn board_status(&self) -> Option<Status> {
        self.game().map(|game| game.status())
    }

    pub fn is_unplayed(&self) -> bool {
        self.game().is_none_or(|game| game.history().moves().is_empty())
    }

    /// Who may move now.
    pub fn mover(&self) -> Option<Player> {
        match self.board_status()? {
            Status::Turn(player) if !self.is_over() && self.defender().is_none() => Some(player),
            _ => None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// It may still change while a fleet is unshown.
    pub fn ending(&self) -> Option<RoundEnd> {
        if let Some((player, cheat)) = self.duel().and_then(Duel::caught) {
            return Some(RoundEnd::Caught(player, cheat));
        }
        let ending = match self.board_status() {
            Some(Status::Won(winner)) => RoundEnd::Won(winner),
            Some(Status::Drawn) => RoundEnd::Drawn,
            _ => self.cut_short?,
        };
        let withholds = |player: Player| {
            self.hides_fleet(player)
                && self.stopped_waiting[player.other().index()]
                && ending != RoundEnd::Left(player)
        };
        Some(Player::BOTH.into_iter().find(|&player| withholds(player)).map_or(ending, RoundEnd::Withheld))
    }

    /// Whether it is over and `player` has nothing more to wait for.
    pub fn is_settled_for(&self, player: Player) -> bool {
        let waits = self.hides_fleet(player.other()) && !self.stopped_waiting[player.index()];
        self.ending().is_some_and(|ending| !waits || matches!(ending, RoundEnd::Caught(..)))
    }

    /// Whether the round waits for something that `player`'s device sends unasked.
    pub fn waits_for_device(&self, player: Player) -> bool {
        if self.is_over() {
            self.hides_fleet(player)
        } else {
            self.coin.tosser().or(self.defender()) == Some(player)
        }
    }

    /// What that device must send. `number` is this round's place in the room.
    pub(super) fn duty(&self, player: Player, key: &SeatKey, number: usize) -> Option<Action> {
        if !self.waits_for_device(player) {
            return None;
        }
        if self.coin.winner().is_none() {
            return Some(Action::Toss(key.coin_half(number)));
        }
        let duel = self.duel()?;
        let opening = duel.opening(player, key)?;
        if self.is_over() { Some(Action::Reveal(opening)) } else { duel.true_answers(player, &opening) }
    }

    pub(super) fn allows(&self, player: Player, action: &Action) -> bool {
        match (action, &self.duel) {
            (Action::StopWaiting, _) => !self.is_settled_for(player),
            (Action::Reveal(_), _) => self.is_over() && self.hides_fleet(player),
            _ if self.is_over() => false,
            (Action::Toss(half), _) => self.coin.accepts(player, half),
            (Action::Resign, _) => self.board_status().is_some(),
            (_, Some(duel)) => duel.allows(player, action),
            (Action::Move(cells), None) => self.game().is_some_and(|game| game.check(cells) == Ok(player)),
            _ => false,
        }
    }

    /// Takes an action that [`Round::allows`].
    pub(super) fn apply(&mut self, player: Player, action: &Action) {
        match (action, &mut self.duel, &mut self.referee) {
            (Action::Toss(half), ..) => self.coin.toss(half),
            (Action::Resign, ..) => self.cut_short = Some(RoundEnd::Resigned(player)),
            (Action::StopWaiting, ..) => {
                if !self.is_over() {
                    self.cut_short = Some(RoundEnd::Left(player.other()));
                }
                self.stopped_waiting[player.index()] = true;
            }
            (_, Some(duel), _) => duel.apply(player, action),
            (Action::Move(cells), _, Some(referee)) => drop(referee.play_salvo(cells)),
            _ => {}
        }
        match (self.coin.winner(), &mut self.duel) {
            (Some(first), Some(duel)) => duel.begin_if_ready(first),
            (Some(first), None) if self.referee.is_none() => {
                self.referee = Referee::new(self.kind, &[], first).ok()
            }
            _ => {}
        }
    }

    fn defender(&self) -> Option<Player> {
        self.duel()?.defender()
    }

    fn hides_fleet(&self, player: Player) -> bool {
        self.duel().is_some_and(|duel| duel.battle().is_some() && !duel.has_revealed(player))
    }
}
