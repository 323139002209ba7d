//! Where the relay may post. An endpoint is a stranger's input, and must not lead into the host's own network.

use crate::origin::Origin;

/// The push services of Chrome and the browsers built on it, Firefox, Safari, and Edge. A leading dot stands for
/// any subdomain.
const SERVICES: [&str; 4] =
    ["fcm.googleapis.com", "updates.push.services.mozilla.com", ".push.apple.com", ".notify.windows.com"];

pub fn is_a_browsers(origin: &Origin) -> bool {
    let is_its =
        |service: &str| origin.host == service || service.starts_with('.') && origin.host.ends_with(service);
    origin.is_secure && origin.port.is_none() && SERVICES.into_iter().any(is_its)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_allowed(endpoint: &str) -> bool {
        endpoint.parse().ok().and_then(|url| Origin::of(&url)).is_some_and(|origin| is_a_browsers(&origin))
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
}
