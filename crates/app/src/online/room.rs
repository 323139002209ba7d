//! The fold: what a room's actions, taken in order, amount to.

use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_wire::Badge;

use super::action::{Action, Introduction, Phrase};
use super::coin::Coin;
use super::keys::PublicKey;
use super::round::Round;

/// The host is [`Player::First`], and the guest [`Player::Second`].
#[derive(Clone, Debug, PartialEq)]
pub struct RoomState {
    game: GameKind,
    members: Vec<Member>,
    earlier_rounds: Vec<Round>,
    round: Round,
    /// It holds a pledge from whoever wants a rematch.
    next_coin: Coin,
    latest_phrase: Option<(Player, Phrase, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
struct Member {
    key: PublicKey,
    name: String,
    badge: Badge,
}

impl RoomState {
    pub(super) fn new(game: GameKind, host: PublicKey, introduction: &Introduction) -> Self {
        let mut room = Self {
            game,
            members: Vec::new(),
            earlier_rounds: Vec::new(),
            round: Round::new(game, Coin::default()),
            next_coin: Coin::default(),
            latest_phrase: None,
        };
        room.seat(Player::First, host, introduction);
        room
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    pub fn has_guest(&self) -> bool {
        self.member(Player::Second).is_some()
    }

    /// The name as it was sent. It is empty if none was given, or if nobody has that seat.
    pub fn name(&self, player: Player) -> &str {
        self.member(player).map_or("", |member| &member.name)
    }

    /// Who spoke last, what they said, and the number of that entry.
    pub fn latest_phrase(&self) -> Option<(Player, Phrase, usize)> {
        self.latest_phrase
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Counted from 0.
    pub fn round_number(&self) -> usize {
        self.earlier_rounds.len()
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier_rounds.iter().chain([&self.round])
    }

    pub fn wins(&self, player: Player) -> usize {
        self.rounds().filter(|round| round.ending().is_some_and(|it| it.winner() == Some(player))).count()
    }

    pub fn wants_rematch(&self, player: Player) -> bool {
        self.next_coin.has_pledge(player)
    }

    pub(super) fn badge(&self, player: Player) -> Option<Badge> {
        Some(self.member(player)?.badge)
    }

    pub(super) fn seat_of(&self, key: &PublicKey) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.member(player).is_some_and(|member| member.key == *key))
    }

    pub(super) fn may_want_rematch(&self, player: Player) -> bool {
        self.has_guest() && self.round.is_over() && !self.wants_rematch(player)
    }

    /// Whether `action` is a legal next one for the holder of this key.
    pub(super) fn allows(&self, author: &PublicKey, action: &Action) -> bool {
        let Some(player) = self.seat_of(author) else {
            return matches!(action, Action::Join(_)) && !self.has_guest() && !self.round.is_over();
        };
        match action {
            // A name that could change at will would be free chat.
            Action::Rename(_) => !self.has_guest() || self.name(player).is_empty(),
            Action::StopWaiting => self.round.allows(player, action),
            _ if !self.has_guest() => false,
            Action::Say(_) => true,
            Action::Rematch(_) => self.may_want_rematch(player) && !self.round.waits_for_device(player),
            _ => self.round.allows(player, action),
        }
    }

    /// Takes an action that [`RoomState::allows`], from the entry of this number.
    pub(super) fn apply(&mut self, author: &PublicKey, action: &Action, number: usize) {
        let player = self.seat_of(author).unwrap_or(Player::Second);
        match action {
            Action::Join(introduction) => self.seat(player, *author, introduction),
            Action::Rename(name) => self.members[player.index()].name.clone_from(name),
            Action::Say(phrase) => self.latest_phrase = Some((player, *phrase, number)),
            Action::Rematch(pledge) => {
                self.next_coin.pledge(player, *pledge);
                if self.wants_rematch(player.other()) {
                    let next = Round::new(self.game, std::mem::take(&mut self.next_coin));
                    self.earlier_rounds.push(std::mem::replace(&mut self.round, next));
                }
            }
            _ => {
                self.round.apply(player, action);
                self.round.changed_at = number;
            }
        }
    }

    fn member(&self, player: Player) -> Option<&Member> {
        self.members.get(player.index())
    }

    fn seat(&mut self, player: Player, key: PublicKey, Introduction { name, badge, pledge }: &Introduction) {
        self.members.push(Member { key, name: name.clone(), badge: *badge });
        self.round.coin.pledge(player, *pledge);
    }
}
