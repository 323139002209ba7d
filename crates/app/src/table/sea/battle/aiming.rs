//! What a person does on a board in a battle: shots, the aiming of a salvo, and pencil marks.

use seabattle_engine::game::{Player, Position};
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::Battle;

use crate::store::PencilMarks;
use crate::table::Gesture;
use crate::table::play::{Phase, Play, Turn};
use crate::table::sea::{Remark, SeaTable};

impl Turn<Battle> {
    /// How many cells of this turn's salvo are aimed, and how many are to be.
    pub fn salvo(&self) -> Option<(usize, usize)> {
        let chart = self.game.position.chart(self.game.mover()?);
        let due = self.game.position.moves_due().min(chart.open().len());
        self.game.has_salvos().then_some((self.aimed.len(), due))
    }

    /// The person here who fires at the sea of `owner`, or why there is none.
    fn shooter_at(&self, owner: Player) -> Result<Player, Remark> {
        let (seats, shooter) = (&self.game.seats, owner.other());
        match seats.viewer() {
            Some(viewer) if viewer == owner => Err(Remark::WrongBoard),
            None if !seats.share_a_screen() => Err(Remark::OnlyWatching),
            None if self.game.mover() != Some(shooter) => Err(Remark::NotYourTurn),
            _ => Ok(shooter),
        }
    }
}

impl SeaTable {
    pub(in crate::table::sea) fn gesture_in_battle(
        &mut self,
        owner: Player,
        gesture: Gesture,
    ) -> Option<Remark> {
        let Phase::Playing(turn) = &mut self.phase else { return None };
        let (cell, in_pencil) = match gesture {
            Gesture::Point(cell) => {
                self.own.pointer = cell.map(|cell| (owner, cell));
                return None;
            }
            Gesture::Choose(cell, _) => (cell, self.own.pencil_in_hand),
            Gesture::Turn(cell) => (cell, true),
            _ => return None,
        };
        let shooter = match turn.shooter_at(owner) {
            Ok(shooter) => shooter,
            Err(refusal) => return Some(refusal),
        };
        let chart = turn.game.position.chart(shooter);
        let is_water = chart.deduced_water().contains(cell);
        if !chart.unfired().contains(cell) {
            Some(Remark::AlreadyFired(cell))
        } else if is_water && !self.settings.outline_by_hand {
            Some(Remark::KnownWater(cell))
        } else if is_water || in_pencil {
            let marked = self.toggle_pencil_mark(shooter, cell)?;
            Some(match (marked, is_water) {
                (true, true) => Remark::Outlined(cell),
                (true, false) => Remark::Suspected(cell),
                (false, _) => Remark::RubbedOut(cell),
            })
        } else if turn.game.mover() != Some(shooter) {
            Some(Remark::NotYourTurn)
        } else {
            self.aim_at(cell)
        }
    }

    /// A lone shot is fired at once. One of a salvo is aimed, or taken back.
    fn aim_at(&mut self, cell: Cell) -> Option<Remark> {
        let Phase::Playing(turn) = &mut self.phase else { return None };
        let Some((aimed, due)) = turn.salvo() else {
            self.play(Play::Move(vec![cell]));
            return None;
        };
        Some(if turn.aimed.contains(&cell) {
            turn.aimed.retain(|&other| other != cell);
            Remark::TakenBack(cell)
        } else if aimed < due {
            turn.aimed.push(cell);
            Remark::Aimed(cell)
        } else {
            Remark::SalvoIsFull
        })
    }

    pub(super) fn fire_salvo(&mut self) -> Option<Remark> {
        let Phase::Playing(turn) = &mut self.phase else { return None };
        let (Some((aimed, due)), Some(shooter)) = (turn.salvo(), turn.game.mover()) else {
            return Some(Remark::NotYourTurn);
        };
        if aimed < due {
            return Some(Remark::SalvoIsShort);
        }
        // With fewer cells worth a shot than there are shots, the rest go into known water.
        let water = turn.game.position.chart(shooter).deduced_water().iter();
        let cells = turn.aimed.drain(..).chain(water).take(turn.game.position.moves_due()).collect();
        self.play(Play::Move(cells));
        None
    }

    /// Says whether the cell is now marked.
    fn toggle_pencil_mark(&mut self, shooter: Player, cell: Cell) -> Option<bool> {
        let game = self.game()?;
        let (id, before) = (game.id.clone(), self.slot.pencil_marks(&game.id, shooter));
        let marked = !before.contains(cell);
        let after = if marked { before | cell.into() } else { before - cell.into() };
        self.slot.keep_pencil_marks(PencilMarks::new(id, shooter, after));
        Some(marked)
    }
}
