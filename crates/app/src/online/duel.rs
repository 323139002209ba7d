//! A sea battle between two sealed fleets. Each player's shots are a list that may run ahead of their turn, and the
//! battle is the two lists taken in turn.

use std::collections::VecDeque;

use seabattle_engine::game::{Player, Position};
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::sea_battle::{Answer, Battle, Fleet, Rules, Turns};
use seabattle_wire::{Demand, Envelope, Hash};

use super::envelopes::{Contents, OwnFleet, order};
use super::keys::{Invite, SeatKey};
use super::sealed_sea::{Cheat, SealedSea};
use super::v1::Commitment;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Duel {
    invite: Invite,
    /// By their owner.
    sides: [Side; 2],
    /// The shots that are due. None beyond them counts.
    battle: Battle,
    /// What each player has been shown, in order: their own shots as they fired them, the other's as they fell due.
    seen: [Battle; 2],
    /// The first player to be caught.
    caught: Option<(Player, Cheat)>,
}

#[derive(Clone, Debug, PartialEq)]
struct Side {
    /// The cell of each envelope.
    order: Vec<Cell>,
    /// There is one once the fleet is set.
    memo: Option<Vec<u8>>,
    /// Of the envelopes, as their owner signed them.
    hashes: Vec<Hash>,
    /// The entries that deposit them. There are more than one if the relay lost them.
    deposits: Vec<u32>,
    /// The latest of those whose envelopes the relay has.
    held: Option<u32>,
    /// In a game begun under version 1, what bound the fleet then, and the cells that were answered.
    earlier: Option<(Commitment, Cells)>,
    sea: SealedSea,
    shown: Option<Fleet>,
    /// This player's own turns that are not due yet.
    ahead: VecDeque<(Vec<Cell>, Vec<Answer>)>,
}

