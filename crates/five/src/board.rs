//! A position that keeps every empty spot's shapes up to date, as marks are made and taken back.

use std::sync::LazyLock;

use crate::shape::{Neighbours, REACH, Shape, Shapes, Threat, line_shapes};
use crate::spot::{Spot, Spots};
use crate::weights::{SHARE_PARTS, Weights, Worth};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Mover,
    Waiting,
}

/// What is the same for every board.
struct Lookup {
    line_shapes: Box<[u8; 1 << 16]>,
    /// The spots that a mark makes worth a look.
    near: [Spots; 256],
    /// The spots that share a line with a mark, within its reach.
    in_line: [Spots; 256],
}

static LOOKUP: LazyLock<Lookup> = LazyLock::new(|| {
    let in_line = |across: usize, down: usize, reach| {
        across.max(down) <= reach && (across == down || across.min(down) == 0)
    };
    let around =
        |wanted: &dyn Fn(usize, usize) -> bool| std::array::from_fn(|spot| Spot(spot as u8).around(wanted));
    Lookup {
        line_shapes: line_shapes().try_into().expect("there is one for every number"),
        near: around(&|across, down| across.max(down) <= 2 || in_line(across, down, 3)),
        in_line: around(&|across, down| in_line(across, down, REACH)),
    }
});

/// What is quicker to save and put back than to work out again. Arrays of two are by player.
#[derive(Clone, Copy)]
struct Totals {
    /// By spot and player.
    shapes: [[Shapes; 2]; 256],
    /// By [`Threat`], the empty spots on which a mark would make it. The set for no threat means nothing.
    threats: [[Spots; 7]; 2],
    /// The spots' shares of the score, if that player is to move.
    scores: [i32; 2],
    near: Spots,
    key: u64,
}

pub struct Board<'a> {
    weights: &'a Weights,
    lookup: &'static Lookup,
    /// By direction and line, two bits for each spot as in [`Neighbours`], with [`REACH`] spots of margin.
    lines: [[u64; 32]; 4],
    empty: Spots,
    mover: usize,
    totals: Totals,
    /// Each with the totals before it.
    moves: Vec<(Spot, Totals)>,
}

impl<'a> Board<'a> {
    pub fn new(movers: Spots, others: Spots, weights: &'a Weights) -> Self {
        let mut board = Self {
            weights,
            lookup: &LOOKUP,
            lines: [[u64::MAX; 32]; 4],
            empty: Spots::ALL,
            mover: 0,
            totals: Totals {
                shapes: [[Shapes::MARKED; 2]; 256],
                threats: Default::default(),
                scores: [0; 2],
                near: Spots::NONE,
                key: 0,
            },
            moves: Vec::new(),
        };
        Spots::ALL.for_each(|spot| board.flip(spot, 3));
        for spot in Spots::ALL {
            let shapes = (0..4).fold([Shapes::default(); 2], |shapes, direction| {
                let (line, place) = spot.on_line(direction);
                let new = board.line_shapes(board.lines[direction][line] >> (2 * place));
                [0, 1].map(|player| shapes[player].with(direction, new[player]))
            });
            board.reshape(spot, shapes);
        }
        for marks in [movers, others] {
            for spot in marks {
                board.play(spot);
                board.pass();
            }
            board.pass();
        }
        board
    }

    /// `spot` is empty.
    pub fn play(&mut self, spot: Spot) {
        self.moves.push((spot, self.totals));
        self.flip(spot, self.mover as u64 + 1);
        self.empty.toggle(spot);
        self.reshape(spot, [Shapes::MARKED; 2]);
        self.reshape_line(spot, 0);
        self.reshape_line(spot, 1);
        self.reshape_line(spot, 2);
        self.reshape_line(spot, 3);
        self.totals.near = self.totals.near | self.lookup.near[spot.index()];
        self.totals.key ^= scramble((spot.index() * 2 + self.mover + 1) as u64);
        self.pass();
    }

    pub fn undo(&mut self) {
        // `pop` would copy the totals twice.
        let &(spot, ref totals) = self.moves.last().expect("a move was made");
        self.totals = *totals;
        self.moves.truncate(self.moves.len() - 1);
        self.pass();
        self.empty.toggle(spot);
        self.flip(spot, self.mover as u64 + 1);
    }

    /// Hands the turn over with no mark. A second pass takes it back.
    pub fn pass(&mut self) {
        self.mover ^= 1;
    }

    pub fn empty(&self) -> Spots {
        self.empty
    }

    /// The empty spots that are close enough to a mark to be worth a look.
    pub fn near(&self) -> Spots {
        self.totals.near & self.empty
    }

    /// Where a mark of `side` would make just this threat, which is not [`Threat::None`].
    pub fn making(&self, side: Side, threat: Threat) -> Spots {
        self.totals.threats[self.player(side)][threat as usize]
    }

    pub fn can_make(&self, side: Side, threat: Threat) -> bool {
        !self.making(side, threat).is_empty()
    }

    /// Where a mark of `side` would make a four of any kind.
    pub fn fours(&self, side: Side) -> Spots {
        self.making(side, Threat::Four)
            | self.making(side, Threat::FourAndThree)
            | self.making(side, Threat::OpenFour)
    }

    pub fn shapes(&self, side: Side, spot: Spot) -> Shapes {
        self.totals.shapes[spot.index()][self.player(side)]
    }

    pub fn threat(&self, side: Side, spot: Spot) -> Threat {
        self.worth(self.shapes(side, spot)).threat
    }

