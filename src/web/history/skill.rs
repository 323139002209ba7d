//! Grading on the page's own thread, for the pages that do not ask the worker yet.

use super::{Fault, breathe, keep_grade, lacks_grade};
use crate::ai::Ai;
use crate::coach::{Aim, Review};
use crate::game::Player;
use crate::store::{Grade, Match};

pub async fn grade(game: &Match) {
    if !lacks_grade(&game.id).await {
        return;
    }
    let mut shots = Vec::new();
    for aim in Aim::all(&game.referee, Player::First) {
        breathe().await;
        let Ok(odds) = Ai::odds(&aim.chart) else { return };
        shots.push(aim.judge(&odds));
    }
    keep_skill(game, &Review::sum_up(shots)).await.ok();
}

pub async fn keep_skill(game: &Match, review: &Review) -> Result<(), Fault> {
    keep_grade(game, Grade { skill: review.skill.round() as u8 }).await
}
