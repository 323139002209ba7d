//! Where PostgreSQL is, and how far the way there is trusted. `sslmode` and `sslrootcert` mean what they do to libpq.

use std::env;
use std::net::IpAddr;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::certificate::{Check, client_config};
use crate::store::backend::TIMEOUT;

const SYSTEM_ROOTS: &str = "system";

#[derive(Clone)]
pub struct PostgresAddress {
    pub config: Config,
    pub tls: MakeRustlsConnect,
    mode: String,
}

impl FromStr for PostgresAddress {
    type Err = anyhow::Error;

    fn from_str(url: &str) -> Result<Self> {
        // The driver knows only some of the modes, and takes no certificate.
        let mut url = url.to_owned();
        let mode = take_setting(&mut url, "sslmode", "PGSSLMODE");
        let roots = take_setting(&mut url, "sslrootcert", "PGSSLROOTCERT").or_else(usual_roots);
        let mut config: Config = url.parse().context("--database is not a PostgreSQL address")?;
        // Without these, a connection to a server that has vanished stays in the pool for a quarter of an hour.
        config.connect_timeout(TIMEOUT).tcp_user_timeout(TIMEOUT * 2);
        config.application_name(env!("CARGO_PKG_NAME"));

        // libpq's own default is `prefer`, which lets anyone on the way read and change everything.
        let is_system = roots.as_deref() == Some(SYSTEM_ROOTS);
        let mode = mode
            .unwrap_or_else(|| if is_local(&config) && !is_system { "prefer" } else { "verify-full" }.into());
        let file = roots.filter(|_| !is_system);
        let (encryption, check) = match (mode.as_str(), &file) {
            ("verify-full", _) => (SslMode::Require, Check::IssuerAndName),
            ("disable", _) => (SslMode::Disable, Check::Nothing),
            ("allow" | "prefer", _) => (SslMode::Prefer, Check::Nothing),
            ("require", None) => (SslMode::Require, Check::Nothing),
            ("require" | "verify-ca", Some(_)) => (SslMode::Require, Check::Issuer),
            ("verify-ca", None) => bail!("sslmode=verify-ca needs a file in sslrootcert"),
            _ => bail!("sslmode must be disable, allow, prefer, require, verify-ca or verify-full"),
        };
        ensure!(!is_system || mode == "verify-full", "sslrootcert=system needs sslmode=verify-full");
        // A server speaks no TLS over a socket file, which crosses no network.
        let is_file = config.get_hostaddrs().is_empty()
            && !config.get_hosts().iter().any(|host| matches!(host, Host::Tcp(_)));
        let (mode, encryption, check) = if is_file {
            ("disable".into(), SslMode::Disable, Check::Nothing)
        } else {
            (mode, encryption, check)
        };
        config.ssl_mode(encryption);
        Ok(Self { config, tls: MakeRustlsConnect::new(client_config(check, file.as_deref())?), mode })
    }
}

impl PostgresAddress {
    /// It holds no password.
    pub fn location(&self) -> String {
        let name = |host: &Host| match host {
            Host::Tcp(name) => name.clone(),
            #[cfg(unix)]
            Host::Unix(folder) => folder.display().to_string(),
        };
        let hosts = Vec::from_iter(self.config.get_hosts().iter().map(name)).join(",");
        let database = self.config.get_dbname().or(self.config.get_user()).unwrap_or_default();
        format!("the PostgreSQL database {database} at {hosts}, with sslmode={}", self.mode)
    }

    pub fn failure(&self) -> String {
        let advice = match self.config.get_ssl_mode() {
            SslMode::Require => {
                " (sslrootcert names a private authority's certificate, and sslmode=disable asks for plaintext)"
            }
            _ => "",
        };
        format!("cannot open {}{advice}", self.location())
    }
}

/// Removes a parameter from the address. If it is not there, the variable gives it.
fn take_setting(url: &mut String, name: &str, variable: &str) -> Option<String> {
    let mut found = None;
    // A password may hold a question mark.
    let after_password = url.find('@').unwrap_or_default();
    if let Some(start) = url[after_password..].find('?').map(|at| after_password + at + 1) {
        let query = url.split_off(start);
        let mut others = Vec::new();
        for pair in query.split('&') {
            match pair.strip_prefix(name).and_then(|rest| rest.strip_prefix('=')) {
                Some(value) => found = Some(percent_decode_str(value).decode_utf8_lossy().into_owned()),
                None => others.push(pair),
            }
        }
        *url += &others.join("&");
    }
    found.or_else(|| env::var(variable).ok()).filter(|value| !value.is_empty())
}

fn usual_roots() -> Option<String> {
    let file = env::home_dir()?.join(".postgresql/root.crt");
    file.is_file().then(|| file.to_string_lossy().into())
}

fn is_local(config: &Config) -> bool {
    let is_here = |host: &Host| match host {
        Host::Tcp(name) => {
            name == "localhost" || name.parse().is_ok_and(|address: IpAddr| address.is_loopback())
        }
        #[cfg(unix)]
        Host::Unix(_) => true,
    };
    config.get_hosts().iter().all(is_here) && config.get_hostaddrs().iter().all(IpAddr::is_loopback)
}
