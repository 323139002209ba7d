//! The cryptography behind every TLS connection that the relay makes.

use std::sync::Arc;

use rustls::crypto::CryptoProvider;

#[expect(deprecated, reason = "it has no post-quantum key exchange, but the other is a large C library")]
pub fn provider() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}
