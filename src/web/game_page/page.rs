//! The way of an input: through the queue to a table, then to storage, the view and whatever was requested.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use seabattle_app::store::{Ending, Match, Slot, SlotName, Summary};
use seabattle_app::table::Question;
use seabattle_app::table::online::RoomView;
use seabattle_app::table::play::{GamePlay, Input, News, Phase, Play, RemoteGame, Request, Source, Table};
use seabattle_app::text::Words;
use seabattle_engine::games::GameKind;
use web_sys::HtmlElement;

use super::second_press::SecondPress;
use crate::web::app::App;
use crate::web::clock::today;
use crate::web::dom::Markup;
use crate::web::elements::{Elements, elements};
use crate::web::online::{self, Online, RoomPage};
use crate::web::sound::Sound;
use crate::web::storage::{self, LocalValue};
use crate::web::{history, queue};

type InputOf<G> = Input<<G as GamePlay>::Intent, <G as GamePlay>::Position>;

/// All that one game's page has of its own: its markup, its painter and its words.
pub trait GameView<G: GamePlay> {
    /// Turns the page's controls into intents.
    fn bind(&'static self, page: &'static GamePage<G>);

    /// The status line.
    fn status(&self, words: &Words, table: &Table<G>) -> String;

    fn is_warning(&self, remark: G::Remark) -> bool;

    fn show(&'static self, page: &'static GamePage<G>, table: &Table<G>);

    /// Redraws what follows the pointer.
    fn hover(&self, table: &Table<G>);

    /// Announces and sounds what has just happened.
    fn tell(&self, page: &GamePage<G>, table: &Table<G>, news: News);

    /// The history has been read, and holds `just_filed`.
    fn follow_history(&'static self, _page: &'static GamePage<G>, _just_filed: Vec<Match>) {}
}

elements! {
    struct Parts {
        body: HtmlElement = "html > body",
        status: HtmlElement,
    }
}

struct StoredTable<G: GamePlay> {
    table: RefCell<Table<G>>,
    stored: LocalValue<Slot>,
}

pub struct GamePage<G: GamePlay> {
    pub app: &'static App,
    view: &'static dyn GameView<G>,
    parts: Parts,
    /// All stay in memory, so that none is lost where nothing can be stored.
    tables: Vec<(SlotName, StoredTable<G>)>,
    open: Cell<SlotName>,
    /// The timer for the current pause, such as the computer's aim.
    pause: RefCell<Option<Timeout>>,
    has_player_acted: Cell<bool>,
    second_press: SecondPress,
    online: OnceCell<&'static Online>,
    /// What the status line says of an online game, in place of the table's own words.
    room_status: RefCell<Option<String>>,
}

