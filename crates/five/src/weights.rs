//! What shapes are worth. The numbers are in `weights.txt`, which the example `fit` writes.

use std::sync::OnceLock;

use crate::shape::{SHAPES, Shapes, Threat};

/// A lead of this much makes the odds of winning e times better.
pub const SCORE_UNIT: f32 = 200.0;
/// A spot's share of the score is kept this many times finer, since the errors of some two hundred spots add up.
pub const SHARE_PARTS: i32 = 16;
/// A spot that has this much more appeal is e times as likely to be the best.
pub const APPEAL_UNIT: f32 = 32.0;

const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;
/// One for each pair of shapes, and one for each three.
pub const FEATURES: usize = PAIRS + PAIRS * (SHAPES + 2) / 3;
/// The ways in which both sides can have, or lack, each threat that leaves a game undecided.
pub const STANDINGS: usize = 1 << 9;

/// The features that a spot's worth is summed from: every pair of its shapes, and the best three.
pub fn features(sorted: Shapes) -> [usize; 7] {
    let [a, b, c, d] = [0, 1, 2, 3].map(|direction| sorted.on(direction));
    let pair = |low: usize, high: usize| high * (high + 1) / 2 + low;
    let best_three = PAIRS + d * (d + 1) * (d + 2) / 6 + pair(b, c);
    [pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d), best_three]
}

/// Of one player's shapes at an empty spot.
#[derive(Clone, Copy, Default)]
pub(crate) struct Worth {
    /// What they add to the mover's score, by the [`Side`](crate::Side) that has them.
    pub score: [i16; 2],
    pub threat: Threat,
}

/// The two large tables are by [`Shapes`]. They are apart because each is read in a loop of its own, and so takes less
/// of the cache.
pub struct Weights {
    pub(crate) worths: Box<[Worth; 1 << 16]>,
    /// What the shapes add to the mover's wish to play there, by the side that has them.
    pub(crate) appeals: Box<[[i16; 2]; 1 << 16]>,
    pub(crate) of_standing: Vec<i16>,
}

impl Weights {
    pub fn fitted() -> &'static Self {
        static FITTED: OnceLock<Weights> = OnceLock::new();
        FITTED.get_or_init(|| Self::parse(include_str!("weights.txt")))
    }

    /// Five lines of numbers: by feature, the score for each side and the appeal for each side; then the score by
    /// standing.
    pub fn parse(text: &str) -> Self {
        let numbers =
            |line: &str| line.split(' ').map(|it| it.parse().expect("a weight is a number")).collect();
        let rows: Vec<Vec<i16>> = text.lines().map(numbers).collect();
        let (mut worths, mut appeals) = (full_table(), full_table());
        // The sorted order is the highest number of all the orders, so going down finds it ready.
        for shapes in (0..=u16::MAX).rev().map(Shapes).filter(|it| (0..4).all(|line| it.on(line) < SHAPES)) {
            let (own, sorted) = (usize::from(shapes.0), usize::from(shapes.sorted().0));
            let sum = |row: usize| features(shapes).iter().map(|&feature| rows[row][feature]).sum();
            (worths[own], appeals[own]) = match own == sorted {
                true => (Worth { score: [0, 1].map(sum), threat: shapes.threat() }, [2, 3].map(sum)),
                false => (worths[sorted], appeals[sorted]),
            };
        }
        Self { worths, appeals, of_standing: rows[4].clone() }
    }
}

/// One with a place for every `u16`, made on the heap: it is too large for WebAssembly's stack.
fn full_table<T: Clone + Default>() -> Box<[T; 1 << 16]> {
    vec![T::default(); 1 << 16].try_into().ok().expect("it has that length")
}
