//! A battle in play: what it offers, and what each sea shows.

mod aiming;
mod clue;

use seabattle_engine::coach::{Advice, Hint, Technique};
use seabattle_engine::game::{Move, Outcome, Player, Position};
use seabattle_engine::grid::Cells;
use seabattle_engine::sea_battle::{Battle, Chart, Ship, Spacing, Turns};

use super::{Action, KnownBattle, Remark, SeaTable};
use crate::store::{Solo, progress};
use crate::table::play::{Moment, Phase, Play, Turn};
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
    /// Where the hint says to fire next, why, and the technique that this is an example of.
    fn advice(&self) -> Option<(Advice, Option<Technique>)> {
        let (Some(Hint::Odds(odds)), Some(shooter)) = (self.hint(), self.game.turn()) else { return None };
        let chart = self.game.position.chart(shooter);
        let advice = Advice::of(chart, odds, self.game.position.moves_due())?;
        (self.main_sea() != shooter).then(|| (advice, Technique::behind(advice, chart)))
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

    /// The hint that was asked for, once it has come.
    pub fn advice(&self) -> Option<(Advice, Option<Technique>)> {
        let Phase::Playing(turn) = &self.phase else { return None };
        self.shows_hints().then(|| turn.advice())?
    }

    /// What the coach has set for the game on the table, going by the player's game before it.
    pub fn goal(&self) -> Option<Technique> {
        let game = self.game().filter(|game| game.seats.viewer().is_some())?;
        let earlier = self.history().split(|filed| filed.id == game.id).next()?;
        let applies = |&goal: &Technique| {
            goal != Technique::Corners || game.position.rules().spacing() == Spacing::Apart
        };
        progress::goal(earlier).filter(applies)
    }

    pub(super) fn offers_in_battle(&self, action: Action, game: &KnownBattle) -> bool {
        match action {
            Action::Fire => game.seats.has_local() && game.has_salvos(),
            Action::Pencil | Action::Resign => game.seats.has_local(),
            // These two take turns in one place.
            Action::Hint => self.offers_hints() && (self.shows_hints() || !self.offers(Action::Clue)),
            Action::Clue => self.boat_for_a_clue(game).is_some(),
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
            Action::Hint => self.slot.hints ^= true,
            Action::Clue => return self.take_clue().map(|()| Remark::GaveClue),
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
            && self.settings.show_odds
            && owner == turn.main_sea()
        {
            scene.heat = Some(Heat::of(odds, question.cells));
        }
        if game.turn() == Some(shooter) && scene.heat.is_none() {
            scene.ringed = self.advice().into_iter().map(|(advice, _)| advice.cell).collect();
        }
        scene.clue =
            scene.open().iter().filter(|cell| fires_from_here && Some(cell.row()) == self.clue()).collect();
        let pointed = self.own.pointer.filter(|&(sea, _)| sea == owner && game.mover() == Some(shooter));
        scene.aim = pointed.map(|(_, cell)| cell).filter(|&cell| scene.open().contains(cell));
        scene
    }
}
