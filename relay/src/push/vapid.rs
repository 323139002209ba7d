//! The key by which push services know this relay (RFC 8292).

use anyhow::{Context, Result};
use base64ct::{Base64UrlUnpadded, Encoding};
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::json;

use super::Origin;
use crate::uptime::system_time;

/// Half of the most that is allowed, in case a clock is off.
const TOKEN_SECONDS: u64 = 12 * 60 * 60;

pub struct VapidKey(EcdsaKeyPair);

impl VapidKey {
    /// A new key, in PKCS #8.
    pub fn generate() -> Result<Vec<u8>> {
        let key = EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new());
        Ok(key.ok().context("the system gives no random numbers")?.as_ref().into())
    }

    pub fn from_pkcs8(bytes: &[u8]) -> Result<Self> {
        let key = EcdsaKeyPair::from_pkcs8(&ES256, bytes, &SystemRandom::new());
        key.map(Self)
            .ok()
            .context("the key in the table push_key is damaged: delete it, and a new one is made")
    }

    pub fn public(&self) -> [u8; 65] {
        self.0.public_key().as_ref().try_into().expect("a point of P-256 has 65 bytes")
    }

    /// The `Authorization` header for a post to `service`. Apple's takes none without a `contact`.
    pub fn authorization(&self, service: &Origin, contact: &str) -> Result<String> {
        let encode = Base64UrlUnpadded::encode_string;
        let mut claims = json!({ "aud": service.to_string(), "exp": system_time() / 1000 + TOKEN_SECONDS });
        if !contact.is_empty() {
            claims["sub"] = contact.into();
        }
        let token = format!(
            "{}.{}",
            encode(br#"{"typ":"JWT","alg":"ES256"}"#),
            encode(claims.to_string().as_bytes())
        );
        let signature = self.0.sign(&SystemRandom::new(), token.as_bytes()).ok().context("cannot sign")?;
        Ok(format!("vapid t={token}.{}, k={}", encode(signature.as_ref()), encode(&self.public())))
    }
}
