use seabattle_engine::grid::Cells;

use super::*;

fn battle() -> SeaTable {
    let mut table = table(SlotName::Computer, FLEET);
    table.press_for(Action::Start);
    table
}

fn salvo_between_friends(rules: Rules) -> SeaTable {
    let mut table = table(SlotName::Friend, "");
    table.run(Intent::ChooseRules(rules));
    table.press_all(&[[Action::Uncover, Action::Random, Action::Start]; 2].concat());
    table
}

fn pause_in(requests: &[Request]) -> Pause {
    let pause = |request: &Request| match request {
        Request::Pause(pause) => Some(pause.clone()),
        _ => None,
    };
    requests.iter().find_map(pause).unwrap()
}

fn answer_to(requests: &[Request]) -> Input {
    let asked = requests.iter().find(|request| matches!(request, Request::Ask(_)));
    answer(asked.unwrap().clone()).unwrap()
}

#[test]
fn a_wasted_click_costs_no_shot_and_is_told_why() {
    let mut table = battle();
    let boat = table.target().ships()[9].first();
    table.fire(Player::Second, boat);
    let beside = table.scene(Player::Second).water.first().unwrap();
    assert_eq!(table.fire(Player::Second, boat), Some(Remark::AlreadyFired(boat)));
    assert_eq!(table.fire(Player::Second, beside), Some(Remark::KnownWater(beside)));
    assert_eq!(table.fire(Player::First, beside), Some(Remark::WrongBoard));
    table.miss();
    assert_eq!((table.run(table.a_miss()), table.shots()), (Some(Remark::NotYourTurn), 2));
}

#[test]
fn a_hover_asks_for_nothing_and_keeps_nothing() {
    let mut table = battle();
    let before = table.slot.clone();
    assert_eq!(table.act(Intent::Board(Player::Second, Gesture::Point(Some(cell("E5"))))), []);
    assert_eq!((table.scene(Player::Second).aim, &table.slot), (Some(cell("E5")), &before));
}

#[test]
fn the_computer_aims_before_it_fires_and_its_damage_stays_red_until_the_player_fires() {
    let mut table = battle();
    let requests = table.act(table.a_miss());
    table.act(answer_to(&requests));
    assert_eq!(table.scene(Player::First).aimed, Cells::NONE);
    let aim = pause_in(&table.act(Input::Elapsed(pause_in(&requests))));
    let aimed = table.scene(Player::First).aimed;
    assert_eq!((aim.milliseconds(), aimed.len(), table.shots()), (300, 1, 1));

    table.run_out(Input::Elapsed(aim));
    let fired: Cells = table.game().unwrap().moves()[1..].iter().map(|shot| shot.cell).collect();
    assert!(fired.covers(aimed));
    assert_eq!(table.scene(Player::First).fresh, fired);
    table.miss();
    assert_eq!(table.scene(Player::First).fresh, Cells::NONE);
}

#[test]
fn a_sinking_is_held_but_holds_up_no_shot() {
    let mut table = battle();
    let held = pause_in(&table.act(shot(Player::Second, table.target().ships()[9].first())));
    table.miss();
    assert_eq!((held.milliseconds(), table.shots()), (900, 2));
}

#[test]
fn at_the_fast_pace_the_computer_waits_for_nothing_but_its_thoughts() {
    let mut table = battle();
    table.settings.skip_wait = true;
    let requests = table.act(table.a_miss());
    table.act(answer_to(&requests));
    assert_eq!(table.shots(), 2);
}

#[test]
fn a_reload_does_not_change_the_computers_answer() {
    let mut table = battle();
    table.miss();
    let mut reloaded = table.reloaded();
    table.run_out(Input::Arrive);
    reloaded.run_out(Input::Arrive);
    assert!(table.shots() > 1);
    assert_eq!(table.slot, reloaded.slot);
}

#[test]
fn stale_answers_are_dropped() {
    let mut table = battle();
    let stale = table.act(table.a_miss());
    table.press_all(&[Action::Resign, Action::Again, Action::QuickStart]);
    table.miss();
    for intent in [answer_to(&stale), Input::Elapsed(pause_in(&stale))] {
        assert_eq!(table.act(intent), []);
    }
    assert_eq!(table.shots(), 1);

    let mut table = battle();
    table.settings.show_odds = true;
    let stale = table.act(Intent::Press(Action::Hint));
    table.fire(Player::Second, table.target().ships()[0].first());
    table.act(answer_to(&stale));
    assert_eq!(table.scene(Player::Second).heat, None);
}

#[test]
fn a_hint_is_one_square_for_one_shot_and_marks_only_its_own_game() {
    let mut table = battle();
    table.run_out(Intent::Press(Action::Hint));
    let SeaScene { ringed, heat, .. } = table.scene(Player::Second);
    assert_eq!((ringed.len(), heat, table.slot.games[0].hinted), (1, None, true));
    table.run_out(table.a_miss());
    assert!(table.scene(Player::Second).ringed.is_empty() && !table.shows_hints());
    table.press_all(&[Action::Hint, Action::Resign, Action::Again, Action::QuickStart]);
    assert!(!table.slot.games[0].hinted);
}

