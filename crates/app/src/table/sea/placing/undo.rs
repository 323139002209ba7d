//! Takes back changes to the fleet being placed, whatever made them.

use super::{Remark, SeaTable};
use crate::table::play::Phase;

const STEPS_KEPT: usize = 50;

impl SeaTable {
    pub(in crate::table::sea) fn can_undo(&self) -> bool {
        matches!(&self.phase, Phase::Placing(placing) if !placing.earlier.is_empty())
    }

    /// Does `step`, and remembers the fleet as it was if that changed it.
    pub(in crate::table::sea) fn undoably(
        &mut self,
        step: impl FnOnce(&mut Self) -> Option<Remark>,
    ) -> Option<Remark> {
        let before = self.draft().clone();
        let remark = step(self);
        if let Phase::Placing(placing) = &mut self.phase
            && before != self.slot.setup.fleet
        {
            placing.earlier.insert(0, before);
            placing.earlier.truncate(STEPS_KEPT);
        }
        remark
    }

    pub(in crate::table::sea) fn undo(&mut self) -> Option<Remark> {
        let Phase::Placing(placing) = &mut self.phase else { return None };
        if placing.earlier.is_empty() {
            return Some(Remark::NothingToUndo);
        }
        let fleet = placing.earlier.remove(0);
        self.lay_out(fleet, Remark::Undone)
    }
}
