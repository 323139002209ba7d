//! Turns the page's buttons, keys and board into intents.

use seabattle_app::store::SlotName;
use seabattle_app::table::marks::{Intent, MarksPlay, Opponent, has_keypad, square_of};
use seabattle_app::table::play::{Input, Table};
use seabattle_app::text::{self, say};
use seabattle_engine::game::Player;
use seabattle_engine::marks::LineGame;
use web_sys::KeyboardEvent;

use super::view::View;
use crate::web::dom::Markup;
use crate::web::game_page::GamePage;
use crate::web::{address, shortcuts};

pub(super) fn bind(view: &'static View, page: &'static GamePage<MarksPlay>) {
    let parts = &view.parts;
    view.board.listen(|gesture| page.act(Intent::Board(gesture)));
    for (button, intent) in [
        (&parts.undo, Intent::Undo),
        (&parts.hints, Intent::Hint),
        (&parts.again, Intent::Again),
        (&parts.reset, Intent::ResetScore),
    ] {
        button.on_click(move || page.act(intent));
    }
    parts.resign.on_click(move || {
        let words = page.app.words();
        let question = page.table(|table| text::marks::resign_question(words, table));
        page.app.dialogs.confirm(&question, &say!(words, "battle.resign-yes"), || page.act(Intent::Resign));
    });
    for (tab, intent) in [
        (&parts.two_players, Intent::Oppose(Opponent::Friend)),
        (&parts.mode_computer, Intent::OpposeComputer),
    ] {
        tab.on_click(move || page.choose_table(SlotName::Marks(page.table(Table::line_game)), intent));
    }
    for (button, game) in
        [(&parts.three_in_a_row, LineGame::TicTacToe), (&parts.five_in_a_row, LineGame::FiveInARow)]
    {
        button.on_click(move || {
            page.choose_table(SlotName::Marks(game), Intent::Bring(page.table(Table::opponent)))
        });
    }
    view.levels.bind(move |level| page.act(Intent::ChooseLevel(level)));
    parts.own_side.on_pick(move |side| {
        page.act(Intent::ChooseSide(if side == "0" { Player::First } else { Player::Second }));
    });
    shortcuts::listen(move |event| press(view, page, event));
    address::follow_fragment(move |fragment| open_named_game(page, fragment));
}

/// A review's link to play names its game.
fn open_named_game(page: &'static GamePage<MarksPlay>, fragment: &str) {
    if let Some(game) = LineGame::ALL.into_iter().find(|game| fragment.strip_prefix('#') == Some(game.name()))
    {
        address::amend(|url| url.set_hash(""));
        page.switch_to(SlotName::Marks(game), Input::Refresh);
    }
}

fn press(view: &View, page: &'static GamePage<MarksPlay>, event: &KeyboardEvent) {
    if !has_keypad(page.table(Table::line_game)) {
        return;
    }
    // The keypad with NumLock off, and the digit row of a French keyboard, type something else.
    let (key, code) = (event.key(), event.code());
    let engraved = code.strip_prefix("Numpad").or(code.strip_prefix("Digit"));
    let digit = key.parse().ok().or_else(|| engraved?.parse().ok());
    if digit.is_some() {
        event.prevent_default();
    }
    if event.repeat() || (digit.is_none() && key.trim().chars().count() != 1) {
        return;
    }
    let square = digit.and_then(square_of);
    if let Some(square) = square {
        view.board.point_at(square);
    }
    page.act(Intent::Key(square));
}
