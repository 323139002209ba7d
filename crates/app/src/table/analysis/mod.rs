//! The analysis board: marks from a game played elsewhere, and what to make of them.

mod flaw;
#[cfg(test)]
pub mod tests;
mod wrecks;

pub use flaw::Flaw;
use seabattle_engine::ai::Odds;
use seabattle_engine::coach::Advice;
use seabattle_engine::grid::notation::{BoardFault, is_space};
use seabattle_engine::grid::{Cell, Ship};
use seabattle_engine::sea_battle::{Chart, Rules};
use wrecks::{sinkings, wrecks};

use super::{Gesture, Heat, OddsOf, SeaScene};
use crate::store::{AnalysisBoard, Markings};

/// The most characters of text that are read. A board has a hundred.
pub const TYPED_LIMIT: usize = 5000;
/// How many changes can be taken back.
const UNDO_DEPTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Miss,
    Hit,
    Sunk,
    Erase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Board(Gesture),
    Pick(Tool),
    /// Uses a tool on the cell that is pointed at.
    Apply(Tool),
    /// Says which of the candidates was sunk.
    Sink(usize),
    /// Shows where a candidate lies.
    Preview(Option<usize>),
    Type(String),
    ChooseRules(Rules),
    /// How many shots the next salvo takes.
    ChooseShots(usize),
    Undo,
    Clear,
}

/// Why a text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFault {
    TooLong,
    Malformed(BoardFault),
}

/// What the page has to say of the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Assessment {
    /// The first odds have not come yet.
    Pending,
    Fire(Advice, Heat),
    AllSunk,
    Impossible(Flaw),
    NotABoard(TextFault),
    /// A sinking could be any of these ships.
    WhichShip(Vec<Ship>),
}

pub struct AnalysisTable {
    board: AnalysisBoard,
    pub tool: Tool,
    earlier: Vec<Markings>,
    pointed: Option<Cell>,
    /// The ships that the last sinking could be, until one is picked.
    candidates: Vec<Ship>,
    previewed: Option<Ship>,
    /// The last chart that the worker answered for, with its odds if any fleet fits it.
    answered: Option<(Chart, Option<Odds>)>,
    asked: Option<Chart>,
    /// It is kept while new odds are awaited, so that the board does not flicker at each mark.
    assessment: Assessment,
}

impl AnalysisTable {
    pub fn new(board: AnalysisBoard) -> Self {
        let mut table = Self {
            board,
            tool: Tool::Miss,
            earlier: Vec::new(),
            pointed: None,
            candidates: Vec::new(),
            previewed: None,
            answered: None,
            asked: None,
            assessment: Assessment::Pending,
        };
        table.assess();
        table
    }

    pub fn board(&self) -> &AnalysisBoard {
        &self.board
    }

    pub fn assessment(&self) -> &Assessment {
        &self.assessment
    }

    pub fn is_thinking(&self) -> bool {
        self.asked.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !(self.earlier.is_empty() && self.candidates.is_empty() && self.text_fault().is_none())
    }

    /// The board as text: as it was typed, or else as it is marked. A blank board leaves room to paste.
    pub fn text(&self) -> String {
        match &self.board.typed {
            Some(typed) => typed.clone(),
            None if self.board.cells(Markings::BLANK) == self.board.rules.cells() => String::new(),
            None => self.board.notation().replace('/', "\n"),
        }
    }

    /// Gives the cell that was marked, if one was.
    pub fn act(&mut self, intent: Intent) -> Option<Cell> {
        let mut next = self.board.clone();
        match intent {
            Intent::Board(Gesture::Choose(cell, _)) => return self.mark(cell, self.tool),
            Intent::Board(Gesture::Turn(cell)) => return self.mark(cell, Tool::Erase),
            Intent::Apply(tool) => return self.mark(self.pointed?, tool),
            Intent::Board(Gesture::Point(cell)) => self.pointed = cell,
            Intent::Board(_) => {}
            Intent::Pick(tool) => self.tool = tool,
            Intent::Preview(number) => {
                self.previewed = number.and_then(|number| self.candidates.get(number).copied())
            }
            Intent::Sink(number) => {
                next.sink(*self.candidates.get(number)?);
                next.typed = None;
            }
            Intent::Type(text) => next = typed_over(next, text.chars().take(TYPED_LIMIT + 1).collect()),
            Intent::ChooseRules(rules) => {
                // A text that was refused for its size may be a board under these rules.
                let refused = next.typed.take().filter(|_| self.text_fault().is_some());
                next.rules = rules;
                next = refused.into_iter().fold(next, typed_over);
            }
            Intent::ChooseShots(shots) => next.salvo = Some(shots),
            Intent::Clear => (next.marks, next.typed) = (Markings::default(), None),
            Intent::Undo => return self.undo(),
        }
        if next != self.board {
            self.adopt(next);
        }
        None
    }

