//! The analysis board: marks from a game played elsewhere, and what to make of them.

#[cfg(test)]
mod tests;
mod verdict;

pub use verdict::{Flaw, Verdict};

use super::{Gesture, SeaScene};
use crate::grid::notation::{BoardFault, is_space};
use crate::grid::{Cell, Cells};
use crate::sea_battle::{Chart, Heading, Rules, Ship};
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
    Type(String),
    ChooseRules(Rules),
    Undo,
    Clear,
}

/// Why a text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFault {
    TooLong,
    Malformed(BoardFault),
}

pub struct AnalysisTable {
    saved: AnalysisBoard,
    /// It follows from the board, and is kept because it is slow to work out.
    verdict: Verdict,
    earlier: Vec<Markings>,
    pub tool: Tool,
    pointed: Option<Cell>,
}

impl AnalysisTable {
    pub fn new(saved: AnalysisBoard) -> Self {
        Self { verdict: Verdict::of(&saved), saved, earlier: Vec::new(), tool: Tool::Miss, pointed: None }
    }

    pub fn saved(&self) -> &AnalysisBoard {
        &self.saved
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// There is none if the sunk ships break the rules.
    pub fn chart(&self) -> Option<Chart> {
        verdict::chart(&self.saved)
    }

    /// The board as text: as it was typed, or else as it is marked. A blank board leaves room to paste.
    pub fn text(&self) -> String {
        match &self.saved.typed {
            Some(typed) => typed.clone(),
            None if self.saved.marks == Markings::default() => String::new(),
            None => self.saved.marks.to_string().replace('/', "\n"),
        }
    }

    pub fn text_fault(&self) -> Option<TextFault> {
        read(self.saved.typed.as_ref().filter(|typed| !typed.chars().all(is_space))?).err()
    }

    /// Gives the cell that was marked, if one was.
    pub fn act(&mut self, intent: Intent) -> Option<Cell> {
        let mut next = self.saved.clone();
        match intent {
            Intent::Board(Gesture::Choose(cell, _)) => return self.mark(cell, self.tool),
            Intent::Board(Gesture::Turn(cell)) => return self.mark(cell, Tool::Erase),
            Intent::Apply(tool) => return self.mark(self.pointed?, tool),
            Intent::Board(Gesture::Point(cell)) => self.pointed = cell,
            Intent::Board(_) => {}
            Intent::Pick(tool) => self.tool = tool,
            Intent::Type(text) => {
                next.marks = read(&text).unwrap_or(next.marks);
                next.typed = Some(text.chars().take(TYPED_LIMIT + 1).collect());
            }
            Intent::ChooseRules(rules) => next.rules = rules,
            Intent::Clear => (next.marks, next.typed) = (Markings::default(), None),
            Intent::Undo => {
                (self.saved.marks, self.saved.typed) = (self.earlier.pop()?, None);
                self.verdict = Verdict::of(&self.saved);
                return None;
            }
        }
        self.adopt(next);
        None
    }

    /// Takes up a board, from here or from another tab, in a way that Undo takes back.
    pub fn adopt(&mut self, next: AnalysisBoard) {
        if (next.rules, &next.marks) != (self.saved.rules, &self.saved.marks) {
            self.verdict = Verdict::of(&next);
        }
        let before = std::mem::replace(&mut self.saved, next).marks;
        if before != self.saved.marks {
            self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_DEPTH - 1));
            self.earlier.push(before);
        }
    }

    pub fn scene(&self) -> SeaScene {
        let (marks, sunk) = (&self.saved.marks, verdict::wrecks(&self.saved));
        let mut scene = SeaScene {
            hidden: true,
            hits: marks.cells(Markings::HIT),
            misses: marks.cells(Markings::MISS),
            water: self.saved.rules.berth(sunk.iter().copied().collect()) & marks.cells(Markings::BLANK),
            sunk,
            aim: self.pointed,
            ..SeaScene::default()
        };
        match &self.verdict {
            Verdict::Fire(_, heat) => scene.heat = Some(heat.clone()),
            Verdict::Impossible(flaw) => scene.in_the_way = flaw.place(),
            Verdict::AllSunk => {}
        }
        scene
    }

    /// A tool rubs out its own mark, and a sunk ship is changed as a whole.
    fn mark(&mut self, cell: Cell, tool: Tool) -> Option<Cell> {
        let (mut marks, wrecks) = (self.saved.marks.clone(), verdict::wrecks(&self.saved));
        let wreck = wrecks.iter().find(|ship| ship.cells().contains(cell));
        if let Some(ship) = wreck {
            let rubbed_out = matches!(tool, Tool::Sunk | Tool::Erase);
            marks.set(ship.cells(), if rubbed_out { Markings::BLANK } else { Markings::HIT });
        }
        let toggled = |mark| if self.saved.marks.at(cell) == mark { Markings::BLANK } else { mark };
        match tool {
            Tool::Miss => marks.set(cell.into(), toggled(Markings::MISS)),
            Tool::Hit => marks.set(cell.into(), toggled(Markings::HIT)),
            Tool::Sunk if wreck.is_none() => {
                let decks = self.sinking(cell, &wrecks);
                marks.set(decks, Markings::deck(decks.len()));
            }
            Tool::Sunk | Tool::Erase => marks.set(cell.into(), Markings::BLANK),
        }
        self.adopt(AnalysisBoard { rules: self.saved.rules, marks, typed: None });
        Some(cell)
    }

    /// The ship that a shot at `cell` sinks: the hits in line with it. With none, it is one more deck
    /// of a wreck in line with it, so that a ship can also be entered deck by deck.
    fn sinking(&self, cell: Cell, wrecks: &[Ship]) -> Cells {
        let longest = |decks: &dyn Fn(Heading) -> Cells| {
            let [across, down] = Heading::BOTH.map(|heading| run(cell, heading, decks(heading)));
            if down.len() > across.len() { down } else { across }
        };
        let of_hits = longest(&|_| self.saved.marks.cells(Markings::HIT));
        if of_hits.len() > 1 {
            return of_hits;
        }
        longest(&|heading| {
            wrecks.iter().copied().filter(|ship| ship.length() == 1 || ship.heading() == heading).collect()
        })
    }
}

/// `cell`, and those of `decks` that run on from it either way without a gap.
fn run(cell: Cell, heading: Heading, decks: Cells) -> Cells {
    let (columns, rows) = heading.step();
    let arm = |way: i32| {
        let deck = move |steps: i32| cell.offset(columns * way * steps, rows * way * steps);
        (1..).map_while(move |steps| deck(steps).filter(|&deck| decks.contains(deck)))
    };
    [-1, 1].into_iter().flat_map(arm).chain([cell]).collect()
}

fn read(text: &str) -> Result<Markings, TextFault> {
    if text.chars().nth(TYPED_LIMIT).is_some() {
        return Err(TextFault::TooLong);
    }
    Markings::read(text).map_err(TextFault::Malformed)
}
