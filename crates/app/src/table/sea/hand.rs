//! Keeps in the slot what the player has in hand, and takes it up again.

use seabattle_engine::grid::Cells;
use seabattle_engine::sea_battle::Heading;

use super::SeaTable;
use crate::store::{Hand, KeptFleet};
use crate::table::play::Phase;

impl SeaTable {
    pub(super) fn keep_hand(&mut self) {
        let hand = Hand { moment: self.moment_in_hand(), ..Hand::default() };
        self.slot.hand = match &self.phase {
            Phase::Placing(placing) => Hand {
                picked: placing.placement.picked,
                is_upright: placing.placement.heading == Heading::Down,
                earlier: placing.earlier.iter().cloned().map(KeptFleet).collect(),
                ..hand
            },
            Phase::Playing(turn) => Hand {
                aimed: turn.aimed.iter().copied().filter(|_| turn.salvo().is_some()).collect(),
                has_pencil: self.own.pencil_in_hand,
                ..hand
            },
            Phase::Waiting(_) | Phase::Result(_) => Hand::default(),
        };
    }

    /// What was stored may have come from a file, so only what suits the table is taken.
    pub(super) fn take_up_hand(&mut self) {
        let (hand, rules) = (self.slot.hand.clone(), self.rules());
        if hand.moment != self.moment_in_hand() {
            return;
        }
        match &mut self.phase {
            Phase::Placing(placing) => {
                placing.placement.picked = hand.picked;
                placing.placement.heading = if hand.is_upright { Heading::Down } else { Heading::Across };
                placing.earlier =
                    hand.earlier.into_iter().map(|kept| kept.0).filter(|it| it.rules() == rules).collect();
            }
            Phase::Playing(turn) => {
                self.own.pencil_in_hand = hand.has_pencil;
                if let Some(((_, due), shooter)) = turn.salvo().zip(turn.game.mover()) {
                    let aimed = Cells::from_iter(hand.aimed) & turn.game.position.chart(shooter).unfired();
                    turn.aimed = aimed.iter().take(due).collect();
                }
            }
            Phase::Waiting(_) | Phase::Result(_) => {}
        }
    }

    fn moment_in_hand(&self) -> String {
        match self.game() {
            Some(game) => format!("{} {}", game.id, game.moves().len()),
            _ => format!("placing {}", self.placer().index()),
        }
    }
}
