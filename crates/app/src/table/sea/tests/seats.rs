//! What each kind of viewer sees and may do.

use seabattle_engine::games::GameKind;
use seabattle_engine::grid::Cells;
use seabattle_engine::referee::Referee;

use super::*;
use crate::store::{Match, Score, Seat, Seats};
use crate::table::play::RemoteGame;

fn ships_shown(table: &SeaTable) -> [usize; 2] {
    Player::BOTH.map(|owner| table.scene(owner).ships.len() + table.scene(owner).revealed.len())
}

fn sit(table: &mut SeaTable, seats: &Seats, stage: Stage<Battle>) -> Vec<Request> {
    table.act(Input::Remote(Box::new(RemoteGame {
        seats: seats.clone(),
        kind: Some(GameKind::SeaBattle(Rules::Quick)),
        stage,
        score: Score::default(),
    })))
}

fn opening(seats: &Seats) -> KnownBattle {
    let [first, second] = ["one", "two"].map(|seed| Fleet::random(Rules::Quick, seed));
    KnownBattle::of(&Match::new(seats.clone(), Referee::sea_battle(&first, &second, Player::Second).unwrap()))
        .unwrap()
}

#[test]
fn friends_never_see_each_others_ships() {
    let mut table = table(SlotName::Friend, "");
    for placer in Player::BOTH {
        assert_eq!((table.screen(), table.placer()), ("cover", placer));
        table.press_all(&[Action::Uncover, Action::Reuse]);
        assert_eq!(ships_shown(&table), [0, 0]);
        table.press_for(Action::Random);
        assert_eq!((ships_shown(&table)[placer.index()], ships_shown(&table.reloaded())), (10, [0, 0]));
        assert!(table.act(Intent::Press(Action::Start)).contains(&Request::Tell(News::Phase)));
        assert_eq!(table.remark(), None);
    }
    assert_eq!((table.screen(), ships_shown(&table)), ("battle", [0, 0]));
    assert_eq!(table.game().unwrap().fleets, [None, None]);
}

#[test]
fn a_friends_sea_stays_large_for_a_moment_after_a_miss_and_a_late_tap_fires_nothing() {
    let mut table = table(SlotName::Friend, FLEET);
    table.press_all(&[Action::Uncover, Action::Start, Action::Uncover, Action::Random, Action::Start]);
    let main = |table: &SeaTable| table.seas().into_iter().flatten().find(|sea| sea.is_main).unwrap().owner;
    let requests = table.act(table.a_miss());
    assert_eq!((table.fire(main(&table), cell("E5")), table.shots()), (Some(Remark::NotYourTurn), 1));
    requests.into_iter().filter_map(answer).for_each(|intent| table.run_out(intent));
    assert_eq!(main(&table), Player::First);
}

#[test]
fn starting_over_shows_the_second_friend_nothing() {
    let mut table = table(SlotName::Friend, FLEET);
    table.press_all(&[Action::Uncover, Action::Start, Action::StartOver, Action::Uncover]);
    assert_eq!((table.placer(), table.ships().as_str()), (Player::First, ""));
}

#[test]
fn plays_against_a_remote_seat_are_sent_and_not_refereed_here() {
    let seats = Seats([Seat::Remote("Ann".into()), Seat::Local(String::new())]);
    let mut table = table(SlotName::Remote, "");
    sit(&mut table, &seats, Stage::Placing);
    table.press_for(Action::Random);
    let requests = table.act(Intent::Press(Action::Start));
    assert!(matches!(&requests[..], [Request::Send(Play::HandIn(fleet))] if fleet.rules() == Rules::Quick));

    let game = opening(&seats);
    sit(&mut table, &seats, Stage::Game(game.clone().into()));
    assert_eq!((table.near_side(), ships_shown(&table)), (Player::Second, [0, 5]));
    assert!(!table.offers(Action::Hint));
    assert_eq!(table.act(shot(Player::First, cell("B2"))), [Request::Send(Play::Move(vec![cell("B2")]))]);

    sit(&mut table, &seats, Stage::Game(KnownBattle { unanswered: cell("B2").into(), ..game }.into()));
    assert_eq!(table.scene(Player::First).aimed, Cells::from(cell("B2")));
    assert_eq!((table.fire(Player::First, cell("C3")), table.shots()), (Some(Remark::NotYourTurn), 0));
    assert_eq!(table.slot.games, []);
}

#[test]
fn a_watcher_sees_no_ship_and_may_do_nothing() {
    let seats = Seats(["Ann", "Bob"].map(|name| Seat::Remote(name.into())));
    let mut table = table(SlotName::Remote, "");
    sit(&mut table, &seats, Stage::Game(opening(&seats).into()));
    assert_eq!((table.seas().iter().flatten().count(), ships_shown(&table)), (2, [0, 0]));
    for intent in
        [shot(Player::First, cell("A1")), shot(Player::Second, cell("A1")), Intent::Press(Action::Resign)]
    {
        assert!(!table.act(intent).iter().any(|request| matches!(request, Request::Send(_))));
    }
    assert_eq!(table.fire(Player::First, cell("A1")), Some(Remark::OnlyWatching));
}