impl<G: GamePlay> GamePage<G> {
    pub fn open(app: &'static App, view: impl GameView<G> + 'static) {
        let load = |name: SlotName| {
            let stored = LocalValue::new(name.key());
            (name, StoredTable { table: RefCell::new(Table::new(name, stored.load(app))), stored })
        };
        let page: &'static Self = Box::leak(Box::new(Self {
            app,
            view: Box::leak(Box::new(view)),
            parts: Parts::on_page(),
            tables: G::slots().into_iter().chain([SlotName::Remote]).map(load).collect(),
            open: Cell::new(Self::last_open(app)),
            pause: RefCell::default(),
            has_player_acted: Cell::default(),
            second_press: SecondPress::default(),
            online: OnceCell::new(),
            room_status: RefCell::default(),
        }));
        page.second_press.bind();
        page.act(Input::Arrive);
        page.view.bind(page);
        page.file();
        history::watch(|| page.file());
        page.online.get_or_init(|| online::start(app, page));
        app.watch(|| page.act(Input::Refresh));
        storage::watch(|| page.act(Input::Refresh));
    }

    fn last_open(app: &App) -> SlotName {
        let (slots, last) = (G::slots(), *G::last_open(&mut app.settings()));
        if slots.contains(&last) { last } else { slots[0] }
    }

    /// Reads the open table.
    pub fn table<T>(&self, read: impl FnOnce(&Table<G>) -> T) -> T {
        read(&self.stored_table(self.open.get()).table.borrow())
    }

    /// There is one while a room is on the page.
    pub fn online(&self) -> Option<&'static Online> {
        self.online.get().copied().filter(|_| self.open.get() == SlotName::Remote)
    }

    /// Until the player has done something, the page takes no focus and a phone may not buzz.
    pub fn has_player_acted(&self) -> bool {
        self.has_player_acted.get()
    }

    /// Queues `input` for whichever table is open when its turn comes.
    pub fn act(&'static self, input: impl Into<InputOf<G>>) {
        let input = input.into();
        queue::push(move || self.carry(self.open.get(), input));
    }

    pub fn act_at(&'static self, name: SlotName, input: impl Into<InputOf<G>>) {
        let input = input.into();
        queue::push(move || self.carry(name, input));
    }

    /// The same as [`GamePage::switch_to`], at the player's own press.
    pub fn choose_table(&'static self, name: SlotName, input: impl Into<InputOf<G>>) {
        self.has_player_acted.set(true);
        self.switch_to(name, input);
    }

    /// Opens another table, once `input` has readied it.
    pub fn switch_to(&'static self, name: SlotName, input: impl Into<InputOf<G>>) {
        let input = input.into();
        queue::push(move || self.open_table(name, input));
    }

    fn open_table(&'static self, name: SlotName, input: InputOf<G>) {
        if name != SlotName::Remote {
            self.online().inspect(|online| online.leave());
            self.app.change_settings(|settings| *G::last_open(settings) = name);
        }
        self.open.set(name);
        self.carry(name, input);
        self.carry(name, Input::Arrive);
        self.file();
    }

    fn stored_table(&self, name: SlotName) -> &StoredTable<G> {
        &self.tables.iter().find(|(own, _)| *own == name).expect("a page asks only for its own tables").1
    }

    fn carry(&'static self, name: SlotName, input: InputOf<G>) {
        match Table::<G>::source(&input) {
            Source::Pointer => {
                let table = &mut self.stored_table(name).table.borrow_mut();
                table.act(input);
                return self.view.hover(table);
            }
            Source::Board | Source::Control => self.has_player_acted.set(true),
            Source::Page => {}
        }
        let is_open = name == self.open.get();
        let requests = self.change(name, input);
        if is_open {
            self.table(|table| self.show(table));
        }
        for request in requests.into_iter().filter(|request| is_open || *request == Request::File) {
            self.perform(request);
        }
    }

    /// Changes a table as it stands in storage, where another tab may have moved it on, and stores it.
    fn change(&self, name: SlotName, input: InputOf<G>) -> Vec<Request> {
        let StoredTable { table, stored } = self.stored_table(name);
        let table = &mut *table.borrow_mut();
        let sync = |table: &Table<G>| {
            let mut slot = table.slot().clone();
            stored.sync(self.app, &mut slot).then_some(slot)
        };
        table.settings = self.app.settings();
        let mut requests = table.catch_up_and_act(sync(table), (name == self.open.get()).then(today), input);
        if let Some(slot) = sync(table) {
            requests.extend(table.act(Input::Follow(Box::new(slot))));
        }
        requests
    }

    fn show(&'static self, table: &Table<G>) {
        let is_watching = table.remote_seats().is_some_and(|seats| !seats.has_local());
        let (turn, tone) = match table.phase() {
            Phase::Result(_) => ("over", "result"),
            _ => (
                match table.game().and_then(|game| game.mover()) {
                    _ if is_watching => "watching",
                    Some(_) => "mine",
                    None => "theirs",
                },
                if table.remark().is_some_and(|remark| self.view.is_warning(remark)) {
                    "warning"
                } else {
                    "plain"
                },
            ),
        };
        self.parts.body.attr("data-turn", turn);
        self.parts.body.flag("data-in-game", table.game().is_some());
        match table.game().and_then(|game| game.ending()) {
            Some(Ending::Won) => self.parts.body.attr("data-result", "won"),
            Some(Ending::Lost) => self.parts.body.attr("data-result", "lost"),
            Some(Ending::Drawn) => self.parts.body.attr("data-result", "drawn"),
            Some(Ending::Unfinished) => self.parts.body.attr("data-result", "unfinished"),
            Some(Ending::Others) | None => self.parts.body.flag("data-result", false),
        }
        let from_the_room = self.online().and_then(|_| self.room_status.borrow().clone());
        self.parts.status.say(&from_the_room.unwrap_or_else(|| self.view.status(self.app.words(), table)));
        self.parts.status.attr("data-tone", tone);
        self.view.show(self, table);
    }

    fn perform(&'static self, request: Request) {
        match request {
            Request::Pause(pause) => {
                self.pause
                    .replace(Some(queue::after(pause.milliseconds(), || self.act(Input::Elapsed(pause)))));
            }
            Request::Ask(question) if question.is_quick() => {
                self.act(Input::Answered(question.clone(), question.answer()))
            }
            Request::Ask(question) => {
                self.app.ask_worker(&*question.clone(), |answer| self.act(Input::Answered(question, answer)));
            }
            Request::Send(play) => self.send(play),
            Request::File => self.file(),
            Request::Tell(news) => self.table(|table| self.tell(table, news)),
        }
    }

    fn send(&self, play: Play) {
        let Some(online) = self.online() else { return };
        if play == Play::Again {
            online.mind_the_space();
        }
        online.act(|client| play.make(client));
    }

    fn tell(&self, table: &Table<G>, news: News) {
        match (news, table.game()) {
            (News::Phase, _) => {
                self.second_press.note_new_screen();
                self.app.dialogs.withdraw_question();
            }
            (News::Ended, Some(game)) if game.winner().is_some() => {
                self.app.play(if game.is_lost() { Sound::Lost } else { Sound::Won });
            }
            _ => {}
        }
        self.view.tell(self, table, news);
    }

    /// Files every finished game, and has each table take up the history and how it says that their games ended.
    pub fn file(&'static self) {
        queue::spawn(async move {
            let mut just_filed = Vec::from_iter(self.table(|table| table.game()?.record.clone()));
            let mut recorded = Vec::new();
            for (name, StoredTable { table, .. }) in &self.tables {
                let slot = table.borrow().slot().clone();
                recorded.push((*name, history::file(self.app, &slot).await));
                just_filed.extend(slot.unfiled);
            }
            // A slot lets go of a game only once its table has the history, or a score would dip in between.
            let games: Rc<[Summary]> = history::games().await.into();
            for (name, recorded) in recorded {
                self.act_at(name, Input::History(games.clone()));
                if !recorded.is_empty() {
                    self.act_at(name, Input::Recorded(recorded));
                }
            }
            queue::push(move || self.view.follow_history(self, just_filed));
        });
    }
}

impl<G: GamePlay> RoomPage for GamePage<G> {
    fn game(&self) -> GameKind {
        self.table(G::kind)
    }

    fn show_room(&'static self, room: RoomView, status: Option<String>) {
        let input = Input::Remote(Box::new(RemoteGame::of(room)));
        queue::push(move || {
            self.room_status.replace(status);
            match self.open.get() {
                SlotName::Remote => self.carry(SlotName::Remote, input),
                _ => self.open_table(SlotName::Remote, input),
            }
        });
    }

    fn close_room(&'static self) {
        self.switch_to(Self::last_open(self.app), Input::Refresh);
    }
}
