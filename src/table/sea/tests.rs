use super::*;
use crate::sea_battle::{Fleet, Ship};
use crate::store::{Date, Mode, Stored};
use crate::table::Device;

const FLEET: &str = "A1-A4 A6-A8 J8-J10 A10-B10 G10-H10 D10-E10 G7 E4 F2 I6";

fn table(mode: SlotName, ships: &str) -> SeaTable {
    SeaTable::new(
        mode,
        Slot {
            setup: crate::store::Setup {
                fleet: Fleet::parse(ships, Rules::Classic).unwrap(),
                ..Default::default()
            },
            ..Slot::default()
        },
    )
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn ship(name: &str) -> Ship {
    name.parse().unwrap()
}

impl SeaTable {
    fn place(&mut self, gestures: &[Gesture]) -> Option<Remark> {
        gestures.iter().fold(None, |_, &gesture| self.act(Intent::Board(Player::First, gesture)))
    }

    fn fire(&mut self, owner: Player, at: Cell) -> Option<Remark> {
        self.act(Intent::Board(owner, Gesture::Choose(at, Device::Mouse)))
    }

    fn ships(&self) -> String {
        self.slot.setup.fleet.to_string()
    }

    fn shots(&self) -> usize {
        self.game().unwrap().referee.moves().len()
    }

    fn target(&self) -> Fleet {
        self.game().unwrap().referee.battle().unwrap().fleet(Player::Second).unwrap().clone()
    }

    fn miss(&mut self) {
        let water = !self.target().cells() & self.scene(Player::Second).open();
        self.fire(Player::Second, water.first().unwrap());
    }

    fn reloaded(&self) -> Self {
        Self::new(self.mode, Slot::read(&self.slot.write()).unwrap())
    }
}

fn click(name: &str) -> Gesture {
    Gesture::Choose(cell(name), Device::Mouse)
}

fn drag(from: &str, column: i32, row: i32) -> [Gesture; 3] {
    [Gesture::Grab(Some(cell(from))), Gesture::Carry { column, row }, Gesture::Drop]
}

#[test]
fn a_click_places_the_ghost_wherever_it_is_shown() {
    for turns in 0..2 {
        for at in crate::grid::Cells::ALL.iter() {
            let mut table = table(SlotName::Challenge, "");
            table.place(&vec![Gesture::Turn(at); turns]);
            table.place(&[Gesture::Point(Some(at))]);
            let ghost = table.scene(Player::First).ghost.unwrap();
            table.place(&[Gesture::Choose(at, Device::Mouse)]);
            assert!(ghost.legal && ghost.ship.cells().contains(at));
            assert_eq!(table.slot.setup.fleet.ships(), [ghost.ship]);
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
fn a_tap_turns_a_ship_at_an_edge_or_says_why_not() {
    let tap = [Gesture::Choose(cell("A10"), Device::Touch)];
    let mut free = table(SlotName::Challenge, "A10-D10");
    free.place(&tap);
    assert_eq!(free.ships(), "A7-A10");
    let mut hemmed = table(SlotName::Challenge, "A10-D10 A8-C8");
    assert_eq!(hemmed.place(&tap), Some(Remark::NoRoomToTurn(ship("A8-C8"))));
    assert_eq!(hemmed.ships(), "A10-D10 A8-C8");
}

#[test]
fn turning_straight_after_placing_turns_the_next_ship() {
    let mut table = table(SlotName::Challenge, "");
    table.place(&[click("A1")]);
    table.act(Intent::Turn);
    table.place(&[click("A3")]);
    assert_eq!(table.ships(), "A1-D1 A3-A5");
}

#[test]
fn keys_lift_a_ship_and_escape_puts_it_back() {
    let enter = |name| Gesture::Choose(cell(name), Device::Keys);
    let mut table = table(SlotName::Challenge, "A1-D1");
    table.place(&[enter("A1"), Gesture::Point(Some(cell("A2")))]);
    table.act(Intent::LetGo);
    assert_eq!(table.scene(Player::First).ships, [ship("A1-D1")]);
    table.place(&[enter("A1"), Gesture::Point(Some(cell("A2"))), enter("A2")]);
    assert_eq!(table.ships(), "A2-D2");
}

#[test]
fn quick_start_keeps_placed_ships_or_says_that_the_rest_cannot_fit() {
    let mut roomy = table(SlotName::Computer, "A1-D1");
    roomy.act(Intent::QuickStart);
    assert!(roomy.scene(Player::First).ships.contains(&ship("A1-D1")));
    let mut crowded = table(SlotName::Computer, "B4-B6 D4-D6 H6-I6 I2-I3 C2-D2 G9 A10 E9 G3");
    let fits = Ship::all(4).any(|ship| crowded.slot.setup.fleet.check(ship).is_ok());
    assert!(!fits);
    assert_eq!(crowded.act(Intent::QuickStart), Some(Remark::NoRoomForTheRest));
    assert_eq!(crowded.screen(), Screen::Placing);
}

#[test]
fn a_wasted_click_costs_no_shot() {
    let mut table = table(SlotName::Computer, FLEET);
    table.act(Intent::Start);
    let boat = table.target().ships()[9].first();
    table.fire(Player::Second, boat);
    let beside = table.scene(Player::Second).water.first().unwrap();
    assert_eq!(table.fire(Player::Second, boat), Some(Remark::AlreadyFired(boat)));
    assert_eq!(table.fire(Player::Second, beside), Some(Remark::KnownWater(beside)));
    assert_eq!(table.fire(Player::First, beside), Some(Remark::WrongBoard));
    table.miss();
    table.miss();
    assert_eq!((table.shots(), table.computer_to_move()), (2, true));
}

#[test]
fn a_reload_does_not_change_the_computers_answer() {
    let mut table = table(SlotName::Computer, FLEET);
    table.act(Intent::Start);
    table.miss();
    let mut reloaded = table.reloaded();
    table.move_on();
    reloaded.move_on();
    assert_eq!((table.shots(), &table.slot), (2, &reloaded.slot));
}

#[test]
fn the_sides_take_turns_to_open_but_quick_start_is_the_players() {
    let mut table = table(SlotName::Computer, FLEET);
    let openers = [Intent::Start, Intent::Start, Intent::Start, Intent::QuickStart].map(|start| {
        table.act(Intent::Reuse);
        table.act(start);
        let opener = table.game().unwrap().referee.first().index();
        table.act(Intent::Resign);
        table.act(Intent::Again);
        opener
    });
    assert_eq!(openers, [0, 1, 0, 0]);
    assert_eq!(table.slot.unfiled.len(), 4, "each finished game waits for the history");
}

#[test]
fn each_game_level_rule_set_and_lesson_gets_a_fingerprint_of_its_own() {
    let mut table = table(SlotName::Computer, FLEET);
    let fingerprint =
        |table: &SeaTable| table.slot.setup.commitment.as_ref().unwrap().fingerprint().to_owned();
    let mut seen = vec![fingerprint(&table)];
    assert_eq!(fingerprint(&table.reloaded()), seen[0]);
    table.act(Intent::Start);
    table.act(Intent::Resign);
    let habits = Habits::of([&table.game().unwrap().referee], Player::First);
    for intent in
        [Intent::Again, Intent::ChooseLevel(Level::Admiral), Intent::ChooseRules(Rules::International)]
    {
        table.act(intent);
        seen.push(fingerprint(&table));
    }
    table.learn(habits.clone());
    seen.push(fingerprint(&table));
    table.learn(habits);
    assert_eq!(fingerprint(&table), seen[4]);
    assert_eq!(seen.iter().collect::<std::collections::HashSet<_>>().len(), 5);
}

#[test]
fn friends_never_see_each_others_ships() {
    let shown = |table: &SeaTable| Player::BOTH.map(|owner| table.scene(owner).ships.len());
    let mut table = table(SlotName::Friend, "");
    for placer in Player::BOTH {
        assert_eq!((table.screen(), table.placer()), (Screen::Cover, placer));
        table.act(Intent::Uncover);
        assert_eq!(shown(&table), [0, 0]);
        table.act(Intent::Reuse);
        assert_eq!(shown(&table), [0, 0]);
        table.act(Intent::Random);
        assert_eq!((shown(&table), shown(&table.reloaded())), ([10, 0], [0, 0]));
        table.act(Intent::Start);
    }
    assert_eq!((table.screen(), shown(&table)), (Screen::Battle, [0, 0]));
}

#[test]
fn a_second_challenge_leaves_the_first_waiting() {
    let [first, second] = ["first", "second"].map(|seed| Fleet::random(Rules::Classic, seed));
    let mut table = table(SlotName::Challenge, "A1-D1");
    table.open_challenge(&first);
    table.miss();
    table.open_challenge(&second);
    table.act(Intent::Resign);
    table.act(Intent::Again);
    assert_eq!((table.target(), table.shots()), (first, 1));
    table.act(Intent::Resign);
    table.act(Intent::Again);
    assert_eq!((table.screen(), table.ships().as_str()), (Screen::Placing, "A1-D1"));
}

#[test]
fn a_day_has_one_try() {
    let [today, tomorrow] = [25, 26].map(|day| Date::new(2026, 12, day).unwrap());
    let mut table = table(SlotName::Daily, "");
    table.open_daily(today);
    table.act(Intent::Resign);
    table.act(Intent::Again);
    table.open_daily(today);
    assert_eq!(table.screen(), Screen::Result);
    table.open_daily(tomorrow);
    assert!(matches!(table.game().unwrap().seats.mode(), Mode::Daily { date, .. } if date == tomorrow));
    assert_eq!(table.screen(), Screen::Battle);
}

#[test]
fn a_slow_tab_takes_back_no_shot() {
    let mut table = table(SlotName::Computer, FLEET);
    table.act(Intent::Start);
    let mut slow = table.reloaded();
    table.miss();
    table.follow(slow.slot.clone());
    slow.follow(table.slot.clone());
    assert_eq!((table.shots(), slow.shots()), (1, 1));
}

#[test]
fn resuming_an_earlier_day_or_changing_device_gives_no_second_try() {
    let [yesterday, today] = [24, 25].map(|day| Date::new(2026, 12, day).unwrap());
    let (mut table, mut elsewhere) = (table(SlotName::Daily, ""), table(SlotName::Daily, ""));
    table.open_daily(yesterday);
    table.miss();
    table.open_daily(today);
    table.act(Intent::Resign);
    let scored = table.game().unwrap().clone();
    table.act(Intent::Again);
    assert_eq!((table.screen(), table.shots()), (Screen::Battle, 1));
    table.open_daily(today);
    elsewhere.open_daily(today);
    elsewhere.adopt_try(&scored);
    assert_eq!([table.game(), elsewhere.game()], [Some(&scored); 2]);
}

#[test]
fn a_challenge_waits_while_the_player_hides_a_fleet() {
    let mut table = table(SlotName::Challenge, "");
    table.open_challenge(&Fleet::random(Rules::Classic, "a friend's"));
    table.miss();
    table.act(Intent::Compose);
    table.place(&[click("A1")]);
    table.act(Intent::Back);
    assert_eq!((table.shots(), table.ships().as_str()), (1, "A1-D1"));
}

#[test]
fn a_friends_sea_stays_large_for_a_moment_after_a_miss() {
    let mut table = table(SlotName::Friend, FLEET);
    for intent in [Intent::Uncover, Intent::Start, Intent::Uncover, Intent::Random, Intent::Start] {
        table.act(intent);
    }
    table.miss();
    assert_eq!((table.fire(table.main_sea(), cell("E5")), table.shots()), (None, 1));
    table.move_on();
    assert_eq!(table.main_sea(), Player::First);
}

#[test]
fn starting_over_shows_the_second_friend_nothing() {
    let mut table = table(SlotName::Friend, FLEET);
    for intent in [Intent::Uncover, Intent::Start, Intent::Back, Intent::Uncover] {
        table.act(intent);
    }
    assert_eq!((table.placer(), table.ships().as_str()), (Player::First, ""));
}

#[test]
fn a_look_at_the_other_rules_keeps_the_fleet() {
    let mut table = table(SlotName::Computer, "A1-D1");
    table.act(Intent::ChooseRules(Rules::International));
    table.act(Intent::ChooseRules(Rules::Classic));
    assert_eq!(table.ships(), "A1-D1");
}

#[test]
fn remove_takes_only_a_selected_ship_wherever_the_pointer_is() {
    let mut table = table(SlotName::Computer, "");
    table.place(&[click("A1"), click("A3"), Gesture::Point(None)]);
    assert_eq!(table.act(Intent::Remove), Some(Remark::NothingSelected));
    assert_eq!(table.ships(), "A1-D1 A3-C3");
    table.place(&[click("A1"), Gesture::Point(Some(cell("H8")))]);
    table.act(Intent::Remove);
    assert_eq!(table.ships(), "A3-C3");
}
