//! What a mark on an empty spot would make: a shape on each line, and a threat from the four together.

/// How far along a line a mark can matter.
pub(crate) const REACH: usize = 4;

/// Each is defined by what one more mark on the line could make of it. A wide one can grow in more ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// There is no room for five.
    Dead,
    One,
    OpenOne,
    WideOpenOne,
    Two,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    Three,
    WideThree,
    OpenThree,
    WideOpenThree,
    Four,
    OpenFour,
    Five,
}

pub(crate) const SHAPES: usize = Shape::Five as usize + 1;

impl Shape {
    /// `grown` has what each further mark would make.
    fn before(grown: &[Self]) -> Self {
        let ways = |least: Self| grown.iter().filter(|&&shape| shape >= least).count();
        match grown.iter().copied().max().unwrap_or(Self::Dead) {
            Self::Five if ways(Self::Five) > 1 => Self::OpenFour,
            Self::Five => Self::Four,
            Self::OpenFour if ways(Self::OpenFour) > 1 => Self::WideOpenThree,
            Self::OpenFour => Self::OpenThree,
            Self::Four if ways(Self::Four) > 2 => Self::WideThree,
            Self::Four => Self::Three,
            Self::OpenThree | Self::WideOpenThree => match ways(Self::OpenThree) {
                ..=2 => Self::OpenTwo,
                3 => Self::WideOpenTwo,
                _ => Self::WidestOpenTwo,
            },
            Self::Three | Self::WideThree => Self::Two,
            Self::OpenTwo | Self::WideOpenTwo | Self::WidestOpenTwo if ways(Self::OpenTwo) > 4 => {
                Self::WideOpenOne
            }
            Self::OpenTwo | Self::WideOpenTwo | Self::WidestOpenTwo => Self::OpenOne,
            Self::Two => Self::One,
            _ => Self::Dead,
        }
    }
}

/// The eight neighbours of a spot on one line, in two bits each: 0 is empty, 1 and 2 are the players' marks, and 3 is
/// off the board.
pub(crate) type Neighbours = u16;

/// Both players' shapes for all [`Neighbours`], in four bits each.
pub(crate) fn line_shapes() -> Vec<u8> {
    let mut first = vec![Shape::Dead; 1 << 16];
    // A further mark makes a higher number, so going down finds its shape ready.
    for neighbours in (0..first.len()).rev() {
        let holds = |place: usize| neighbours >> (2 * place) & 3;
        let before = (0..REACH).rev().take_while(|&place| holds(place) == 1).count();
        let after = (REACH..2 * REACH).take_while(|&place| holds(place) == 1).count();
        let grown: [Shape; 2 * REACH] = std::array::from_fn(|place| match holds(place) {
            0 => first[neighbours | 1 << (2 * place)],
            _ => Shape::Dead,
        });
        first[neighbours] = if before + after >= REACH { Shape::Five } else { Shape::before(&grown) };
    }
    let swapped = |neighbours: usize| (neighbours & 0x5555) << 1 | (neighbours >> 1 & 0x5555);
    (0..first.len())
        .map(|neighbours| first[neighbours] as u8 | (first[swapped(neighbours)] as u8) << 4)
        .collect()
}

/// One player's shapes on the four lines through a spot, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shapes(pub u16);

impl Shapes {
    /// Those of a spot that is not empty. No line has this shape, and it is worth nothing.
    pub(crate) const MARKED: Self = Self(u16::MAX);

    pub(crate) fn with(self, direction: usize, shape: u16) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | shape << (4 * direction))
    }

    pub(crate) fn on(self, direction: usize) -> usize {
        usize::from(self.0 >> (4 * direction) & 15)
    }

    pub(crate) fn reaches(self, direction: usize, least: Shape) -> bool {
        self.on(direction) >= least as usize
    }

    /// The directions in which the shape is `least` or better.
    pub(crate) fn lines_with(self, least: Shape) -> impl Iterator<Item = usize> {
        (0..4).filter(move |&direction| self.reaches(direction, least))
    }

    /// The same shapes, worst first. Their worth does not depend on their directions.
    pub fn sorted(self) -> Self {
        let mut shapes = [0, 1, 2, 3].map(|direction| self.on(direction) as u16);
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (shapes[low], shapes[high]) = (shapes[low].min(shapes[high]), shapes[low].max(shapes[high]));
        }
        Self(shapes.into_iter().rfold(0, |packed, shape| packed << 4 | shape))
    }

    pub(crate) fn threat(self) -> Threat {
        let lines = |least| self.lines_with(least).count();
        match (lines(Shape::Four), lines(Shape::OpenThree)) {
            _ if lines(Shape::Five) > 0 => Threat::Five,
            (fours, _) if fours + lines(Shape::OpenFour) > 1 => Threat::OpenFour,
            (1, 2..) => Threat::FourAndThree,
            (1, _) => Threat::Four,
            (_, 2..) => Threat::TwoThrees,
            (_, 1) => Threat::Three,
            _ => Threat::None,
        }
    }
}

/// A four is one mark short of five. A three here is an open one: one mark short of an open four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    Three,
    TwoThrees,
    Four,
    FourAndThree,
    /// Two spots would then make five, on one line or on two.
    OpenFour,
    Five,
}
