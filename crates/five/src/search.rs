//! Principal variation search, ever deeper until its allowance of positions is spent. The less appeal a move has,
//! the less deeply it is searched, and a forced move costs next to no depth.

use crate::board::Side::{Mover, Waiting};
use crate::board::{Board, scramble};
use crate::shape::{Shape, Threat};
use crate::spot::{Spot, Spots};
use crate::table::{Entry, Table};

/// The score of a win, less one for each mark on the board by then.
const WIN: i32 = 30_000;
/// Any score beyond this is a forced win.
pub const WON: i32 = WIN - 500;

/// Depths are counted in parts of a move.
const PLY: i32 = 16;
const MOST_PLIES: i32 = 60;
/// The depth that a move takes when it answers a threat short of a four.
const DEFENCE_COST: i32 = 8;
/// The depth that a four takes when it only puts off such an answer.
const DELAY_COST: i32 = 24;
/// Later moves lose depth by their place in the order, and by how much appeal they lack. Both are in hundredths.
const REDUCTION_BY_PLACE: i32 = 50;
const REDUCTION_BY_APPEAL: i32 = 15;
/// A move that is reduced to below this depth is not tried.
const LEAST_DEPTH: i32 = -20;
/// How many moves are tried for certain, and how many more for each ply of depth.
const FEWEST_MOVES: i32 = 3;
const MOVES_PER_PLY: i32 = 2;
/// How far the score is taken to move in one ply, for and against the mover.
const GAIN_PER_PLY: i32 = 150;
const LOSS_PER_PLY: i32 = 70;
const PASS_REDUCTION: i32 = 48;
/// How far a deeper search is expected to stray from the last one's score.
const WINDOW: i32 = 40;
/// The seed changes a spot's appeal by less than this, so that games differ.
const NOISE: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub spot: Spot,
    /// For the mover.
    pub score: i32,
    /// How many marks were tried.
    pub nodes: u32,
}

/// The mover's best move within about `nodes` positions. There is none on an empty or a full board.
pub fn choose(board: &mut Board, nodes: u32, seed: u64) -> Option<Choice> {
    if let Some((spot, marks)) = board.plain_win() {
        return Some(Choice { spot, score: win_in(board, marks), nodes: 0 });
    }
    let defences = board.defences();
    // With no defence left, get in the way all the same: a person may not see the win.
    let lost = || defences.map(|_| board.fours(Waiting));
    let moves = defences.filter(|moves| !moves.is_empty()).or_else(lost).unwrap_or(board.near());
    let moves = if moves.is_empty() && board.empty() != Spots::ALL { board.empty() } else { moves };
    let spot = board.ranked(moves).next()?;
    let mut choice = Choice { spot, score: board.score(), nodes: 0 };
    let mut search = Search::new(board, nodes, seed);
    for plies in (1..MOST_PLIES).take_while(|_| moves.size() > 1) {
        if search.deepen(plies * PLY, &mut choice).is_none() || choice.score.abs() > WON {
            break;
        }
    }
    Some(Choice { nodes: search.nodes, ..choice })
}

fn win_in(board: &Board, marks: i32) -> i32 {
    WIN - (Spots::ALL - board.empty()).size() as i32 - marks
}

/// Its methods give `None` once the allowance is spent.
struct Search<'a, 'w> {
    board: &'a mut Board<'w>,
    table: Table,
    nodes: u32,
    allowance: u32,
    /// The moves still to try at every level of the search, each as its appeal and then a byte for its spot.
    waiting: Vec<i32>,
    noise: [i32; 256],
    /// Sixteen times the natural logarithm.
    logarithm: [i32; 256],
    /// The last move at the root that did better than those before it.
    found: Option<Spot>,
}

/// Where in the search a position is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Root,
    AfterMove,
    AfterPass,
}

impl<'a, 'w> Search<'a, 'w> {
    fn new(board: &'a mut Board<'w>, allowance: u32, seed: u64) -> Self {
        Self {
            board,
            table: Table::new(allowance),
            nodes: 0,
            allowance,
            waiting: Vec::new(),
            noise: std::array::from_fn(|spot| ((scramble(seed ^ spot as u64) >> 32) % NOISE) as i32),
            logarithm: std::array::from_fn(|number| (16.0 * libm::log(number.max(1) as f64)) as i32),
            found: None,
        }
    }