impl Duel {
    pub fn new(invite: Invite, round: usize, rules: Rules, opener: Player) -> Self {
        let side = |owner| Side {
            order: order(invite, round, owner, rules),
            memo: None,
            hashes: Vec::new(),
            deposits: Vec::new(),
            held: None,
            earlier: None,
            sea: SealedSea::new(rules),
            shown: None,
            ahead: VecDeque::new(),
        };
        let battle = Battle::new(rules, opener);
        Self {
            invite,
            sides: Player::BOTH.map(side),
            seen: [battle.clone(), battle.clone()],
            battle,
            caught: None,
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn seen_by(&self, player: Player) -> &Battle {
        &self.seen[player.index()]
    }

    pub fn caught(&self) -> Option<(Player, Cheat)> {
        self.caught
    }

    pub fn is_set(&self, owner: Player) -> bool {
        self.side(owner).memo.is_some()
    }

    /// Whether the fleet is set, and the relay lacks its envelopes.
    pub fn is_lost(&self, owner: Player) -> bool {
        self.is_set(owner) && self.side(owner).held.is_none()
    }

    pub fn memo(&self, owner: Player) -> Option<&[u8]> {
        self.side(owner).memo.as_deref()
    }

    /// The fleet of `owner`, once it has passed its audit.
    pub fn shown(&self, owner: Player) -> Option<&Fleet> {
        self.side(owner).shown.as_ref()
    }

    /// How many turns `player` has fired, those ahead included.
    pub fn turns_fired(&self, player: Player) -> usize {
        self.seen_by(player).history().salvos().filter(|salvo| salvo[0].player == player).count()
    }

    /// The cells that `player` has yet to fire at. There are none once their list has sunk the fleet.
    pub fn targets(&self, player: Player) -> Cells {
        let chart = &self.side(player.other()).sea.chart;
        if chart.is_finished() { Cells::NONE } else { chart.unfired() }
    }

    /// Outside Salvo, a player's shots do not depend on the other's.
    pub fn can_run_ahead(&self) -> bool {
        self.battle.rules().turns() != Turns::Salvo
    }

    /// Whether `cells` are a whole turn of fresh cells for `player`.
    pub fn is_a_turn(&self, player: Player, cells: &[Cell]) -> bool {
        let named: Cells = cells.iter().copied().collect();
        let size = self.battle.salvo_size(player);
        (cells.len(), named.len()) == (size, size) && self.targets(player).covers(named)
    }

    /// The owner's envelopes, in their order.
    pub fn envelopes(&self, owner: Player, memo: &[u8], key: &SeatKey) -> Option<Vec<Envelope>> {
        let (side, own) = (self.side(owner), OwnFleet::recall(memo, key, self.battle.rules())?);
        let answered = side.earlier.as_ref().map_or(Cells::NONE, |&(_, answered)| answered);
        Some(
            own.contents(&side.order, answered)
                .into_iter()
                .map(|contents| contents.seal(self.invite))
                .collect(),
        )
    }

    /// What opens these cells of the other's sea, if the relay can.
    pub fn opening(&self, player: Player, cells: &[Cell]) -> Option<Demand> {
        let target = self.side(player.other());
        let place = |cell| target.order.iter().position(|other| other == cell).map(|place| place as u8);
        let places: Vec<u8> = cells.iter().map(place).collect::<Option<_>>()?;
        (!places.is_empty()).then_some(Demand::Open { deposit: target.held?, places })
    }

    /// The cells of the other's sea that no envelope has shown yet.
    pub fn unopened(&self, player: Player) -> Vec<Cell> {
        let target = self.side(player.other());
        target.sea.unopened().iter().filter(|_| target.shown.is_none()).collect()
    }

    /// The cells that an opening by `player` names, if it is of the other's fleet in this round.
    pub fn cells_opened(&self, player: Player, deposit: u32, places: &[u8]) -> Option<Vec<Cell>> {
        let target = Some(self.side(player.other())).filter(|target| target.deposits.contains(&deposit))?;
        places.iter().map(|&place| target.order.get(usize::from(place)).copied()).collect()
    }

    /// Takes the deposit in entry `number`. After the first, only the same envelopes count.
    pub fn deposit(
        &mut self,
        owner: Player,
        number: u32,
        hashes: &[Hash],
        memo: &[u8],
        is_held: bool,
    ) -> bool {
        let side = &mut self.sides[owner.index()];
        if !side.hashes.is_empty() && side.hashes != hashes {
            return false;
        }
        side.memo.get_or_insert_with(|| memo.into());
        side.hashes = hashes.into();
        side.deposits.push(number);
        side.held = is_held.then_some(number).or(side.held);
        if hashes.len() != side.order.len() {
            self.catch(owner, Cheat::Nonsense);
        }
        true
    }

    /// Takes a turn for which [`Duel::is_a_turn`] holds.
    pub fn fire(&mut self, shooter: Player, cells: &[Cell], envelopes: &[Envelope]) {
        let owner = shooter.other();
        let answer = |(&cell, envelope)| {
            let share = self.read(owner, cell, envelope)?.share;
            self.sides[owner.index()].sea.fire(cell, share)
        };
        match cells.iter().zip(envelopes).map(answer).collect() {
            Ok(answers) => self.add_turn(shooter, cells, answers),
            Err(cheat) => self.catch(owner, cheat),
        }
    }

    /// Takes envelopes that were opened after the end, and checks the whole fleet once the last is open.
    pub fn audit(&mut self, owner: Player, cells: &[Cell], envelopes: &[Envelope]) {
        for (&cell, envelope) in cells.iter().zip(envelopes) {
            match self.read(owner, cell, envelope) {
                _ if !self.side(owner).sea.unopened().contains(cell) => {}
                Ok(contents) => self.sides[owner.index()].sea.open(cell, contents.share),
                Err(cheat) => return self.catch(owner, cheat),
            }
        }
        self.judge(owner);
    }

    pub fn catch(&mut self, player: Player, cheat: Cheat) {
        self.caught.get_or_insert((player, cheat));
    }

    fn judge(&mut self, owner: Player) {
        match self.side(owner).sea.audit() {
            Some(Ok(fleet)) => self.sides[owner.index()].shown = Some(fleet),
            Some(Err(cheat)) => self.catch(owner, cheat),
            None => {}
        }
    }

    fn side(&self, owner: Player) -> &Side {
        &self.sides[owner.index()]
    }

    fn read(&self, owner: Player, cell: Cell, envelope: &Envelope) -> Result<Contents, Cheat> {
        let contents = Contents::read(envelope, self.invite).ok_or(Cheat::Nonsense)?;
        match &self.side(owner).earlier {
            Some((commitment, _)) if !commitment.proves(cell, contents.share.is_some(), &contents.salt) => {
                Err(Cheat::SwappedFleet)
            }
            _ => Ok(contents),
        }
    }

    /// Adds to the shooter's list, and takes into the battle whatever is then due from either list.
    fn add_turn(&mut self, shooter: Player, cells: &[Cell], answers: Vec<Answer>) {
        self.seen[shooter.index()].record_unchecked(shooter, cells, &answers);
        self.sides[shooter.index()].ahead.push_back((cells.into(), answers));
        while let Some(player) = self.battle.status().turn()
            && let Some((cells, answers)) = self.sides[player.index()].ahead.pop_front()
        {
            self.battle.record_unchecked(player, &cells, &answers);
            self.seen[player.other().index()].record_unchecked(player, &cells, &answers);
        }
        // A list that has opened every cell leaves nothing for an audit to open.
        self.judge(shooter.other());
    }
}

/// What the reader of version 1 does to a battle.
impl Duel {
    pub(super) fn set_opener(&mut self, opener: Player) {
        self.battle = Battle::new(self.battle.rules(), opener);
        self.seen = [self.battle.clone(), self.battle.clone()];
    }

    pub(super) fn take_commitment(&mut self, commitment: Commitment, memo: Vec<u8>) {
        let side = &mut self.sides[commitment.owner.index()];
        if side.memo.is_none() {
            (side.memo, side.earlier) = (Some(memo), Some((commitment, Cells::NONE)));
        }
    }

    pub(super) fn take_answers(&mut self, shooter: Player, cells: &[Cell], answers: &[(Answer, [u8; 16])]) {
        let Side { earlier: Some((commitment, answered)), sea, .. } =
            &mut self.sides[shooter.other().index()]
        else {
            return;
        };
        let taken = cells.iter().zip(answers).map(|(&cell, &(answer, salt))| {
            if !commitment.proves(cell, answer != Answer::Miss, &salt) {
                return Err(Cheat::SwappedFleet);
            }
            *answered |= cell.into();
            sea.take_answer(cell, answer).map(|()| answer)
        });
        match taken.collect() {
            Ok(answers) => self.add_turn(shooter, cells, answers),
            Err(cheat) => self.catch(shooter.other(), cheat),
        }
    }

    /// Takes a fleet that its owner showed at the end, with the key to its salts.
    pub(super) fn take_reveal(&mut self, owner: Player, key: Hash, packed: &[u8]) {
        let side = &mut self.sides[owner.index()];
        let (Some((commitment, _)), chart) = (&side.earlier, &side.sea.chart) else { return };
        let Some(fleet) = Fleet::unpack(packed, chart.rules()) else {
            return self.catch(owner, Cheat::IllegalFleet);
        };
        let sunk = fleet.ships().iter().filter(|ship| chart.fired().covers(ship.cells()));
        if commitment.is_of(&fleet, key) && sunk.eq(chart.sunk()) {
            side.shown = Some(fleet);
        } else {
            self.catch(owner, Cheat::SwappedFleet);
        }
    }
}
