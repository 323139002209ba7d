use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{HEADER_SIZE, Position, Refusal, Reply, Request, RoomId, badge_of};

const ROOM: RoomId = [9; 16];

/// A frame for `ROOM`, laid out without the code under test.
fn bytes(kind: u8, number: [u8; 4], body: &[u8]) -> Vec<u8> {
    [&[kind][..], &ROOM, &number, body].concat()
}

#[test]
fn requests_have_the_documented_bytes() {
    for (request, frame) in [
        (Request::Subscribe { from: 258, pass: [3; 16] }, bytes(1, [0, 0, 1, 2], &[3; 16])),
        (Request::Append { number: 258, entry: vec![5] }, bytes(2, [0, 0, 1, 2], &[5])),
        (Request::Unsubscribe, bytes(3, [0; 4], &[])),
        (Request::Ping(7), bytes(4, [0, 0, 0, 7], &[])),
    ] {
        assert_eq!(request.encode(ROOM), frame);
    }
}

#[test]
fn replies_have_the_documented_bytes() {
    let refused = Reply::Refused { number: 7, refusal: Refusal::Gap };
    for (reply, frame) in [
        (Reply::Hello("http://a/".into()), bytes(129, [0, 0, 0, 1], b"http://a/")),
        (Reply::Entry { number: 258, entry: vec![5] }, bytes(130, [0, 0, 1, 2], &[5])),
        (Reply::Length(7), bytes(131, [0, 0, 0, 7], &[])),
        (Reply::Stored(7), bytes(132, [0, 0, 0, 7], &[])),
        (refused, bytes(133, [0, 0, 0, 7], b"\x02gap: the log is shorter than that number")),
        (Reply::Present(vec![[3; 16]; 2]), bytes(134, [0, 0, 0, 2], &[3; 32])),
        (Reply::Pong(7), bytes(135, [0, 0, 0, 7], &[])),
    ] {
        assert_eq!(reply.encode(ROOM), frame);
    }
}

#[test]
fn refusals_have_the_documented_codes() {
    let names: Vec<_> = (1..=12).map(|code| Refusal::of_code(code).describe().0).collect();
    assert_eq!(
        names.join(" "),
        "taken gap entry-too-large room-full room-crowded too-fast too-many-rooms store-full storage-failed \
         bad-frame too-many-subscriptions unknown"
    );
}

#[test]
fn a_badge_is_the_start_of_the_sha_256_of_its_pass() {
    assert_eq!(u128::from_be_bytes(badge_of([0; 16])), 0x3747_08ff_f771_9dd5_979e_c875_d56c_d228);
}

#[test]
fn a_malformed_request_is_refused_but_has_a_position() {
    for (kind, body) in
        [(0, &[][..]), (1, &[3; 15]), (1, &[3; 17]), (2, &[]), (3, &[0]), (4, &[0]), (130, &[5])]
    {
        let frame = bytes(kind, [0, 0, 0, 7], body);
        assert_eq!(Request::decode(&frame), None);
        assert_eq!(Position::of_frame(&frame), Some(Position { room: ROOM, number: 7 }));
    }
}

#[test]
fn a_malformed_reply_is_refused_but_spare_bytes_are_not() {
    for (kind, body) in [(2, &[5][..]), (129, &[0xff]), (133, &[]), (200, &[])] {
        assert_eq!(Reply::decode(&bytes(kind, [0; 4], body)), None);
    }
    let present = Reply::decode(&bytes(134, [0, 0, 0, 1], &[3; 17]));
    assert_eq!(present, Some((ROOM, Reply::Present(vec![[3; 16]]))));
}

fn entries() -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), 1..300)
}

fn requests() -> impl Strategy<Value = Request> {
    prop_oneof![
        any::<(u32, [u8; 16])>().prop_map(|(from, pass)| Request::Subscribe { from, pass }),
        (any::<u32>(), entries()).prop_map(|(number, entry)| Request::Append { number, entry }),
        Just(Request::Unsubscribe),
        any::<u32>().prop_map(Request::Ping),
    ]
}

fn replies() -> impl Strategy<Value = Reply> {
    let refusals = (0..=12_u8).prop_map(Refusal::of_code);
    prop_oneof![
        any::<String>().prop_map(Reply::Hello),
        (any::<u32>(), entries()).prop_map(|(number, entry)| Reply::Entry { number, entry }),
        any::<u32>().prop_map(Reply::Length),
        any::<u32>().prop_map(Reply::Stored),
        (any::<u32>(), refusals).prop_map(|(number, refusal)| Reply::Refused { number, refusal }),
        vec(any::<[u8; 16]>(), 0..5).prop_map(Reply::Present),
        any::<u32>().prop_map(Reply::Pong),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_request_survives_the_round_trip(room: RoomId, request in requests()) {
        prop_assert_eq!(Request::decode(&request.encode(room)), Some((room, request)));
    }

    #[test]
    fn a_reply_survives_the_round_trip(room: RoomId, reply in replies()) {
        prop_assert_eq!(Reply::decode(&reply.encode(room)), Some((room, reply)));
    }

    #[test]
    fn a_frame_cut_within_its_header_is_refused(request in requests(), reply in replies(), length in 0..HEADER_SIZE) {
        prop_assert_eq!(Request::decode(&request.encode(ROOM)[..length]), None);
        prop_assert_eq!(Reply::decode(&reply.encode(ROOM)[..length]), None);
    }
}
