//! Shows a round, its score and the choice of opponent.

use std::rc::Rc;

use seabattle_app::store::{Computer, Score};
use seabattle_app::table::marks::MarksPlay;
use seabattle_app::table::play::{Table, Topic};
use seabattle_app::text::{Words, common, marks as text};
use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::marks::LineGame;
use web_sys::{HtmlCanvasElement, HtmlElement};

use crate::web::app::App;
use crate::web::board::BoardView;
use crate::web::dom::Markup;
use crate::web::elements::{Choice, Elements, elements};
use crate::web::game_page::review_address;
use crate::web::panels::{LevelPicker, NameFields, ShotLog, Speech};

elements! {
    pub(super) struct Parts {
        body: HtmlElement = "html > body",
        heading: HtmlElement = "header > h1",
        three_in_a_row: HtmlElement,
        five_in_a_row: HtmlElement,
        board: HtmlCanvasElement,
        mode_computer: HtmlElement,
        mode_friend: HtmlElement,
        two_players: HtmlElement,
        own_side: Choice,
        crosses: HtmlElement,
        noughts: HtmlElement,
        score_draws: HtmlElement,
        again: HtmlElement,
        undo: HtmlElement,
        hints: HtmlElement,
        replay: HtmlElement,
        resign: HtmlElement,
        reset: HtmlElement,
    }
}

elements! {
    struct Side {
        element: HtmlElement,
        wins: HtmlElement,
        name: HtmlElement,
        name_field: HtmlElement,
    }
}

pub struct View {
    pub(super) parts: Parts,
    pub board: Rc<BoardView>,
    pub(super) levels: LevelPicker,
    speech: Speech,
    sides: [Side; 2],
    names: NameFields,
    log: ShotLog,
}

impl View {
    pub fn on_page(app: &'static App) -> Self {
        let parts = Parts::on_page();
        Self {
            board: BoardView::of(app, &parts.board),
            sides: [&parts.crosses, &parts.noughts].map(Side::within),
            levels: LevelPicker::on_page(),
            speech: Speech::on_page(),
            names: NameFields::bind(app),
            log: ShotLog::on_page(),
            parts,
        }
    }

    pub(super) fn show_table(&self, app: &App, table: &Table<MarksPlay>) {
        let (words, seats, parts) = (app.words(), table.seats(), &self.parts);
        let is_over = table.game().is_some_and(|game| game.is_over());
        self.show_game(words, table.line_game());
        app.help.follow(GameKind::Marks(table.line_game()));
        self.board.show(&text::board(words, table.line_game()), table.scene());
        self.log.show(words, table.game().map_or(&[], |game| game.moves()), &text::sides(words, &seats));

        parts.mode_friend.attr("aria-current", &seats.computer().is_none().to_string());
        parts.mode_computer.attr("aria-current", &seats.computer().is_some().to_string());
        parts.hints.attr("aria-pressed", &table.slot().hints.to_string());
        self.offer(&parts.undo, table.can_undo());
        self.offer(&parts.again, is_over && seats.has_local());
        // These two share a place.
        self.offer(&parts.resign, table.can_resign());
        self.offer(&parts.reset, table.can_reset() && !table.can_resign());
        self.offer(&parts.hints, table.offers_hints() && !is_over);
        let finished = table.game().and_then(|game| game.record.as_ref());
        parts.replay.show(finished.is_some());
        parts.replay.attr("href", &finished.map(|game| review_address(table, game)).unwrap_or_default());
        self.show_score(app, table);
        self.show_opponent(app.words(), table);
    }

    fn show_game(&self, words: &Words, game: LineGame) {
        let is_five = game == LineGame::FiveInARow;
        self.parts.body.attr("data-game", game.name());
        self.parts.heading.say(&common::line_game(words, game));
        self.parts.five_in_a_row.attr("aria-current", &is_five.to_string());
        self.offer(&self.parts.three_in_a_row, is_five);
    }

    fn show_opponent(&self, words: &Words, table: &Table<MarksPlay>) {
        let seats = table.seats();
        let (level, side) = (seats.computer().map(Computer::level), seats.viewer().unwrap_or_default());
        self.levels.show(words, level, |level| text::about_level(words, table.line_game(), level));
        self.parts.own_side.pick(&side.index().to_string());
        let topic = level.and(table.game()).and_then(|game| Topic::of(game, side.other()));
        self.speech
            .show(topic, |topic| text::line(words, table.line_game(), level.unwrap_or_default(), topic));
    }

    fn offer(&self, button: &HtmlElement, usable: bool) {
        // A hidden button would drop the focus.
        if !usable && button.matches(":focus").unwrap_or_default() {
            self.board.focus();
        }
        button.show(usable);
    }

    fn show_score(&self, app: &App, table: &Table<MarksPlay>) {
        let Score { wins, draws } = table.score();
        let names = text::names(app.words(), &table.seats());
        let share_the_screen = table.seats().share_a_screen();
        for (side, player) in self.sides.iter().zip(Player::BOTH) {
            side.wins.say(&wins[player.index()].to_string());
            side.element.flag("data-turn", table.game().and_then(|game| game.turn()) == Some(player));
            side.name_field.show(share_the_screen);
            side.name.show(!share_the_screen);
            side.name.say(&names[player.index()]);
        }
        self.parts.score_draws.say(&draws.to_string());
        self.names.show(&app.settings().names);
    }
}
