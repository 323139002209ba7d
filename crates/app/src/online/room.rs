//! The fold: what a room's entries, taken in order, amount to.

use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_wire::{Demand, Entry, Envelope, PublicKey, Stamp};

use super::action::{Action, Pace, Phrase};
use super::keys::Invite;
use super::round::Round;

/// A name that is being typed when the guest comes is sent then, and again once it is finished. One that could change at
/// will would be free chat.
const LATE_RENAMES: u8 = 2;

/// The host is [`Player::First`], and the guest [`Player::Second`].
#[derive(Clone, Debug, PartialEq)]
pub struct RoomState {
    invite: Invite,
    game: GameKind,
    members: Vec<Member>,
    earlier_rounds: Vec<Round>,
    pub(super) round: Round,
    /// Who has offered a rematch. In a round that is not over, that followed a claim which has lapsed.
    offer: Option<Player>,
    /// Who declined the latest offer.
    declined: Option<Player>,
    latest_phrase: Option<(Player, Phrase, usize)>,
    /// Whether a stranger has taken a player's seat at the relay. That can happen in a room begun under version 1.
    has_intruder: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Member {
    key: PublicKey,
    name: String,
    /// How often the name was changed after the guest had come.
    late_renames: u8,
    /// The number of the last entry by the other that this player would want to hear of, until they write.
    news: Option<u32>,
}

/// A signed entry that has passed the relay's own checks.
pub(super) struct Checked<'a> {
    pub number: u32,
    pub stamp: Stamp,
    pub entry: &'a Entry,
    /// What its body says, if that can be read.
    pub action: Option<Action>,
    pub opened: &'a [Envelope],
}

impl RoomState {
    /// The guest opens the first game.
    pub(super) fn new(invite: Invite, game: GameKind, pace: Pace, host: PublicKey, name: &str) -> Self {
        Self {
            invite,
            game,
            members: vec![Member { key: host, name: name.into(), late_renames: 0, news: None }],
            earlier_rounds: Vec::new(),
            round: Round::new(invite, 0, game, pace, Player::Second),
            offer: None,
            declined: None,
            latest_phrase: None,
            has_intruder: false,
        }
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    pub fn pace(&self) -> Pace {
        self.round.pace
    }

    pub fn has_guest(&self) -> bool {
        self.round.has_guest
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

    pub fn wants_rematch(&self, player: Player) -> bool {
        self.offer == Some(player) && self.round.is_over()
    }

    pub fn has_declined(&self, player: Player) -> bool {
        self.declined == Some(player)
    }

    /// Whether the other is waiting for `player`: to place, to be ready, to move or to answer an offer.
    pub fn awaits(&self, player: Player) -> bool {
        let round = &self.round;
        let must_place = self.has_guest() && !round.is_over() && round.lacks_fleet(player);
        must_place
            || round.awaits_ready()
            || round.debtor() == Some(player)
            || self.wants_rematch(player.other())
    }

    pub(super) fn news_for(&self, player: Player) -> Option<u32> {
        self.member(player)?.news
    }

    pub(super) fn key(&self, player: Player) -> Option<PublicKey> {
        Some(self.member(player)?.key)
    }

    pub(super) fn seat_of(&self, key: &PublicKey) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.key(player) == Some(*key))
    }

    /// Whether `action` is a legal next one for the holder of this key.
    pub(super) fn allows(&self, author: &PublicKey, action: &Action) -> bool {
        let Some(player) = self.seat_of(author) else {
            return matches!(action, Action::Join(_)) && !self.has_guest() && !self.round.is_over();
        };
        match action {
            Action::Rename(_) => self.members[player.index()].late_renames < LATE_RENAMES,
            Action::SetPace(_) => !self.has_guest(),
            Action::Say(_) => self.has_guest(),
            Action::Rematch => self.has_guest() && self.round.is_over() && !self.wants_rematch(player),
            Action::NoRematch => self.offer.is_some(),
            // A player who is locked out cannot move.
            Action::Claim(_) if self.has_intruder => false,
            _ => self.round.allows(player, action),
        }
    }

