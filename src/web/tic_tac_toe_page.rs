//! The tic-tac-toe page: it carries intents to the table, and the table's news to the player.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::KeyboardEvent;

use super::board::BoardView;
use super::chrome::dialogs;
use super::chrome::notices::announce;
use super::dom::{Markup, find, on_click, on_pick, pick, root};
use super::sound::{self, Sound};
use super::storage::{self, LocalValue};
use super::{COMPUTER_PAUSE, panels, settings};
use crate::ai::Level;
use crate::game::{Player, Status};
use crate::referee::Referee;
use crate::store::Scoreboard;
use crate::table::tic_tac_toe::{Intent, MarksTable, Remark, square_of};
use crate::text::{self, tic_tac_toe as words};

const BUTTONS: [(&str, Intent); 4] = [
    ("#undo", Intent::Undo),
    ("#hints", Intent::ToggleHints),
    ("#again", Intent::Again),
    ("#reset", Intent::ResetScore),
];

struct Page {
    table: RefCell<MarksTable>,
    stored: LocalValue<Scoreboard>,
    board: Rc<BoardView>,
    computer: RefCell<Option<Timeout>>,
}

pub(super) fn open() {
    let (mut table, stored) = (MarksTable::default(), LocalValue::new("tic-tac-toe"));
    table.follow(stored.news().unwrap_or_default());
    let page = Rc::new(Page {
        table: RefCell::new(table),
        stored,
        board: BoardView::new("#board", 3),
        computer: RefCell::default(),
    });
    bind(&page);
    let follow = move || page.update(&|_| None);
    follow();
    settings::watch(follow.clone());
    storage::watch(follow);
}

fn bind(page: &Rc<Page>) {
    let own = page.clone();
    page.board.listen(move |gesture| own.act(Intent::Board(gesture)));
    for (button, intent) in BUTTONS {
        let page = page.clone();
        on_click(button, move || page.act(intent));
    }
    let own = page.clone();
    on_pick("#opponent", move |value| own.act(Intent::Oppose(value.parse().ok())));
    let own = page.clone();
    dialogs::on_shortcut(move |event| own.press(event));
    panels::bind_names();
}

impl Page {
    fn press(self: &Rc<Self>, event: &KeyboardEvent) {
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
            self.board.point_at(square);
        }
        self.act(Intent::Key(square));
    }

    fn act(self: &Rc<Self>, intent: Intent) {
        self.update(&|table| table.act(intent));
    }

    /// Changes the table as it stands in storage, where another tab may have moved it on, and shows it.
    fn update(self: &Rc<Self>, change: &dyn Fn(&mut MarksTable) -> Option<Remark>) {
        let mut table = self.table.borrow_mut();
        let before = table.round().clone();
        if let Some(stored) = self.stored.news() {
            table.follow(stored);
        }
        let remark = change(&mut table);
        if settings::get().skip_wait {
            table.let_computer_move();
        }
        self.stored.save(table.scoreboard());
        self.show(&table);
        tell(&table, &before, remark);
        if *table.round() != before {
            self.computer.take();
        }
        if table.computer_to_move() {
            self.schedule_computer();
        }
    }

    fn schedule_computer(self: &Rc<Self>) {
        let page = self.clone();
        let answer = move || {
            page.computer.take();
            page.update(&|table| {
                table.let_computer_move();
                None
            });
        };
        self.computer.borrow_mut().get_or_insert_with(|| Timeout::new(COMPUTER_PAUSE, answer));
    }

    fn show(&self, table: &MarksTable) {
        let (scoreboard, status, names) = (table.scoreboard(), table.round().status(), settings::get().names);
        let tone = match table.remark() {
            _ if status.is_over() => "result",
            Some(Remark::Taken(_) | Remark::WrongKey) => "warning",
            _ => "plain",
        };
        find("#status").say(&words::status(table, &names));
        find("#status").attr("data-tone", tone);
        self.board.show(&words::board_name(), table.scene());
        panels::show_log(table.round().moves(), &words::sides(scoreboard.opponent, &names));
        show_score(table);

        pick("#opponent", scoreboard.opponent.map_or("friend", Level::name));
        find("#about-opponent").say(&words::about_opponent(scoreboard.opponent));
        find("#hints").attr("aria-pressed", &scoreboard.hints.to_string());
        find("#again").set_class_name(if status.is_over() { "primary" } else { "" });
        for (button, usable) in [("#undo", table.can_undo()), ("#again", status.is_over())] {
            let button = find(button);
            // A disabled button would drop the focus.
            if !usable && button.matches(":focus").unwrap_or_default() {
                self.board.focus();
            }
            button.flag("disabled", !usable);
        }
    }
}

fn show_score(table: &MarksTable) {
    let scoreboard = table.scoreboard();
    for (figure, rounds) in ["#score-x", "#score-o", "#score-draws"].iter().zip(scoreboard.series().score()) {
        find(figure).say(&rounds.to_string());
    }
    for (seat, player) in root().all(".seat").iter().zip(Player::BOTH) {
        seat.flag("data-turn", table.round().status() == Status::Turn(player));
        seat.find("input").show(scoreboard.opponent.is_none());
        seat.find(".name").show(scoreboard.opponent.is_some());
    }
    find("#computer-name").say(&scoreboard.opponent.map(text::level).unwrap_or_default());
    panels::show_names();
}

/// Announces and sounds what has happened since `before`, each mark once.
fn tell(table: &MarksTable, before: &Referee, remark: Option<Remark>) {
    let (round, opponent, names) = (table.round(), table.scoreboard().opponent, settings::get().names);
    let kept = round.moves().iter().zip(before.moves()).take_while(|(now, then)| now == then).count();
    let marks = &round.moves()[kept..];
    marks.iter().for_each(|mark| announce(&words::mark(&words::sides(opponent, &names), mark)));
    if remark.is_some() || (round != before && !table.computer_to_move()) {
        announce(&words::status(table, &names));
    }
    // More than a mark and its answer is a round being picked up again, not played.
    if (1..=2).contains(&marks.len()) {
        sound::play(match round.status() {
            Status::Won(Player::Second) if opponent.is_some() => Sound::Lost,
            Status::Won(_) => Sound::Won,
            _ => Sound::Mark,
        });
    }
}