    /// Searches to `depth` in a narrow window about the last score, and widens it until the score is inside.
    fn deepen(&mut self, depth: i32, choice: &mut Choice) -> Option<()> {
        let (mut below, mut above) = (WINDOW, WINDOW);
        loop {
            let (alpha, beta) = ((choice.score - below).max(-WIN), (choice.score + above).min(WIN));
            let score = self.search(alpha, beta, depth, Place::Root);
            // When all moves lose, the one that looked best for longest is the hardest to beat.
            if let Some(spot) = self.found.take().filter(|_| score.is_none_or(|score| score > -WON)) {
                choice.spot = spot;
            }
            match score? {
                score if score <= alpha => below = (below * 3).max(choice.score - score + WINDOW),
                score if score >= beta => above = (above * 3).max(score - choice.score + WINDOW),
                score => {
                    choice.score = score;
                    return Some(());
                }
            }
        }
    }

    fn search(&mut self, alpha: i32, beta: i32, mut depth: i32, place: Place) -> Option<i32> {
        if let Some((_, marks)) = self.board.plain_win() {
            return Some(win_in(self.board, marks));
        }
        let fives = self.board.making(Waiting, Threat::Five);
        if let Some(block) = fives.first() {
            return match fives.size() {
                1 => self.after(block, |it| it.reply(alpha, beta, depth)),
                _ => Some(-win_in(self.board, 2)),
            };
        }
        let (score, is_narrow) = (self.board.score().clamp(-WON, WON), beta - alpha == 1);
        if depth <= 0 {
            return self.leaf(score, beta);
        }
        let known = self.table.get(self.board.key());
        if let Some(known) = known.filter(|_| is_narrow) {
            let (least, most, is_deep) =
                (known.least.into(), known.most.into(), i32::from(known.depth) >= depth);
            if least >= beta && (is_deep || least > WON) {
                return Some(least);
            }
            if most <= alpha && (is_deep || most < -WON) {
                return Some(most);
            }
        }
        let defences = self.board.defences();
        if is_narrow && beta.abs() < WON {
            if score + GAIN_PER_PLY * (depth + PLY) / PLY < alpha {
                return self.leaf(score, beta);
            }
            if defences.is_none() && score >= beta && self.holds(score, beta, depth, place)? {
                return Some(score);
            }
        }
        let first = known.and_then(|known| known.best);
        if first.is_none() && depth > 4 * PLY {
            depth -= PLY;
        }
        let moves = defences.unwrap_or(self.board.near());
        if moves.is_empty() {
            return Some(defences.map_or(0, |_| -win_in(self.board, 4)));
        }
        let (best, spot) = self.best_of(moves, first, [alpha, beta], depth, place, defences.is_some())?;
        let (least, most) = (if best > alpha { best } else { -WIN }, if best < beta { best } else { WIN });
        let entry =
            Entry { least: least as i16, most: most as i16, depth: depth as i16, best: spot.or(first) };
        self.table.put(self.board.key(), entry);
        Some(best)
    }

    /// Whether a lead is safe enough to need no search: it is wide, or it outlasts giving up the turn.
    fn holds(&mut self, score: i32, beta: i32, depth: i32, place: Place) -> Option<bool> {
        if score - LOSS_PER_PLY * depth / PLY >= beta {
            return Some(true);
        }
        if place == Place::AfterPass || depth < 2 * PLY {
            return Some(false);
        }
        self.board.pass();
        let reply = self.search(-beta, 1 - beta, depth - PASS_REDUCTION - depth / 4, Place::AfterPass);
        self.board.pass();
        Some(-reply? >= beta)
    }