    /// Takes the next signed entry, and gives what it did, if it counted.
    pub(super) fn take(&mut self, checked: Checked) -> Option<Action> {
        let (number, time, author) = (checked.number, checked.stamp.time, checked.entry.author);
        let player = self.seat_of(&author).or((!self.has_guest()).then_some(Player::Second));
        self.has_intruder |= player.is_none();
        let player = player?;
        let concern = |room: &Self| (room.awaits(player.other()), room.round.is_over(), room.round_number());
        let before = concern(self);
        let done = self.do_as(player, checked);
        self.round.follow_clock(time);
        self.members[player.index()].news = None;
        self.offer.take_if(|_| matches!(done, Some(Action::Move { .. })));
        let now @ (is_awaited, ..) = concern(self);
        let has_ended = now.1 && !before.1;
        if let Some(other) = self
            .members
            .get_mut(player.other().index())
            .filter(|_| has_ended || (is_awaited && now != before))
        {
            other.news = Some(number);
        }
        done
    }

    fn do_as(
        &mut self,
        player: Player,
        Checked { number, stamp, entry, action, opened }: Checked,
    ) -> Option<Action> {
        // The relay has given this key the seat, whatever the entry holds.
        let newcomer = (self.member(player).is_none()).then(|| {
            let name = if let Some(Action::Join(name)) = &action { name.clone() } else { String::new() };
            self.seat_guest(entry.author, &name);
            Action::Join(name)
        });
        let done = match (&entry.demand, action) {
            (Demand::Open { deposit, places }, _) => self.round.open(player, *deposit, places, opened),
            (Demand::Deposit(hashes), action) => {
                let memo = if let Some(Action::Commit(memo)) = action { memo } else { Vec::new() };
                let (is_first, is_over) = (self.round.lacks_fleet(player), self.round.is_over());
                let duel = self.round.duel_mut().filter(|_| !(is_first && is_over))?;
                (duel.deposit(player, number, hashes, &memo, stamp.is_held) && is_first)
                    .then_some(Action::Commit(memo))
            }
            (Demand::Nothing, action) => action.filter(|action| self.apply(player, action, number, stamp)),
        };
        newcomer.or(done)
    }

    /// Takes an action that needs no envelopes, and says whether it counted.
    pub(super) fn apply(&mut self, player: Player, action: &Action, number: u32, stamp: Stamp) -> bool {
        if !self.key(player).is_some_and(|key| self.allows(&key, action)) {
            // A refill lapses a claim until its concession. An offer between the two must hold, or the rounds that
            // followed would be lost.
            if *action == Action::Rematch && self.round.turn().is_some() {
                (self.offer, self.declined) = (Some(player), None);
            }
            return false;
        }
        match action {
            Action::Rename(name) => {
                let member = &mut self.members[player.index()];
                member.name.clone_from(name);
                member.late_renames += u8::from(self.round.has_guest);
            }
            Action::SetPace(pace) => self.round.pace = *pace,
            Action::Say(phrase) => self.latest_phrase = Some((player, *phrase, number as usize)),
            Action::Rematch if self.offer.is_none() => (self.offer, self.declined) = (Some(player), None),
            Action::Rematch => {
                let opener = self.round.game().history().first().other();
                let next = Round::new(self.invite, self.round_number() + 1, self.game, self.pace(), opener);
                self.earlier_rounds.push(std::mem::replace(&mut self.round, next));
                self.offer = None;
            }
            Action::NoRematch => {
                self.declined = self.offer.take().filter(|&by| by != player).map(Player::other)
            }
            _ => return self.round.apply(player, action, stamp),
        }
        true
    }

    pub(super) fn seat_guest(&mut self, key: PublicKey, name: &str) {
        self.members.push(Member { key, name: name.into(), late_renames: 0, news: None });
        self.round.has_guest = true;
    }

    fn member(&self, player: Player) -> Option<&Member> {
        self.members.get(player.index())
    }
}
