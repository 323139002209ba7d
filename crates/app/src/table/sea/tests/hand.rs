//! What a player was doing outlasts a reload.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use seabattle_engine::sea_battle::Heading;

use super::*;

/// All that the page shows of what is in hand.
fn in_hand(table: &SeaTable) -> impl PartialEq + std::fmt::Debug + use<> {
    let aimed = Some(table.scene(Player::Second).aimed)
        .filter(|_| table.game().is_some_and(|it| it.mover().is_some()));
    (table.ships(), table.on_offer(), table.can_undo(), table.pencil_in_hand(), aimed)
}

fn intents() -> impl Strategy<Value = Intent> {
    use Action::{Fire, Pencil, QuickStart, Turn, Undo};
    let cell = (0..10, 0..10).prop_map(|(column, row)| Cell::at(column, row).unwrap());
    prop_oneof![
        5 => (prop::sample::select(&Player::BOTH[..]), cell).prop_map(|(owner, cell)| shot(owner, cell)),
        2 => prop::sample::select(vec![Turn, Undo, Pencil, Fire, QuickStart]).prop_map(Intent::Press),
        1 => (2..6_usize).prop_map(Intent::Pick),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(21), ..ProptestConfig::default() })]

    #[test]
    fn a_reload_or_a_look_at_another_tab_drops_nothing(intents in prop::collection::vec(intents(), 40)) {
        let mut table = table(SlotName::Computer, "");
        table.run(Intent::ChooseRules(Rules::Salvo));
        for intent in intents {
            table.run_out(intent);
            let before = in_hand(&table);
            prop_assert_eq!(&in_hand(&table.reloaded()), &before);
            table.run_out(Input::Arrive);
            prop_assert_eq!(&in_hand(&table), &before);
        }
    }
}

#[test]
fn undo_after_a_reload_goes_back_as_far_as_before() {
    let mut table = table(SlotName::Computer, "");
    table.place(&[click("A1"), click("A3")]);
    let mut table = table.reloaded();
    table.press_all(&[Action::Undo, Action::Undo]);
    assert_eq!(table.ships(), "");
}

#[test]
fn the_second_friend_cannot_undo_into_the_first_ones_fleet() {
    let mut table = table(SlotName::Friend, "");
    table.press_all(&[Action::Uncover, Action::Random, Action::Random, Action::Start]);
    let mut table = table.reloaded();
    table.press_for(Action::Uncover);
    assert_eq!(table.press_for(Action::Undo), Some(Remark::NothingToUndo));
}

#[test]
fn a_ship_that_was_moved_by_keys_is_the_one_that_turns() {
    let mut table = table(SlotName::Computer, "A1-D1");
    table.place(&["A1", "A3"].map(|name| Gesture::Choose(cell(name), Device::Keys)));
    table.press_for(Action::Turn);
    assert_eq!((table.ships().as_str(), table.on_offer()), ("A3-A6", Some((3, Heading::Across))));
}

#[test]
fn an_imported_battle_is_offered_beside_the_one_in_play() {
    let [mut here, mut there] = [(); 2].map(|()| table(SlotName::Computer, FLEET));
    here.press_for(Action::QuickStart);
    there.press_all(&[Action::QuickStart, Action::Pencil]);
    there.fire(Player::Second, cell("B2"));
    assert!(!here.offers(Action::OtherGame));

    let (own, mut slot) = (here.target(), here.slot.clone());
    slot.merge(there.slot.clone(), &Slot::default());
    here.run(Input::Follow(Box::new(slot)));
    here.press_for(Action::OtherGame);
    assert_eq!((here.target(), here.scene(Player::Second).suspected), (there.target(), cell("B2").into()));
    here.press_for(Action::OtherGame);
    assert_eq!(here.target(), own);
}
