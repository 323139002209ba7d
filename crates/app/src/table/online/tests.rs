use seabattle_engine::game::Player::{First, Second};
use seabattle_engine::grid::Cell;
use seabattle_engine::marks::LineGame;
use seabattle_engine::sea_battle::Battle;
use seabattle_engine::sea_battle::{Fleet, Rules};

use super::*;
use crate::online::tests::cheating::victims;
use crate::online::tests::relay::Relay;
use crate::online::{Phrase, RoundEnd};
use crate::store::{Forfeit, ForfeitCause, Stored};
use crate::table::play::{Play, RemoteGame, Stage};

const SHIPS: &str = "A1-C1 A3-B3 F6";
const NOON: u64 = 1_800_000_000;
const DAY: u64 = 24 * 60 * 60;
const HOST: usize = 0;
const GUEST: usize = 1;

fn rules() -> Rules {
    "6x6 3,2,1 apart again".parse().unwrap()
}

fn fleet() -> Fleet {
    Fleet::parse(SHIPS, rules()).unwrap()
}

/// Two devices, whose clients reach one relay with no socket between.
#[derive(Default)]
struct Friends {
    lobbies: [Lobby; 2],
    relay: Relay,
    guest_is_away: bool,
}

impl Friends {
    fn joined(guest: &str) -> Self {
        let mut friends = Self::default();
        friends.lobbies[HOST].host(GameKind::SeaBattle(rules()), "Anna");
        let invite = friends.client(HOST).invite();
        friends.lobbies[GUEST].visit(invite, None);
        friends.settle();
        assert_eq!(friends.situations(), [Situation::AwaitingGuest, Situation::Invited]);
        friends.client(GUEST).join(guest);
        friends.settle();
        friends
    }

    /// It is the host's turn.
    fn in_battle() -> Self {
        let mut friends = Self::joined("Boris");
        friends.play(HOST, Play::HandIn(fleet()));
        assert_eq!(friends.situations(), [Situation::AwaitingStart, Situation::Placing]);
        friends.play(GUEST, Play::HandIn(fleet()));
        friends.fire(GUEST, "F1");
        friends
    }

    /// The host has fired, and the guest is not there to answer.
    fn parted() -> Self {
        let mut friends = Self::in_battle();
        friends.fire(HOST, "A3 B3 A1");
        friends.guest_is_away = true;
        friends.relay.disconnect(GUEST);
        friends.settle();
        friends.fire(HOST, "B1");
        friends
    }

    fn client(&mut self, id: usize) -> &mut Client {
        self.lobbies[id].client_mut().unwrap()
    }

    fn play(&mut self, id: usize, play: Play) {
        play.make(self.client(id));
        self.settle();
    }

    fn fire(&mut self, id: usize, cells: &str) {
        cells.split(' ').for_each(|cell| self.play(id, Play::Move(vec![cell.parse().unwrap()])));
    }

    fn stop_waiting_after(&mut self, seconds: u64) {
        self.lobbies[HOST].set_clock(seconds);
        self.lobbies[HOST].receive(&[]);
        assert_eq!(self.lobbies[HOST].friend_has_gone(), seconds >= GONE_AFTER);
        self.lobbies[HOST].stop_waiting();
        self.settle();
    }

    fn settle(&mut self) {
        let here = if self.guest_is_away { &[HOST][..] } else { &[HOST, GUEST] };
        for &id in here.iter().cycle().take(20) {
            while let Some(reply) = self.relay.next_reply(id) {
                self.client(id).receive(reply);
            }
            self.client(id).take_requests().into_iter().for_each(|request| self.relay.handle(id, request));
        }
    }

    fn situations(&self) -> [Situation; 2] {
        self.lobbies.each_ref().map(|lobby| lobby.situation().unwrap())
    }

    fn filed(&mut self, id: usize) -> Vec<Match> {
        let games = |effect| if let Effect::File(.., games) = effect { games } else { Vec::new() };
        self.lobbies[id].take_effects().into_iter().flat_map(games).collect()
    }
}

