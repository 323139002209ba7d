//! What a person does on a board in a battle: shots, the aiming of a salvo, and pencil marks.

use seabattle_engine::game::Player;
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::sea_battle::Chart;

use super::{Action, Firing, KnownGame, Phase, Play, Remark, SeaTable};
use crate::store::PencilMarks;
use crate::table::Gesture;

impl Firing {
    /// How many cells of this turn's salvo are aimed, and how many are to be.
    pub fn salvo(&self) -> Option<(usize, usize)> {
        let chart = self.game.battle.chart(self.game.shooter()?);
        let due = self.game.battle.shots_due().min(worth_a_shot(chart).len());
        self.offers(Action::Fire).then_some((self.aimed.len(), due))
    }

    /// The person here who fires at the sea of `owner`, or why there is none.
    fn gunner(&self, owner: Player) -> Result<Player, Remark> {
        let (seats, gunner) = (&self.game.seats, owner.other());
        match seats.viewer() {
            Some(viewer) if viewer == owner => Err(Remark::WrongBoard),
            None if !seats.share_a_screen() => Err(Remark::OnlyWatching),
            None if self.game.shooter() != Some(gunner) => Err(Remark::NotYourTurn),
            _ => Ok(gunner),
        }
    }
}

impl SeaTable {
    pub(in crate::table::sea) fn gesture_in_battle(
        &mut self,
        owner: Player,
        gesture: Gesture,
    ) -> Option<Remark> {
        let Phase::Battle(firing) = &mut self.phase else { return None };
        let (cell, in_pencil) = match gesture {
            Gesture::Point(cell) => {
                firing.pointer = cell.map(|cell| (owner, cell));
                return None;
            }
            Gesture::Choose(cell, _) => (cell, firing.pencil_in_hand),
            Gesture::Turn(cell) => (cell, true),
            _ => return None,
        };
        let gunner = match firing.gunner(owner) {
            Ok(gunner) => gunner,
            Err(refusal) => return Some(refusal),
        };
        let chart = firing.game.battle.chart(gunner);
        let is_water = chart.deduced_water().contains(cell);
        if !chart.unfired().contains(cell) {
            Some(Remark::AlreadyFired(cell))
        } else if is_water && !self.preferences.outline_by_hand {
            Some(Remark::KnownWater(cell))
        } else if is_water || in_pencil {
            let marked = self.toggle_pencil_mark(gunner, cell)?;
            Some(match (marked, is_water) {
                (true, true) => Remark::Outlined(cell),
                (true, false) => Remark::Suspected(cell),
                (false, _) => Remark::RubbedOut(cell),
            })
        } else if firing.game.shooter() != Some(gunner) {
            Some(Remark::NotYourTurn)
        } else {
            self.aim_at(cell)
        }
    }

    /// A lone shot is fired at once. One of a salvo is aimed, or taken back.
    fn aim_at(&mut self, cell: Cell) -> Option<Remark> {
        let Phase::Battle(firing) = &mut self.phase else { return None };
        let Some((aimed, due)) = firing.salvo() else {
            self.play(Play::Fire(vec![cell]));
            return None;
        };
        Some(if firing.aimed.contains(&cell) {
            firing.aimed.retain(|&other| other != cell);
            Remark::TakenBack(cell)
        } else if aimed < due {
            firing.aimed.push(cell);
            Remark::Aimed(cell)
        } else {
            Remark::SalvoIsFull
        })
    }

    pub(super) fn fire_salvo(&mut self) -> Option<Remark> {
        let Phase::Battle(firing) = &mut self.phase else { return None };
        let (Some((aimed, due)), Some(shooter)) = (firing.salvo(), firing.game.shooter()) else {
            return Some(Remark::NotYourTurn);
        };
        if aimed < due {
            return Some(Remark::SalvoIsShort);
        }
        // With fewer cells worth a shot than there are shots, the rest go into known water.
        let water = firing.game.battle.chart(shooter).deduced_water().iter();
        let cells = firing.aimed.drain(..).chain(water).take(firing.game.battle.shots_due()).collect();
        self.play(Play::Fire(cells));
        None
    }

    pub(super) fn pencil_marks(&self, game: &KnownGame, shooter: Player) -> Cells {
        let mut sheets = self.slot.pencil_marks.iter();
        sheets.find(|marks| marks.are_of(&game.id, shooter)).map_or(Cells::NONE, PencilMarks::cells)
    }

    /// Says whether the cell is now marked.
    fn toggle_pencil_mark(&mut self, shooter: Player, cell: Cell) -> Option<bool> {
        let game = self.game()?;
        let (id, before) = (game.id.clone(), self.pencil_marks(game, shooter));
        let marked = !before.contains(cell);
        let after = if marked { before | cell.into() } else { before - cell.into() };
        self.slot.keep_pencil_marks(PencilMarks::new(id, shooter, after));
        Some(marked)
    }
}

fn worth_a_shot(chart: &Chart) -> Cells {
    chart.unfired() - chart.deduced_water()
}
