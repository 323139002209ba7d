//! The phases that every game goes through, and the one way from an input to the requests that it leads to.

use std::fmt::Debug;
use std::rc::Rc;

use seabattle_engine::games::{Game, GameKind};
use seabattle_engine::sea_battle::Fleet;

use super::{Input, KnownGame, News, Play, RemoteGame, Request, Source, Stage, Turn};
use crate::store::{Date, Seats, Settings, Slot, SlotName, Summary};

/// What one page adds to the [`Table`], and the state that it needs for that.
pub trait GamePlay: Default + 'static {
    type Position: Game + Clone;
    type Intent: Clone + Debug;
    /// What the table has to say about the player's last action.
    type Remark: Copy;
    /// The state of the phase before a game.
    type Placing;

    /// The page has a table for each.
    fn slots() -> Vec<SlotName>;

    /// The setting that names the one which was open last.
    fn last_open(settings: &mut Settings) -> &mut SlotName;

    /// The game that is on the table, or is being prepared.
    fn kind(table: &Table<Self>) -> GameKind;

    fn source(intent: &Self::Intent) -> Source;

    fn obey(table: &mut Table<Self>, intent: Self::Intent) -> Option<Self::Remark>;

    fn start_placing(table: &Table<Self>) -> Self::Placing;

    /// Whether `placing` still holds, now that the slot or the room is at `stage`.
    fn keeps_placing(table: &Table<Self>, placing: &Self::Placing, stage: &Stage<Self::Position>) -> bool;

    /// Puts the slot in order after each input, before the phase follows it.
    fn tidy(table: &mut Table<Self>);

    /// Hears of each input from outside the page, before the table takes it up.
    fn notice(_table: &mut Table<Self>, _input: &Input<Self::Intent, Self::Position>) {}

    /// Hears that something which the player did has run its course.
    fn after_intent(_table: &mut Table<Self>) {}

    /// Hears each piece of news, as the page will.
    fn hear(_table: &mut Table<Self>, _news: News) {}
}

/// What is going on at the table. Each phase holds only its own data, so none of it reaches the next.
pub enum Phase<G: GamePlay> {
    Placing(G::Placing),
    /// For a remote seat. The viewer's fleet is in view, once they have handed it in.
    Waiting(Option<Fleet>),
    Playing(Box<Turn<G::Position>>),
    Result(Box<KnownGame<G::Position>>),
}

pub struct Table<G: GamePlay> {
    pub settings: Settings,
    pub(crate) name: SlotName,
    pub(crate) slot: Slot,
    /// It is shown in place of the slot's game.
    pub(crate) remote: Option<RemoteGame<G::Position>>,
    pub(crate) phase: Phase<G>,
    pub(crate) remark: Option<G::Remark>,
    pub(crate) own: G,
    history: Rc<[Summary]>,
    today: Option<Date>,
    requests: Vec<Request>,
}

impl<G: GamePlay> Table<G> {
    pub fn new(name: SlotName, slot: Slot) -> Self {
        Self {
            settings: Settings::default(),
            name,
            slot,
            remote: None,
            phase: Phase::Waiting(None),
            remark: None,
            own: G::default(),
            history: Rc::default(),
            today: None,
            requests: Vec::new(),
        }
    }

    pub fn name(&self) -> SlotName {
        self.name
    }

    /// All that must outlive the page.
    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub fn phase(&self) -> &Phase<G> {
        &self.phase
    }

    pub fn remark(&self) -> Option<G::Remark> {
        self.remark
    }

    /// Every finished game of this device, oldest first, as last heard.
    pub fn history(&self) -> &[Summary] {
        &self.history
    }

    pub fn today(&self) -> Option<Date> {
        self.today
    }

    /// The game that is being played, or has just been.
    pub fn game(&self) -> Option<&KnownGame<G::Position>> {
        match &self.phase {
            Phase::Playing(turn) => Some(&turn.game),
            Phase::Result(game) => Some(game),
            _ => None,
        }
    }

    /// Who sits at the room that is on the table, if one is.
    pub fn remote_seats(&self) -> Option<&Seats> {
        self.remote.as_ref().map(|remote| &remote.seats)
    }

