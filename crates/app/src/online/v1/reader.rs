//! Folds entries of version 1 into today's room.

use seabattle_engine::game::Player;
use seabattle_engine::referee::Referee;
use seabattle_wire::{Hash, PublicKey, Stamp, hash, is_signed_by};

use super::action::{OldAction, Unread};
use super::coin::Coin;
use super::commitment::Commitment;
use crate::online::action::{Action, Plan};
use crate::online::keys::Invite;
use crate::online::room::RoomState;
use crate::online::round::{RoundEnd, Sides};

const VERSION: u8 = 1;

#[derive(Clone)]
pub(in crate::online) struct Reader {
    invite: Invite,
    /// A hash chained through all the entries so far, which the next one's signature covers.
    chain: Hash,
    /// The numbers of the entries whose signature did not hold.
    doubtful: Vec<usize>,
    coin: Coin,
    unanswered: Option<(PublicKey, Plan)>,
}

impl Reader {
    pub fn new(invite: Invite) -> Self {
        Self { invite, chain: Hash::default(), doubtful: Vec::new(), coin: Coin::default(), unanswered: None }
    }

    pub fn doubtful(&self) -> &[usize] {
        &self.doubtful
    }

    pub fn unanswered(&self) -> Option<&(PublicKey, Plan)> {
        self.unanswered.as_ref()
    }

    /// Takes the next entry, and gives its author and what it did, if version 2 has a word for that.
    pub fn read(
        &mut self,
        entry: &[u8],
        number: u32,
        is_trusted: bool,
        room: &mut Option<RoomState>,
    ) -> Option<(PublicKey, Action)> {
        let opened = self.open(entry, number, is_trusted);
        self.chain = hash(&[self.chain.as_slice(), entry].concat());
        let Some((author, action)) = opened else {
            self.doubtful.push(number as usize);
            return None;
        };
        let done = match (room.as_mut(), action) {
            (None, OldAction::Same(Action::Create { game, pace, name }, Some(pledge))) => {
                *room = Some(RoomState::new(self.invite, game, pace, author, &name));
                self.coin.pledge(Player::First, pledge);
                Action::Create { game, pace, name }
            }
            (Some(room), OldAction::Same(Action::Join(name), Some(pledge)))
                if room.allows(&author, &Action::Join(name.clone())) =>
            {
                room.seat_guest(author, &name);
                self.coin.pledge(Player::Second, pledge);
                Action::Join(name)
            }
            (Some(room), action) => self.play(room.seat_of(&author)?, action, number, room)?,
            (None, _) => return None,
        };
        Some((author, done))
    }

    fn open(&self, entry: &[u8], number: u32, is_trusted: bool) -> Option<(PublicKey, OldAction)> {
        let plain = self.invite.cipher().decrypt(entry)?;
        let mut unread = Unread(&plain);
        let (version, author, signature) = (unread.byte()?, unread.array()?, unread.array()?);
        let message =
            [&self.invite.room()[..], &number.to_be_bytes(), &self.chain, &[version], unread.0].concat();
        let is_sound = version == VERSION && (is_trusted || is_signed_by(&author, &message, &signature));
        Some(author).zip(OldAction::read(unread.0).filter(|_| is_sound))
    }

    fn play(
        &mut self,
        player: Player,
        action: OldAction,
        number: u32,
        room: &mut RoomState,
    ) -> Option<Action> {
        let (kind, is_over) = (room.game(), room.round.is_over());
        self.unanswered.take_if(|_| is_over);
        match action {
            OldAction::Same(Action::Move { cells, .. }, _) => {
                let action = Action::Move { place: room.round.turns_made(player), cells };
                if room.round.duel().is_none() {
                    return room.apply(player, &action, number, Stamp::default()).then_some(action);
                }
                let is_legal = room.round.turn() == Some(player) && room.round.allows(player, &action);
                (is_legal && self.unanswered.is_none()).then_some(())?;
                self.unanswered =
                    Some((room.key(player)?, Plan { round: room.round_number(), action: action.clone() }));
                return Some(action);
            }
            OldAction::Same(action, pledge) => {
                room.apply(player, &action, number, Stamp::default()).then_some(())?;
                if let Some(pledge) = pledge {
                    if room.wants_rematch(player) {
                        self.coin = Coin::default();
                    }
                    self.coin.pledge(player, pledge);
                }
                return Some(action);
            }
            OldAction::Toss(half) => {
                let opener = self.coin.toss(player, &half).filter(|_| room.round.is_unplayed())?;
                match &mut room.round.sides {
                    Sides::Sealed(duel) => duel.set_opener(opener),
                    Sides::Open(referee) => *referee = Referee::new(kind, &[], opener).ok()?,
                }
            }
            OldAction::Commit { memo, hashes } if !is_over => {
                let commitment = Commitment { owner: player, rules: kind.fleet_rules()?, hashes };
                room.round.duel_mut()?.take_commitment(commitment, memo);
            }
            OldAction::Answer(answers) if room.round.turn() == Some(player.other()) => {
                if let Some((_, Plan { action: Action::Move { cells, .. }, .. })) = &self.unanswered
                    && cells.len() == answers.len()
                {
                    room.round.duel_mut()?.take_answers(player.other(), cells, &answers);
                    self.unanswered = None;
                }
            }
            // After the end it made a loser of a winner who was away. That no longer counts.
            OldAction::StopWaiting if !is_over => room.round.cut_short = Some(RoundEnd::CalledOff(player)),
            OldAction::Reveal { key, packed } if is_over => {
                room.round.duel_mut()?.take_reveal(player, key, &packed)
            }
            _ => {}
        }
        None
    }
}
