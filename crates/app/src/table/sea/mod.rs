//! The sea battle page. Every mode is two seats at the same table, which goes through the same phases.

mod battle;
mod intent;
mod known_game;
mod lesson;
mod opponent;
mod placing;
mod question;
mod remark;
mod result;
mod room;
mod scene;
mod solo;
#[cfg(test)]
mod tests;

pub use battle::{Beat, Firing, Pause};
pub use intent::{Action, Intent, News, Request};
pub use known_game::KnownGame;
pub use lesson::Lesson;
pub use opponent::Topic;
pub use placing::Placing;
pub use question::{ShotQuestion, Thought};
pub use remark::Remark;
pub use result::{PriorKnowledge, Rivalry, Story};
pub use room::{Play, Room, Stage};
pub use scene::Sea;
use seabattle_engine::ai::Habits;
use seabattle_engine::game::Player;
use seabattle_engine::sea_battle::Fleet;
pub use solo::{AdmiralsTry, Calendar, Day, Race};

use crate::store::{Date, Slot, SlotName};

/// What is going on at the table. Each phase holds only its own data, so none of it reaches the next.
pub enum Phase {
    /// The table is covered until this player is the one who looks.
    HandingOver(Player),
    Placing(Placing),
    /// For a remote seat. The viewer's fleet is in view, once they have handed it in.
    Waiting(Option<Fleet>),
    Battle(Box<Firing>),
    Result(Box<KnownGame>),
}

/// The player's settings that bear on a table.
#[derive(Clone, Default)]
pub struct Preferences {
    /// Of two friends at one screen.
    pub names: [String; 2],
    /// Whether the computer fires without a pause.
    pub fast: bool,
    /// Whether the water beside a sunk ship is left for the player to mark.
    pub outline_by_hand: bool,
}

pub struct SeaTable {
    pub preferences: Preferences,
    name: SlotName,
    slot: Slot,
    /// A game between two devices, which is kept and refereed elsewhere.
    room: Option<Room>,
    /// What the admiral knows of the player, once that has been read.
    habits: Option<Habits>,
    today: Option<Date>,
    /// The admiral's latest try at a hidden fleet, and how it went.
    raced: Option<(AdmiralsTry, solo::Strikes)>,
    phase: Phase,
    remark: Option<Remark>,
    requests: Vec<Request>,
}

