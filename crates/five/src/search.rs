//! Principal variation search, ever deeper until its allowance of positions is spent. The less appeal a move has,
//! the less deeply it is searched, and a forced move costs next to no depth.

use crate::board::Board;
use crate::board::Side::{Mover, Waiting};
use crate::order::Order;
use crate::shape::{Shape, Threat};
use crate::spot::{Spot, Spots};
use crate::table::Table;

/// The score of a win, less one for each mark on the board by then.
const WIN: i32 = 30_000;
/// Any score beyond this is a forced win.
pub const WON: i32 = WIN - 500;

/// Depths are counted in parts of a move.
const PLY: i32 = 16;
const MOST_PLIES: i32 = 60;
/// The depth that a four gives back, since it leaves no choice.
const FOUR_REFUND: i32 = 7;
/// The depth that a move takes when it answers a threat short of a four.
const DEFENCE_COST: i32 = 8;
/// The depth that a four takes when it only puts off such an answer.
const DELAY_COST: i32 = 11;
/// Later moves lose depth by their place in the order, by the appeal that they lack, and by how far the position is
/// from the score that it must beat.
const REDUCTION_BY_PLACE: i32 = 72;
const REDUCTION_BY_APPEAL: i32 = 19;
const REDUCTION_BY_DEFICIT: i32 = 30;
/// A move that is reduced to below this depth is not tried.
const LEAST_DEPTH: i32 = -26;
/// How many moves are tried for certain, and how many more for each ply of depth.
const FEWEST_MOVES: i32 = 3;
const MOVES_PER_PLY: i32 = 3;
/// How far the score is taken to move in one ply, for and against the mover.
const GAIN_PER_PLY: i32 = 180;
const LOSS_PER_PLY: i32 = 80;
const PASS_REDUCTION: i32 = 54;
/// How far a deeper search is expected to stray from the last one's score.
const WINDOW: i32 = 28;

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
    table: Table<Entry>,
    nodes: u32,
    allowance: u32,
    order: Order,
    /// Sixteen times the natural logarithm.
    logarithm: [i32; 256],
    /// The last move at the root that did better than those before it.
    found: Option<Spot>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The true score is between these.
    least: i16,
    most: i16,
    depth: i16,
    best: Option<Spot>,
}

/// Where in the search a position is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Root,
    AfterMove,
    AfterPass,
}

/// A position whose moves are being tried.
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    place: Place,
    /// With no search.
    score: i32,
    is_defending: bool,
}

impl<'a, 'w> Search<'a, 'w> {
    fn new(board: &'a mut Board<'w>, allowance: u32, seed: u64) -> Self {
        Self {
            board,
            table: Table::new(allowance),
            nodes: 0,
            allowance,
            order: Order::new(seed),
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
                1 => self.after(block, |it| {
                    it.reply(alpha, beta, if depth > 0 { depth + FOUR_REFUND } else { depth })
                }),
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
        let score =
            known.map_or(score, |known| score.clamp(known.least.into(), known.most.into()).clamp(-WON, WON));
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
        let node =
            Node { alpha, beta, depth, place, score: self.board.score(), is_defending: defences.is_some() };
        let (best, spot) = self.best_of(moves, first, node)?;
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

    /// The best score among `moves`, and its move if it is above alpha. `first` is tried first.
    fn best_of(&mut self, moves: Spots, first: Option<Spot>, mut node: Node) -> Option<(i32, Option<Spot>)> {
        let (start, mut best, mut best_spot, mut top_appeal) = (self.order.end(), -WIN, None, i32::MIN);
        let mut first = first.filter(|&spot| moves.contains(spot));
        let mut unlisted = moves - first.map_or(Spots::NONE, Spots::from);
        for tried in 0.. {
            // The first move is often enough, so the others are not listed until it has been tried.
            if first.is_none() {
                self.order.list(self.board, std::mem::take(&mut unlisted));
            }
            let Some(spot) = first.take().or_else(|| self.order.take_best(start)) else { break };
            let appeal = self.order.appeal(self.board, spot);
            top_appeal = top_appeal.max(appeal);
            let left = node.depth - self.cost(spot, node.is_defending);
            let reduction = self.reduction(&node, tried, top_appeal - appeal);
            let is_late =
                tried >= FEWEST_MOVES + MOVES_PER_PLY * node.depth / PLY || left - reduction < LEAST_DEPTH;
            if is_late && best > -WON && node.place != Place::Root && !node.is_defending {
                break;
            }
            let score = self.after(spot, |it| match tried {
                0 => it.reply(node.alpha, node.beta, left),
                _ => it.reply_warily(node.alpha, node.beta, left, reduction),
            })?;
            self.order.learn(self.board, spot, node.depth, score > node.alpha);
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_spot) = (score, Some(spot));
                if node.place == Place::Root {
                    self.found = best_spot;
                }
            }
            if score >= node.beta {
                break;
            }
        }
        self.order.forget_from(start);
        Some((best, best_spot))
    }

    fn cost(&self, spot: Spot, is_defending: bool) -> i32 {
        match is_defending {
            true if self.board.threat(Mover, spot) >= Threat::Four => DELAY_COST,
            true => DEFENCE_COST,
            false => PLY,
        }
    }

    /// The depth that a move loses, after `tried` others and with `lack` less appeal than the best of them.
    fn reduction(&self, node: &Node, tried: i32, lack: i32) -> i32 {
        let logarithm = |number: i32| self.logarithm[usize::from(number as u8)];
        let by_place = logarithm(tried) * logarithm(node.depth / PLY + 2) / 16 * REDUCTION_BY_PLACE;
        let by_deficit = (node.alpha - node.score).clamp(-200, 400) * REDUCTION_BY_DEFICIT / 10;
        let reduction = (by_place + lack.min(255) * REDUCTION_BY_APPEAL + by_deficit).max(0) / 100;
        if node.beta - node.alpha > 1 { reduction * 2 / 3 } else { reduction }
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

    /// The same for a move that is not expected to beat alpha. It gets a full search only once cheaper ones say it does.
    fn reply_warily(&mut self, alpha: i32, beta: i32, depth: i32, reduction: i32) -> Option<i32> {
        let mut score = self.reply(alpha, alpha + 1, depth - reduction)?;
        if score > alpha && reduction > 0 && depth > 0 {
            score = self.reply(alpha, alpha + 1, depth)?;
        }
        if alpha < score && score < beta { self.reply(alpha, beta, depth) } else { Some(score) }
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
