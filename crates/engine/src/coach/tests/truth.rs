//! Every reason and every slip, against a list of all the fleets that fit.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::seq::IndexedRandom;

use crate::ai::{Ai, Odds};
use crate::chance::dice;
use crate::coach::{Judgement, Quality, Reason, ReviewedShot, Slip, Turn, best_cells};
use crate::game::Player;
use crate::grid::{Cell, Cells, Ship};
use crate::referee::Referee;
use crate::sea_battle::{Chart, Fleet, Rules, Spacing, Turns};

/// The ships afloat of each fleet that fits, by trying every ship in every place.
fn fleets(chart: &Chart) -> Vec<Vec<Cells>> {
    let mut sunk = Fleet::new(chart.rules());
    chart.sunk().iter().for_each(|&ship| sunk.place(ship).unwrap());
    let mut fleets = vec![sunk];
    for length in chart.afloat() {
        let is_afloat =
            |ship: &Ship| !ship.cells().meets(chart.misses()) && !chart.hits().covers(ship.cells());
        let with =
            |fleet: &Fleet, ship| Some(fleet.clone()).and_then(|mut it| it.place(ship).ok().map(|()| it));
        let places: Vec<_> = chart.rules().places(length).filter(is_afloat).collect();
        fleets =
            fleets.iter().flat_map(|fleet| places.iter().filter_map(|&ship| with(fleet, ship))).collect();
    }
    let afloat = |fleet: &Fleet| {
        fleet.ships().iter().filter(|it| !chart.sunk().contains(it)).map(|it| it.cells()).collect()
    };
    fleets.iter().filter(|fleet| fleet.cells().covers(chart.hits())).map(afloat).collect()
}

fn holds(reason: Reason, cell: Cell, chart: &Chart, odds: &Odds, fleets: &[Vec<Cells>]) -> bool {
    let hits = chart.hits();
    let in_all = |is_so: &dyn Fn(Cells) -> bool| {
        fleets.iter().all(|it| it.iter().any(|&ship| ship.contains(cell) && is_so(ship)))
    };
    let places = |is_so: &dyn Fn(Cells) -> bool| {
        let ships = fleets.iter().flatten().filter(|&&ship| is_so(ship));
        ships.map(|ship| ship.iter().map(Cell::index).collect::<Vec<_>>()).collect::<HashSet<_>>().len()
    };
    let here = |length: usize| places(&|ship| ship.len() == length && ship.contains(cell));
    let may_go_on = places(&|ship| ship.contains(cell) && ship.meets(hits)) > 0;
    let is_best_side =
        |hit: Cell| Cells::from(hit).with_sides().iter().all(|side| odds.at(side) <= odds.at(cell));
    match reason {
        Reason::Finishes(length) => in_all(&|ship| ship.len() == length && ship - hits == cell.into()),
        Reason::MustGoOn => in_all(&|ship| ship.meets(hits)),
        Reason::BestSide => may_go_on && (Cells::from(cell).with_sides() & hits).iter().any(is_best_side),
        Reason::MayGoOn => may_go_on,
        Reason::OnlyPlace(length) => in_all(&|ship| ship.len() == length),
        Reason::FewPlaces { length, places: count } => {
            here(length) > 0 && places(&|ship| ship.len() == length) == count
        }
        Reason::Ways { length, ways } => here(length) == ways,
        Reason::OnlySingles => places(&|ship| ship.len() > 1) == 0,
        Reason::Likeliest => odds.at(cell) > 0.0,
    }
}

fn was_made(slip: Slip, shot: ReviewedShot, turn: &Turn, after: &Chart, fleets: &[Vec<Cells>]) -> bool {
    let (chart, beside) = (&turn.chart, |cell: Cell| Cells::from(cell).with_sides() & turn.chart.hits());
    let mut here = fleets.iter().flatten().filter(|ship| ship.contains(shot.cell));
    match slip {
        Slip::BesideShip => {
            here.count() == 0 && chart.rules().berth(chart.wrecks() | chart.hits()).contains(shot.cell)
        }
        Slip::NoRoom => {
            chart.afloat().iter().all(|&length| chart.places(length).all(|it| !it.contains(shot.cell)))
        }
        Slip::LeftWounded => {
            let left = beside(shot.best);
            !left.is_empty() && after.hits().covers(left) && !here.any(|ship| ship.meets(chart.hits()))
        }
        Slip::WrongSide => {
            !beside(shot.cell).is_empty() && !beside(shot.best).is_empty() && shot.cost() > 0.0
        }
        Slip::ThinWater => shot.chance < shot.best_chance * 2.0 / 3.0,
    }
}

