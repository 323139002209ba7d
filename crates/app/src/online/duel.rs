//! A sea battle between two hidden fleets, in which every answer is checked.

use seabattle_engine::game::{Player, Position, Status};
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::{Answer, Battle, Chart, Fleet, Rules};

use super::action::Action;
use super::fleet_commitment::{FleetCommitment, FleetOpening, Salt};
use super::keys::SeatKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    /// Called a hit on this cell a miss, or a miss a hit.
    FalseAnswer(Cell),
    /// Gave answers that no legal fleet could, such as ships that never sink or are nowhere to be found.
    ImpossibleAnswers,
    /// Kept quiet about a sinking, or told of one that did not happen.
    FalseSinking,
    IllegalFleet,
    /// Showed a fleet other than the one that they had committed to.
    SwappedFleet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    rules: Rules,
    commitments: [Option<FleetCommitment>; 2],
    battle: Option<Battle>,
    unanswered: Vec<Cell>,
    /// Each fleet as its owner showed it at the end, or what was wrong with it.
    revealed: [Option<Result<Fleet, Cheat>>; 2],
    caught: Option<(Player, Cheat)>,
}

impl Duel {
    pub(super) fn new(rules: Rules) -> Self {
        let (commitments, revealed) = Default::default();
        Self { rules, commitments, battle: None, unanswered: Vec::new(), revealed, caught: None }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// There is none until both fleets are set and the coin is tossed.
    pub fn battle(&self) -> Option<&Battle> {
        self.battle.as_ref()
    }

    /// The shots of the player whose turn it is, while they wait for the other's device.
    pub fn unanswered(&self) -> &[Cell] {
        &self.unanswered
    }

    pub fn has_committed(&self, player: Player) -> bool {
        self.commitments[player.index()].is_some()
    }

    pub fn has_revealed(&self, player: Player) -> bool {
        self.revealed[player.index()].is_some()
    }

    /// The fleet that `owner` showed at the end, if it passed every check.
    pub fn revealed(&self, owner: Player) -> Option<&Fleet> {
        self.revealed[owner.index()].as_ref()?.as_ref().ok()
    }

    /// The first player to be caught.
    pub(super) fn caught(&self) -> Option<(Player, Cheat)> {
        self.caught
    }

    pub(super) fn opening(&self, owner: Player, key: &SeatKey) -> Option<FleetOpening> {
        self.commitments[owner.index()].as_ref()?.recall(key)
    }

    /// Whose device must answer now.
    pub(super) fn defender(&self) -> Option<Player> {
        match self.battle()?.status() {
            Status::Turn(shooter) if !self.unanswered.is_empty() => Some(shooter.other()),
            _ => None,
        }
    }

    pub(super) fn true_answers(&self, defender: Player, opening: &FleetOpening) -> Option<Action> {
        let fired = self.battle()?.chart(defender.other()).fired();
        let answers = opening.fleet(self.rules)?.answers(fired, &self.unanswered);
        let salts = self.unanswered.iter().map(|&cell| opening.salt(cell));
        Some(Action::Answer(answers.into_iter().zip(salts).collect()))
    }

    /// Whether `player` may do this while the round is in play.
    pub(super) fn allows(&self, player: Player, action: &Action) -> bool {
        match (action, &self.battle) {
            (Action::Commit(commitment), None) => {
                !self.has_committed(player) && commitment.cells.len() == self.rules.cells().len()
            }
            (Action::Move(cells), Some(battle)) => {
                self.unanswered.is_empty() && battle.check(cells) == Ok(player)
            }
            (Action::Answer(answers), _) => {
                self.defender() == Some(player) && answers.len() == self.unanswered.len()
            }
            _ => false,
        }
    }

    pub(super) fn apply(&mut self, player: Player, action: &Action) {
        let mut cheat = None;
        match action {
            Action::Commit(commitment) => self.commitments[player.index()] = Some(commitment.clone()),
            Action::Move(cells) => self.unanswered.clone_from(cells),
            Action::Answer(answers) => cheat = self.take_answers(player, answers).err(),
            Action::Reveal(opening) => {
                let checked = self.check_fleet(player, opening);
                cheat = checked.as_ref().err().copied();
                self.revealed[player.index()] = Some(checked);
            }
            _ => {}
        }
        self.caught = self.caught.or(cheat.map(|cheat| (player, cheat)));
    }

    pub(super) fn begin_if_ready(&mut self, first: Player) {
        if self.battle.is_none() && self.commitments.iter().all(Option::is_some) {
            self.battle = Some(Battle::new(self.rules, first));
        }
    }

    fn take_answers(&mut self, defender: Player, answers: &[(Answer, Salt)]) -> Result<(), Cheat> {
        let cells = std::mem::take(&mut self.unanswered);
        let (Some(battle), Some(commitment)) = (&mut self.battle, &self.commitments[defender.index()]) else {
            return Ok(());
        };
        for (&cell, (answer, salt)) in cells.iter().zip(answers) {
            if !commitment.proves(defender, self.rules, cell, *answer != Answer::Miss, salt) {
                return Err(Cheat::FalseAnswer(cell));
            }
        }
        let answers: Vec<Answer> = answers.iter().map(|&(answer, _)| answer).collect();
        battle.record(&cells, &answers).map_err(|_| Cheat::ImpossibleAnswers)
    }

    fn check_fleet(&self, owner: Player, opening: &FleetOpening) -> Result<Fleet, Cheat> {
        let fleet = opening.fleet(self.rules).ok_or(Cheat::IllegalFleet)?;
        let committed = self.commitments[owner.index()].as_ref().map(|commitment| &commitment.cells);
        if committed != Some(&opening.hashes(owner, self.rules, fleet.cells())) {
            return Err(Cheat::SwappedFleet);
        }
        // The commitment has vouched for each hit and miss, which leaves only the sinkings.
        let agrees = |chart: &Chart| {
            fleet.ships().iter().filter(|ship| chart.fired().covers(ship.cells())).eq(chart.sunk())
        };
        let truthful = self.battle().is_some_and(|battle| agrees(battle.chart(owner.other())));
        if truthful { Ok(fleet) } else { Err(Cheat::FalseSinking) }
    }
}
