//! A technique's exercises, one after another.

use seabattle_engine::coach::{Exercise, Technique};
use seabattle_engine::grid::{Cell, Cells};

use super::SeaScene;

pub struct Practice {
    pub technique: Technique,
    /// Counted from 0.
    pub number: usize,
    pub exercise: Exercise,
    tries: Vec<Cell>,
}

impl Practice {
    /// After this many wrong tries, the answers are shown.
    const TRIES: usize = 2;

    pub fn new(technique: Technique, number: usize) -> Self {
        Self { technique, number, exercise: Exercise::of(technique, number), tries: Vec::new() }
    }

    pub fn try_cell(&mut self, cell: Cell) {
        if self.is_right() != Some(true) && self.exercise.chart.open().contains(cell) {
            self.tries.push(cell);
        }
    }

    /// Of the latest try.
    pub fn is_right(&self) -> Option<bool> {
        self.tries.last().map(|&cell| self.exercise.answers.contains(cell))
    }

    pub fn shows_answers(&self) -> bool {
        self.is_right() == Some(true) || self.tries.len() >= Self::TRIES
    }

    pub fn is_last(&self) -> bool {
        self.number + 1 == Exercise::EACH
    }

    pub fn scene(&self) -> SeaScene {
        SeaScene {
            ringed: if self.shows_answers() { self.exercise.answers } else { Cells::NONE },
            last: self.tries.last().copied(),
            ..SeaScene::of_chart(&self.exercise.chart)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_wrong_tries_show_the_answers_and_a_right_one_stands() {
        let mut practice = Practice::new(Technique::Finish, 0);
        let Exercise { chart, answers } = practice.exercise.clone();
        let wrong = (chart.open() - answers).first().unwrap();
        let mut after = |cell: Cell| {
            practice.try_cell(cell);
            (practice.is_right(), practice.scene().ringed)
        };
        assert_eq!(after(chart.fired().first().unwrap()), (None, Cells::NONE));
        assert_eq!(after(wrong), (Some(false), Cells::NONE));
        assert_eq!(after(wrong), (Some(false), answers));
        assert_eq!(after(answers.first().unwrap()), (Some(true), answers));
        assert_eq!(after(wrong), (Some(true), answers));
    }
}