    /// A daily fleet is a contest, and so is a game with someone who cannot see this screen.
    pub fn offers_hints(&self) -> bool {
        self.game().is_some_and(|game| game.seats.date().is_none() && !game.seats.has_remote())
    }

    pub fn shows_hints(&self) -> bool {
        self.slot.hints && self.offers_hints() && matches!(self.phase, Phase::Playing(_))
    }

    pub fn source(input: &Input<G::Intent, G::Position>) -> Source {
        if let Input::Intent(intent) = input { G::source(intent) } else { Source::Page }
    }

    /// Takes up `input`, and gives what the table wants done in turn.
    pub fn act(&mut self, input: impl Into<Input<G::Intent, G::Position>>) -> Vec<Request> {
        match input.into() {
            Input::Intent(intent) if G::source(&intent) == Source::Pointer => drop(G::obey(self, intent)),
            Input::Intent(intent) => {
                self.remark = self.remark.filter(|_| G::source(&intent) == Source::Page);
                let is_players = G::source(&intent) != Source::Page;
                let remark = G::obey(self, intent);
                self.settle();
                if is_players {
                    G::after_intent(self);
                }
                if remark.is_some() {
                    self.remark = remark;
                    self.tell(News::Remark);
                }
            }
            input => {
                G::notice(self, &input);
                self.take_up(input);
                self.settle();
            }
        }
        std::mem::take(&mut self.requests)
    }

    /// Acts once it has taken up the date, and any change that was stored from outside. If either takes away
    /// what the player was looking at, their intent is dropped: it was not meant for what came in its place.
    pub fn catch_up_and_act(
        &mut self,
        stored: Option<Slot>,
        today: Option<Date>,
        input: impl Into<Input<G::Intent, G::Position>>,
    ) -> Vec<Request> {
        let is_blank =
            |table: &Self| table.game().is_some_and(|game| game.moves().is_empty() && !game.is_over());
        let (input, was_blank) = (input.into(), is_blank(self));
        let mut requests = Vec::new();
        if let Some(slot) = stored {
            requests.extend(self.act(Input::Follow(Box::new(slot))));
        }
        if let Some(today) = today.filter(|&today| self.today != Some(today)) {
            requests.extend(self.act(Input::Today(today)));
        }
        let still_holds = match Self::source(&input) {
            _ if !requests.contains(&Request::Tell(News::Phase)) => true,
            Source::Board => was_blank && is_blank(self),
            Source::Control => false,
            Source::Pointer | Source::Page => true,
        };
        if still_holds {
            requests.extend(self.act(input));
        }
        requests
    }

    fn take_up(&mut self, input: Input<G::Intent, G::Position>) {
        match (input, &mut self.phase) {
            (Input::Arrive, _) => {
                G::tidy(self);
                self.start_afresh();
            }
            (Input::Follow(slot), _) => self.slot = *slot,
            (Input::Remote(remote), _) => self.remote = Some(*remote),
            (Input::Recorded(games), _) => self.slot.settle(&games),
            (Input::History(games), _) => self.history = games,
            (Input::Today(date), _) => self.today = Some(date),
            (Input::Answered(question, answer), Phase::Playing(turn)) => {
                turn.take_answer(*question, answer);
                if turn.hint().is_some() && self.shows_hints() {
                    self.tell(News::Hint);
                }
            }
            (Input::Elapsed(pause), Phase::Playing(turn)) => {
                if let Some(cells) = turn.end_pause(&pause) {
                    self.play(Play::Move(cells));
                }
            }
            (Input::Intent(_) | Input::Refresh | Input::Answered(..) | Input::Elapsed(_), _) => {}
        }
    }

