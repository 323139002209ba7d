//! A scheme, a host and a port, as a browser compares them.

use std::fmt;
use std::str::FromStr;

use axum::http::Uri;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub is_secure: bool,
    pub host: String,
    /// None for the scheme's own.
    pub port: Option<u16>,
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

    /// Whether a `Host` header names it.
    pub fn has_host(&self, host: &str) -> bool {
        format!("{}://{host}", self.scheme()).parse().is_ok_and(|named: Self| named == *self)
    }

    fn scheme(&self) -> &str {
        if self.is_secure { "https" } else { "http" }
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = text.parse::<Uri>().ok().filter(|url| url.path() == "/" && url.query().is_none());
        url.as_ref().and_then(Self::of).ok_or("expected an origin with no path, such as https://example.com")
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", self.scheme(), self.host)?;
        self.port.map_or(Ok(()), |port| write!(out, ":{port}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_written_as_a_browser_would() {
        let written = |text: &str| text.parse::<Origin>().map(|origin| origin.to_string()).ok();
        assert_eq!(written("https://Push.example.com:443/").unwrap(), "https://push.example.com");
        assert_eq!(written("http://127.0.0.1:443").unwrap(), "http://127.0.0.1:443");
        assert_eq!(written("https://push.example.com/path"), None);
    }
}