#[test]
fn only_the_two_easiest_offer_a_clue_and_only_among_boats() {
    for (level, sunk, is_offered) in
        [(Level::Mate, 16, true), (Level::Mate, 14, false), (Level::Captain, 16, false)]
    {
        let mut table = table(SlotName::Computer, FLEET);
        table.run(Intent::ChooseLevel(level));
        table.press_for(Action::Start);
        let target = table.target();
        for deck in target.ships().iter().flat_map(|ship| ship.cells().iter()).take(sunk) {
            table.fire(Player::Second, deck);
        }
        (0..4).for_each(|_| table.run_out(table.a_miss()));
        assert_eq!(table.offers(Action::Clue), is_offered, "{level} after {sunk} hits");
        table.press_for(Action::Clue);
        let clue = table.reloaded().scene(Player::Second).clue;
        assert_eq!([clue.meets(target.cells()), table.slot.games[0].hinted], [is_offered; 2]);
    }
}

#[test]
fn the_odds_of_every_square_stay_on_for_the_next_game_and_mark_it() {
    let mut table = battle();
    table.settings.show_odds = true;
    table.press_all(&[Action::Hint, Action::Resign, Action::Again]);
    table.run_out(Intent::Press(Action::QuickStart));
    assert!(table.scene(Player::Second).heat.is_some() && table.slot.games[0].hinted);
    table.press_for(Action::Hint);
    assert_eq!(table.scene(Player::Second).heat, None);
}

#[test]
fn a_hint_gives_its_reason_and_quick_shots_ask_for_one_at_a_time() {
    let mut table = battle();
    table.settings.show_odds = true;
    let asked = table.act(Intent::Press(Action::Hint));
    let battleship = table.target().ships()[0];
    for deck in battleship.cells().iter().take(3) {
        assert!(
            !table.act(shot(Player::Second, deck)).iter().any(|request| matches!(request, Request::Ask(_)))
        );
    }
    table.run_out(answer_to(&asked));
    let (advice, _) = table.advice().unwrap();
    assert!(battleship.cells().with_sides().contains(advice.cell), "{advice:?}");
    assert_eq!(table.scene(Player::Second).heat.unwrap().best, advice.best);
}

#[test]
fn an_answer_to_a_question_about_another_game_resigns_nothing() {
    let mut table = battle();
    let mut other_tab = table.reloaded();
    other_tab.press_all(&[Action::Resign, Action::Again, Action::QuickStart]);
    table.catch_up_and_act(Some(other_tab.slot), None, Intent::Press(Action::Resign));
    assert_eq!(table.screen(), "battle");
}

#[test]
fn a_salvo_is_aimed_taken_back_and_fired_whole() {
    let mut table = salvo_between_friends(Rules::Salvo);
    for name in ["A1", "B2", "C3", "D4", "B2"] {
        table.fire(Player::Second, cell(name));
    }
    assert_eq!(table.press_for(Action::Fire), Some(Remark::SalvoIsShort));
    for name in ["E5", "F6"] {
        table.fire(Player::Second, cell(name));
    }
    assert_eq!((table.fire(Player::Second, cell("G7")), table.shots()), (Some(Remark::SalvoIsFull), 0));
    table.press_for(Action::Fire);
    let fired: Vec<_> = table.game().unwrap().moves().iter().map(|shot| shot.cell).collect();
    assert_eq!(fired, ["A1", "C3", "D4", "E5", "F6"].map(cell));
}

#[test]
fn a_salvo_can_be_fired_when_known_water_is_nearly_all_that_is_left() {
    let mut table = salvo_between_friends("6x6 1,1,1,1,1,1,1,1,1 apart salvo".parse().unwrap());
    for _ in 0..72 {
        let Some(shooter) = table.game().unwrap().turn() else { break };
        for cell in table.scene(shooter.other()).open().iter() {
            table.fire(shooter.other(), cell);
        }
        assert_eq!(table.press_for(Action::Fire), None);
    }
    assert_eq!(table.screen(), "result");
}

#[test]
fn pencil_marks_cost_no_shot_and_outlive_a_reload() {
    let mut table = battle();
    table.run(Intent::Board(Player::Second, Gesture::Turn(cell("A1"))));
    table.press_for(Action::Pencil);
    for name in ["B2", "C3", "A1"] {
        table.fire(Player::Second, cell(name));
    }
    let marks = table.reloaded().scene(Player::Second).suspected;
    assert_eq!((marks, table.shots()), (["B2", "C3"].map(cell).into_iter().collect(), 0));
}

#[test]
fn a_player_can_outline_a_wreck_by_hand() {
    let mut table = battle();
    table.fire(Player::Second, table.target().ships()[9].first());
    let beside = table.scene(Player::Second).water.first().unwrap();
    table.settings.outline_by_hand = true;
    assert_eq!(table.scene(Player::Second).water, Cells::NONE);
    assert_eq!(table.fire(Player::Second, beside), Some(Remark::Outlined(beside)));
    assert_eq!((table.scene(Player::Second).water, table.shots()), (beside.into(), 1));
}

#[test]
fn the_computer_speaks_of_what_has_just_happened() {
    let mut table = battle();
    let mut heard = vec![table.game().unwrap().topic(Player::Second)];
    for deck in table.target().ships().iter().flat_map(|ship| ship.cells().iter()) {
        table.fire(Player::Second, deck);
        heard.push(table.game().unwrap().topic(Player::Second));
    }
    heard.dedup();
    use Topic::*;
    assert_eq!(heard, [Some(Greeting), None, Some(LostOne), Some(DownToLastShip), Some(Lost)]);
}