    /// Hands a play to whoever referees: the other device's room, or else the referee here.
    pub(crate) fn play(&mut self, play: Play) {
        if self.remote.is_some() {
            return self.request(Request::Send(play));
        }
        let Some(game) = self.slot.games.last_mut() else { return };
        // A hint is for one move. The odds of every cell stay on until they are switched off.
        let keeps_hints = self.settings.show_odds && game.referee.kind().fleet_rules().is_some();
        let is_persons = game.status().turn().is_some_and(|player| game.seats.of(player).is_local());
        let played = match play {
            Play::Move(cells) => game.referee.play_salvo(&cells).is_ok(),
            Play::Resign => {
                let player = game.seats.viewer().or(game.status().turn());
                player.is_some_and(|player| game.referee.resign(player).is_ok())
            }
            Play::HandIn(_) | Play::Again => false,
        };
        self.slot.hints &= keeps_hints || !(is_persons || game.is_over());
        if played && game.is_over() {
            self.slot.unfiled.push(game.clone());
            self.request(Request::File);
        }
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    fn tell(&mut self, news: News) {
        G::hear(self, news);
        self.request(Request::Tell(news));
    }

    fn stage(&self) -> Stage<G::Position> {
        match &self.remote {
            Some(remote) => remote.stage.clone(),
            None => self
                .slot
                .games
                .last()
                .and_then(KnownGame::of)
                .map(Box::new)
                .map_or(Stage::Placing, Stage::Game),
        }
    }

    /// Brings the phase into step with the game, and asks for whatever should happen next.
    pub(crate) fn settle(&mut self) {
        G::tidy(self);
        let stage = self.stage();
        let keeps_placing =
            matches!(&self.phase, Phase::Placing(placing) if G::keeps_placing(self, placing, &stage));
        let is_undone = |game: &KnownGame<_>| {
            self.game().is_some_and(|shown| game.id == shown.id && game.undos > shown.undos)
        };
        let is_undone = matches!(&stage, Stage::Game(game) if is_undone(game));
        match (&mut self.phase, stage) {
            _ if keeps_placing => {}
            // It is the same game, so the page keeps its focus and what it has said.
            (_, stage) if is_undone => self.phase = self.phase_at(stage),
            (Phase::Waiting(shown), Stage::Waiting(fleet)) => *shown = fleet,
            // At the end, shots that were fired ahead take their places in the battle, or fall away.
            (Phase::Playing(turn), Stage::Game(game))
                if game.continues(&turn.game) || (game.id == turn.game.id && game.is_over()) =>
            {
                self.follow_game(*game)
            }
            (Phase::Result(shown), Stage::Game(game)) if game.continues(shown) && game.is_over() => {
                *shown = game
            }
            (_, stage) => self.enter(self.phase_at(stage)),
        }
        self.carry_on();
    }

    fn follow_game(&mut self, game: KnownGame<G::Position>) {
        let Phase::Playing(turn) = &mut self.phase else { return };
        let (known, continues) = (turn.game.moves().len(), game.continues(&turn.game));
        let is_paced = continues && self.remote.is_some() && !self.settings.skip_wait;
        turn.follow(game, is_paced);
        let ended = turn.game.is_over().then(|| Box::new(turn.game.clone()));
        if continues && turn.game.moves().len() > known {
            self.remark = None;
            self.tell(News::Moves(known));
        }
        if let Some(game) = ended {
            self.enter(Phase::Result(game));
            self.tell(News::Ended);
        }
    }

    /// Asks for whatever a game in play needs next: the computer's move, a hint or a pause.
    fn carry_on(&mut self) {
        let hints = self.shows_hints();
        let Phase::Playing(turn) = &mut self.phase else { return };
        if let Some(game) = self.slot.games.last_mut() {
            game.hinted |= hints;
        }
        self.requests.extend(turn.ask(hints));
        match self.settings.skip_wait.then(|| turn.take_computers_move()).flatten() {
            Some(cells) => {
                self.play(Play::Move(cells));
                self.settle();
            }
            None => self.requests.extend(turn.next_pause()),
        }
    }

    /// Shows the table as someone finds it who has just come: a friend's fleet is covered, and nothing is in hand.
    pub(crate) fn start_afresh(&mut self) {
        self.enter(self.phase_at(self.stage()));
    }

    fn phase_at(&self, stage: Stage<G::Position>) -> Phase<G> {
        match stage {
            Stage::Placing => Phase::Placing(G::start_placing(self)),
            Stage::Waiting(fleet) => Phase::Waiting(fleet),
            Stage::Game(game) if game.is_over() => Phase::Result(game),
            Stage::Game(game) => Phase::Playing(Box::new(Turn::new(*game))),
        }
    }

    pub(crate) fn enter(&mut self, phase: Phase<G>) {
        (self.phase, self.remark) = (phase, None);
        self.tell(News::Phase);
    }
}
