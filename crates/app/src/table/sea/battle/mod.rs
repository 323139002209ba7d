//! The one battle flow that every pair of seats shares.

mod aiming;
mod pace;

pub use pace::{Beat, Pause};
use seabattle_engine::coach::Advice;
use seabattle_engine::game::Player;
use seabattle_engine::grid::{Cell, Cells};
use seabattle_engine::sea_battle::Turns;

use super::{Action, KnownGame, News, Phase, Play, Remark, Request, SeaTable, ShotQuestion, Thought};
use crate::store::{Seat, Solo};
use crate::table::{Heat, SeaScene};

pub struct Firing {
    pub game: KnownGame,
    /// The sea and the cell that the player points at.
    pointer: Option<(Player, Cell)>,
    /// A salvo so far, or the shots that the computer has chosen.
    aimed: Vec<Cell>,
    /// Whether a tap makes a pencil mark, and not a shot.
    pencil_in_hand: bool,
    beat: Option<Beat>,
    /// The pause that was asked for last.
    awaited: Option<Pause>,
    /// The thinking that was asked for last.
    asked: Option<ShotQuestion>,
    /// Whether its answer is still to come.
    thinking: bool,
    /// The latest hint. It stays up until the next comes, so that the board does not flicker.
    hint: Option<Hint>,
}

struct Hint {
    question: ShotQuestion,
    heat: Heat,
    advice: Option<Advice>,
}

impl Firing {
    pub(super) fn new(game: KnownGame) -> Self {
        Self {
            beat: game.computer_to_move().map(|_| Beat::BeforeAim),
            game,
            pointer: None,
            aimed: Vec::new(),
            pencil_in_hand: false,
            awaited: None,
            asked: None,
            thinking: false,
            hint: None,
        }
    }

    pub fn pencil_in_hand(&self) -> bool {
        self.pencil_in_hand
    }

    /// Where the hint says to fire next, and why.
    pub fn advice(&self) -> Option<Advice> {
        let Hint { question, advice, .. } = self.hint.as_ref()?;
        advice.filter(|_| {
            self.game.battle.chart(question.shooter) == &question.chart && self.main_sea() != question.shooter
        })
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        let seats = &self.game.seats;
        let seated = seats.0.iter().any(Seat::is_local);
        match action {
            Action::Fire => seated && self.game.battle.rules().turns() == Turns::Salvo,
            Action::Pencil | Action::Resign => seated,
            // A daily fleet is a contest, and so is a game with someone who cannot see this screen.
            Action::Hints => {
                seats.date().is_none() && !seats.0.iter().any(|seat| matches!(seat, Seat::Remote(_)))
            }
            Action::Compose => matches!(seats.solo(), Some(Solo::Challenge(_))),
            _ => false,
        }
    }

    /// The owner of the sea that is played on. With no one viewer it follows the turn, a beat behind.
    pub(super) fn main_sea(&self) -> Player {
        let lingering = self.game.moves().last().filter(|_| self.beat.is_some()).map(|shot| shot.player);
        self.game.seats.viewer().or(lingering).or(self.game.turn()).unwrap_or_default().other()
    }

    /// What there is to think about: the computer's move, or else a hint if one is wanted.
    fn question(&self, hints: bool) -> Option<ShotQuestion> {
        let shooter = self.game.turn()?;
        let computer = self.game.seats.of(shooter).commitment();
        (computer.is_some() || hints).then(|| ShotQuestion {
            shooter,
            chart: self.game.battle.chart(shooter).clone(),
            shots: self.game.battle.shots_due(),
            computer: computer.cloned(),
        })
    }
}

impl KnownGame {
    fn computer_to_move(&self) -> Option<Player> {
        self.turn().filter(|&player| self.seats.of(player).commitment().is_some())
    }
}

impl SeaTable {
    pub fn shows_hints(&self) -> bool {
        self.slot.hints && self.offers(Action::Hints)
    }

    pub(super) fn press_in_battle(&mut self, action: Action) -> Option<Remark> {
        let Phase::Battle(firing) = &mut self.phase else { return None };
        match action {
            Action::Fire => return self.fire_salvo(),
            Action::Pencil => {
                firing.pencil_in_hand ^= true;
                return firing.pencil_in_hand.then_some(Remark::PencilInHand);
            }
            Action::Hints => self.slot.hints ^= true,
            Action::Resign => self.play(Play::Resign),
            Action::Compose => self.compose(),
            _ => {}
        }
        None
    }

