//! The addresses that a host may give a release: its relay's and its own.

use anyhow::{Context, Result};
use minijinja::{Value, context};
use regex_lite::Regex;

/// It holds no character that could end an attribute, or a part of the security policy.
#[derive(Debug, Hash)]
pub struct Address {
    origin: String,
    path: String,
}

impl Address {
    pub fn is_secure(&self) -> bool {
        ["https:", "wss:"].iter().any(|scheme| self.origin.starts_with(scheme))
    }

    pub fn parse(text: &str, [secure, plain]: [&str; 2]) -> Result<Self> {
        let form = Regex::new(&format!(r"^((?:{secure}|{plain})://[\w\[\].:-]+)(/[\w.~%/-]*)?$"))?;
        let parts = form.captures(text).with_context(|| {
            format!("expected an address that begins with {secure}:// or {plain}:// and has no query: {text}")
        })?;
        Ok(Self { origin: parts[1].into(), path: parts.get(2).map_or("", |path| path.as_str()).into() })
    }

    /// The forms that a template may use. They are not escaped, as link previews may not read `&#x2f;` as `/`.
    pub fn forms(&self) -> Value {
        let Self { origin, path } = self;
        context! {
            origin => Value::from_safe_string(origin.clone()),
            whole => Value::from_safe_string(format!("{origin}{path}")),
            folder => Value::from_safe_string(format!("{origin}{}/", path.trim_end_matches('/'))),
        }
    }
}