/// The devices of hosts whose guests lied about a hit, showed an illegal fleet, and showed none.
pub fn cheated() -> Vec<Lobby> {
    let opened = |victim| {
        let mut lobby = Lobby::default();
        lobby.add_and_open(victim);
        lobby
    };
    victims().into_iter().map(opened).collect()
}

/// The host's device, once it has fired at a guest who is away.
pub fn left_waiting() -> Lobby {
    let [host, _] = Friends::parted().lobbies;
    host
}

/// The same, once the host has given up waiting.
pub fn left_for_good() -> Lobby {
    let mut friends = Friends::parted();
    friends.lobbies[HOST].take_effects();
    friends.stop_waiting_after(GONE_AFTER);
    let [host, _] = friends.lobbies;
    host
}

#[test]
fn both_devices_file_the_same_game_once() {
    let mut friends = Friends::in_battle();
    let Stage::Game(known) = RemoteGame::<Battle>::of(friends.client(HOST)).stage else {
        panic!("no battle")
    };
    assert_eq!(known.fleets, [Some(fleet()), None]);

    friends.fire(HOST, "A1 B1 C1 A3 B3 F6");
    assert_eq!(friends.situations(), [Situation::Over(RoundEnd::Won(First)); 2]);
    let [ours, theirs] = [HOST, GUEST].map(|id| friends.filed(id).remove(0));
    assert_eq!((&ours.id, &ours.referee, ours.forfeit), (&theirs.id, &theirs.referee, None));
    assert_eq!([ours.seats.viewer(), theirs.seats.viewer()], [Some(First), Some(Second)]);
    assert!(friends.filed(HOST).is_empty());
}

#[test]
fn a_game_can_be_ended_only_once_the_friend_has_been_gone_a_while() {
    let mut friends = Friends::parted();
    for seconds in [0, GONE_AFTER - 1, GONE_AFTER] {
        assert!(friends.filed(HOST).is_empty());
        friends.stop_waiting_after(seconds);
    }

    // The fleet that was never shown has a stand-in, against which the shots come out as they did.
    let game = friends.filed(HOST).remove(0);
    assert_eq!(game.forfeit, Some(Forfeit { by: Second, cause: ForfeitCause::Left }));
    let Stage::Game(known) = RemoteGame::<Battle>::of(friends.client(HOST)).stage else {
        panic!("no battle")
    };
    assert_eq!((game.referee.moves(), &known.fleets[1]), (known.moves(), &None));
}

#[test]
fn a_cheat_is_filed_as_a_win() {
    let causes = [ForfeitCause::Cheated, ForfeitCause::Cheated, ForfeitCause::Withheld];
    for (lobby, cause) in cheated().into_iter().zip(causes) {
        let mut friends = Friends::default();
        friends.lobbies[HOST] = lobby;
        assert_eq!(friends.filed(HOST)[0].forfeit, Some(Forfeit { by: Second, cause }));
    }
}

#[test]
fn a_friends_name_is_cleaned_before_it_is_shown() {
    let mut friends = Friends::joined(&format!("\u{202e}{}\n", "x".repeat(200)));
    assert_eq!(names(friends.client(HOST))[1], "x".repeat(20));
}

#[test]
fn a_phrase_is_news_only_for_a_few_shots() {
    let mut friends = Friends::in_battle();
    friends.client(GUEST).plan(Action::Say(Phrase::Oops));
    friends.fire(HOST, "A1 B1 C1");
    assert!(matches!(latest_phrase(friends.client(HOST)), Some((Second, Phrase::Oops, _))));
    friends.fire(HOST, "A3 B3 D4");
    friends.fire(GUEST, "A1");
    assert_eq!(latest_phrase(friends.client(HOST)), None);
}

