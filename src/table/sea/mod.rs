//! The sea battle page. Every mode is two seats at the same table.

mod battle;
mod placement;
mod remark;
mod setup;
mod solo;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use placement::Placement;
pub use remark::Remark;

use super::{Gesture, Heat, SeaScene};
use crate::ai::{Habits, Level};
use crate::game::{Player, Status};
use crate::grid::Cell;
use crate::sea_battle::{Chart, Fleet, Rules};
use crate::store::{Match, Slot, SlotName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// Hides the table until the right friend is looking.
    Cover,
    Placing,
    Battle,
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// A gesture on the sea of this player. Ships are placed on the first player's.
    Board(Player, Gesture),
    Uncover,
    Pick(usize),
    Turn,
    Remove,
    LetGo,
    Random,
    Clear,
    Reuse,
    ChooseLevel(Level),
    ChooseRules(Rules),
    Start,
    QuickStart,
    ToggleHints,
    Resign,
    /// Clears a finished game away.
    Again,
    /// Goes from a friend's challenge to placing a fleet of one's own.
    Compose,
    /// Goes back to that challenge, or to before the first friend placed.
    Back,
}

pub struct SeaTable {
    pub mode: SlotName,
    /// What the admiral knows of the player, once that has been read.
    habits: Option<Habits>,
    pub names: [String; 2],
    slot: Slot,
    placement: Placement,
    /// What was placed under the other rules, in case the player switches back.
    other_draft: Option<Fleet>,
    uncovered: bool,
    composing: bool,
    /// Between friends, a sea stays the main one for a moment after the turn has passed.
    lingering: bool,
    /// The sea and the cell that the player points at in a battle.
    aim: Option<(Player, Cell)>,
    remark: Option<Remark>,
    hint: RefCell<Option<(Chart, Heat)>>,
}

impl SeaTable {
    pub fn new(mode: SlotName, slot: Slot) -> Self {
        let mut table = Self {
            mode,
            habits: None,
            names: Default::default(),
            slot,
            placement: Placement::default(),
            other_draft: None,
            uncovered: false,
            composing: false,
            lingering: false,
            aim: None,
            remark: None,
            hint: RefCell::default(),
        };
        table.keep_sealed();
        table
    }

    /// All that must outlive the page.
    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    /// Takes up what another tab has made of this table.
    pub fn follow(&mut self, slot: Slot) {
        if !self.slot.is_ahead_of(&slot) {
            let (habits, names) = (self.habits.take(), std::mem::take(&mut self.names));
            *self = Self { habits, names, composing: self.composing, ..Self::new(self.mode, slot) };
        }
    }

    pub fn game(&self) -> Option<&Match> {
        self.slot.games.last().filter(|_| !self.composing)
    }

    pub fn screen(&self) -> Screen {
        match self.game() {
            Some(game) if game.referee.status().is_over() => Screen::Result,
            Some(_) => Screen::Battle,
            None if self.mode == SlotName::Friend && !self.uncovered => Screen::Cover,
            None => Screen::Placing,
        }
    }

    /// Whether the sea of `owner` is on the table.
    pub fn has_sea(&self, owner: Player) -> bool {
        match self.game().and_then(|game| game.referee.battle()) {
            Some(battle) => battle.fleet(owner).is_some(),
            None => self.screen() == Screen::Placing && owner == Player::First,
        }
    }

    /// The owner of the sea that is played on, which a small screen shows large.
    pub fn main_sea(&self) -> Player {
        let Some(game) = self.game() else { return Player::First };
        match (self.mode, game.referee.status()) {
            (SlotName::Friend, Status::Turn(shooter)) if self.lingering => shooter,
            (SlotName::Friend, Status::Turn(shooter) | Status::Won(shooter)) => shooter.other(),
            _ => Player::Second,
        }
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    /// Does what `intent` asks, if the screen offers that, and gives any new remark.
    pub fn act(&mut self, intent: Intent) -> Option<Remark> {
        let remark = match self.screen() {
            Screen::Cover => self.act_under_cover(intent),
            Screen::Placing => self.act_in_setup(intent),
            Screen::Battle => self.act_in_battle(intent),
            Screen::Result if intent == Intent::Again => self.clear_away(),
            Screen::Result => None,
        };
        // A remark stays up while the pointer only wanders.
        if !matches!(intent, Intent::Board(_, Gesture::Point(_))) {
            self.remark = remark;
        }
        remark
    }

    pub fn scene(&self, owner: Player) -> SeaScene {
        match (self.game(), self.screen(), owner) {
            (Some(game), ..) => self.battle_scene(game, owner),
            (None, Screen::Placing, Player::First) => SeaScene {
                in_the_way: self.remark.and_then(Remark::ship_in_the_way),
                ..self.placement.scene(&self.slot.setup.fleet)
            },
            _ => SeaScene { hidden: true, ..SeaScene::default() },
        }
    }
}
