use crate::ai::{Ai, Level};
use crate::coach::placing::{compare_hiding, shots_to_sink, usual_shots};
use crate::coach::story::{Lead, turning_points};
use crate::coach::{Grade, Judgement, Quality, Review, Slip, Turn, best_cells};
use crate::error::Error;
use crate::fixtures::{fleet, given_up_after};
use crate::game::{Move, Outcome, Player};
use crate::referee::Referee;
use crate::sea_battle::{Fleet, Rules};

fn review(shots: &str) -> Review {
    Review::of(&given_up_after(shots), Player::First).unwrap()
}

fn judgements(referee: &Referee) -> Vec<Judgement> {
    let judge = |turn: &Turn| Judgement::of(turn, &Ai::odds(&turn.chart).unwrap());
    Turn::all(referee, Player::First).iter().flat_map(judge).collect()
}

#[test]
fn an_opening_shot_in_a_corner_has_the_known_chance() {
    assert!((review("A1").shots[0].chance - 0.2363).abs() < 0.01);
}

#[test]
fn skill_rests_on_the_choice_and_luck_on_the_answer() {
    let (hit, miss) = (review("A1"), review("J1"));
    assert!((hit.skill - miss.skill).abs() < 4.0, "{} and {}", hit.skill, miss.skill);
    assert_eq!([hit.luck, miss.luck], [1.0 - hit.shots[0].chance, -miss.shots[0].chance]);
    assert_eq!(hit.skill, 100.0 * (hit.shots[0].chance / hit.shots[0].best_chance));
}

#[test]
fn no_shots_make_no_skill_no_luck_and_no_verdict() {
    for (shots, player) in [("", Player::First), ("A1", Player::Second)] {
        let review = Review::of(&given_up_after(shots), player).unwrap();
        assert_eq!((review.shots.len(), review.skill, review.luck), (0, 0.0, 0.0));
        assert_eq!(Review::level(&given_up_after(shots), player), Ok(None));
    }
}

#[test]
fn only_a_finished_sea_battle_is_reviewed() {
    assert_eq!(Review::of(&Referee::solo(&fleet()).unwrap(), Player::First), Err(Error::NotFinished));
    let other_game = Review::of(&Referee::tic_tac_toe(Player::First), Player::First);
    assert_eq!(other_game.unwrap_err().code(), "bad-input");
}

#[test]
fn whoever_fires_only_at_circled_cells_is_never_marked_down() {
    for rules in Rules::PRESETS {
        let mut game = Referee::solo(&Fleet::random(rules, "hinted")).unwrap();
        while !game.status().is_over() {
            let (chart, due) = (game.battle().unwrap().chart(Player::First), game.shots_due());
            let odds = Ai::odds(chart).unwrap();
            let best = best_cells(&odds, due);
            // The least likely of the circled cells, and others only where a salvo has shots to spare.
            let mut salvo: Vec<_> = best.iter().collect();
            salvo.sort_by(|&one, &other| odds.at(one).total_cmp(&odds.at(other)));
            salvo.extend((chart.unfired() - best).iter());
            game.play_salvo(&salvo[..due]).unwrap();
        }
        assert!(judgements(&game).iter().all(|judgement| judgement.quality == Quality::Best), "{rules}");
    }
}

#[test]
fn the_order_of_a_salvo_does_not_change_its_skill() {
    let skill = |cells: &str| {
        let mut game = Referee::solo(&Fleet::random(Rules::Salvo, "order")).unwrap();
        game.play_salvo(&cells.split(' ').map(|cell| cell.parse().unwrap()).collect::<Vec<_>>()).unwrap();
        game.resign(Player::First).unwrap();
        Review::of(&game, Player::First).unwrap().skill
    };
    assert!((skill("A1 E5 F6 C3 J4") - skill("J4 C3 F6 E5 A1")).abs() < 1e-9);
    assert!(skill("E5 E6 F5 F6 E4") > 99.0);
}

#[test]
fn each_kind_of_slip_is_named() {
    for (shots, slip) in [
        ("A1 B2", Slip::BesideShip),
        ("F2 E4 I6 G7 I1 J2 J1", Slip::NoRoom),
        ("A1 A2 J1", Slip::LeftWounded),
        ("C6 E6 D5 D7 D6", Slip::ThinWater),
    ] {
        assert_eq!(
            judgements(&given_up_after(shots)).last().unwrap().quality,
            Quality::Weak(slip),
            "{shots}"
        );
    }
    // Any side of a lone hit is what the coach teaches. Leaving the line of two is not.
    let fleet = Fleet::parse("B5-F5 A1-D1 A9-C9 J1-J3 J9-J10", Rules::International).unwrap();
    let mut game = Referee::solo(&fleet).unwrap();
    game.replay(["C5", "D5", "C4"].map(|cell| cell.parse().unwrap())).unwrap();
    game.resign(Player::First).unwrap();
    assert_eq!(judgements(&game)[2].quality, Quality::Weak(Slip::WrongSide));
}

#[test]
fn a_grade_counts_each_slip_and_what_it_cost() {
    let grade = Grade::of(&given_up_after("A1 A2 A3 J1 J3"), Player::First);
    let costliest = grade.slips.iter().max_by_key(|cost| cost.hits_lost).unwrap();
    assert_eq!((costliest.slip, costliest.times), (Slip::LeftWounded, 2));
    assert!((140..200).contains(&costliest.hits_lost), "{costliest:?}");
}

#[test]
fn turning_points_are_three_at_most_in_order_and_never_the_same_puzzle_twice() {
    let points = |shots| turning_points(&judgements(&given_up_after(shots)));
    assert_eq!(points("A1 A2 A3 J1 J3 J5").len(), 1);
    let many = points("I2 A3 B3 A2 B1 J1 G5 G3 A1 D6 A4 A6 B7");
    assert!(many.len() == 3 && many.is_sorted(), "{many:?}");
    assert_eq!(points("A1 A2"), [0; 0]);
    assert_eq!(points("A1 A2 A3 J10"), [0; 0], "a hit is no puzzle, however lucky");
}

#[test]
fn the_race_is_told_by_the_hits() {
    let race = |hitters: &str| {
        let hit = |hitter| Move {
            player: if hitter == 'w' { Player::First } else { Player::Second },
            cell: "A1".parse().unwrap(),
            outcome: Outcome::Hit,
        };
        Lead::of(&hitters.chars().map(hit).collect::<Vec<_>>(), Player::First)
    };
    assert_eq!(["llllwwwww", "wlwlw", "lwwwww"].map(race), [Lead::Comeback(4), Lead::Close, Lead::Clear(4)]);
}

#[test]
fn a_fleet_is_well_hidden_only_if_it_lasts() {
    let hiding = |ships, rules| {
        let fleet = Fleet::parse(ships, rules).unwrap();
        let lasts = |level| (0..10).map(|trial| shots_to_sink(&fleet, level, trial)).sum::<usize>() / 10;
        compare_hiding([Level::Captain, Level::Admiral].map(lasts), usual_shots(rules))
    };
    assert!(hiding("A1-A4 A6-A8 C1-C3 C5-C6 C8-C9 E1-F1 F5 H3 J6 H9", Rules::Classic).is_gt());
    assert!(hiding("A1-E1 F1-I1 J1-J3 J4-J6 J7-J8", Rules::International).is_lt());
}
