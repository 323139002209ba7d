use ed25519_dalek::SigningKey;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

const ROOM: RoomId = [9; 16];

/// A frame for `ROOM`, laid out without the code under test.
fn bytes(kind: u8, number: [u8; 4], body: &[u8]) -> Vec<u8> {
    [&[kind][..], &ROOM, &number, body].concat()
}

fn key(seed: u8) -> SigningKey {
    SigningKey::from_bytes(&[seed; 32])
}

fn entry(demand: Demand) -> Box<Entry> {
    Entry { author: [1; 32], signature: [2; 64], previous: [3; 32], demand, body: vec![5] }.into()
}

/// What `entry` gives, around its demand.
fn entry_bytes(demand: &[u8]) -> Vec<u8> {
    [&[1; 32][..], &[2; 64], &[3; 32], demand, &[0, 1, 5]].concat()
}

#[test]
fn requests_have_the_documented_bytes() {
    let proof = Some(SeatProof { key: [3; 32], signature: [3; 64] });
    let target = PushTarget { key: [4; 65], auth: [6; 16], endpoint: "https://a/".into() };
    for (request, frame) in [
        (Request::Subscribe { from: 258, proof: None }, bytes(1, [0, 0, 1, 2], &[])),
        (Request::Subscribe { from: 258, proof }, bytes(1, [0, 0, 1, 2], &[3; 96])),
        (Request::Unsubscribe, bytes(3, [0; 4], &[])),
        (Request::Ping(7), bytes(4, [0, 0, 0, 7], &[])),
        (Request::RefillUnsigned { number: 7, entry: vec![5] }, bytes(6, [0, 0, 0, 7], &[5])),
        (Request::Alerts(target.into()), bytes(7, [0; 4], &[&[4; 65][..], &[6; 16], b"https://a/"].concat())),
        (Request::Ring(7), bytes(8, [0, 0, 0, 7], &[])),
    ] {
        assert_eq!(request.encode(ROOM), frame);
    }
}

#[test]
fn an_append_has_the_documented_bytes() {
    for (demand, laid_out) in [
        (Demand::Nothing, vec![0]),
        (Demand::Deposit(vec![[4; 32]; 2]), [&[1, 2][..], &[4; 64]].concat()),
        (Demand::Open { deposit: 258, places: vec![7, 8, 9] }, vec![2, 3, 0, 0, 1, 2, 7, 8, 9]),
    ] {
        let append = Request::Append {
            number: 7,
            entry: entry(demand),
            envelopes: vec![[6; 57]; 2],
            is_refill: false,
        };
        assert_eq!(
            append.encode(ROOM),
            bytes(5, [0, 0, 0, 7], &[entry_bytes(&laid_out), vec![6; 114]].concat())
        );
    }
}

#[test]
fn replies_have_the_documented_bytes() {
    let refused = Reply::Refused { number: 7, refusal: Refusal::Gap };
    let clock = Clock { now: 1, steady_from: 258 };
    for (reply, frame) in [
        (Reply::Hello("http://a/".into()), bytes(129, [0, 0, 0, 2], b"http://a/")),
        (Reply::Entry { number: 258, record: Record::Unsigned(vec![5]) }, bytes(130, [0, 0, 1, 2], &[0, 5])),
        (Reply::Length(7), bytes(131, [0, 0, 0, 7], &[])),
        (Reply::Stored(7), bytes(132, [0, 0, 0, 7], &[])),
        (refused, bytes(133, [0, 0, 0, 7], b"\x02gap: the log is shorter than that number")),
        (Reply::Present(vec![[3; 32]; 2]), bytes(134, [0, 0, 0, 2], &[3; 64])),
        (Reply::Pong(7, clock), bytes(135, [0, 0, 0, 7], &[0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 2])),
        (Reply::PushKey([4; 65]), bytes(136, [0; 4], &[4; 65])),
    ] {
        assert_eq!(reply.encode(ROOM), frame);
    }
}

#[test]
fn a_record_has_the_documented_bytes_and_the_hash_of_its_entry_alone() {
    for (is_steady, is_held, flags) in [(false, false, 1), (true, false, 3), (false, true, 5)] {
        let stamp = Stamp { time: 258, is_steady, is_held };
        let record = Record::Signed { stamp, entry: entry(Demand::Nothing), opened: vec![[6; 57]] };
        assert_eq!(
            record.encode(),
            [&[flags, 0, 0, 0, 0, 0, 0, 1, 2][..], &entry_bytes(&[0]), &[6; 57]].concat()
        );
        assert_eq!(record.hash(), hash(&entry_bytes(&[0])));
    }
    assert_eq!(Record::Unsigned(b"abc".into()).hash()[..4], [0xba, 0x78, 0x16, 0xbf], "SHA-256");
}

