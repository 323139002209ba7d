//! Grows a crowd of layouts a ship at a time, so that the promising ones get the most offspring.

use super::scales::{Menu, Scales};
use crate::Cells;
use crate::ai::random::fraction;
use crate::ai::sea::Layout;
use crate::ai::search::too_many_wounds;
use crate::chance::Dice;

/// A layout that stands for others like it.
pub(super) struct Draft {
    pub layout: Layout,
    /// Their total weight, times its outlook.
    pub weight: f64,
    taken: Cells,
}

/// About `size` layouts of all the long ships, or every one if there are few.
pub(super) fn gather(scales: &Scales, size: usize, dice: &mut Dice) -> Vec<Draft> {
    let start = scales.sea.start;
    let mut crowd =
        vec![Draft { layout: start, weight: scales.outlook(&start), taken: scales.taken_by_wrecks }];
    for later in (start.left(1)..start.ships_left()).rev() {
        crowd = grow(scales, &crowd, later, size, dice);
    }
    crowd
}

fn grow(scales: &Scales, crowd: &[Draft], later: usize, size: usize, dice: &mut Dice) -> Vec<Draft> {
    let sea = scales.sea;
    let stride = crowd.iter().map(|draft| draft.weight).sum::<f64>() / size as f64;
    let mut grown = Vec::with_capacity(size + size / 8);
    let mut menu = Menu::new();
    let mut due = fraction(dice);
    for parent in crowd {
        due += parent.weight / stride;
        let offspring = due as usize;
        due -= offspring as f64;
        if offspring == 0 {
            continue;
        }

        let layout = &parent.layout;
        let wounded = !sea.unexplained(layout).is_empty();
        let weight = parent.weight.max(stride) / scales.outlook(layout);
        menu.clear();
        sea.choices(layout, |spots| {
            // Like ships are told apart, so any of them may be the one on a hit.
            let alike = if wounded { layout.left(spots.shape.length()) } else { 1 };
            scales.weigh(spots, layout.open, parent.taken, later, weight * alike as f64, &mut menu);
        });

        let step = if offspring < menu.items().len() { menu.total / offspring as f64 } else { 0.0 };
        let mut gap = step * fraction(dice);
        for &(spot, weight) in menu.items() {
            if weight < step {
                gap -= weight;
                if gap >= 0.0 {
                    continue;
                }
                gap += step;
            }
            let layout = sea.lay(layout, spot);
            if !(wounded && too_many_wounds(sea, &layout)) {
                grown.push(Draft {
                    layout,
                    weight: weight.max(step),
                    taken: parent.taken | scales.halos[spot],
                });
            }
        }
    }
    grown
}
