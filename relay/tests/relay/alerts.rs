//! Turn alerts. They are posted only to stand-ins that the tests start.

use base64ct::{Base64UrlUnpadded, Encoding};
use ring::{aead, agreement, hkdf, signature};
use serde_json::Value;

use crate::on_both_databases;
use crate::support::client::{ALERTS, Client, RING, UNSUBSCRIBE};
use crate::support::database::TestDatabase;
use crate::support::log::Log;
use crate::support::push_service::PushService;
use crate::support::server::Server;
use crate::support::until;

on_both_databases!(
    an_alert_is_signed_by_the_relay_and_names_only_the_room,
    a_seat_is_rung_only_while_away_and_once_until_it_is_back,
    a_subscription_that_is_gone_is_dropped_and_one_that_failed_is_not,
    the_key_and_the_subscriptions_outlive_the_relay,
);

/// Room 1, whose guest takes alerts. The host has proved its seat.
struct Game {
    host: Client,
    guest: Client,
    log: Log,
    service: PushService,
    relay: Server,
}

impl Game {
    async fn start(database: &TestDatabase, flags: &str) -> Self {
        let service = PushService::start().await;
        let relay = Server::relay(database, &format!("{} {flags}", service.flag()));
        let (mut host, mut guest, log) = relay.game().await;
        host.subscribe(1, 2).await.unwrap();
        guest.subscribe(1, 2).await.unwrap();
        guest.tell(ALERTS, 1, 0, service.subscribe("guest").1).await.unwrap();
        Self { host, guest, log, service, relay }
    }

    async fn guest_leaves(&mut self) {
        self.guest.tell(UNSUBSCRIBE, 1, 0, []).await.unwrap();
    }

    async fn host_moves_and_rings(&mut self) -> u32 {
        let number = self.host.append(&mut self.log, "move").await.unwrap().number;
        self.host.tell(RING, 1, number, []).await.unwrap();
        number
    }