    /// The best score among `moves`, and its move if it is above alpha.
    fn best_of(
        &mut self,
        moves: Spots,
        first: Option<Spot>,
        [mut alpha, beta]: [i32; 2],
        depth: i32,
        place: Place,
        is_defending: bool,
    ) -> Option<(i32, Option<Spot>)> {
        let (start, mut best, mut best_spot) = (self.waiting.len(), -WIN, None);
        let (mut unlisted, mut top_appeal) = (moves, None);
        let mut first = first.filter(|&spot| moves.contains(spot)).inspect(|&spot| unlisted.toggle(spot));
        for tried in 0.. {
            // The move from the table is often enough, so the others are not listed until it has been tried.
            let Some(spot) = first.take().or_else(|| self.next_move(start, &mut unlisted)) else { break };
            let appeal = self.board.appeal(spot);
            let lack = (*top_appeal.insert(appeal.max(top_appeal.unwrap_or(appeal))) - appeal).min(255);
            let left = depth - self.cost(spot, is_defending);
            let by_place =
                self.logarithm[tried as usize % 256] * self.logarithm[(depth / PLY + 2) as usize % 256] / 16;
            let mut reduction = (by_place * REDUCTION_BY_PLACE + lack * REDUCTION_BY_APPEAL) / 100;
            if beta - alpha > 1 {
                reduction = reduction * 2 / 3;
            }
            let is_late =
                tried >= FEWEST_MOVES + MOVES_PER_PLY * depth / PLY || left - reduction < LEAST_DEPTH;
            if is_late && best > -WON && place != Place::Root && !is_defending {
                break;
            }
            let score = self.after(spot, |it| {
                if tried > 0 {
                    let mut score = it.reply(alpha, alpha + 1, left - reduction)?;
                    if score > alpha && reduction > 0 && left > 0 {
                        score = it.reply(alpha, alpha + 1, left)?;
                    }
                    if score <= alpha || score >= beta {
                        return Some(score);
                    }
                }
                it.reply(alpha, beta, left)
            })?;
            best = best.max(score);
            if score > alpha {
                (alpha, best_spot) = (score, Some(spot));
                if place == Place::Root {
                    self.found = best_spot;
                }
            }
            if alpha >= beta {
                break;
            }
        }
        self.waiting.truncate(start);
        Some((best, best_spot))
    }

    fn cost(&self, spot: Spot, is_defending: bool) -> i32 {
        match is_defending {
            true if self.board.threat(Mover, spot) >= Threat::Four => DELAY_COST,
            true => DEFENCE_COST,
            false => PLY,
        }
    }

    /// Takes the most appealing of the moves that wait from `start` on, once `unlisted` have joined them.
    fn next_move(&mut self, start: usize, unlisted: &mut Spots) -> Option<Spot> {
        std::mem::take(unlisted).for_each(|spot| {
            self.waiting.push((self.board.appeal(spot) + self.noise[spot.index()]) << 8 | i32::from(spot.0));
        });
        let best = self.waiting[start..].iter().copied().max()?;
        let place = self.waiting[start..].iter().position(|&it| it == best)?;
        Some(Spot(self.waiting.swap_remove(start + place) as u8))
    }

    fn leaf(&mut self, score: i32, beta: i32) -> Option<i32> {
        if score >= beta { Some(score) } else { Some(self.win_by_fours(Spots::ALL)?.unwrap_or(score)) }
    }

    /// The score of a win by one four after another, the first of them `among` these spots.
    fn win_by_fours(&mut self, among: Spots) -> Option<Option<i32>> {
        if let Some((_, marks)) = self.board.plain_win() {
            return Some(Some(win_in(self.board, marks)));
        }
        let must_block = self.board.making(Waiting, Threat::Five);
        let among = match must_block.size() {
            0 => among,
            1 => must_block,
            _ => Spots::NONE,
        };
        for spot in self.board.fours(Mover) & among {
            // A four that starts nothing on another line leads nowhere.
            if must_block.is_empty() && self.board.shapes(Mover, spot).lines_with(Shape::Three).count() < 2 {
                continue;
            }
            let win = self.after(spot, |it| {
                let blocks = it.board.making(Waiting, Threat::Five);
                match blocks.first() {
                    Some(block) if blocks.size() == 1 => {
                        it.after(block, |it| it.win_by_fours(it.board.in_line_with(spot)))
                    }
                    _ => Some(Some(win_in(it.board, 2))),
                }
            })?;
            if win.is_some() {
                return Some(win);
            }
        }
        Some(None)
    }

    /// The score of the position for the side that has just moved.
    fn reply(&mut self, alpha: i32, beta: i32, depth: i32) -> Option<i32> {
        Some(-self.search(-beta, -alpha, depth, Place::AfterMove)?)
    }

    fn after<T>(&mut self, spot: Spot, look: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.nodes == self.allowance {
            return None;
        }
        self.nodes += 1;
        self.board.play(spot);
        let seen = look(self);
        self.board.undo();
        seen
    }
}
