//! Names the kinds of shot that cost a player the most.

use super::{Aim, ReviewedShot};

/// A shot is costly if it took less than this share of the best chance.
const COSTLY: f64 = 2.0 / 3.0;
/// Odds are good to about a percentage point, so a shot within half of one is as good as the best.
const TIE: f64 = 0.005;
const MOST_LESSONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quality {
    Best,
    Sound,
    Costly(Slip),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// No ship left could lie there.
    NoRoom,
    /// It went elsewhere while a ship was wounded.
    LeftWounded,
    /// It followed up a hit on the less likely side.
    WrongSide,
    /// It searched where a ship was unlikely.
    ThinWater,
}

/// One kind of slip, and the worst shot of that kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lesson {
    pub slip: Slip,
    pub times: usize,
    /// The place of the worst shot among the player's own.
    pub worst: usize,
    /// The hits that all these shots could expect to lose.
    cost: f64,
}

impl ReviewedShot {
    /// The chance that was passed up.
    pub(crate) fn cost(&self) -> f64 {
        self.best_chance - self.chance
    }
}

impl Quality {
    pub fn of(aim: &Aim, shot: &ReviewedShot) -> Self {
        let hits = aim.chart.hits();
        let mut beside =
            [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(|(x, y)| shot.cell.offset(x, y));
        match shot.chance {
            0.0 => Self::Costly(Slip::NoRoom),
            _ if shot.cost() < TIE => Self::Best,
            chance if chance >= COSTLY * shot.best_chance => Self::Sound,
            _ if hits.is_empty() => Self::Costly(Slip::ThinWater),
            _ if beside.any(|cell| hits.contains(cell)) => Self::Costly(Slip::WrongSide),
            _ => Self::Costly(Slip::LeftWounded),
        }
    }
}

impl Lesson {
    /// Up to three, the costliest first. `shots` are the judgements of `aims`.
    pub fn draw(aims: &[Aim], shots: &[ReviewedShot]) -> Vec<Self> {
        let mut lessons: Vec<Self> = Vec::new();
        for (number, (aim, shot)) in aims.iter().zip(shots).enumerate() {
            let Quality::Costly(slip) = Quality::of(aim, shot) else { continue };
            let known = lessons.iter().position(|lesson| lesson.slip == slip).map(|at| lessons.remove(at));
            let mut lesson = known.unwrap_or(Self { slip, times: 0, worst: number, cost: 0.0 });
            lesson.times += 1;
            lesson.cost += shot.cost();
            if shot.cost() > shots[lesson.worst].cost() {
                lesson.worst = number;
            }
            lessons.insert(lessons.partition_point(|other| other.cost >= lesson.cost), lesson);
        }
        lessons.truncate(MOST_LESSONS);
        lessons
    }
}
