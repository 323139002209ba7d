//! Announces and sounds what has just happened, each shot once.

use js_sys::Reflect;
use seabattle_app::table::play::{News, Phase};
use seabattle_app::table::sea::{KnownBattle, Remark, SeaTable};
use seabattle_app::text::{say, sea_page};
use seabattle_engine::game::Outcome;
use wasm_bindgen::UnwrapThrowExt;

use super::{Page, View};
use crate::web::dom::window;
use crate::web::sound::Sound;

/// Of several shots at once, only the first of these is heard.
const SHOT_SOUNDS: [(Outcome, Sound); 3] =
    [(Outcome::Sunk, Sound::Sunk), (Outcome::Hit, Sound::Hit), (Outcome::Miss, Sound::Miss)];
/// In milliseconds.
const BUZZ: u32 = 120;

pub(super) fn tell(view: &View, page: &Page, table: &SeaTable, news: News) {
    let (app, words) = (page.app, page.app.words());
    match (news, table.game()) {
        (News::Phase, _) => start_phase(view, page, table),
        (News::Moves(first), Some(game)) => {
            tell_shots(page, game, first);
            if game.mover().is_some() {
                app.notices.announce(&sea_page::prompt(words, table));
                view.boards.follow_the_turn(table);
            }
        }
        (News::Hint, _) => tell_coaching(page, table),
        (News::Remark, _) if table.remark() == Some(Remark::GaveClue) => tell_coaching(page, table),
        (News::Remark, _) => {
            if let Some(Remark::Placed(_) | Remark::Aimed(_) | Remark::Suspected(_) | Remark::Outlined(_)) =
                table.remark()
            {
                app.play(Sound::Mark);
            }
            app.notices.announce(&sea_page::status(words, table));
        }
        (News::Moves(_) | News::Ended, _) => {}
    }
}

fn tell_coaching(page: &Page, table: &SeaTable) {
    if let Some(coaching) = sea_page::coaching::coaching(page.app.words(), table) {
        page.app.notices.announce(&coaching.text);
    }
}

/// Leaves nothing of the phase before: the next to look may be the opponent.
fn start_phase(view: &View, page: &Page, table: &SeaTable) {
    if !matches!(table.phase(), Phase::Result(_)) {
        page.app.notices.forget_announcements();
        view.boards.reset_cursors();
    }
    if page.has_player_acted() {
        view.take_focus(table);
        page.app.notices.announce(&sea_page::prompt(page.app.words(), table));
    }
}

fn tell_shots(page: &Page, game: &KnownBattle, first: usize) {
    let (app, words) = (page.app, page.app.words());
    let shots = game.moves().get(first..).unwrap_or_default();
    shots.iter().for_each(|shot| app.notices.announce(&sea_page::battle::shot(words, game, shot)));
    let occurred = |outcome| shots.iter().find(|shot| shot.outcome == outcome);
    if let Some((_, sound)) = SHOT_SOUNDS.into_iter().find(|&(outcome, _)| occurred(outcome).is_some()) {
        app.play(sound);
    }
    if let Some(sinking) = occurred(Outcome::Sunk) {
        if game.sea_of(sinking.player.other()).afloat().len() == 1 {
            app.notices.announce(&say!(words, "battle.one-left"));
        }
        if page.has_player_acted() && app.settings().sound {
            buzz();
        }
    }
}

/// Safari and Firefox have no way to.
fn buzz() {
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"vibrate".into()).unwrap_throw() {
        navigator.vibrate_with_duration(BUZZ);
    }
}
