//! The bytes: what they hide, and that no bytes can break a device.

use rand::RngExt;
use seabattle_engine::chance::dice;

use super::*;
use crate::online::Phrase;
use crate::online::log::{Signed, VERSION};

#[test]
fn the_relay_cannot_tell_a_shot_a_miss_a_hit_a_sinking_and_a_phrase_apart() {
    let mut party = Party::in_battle();
    let before = party.relay.log.len();
    party.fire(HOST, "A3 B3 D4");
    party.act(GUEST, Action::Say(Phrase::Laugh));
    let lengths: Vec<usize> = party.relay.log[before..].iter().map(Vec::len).collect();
    assert_eq!(lengths, [169; 7]);
    assert!(!party.relay.log.concat().windows(4).any(|bytes| bytes == b"Anna" || bytes == b"Bori"));
}

#[test]
fn no_signed_bytes_panic_a_device() {
    let mut played = Party::in_battle();
    played.fire(HOST, "A1 B1 C1 D4");
    played.act(GUEST, Action::Resign);
    played.act(GUEST, played.clients[GUEST].rematch());

    let (mut dice, mut log) = (dice(&["mangled entries"]), Client::visit(INVITE, key(2)).log);
    for entry in played.relay.log {
        for _ in 0..100 {
            let Signed { author, mut body, .. } = log.decrypt(&entry).unwrap();
            let place = dice.random_range(0..body.len().min(40));
            body[place] = if dice.random() { dice.random() } else { dice.random_range(0..13) };
            body.truncate(dice.random_range(0..body.len() * 4));
            let signer = key(usize::from(author == key(GUEST).public()));
            let signature = signer.sign(&log.message(VERSION, &body));
            log.clone().push(log.encrypt(&Signed { version: VERSION, author, signature, body }));
        }
        assert!(log.push(entry).is_some());
    }
}
