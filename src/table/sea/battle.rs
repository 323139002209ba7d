//! The one battle flow that every mode shares.

use super::{Intent, Remark, SeaTable};
use crate::ai::Ai;
use crate::game::{Player, Status};
use crate::grid::Cell;
use crate::sea_battle::Chart;
use crate::store::{Match, Mode, SlotName};
use crate::table::{Gesture, Heat, SeaScene, Sight};

impl SeaTable {
    /// The person at the screen whose turn it is.
    pub fn shooter(&self) -> Option<Player> {
        let game = self.game()?;
        match (game.referee.status(), &game.seats.mode()) {
            (Status::Turn(Player::Second), Mode::Computer(_)) => None,
            (Status::Turn(player), _) => Some(player),
            _ => None,
        }
    }

    pub fn computer_to_move(&self) -> bool {
        self.shooter().is_none() && self.game().is_some_and(|game| !game.referee.status().is_over())
    }

    pub fn is_lingering(&self) -> bool {
        self.lingering
    }

    /// Does what follows by itself after a pause.
    pub fn move_on(&mut self) {
        self.lingering = false;
        self.let_computer_fire();
    }

    /// Fires the computer's shot. It follows from the game alone, so no reload or second tab changes it.
    fn let_computer_fire(&mut self) {
        let its_turn = self.computer_to_move();
        let Some(Match { seats, referee, .. }) = self.slot.games.last_mut() else { return };
        if let Some(commitment) = seats.commitment().filter(|_| its_turn) {
            let shot = commitment.ai().choose_move(&referee.view(Player::Second));
            shot.and_then(|cell| referee.play(cell)).expect("a real battle always has a legal shot");
            self.remark = None;
            self.queue_if_over();
        }
    }

    pub fn mark_filed(&mut self, id: &str) {
        self.slot.unfiled.retain(|game| game.id != id);
    }

    pub(super) fn act_in_battle(&mut self, intent: Intent) -> Option<Remark> {
        let shooter = self.shooter();
        let game = self.slot.games.last_mut()?;
        let mut remark = None;
        match intent {
            Intent::Board(owner, Gesture::Point(cell)) => self.aim = cell.map(|cell| (owner, cell)),
            Intent::Board(owner, Gesture::Choose(cell, _)) => remark = fire(game, shooter?, owner, cell),
            Intent::Compose => self.composing = self.mode == SlotName::Challenge,
            Intent::ToggleHints => (self.slot.hints, game.hinted) = (!self.slot.hints, true),
            Intent::Resign => game.referee.resign(shooter.unwrap_or(Player::First)).ok()?,
            _ => {}
        }
        self.queue_if_over();
        self.lingering |= self.mode == SlotName::Friend && self.shooter() != shooter;
        // A second tap on the sea that was just fired at is no mistake worth a word.
        remark.filter(|&remark| !(self.lingering && remark == Remark::WrongBoard))
    }

    fn queue_if_over(&mut self) {
        let finished = self.game().filter(|game| game.referee.status().is_over()).cloned();
        self.slot.unfiled.extend(finished);
    }

    pub(super) fn battle_scene(&self, game: &Match, owner: Player) -> SeaScene {
        let against_computer = matches!(game.seats.mode(), Mode::Computer(_));
        let sight = match owner {
            Player::First if against_computer => Sight::Own,
            _ if game.referee.status().is_over() => Sight::Revealed,
            _ => Sight::Hidden,
        };
        let mut scene = SeaScene::of_battle(&game.referee, owner, sight);
        let under_fire = self.shooter() == Some(owner.other());
        // The hints stay up while the computer answers, so that the board does not flicker.
        if self.slot.hints && (under_fire || (against_computer && sight == Sight::Hidden)) {
            scene.heat = game.referee.battle().and_then(|battle| self.heat(battle.chart(owner.other())));
        }
        let aim = self.aim.filter(|&(sea, cell)| sea == owner && under_fire && scene.open().contains(cell));
        SeaScene { aim: aim.map(|(_, cell)| cell), ..scene }
    }

    fn heat(&self, chart: &Chart) -> Option<Heat> {
        let mut hint = self.hint.borrow_mut();
        if hint.as_ref().is_none_or(|(known, _)| known != chart) {
            *hint = Ai::odds(chart).ok().map(|odds| (chart.clone(), Heat::of(&odds)));
        }
        hint.as_ref().map(|(_, heat)| heat.clone())
    }
}

fn fire(game: &mut Match, shooter: Player, sea: Player, cell: Cell) -> Option<Remark> {
    if sea == shooter {
        return Some(Remark::WrongBoard);
    }
    if game.referee.battle()?.chart(shooter).deduced_water().contains(cell) {
        return Some(Remark::KnownWater(cell));
    }
    game.referee.play(cell).err().map(|_| Remark::AlreadyFired(cell))
}
