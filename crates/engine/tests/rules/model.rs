//! Sea battle against a naive model, which keeps lists of coordinates and shares no code with the crate.

use proptest::prelude::*;
use seabattle_engine::{Cell, Fleet, Outcome, Player, Referee, Rules, Spacing, Status, Turns};

use crate::{any_rules, code, seeded};

/// A column and a row, which may be off the board.
type Square = (i32, i32);
type Decks = Vec<Square>;

fn name((column, row): Square) -> String {
    format!("{}{}", char::from(b'A' + column as u8), row + 1)
}

fn board(size: i32) -> impl Iterator<Item = Square> {
    (0..size * size).map(move |index| (index % size, index / size))
}

fn square(cell: Cell) -> Square {
    (cell.column(), cell.row())
}

fn ships_of(fleet: &Fleet) -> Vec<Decks> {
    fleet.ships().iter().map(|ship| ship.cells().iter().map(square).collect()).collect()
}

fn verdict_on_placing(ship: &Decks, placed: &[Decks], rules: Rules) -> &'static str {
    let size = rules.size() as i32;
    let quota = rules.lengths().iter().filter(|&&length| length == ship.len()).count();
    let has_neighbour = |steps: &[Square]| {
        let is_near = |a: &Square, b: &Square| steps.contains(&((a.0 - b.0).abs(), (a.1 - b.1).abs()));
        placed.iter().flatten().any(|a| ship.iter().any(|b| is_near(a, b)))
    };
    let too_near: &[Square] = match rules.spacing() {
        Spacing::Apart => &[(0, 1), (1, 0), (1, 1)],
        Spacing::Corners => &[(0, 1), (1, 0)],
        _ => &[],
    };
    if ship.iter().any(|&(column, row)| column >= size || row >= size) {
        "off-board"
    } else if placed.iter().filter(|other| other.len() == ship.len()).count() == quota {
        "no-such-ship"
    } else if has_neighbour(&[(0, 0)]) {
        "overlap"
    } else if has_neighbour(too_near) {
        "touching"
    } else {
        "ok"
    }
}

/// One side's ships, and the shots fired at them.
struct Sea {
    ships: Vec<Decks>,
    shots: Vec<Square>,
}

impl Sea {
    fn ship_at(&self, square: Square) -> Option<&Decks> {
        self.ships.iter().find(|ship| ship.contains(&square))
    }

    fn is_sunk(&self, ship: &Decks) -> bool {
        ship.iter().all(|deck| self.shots.contains(deck))
    }

    fn afloat(&self) -> usize {
        self.ships.iter().filter(|ship| !self.is_sunk(ship)).count()
    }

    fn fire(&mut self, square: Square) -> Outcome {
        self.shots.push(square);
        match self.ship_at(square) {
            None => Outcome::Miss,
            Some(ship) if self.is_sunk(ship) => Outcome::Sunk,
            Some(_) => Outcome::Hit,
        }
    }

    fn marks(&self, size: i32) -> String {
        let mark = |square| match self.ship_at(square) {
            _ if !self.shots.contains(&square) => ".".into(),
            None => "o".into(),
            Some(ship) if self.is_sunk(ship) => ship.len().to_string(),
            Some(_) => "x".into(),
        };
        board(size).map(mark).collect()
    }
}

fn any_ship() -> impl Strategy<Value = Decks> {
    let decks = |(column, row, length, down): (i32, i32, i32, i32)| {
        (0..length).map(|step| (column + step * (1 - down), row + step * down)).collect()
    };
    (0..10, 0..10, 1..=6, 0..=1).prop_map(decks)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn placing_and_removing_follow_the_model(
        rules in any_rules(),
        steps in prop::collection::vec((any_ship(), prop::bool::weighted(0.2)), 200),
    ) {
        let (mut fleet, mut placed) = (Fleet::new(rules), Vec::<Decks>::new());
        for (ship, removes) in steps {
            if removes {
                let there = placed.iter().position(|other| other.contains(&ship[0]));
                let is_on_board = board(rules.size() as i32).any(|square| square == ship[0]);
                let refusal = if is_on_board { "no-such-ship" } else { "off-board" };
                let verdict = there.map(|at| placed.remove(at)).map_or(refusal, |_| "ok");
                prop_assert_eq!(code(fleet.remove(name(ship[0]).parse()?)), verdict);
            } else {
                let verdict = verdict_on_placing(&ship, &placed, rules);
                let ends = format!("{}-{}", name(ship[0]), name(ship[ship.len() - 1]));
                prop_assert_eq!(code(ends.parse().and_then(|ship| fleet.place(ship))), verdict);
                placed.extend((verdict == "ok").then_some(ship));
            }
            placed.sort_by_key(|ship| (-(ship.len() as i32), ship[0].1, ship[0].0));
            prop_assert_eq!(&ships_of(&fleet), &placed);
            prop_assert_eq!(&Fleet::parse(&fleet.to_string(), rules)?, &fleet);
        }
    }

    #[test]
    fn a_random_fleet_is_whole_and_legal(rules in any_rules(), seed in any::<u32>()) {
        let ships = ships_of(&Fleet::random(rules, &seed.to_string()));
        prop_assert_eq!(ships.len(), rules.ship_count());
        for (index, ship) in ships.iter().enumerate() {
            prop_assert_eq!(verdict_on_placing(ship, &ships[..index], rules), "ok");
        }
    }

    #[test]
    fn firing_follows_the_model(
        rules in any_rules(),
        seeds in any::<[u32; 2]>(),
        (solo, first) in prop::sample::select(&[(false, 0), (false, 1), (true, 0)][..]),
        aims in prop::array::uniform2(Just(board(10).collect::<Vec<_>>()).prop_shuffle()),
    ) {
        let size = rules.size() as i32;
        let fleets = seeds.map(|seed| Fleet::random(rules, &seed.to_string()));
        let mut referee = match solo {
            true => Referee::solo(&fleets[1])?,
            false => Referee::sea_battle(&fleets[0], &fleets[1], Player::BOTH[first])?,
        };
        let mut seas = fleets.map(|fleet| Sea { ships: ships_of(&fleet), shots: Vec::new() });
        let mut turn = first;
        loop {
            let player = Player::BOTH[turn];
            let due = if rules.turns() == Turns::Salvo { seas[turn].afloat() } else { 1 };
            let target = &mut seas[1 - turn];
            let open: Vec<Square> = board(size).filter(|square| !target.shots.contains(square)).collect();
            prop_assert_eq!(referee.status(), Status::Turn(player));
            prop_assert!(referee.legal_moves().iter().map(square).eq(open.iter().copied()));

            let salvo: Vec<Square> = aims[turn].iter().copied().filter(|aim| open.contains(aim)).take(due).collect();
            let cells: Vec<Cell> = salvo.iter().map(|&shot| name(shot).parse().unwrap()).collect();
            let outcomes: Vec<Outcome> = salvo.iter().map(|&shot| target.fire(shot)).collect();
            prop_assert_eq!(&referee.play_salvo(&cells)?, &outcomes);
            prop_assert_eq!(referee.view(player).board.to_string().replace('/', ""), target.marks(size));

            if target.afloat() == 0 {
                prop_assert_eq!(referee.status(), Status::Won(player));
                break;
            }
            if !(solo || (rules.turns() == Turns::Again && outcomes != [Outcome::Miss])) {
                turn = 1 - turn;
            }
        }
    }
}
