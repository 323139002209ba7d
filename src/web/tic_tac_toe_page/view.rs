//! Shows a round, its score and the choice of opponent.

use std::rc::Rc;

use web_sys::{HtmlCanvasElement, HtmlElement};

use crate::game::{Player, Status};
use crate::table::tic_tac_toe::{MarksTable, Remark};
use crate::text::{common, say, tic_tac_toe as text};
use crate::web::app::App;
use crate::web::board::BoardView;
use crate::web::dom::Markup;
use crate::web::elements::{Choice, Elements, elements};
use crate::web::panels::{Log, NameFields};

elements! {
    pub(super) struct Parts {
        status: HtmlElement,
        board: HtmlCanvasElement,
        with_friend: HtmlElement,
        with_computer: HtmlElement,
        level: Choice,
        crosses: HtmlElement,
        noughts: HtmlElement,
        score_draws: HtmlElement,
        again: HtmlElement,
        undo: HtmlElement,
        hints: HtmlElement,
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

pub(super) struct View {
    pub parts: Parts,
    pub board: Rc<BoardView>,
    sides: [Side; 2],
    names: NameFields,
    log: Log,
}

impl View {
    pub fn new(app: &'static App) -> Self {
        let parts = Parts::on_page();
        Self {
            board: BoardView::of(app, &parts.board),
            sides: [&parts.crosses, &parts.noughts].map(Side::within),
            names: NameFields::bind(app),
            log: Log::on_page(),
            parts,
        }
    }

    pub fn show(&self, app: &App, table: &MarksTable) {
        let (words, names, parts) = (app.words(), app.settings().names, &self.parts);
        let (opponent, is_over) = (table.scoreboard().opponent, table.round().status().is_over());
        let tone = match table.remark() {
            _ if is_over => "result",
            Some(Remark::Taken(_) | Remark::WrongKey) => "warning",
            _ => "plain",
        };
        parts.status.say(&text::status(words, table, &names));
        parts.status.attr("data-tone", tone);
        self.board.show(&say!(words, "marks.board"), table.scene());
        self.log.show(words, table.round().moves(), &text::sides(words, opponent, &names));

        parts.with_friend.attr("aria-current", &opponent.is_none().to_string());
        parts.with_computer.attr("aria-current", &opponent.is_some().to_string());
        parts.level.show(opponent.is_some());
        parts.level.pick(opponent.unwrap_or_default().name());
        parts.hints.attr("aria-pressed", &table.scoreboard().hints.to_string());
        parts.again.set_class_name(if is_over { "primary" } else { "" });
        self.enable(&parts.undo, table.can_undo());
        self.enable(&parts.again, is_over);
        self.enable(&parts.reset, table.can_reset());
        self.show_score(app, table);
    }

    fn enable(&self, button: &HtmlElement, usable: bool) {
        // A disabled button would drop the focus.
        if !usable && button.matches(":focus").unwrap_or_default() {
            self.board.focus();
        }
        button.flag("disabled", !usable);
    }

    fn show_score(&self, app: &App, table: &MarksTable) {
        let (words, opponent) = (app.words(), table.scoreboard().opponent);
        let [wins @ .., draws] = table.scoreboard().series().score();
        let names = [say!(words, "marks.you"), common::level(words, opponent.unwrap_or_default())];
        for (side, player) in self.sides.iter().zip(Player::BOTH) {
            side.wins.say(&wins[player.index()].to_string());
            side.element.flag("data-turn", table.round().status() == Status::Turn(player));
            side.name_field.show(opponent.is_none());
            side.name.show(opponent.is_some());
            side.name.say(&names[player.index()]);
        }
        self.parts.score_draws.say(&draws.to_string());
        self.names.show(&app.settings().names);
    }
}
