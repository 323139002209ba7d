//! Where the table hands over to sea battle.

use seabattle_engine::ai::Habits;
use seabattle_engine::game::Player;
use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::Battle;

use super::solo::Strikes;
use super::{Action, AdmiralsTry, Intent, Placing, Remark};
use crate::store::{Settings, SlotName};
use crate::table::Gesture;
use crate::table::play::{GamePlay, Input, KnownGame, News, Phase, Source, Stage, Table};

pub type SeaTable = Table<SeaPlay>;
pub type KnownBattle = KnownGame<Battle>;

#[derive(Default)]
pub struct SeaPlay {
    /// What the admiral knows of the player, once that has been read.
    pub(super) habits: Option<Habits>,
    /// The admiral's latest try at a hidden fleet, and how it went.
    pub(super) raced: Option<(AdmiralsTry, Strikes)>,
    /// The sea and the cell that the player points at.
    pub(super) pointer: Option<(Player, Cell)>,
    /// Whether a tap makes a pencil mark, and not a shot.
    pub(super) pencil_in_hand: bool,
}

impl From<Intent> for Input<Intent, Battle> {
    fn from(intent: Intent) -> Self {
        Self::Intent(intent)
    }
}

impl GamePlay for SeaPlay {
    type Position = Battle;
    type Intent = Intent;
    type Remark = Remark;
    type Placing = Placing;

    fn slots() -> Vec<SlotName> {
        vec![SlotName::Computer, SlotName::Friend, SlotName::Daily, SlotName::Challenge]
    }

    fn last_open(settings: &mut Settings) -> &mut SlotName {
        &mut settings.mode
    }

    fn kind(table: &SeaTable) -> GameKind {
        GameKind::SeaBattle(table.rules())
    }

    fn source(intent: &Intent) -> Source {
        match intent {
            Intent::Board(_, gesture) if gesture.is_passing() => Source::Pointer,
            Intent::Board(..) => Source::Board,
            Intent::Press(_) | Intent::Pick(_) | Intent::ChooseLevel(_) | Intent::ChooseRules(_) => {
                Source::Control
            }
            _ => Source::Page,
        }
    }

    fn obey(table: &mut SeaTable, intent: Intent) -> Option<Remark> {
        match intent {
            Intent::Board(owner, gesture) => return table.gesture(owner, gesture),
            Intent::Press(action) if table.offers(action) => return table.press(action),
            Intent::Pick(length) => return table.pick(length),
            Intent::ChooseLevel(level) if table.offers(Action::ChooseLevel) => {
                return table.choose_level(level);
            }
            Intent::ChooseRules(rules) if table.offers(Action::ChooseRules) => {
                return table.choose_rules(rules);
            }
            Intent::Press(_) | Intent::ChooseLevel(_) | Intent::ChooseRules(_) => {}
            Intent::Learn(habits) => return table.learn(*habits),
            Intent::Raced(question, strikes) => table.own.raced = Some((*question, strikes)),
            Intent::Sent(fleet) => table.remember_as_sent(&fleet),
            Intent::SendBack => table.compose(),
            Intent::OpenDaily(date) => table.open_daily(date, table.today()),
            Intent::OpenChallenge(fleet, challenge) => table.open_challenge(&fleet, challenge),
        }
        None
    }

    fn start_placing(table: &SeaTable) -> Placing {
        Placing { is_covered: table.seats().share_a_screen(), ..Placing::new(table.placer()) }
    }

    fn keeps_placing(table: &SeaTable, placing: &Placing, stage: &Stage<Battle>) -> bool {
        match stage {
            Stage::Placing => placing.placer == table.placer(),
            Stage::Game(_) => placing.over_a_game,
            Stage::Waiting(_) => false,
        }
    }

    fn tidy(table: &mut SeaTable) {
        table.note_par();
        table.mark_unfair_tries();
        table.keep_sealed();
    }

    fn notice(table: &mut SeaTable, input: &Input<Intent, Battle>) {
        match input {
            Input::Follow(slot) if slot.setup.fleet != table.slot.setup.fleet => table.let_go_of_everything(),
            Input::Remote(remote) => {
                table.switch_rules(remote.kind.and_then(GameKind::fleet_rules).unwrap_or_default());
            }
            &Input::Today(today) => table.mind_the_date(today),
            _ => {}
        }
    }

    fn after_intent(table: &mut SeaTable) {
        table.keep_hand();
    }

    fn hear(table: &mut SeaTable, news: News) {
        let goes_on = |game: &KnownBattle, first: usize| game.turn() == Some(game.moves()[first].player);
        match news {
            News::Phase => {
                (table.own.pointer, table.own.pencil_in_hand) = (None, false);
                table.take_up_hand();
            }
            News::Moves(first) => {
                table.own.pencil_in_hand &= table.game().is_some_and(|game| goes_on(game, first))
            }
            News::Ended => table.remember_as_seen(),
            News::Remark | News::Hint => {}
        }
    }
}

impl SeaTable {
    fn gesture(&mut self, owner: Player, gesture: Gesture) -> Option<Remark> {
        match &self.phase {
            Phase::Placing(placing) if owner == placing.placer && !placing.is_covered => {
                self.undoably(|table| table.gesture_in_placing(gesture))
            }
            Phase::Playing(_) => self.gesture_in_battle(owner, gesture),
            _ => None,
        }
    }

    fn press(&mut self, action: Action) -> Option<Remark> {
        match &self.phase {
            Phase::Placing(placing) if placing.is_covered => self.press_under_cover(action, placing.placer),
            Phase::Placing(_) if action == Action::Undo => self.undo(),
            Phase::Placing(_) => self.undoably(|table| table.press_in_placing(action)),
            Phase::Waiting(_) => None,
            Phase::Playing(_) => self.press_in_battle(action),
            Phase::Result(_) => self.press_on_result(action),
        }
    }
}
