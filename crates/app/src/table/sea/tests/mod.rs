mod battle;
mod hand;
mod newcomer;
mod placing;
mod result;
mod seats;
mod solo;

use seabattle_engine::ai::{Habits, Level};
use seabattle_engine::game::Player;
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::{Battle, Fleet, Rules, Ship};

use super::*;
use crate::store::{Date, Setup, Slot, SlotName, Stored};
use crate::table::play::{self, News, Pause, Phase, Play, Request, Stage, Topic};
use crate::table::{Device, Gesture, Question, SeaScene};

type Input = play::Input<Intent, Battle>;

const FLEET: &str = "A1-A4 A6-A8 J8-J10 A10-B10 G10-H10 D10-E10 G7 E4 F2 I6";

fn opened(name: SlotName, slot: Slot) -> SeaTable {
    let mut table = SeaTable::new(name, slot);
    table.act(Input::Arrive);
    table
}

fn table(name: SlotName, ships: &str) -> SeaTable {
    let fleet = Fleet::parse(ships, Rules::Classic).unwrap();
    opened(name, Slot { setup: Setup { fleet, ..Setup::default() }, ..Slot::default() })
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn ship(name: &str) -> Ship {
    name.parse().unwrap()
}

fn click(name: &str) -> Gesture {
    Gesture::Choose(cell(name), Device::Mouse)
}

fn shot(owner: Player, at: Cell) -> Intent {
    Intent::Board(owner, Gesture::Choose(at, Device::Mouse))
}

/// The intent that answers a request, as a page would give it.
fn answer(request: Request) -> Option<Input> {
    match request {
        Request::Pause(pause) => Some(Input::Elapsed(pause)),
        Request::Ask(question) => Some(Input::Answered(question.clone(), question.answer())),
        _ => None,
    }
}

impl SeaTable {
    /// Acts, leaves every request unanswered, and gives the remark that stands.
    fn run(&mut self, intent: impl Into<Input>) -> Option<Remark> {
        self.act(intent);
        self.remark
    }

    /// Acts, and answers requests until there are none.
    fn run_out(&mut self, intent: impl Into<Input>) {
        for next in self.act(intent).into_iter().filter_map(answer) {
            self.run_out(next);
        }
    }

    fn press_for(&mut self, action: Action) -> Option<Remark> {
        self.run(Intent::Press(action))
    }

    fn press_all(&mut self, actions: &[Action]) {
        for &action in actions {
            self.press_for(action);
        }
    }

    fn place(&mut self, gestures: &[Gesture]) -> Option<Remark> {
        gestures.iter().fold(None, |_, &gesture| self.run(Intent::Board(self.near_side(), gesture)))
    }

    fn fire(&mut self, owner: Player, at: Cell) -> Option<Remark> {
        self.run(shot(owner, at))
    }

    /// A shot of the first player's that will miss.
    fn a_miss(&self) -> Intent {
        shot(Player::Second, (self.scene(Player::Second).open() - self.target().cells()).first().unwrap())
    }

    fn miss(&mut self) {
        self.run(self.a_miss());
    }

    fn screen(&self) -> &str {
        match self.phase {
            Phase::Placing(Placing { is_covered: true, .. }) => "cover",
            Phase::Placing(_) => "placing",
            Phase::Waiting(_) => "waiting",
            Phase::Playing(_) => "battle",
            Phase::Result(_) => "result",
        }
    }

    fn scene(&self, owner: Player) -> SeaScene {
        self.seas()
            .into_iter()
            .flatten()
            .find(|sea| sea.owner == owner)
            .map(|sea| sea.scene)
            .unwrap_or_default()
    }

    fn ships(&self) -> String {
        self.draft().to_string()
    }

    fn shots(&self) -> usize {
        self.game().unwrap().moves().len()
    }

    /// The second player's fleet, which the table does not show.
    fn target(&self) -> Fleet {
        self.slot.games.last().unwrap().referee.battle().unwrap().fleet(Player::Second).unwrap().clone()
    }

    fn reloaded(&self) -> Self {
        opened(self.name, Slot::read(&self.slot.write()).unwrap())
    }
}
