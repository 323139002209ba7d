//! Shows the table. Each phase has a part of the page, with its own markup, styles and words.

mod battle;
mod boards;
mod coach;
mod opponent;
mod options;
mod placing;
mod result;
mod solo;

use seabattle_app::store::{SlotName, Solo, link};
use seabattle_app::table::play::Phase;
use seabattle_app::table::sea::{Action, SeaTable};
use seabattle_app::text::{say, sea_page};
use seabattle_engine::games::GameKind;
use solo::Outgoing;
use web_sys::HtmlElement;

use super::Page;
use super::links::DAILY;
use super::records::Grader;
use crate::web::address::{self, REVIEW_PAGE};
use crate::web::app::App;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, elements};
use crate::web::panels::Speech;

elements! {
    struct Frame {
        main: HtmlElement = "body main",
        side: HtmlElement,
        mode_computer: HtmlElement,
        mode_friend: HtmlElement,
        two_players: HtmlElement,
        mode_daily: HtmlElement,
        mode_challenge: HtmlElement,
    }
}

pub struct View {
    frame: Frame,
    pub boards: boards::Boards,
    placing: placing::PlacingView,
    options: options::OptionsView,
    coach: coach::CoachView,
    battle: battle::BattleView,
    opponent: opponent::OpponentView,
    speech: Speech,
    result: result::ResultView,
    pub solo: solo::SoloView,
    pub grader: Grader,
}

impl View {
    pub fn on_page(app: &'static App) -> Self {
        Self {
            frame: Frame::on_page(),
            boards: boards::Boards::new(app),
            placing: placing::PlacingView::new(app),
            options: options::OptionsView::new(),
            coach: Elements::on_page(),
            battle: battle::BattleView::new(),
            opponent: Elements::on_page(),
            speech: Elements::on_page(),
            result: result::ResultView::new(),
            solo: solo::SoloView::new(),
            grader: Grader::default(),
        }
    }

    /// Binds whatever is more than a button for an action.
    pub fn bind_parts(&'static self, page: &'static Page) {
        self.boards.bind(page);
        self.placing.bind(page, self.boards.near());
        self.options.bind(page);
        self.battle.bind();
        self.opponent.bind();
        self.result.bind(page, move || self.share_result(page));
        self.solo.bind(page);
    }

    /// Each is in view while the table has a use for its action.
    pub fn buttons(&self) -> Vec<(&HtmlElement, Action)> {
        [&self.placing.buttons()[..], &self.battle.buttons(), &self.result.buttons(), &self.solo.buttons()]
            .concat()
    }

    pub fn tabs(&self) -> [(&HtmlElement, SlotName); 4] {
        let Frame { mode_computer, two_players, mode_daily, mode_challenge, .. } = &self.frame;
        [
            (mode_computer, SlotName::Computer),
            (two_players, SlotName::Friend),
            (mode_daily, SlotName::Daily),
            (mode_challenge, SlotName::Challenge),
        ]
    }

    pub fn show_table(&self, page: &Page, table: &SeaTable) {
        let words = page.app.words();
        for (tab, name) in self.tabs() {
            tab.attr("aria-current", &(name == table.name()).to_string());
        }
        let has_own_tab = matches!(table.name(), SlotName::Computer | SlotName::Daily);
        self.frame.mode_friend.attr("aria-current", &(!has_own_tab).to_string());
        for (button, action) in self.buttons() {
            button.show(table.has_use_for(action));
        }
        self.show_frame(table);
        self.boards.show(words, table);
        self.placing.show(page, table);
        self.options.show(page.app, table);
        self.coach.show(page.app, table);
        page.app.help.follow(GameKind::SeaBattle(table.rules()));
        self.opponent.show(words, table, &self.speech);
        self.solo.show(page, table);
        self.result.show(page, table);
        self.battle.show(words, table);
    }

    fn show_frame(&self, table: &SeaTable) {
        let Frame { main, side, .. } = &self.frame;
        let screen = match table.phase() {
            Phase::Placing(placing) if placing.is_covered => "cover",
            Phase::Placing(_) => "placing",
            Phase::Waiting(_) => "waiting",
            Phase::Playing(_) => "battle",
            Phase::Result(_) => "result",
        };
        main.attr("data-screen", screen);
        main.flag("data-solo", table.game().is_some_and(|game| game.seats.solo().is_some()));
        main.flag("data-salvo", table.offers(Action::Fire));
        side.show(table.game().is_some());
    }

    fn share_result(&self, page: &'static Page) {
        let Some(game) = page.table(|table| table.game()?.record.clone()) else { return };
        if let Some(Solo::Challenge(_)) = game.seats.solo() {
            return self.solo.sending.open(page, Outgoing::Answer(Box::new(game)));
        }
        let (words, streak) = (page.app.words(), page.table(SeaTable::streak));
        let [title, text] =
            match sea_page::solo::daily_result(words, &game, streak, &address::to_send("./", DAILY)) {
                Some(lines) => [say!(words, "daily.share"), lines],
                None => [say!(words, "result.link-title"), address::to_send(REVIEW_PAGE, &link::game(&game))],
            };
        page.app.dialogs.share(words, &title, &text);
    }

    /// Puts the focus where the phase is played.
    pub fn take_focus(&self, table: &SeaTable) {
        match table.phase() {
            Phase::Placing(placing) if placing.is_covered => self.placing.focus_cover(),
            Phase::Placing(_) | Phase::Playing(_) => self.boards.focus_main(table),
            Phase::Result(_) => self.result.catch_lost_focus(),
            Phase::Waiting(_) => {}
        }
    }
}
