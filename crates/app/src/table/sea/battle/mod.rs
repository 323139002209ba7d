//! A battle in play: what it offers, and what each sea shows.

mod aiming;

use seabattle_engine::coach::{Advice, Hint};
use seabattle_engine::game::{Move, Outcome, Player, Position};
use seabattle_engine::grid::Cells;
use seabattle_engine::sea_battle::{Battle, Chart, Ship, Turns};

use super::{Action, KnownBattle, Remark, SeaTable};
use crate::store::Solo;
use crate::table::play::{Moment, Play, Turn};
use crate::table::{Heat, SeaScene};

impl KnownBattle {
    /// What is known to all of the sea of `owner`.
    pub fn sea_of(&self, owner: Player) -> &Chart {
        self.position.chart(owner.other())
    }

    pub fn sunk_by(&self, shot: &Move) -> Option<Ship> {
        let wrecks = self.position.chart(shot.player).sunk();
        wrecks.iter().copied().find(|ship| shot.outcome == Outcome::Sunk && ship.cells().contains(shot.cell))
    }

    fn has_salvos(&self) -> bool {
        self.position.rules().turns() == Turns::Salvo
    }
}

impl Turn<Battle> {
    /// Where the hint says to fire next, and why.
    pub fn advice(&self) -> Option<Advice> {
        let (Some(Hint::Odds(odds)), Some(shooter)) = (self.hint(), self.game.turn()) else { return None };
        let advice = Advice::of(self.game.position.chart(shooter), odds, self.game.position.moves_due());
        advice.filter(|_| self.main_sea() != shooter)
    }

    /// The owner of the sea that is played on. With no one viewer it follows the turn, a pause behind.
    pub(super) fn main_sea(&self) -> Player {
        let lingering = self.game.moves().last().filter(|_| self.moment().is_some()).map(|shot| shot.player);
        self.game.seats.viewer().or(lingering).or(self.game.turn()).unwrap_or_default().other()
    }
}

impl SeaTable {
    pub fn pencil_in_hand(&self) -> bool {
        self.own.pencil_in_hand
    }

    pub(super) fn offers_in_battle(&self, action: Action, game: &KnownBattle) -> bool {
        match action {
            Action::Fire => game.seats.has_local() && game.has_salvos(),
            Action::Pencil | Action::Resign => game.seats.has_local(),
            Action::Hints => self.offers_hints(),
            Action::OtherGame => {
                game.seats.solo().is_none() && self.remote.is_none() && self.slot.games.len() > 1
            }
            Action::Compose => matches!(game.seats.solo(), Some(Solo::Challenge(_))),
            _ => false,
        }
    }

    pub(super) fn press_in_battle(&mut self, action: Action) -> Option<Remark> {
        match action {
            Action::Fire => return self.fire_salvo(),
            Action::Pencil => {
                self.own.pencil_in_hand ^= true;
                return self.own.pencil_in_hand.then_some(Remark::PencilInHand);
            }
            Action::Hints => self.slot.hints ^= true,
            Action::Resign => self.play(Play::Resign),
            Action::Compose => self.compose(),
            Action::OtherGame => self.slot.games.rotate_right(1),
            _ => {}
        }
        None
    }

    pub(super) fn battle_scene(&self, turn: &Turn<Battle>, owner: Player) -> SeaScene {
        let (game, shooter) = (&turn.game, owner.other());
        let mut scene = game.scene(owner);
        let fires_from_here = game.seats.of(shooter).is_local();
        if fires_from_here {
            let marked = self.slot.pencil_marks(&game.id, shooter);
            scene.suspected = marked & scene.open();
            if self.settings.outline_by_hand {
                scene.water &= marked;
            }
        }
        // Damage stays in red until its owner fires back.
        if game.seats.viewer() != Some(shooter) {
            let shots = game.latest_turn().iter().filter(|shot| shot.player == shooter);
            scene.fresh = shots.map(|shot| shot.cell).collect();
        }
        if game.turn() == Some(shooter) {
            let in_sight = fires_from_here || turn.moment() == Some(Moment::Aim);
            let aimed: Cells = turn.aimed.iter().copied().filter(|_| in_sight).collect();
            scene.aimed = aimed | game.unanswered;
        }
        if let Some((question, Hint::Odds(odds))) = turn.latest_hint()
            && question.view.player == shooter
            && self.shows_hints()
            && owner == turn.main_sea()
        {
            scene.heat = Some(Heat::of(odds, question.cells));
        }
        let pointed = self.own.pointer.filter(|&(sea, _)| sea == owner && game.mover() == Some(shooter));
        scene.aim = pointed.map(|(_, cell)| cell).filter(|&cell| scene.open().contains(cell));
        scene
    }
}