#[test]
fn refusals_have_the_documented_codes() {
    let names: Vec<_> = (1..=21).map(|code| Refusal::of_code(code).describe().0).collect();
    assert_eq!(
        names.join(" "),
        "taken gap entry-too-large room-full room-crowded too-fast too-many-rooms store-full storage-failed \
         bad-frame too-many-subscriptions not-a-seat bad-signature other-log bad-envelopes deposit-lost expired \
         bad-push-target share-full too-much-traffic unknown"
    );
}

#[test]
fn a_signature_covers_the_position_and_every_byte_of_the_entry() {
    let at = Position { room: ROOM, number: 7 };
    let entry = Entry::sign(&key(1), at, [3; 32], Demand::Open { deposit: 2, places: vec![4] }, vec![5]);
    let message =
        [&b"seabattle entry\0"[..], &ROOM, &[0, 0, 0, 7], &[3; 32], &[2, 1, 0, 0, 0, 2, 4], &hash(&[5])];
    assert!(entry.is_signed(at) && is_signed_by(&entry.author, &message.concat(), &entry.signature));
    assert!(
        !entry.is_signed(Position { number: 8, ..at }) && !entry.is_signed(Position { room: NO_ROOM, ..at })
    );
    for index in 0..entry.encode().len() {
        let mut altered = entry.encode();
        altered[index] ^= 1;
        assert!(!Entry::decode(&altered).is_some_and(|(altered, _)| altered.is_signed(at)), "byte {index}");
    }
}

#[test]
fn a_proof_holds_for_one_key_in_one_room() {
    let proof = SeatProof::new(&key(1), ROOM);
    assert!(is_signed_by(&proof.key, &[&b"seabattle present\0"[..], &ROOM].concat(), &proof.signature));
    assert!(proof.holds(ROOM) && !proof.holds(NO_ROOM));
    assert!(!SeatProof { key: key(2).verifying_key().to_bytes(), ..proof }.holds(ROOM));
}

#[test]
fn the_first_two_keys_take_the_seats() {
    let next =
        |head: &Head, author| Entry { author: [author; 32], previous: head.last, ..*entry(Demand::Nothing) };
    let mut head = Head::default();
    head.push(&Record::Unsigned(vec![5]));
    assert!(head.takes_unsigned());
    for (author, seat) in [(7, 0), (7, 0), (8, 1), (7, 0)] {
        let entry = next(&head, author);
        assert_eq!(head.seat_for(&entry), Ok(seat));
        head.push(&Record::Signed {
            stamp: Stamp::default(),
            entry: entry.clone().into(),
            opened: Vec::new(),
        });
        assert_eq!(head.seat_for(&entry), Err(Refusal::OtherLog));
        assert!(!head.takes_unsigned());
    }
    assert_eq!(head.seat_for(&next(&head, 9)), Err(Refusal::NotASeat));
}

#[test]
fn a_demand_is_met_only_by_the_envelopes_that_it_names() {
    let (one, two) = ([1; 57], [2; 57]);
    let hashes = [hash(&one), hash(&two)];
    let open = |place| Demand::Open { deposit: 0, places: vec![place] };
    let offers: [&[Envelope]; 5] = [&[], &[one], &[two], &[one, two], &[two, one]];
    for (demand, met) in [
        (Demand::Nothing, Some(0)),
        (open(1), Some(2)),
        (open(2), None),
        (Demand::Deposit(hashes.into()), Some(3)),
    ] {
        for (index, offer) in offers.into_iter().enumerate() {
            assert_eq!(demand.is_met_by(offer, &hashes), met == Some(index), "{demand:?} by offer {index}");
        }
    }
}

