//! Sea battle against a naive model, which keeps lists of coordinates and shares no code with the crate.

use proptest::prelude::*;
use seabattle::{Cell, Fleet, Outcome, Player, Referee, Rules, Status};

use crate::{RULES, code, seeded};

/// A column and a row, which may be off the board.
type Square = (i32, i32);
type Decks = Vec<Square>;

fn name((column, row): Square) -> String {
    format!("{}{}", char::from(b'A' + column as u8), row + 1)
}

fn board() -> impl Iterator<Item = Square> {
    (0..100).map(|index| (index % 10, index / 10))
}

fn square(cell: Cell) -> Square {
    (cell.column(), cell.row())
}

fn ships_of(fleet: &Fleet) -> Vec<Decks> {
    fleet.ships().iter().map(|ship| ship.cells().iter().map(square).collect()).collect()
}

fn verdict_on_placing(ship: &Decks, placed: &[Decks], rules: Rules) -> &'static str {
    let is_classic = rules == Rules::Classic;
    let quota = if is_classic { [4, 3, 2, 1, 0, 0] } else { [0, 1, 2, 1, 1, 0] }[ship.len() - 1];
    let within = |reach: i32| {
        let is_near = |a: &Square, b: &Square| (a.0 - b.0).abs() <= reach && (a.1 - b.1).abs() <= reach;
        placed.iter().flatten().any(|a| ship.iter().any(|b| is_near(a, b)))
    };
    if ship.iter().any(|&(column, row)| column > 9 || row > 9) {
        "off-board"
    } else if placed.iter().filter(|other| other.len() == ship.len()).count() == quota {
        "no-such-ship"
    } else if within(0) {
        "overlap"
    } else if is_classic && within(1) {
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

    fn fire(&mut self, square: Square) -> Outcome {
        self.shots.push(square);
        match self.ship_at(square) {
            None => Outcome::Miss,
            Some(ship) if self.is_sunk(ship) => Outcome::Sunk,
            Some(_) => Outcome::Hit,
        }
    }

    fn marks(&self) -> String {
        let mark = |square| match self.ship_at(square) {
            _ if !self.shots.contains(&square) => ".".into(),
            None => "o".into(),
            Some(ship) if self.is_sunk(ship) => ship.len().to_string(),
            Some(_) => "x".into(),
        };
        board().map(mark).collect()
    }
}

fn any_ship() -> impl Strategy<Value = Decks> {
    let decks = |(column, row, length, down): (i32, i32, i32, i32)| {
        (0..length).map(|step| (column + step * (1 - down), row + step * down)).collect()
    };
    (0..10, 0..10, 1..=6, 0..=1).prop_map(decks)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn placing_and_removing_follow_the_model(
        rules in prop::sample::select(&RULES[..]),
        steps in prop::collection::vec((any_ship(), prop::bool::weighted(0.2)), 200),
    ) {
        let (mut fleet, mut placed) = (Fleet::new(rules), Vec::<Decks>::new());
        for (ship, removes) in steps {
            if removes {
                let there = placed.iter().position(|other| other.contains(&ship[0]));
                let verdict = there.map(|at| placed.remove(at)).map_or("no-such-ship", |_| "ok");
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
    fn firing_follows_the_model(
        rules in prop::sample::select(&RULES[..]),
        seeds in any::<[u32; 2]>(),
        (solo, first) in prop::sample::select(&[(false, 0), (false, 1), (true, 0)][..]),
        shots in prop::collection::vec((0..10, 0..10), 1200),
    ) {
        let fleets = seeds.map(|seed| Fleet::random(rules, &seed.to_string()));
        let mut referee = match solo {
            true => Referee::solo(&fleets[1])?,
            false => Referee::sea_battle(&fleets[0], &fleets[1], Player::BOTH[first])?,
        };
        let mut seas = fleets.map(|fleet| Sea { ships: ships_of(&fleet), shots: Vec::new() });
        let (mut turn, mut won) = (first, false);
        for shot in shots {
            let (before, sea) = (referee.clone(), &mut seas[1 - turn]);
            let answer = referee.play(name(shot).parse()?);
            if won || sea.shots.contains(&shot) {
                prop_assert_eq!(code(answer), if won { "game-over" } else { "already-played" });
                prop_assert_eq!(&referee, &before);
                continue;
            }
            let outcome = sea.fire(shot);
            prop_assert_eq!(answer, Ok(outcome));
            prop_assert_eq!(referee.view(Player::BOTH[turn]).board.to_string().replace('/', ""), sea.marks());
            won = sea.ships.iter().all(|ship| sea.is_sunk(ship));
            if !(won || solo || (outcome != Outcome::Miss && rules == Rules::Classic)) {
                turn = 1 - turn;
            }
            let player = Player::BOTH[turn];
            prop_assert_eq!(referee.status(), if won { Status::Won(player) } else { Status::Turn(player) });
            let open = board().filter(|square| !won && !seas[1 - turn].shots.contains(square));
            prop_assert!(referee.legal_moves().iter().map(square).eq(open));
        }
    }
}
