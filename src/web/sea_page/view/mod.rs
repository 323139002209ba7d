//! Shows the table. Each phase has a part of the page, with its own markup, styles and words.

mod battle;
mod boards;
mod margin;
mod opponent;
mod options;
mod placing;
mod result;
mod solo;

use seabattle_app::store::{Seat, SlotName};
use seabattle_app::table::sea::{Action, Phase, Remark, SeaTable};
use seabattle_app::text::sea_page;
pub(super) use solo::Outgoing;
use web_sys::HtmlElement;

use super::Page;
use crate::web::app::App;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, elements};

elements! {
    struct Frame {
        body: HtmlElement = "html > body",
        main: HtmlElement = "body main",
        status: HtmlElement,
        side: HtmlElement,
        mode_computer: HtmlElement,
        mode_friend: HtmlElement,
        mode_daily: HtmlElement,
        mode_challenge: HtmlElement,
    }
}

pub(super) struct View {
    frame: Frame,
    pub boards: boards::Boards,
    placing: placing::PlacingView,
    options: options::OptionsView,
    margin: margin::MarginView,
    battle: battle::BattleView,
    opponent: opponent::OpponentView,
    result: result::ResultView,
    pub solo: solo::SoloView,
}

impl View {
    pub fn new(app: &'static App) -> Self {
        Self {
            frame: Frame::on_page(),
            boards: boards::Boards::new(app),
            placing: placing::PlacingView::new(app),
            options: options::OptionsView::new(),
            margin: margin::MarginView::new(),
            battle: battle::BattleView::new(),
            opponent: Elements::on_page(),
            result: result::ResultView::new(),
            solo: solo::SoloView::new(),
        }
    }

    /// Binds whatever is more than a button for an action.
    pub fn bind(&'static self, page: &'static Page) {
        self.boards.bind(page);
        self.placing.bind(page);
        self.options.bind(page);
        self.battle.bind();
        self.opponent.bind();
        self.result.bind(page);
        self.solo.bind(page);
    }

    /// Each is in view while the table offers its action.
    pub fn buttons(&self) -> Vec<(&HtmlElement, Action)> {
        [&self.placing.buttons()[..], &self.battle.buttons(), &self.result.buttons(), &self.solo.buttons()]
            .concat()
    }

    pub fn tabs(&self) -> [(&HtmlElement, SlotName); 4] {
        let Frame { mode_computer, mode_friend, mode_daily, mode_challenge, .. } = &self.frame;
        [
            (mode_computer, SlotName::Computer),
            (mode_friend, SlotName::Friend),
            (mode_daily, SlotName::Daily),
            (mode_challenge, SlotName::Challenge),
        ]
    }

    pub fn show(&self, page: &Page, table: &SeaTable) {
        let words = page.app.words();
        for (tab, name) in self.tabs() {
            tab.attr("aria-current", &(name == table.name()).to_string());
        }
        for (button, action) in self.buttons() {
            button.show(table.offers(action));
        }
        self.show_frame(page, table);
        self.boards.show(words, table);
        self.placing.show(page, table);
        self.options.show(page.app, table);
        self.margin.show(page.app, table);
        page.app.help.follow(table.game().map_or(table.draft().rules(), |game| game.battle.rules()));
        self.opponent.show(words, table);
        self.solo.show(page, table);
        self.result.show(page, table);
        self.battle.show(words, table);
    }

    fn show_frame(&self, page: &Page, table: &SeaTable) {
        let Frame { body, main, status, side, .. } = &self.frame;
        let (screen, turn) = match table.phase() {
            Phase::HandingOver(_) => ("cover", "theirs"),
            Phase::Placing(_) => ("placing", "theirs"),
            Phase::Result(_) => ("result", "over"),
            Phase::Battle(firing) if firing.game.shooter().is_some() => ("battle", "mine"),
            Phase::Battle(_) => ("battle", "theirs"),
            Phase::Waiting(_) => ("waiting", "theirs"),
        };
        let is_watching = turn != "over" && !table.seats().0.iter().any(Seat::is_local);
        body.attr("data-turn", if is_watching { "watching" } else { turn });
        main.attr("data-screen", screen);
        main.flag("data-solo", table.game().is_some_and(|game| game.seats.solo().is_some()));
        main.flag("data-salvo", table.offers(Action::Fire));
        side.show(table.game().is_some());

        let tone = match table.phase() {
            Phase::Result(_) => "result",
            _ if table.remark().is_some_and(Remark::is_refusal) => "warning",
            _ => "plain",
        };
        let from_the_room = page.remote.status.borrow().clone().filter(|_| table.name() == SlotName::Remote);
        status.say(&from_the_room.unwrap_or_else(|| sea_page::status(page.app.words(), table)));
        status.attr("data-tone", tone);
    }

    /// Puts the focus where the phase is played.
    pub fn take_focus(&self, table: &SeaTable) {
        match table.phase() {
            Phase::HandingOver(_) => self.placing.focus_cover(),
            Phase::Placing(_) | Phase::Battle(_) => self.boards.focus_main(table),
            Phase::Result(_) => self.result.catch_lost_focus(),
            Phase::Waiting(_) => {}
        }
    }
}
