//! Grows a crowd of layouts a ship at a time, so that the promising ones get the most offspring.

use super::scales::{Menu, Scales};
use crate::ai::random::{below, fraction};
use crate::ai::sea::Layout;
use crate::ai::search::too_many_wounds;
use crate::ai::spot::Spots;
use crate::chance::Dice;
use crate::grid::Cells;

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
    let mut crowd = vec![Draft {
        layout: start,
        weight: scales.outlook(&start, start.ships_left()),
        taken: scales.taken_by_wrecks,
    }];
    for later in (start.left(1)..start.ships_left()).rev() {
        crowd = grow(scales, &crowd, later, size, dice);
    }
    crowd
}

fn grow(scales: &Scales, crowd: &[Draft], later: usize, size: usize, dice: &mut Dice) -> Vec<Draft> {
    let stride = crowd.iter().map(|draft| draft.weight).sum::<f64>() / size as f64;
    let mut brood = Brood { scales, later, menu: Menu::new(), drafts: Vec::with_capacity(size + size / 8) };
    let mut due = fraction(dice);
    for parent in crowd {
        due += parent.weight / stride;
        let offspring = due as usize;
        due -= offspring as f64;
        if offspring > 0 {
            brood.add(parent, parent.weight.max(stride), offspring, dice);
        }
    }
    brood.drafts
}

/// The next generation.
struct Brood<'a> {
    scales: &'a Scales<'a>,
    /// How many ships each of its layouts has still to lay.
    later: usize,
    menu: Menu,
    drafts: Vec<Draft>,
}

impl Brood<'_> {
    /// Adds about `offspring` children of `parent`, at even steps through their weights.
    #[inline(never)]
    fn add(&mut self, parent: &Draft, weight: f64, offspring: usize, dice: &mut Dice) {
        let Self { scales, later, menu, drafts } = self;
        let (sea, layout) = (scales.sea, &parent.layout);
        let wounded = !sea.unexplained(layout).is_empty();
        let weight = weight / scales.outlook(layout, *later + 1);
        menu.clear();
        sea.choices(layout, |spots| {
            // Like ships are told apart, so any of them may be the one on a hit.
            let alike = if wounded { layout.left(spots.shape.length()) } else { 1 };
            let thin = offspring <= 2 && scales.is_mild();
            let (spots, thinning) = if thin { thinned(spots, dice) } else { (spots, 1.0) };
            scales.weigh(spots, layout.open, parent.taken, *later, weight * alike as f64 * thinning, menu);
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
            let (layout, taken) = (sea.lay(layout, spot), parent.taken | scales.halos[spot]);
            if !(wounded && too_many_wounds(sea, &layout)) {
                drafts.push(Draft { layout, weight: weight.max(step), taken });
            }
        }
    }
}

/// Every fourth cell's worth of `spots`, and how many each then stands for. One child can be chosen
/// as well from these as from all, and in a quarter of the time.
#[inline(always)]
fn thinned(spots: Spots, dice: &mut Dice) -> (Spots, f64) {
    const EVERY_FOURTH: u128 = u128::MAX / 0xf;
    const WORTH_THINNING: usize = 12;
    let all = spots.firsts.len();
    if all < WORTH_THINNING {
        return (spots, 1.0);
    }
    let (mut draw, mut quarter) = (below(all, dice), EVERY_FOURTH);
    loop {
        let firsts = spots.firsts & Cells::from_bits(quarter);
        match draw.checked_sub(firsts.len()) {
            Some(rest) => (draw, quarter) = (rest, quarter << 1),
            None => return (Spots { firsts, ..spots }, all as f64 / firsts.len() as f64),
        }
    }
}
