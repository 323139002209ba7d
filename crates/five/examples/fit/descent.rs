//! Gradient descent with Adam. Scores are fitted to the outlooks by logistic regression, and appeals to the chosen
//! moves by softmax regression.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use seabattle_five::Shapes;
use seabattle_five::weights::{APPEAL_UNIT, FEATURES, SCORE_UNIT, SHARE_PARTS, STANDINGS, features};

use crate::games::{Sample, chance};

const STEPS: usize = 3000;
const BATCH: usize = 512;
/// The pull towards zero, which keeps the weights of rare shapes small.
const DECAY: f32 = 3e-5;
/// The rows of `weights.txt`: how long each is, its unit, and its first step size.
const ROWS: [(usize, f32, f32); 5] = [
    (FEATURES, SCORE_UNIT * SHARE_PARTS as f32, 0.004),
    (FEATURES, SCORE_UNIT * SHARE_PARTS as f32, 0.004),
    (FEATURES, APPEAL_UNIT, 0.02),
    (FEATURES, APPEAL_UNIT, 0.02),
    (STANDINGS, SCORE_UNIT, 0.01),
];

#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    slope: f32,
    mean_slope: f32,
    mean_square: f32,
}

struct Model([Vec<Weight>; 5]);

/// The text of `weights.txt`.
pub fn fit(samples: &[&Sample]) -> String {
    let mut samples = samples.to_vec();
    samples.shuffle(&mut Pcg32::seed_from_u64(0));
    let (held_out, samples) = samples.split_at(samples.len() / 20);
    let mut model = Model(ROWS.map(|(length, ..)| vec![Weight::default(); length]));
    for (step, batch) in samples.chunks(BATCH).cycle().take(STEPS).enumerate() {
        for sample in batch {
            model.learn_score(sample);
            model.learn_appeal(sample);
        }
        model.step(1.0 - step as f32 / STEPS as f32);
    }
    let [score, appeal] = [Model::learn_score, Model::learn_appeal].map(|loss| {
        held_out.iter().map(|sample| loss(&mut model, sample)).sum::<f32>() / held_out.len() as f32
    });
    println!(
        "On positions held out, the squared error of scores is {score:.4}, and the loss of appeals {appeal:.3}"
    );
    let line = |(row, (_, unit, _)): (&Vec<Weight>, (usize, f32, f32))| {
        let numbers: Vec<_> =
            row.iter().map(|weight| ((weight.value * unit).round() as i16).to_string()).collect();
        numbers.join(" ") + "\n"
    };
    model.0.iter().zip(ROWS).map(line).collect()
}

impl Model {
    fn sum(&self, row: usize, shapes: Shapes) -> f32 {
        features(shapes).iter().map(|&feature| self.0[row][feature].value).sum()
    }

    fn blame(&mut self, row: usize, shapes: Shapes, error: f32) {
        features(shapes).iter().for_each(|&feature| self.0[row][feature].slope += error);
    }

    /// Adds to the slopes, and gives the loss.
    fn learn_score(&mut self, sample: &Sample) -> f32 {
        let terms = || {
            (0..2).flat_map(|side| {
                sample.counts[side].iter().map(move |&(it, count)| (side, it, f32::from(count)))
            })
        };
        let lead: f32 = terms().map(|(side, shapes, count)| count * self.sum(side, shapes)).sum();
        let error = chance(lead + self.0[4][sample.standing].value) - sample.outlook;
        terms().for_each(|(side, shapes, count)| self.blame(side, shapes, count * error));
        self.0[4][sample.standing].slope += error;
        error * error
    }

    fn learn_appeal(&mut self, sample: &Sample) -> f32 {
        let odds: Vec<f32> =
            sample.moves.iter().map(|it| (self.sum(2, it[0]) + self.sum(3, it[1])).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (place, (shapes, odds)) in sample.moves.iter().zip(&odds).enumerate() {
            let error = odds / total - f32::from(place == 0);
            (0..2).for_each(|side| self.blame(2 + side, shapes[side], error));
        }
        odds.first().map_or(0.0, |chosen| (total / chosen).ln())
    }

    fn step(&mut self, pace: f32) {
        for (row, (_, _, size)) in self.0.iter_mut().zip(ROWS) {
            for weight in row {
                let slope = std::mem::take(&mut weight.slope) / BATCH as f32 + DECAY * weight.value;
                weight.mean_slope += 0.1 * (slope - weight.mean_slope);
                weight.mean_square += 0.01 * (slope * slope - weight.mean_square);
                weight.value -= pace * size * weight.mean_slope / (weight.mean_square.sqrt() + 1e-6);
            }
        }
    }
}
