//! Grades a finished game for the record.

use wasm_bindgen_futures::spawn_local;

use super::{keep_grade, lacks_grade};
use crate::game::Player;
use crate::store::Match;
use crate::table::GradeOf;
use crate::web::app::App;

pub async fn grade(app: &'static App, game: &Match) {
    if lacks_grade(&game.id).await {
        let (question, game) =
            (GradeOf(game.referee.clone(), game.seats.viewer().unwrap_or(Player::First)), game.clone());
        app.think(&question, move |grade| {
            spawn_local(async move { keep_grade(&game, grade).await.unwrap_or_default() })
        });
    }
}
