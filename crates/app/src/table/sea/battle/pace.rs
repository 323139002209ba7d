//! The rhythm of a battle: the moments that are held so that they can be seen.

use seabattle_engine::game::Outcome;

use super::{Firing, KnownGame, Phase, Play, Request, SeaTable};

/// None of them keeps a person from firing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// The last shot is seen before the computer takes aim.
    BeforeAim,
    /// The computer's sights are on its cell.
    Aim,
    Sinking,
    /// A shot is seen before a small screen swaps the boards.
    Swap,
}

/// A beat at one point of one game, so that its end cannot be taken for that of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pause {
    beat: Beat,
    game: String,
    shots: usize,
}

impl Pause {
    pub fn milliseconds(&self) -> u32 {
        match self.beat {
            Beat::BeforeAim => 250,
            Beat::Aim => 300,
            Beat::Sinking => 900,
            Beat::Swap => 800,
        }
    }
}

impl Beat {
    /// What follows the latest shots of `game`.
    pub(super) fn after(game: &KnownGame) -> Option<Self> {
        let salvo = game.latest_salvo();
        let turn_passed = game.turn() != salvo.last().map(|shot| shot.player);
        if salvo.iter().any(|shot| shot.outcome == Outcome::Sunk) {
            Some(Self::Sinking)
        } else if game.computer_to_move().is_some() {
            Some(Self::BeforeAim)
        } else {
            (turn_passed && game.seats.viewer().is_none()).then_some(Self::Swap)
        }
    }
}

impl Firing {
    pub fn beat(&self) -> Option<Beat> {
        self.beat
    }

    fn pause(&self) -> Option<Pause> {
        Some(Pause { beat: self.beat?, game: self.game.id.clone(), shots: self.game.moves().len() })
    }
}

impl SeaTable {
    /// Lets the computer aim or fire once it has chosen and nothing is being held, and asks for the next pause.
    pub(super) fn keep_time(&mut self) {
        let Phase::Battle(firing) = &mut self.phase else { return };
        let has_chosen = firing.game.computer_to_move().is_some() && !firing.aimed.is_empty();
        if has_chosen && self.preferences.fast {
            self.let_computer_fire();
            return self.settle();
        }
        if has_chosen {
            firing.beat.get_or_insert(Beat::Aim);
        }
        let pause = firing.pause();
        if firing.awaited != pause {
            firing.awaited.clone_from(&pause);
            self.requests.extend(pause.map(Request::Pause));
        }
    }

    pub(in crate::table::sea) fn move_on(&mut self, elapsed: &Pause) {
        let Phase::Battle(firing) = &mut self.phase else { return };
        if firing.pause().as_ref() == Some(elapsed) && firing.beat.take() == Some(Beat::Aim) {
            self.let_computer_fire();
        }
    }

    fn let_computer_fire(&mut self) {
        let Phase::Battle(firing) = &mut self.phase else { return };
        let cells = std::mem::take(&mut firing.aimed);
        self.play(Play::Fire(cells));
    }
}