#[test]
fn whatever_the_coach_says_is_true_under_every_spacing_and_kind_of_turn() {
    let (mut reasons, mut slips) = (HashSet::new(), HashSet::new());
    let fleets_tried: [&[usize]; 4] = [&[3, 2, 2], &[4, 3, 1], &[4, 1, 1], &[6, 5, 3]];
    for (spacing, turns) in
        Spacing::ALL.into_iter().flat_map(|spacing| Turns::ALL.map(|turns| (spacing, turns)))
    {
        for lengths in fleets_tried {
            let rules = Rules::new(6, lengths, spacing, turns).unwrap();
            let (dice, mut game) =
                (&mut dice(&[&rules.name()]), Referee::solo(&Fleet::random(rules, "true")).unwrap());
            let mut charts = Vec::new();
            while !game.status().is_over() {
                let open: Vec<_> = game.battle().unwrap().chart(Player::First).unfired().iter().collect();
                game.play_salvo(&open.sample(dice, game.shots_due()).copied().collect::<Vec<_>>()).unwrap();
                charts.push(game.battle().unwrap().chart(Player::First).clone());
            }
            // The first few boards have too many fleets to list quickly.
            for (turn, after) in
                Turn::all(&game, Player::First).iter().zip(&charts).filter(|(turn, _)| turn.index >= 5)
            {
                let (chart, fleets) = (&turn.chart, fleets(&turn.chart));
                let odds = Ai::odds(chart).unwrap();
                for cell in best_cells(&odds, turn.shots.len()).iter() {
                    let reason = Reason::of(chart, &odds, cell);
                    assert!(
                        holds(reason, cell, chart, &odds, &fleets),
                        "{reason:?} at {cell} of {chart}, {rules}"
                    );
                    reasons.insert(discriminant(&reason));
                }
                for Judgement { shot, quality, .. } in Judgement::of(turn, &odds) {
                    let Quality::Weak(slip) = quality else { continue };
                    assert!(
                        was_made(slip, shot, turn, after, &fleets),
                        "{slip:?} at {} of {chart}, {rules}",
                        shot.cell
                    );
                    slips.insert(discriminant(&slip));
                }
            }
        }
    }
    assert_eq!((reasons.len(), slips.len()), (9, Slip::ALL.len()), "each kind must have come up");
}

#[test]
fn a_place_that_leaves_the_others_no_room_is_no_place() {
    let reason = |rules: &str, board, cell: &str| {
        let chart = Chart::parse(board, rules.parse().unwrap()).unwrap();
        Reason::of(&chart, &Ai::odds(&chart).unwrap(), cell.parse().unwrap())
    };
    let (touching, corners) = ("6x6 3,2,2 touching salvo", "6x6 3,2,2 corners salvo");
    assert_ne!(
        reason(touching, "ooo.oo/ooo.oo/ooo.xx/.xooo./oooooo/.ooooo", "D1"),
        Reason::FewPlaces { length: 3, places: 2 }
    );
    assert_ne!(reason(corners, "x...22/...oo./oo.oo./.ooo../oooooo/.oo..o", "C1"), Reason::MustGoOn);
}

#[test]
fn open_water_is_not_called_too_small_when_the_last_ship_is_wounded_elsewhere() {
    let mut game =
        Referee::solo(&Fleet::parse("I10-J10", "10x10 2 touching single".parse().unwrap()).unwrap()).unwrap();
    game.replay(["J10", "C3"].map(|cell| cell.parse().unwrap())).unwrap();
    let turn = Turn::all(&game, Player::First).pop().unwrap();
    assert_eq!(
        Judgement::of(&turn, &Ai::odds(&turn.chart).unwrap())[0].quality,
        Quality::Weak(Slip::LeftWounded)
    );
}
