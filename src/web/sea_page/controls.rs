//! Turns the page's buttons, keys and boards into intents.

use std::rc::Rc;

use web_sys::Event;

use super::{Page, links};
use crate::game::Player;
use crate::store::SlotName;
use crate::table::sea::{Intent, SeaTable};
use crate::text;
use crate::web::chrome::dialogs;
use crate::web::dom::{Markup, find, on, on_click, on_pick};
use crate::web::panels;

type Press = fn(&Rc<Page>);

const BUTTONS: [(&str, Press); 15] = [
    ("#uncover", |page| page.act(Intent::Uncover)),
    ("#turn", |page| page.act(Intent::Turn)),
    ("#remove", |page| page.act(Intent::Remove)),
    ("#random", |page| page.act(Intent::Random)),
    ("#clear", |page| page.act(Intent::Clear)),
    ("#reuse", |page| page.act(Intent::Reuse)),
    ("#quick-start", |page| page.act(Intent::QuickStart)),
    ("#start", start),
    ("#hints", |page| page.act(Intent::ToggleHints)),
    ("#resign", resign),
    ("#compose", |page| page.act(Intent::Compose)),
    ("#back", back),
    ("#to-options", |_| find("#options").scroll_into_view()),
    ("#again", |page| page.act(Intent::Again)),
    ("#share-result", links::share_result),
];

pub(super) fn bind(page: &Rc<Page>) {
    for (board, owner) in page.boards.iter().zip(Player::BOTH) {
        let page = page.clone();
        board.listen(move |gesture| page.act(Intent::Board(owner, gesture)));
    }
    for (button, press) in BUTTONS {
        let page = page.clone();
        on_click(button, move || press(&page));
    }
    for mode in SlotName::ALL.into_iter().take(4) {
        let page = page.clone();
        on_click(&format!("#mode-{}", mode.key()), move || page.switch_to(mode));
    }
    bind_choice(page, "#level", |value| value.parse().ok().map(Intent::ChooseLevel));
    bind_choice(page, "#rules", |value| value.parse().ok().map(Intent::ChooseRules));
    bind_dock(page);
    bind_keys(page.clone());
    panels::bind_names();
}

fn bind_choice(page: &Rc<Page>, group: &str, intent: fn(&str) -> Option<Intent>) {
    let page = page.clone();
    on_pick(group, move |value| intent(value).into_iter().for_each(|intent| page.act(intent)));
}

fn bind_dock(page: &Rc<Page>) {
    for (place, berth) in find("#dock").all("button").iter().enumerate() {
        let page = page.clone();
        let pick = move || page.act(Intent::Pick(page.table(SeaTable::dock)[place].0));
        // The press picks the ship, so that a drag carries that one. Only keys make a click with no press.
        let pick_by_key = pick.clone();
        on(berth, "pointerdown", move |_: &Event| pick());
        on(berth, "click", move |click: &web_sys::MouseEvent| {
            if click.detail() == 0 {
                pick_by_key();
            }
        });
    }
}

fn bind_keys(page: Rc<Page>) {
    dialogs::on_shortcut(move |event| {
        // Under a Russian layout the R key types К.
        let intent = match event.key().as_str() {
            "r" | "R" | "к" | "К" => Intent::Turn,
            "Delete" | "Backspace" => Intent::Remove,
            "Escape" => Intent::LetGo,
            _ => return,
        };
        if page.table(|table| table.game().is_none()) {
            page.act(intent);
        }
    });
}

fn start(page: &Rc<Page>) {
    match page.mode.get() {
        SlotName::Challenge => links::share_challenge(page),
        _ => page.act(Intent::Start),
    }
}

fn back(page: &Rc<Page>) {
    let (page, label) = (page.clone(), page.table(text::sea::back));
    match page.mode.get() {
        SlotName::Friend => {
            dialogs::confirm(&text::sea::start_over_question(), &label, move || page.act(Intent::Back))
        }
        _ => page.act(Intent::Back),
    }
}

fn resign(page: &Rc<Page>) {
    let game_id = |table: &SeaTable| table.game().map(|game| game.id.clone());
    let (asked_about, page) = (page.table(game_id), page.clone());
    dialogs::confirm(&page.table(text::sea::resign_question), &text::sea::resign(), move || {
        // Another tab may have begun a new game while the question stood.
        page.update(&|table| (game_id(table) == asked_about).then(|| table.act(Intent::Resign))?);
    });
}
