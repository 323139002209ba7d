use super::*;

fn drag(from: &str, column: i32, row: i32) -> [Gesture; 3] {
    [Gesture::Grab(Some(cell(from))), Gesture::Carry { column, row }, Gesture::Drop]
}

#[test]
fn a_click_places_the_ghost_wherever_it_is_shown() {
    for turns in 0..2 {
        for at in seabattle_engine::grid::Cells::SEA.iter() {
            let mut table = table(SlotName::Challenge, "");
            table.place(&vec![Gesture::Turn(at); turns]);
            table.place(&[Gesture::Point(Some(at))]);
            let ghost = table.scene(Player::First).ghost.unwrap();
            table.place(&[Gesture::Choose(at, Device::Mouse)]);
            assert!(ghost.legal && ghost.ship.cells().contains(at));
            assert_eq!(table.draft().ships(), [ghost.ship]);
        }
    }
}

#[test]
fn a_refused_spot_names_and_marks_the_ship_in_the_way() {
    let mut table = table(SlotName::Challenge, "C3-F3");
    assert_eq!(table.place(&[click("G4")]), Some(Remark::Touches(ship("C3-F3"))));
    assert_eq!(table.place(&[click("A3")]), Some(Remark::Overlaps(ship("C3-F3"))));
    assert_eq!(table.scene(Player::First).in_the_way, Some(ship("C3-F3")));
    assert_eq!(table.ships(), "C3-F3");
}

#[test]
fn a_drag_moves_a_ship_puts_it_back_or_takes_it_off() {
    let mut table = table(SlotName::Challenge, "A1-D1 J10");
    table.place(&drag("B1", 3, 4));
    assert_eq!(table.ships(), "C5-F5 J10");
    table.place(&drag("C5", 6, 8));
    assert_eq!(table.ships(), "C5-F5 J10");
    table.place(&[Gesture::Grab(Some(cell("C5"))), Gesture::Carry { column: 0, row: 0 }, Gesture::Abandon]);
    assert_eq!(table.ships(), "C5-F5 J10");
    table.place(&drag("C5", 14, 4));
    assert_eq!(table.ships(), "J10");
}

#[test]
fn turning_straight_after_placing_turns_the_next_ship() {
    let mut table = table(SlotName::Challenge, "");
    table.place(&[click("A1")]);
    table.press_for(Action::Turn);
    table.place(&[click("A3")]);
    assert_eq!(table.ships(), "A1-D1 A3-A5");
}

#[test]
fn keys_lift_a_ship_and_escape_puts_it_back() {
    let enter = |name| Gesture::Choose(cell(name), Device::Keys);
    let mut table = table(SlotName::Challenge, "A1-D1");
    table.place(&[enter("A1"), Gesture::Point(Some(cell("A2")))]);
    table.press_for(Action::LetGo);
    assert_eq!(table.scene(Player::First).ships, [ship("A1-D1")]);
    table.place(&[enter("A1"), Gesture::Point(Some(cell("A2"))), enter("A2")]);
    assert_eq!(table.ships(), "A2-D2");
}

#[test]
fn quick_start_keeps_placed_ships_or_says_that_the_rest_cannot_fit() {
    let mut roomy = table(SlotName::Computer, "A1-D1");
    roomy.press_for(Action::QuickStart);
    assert!(roomy.scene(Player::First).ships.contains(&ship("A1-D1")));
    let mut crowded = table(SlotName::Computer, "B4-B6 D4-D6 H6-I6 I2-I3 C2-D2 G9 A10 E9 G3");
    let fits = Rules::Classic.places(4).any(|ship| crowded.draft().check(ship).is_ok());
    assert!(!fits);
    assert_eq!(crowded.press_for(Action::QuickStart), Some(Remark::NoRoomForTheRest));
    assert_eq!(crowded.screen(), "placing");
}

#[test]
fn remove_takes_only_a_selected_ship_wherever_the_pointer_is() {
    let mut table = table(SlotName::Computer, "");
    table.place(&[click("A1"), click("A3"), Gesture::Point(None)]);
    assert_eq!(table.press_for(Action::Remove), Some(Remark::NothingSelected));
    assert_eq!(table.ships(), "A1-D1 A3-C3");
    table.place(&[click("A1"), Gesture::Point(Some(cell("H8")))]);
    table.press_for(Action::Remove);
    assert_eq!(table.ships(), "A3-C3");
}