    /// How good the position looks for the mover.
    pub fn score(&self) -> i32 {
        self.totals.scores[self.player(Side::Mover)] / SHARE_PARTS
            + i32::from(self.weights.of_standing[self.standing()])
    }

    /// Which threats each side can make, as a number below [`STANDINGS`](crate::weights::STANDINGS).
    pub fn standing(&self) -> usize {
        let bits = |side| {
            [Threat::Three, Threat::TwoThrees, Threat::Four, Threat::FourAndThree]
                .into_iter()
                .fold(0, |bits, threat| bits << 1 | usize::from(self.can_make(side, threat)))
        };
        usize::from(self.can_make(Side::Waiting, Threat::OpenFour)) << 8
            | bits(Side::Waiting) << 4
            | bits(Side::Mover)
    }

    /// How likely `spot` looks to be the mover's best.
    pub fn appeal(&self, spot: Spot) -> i32 {
        let of =
            |side| i32::from(self.weights.appeals[usize::from(self.shapes(side, spot).0)][side as usize]);
        of(Side::Mover) + of(Side::Waiting)
    }

    /// The most appealing first.
    pub fn ranked(&self, mut spots: Spots) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            spots.max_by_key(|&spot| self.appeal(spot)).inspect(|&best| spots.toggle(best))
        })
    }

    pub(crate) fn key(&self) -> u64 {
        self.totals.key ^ self.mover as u64
    }

    pub(crate) fn in_line_with(&self, spot: Spot) -> Spots {
        self.lookup.in_line[spot.index()]
    }

    /// The spots in line with the mark before the last.
    pub(crate) fn follow_ups(&self) -> &Spots {
        let own = self.moves.iter().nth_back(1);
        own.map_or(&Spots::NONE, |(spot, _)| &self.lookup.in_line[spot.index()])
    }

    /// The empty spots within reach of `spot` in one direction.
    pub(crate) fn empty_along(&self, spot: Spot, direction: usize) -> impl Iterator<Item = Spot> {
        let (line, place) = spot.on_line(direction);
        empty_steps(self.lines[direction][line % 32], place).map(move |steps| spot.along(direction, steps))
    }

    /// Where `side` could make five after a mark on `spot`.
    pub(crate) fn fives_after(&self, side: Side, spot: Spot) -> Spots {
        let (player, mut fives) = (self.player(side), Spots::NONE);
        for direction in self.shapes(side, spot).lines_with(Shape::Four) {
            let (line, place) = spot.on_line(direction);
            let line = self.lines[direction][line % 32] | (player as u64 + 1) << (2 * (place + REACH));
            for steps in empty_steps(line, place) {
                let both = self.line_shapes(line >> (2 * (place as i32 + steps)));
                if both[player] == Shape::Five as u16 {
                    fives.toggle(spot.along(direction, steps));
                }
            }
        }
        fives
    }

    pub(crate) fn player(&self, side: Side) -> usize {
        (self.mover ^ side as usize) & 1
    }

    fn worth(&self, shapes: Shapes) -> &'a Worth {
        &self.weights.worths[usize::from(shapes.0)]
    }

    fn flip(&mut self, spot: Spot, bits: u64) {
        for direction in 0..4 {
            let (line, place) = spot.on_line(direction);
            self.lines[direction][line % 32] ^= bits << (2 * (place + REACH));
        }
    }

    /// By player, the shape at the fifth spot of `line`.
    fn line_shapes(&self, line: u64) -> [u16; 2] {
        let neighbours = (line & 0xff | line >> 2 & 0xff00) as Neighbours;
        let both = u16::from(self.lookup.line_shapes[usize::from(neighbours)]);
        [both & 15, both >> 4]
    }

    /// Each call is inlined, so that what follows from `direction` is worked out when compiling.
    #[inline(always)]
    fn reshape_line(&mut self, spot: Spot, direction: usize) {
        let (line, place) = spot.on_line(direction);
        let line = self.lines[direction][line % 32];
        for steps in empty_steps(line, place) {
            let neighbour = spot.along(direction, steps);
            let new = self.line_shapes(line >> (2 * (place as i32 + steps)));
            let old = self.totals.shapes[neighbour.index()];
            self.reshape(neighbour, [0, 1].map(|player| old[player].with(direction, new[player])));
        }
    }

    #[inline(always)]
    fn reshape(&mut self, spot: Spot, new: [Shapes; 2]) {
        let old = std::mem::replace(&mut self.totals.shapes[spot.index()], new);
        for player in 0..2 {
            let (old, new) = (*self.worth(old[player]), *self.worth(new[player]));
            for side in 0..2 {
                self.totals.scores[player ^ side] += i32::from(new.score[side]) - i32::from(old.score[side]);
            }
            if old.threat != new.threat {
                self.totals.threats[player][old.threat as usize].toggle(spot);
                self.totals.threats[player][new.threat as usize].toggle(spot);
            }
        }
    }
}

/// How many steps from `place` each empty spot of `line` within reach is.
fn empty_steps(line: u64, place: usize) -> impl Iterator<Item = i32> {
    let window = (line >> (2 * place)) as u32;
    let mut empty = !(window | window >> 1) & 0b01_01_01_01_00_01_01_01_01;
    std::iter::from_fn(move || {
        let bit = (empty != 0).then(|| empty.trailing_zeros())?;
        empty &= empty - 1;
        Some(bit as i32 / 2 - REACH as i32)
    })
}

/// A number that looks unrelated to `number` and to its neighbours' results.
pub(crate) fn scramble(number: u64) -> u64 {
    let mix = |number: u64| (number ^ number >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(number)))
}
