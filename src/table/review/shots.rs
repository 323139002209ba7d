use crate::ai::Ai;
use crate::coach::lessons::{Lesson, Quality};
use crate::coach::{Aim, Review, ReviewedShot};
use crate::game::Player;
use crate::referee::Referee;
use crate::table::Heat;

/// One player's shots, judged in any order as their odds are worked out.
pub struct Shots {
    aims: Vec<Aim>,
    judged: Vec<Option<(ReviewedShot, Heat)>>,
}

impl Shots {
    pub(super) fn of(referee: &Referee, player: Player) -> Self {
        let aims = Aim::all(referee, player);
        Self { judged: vec![None; aims.len()], aims }
    }

    pub fn aims(&self) -> &[Aim] {
        &self.aims
    }

    pub fn count(&self) -> usize {
        self.aims.len()
    }

    pub fn count_judged(&self) -> usize {
        self.judged.iter().flatten().count()
    }

    pub fn judgement(&self, step: usize) -> Option<(ReviewedShot, Quality)> {
        let (shot, _) = self.judged.get(step)?.as_ref()?;
        Some((*shot, Quality::of(&self.aims[step], shot)))
    }

    /// There is none until every shot is judged.
    pub fn review(&self) -> Option<Review> {
        let shots = self.judged.iter().map(|judged| judged.as_ref().map(|&(shot, _)| shot));
        shots.collect::<Option<_>>().map(Review::sum_up)
    }

    pub fn lessons(&self) -> Vec<Lesson> {
        self.review().map_or(Vec::new(), |review| Lesson::draw(&self.aims, &review.shots))
    }

    pub(super) fn heat(&self, step: usize) -> Option<Heat> {
        self.judged.get(step)?.as_ref().map(|(_, heat)| heat.clone())
    }

    /// How many were fired before a place among both players' moves.
    pub(super) fn before(&self, index: usize) -> usize {
        self.aims.partition_point(|aim| aim.index < index)
    }

    pub(super) fn judge(&mut self, step: usize) {
        if let (Some(aim), Some(judged @ None)) = (self.aims.get(step), self.judged.get_mut(step)) {
            let odds = Ai::odds(&aim.chart).expect("the fleet that was fired at fits its chart");
            *judged = Some((aim.judge(&odds), Heat::of(&odds)));
        }
    }

    /// Judges one more, if one is left.
    pub(super) fn advance(&mut self) -> bool {
        self.judged.iter().position(Option::is_none).map(|step| self.judge(step)).is_some()
    }
}
