use crate::error::{Error, Result};
use crate::game::Player;
use crate::grid::Cell;
use crate::sea_battle::{Battle, Chart, Fleet, Rules, Target};

/// A battle with something at hand to answer the shots at each sea. The computer is never given this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalBattle {
    pub(super) battle: Battle,
    /// By their owner. The player of a solo game has none.
    targets: [Option<Target>; 2],
}

impl LocalBattle {
    pub(super) fn new(own: Option<Target>, other: Target, first: Player) -> Result<Self> {
        let rules = other.rules();
        let battle = if own.is_some() { Battle::new(rules, first) } else { Battle::solo(rules) };
        let targets = [own, Some(other)];
        if targets.iter().flatten().any(|target| target.rules() != rules) {
            return Err(Error::BadInput("the fleets follow different rules".into()));
        }
        if !targets.iter().flatten().filter_map(Target::fleet).all(Fleet::is_complete) {
            return Err(Error::FleetIncomplete);
        }
        Ok(Self { battle, targets })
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

    pub fn target(&self, owner: Player) -> Option<&Target> {
        self.targets[owner.index()].as_ref()
    }

    pub fn fleet(&self, owner: Player) -> Option<&Fleet> {
        self.target(owner)?.fleet()
    }

    /// Fires a legal salvo.
    pub(super) fn fire(&mut self, shooter: Player, cells: &[Cell]) {
        let target = self.target(shooter.other()).expect("nobody fires at a side that has no fleet");
        let answers = target.answers(self.chart(shooter).fired(), cells);
        self.battle.record_unchecked(shooter, cells, &answers);
    }
}
