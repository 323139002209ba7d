//! Where the relay may post. An endpoint is a stranger's input, and must not lead into the host's own network.

use std::fmt;
use std::str::FromStr;

use axum::http::Uri;

/// The push services of Chrome and the browsers built on it, Firefox, Safari, and Edge. A leading dot stands for
/// any subdomain.
const SERVICES: [&str; 4] =
    ["fcm.googleapis.com", "updates.push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    is_secure: bool,
    host: String,
    /// None for the scheme's own.
    port: Option<u16>,
}

impl Origin {
    pub fn of(url: &Uri) -> Option<Self> {
        let (is_secure, usual_port) = match url.scheme_str()? {
            "https" => (true, 443),
            "http" => (false, 80),
            _ => return None,
        };
        let (host, port) = (url.host()?, url.port_u16());
        // This leaves no room for a user's name, or for a port that is not a number.
        let plain = port.map_or_else(|| host.to_owned(), |port| format!("{host}:{port}"));
        let port = port.filter(|&port| port != usual_port);
        (url.authority()?.as_str() == plain).then(|| Self {
            is_secure,
            host: host.to_ascii_lowercase(),
            port,
        })
    }

    pub fn is_a_browsers(&self) -> bool {
        let is_its =
            |service: &str| self.host == service || service.starts_with('.') && self.host.ends_with(service);
        self.is_secure && self.port.is_none() && SERVICES.into_iter().any(is_its)
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = text.parse::<Uri>().ok().filter(|url| url.path() == "/" && url.query().is_none());
        url.as_ref()
            .and_then(Self::of)
            .ok_or("expected an origin with no path, such as https://push.example.com")
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", if self.is_secure { "https" } else { "http" }, self.host)?;
        self.port.map_or(Ok(()), |port| write!(out, ":{port}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_allowed(endpoint: &str) -> bool {
        endpoint.parse().ok().and_then(|url| Origin::of(&url)).is_some_and(|origin| origin.is_a_browsers())
    }

    #[test]
    fn the_browsers_services_are_allowed() {
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://FCM.googleapis.com:443/wp/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-by3p.notify.windows.com/w/?token=a%2b",
        ] {
            assert!(is_allowed(endpoint), "{endpoint}");
        }
    }

    #[test]
    fn nothing_else_is() {
        for endpoint in [
            "",
            "/fcm/send/a",
            "fcm.googleapis.com",
            "http://fcm.googleapis.com/a",
            "ftp://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com:99999/a",
            "https://fcm.googleapis.com.example.com/a",
            "https://fcm.googleapis.com@example.com/a",
            "https://me@fcm.googleapis.com/a",
            "https://example.com/.push.apple.com",
            "https://example.com#.push.apple.com",
            "https://example.com\\.push.apple.com/a",
            "https://notpush.apple.com/a",
            "https://notfcm.googleapis.com/a",
            "https://localhost/a",
            "https://127.0.0.1/a",
            "https://[::1]/a",
        ] {
            assert!(!is_allowed(endpoint), "{endpoint}");
        }
    }

    #[test]
    fn an_origin_is_written_as_a_browser_would() {
        let written = |text: &str| text.parse::<Origin>().map(|origin| origin.to_string()).ok();
        assert_eq!(written("https://Push.example.com:443/").unwrap(), "https://push.example.com");
        assert_eq!(written("http://127.0.0.1:443").unwrap(), "http://127.0.0.1:443");
        assert_eq!(written("https://push.example.com/path"), None);
    }
}
