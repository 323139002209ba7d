//! Who is at the other end of a connection, and for whom a proxy speaks.

use std::net::{IpAddr, SocketAddr};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use ipnet::IpNet;

use crate::origin::Origin;

#[derive(Clone, Copy)]
pub struct Peer {
    pub address: IpAddr,
    /// Whether it may be a proxy, whose word about its clients is believed.
    pub is_trusted: bool,
    /// The port that it came to.
    port: u16,
}

impl Peer {
    /// One on this very machine is trusted with no flag.
    pub fn new(address: IpAddr, came_to: SocketAddr, trusted_proxies: &[IpNet]) -> Self {
        let address = address.to_canonical();
        let is_trusted = address == came_to.ip().to_canonical() || is_among(address, trusted_proxies);
        Self { address, is_trusted, port: came_to.port() }
    }

    /// The nearest address that is not a trusted proxy. Each proxy adds to the end of `X-Forwarded-For`, and whatever
    /// comes before the part that trusted ones wrote is the client's own word.
    pub fn client(self, headers: &HeaderMap, trusted_proxies: &[IpNet]) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter();
        let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let (mut client, mut is_trusted) = (self.address, self.is_trusted);
        while is_trusted && let Some(hop) = hops.next_back().and_then(parse_hop) {
            client = hop.to_canonical();
            is_trusted = is_among(client, trusted_proxies);
        }
        client
    }

    /// Whether a proxy has brought this from a public address without saying whose it is. All its clients would share
    /// one allowance, and pass for this machine.
    pub fn hides_its_client(self, headers: &HeaderMap) -> bool {
        let is_elsewhere =
            |host: Authority| !is_at_home(host.host()) && host.port_u16().unwrap_or(80) != self.port;
        let host = text(headers, header::HOST.as_str()).and_then(|host| host.parse().ok());
        self.is_trusted && !headers.contains_key("x-forwarded-for") && host.is_some_and(is_elsewhere)
    }

    /// Whether a page at `origin` came from the address that this request was made to.
    pub fn serves(self, origin: &Origin, headers: &HeaderMap) -> bool {
        let forwarded = text(headers, "x-forwarded-host").filter(|_| self.is_trusted);
        let hosts = forwarded.into_iter().flat_map(|hosts| hosts.split(',').next());
        hosts.chain(text(headers, header::HOST.as_str())).any(|host| origin.has_host(host.trim()))
    }
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn is_among(address: IpAddr, networks: &[IpNet]) -> bool {
    networks.iter().any(|network| network.contains(&address))
}

fn is_at_home(host: &str) -> bool {
    match host.trim_matches(['[', ']']).parse() {
        Ok(IpAddr::V4(address)) => address.is_loopback() || address.is_private(),
        Ok(IpAddr::V6(address)) => address.is_loopback() || address.is_unique_local(),
        Err(_) => host == "localhost",
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|address: SocketAddr| address.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        let cases: [(&str, &[&str], &str); 10] = [
            ("192.0.2.1", &["192.0.2.9"], "192.0.2.1"),
            ("127.0.0.1", &["192.0.2.66, 192.0.2.9"], "192.0.2.9"),
            ("127.0.0.2", &["192.0.2.9"], "127.0.0.2"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["192.0.2.9"], "192.0.2.9"),
            ("::ffff:10.0.0.1", &["192.0.2.9:4711"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.66, 192.0.2.9, 10.0.0.2"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.66", "[2001:db8::9]:4711"], "2001:db8::9"),
            ("10.0.0.1", &["не адрес, 192.0.2.9"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.66, unknown"], "10.0.0.1"),
        ];
        for (peer, lines, expected) in cases {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
            }
            let peer = Peer::new(peer.parse().unwrap(), ([127, 0, 0, 1], 8080).into(), &trusted);
            assert_eq!(peer.client(&headers, &trusted).to_string(), expected, "{lines:?}");
        }
    }
}
