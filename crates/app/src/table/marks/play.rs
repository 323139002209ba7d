//! Where the table hands over to a game of marks.

use seabattle_engine::ai::Level;
use seabattle_engine::game::{Player, Position};
use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cell;
use seabattle_engine::marks::{LineGame, MarksPosition};

use super::{Opponent, has_keypad};
use crate::store::{Match, Series, Settings, SlotName};
use crate::table::play::{GamePlay, Input, News, Play, Source, Stage, Table};
use crate::table::{Device, Gesture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Board(Gesture),
    /// The square of a key that was pressed, if it has one.
    Key(Option<Cell>),
    Undo,
    Again,
    Resign,
    ResetScore,
    Hint,
    Oppose(Opponent),
    /// The player comes from the other game with this opponent, who stays unless a round is under way here.
    Bring(Opponent),
    /// Plays the computer as it was chosen last.
    OpposeComputer,
    /// The same, at another level.
    ChooseLevel(Level),
    /// The same, with the person on this side.
    ChooseSide(Player),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A second tap on the square will mark it.
    Aimed(Cell),
    Taken(Cell),
    WrongKey,
    /// The computer or the remote player has yet to answer.
    TooSoon,
    Undone,
    ScoreReset,
    ScoreBack,
}

#[derive(Default)]
pub struct MarksPlay {
    pub(super) pointed: Option<Cell>,
    /// The square that a finger has tapped once.
    pub(super) aimed: Option<Cell>,
    /// The computer as it last sat at this table.
    pub(super) last_computer: Option<Opponent>,
    /// The series and its round as they were before a reset, until the board changes.
    pub(super) before_reset: Option<(Series, Match)>,
}

impl From<Intent> for Input<Intent, MarksPosition> {
    fn from(intent: Intent) -> Self {
        Self::Intent(intent)
    }
}

impl GamePlay for MarksPlay {
    type Position = MarksPosition;
    type Intent = Intent;
    type Remark = Remark;
    /// There is nothing to place: a round is always on the table.
    type Placing = ();

    fn slots() -> Vec<SlotName> {
        LineGame::ALL.map(SlotName::Marks).into()
    }

    fn last_open(settings: &mut Settings) -> &mut SlotName {
        &mut settings.marks_mode
    }

    fn kind(table: &Table<Self>) -> GameKind {
        GameKind::Marks(table.line_game())
    }

    fn source(intent: &Intent) -> Source {
        match intent {
            Intent::Board(gesture) if gesture.is_passing() => Source::Pointer,
            Intent::Board(_) | Intent::Key(_) => Source::Board,
            _ => Source::Control,
        }
    }

    fn obey(table: &mut Table<Self>, intent: Intent) -> Option<Remark> {
        let aimed = table.own.aimed.take_if(|_| Self::source(&intent) != Source::Pointer);
        match intent {
            Intent::Board(Gesture::Choose(square, Device::Touch))
                if !has_keypad(table.line_game()) && aimed != Some(square) && table.can_mark(square) =>
            {
                table.own.aimed = Some(square);
                return Some(Remark::Aimed(square));
            }
            Intent::Board(Gesture::Point(square)) => table.own.pointed = square,
            Intent::Board(Gesture::Choose(square, _)) | Intent::Key(Some(square)) => {
                return table.mark(square);
            }
            Intent::Key(None) => return table.is_seated_in_play().then_some(Remark::WrongKey),
            Intent::Board(_) => {}
            Intent::Again if table.remote.is_some() => table.play(Play::Again),
            Intent::Resign if table.can_resign() => table.play(Play::Resign),
            Intent::Resign => {}
            // There is no undo, no reset and no hint against a remote player.
            _ if table.remote.is_some() => {}
            Intent::Undo => return table.undo_reset().or_else(|| table.undo_move()),
            Intent::Again => table.next_round(),
            Intent::ResetScore => return table.reset_score(),
            Intent::Hint => table.slot.hints ^= true,
            Intent::Oppose(opponent) => table.oppose(opponent),
            Intent::Bring(opponent) => {
                if table.slot.games.last().is_none_or(|round| round.is_untouched() || round.is_over()) {
                    table.oppose(opponent);
                }
            }
            Intent::OpposeComputer => table.oppose_computer(None, None),
            Intent::ChooseLevel(level) => table.oppose_computer(Some(level), None),
            Intent::ChooseSide(side) => table.oppose_computer(None, Some(side)),
        }
        None
    }

    fn start_placing(_: &Table<Self>) {}

    fn keeps_placing(_: &Table<Self>, (): &(), stage: &Stage<MarksPosition>) -> bool {
        matches!(stage, Stage::Placing)
    }

    fn tidy(table: &mut Table<Self>) {
        if table.name != SlotName::Remote {
            table.keep_a_round();
        }
    }

    fn hear(table: &mut Table<Self>, news: News) {
        if !matches!(news, News::Remark | News::Hint) {
            (table.own.before_reset, table.own.aimed) = (None, None);
        }
    }
}

impl Table<MarksPlay> {
    pub fn line_game(&self) -> LineGame {
        match (self.name, self.remote.as_ref().and_then(|remote| remote.kind)) {
            (SlotName::Marks(game), _) | (_, Some(GameKind::Marks(game))) => game,
            _ => LineGame::default(),
        }
    }

    /// Only a round on the large board is long enough to be worth cutting short.
    pub fn can_resign(&self) -> bool {
        let has_begun = self.game().is_some_and(|game| !game.moves().is_empty());
        self.line_game() == LineGame::FiveInARow && has_begun && self.is_seated_in_play()
    }

    fn is_seated_in_play(&self) -> bool {
        self.game().is_some_and(|game| game.seats.has_local() && !game.is_over())
    }

    fn can_mark(&self, square: Cell) -> bool {
        self.game().is_some_and(|game| {
            game.mover().is_some_and(|player| game.position.unplayed(player).contains(square))
        })
    }

    fn mark(&mut self, square: Cell) -> Option<Remark> {
        let game = self.game().filter(|_| self.is_seated_in_play())?;
        match game.mover() {
            None => Some(Remark::TooSoon),
            Some(player) if !game.position.unplayed(player).contains(square) => Some(Remark::Taken(square)),
            Some(_) => {
                self.play(Play::Move(vec![square]));
                None
            }
        }
    }
}
