//! What the viewer sees and may do. The page asks this, and nothing about modes.

use seabattle_engine::game::Player;

use super::{Action, KnownBattle, Placing, Remark, SeaTable};
use crate::store::{Challenge, Seat, Seats, SlotName, Solo};
use crate::table::SeaScene;
use crate::table::play::Phase;

/// One of the boards on the table.
pub struct Sea {
    pub owner: Player,
    pub scene: SeaScene,
    /// Whether it is the one that is played on, which a small screen shows large.
    pub is_main: bool,
    /// Whether the next shot falls here.
    pub under_fire: bool,
}

impl SeaTable {
    /// Who sits at the game that is on the table, or else at the coming one.
    pub fn seats(&self) -> Seats {
        self.game().map_or_else(|| self.coming_seats(), |game| game.seats.clone())
    }

    /// The one place where a mode means anything: each is a pair of seats.
    pub(super) fn coming_seats(&self) -> Seats {
        match (&self.remote, &self.slot.setup.commitment) {
            (Some(remote), _) => remote.seats.clone(),
            _ if self.name == SlotName::Friend => Seats::friends(self.settings.names.clone()),
            (_, Some(commitment)) => Seats::against(Seat::committed(commitment.clone())),
            _ => Seats::against(Seat::Nobody(Solo::Challenge(Challenge::default()))),
        }
    }

    pub fn offers(&self, action: Action) -> bool {
        match &self.phase {
            Phase::Placing(placing) if placing.is_covered => Self::offers_under_cover(action, placing.placer),
            Phase::Placing(placing) => self.offers_in_placing(action, placing),
            Phase::Waiting(_) => false,
            Phase::Playing(turn) => self.offers_in_battle(action, &turn.game),
            Phase::Result(game) => self.offers_on_result(action, game),
        }
    }

    /// The owner of the nearer board: the one who places, or else the viewer.
    pub fn near_side(&self) -> Player {
        match &self.phase {
            Phase::Placing(placing) => placing.placer,
            _ => self.seats().viewer().unwrap_or_default(),
        }
    }

    /// The nearer board and the farther one, where they are on the table.
    pub fn seas(&self) -> [Option<Sea>; 2] {
        let near = self.near_side();
        let alone = |scene| [Some(Sea { owner: near, scene, is_main: true, under_fire: false }), None];
        let both = |game: &KnownBattle, main: Player, scene: &dyn Fn(Player) -> SeaScene| {
            [near, near.other()].map(|owner| {
                let (is_main, under_fire) = (owner == main, game.turn() == Some(owner.other()));
                let has_fleet = owner == Player::Second || game.seats.solo().is_none();
                has_fleet.then(|| Sea { owner, scene: scene(owner), is_main, under_fire })
            })
        };
        match &self.phase {
            Phase::Placing(Placing { is_covered: true, .. }) | Phase::Waiting(None) => [None, None],
            Phase::Placing(placing) => {
                alone(placing.placement.scene(self.draft(), self.remark.and_then(Remark::ship_in_the_way)))
            }
            Phase::Waiting(Some(fleet)) => alone(SeaScene::of_fleet(fleet)),
            Phase::Playing(turn) => {
                both(&turn.game, turn.main_sea(), &|owner| self.battle_scene(turn, owner))
            }
            Phase::Result(game) => {
                let victor = game.seats.viewer().or(game.winner()).unwrap_or_default();
                both(game, victor.other(), &|owner| game.scene(owner))
            }
        }
    }
}

impl KnownBattle {
    pub(super) fn scene(&self, owner: Player) -> SeaScene {
        let is_own = self.seats.viewer() == Some(owner);
        let fleet = self.fleets[owner.index()].as_ref().filter(|_| is_own || self.is_over());
        SeaScene::of_sea(&self.position, owner, fleet, is_own)
    }
}