#[test]
fn a_room_is_saved_before_anything_is_sent_and_a_lost_socket_is_retried() {
    let mut lobby = Lobby::new(Vec::new(), NOON);
    assert_eq!(lobby.take_effects(), [], "no room, no socket");
    lobby.host(GameKind::Marks(LineGame::TicTacToe), "");
    assert!(matches!(lobby.take_effects()[..], [Effect::Connect, Effect::Save(..)]));

    lobby.socket_closed();
    assert_eq!((lobby.situation(), lobby.take_effects()), (Some(Situation::NoRelay), Vec::new()));
    lobby.set_clock(NOON + 1);
    assert_eq!(lobby.take_effects(), [Effect::Connect]);
    lobby.receive(&[]);
    assert!(matches!(lobby.take_effects()[..], [Effect::Send(_)]));

    // A socket that has died in silence fails its ping.
    lobby.wake();
    assert_eq!(lobby.take_effects(), [Effect::Send(Request::Ping(0).encode([0; 16]))]);
    lobby.set_clock(NOON + 10);
    lobby.take_effects();
    assert!(lobby.is_cut_off());
}

#[test]
fn a_game_in_play_is_kept_for_good_and_a_finished_one_for_a_week() {
    let mut friends = Friends::in_battle();
    friends.play(HOST, Play::Resign);
    let finished = friends.client(HOST);
    finished.mark_filed(finished.progress());
    let mut unmade =
        Client::host(Invite([1; 16]), SeatKey::new([2; 16]), GameKind::Marks(LineGame::TicTacToe), "");
    let stored = [Friends::in_battle().client(HOST), finished, &mut unmade]
        .map(|client| client.take_unsaved().unwrap());
    let kept = |now| Lobby::new(stored.to_vec(), now).clients().len();
    assert_eq!([60, DAY, 7 * DAY, 8 * DAY].map(kept), [3, 2, 2, 1]);

    let mut lobby = Lobby::new(stored.to_vec(), 400 * DAY);
    assert!(matches!(lobby.take_effects()[..], [Effect::Forget(_), Effect::Forget(_), Effect::Connect]));
    assert!(is_awaited(&lobby.clients()[0]));
}

#[test]
fn a_private_link_takes_no_seat_from_a_device_that_has_one() {
    let mut friends = Friends::joined("Boris");
    let (invite, guests_key) = (friends.client(GUEST).invite(), friends.client(GUEST).key().clone());
    friends.lobbies[HOST].visit(invite, Some(guests_key));
    assert_eq!(friends.client(HOST).seat(), Some(First));
}

#[test]
fn links_are_read_as_chat_apps_deliver_them() {
    let (invite, key) = (Invite([0xab; 16]), SeatKey::new([1; 16]));
    let link = RoomLink::invite(invite);
    for delivered in [format!("#{link}"), format!("#{link})."), link.to_uppercase(), link.replace('=', "%3D")]
    {
        assert_eq!(RoomLink::read(&delivered), Some(RoomLink::Invite(invite)));
    }
    let private = RoomLink::private(invite, &key);
    assert_eq!(RoomLink::read(&private), Some(RoomLink::Private(invite, [1; 16])));
    for cut_short in [&link[..link.len() - 1], &private[..private.len() - 1], "join=é"] {
        assert_eq!(RoomLink::read(cut_short), Some(RoomLink::Damaged));
    }
    assert_eq!(RoomLink::read("#challenge"), None);
}

/// It pins the stored format, and the entries and keys within it.
#[test]
fn a_room_stored_by_version_1_opens_and_its_signatures_hold() {
    let saved = SavedRoom::read(include_str!("../../store/tests/samples/room-v1.json")).unwrap();
    let mut friends = Friends::default();
    friends.lobbies[HOST] = Lobby::new(vec![saved.clone()], NOON);
    for lobby in &mut friends.lobbies {
        lobby.visit(saved.invite().unwrap(), None);
    }
    friends.settle();

    assert_eq!(friends.client(HOST).own_fleet(), Some(fleet()));
    let watcher = friends.client(GUEST);
    assert_eq!(names(watcher), ["Anna", "Boris"]);
    let Stage::Game(known) = RemoteGame::<Battle>::of(watcher).stage else { panic!("no battle") };
    assert_eq!(known.sea_of(Second).to_string(), "x...../....../22..../....../....../......");
    assert_eq!((known.fleets, known.unanswered), ([None, None], "B1".parse::<Cell>().unwrap().into()));
}