#[test]
fn a_malformed_request_is_refused_but_has_a_position() {
    let of_version_1 = [(1, vec![3; 16]), (2, vec![5])];
    let of_a_wrong_length =
        [(1, vec![3; 95]), (1, vec![3; 97]), (3, vec![0]), (4, vec![0]), (6, vec![]), (8, vec![0])];
    let appends =
        [vec![], entry_bytes(&[3, 1]), entry_bytes(&[1, 0]), [entry_bytes(&[0]), vec![6; 56]].concat()];
    let others = [(0, vec![]), (7, vec![4; 80]), (7, vec![0xff; 82]), (130, vec![5])];
    for (kind, body) in
        [&of_version_1[..], &of_a_wrong_length, &appends.map(|body| (5, body)), &others].concat()
    {
        let frame = bytes(kind, [0, 0, 0, 7], &body);
        assert_eq!(Request::decode(&frame), None);
        assert_eq!(Position::of_frame(&frame), Some(Position { room: ROOM, number: 7 }));
    }
}

#[test]
fn a_malformed_reply_is_refused_but_spare_bytes_are_not() {
    for (kind, body) in [
        (2, &[5][..]),
        (129, &[0xff]),
        (130, &[1, 0]),
        (133, &[]),
        (135, &[0; 15]),
        (136, &[4; 64]),
        (200, &[]),
    ] {
        assert_eq!(Reply::decode(&bytes(kind, [0; 4], body)), None);
    }
    let present = Reply::decode(&bytes(134, [0, 0, 0, 1], &[3; 33]));
    assert_eq!(present, Some((ROOM, Reply::Present(vec![[3; 32]]))));
}

fn entries() -> impl Strategy<Value = Box<Entry>> {
    let demands = prop_oneof![
        Just(Demand::Nothing),
        vec(any::<Hash>(), 1..=255).prop_map(Demand::Deposit),
        (any::<u32>(), vec(any::<u8>(), 1..=255))
            .prop_map(|(deposit, places)| Demand::Open { deposit, places }),
    ];
    (any::<(PublicKey, Signature, Hash)>(), demands, vec(any::<u8>(), 0..300)).prop_map(
        |((author, signature, previous), demand, body)| {
            Entry { author, signature, previous, demand, body }.into()
        },
    )
}

fn envelopes() -> impl Strategy<Value = Vec<Envelope>> {
    vec(any::<Envelope>(), 0..4)
}

fn records() -> impl Strategy<Value = Record> {
    let stamps =
        any::<(u64, bool, bool)>().prop_map(|(time, is_steady, is_held)| Stamp { time, is_steady, is_held });
    prop_oneof![
        vec(any::<u8>(), 1..300).prop_map(Record::Unsigned),
        (stamps, entries(), envelopes()).prop_map(|(stamp, entry, opened)| Record::Signed {
            stamp,
            entry,
            opened
        }),
    ]
}

fn requests() -> impl Strategy<Value = Request> {
    let proofs = any::<(PublicKey, Signature)>().prop_map(|(key, signature)| SeatProof { key, signature });
    prop_oneof![
        (any::<u32>(), proptest::option::of(proofs))
            .prop_map(|(from, proof)| Request::Subscribe { from, proof }),
        (any::<(u32, bool)>(), entries(), envelopes()).prop_map(|((number, is_refill), entry, envelopes)| {
            Request::Append { is_refill, number, entry, envelopes }
        }),
        (any::<u32>(), vec(any::<u8>(), 1..300))
            .prop_map(|(number, entry)| Request::RefillUnsigned { number, entry }),
        Just(Request::Unsubscribe),
        any::<u32>().prop_map(Request::Ping),
        any::<([u8; 65], [u8; 16], String)>()
            .prop_map(|(key, auth, endpoint)| Request::Alerts(PushTarget { key, auth, endpoint }.into())),
        any::<u32>().prop_map(Request::Ring),
    ]
}

fn replies() -> impl Strategy<Value = Reply> {
    let refusals = (0..=19_u8).prop_map(Refusal::of_code);
    prop_oneof![
        any::<String>().prop_map(Reply::Hello),
        (any::<u32>(), records()).prop_map(|(number, record)| Reply::Entry { number, record }),
        any::<u32>().prop_map(Reply::Length),
        any::<u32>().prop_map(Reply::Stored),
        (any::<u32>(), refusals).prop_map(|(number, refusal)| Reply::Refused { number, refusal }),
        vec(any::<PublicKey>(), 0..5).prop_map(Reply::Present),
        any::<(u32, u64, u64)>()
            .prop_map(|(number, now, steady_from)| Reply::Pong(number, Clock { now, steady_from })),
        any::<[u8; 65]>().prop_map(Reply::PushKey),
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
