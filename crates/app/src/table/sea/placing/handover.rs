//! Two friends at one screen place their ships in turn, each behind a cover.

use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::Fleet;

use super::Placing;
use crate::table::play::Phase;
use crate::table::sea::{Action, Remark, SeaTable};

impl SeaTable {
    pub(in crate::table::sea) fn offers_under_cover(action: Action, placer: Player) -> bool {
        match action {
            Action::Uncover => true,
            Action::Name | Action::ChooseRules => placer == Player::First,
            Action::StartOver => placer == Player::Second,
            _ => false,
        }
    }

    pub(in crate::table::sea) fn press_under_cover(
        &mut self,
        action: Action,
        placer: Player,
    ) -> Option<Remark> {
        match action {
            Action::Uncover => self.enter(Phase::Placing(Placing::new(placer))),
            Action::StartOver => {
                // Both fleets go, or the second friend could step back to look at the first one's.
                self.slot.setup.handed_in = None;
                self.set_fleet(Fleet::new(self.draft().rules()));
            }
            _ => {}
        }
        None
    }
}