impl SeaTable {
    pub fn new(name: SlotName, slot: Slot) -> Self {
        Self {
            preferences: Preferences::default(),
            name,
            slot,
            room: None,
            habits: None,
            today: None,
            raced: None,
            phase: Phase::Waiting(None),
            remark: None,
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

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    /// The game that is being played, or has just been.
    pub fn game(&self) -> Option<&KnownGame> {
        match &self.phase {
            Phase::Battle(firing) => Some(&firing.game),
            Phase::Result(game) => Some(game),
            _ => None,
        }
    }

    /// Does what `intent` asks, if the phase offers that, and gives what the table wants done in turn.
    pub fn act(&mut self, intent: Intent) -> Vec<Request> {
        if intent.is_passing() {
            self.obey(intent);
            return Vec::new();
        }
        let by_hand = intent.is_by_hand();
        let remark = self.obey(intent);
        if by_hand || remark.is_some() {
            self.remark = remark;
        }
        self.settle();
        self.requests.extend(remark.map(|remark| Request::Tell(News::Remark(remark))));
        std::mem::take(&mut self.requests)
    }

    /// Acts once it has taken up the date, and any change that was stored from outside. If either takes away
    /// what the player was looking at, their intent is dropped: it was not meant for what came in its place.
    pub fn catch_up_and_act(
        &mut self,
        stored: Option<Slot>,
        today: Option<Date>,
        intent: Intent,
    ) -> Vec<Request> {
        let blank =
            |table: &Self| table.game().is_some_and(|game| game.moves().is_empty() && !game.is_over());
        let was_blank = blank(self);
        let mut requests = Vec::new();
        if let Some(slot) = stored {
            requests.extend(self.act(Intent::Follow(Box::new(slot))));
        }
        if let Some(today) = today.filter(|&today| self.today != Some(today)) {
            requests.extend(self.act(Intent::Today(today)));
        }
        let looks_the_same = was_blank && blank(self) && matches!(intent, Intent::Board(..));
        let overtaken = requests.contains(&Request::Tell(News::Phase)) && !looks_the_same;
        if !(overtaken && intent.is_by_hand()) {
            requests.extend(self.act(intent));
        }
        requests
    }

    fn obey(&mut self, intent: Intent) -> Option<Remark> {
        match intent {
            Intent::Board(owner, gesture) => return self.gesture(owner, gesture),
            Intent::Press(action) if self.offers(action) => return self.press(action),
            Intent::Pick(length) => return self.pick(length),
            Intent::ChooseLevel(level) if self.offers(Action::ChooseLevel) => {
                return self.choose_level(level);
            }
            Intent::ChooseRules(rules) if self.offers(Action::ChooseRules) => {
                return self.choose_rules(rules);
            }
            Intent::Press(_) | Intent::ChooseLevel(_) | Intent::ChooseRules(_) | Intent::Refresh => {}
            Intent::Arrive => self.start_afresh(),
            Intent::Follow(slot) => self.follow(*slot),
            Intent::Sit(room) => self.sit(*room),
            Intent::Elapsed(pause) => self.move_on(&pause),
            Intent::Thought(question, thought) => self.take_thought(&question, thought),
            Intent::Learn(habits) => return self.learn(*habits),
            Intent::Recorded(games) => self.slot.settle(&games),
            Intent::Today(date) => self.mind_the_date(date),
            Intent::Raced(question, strikes) => self.raced = Some((*question, strikes)),
            Intent::Sent(fleet) => self.remember_as_sent(&fleet),
            Intent::OpenDaily(date) => self.open_daily(date),
            Intent::OpenChallenge(fleet, challenge) => self.open_challenge(&fleet, challenge),
        }
        None
    }

    fn gesture(&mut self, owner: Player, gesture: super::Gesture) -> Option<Remark> {
        match &mut self.phase {
            Phase::Placing(placing) if owner == placing.placer => {
                self.undoably(|table| table.gesture_in_placing(gesture))
            }
            Phase::Battle(_) => self.gesture_in_battle(owner, gesture),
            _ => None,
        }
    }

    fn press(&mut self, action: Action) -> Option<Remark> {
        match self.phase {
            Phase::HandingOver(placer) => self.press_under_cover(action, placer),
            Phase::Placing(_) if action == Action::Undo => self.undo(),
            Phase::Placing(_) => self.undoably(|table| table.press_in_placing(action)),
            Phase::Waiting(_) => None,
            Phase::Battle(_) => self.press_in_battle(action),
            Phase::Result(_) => self.press_on_result(action),
        }
    }

    /// Takes up what another tab has made of this table.
    fn follow(&mut self, slot: Slot) {
        if slot.setup.fleet != self.slot.setup.fleet {
            self.let_go_of_everything();
        }
        self.slot = slot;
    }

    fn stage(&self) -> Stage {
        match &self.room {
            Some(room) => room.stage.clone(),
            None => self.slot.games.last().and_then(KnownGame::of).map_or(Stage::Placing, Stage::Game),
        }
    }

    /// Brings the phase into step with the game, and asks for whatever should happen next.
    fn settle(&mut self) {
        self.note_par();
        let (stage, next_placer) = (self.stage(), self.placer());
        match (&mut self.phase, stage) {
            (Phase::HandingOver(placer) | Phase::Placing(Placing { placer, .. }), Stage::Placing)
                if *placer == next_placer => {}
            (Phase::Placing(placing), Stage::Game(_)) if placing.over_a_game => {}
            (Phase::Waiting(shown), Stage::Waiting(fleet)) => *shown = fleet,
            (Phase::Battle(firing), Stage::Game(game)) if game.continues(&firing.game) => self.take_up(game),
            (Phase::Result(shown), Stage::Game(game)) if game.continues(shown) && game.is_over() => {
                **shown = game;
            }
            (_, stage) => self.enter_stage(stage),
        }
        self.keep_sealed();
        self.carry_on();
    }

    /// Shows the table as someone finds it who has just come: a friend's fleet is covered, and nothing is in hand.
    fn start_afresh(&mut self) {
        self.enter_stage(self.stage());
    }

    fn enter_stage(&mut self, stage: Stage) {
        self.enter(match stage {
            Stage::Placing if self.seats().share_a_screen() => Phase::HandingOver(self.placer()),
            Stage::Placing => Phase::Placing(Placing::new(self.placer())),
            Stage::Waiting(fleet) => Phase::Waiting(fleet),
            Stage::Game(game) if game.is_over() => Phase::Result(Box::new(game)),
            Stage::Game(game) => Phase::Battle(Box::new(Firing::new(game))),
        });
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.remark) = (phase, None);
        self.requests.push(Request::Tell(News::Phase));
    }
}
