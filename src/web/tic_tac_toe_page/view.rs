//! Shows a round, its score and the choice of opponent.

use std::rc::Rc;

use seabattle_app::table::tic_tac_toe::{MarksTable, Remark, RemoteRound};
use seabattle_app::text::{say, tic_tac_toe as text};
use seabattle_engine::game::{Player, Status};
use web_sys::{HtmlCanvasElement, HtmlElement};

use crate::web::app::App;
use crate::web::board::BoardView;
use crate::web::dom::Markup;
use crate::web::elements::{Choice, Elements, elements};
use crate::web::panels::{NameFields, ShotLog};

elements! {
    pub(super) struct Parts {
        body: HtmlElement = "html > body",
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
    log: ShotLog,
}

impl View {
    pub fn new(app: &'static App) -> Self {
        let parts = Parts::on_page();
        Self {
            board: BoardView::of(app, &parts.board),
            sides: [&parts.crosses, &parts.noughts].map(Side::within),
            names: NameFields::bind(app),
            log: ShotLog::on_page(),
            parts,
        }
    }

    pub fn show(&self, app: &App, table: &MarksTable, room_status: Option<String>) {
        let (words, names, parts) = (app.words(), app.settings().names, &self.parts);
        let (opponent, is_over, remote) = (table.opponent(), table.is_over(), table.remote());
        let tone = match table.remark() {
            _ if is_over => "result",
            Some(Remark::Taken(_) | Remark::WrongKey) => "warning",
            _ => "plain",
        };
        parts.status.say(&room_status.unwrap_or_else(|| text::status(words, table, &names)));
        parts.status.attr("data-tone", tone);
        self.board.show(&say!(words, "marks.board"), table.scene());
        self.log.show(words, table.round().moves(), &text::sides(words, table, &names));

        parts.with_friend.attr("aria-current", &(opponent.is_none() && remote.is_none()).to_string());
        parts.with_computer.attr("aria-current", &opponent.is_some().to_string());
        parts.level.show(opponent.is_some());
        parts.level.pick(opponent.unwrap_or_default().name());
        parts.hints.attr("aria-pressed", &table.scoreboard().hints.to_string());
        parts.again.set_class_name(if is_over { "primary" } else { "" });
        self.enable(&parts.undo, table.can_undo());
        self.enable(&parts.again, is_over);
        self.enable(&parts.reset, table.can_reset());
        for button in [&parts.undo, &parts.hints, &parts.reset] {
            button.show(remote.is_none());
        }
        parts.again.show(remote.is_none_or(|remote| remote.viewer.is_some()));
        parts.body.attr("data-turn", remote.map_or("", turn));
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
        let [wins @ .., draws] = table.score();
        let names = text::names(app.words(), table, &app.settings().names);
        let share_the_screen = table.opponent().is_none() && table.remote().is_none();
        for (side, player) in self.sides.iter().zip(Player::BOTH) {
            side.wins.say(&wins[player.index()].to_string());
            side.element.flag("data-turn", table.round().status() == Status::Turn(player));
            side.name_field.show(share_the_screen);
            side.name.show(!share_the_screen);
            side.name.say(&names[player.index()]);
        }
        self.parts.score_draws.say(&draws.to_string());
        self.names.show(&app.settings().names);
    }
}

fn turn(remote: &RemoteRound) -> &'static str {
    match remote.viewer {
        _ if remote.is_over => "over",
        None => "watching",
        Some(_) if remote.may_move => "mine",
        Some(_) => "theirs",
    }
}