    /// Hands a play to whoever answers for the fleets: the other device, or else the referee here.
    fn play(&mut self, play: Play) {
        if self.room.is_some() {
            return self.requests.push(Request::Send(play));
        }
        let player = self.game().and_then(|game| game.seats.viewer().or(game.turn())).unwrap_or_default();
        let Some(game) = self.slot.games.last_mut() else { return };
        let played = match play {
            Play::Fire(cells) => game.referee.play_salvo(&cells).is_ok(),
            _ => game.referee.resign(player).is_ok(),
        };
        if played {
            self.file_if_over();
        }
    }

    /// Takes up the game as it now stands, which may be some shots further on.
    pub(super) fn take_up(&mut self, game: KnownGame) {
        let Phase::Battle(firing) = &mut self.phase else { return };
        let known = firing.game.moves().len();
        let has_news = game.moves().len() > known;
        if game.is_over() {
            self.requests.extend(has_news.then_some(Request::Tell(News::Shots(known))));
            self.enter(Phase::Result(Box::new(game)));
            return self.requests.push(Request::Tell(News::Ended));
        }
        if has_news {
            firing.pencil_in_hand &= game.turn() == firing.game.turn();
            (firing.beat, firing.asked, self.remark) = (Beat::after(&game), None, None);
            firing.aimed.clear();
            self.requests.push(Request::Tell(News::Shots(known)));
        }
        firing.game = game;
    }

    /// Asks for whatever a battle needs next: a pause, the computer's move or a hint.
    pub(super) fn carry_on(&mut self) {
        let hints = self.shows_hints();
        let Phase::Battle(firing) = &mut self.phase else { return };
        if let Some(game) = self.slot.games.last_mut() {
            game.hinted |= hints;
        }
        // A hint waits for the answer before it, so that quick shots pile up no stale work.
        let is_due = |question: &ShotQuestion| {
            firing.asked.as_ref() != Some(question) && (question.computer.is_some() || !firing.thinking)
        };
        if let Some(question) = firing.question(hints).filter(is_due) {
            (firing.asked, firing.thinking) = (Some(question.clone()), true);
            self.requests.push(Request::Think(Box::new(question)));
        }
        self.keep_time();
    }

    pub(super) fn take_thought(&mut self, question: &ShotQuestion, thought: Thought) {
        let Phase::Battle(firing) = &mut self.phase else { return };
        firing.thinking = false;
        if firing.asked.as_ref() != Some(question) {
            return;
        }
        match thought {
            Thought::Move(cells) => firing.aimed = cells.into_iter().filter_map(Cell::from_index).collect(),
            Thought::Odds(odds) => {
                let (heat, advice) =
                    (Heat::of(&odds, question.shots), Advice::of(&question.chart, &odds, question.shots));
                firing.hint = Some(Hint { question: question.clone(), heat, advice });
            }
            Thought::Stumped => firing.hint = None,
        }
    }

    pub(super) fn battle_scene(&self, firing: &Firing, owner: Player) -> SeaScene {
        let (game, shooter) = (&firing.game, owner.other());
        let mut scene = game.scene(owner);
        let fires_from_here = game.seats.of(shooter).is_local();
        if fires_from_here {
            let marked = self.pencil_marks(game, shooter);
            scene.suspected = marked & scene.open();
            if self.preferences.outline_by_hand {
                scene.water &= marked;
            }
        }
        // Damage stays in red until its owner fires back.
        if game.seats.viewer() != Some(shooter) {
            scene.fresh = game
                .latest_turn()
                .iter()
                .filter(|shot| shot.player == shooter)
                .map(|shot| shot.cell)
                .collect();
        }
        if game.turn() == Some(shooter) {
            let in_sight = fires_from_here || firing.beat == Some(Beat::Aim);
            let aimed: Cells = firing.aimed.iter().copied().filter(|_| in_sight).collect();
            scene.aimed = aimed | game.unanswered;
        }
        let hint = firing.hint.as_ref().filter(|hint| hint.question.shooter == shooter && self.shows_hints());
        scene.heat = hint.filter(|_| owner == firing.main_sea()).map(|hint| hint.heat.clone());
        let pointed = firing.pointer.filter(|&(sea, _)| sea == owner && game.shooter() == Some(shooter));
        scene.aim = pointed.map(|(_, cell)| cell).filter(|&cell| scene.open().contains(cell));
        scene
    }
}
