//! A game in play, and the turn in hand: the computer's move, a hint, and the pauses round them.

use seabattle_engine::coach::Hint;
use seabattle_engine::games::Game;
use seabattle_engine::grid::Cell;

use super::{KnownGame, Moment, Pause, Request, TurnAnswer, TurnQuestion};

pub struct Turn<P> {
    pub game: KnownGame<P>,
    /// A salvo so far, or the cells that the computer has chosen.
    pub(crate) aimed: Vec<Cell>,
    /// While the shots that a friend fired ahead land one by one: how many moves may be shown.
    landed: Option<usize>,
    moment: Option<Moment>,
    /// The pause that was asked for last.
    awaited: Option<Pause>,
    /// The question that was asked last.
    asked: Option<TurnQuestion>,
    is_answer_due: bool,
    /// The latest hint. It stays until the next comes, so that the board does not flicker.
    hint: Option<(TurnQuestion, Hint)>,
}

impl<P: Game + Clone> Turn<P> {
    pub(super) fn new(game: KnownGame<P>) -> Self {
        let moment = game.is_computers_turn().then_some(Moment::BeforeAim);
        Self {
            game,
            aimed: Vec::new(),
            landed: None,
            moment,
            awaited: None,
            asked: None,
            is_answer_due: false,
            hint: None,
        }
    }

    pub fn moment(&self) -> Option<Moment> {
        self.moment
    }

    /// The latest hint, with what it was asked of. That may be an earlier turn.
    pub(crate) fn latest_hint(&self) -> Option<&(TurnQuestion, Hint)> {
        self.hint.as_ref()
    }

    /// The hint for this very turn, once it has come.
    pub(crate) fn hint(&self) -> Option<&Hint> {
        let (question, hint) = self.latest_hint()?;
        (self.game.position.view(self.game.turn()?) == question.view).then_some(hint)
    }

    /// Takes up the game as it now stands, which may be some moves further on. If the viewer's move has made due
    /// shots that the friend fired ahead, and `is_paced`, they are held back, to land as the computer's do.
    pub(super) fn follow(&mut self, game: KnownGame<P>, is_paced: bool) {
        let (known, viewer) = (self.game.moves().len(), game.seats.viewer());
        let own = game.moves().iter().skip(known).take_while(|played| Some(played.player) == viewer).count();
        // Only single shots can be fired ahead. A salvo that comes with the viewer's own was just quick.
        let landed = self.landed.or((own > 0 && game.latest_salvo().len() == 1).then_some(known + own));
        self.landed = landed.filter(|&landed| is_paced && landed < game.moves().len());
        let next = self.landed.map(|landed| game.moves()[landed].cell);
        let game = self.landed.map(|landed| game.before(landed)).unwrap_or(game);
        if game.moves().len() > known {
            self.moment = Moment::after(&game).or(next.map(|_| Moment::BeforeAim));
            (self.aimed, self.asked) = (next.into_iter().collect(), None);
        }
        self.game = game;
    }

    /// Asks for the computer's move, or else for a hint if one is wanted.
    pub(super) fn ask(&mut self, wants_hint: bool) -> Option<Request> {
        let player = self.game.turn()?;
        let computer = self.game.seats.of(player).computer().cloned();
        // A hint waits for the answer before it, so that quick moves pile up no stale work.
        if computer.is_none() && (!wants_hint || self.is_answer_due) {
            return None;
        }
        let position = &self.game.position;
        let question = TurnQuestion { view: position.view(player), cells: position.moves_due(), computer };
        if self.asked.as_ref() == Some(&question) {
            return None;
        }
        (self.asked, self.is_answer_due) = (Some(question.clone()), true);
        Some(Request::Ask(Box::new(question)))
    }

    pub(super) fn take_answer(&mut self, question: TurnQuestion, answer: Option<TurnAnswer>) {
        self.is_answer_due = false;
        match answer {
            _ if self.asked.as_ref() != Some(&question) => {}
            Some(TurnAnswer::Move(cells)) => self.aimed = cells,
            Some(TurnAnswer::Hint(hint)) => self.hint = Some((question, hint)),
            None => self.hint = None,
        }
    }

    /// The computer's move, once it has chosen.
    pub(super) fn take_computers_move(&mut self) -> Option<Vec<Cell>> {
        self.has_computer_chosen().then(|| std::mem::take(&mut self.aimed))
    }

    /// Asks for the pause that is due, unless it is already running.
    pub(super) fn next_pause(&mut self) -> Option<Request> {
        if self.has_computer_chosen() || self.landed.is_some() {
            self.moment.get_or_insert(Moment::Aim);
        }
        let pause = self.pause();
        let before = std::mem::replace(&mut self.awaited, pause.clone());
        pause.filter(|pause| before.as_ref() != Some(pause)).map(Request::Pause)
    }

    /// Gives the computer's move, if that is what waited for this pause.
    pub(super) fn end_pause(&mut self, elapsed: &Pause) -> Option<Vec<Cell>> {
        let is_aim_over = self.pause().as_ref() == Some(elapsed) && self.moment.take() == Some(Moment::Aim);
        self.landed = self.landed.map(|landed| landed + usize::from(is_aim_over));
        is_aim_over.then(|| self.take_computers_move())?
    }

    fn has_computer_chosen(&self) -> bool {
        self.game.is_computers_turn() && !self.aimed.is_empty()
    }

    fn pause(&self) -> Option<Pause> {
        let KnownGame { id, undos, .. } = &self.game;
        Some(Pause { moment: self.moment?, game: id.clone(), moves: self.game.moves().len(), undos: *undos })
    }
}