    /// Answers the next post, and waits until the relay has acted on that.
    async fn answer(&mut self, status: u16, outcome: &str) {
        let name = format!(r#"relay_alerts_total{{reason="{outcome}"}}"#);
        let before = self.relay.metric(&name).await;
        let post = self.service.next().await;
        assert_eq!(post.device, "guest");
        post.answer(status);
        until("the answer is counted", async || self.relay.metric(&name).await > before).await;
    }

    /// A relay that is told to stop finishes its posts first.
    fn expect_no_more(self) -> impl Future<Output = String> {
        self.relay.terminate();
        async move {
            let (_, log) = tokio::task::spawn_blocking(|| self.relay.finish()).await.unwrap();
            assert!(self.service.is_quiet(), "one alert too many");
            log
        }
    }
}

fn derive<const LENGTH: usize>(salt: &[u8], secret: &[u8], info: &[&[u8]]) -> [u8; LENGTH] {
    let mut block = [0; 32];
    let key = hkdf::Salt::new(hkdf::HKDF_SHA256, salt).extract(secret);
    key.expand(info, hkdf::HKDF_SHA256).unwrap().fill(&mut block).unwrap();
    *block.first_chunk().unwrap()
}

fn decrypt(browser: agreement::EphemeralPrivateKey, target: &[u8], body: &[u8]) -> Vec<u8> {
    let (salt, sender, mut record) = (&body[..16], &body[21..86], body[86..].to_vec());
    let info = [b"WebPush: info\0", &target[..65], sender];
    let sender = agreement::UnparsedPublicKey::new(&agreement::ECDH_P256, sender);
    let secret =
        agreement::agree_ephemeral(browser, &sender, |shared| derive::<32>(&target[65..81], shared, &info));
    let key = derive::<16>(salt, &secret.unwrap(), &[b"Content-Encoding: aes128gcm\0"]);
    let nonce = derive(salt, &secret.unwrap(), &[b"Content-Encoding: nonce\0"]);
    let key = aead::LessSafeKey::new(aead::UnboundKey::new(&aead::AES_128_GCM, &key).unwrap());
    let plain = key.open_in_place(aead::Nonce::assume_unique_for_key(nonce), aead::Aad::empty(), &mut record);
    plain.unwrap().strip_suffix(&[2]).unwrap().into()
}

async fn an_alert_is_signed_by_the_relay_and_names_only_the_room(database: TestDatabase) {
    let mut game = Game::start(&database, "").await;
    let mut phone =
        game.relay.connect_with(&[("origin", "https://game.test"), ("x-forwarded-host", "game.test")]).await;
    phone.key = game.guest.key.clone();
    let (browser, target) = game.service.subscribe("phone");
    phone.subscribe(1, 2).await.unwrap();
    phone.tell(ALERTS, 1, 0, &target).await.unwrap();
    phone.tell(UNSUBSCRIBE, 1, 0, []).await.unwrap();
    game.guest_leaves().await;
    game.host_moves_and_rings().await;

    let post = game.service.next().await;
    assert_eq!(post.device, "phone");
    assert_eq!(decrypt(browser, &target, &post.body), br#"{"room":"00000000000000000000000000000001"}"#);
    let header = |name| post.headers[name].to_str().unwrap();
    assert_eq!((header("content-encoding"), header("ttl")), ("aes128gcm", "259200"));
    assert_eq!(header("content-length"), post.body.len().to_string());

    let decode = |text| Base64UrlUnpadded::decode_vec(text).unwrap();
    let (token, key) = header("authorization").strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    assert_eq!(decode(key), phone.push_key);
    let (signed, seal) = token.rsplit_once('.').unwrap();
    let key = signature::UnparsedPublicKey::new(&signature::ECDSA_P256_SHA256_FIXED, &phone.push_key);
    key.verify(signed.as_bytes(), &decode(seal)).unwrap();
    let claims: Value = serde_json::from_slice(&decode(signed.split_once('.').unwrap().1)).unwrap();
    assert_eq!((&claims["aud"], &claims["sub"]), (&game.service.origin.into(), &"https://game.test".into()));
    let now = phone.clock().await.0 / 1000;
    assert!((now + 3600..now + 86_400).contains(&claims["exp"].as_u64().unwrap()));
}

async fn a_seat_is_rung_only_while_away_and_once_until_it_is_back(database: TestDatabase) {
    let mut game = Game::start(&database, "").await;
    let seen = game.host_moves_and_rings().await;
    game.guest_leaves().await;
    game.host.tell(RING, 1, seen, []).await.unwrap();
    game.guest.subscribe(1, 0).await.unwrap();
    game.guest_leaves().await;

    let rung = game.host_moves_and_rings().await;
    game.answer(201, "accepted").await;
    let passed_over = game.host_moves_and_rings().await;
    game.guest.subscribe(1, 0).await.unwrap();
    game.guest_leaves().await;
    for number in [0, rung, passed_over] {
        game.host.tell(RING, 1, number, []).await.unwrap();
    }
    game.guest.subscribe(1, 0).await.unwrap();
    game.guest_leaves().await;

    game.host_moves_and_rings().await;
    game.answer(201, "accepted").await;
    game.expect_no_more().await;
}

async fn a_subscription_that_is_gone_is_dropped_and_one_that_failed_is_not(database: TestDatabase) {
    let mut game = Game::start(&database, "").await;
    game.guest_leaves().await;
    for failure in [500, 307] {
        game.host_moves_and_rings().await;
        game.answer(failure, "failed").await;
    }
    for gone in [404, 410] {
        game.host_moves_and_rings().await;
        game.answer(gone, "gone").await;
        game.guest.subscribe(1, 0).await.unwrap();
        game.guest_leaves().await;
        game.host_moves_and_rings().await;
        game.guest.subscribe(1, 0).await.unwrap();
        game.guest.tell(ALERTS, 1, 0, game.service.subscribe("guest").1).await.unwrap();
        game.guest_leaves().await;
    }
    let log = game.expect_no_more().await;
    assert!(log.contains("answered 500") && !log.contains("/guest"), "{log}");
}

async fn the_key_and_the_subscriptions_outlive_the_relay(database: TestDatabase) {
    let mut game = Game::start(&database, "").await;
    drop(game.relay);
    game.relay = Server::relay(&database, &game.service.flag());
    let before = std::mem::replace(&mut game.host, game.relay.connect().await);
    assert_eq!(game.host.push_key, before.push_key);
    game.host.key = before.key;
    // On PostgreSQL the guest of the killed relay looks present for a while.
    game.host.subscribe(1, 0).await.unwrap();
    if !database.is_sqlite() {
        database.execute("DELETE FROM presence").await;
    }
    game.host_moves_and_rings().await;
    game.answer(201, "accepted").await;
}

#[tokio::test]
async fn a_seat_on_another_relay_is_not_rung() {
    let database = TestDatabase::postgres().await;
    let mut game = Game::start(&database, "").await;
    let other = Server::relay(&database, "");
    let mut elsewhere = other.connect().await;
    assert_eq!(elsewhere.push_key, game.guest.push_key);
    elsewhere.key = game.guest.key.clone();
    game.guest_leaves().await;
    game.host.expect_present(&[game.guest.public()]).await;
    game.host.expect_present(&[]).await;
    elsewhere.subscribe(1, 0).await.unwrap();
    game.host.expect_present(&[game.guest.public()]).await;
    game.host_moves_and_rings().await;
    elsewhere.subscribe(1, 0).await.unwrap();

    drop(elsewhere);
    game.host.expect_present(&[]).await;
    game.host_moves_and_rings().await;
    game.answer(201, "accepted").await;
    game.expect_no_more().await;
}

#[tokio::test]
async fn a_seat_whose_connection_was_dead_is_rung_when_that_shows() {
    let database = TestDatabase::sqlite().await;
    let mut game = Game::start(&database, "--silence-timeout 3s").await;
    game.host_moves_and_rings().await;
    game.answer(201, "accepted").await;
    assert!(game.relay.metric(r#"relay_disconnections_total{reason="silent"}"#).await >= 1.0);
}

#[tokio::test]
async fn a_slow_push_service_delays_no_move() {
    let database = TestDatabase::sqlite().await;
    let mut game = Game::start(&database, "").await;
    game.guest_leaves().await;
    game.host_moves_and_rings().await;
    let unanswered = game.service.next().await;
    game.host_moves_and_rings().await;
    game.guest.append(&mut game.log, "reply").await.unwrap();
    assert_eq!(
        game.relay.metric(r#"relay_alerts_total{reason="failed"}"#).await,
        0.0,
        "it waited for the timeout"
    );
    unanswered.answer(201);
}

#[tokio::test]
async fn a_target_that_comes_before_the_seat_is_kept_with_it() {
    let database = TestDatabase::sqlite().await;
    let mut game = Game::start(&database, "").await;
    let (host, guest, mut log) = (&mut game.host, &mut game.guest, Log::new(2));
    host.append(&mut log, "create").await.unwrap();
    host.subscribe(2, 0).await.unwrap();
    guest.subscribe(2, 0).await.unwrap();
    assert_eq!((host.tell(RING, 2, 0, []).await, guest.tell(RING, 2, 0, []).await), (Ok(()), Ok(())));
    guest.tell(ALERTS, 2, 0, game.service.subscribe("guest").1).await.unwrap();
    guest.append(&mut log, "join").await.unwrap();
    guest.tell(UNSUBSCRIBE, 2, 0, []).await.unwrap();
    host.append(&mut log, "move").await.unwrap();
    host.tell(RING, 2, 2, []).await.unwrap();
    game.answer(201, "accepted").await;
}

#[tokio::test]
async fn only_a_seat_asks_and_only_for_a_service_that_is_allowed() {
    let database = TestDatabase::sqlite().await;
    let mut game = Game::start(&database, "").await;
    let (unlisted, (_, target)) = (PushService::start().await, game.service.subscribe("watcher"));
    let bad_key = [&[4; 65], &target[65..]].concat();
    for target in [unlisted.subscribe("guest").1, bad_key, target[..81].into()] {
        assert_eq!(game.guest.tell(ALERTS, 1, 0, target).await, Err("bad-push-target"));
    }
    game.guest_leaves().await;
    game.host.append(&mut game.log, "move").await.unwrap();
    assert_eq!(game.host.tell(RING, 1, 3, []).await, Err("gap"));

    let mut watcher = game.relay.connect().await;
    watcher.subscribe(1, 0).await.unwrap();
    for stranger in [&mut watcher, &mut game.guest] {
        assert_eq!(stranger.tell(ALERTS, 1, 0, &target).await, Err("not-a-seat"));
        assert_eq!(stranger.tell(RING, 1, 2, []).await, Err("not-a-seat"));
    }
    game.expect_no_more().await;
    assert!(unlisted.is_quiet());
}
