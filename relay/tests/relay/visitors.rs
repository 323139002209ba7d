//! Whose pages may use the relay, and who is taken to be behind a proxy.

use crate::support::database::TestDatabase;
use crate::support::server::Server;

const THIS_MACHINE: u8 = 1;
const ANOTHER_MACHINE: u8 = 2;

#[tokio::test]
async fn only_the_relays_own_pages_and_those_that_the_host_names_are_let_in() {
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(
        &database,
        "--allow-origin https://static.example --invite-url http://192.168.1.5:8080/sea/",
    );
    let own = &relay.address;
    let cases = [
        (ANOTHER_MACHINE, format!("Host: {own}"), true),
        (ANOTHER_MACHINE, format!("Host: {own}\r\nOrigin: http://{own}"), true),
        (ANOTHER_MACHINE, "Host: Laptop.local:80\r\nOrigin: http://laptop.local".into(), true),
        (ANOTHER_MACHINE, format!("Host: {own}\r\nOrigin: https://static.example"), true),
        (THIS_MACHINE, format!("Host: {own}\r\nOrigin: http://192.168.1.5:8080"), true),
        // As Trunk passes a page on.
        (
            THIS_MACHINE,
            format!("Host: {own}\r\nX-Forwarded-Host: localhost:8080\r\nOrigin: http://localhost:8080"),
            true,
        ),
        (
            ANOTHER_MACHINE,
            format!("Host: {own}\r\nX-Forwarded-Host: other.example\r\nOrigin: http://other.example"),
            false,
        ),
        (THIS_MACHINE, format!("Host: {own}\r\nOrigin: https://other.example"), false),
        (THIS_MACHINE, format!("Host: {own}\r\nOrigin: http://static.example"), false),
        (THIS_MACHINE, format!("Host: {own}\r\nOrigin: http://127.0.0.1:1"), false),
        (THIS_MACHINE, format!("Host: {own}\r\nOrigin: null"), false),
    ];
    for (machine, headers, is_welcome) in cases {
        let denial = relay.denial(machine, &format!("{headers}\r\n")).await;
        let denial = denial.map(|(status, reason)| (status, reason.contains("--allow-origin")));
        assert_eq!(denial, (!is_welcome).then_some((403, true)), "{headers}");
    }
    assert_eq!(relay.log().matches("--allow-origin").count(), 1);
}

#[tokio::test]
async fn a_proxy_on_this_machine_speaks_for_each_address_with_no_flag() {
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(&database, "--rooms-per-hour 1 --invite-url http://game.test:8080");
    let mut answers = Vec::new();
    for (room, address) in (0..).zip(["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"]) {
        let mut client = relay.connect_with(&[("x-forwarded-for", address)]).await;
        assert_eq!(client.invite_url, "");
        answers.push(client.create(room, "create").await);
    }
    assert_eq!(answers, [Ok(()), Ok(()), Err("too-many-rooms")]);
    assert_eq!(relay.connect().await.invite_url, "http://game.test:8080/");
}

#[tokio::test]
async fn a_proxy_that_names_no_client_is_refused_with_the_cause() {
    let database = TestDatabase::sqlite().await;
    let relay = Server::relay(&database, "--trusted-proxy 127.0.0.3");
    let public = "Host: game.example\r\nOrigin: https://game.example\r\n";
    for proxy in [THIS_MACHINE, 3] {
        let (status, reason) = relay.denial(proxy, public).await.unwrap();
        assert!(status == 403 && reason.contains("X-Forwarded-For"), "{reason}");
        assert_eq!(relay.denial(proxy, &format!("{public}X-Forwarded-For: 192.0.2.1\r\n")).await, None);
    }
    // A router that forwards a port keeps the client's own address.
    assert_eq!(relay.denial(ANOTHER_MACHINE, public).await, None);
}
