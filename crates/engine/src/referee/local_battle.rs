use crate::error::{Error, Result};
use crate::game::Player;
use crate::grid::Cell;
use crate::sea_battle::{Battle, Chart, Fleet, Rules};

/// A battle whose fleets are both at hand to answer its shots. The computer is never given this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalBattle {
    pub(super) battle: Battle,
    /// The player of a solo game has none.
    first_fleet: Option<Fleet>,
    second_fleet: Fleet,
}

impl LocalBattle {
    pub(super) fn new(fleet0: Option<&Fleet>, fleet1: &Fleet, first: Player) -> Result<Self> {
        let rules = fleet1.rules();
        if fleet0.is_some_and(|fleet| fleet.rules() != rules) {
            return Err(Error::BadInput("the fleets follow different rules".into()));
        }
        if !(fleet1.is_complete() && fleet0.is_none_or(Fleet::is_complete)) {
            return Err(Error::FleetIncomplete);
        }
        let battle = if fleet0.is_some() { Battle::new(rules, first) } else { Battle::solo(rules) };
        Ok(Self { battle, first_fleet: fleet0.cloned(), second_fleet: fleet1.clone() })
    }

    /// All of the battle that is no secret.
    pub fn public(&self) -> &Battle {
        &self.battle
    }

    pub fn rules(&self) -> Rules {
        self.battle.rules()
    }

    pub fn chart(&self, shooter: Player) -> &Chart {
        self.battle.chart(shooter)
    }

    pub fn fleet(&self, owner: Player) -> Option<&Fleet> {
        match owner {
            Player::First => self.first_fleet.as_ref(),
            Player::Second => Some(&self.second_fleet),
        }
    }

    /// Fires a legal salvo.
    pub(super) fn fire(&mut self, shooter: Player, cells: &[Cell]) {
        let target = self.fleet(shooter.other()).expect("nobody fires at a side that has no fleet");
        let answers = target.answers(self.chart(shooter).fired(), cells);
        self.battle.record_unchecked(shooter, cells, &answers);
    }
}
