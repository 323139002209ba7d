//! Where others can reach this machine.

use std::net::{IpAddr, SocketAddr};

use axum::http::Uri;
use if_addrs::Interface;

use crate::options::Options;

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