#[test]
fn a_small_board_keeps_a_ship_within_its_own_edge() {
    let mut table = table(SlotName::Challenge, "");
    table.run(Intent::ChooseRules(Rules::Quick));
    table.place(&[click("H8")]);
    assert_eq!(table.ships(), "E8-H8");
}

#[test]
fn the_dock_is_no_part_of_the_board() {
    let mut table = table(SlotName::Challenge, "A1-D1");
    let near_the_last_row = Gesture::Carry { column: 3, row: 10 };
    table.place(&[Gesture::Grab(None), near_the_last_row, Gesture::CarryAway, Gesture::Drop]);
    assert_eq!(table.ships(), "A1-D1");
    table.place(&[Gesture::Grab(Some(cell("A1"))), near_the_last_row, Gesture::CarryAway, Gesture::Drop]);
    assert_eq!(table.ships(), "");
}

#[test]
fn one_tap_chooses_a_ship_and_the_next_turns_it_or_says_why_not() {
    let tap = Gesture::Choose(cell("A10"), Device::Touch);
    let mut free = table(SlotName::Challenge, "A10-D10");
    assert_eq!(
        (free.place(&[tap]), free.ships().as_str()),
        (Some(Remark::Touched(ship("A10-D10"))), "A10-D10")
    );
    free.place(&[tap]);
    assert_eq!(free.ships(), "A7-A10");
    let mut hemmed = table(SlotName::Challenge, "A10-D10 A8-C8");
    assert_eq!(hemmed.place(&[tap, tap]), Some(Remark::NoRoomToTurn(ship("A8-C8"))));
    assert_eq!(hemmed.ships(), "A10-D10 A8-C8");
}

#[test]
fn a_lifted_ship_is_still_in_hand_after_a_tab_away_and_back() {
    let enter = |name| Gesture::Choose(cell(name), Device::Keys);
    let mut table = table(SlotName::Challenge, "A1-D1");
    table.place(&[enter("A1"), Gesture::Point(None), Gesture::Point(Some(cell("A5"))), enter("A5")]);
    assert_eq!(table.ships(), "A5-D5");
}

#[test]
fn each_rule_set_keeps_its_ships_across_a_reload() {
    let mut table = table(SlotName::Computer, "A1-D1");
    table.run(Intent::ChooseRules(Rules::International));
    table.place(&[click("A3")]);
    let mut table = table.reloaded();
    let ships = [Rules::Classic, Rules::International].map(|rules| {
        table.run(Intent::ChooseRules(rules));
        table.ships()
    });
    assert_eq!(ships, ["A1-D1", "A3-E3"]);
}

#[test]
fn each_game_level_rule_set_and_lesson_gets_a_fingerprint_of_its_own_and_says_so() {
    let mut table = table(SlotName::Computer, FLEET);
    let fingerprint = |table: &SeaTable| table.seats().commitment().unwrap().fingerprint().to_owned();
    let mut seen = vec![fingerprint(&table)];
    assert_eq!(fingerprint(&table.reloaded()), seen[0]);
    table.press_all(&[Action::Start, Action::Resign]);
    let learn = Intent::Learn(Box::new(Habits::of([&table.slot.games[0].referee], Player::First)));
    table.press_for(Action::Again);
    seen.push(fingerprint(&table));
    for intent in
        [Intent::ChooseLevel(Level::Admiral), Intent::ChooseRules(Rules::International), learn.clone()]
    {
        table.press_for(Action::Random);
        assert_eq!(table.run(intent), Some(Remark::Resealed));
        seen.push(fingerprint(&table));
    }
    table.run(learn);
    table.run(Intent::ChooseLevel(Level::Admiral));
    assert_eq!(fingerprint(&table), seen[4]);
    assert_eq!(seen.iter().collect::<std::collections::HashSet<_>>().len(), 5);
}

#[test]
fn the_sides_take_turns_to_open_but_quick_start_is_the_players() {
    let mut table = table(SlotName::Computer, FLEET);
    let openers = [Action::Start, Action::Start, Action::Start, Action::QuickStart].map(|start| {
        table.press_all(&[Action::Reuse, start]);
        let opener = table.game().unwrap().turn().unwrap().index();
        table.press_all(&[Action::Resign, Action::Again]);
        opener
    });
    assert_eq!(openers, [0, 1, 0, 0]);
    assert_eq!(table.slot.unfiled.len(), 4, "each finished game waits for the history");
}
