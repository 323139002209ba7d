//! Whose connection this is, and where others can reach this machine.

use std::net::{IpAddr, SocketAddr};

use axum::http::{HeaderMap, Uri};
use if_addrs::Interface;
use ipnet::IpNet;

use crate::options::Options;

/// The nearest address that is not a trusted proxy. Each proxy adds to the end of `X-Forwarded-For`, and
/// whatever comes before the part that trusted ones wrote is the client's own word.
pub fn client(peer: IpAddr, headers: &HeaderMap, trusted_proxies: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let mut client = peer.to_canonical();
    while trusted_proxies.iter().any(|network| network.contains(&client))
        && let Some(hop) = hops.next_back().and_then(parse_hop)
    {
        client = hop.to_canonical();
    }
    client
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|address: SocketAddr| address.ip())).ok()
}

/// The site's address for other devices, if they can reach it.
pub fn invite_url(options: &Options, listening: SocketAddr) -> Option<String> {
    let own = || options.site.as_ref().and_then(|_| format!("http://{listening}/").parse().ok());
    reachable(&options.invite_url.clone().or_else(own)?, local_network_address)
}

fn reachable(url: &Uri, this_machine: impl Fn() -> Option<IpAddr>) -> Option<String> {
    let host = url.host()?;
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) if address.is_loopback() => None,
        Ok(address) if address.is_unspecified() => {
            Some(url.to_string().replacen(host, &this_machine()?.to_string(), 1))
        }
        _ => Some(url.to_string()),
    }
}

/// A guess. Home routers mostly hand out 192.168.x.x or 10.x.x.x, container bridges take 172.x.x.x, and VPNs
/// are point to point.
fn local_network_address() -> Option<IpAddr> {
    let unlikeliness = |interface: &Interface| {
        let range = match interface.ip() {
            IpAddr::V4(address) if address.octets().starts_with(&[192, 168]) => 0,
            IpAddr::V4(address) if address.octets().starts_with(&[10]) => 1,
            _ => 2,
        };
        (!interface.is_oper_up(), interface.is_p2p(), range)
    };
    let usable = |interface: &Interface| {
        interface.ip().is_ipv4() && !interface.is_loopback() && !interface.is_link_local()
    };
    let interfaces = if_addrs::get_if_addrs().ok()?;
    Some(interfaces.into_iter().filter(usable).min_by_key(unlikeliness)?.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        let cases: [(&str, &[&str], &str); 8] = [
            ("192.0.2.1", &["192.0.2.9"], "192.0.2.1"),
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
            assert_eq!(client(peer.parse().unwrap(), &headers, &trusted).to_string(), expected, "{lines:?}");
        }
    }

    #[test]
    fn an_invite_names_an_address_that_others_can_reach() {
        let cases = [
            ("http://127.0.0.1:8080/", None),
            ("http://[::1]:8080/", None),
            ("http://0.0.0.0:8080", Some("http://192.168.1.5:8080/")),
            ("http://[::]:8080/sea/", Some("http://192.168.1.5:8080/sea/")),
            ("https://game.test/", Some("https://game.test/")),
        ];
        for (url, expected) in cases {
            let found = reachable(&url.parse().unwrap(), || Some([192, 168, 1, 5].into()));
            assert_eq!(found.as_deref(), expected);
        }
        assert_eq!(reachable(&"http://0.0.0.0/".parse().unwrap(), || None), None);
    }
}