    /// Takes up a board, from here or from another tab, in a way that Undo takes back.
    pub fn adopt(&mut self, next: AnalysisBoard) {
        let before = std::mem::replace(&mut self.board, next).marks;
        if before != self.board.marks {
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_DEPTH - 1));
            self.earlier.push(before);
        }
        self.offer(Vec::new());
    }

    /// The odds that are wanted. There are none while an answer is awaited.
    pub fn next_question(&mut self) -> Option<OddsOf> {
        let is_new = |chart: &Chart| self.answered.as_ref().is_none_or(|(known, _)| known != chart);
        let chart = self.board.chart().filter(|chart| !self.is_thinking() && is_new(chart))?;
        self.asked = Some(chart.clone());
        Some(OddsOf(chart))
    }

    pub fn take_answer(&mut self, odds: Option<Odds>) {
        self.answered = self.asked.take().map(|chart| (chart, odds));
        self.assess();
    }

    pub fn scene(&self) -> SeaScene {
        let (board, sunk) = (&self.board, wrecks(&self.board));
        let mut scene = SeaScene {
            hidden: true,
            rules: board.rules,
            hits: board.cells(Markings::HIT),
            misses: board.cells(Markings::MISS),
            water: board.rules.berth(sunk.iter().copied().collect()) & board.cells(Markings::BLANK),
            sunk,
            aim: self.pointed,
            selected: self.previewed,
            ..SeaScene::default()
        };
        match &self.assessment {
            Assessment::Fire(_, heat) => scene.heat = Some(heat.clone()),
            Assessment::Impossible(flaw) => scene.in_the_way = flaw.place(),
            Assessment::WhichShip(ships) => scene.hits |= ships.iter().copied().collect(),
            _ => {}
        }
        scene
    }

    fn text_fault(&self) -> Option<TextFault> {
        read(self.board.typed.as_ref().filter(|typed| !typed.chars().all(is_space))?, self.board.rules).err()
    }

    fn assess(&mut self) {
        let shots = self.board.shots();
        self.assessment = match (self.text_fault(), self.board.chart(), &self.answered) {
            _ if !self.candidates.is_empty() => Assessment::WhichShip(self.candidates.clone()),
            (Some(fault), ..) => Assessment::NotABoard(fault),
            (_, Some(chart), _) if chart.is_finished() => Assessment::AllSunk,
            (_, Some(chart), Some((known, Some(odds)))) if chart == *known => Advice::of(&chart, odds, shots)
                .map_or(Assessment::AllSunk, |advice| Assessment::Fire(advice, Heat::of(odds, shots))),
            (_, Some(chart), Some((known, None))) if chart == *known => {
                Assessment::Impossible(Flaw::of(&self.board))
            }
            (_, None, _) => Assessment::Impossible(Flaw::of(&self.board)),
            _ if matches!(self.assessment, Assessment::Fire(..)) => return,
            _ => Assessment::Pending,
        };
    }

    fn offer(&mut self, candidates: Vec<Ship>) {
        (self.candidates, self.previewed) = (candidates, None);
        self.assess();
    }

    /// Cancels the choice of which ship was sunk, or drops a text that is no board, or else takes back the last change.
    fn undo(&mut self) -> Option<Cell> {
        if self.candidates.is_empty() && self.text_fault().is_some() {
            self.board.typed = None;
        } else if self.candidates.is_empty() {
            (self.board.marks, self.board.typed) = (self.earlier.pop()?, None);
        }
        self.offer(Vec::new());
        None
    }

    /// A tool used twice does what it did once, so a double click is safe. A sunk ship is changed as a whole.
    fn mark(&mut self, cell: Cell, tool: Tool) -> Option<Cell> {
        let mut next = AnalysisBoard { typed: None, ..self.board.clone() };
        let wreck = wrecks(&next).into_iter().find(|ship| ship.cells().contains(cell));
        let (own_mark, rest_of_wreck) = match tool {
            Tool::Miss => (Markings::MISS, Markings::HIT),
            Tool::Hit => (Markings::HIT, Markings::HIT),
            Tool::Erase => (Markings::BLANK, Markings::BLANK),
            Tool::Sunk if wreck.is_some() => return Some(cell),
            Tool::Sunk => return self.sink(next, cell),
        };
        wreck.inspect(|ship| next.marks.set(ship.cells(), rest_of_wreck));
        next.marks.set(cell.into(), own_mark);
        self.adopt(next);
        Some(cell)
    }

    /// Sinks the ship that ends at `cell`, or asks which it is.
    fn sink(&mut self, mut next: AnalysisBoard, cell: Cell) -> Option<Cell> {
        let candidates = sinkings(&next, cell);
        let [ship] = candidates[..] else {
            self.offer(candidates);
            return None;
        };
        next.sink(ship);
        self.adopt(next);
        Some(cell)
    }
}

/// The text is kept, whether or not it gives the marks.
fn typed_over(board: AnalysisBoard, text: String) -> AnalysisBoard {
    AnalysisBoard { marks: read(&text, board.rules).unwrap_or(board.marks), typed: Some(text), ..board }
}

fn read(text: &str, rules: Rules) -> Result<Markings, TextFault> {
    if text.chars().nth(TYPED_LIMIT).is_some() {
        return Err(TextFault::TooLong);
    }
    Markings::read(text, rules.size()).map_err(TextFault::Malformed)
}
