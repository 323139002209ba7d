//! Encrypting a message so that only the browser that subscribed can read it (RFC 8291).

use anyhow::{Context, Result};
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::error::Unspecified;
use ring::hmac;
use ring::rand::{SystemRandom, generate};
use seabattle_wire::PushTarget;

const RECORD_SIZE: u32 = 4096;
const LAST_RECORD: u8 = 2;

/// The body of a post.
pub fn encrypt(target: &PushTarget, message: &[u8]) -> Result<Vec<u8>> {
    let with_fresh_key = || {
        let random = SystemRandom::new();
        let private = EphemeralPrivateKey::generate(&ECDH_P256, &random)?;
        let (public, salt) = (private.compute_public_key()?, generate(&random)?.expose());
        let browser = UnparsedPublicKey::new(&ECDH_P256, target.key);
        agree_ephemeral(private, &browser, |shared| seal(target, public.as_ref(), shared, salt, message))?
    };
    with_fresh_key().ok().context("the browser's key is not a point of P-256")
}

/// `shared` is the secret that the browser's key and the `sender`'s agree on.
fn seal(
    target: &PushTarget,
    sender: &[u8],
    shared: &[u8],
    salt: [u8; 16],
    message: &[u8],
) -> Result<Vec<u8>, Unspecified> {
    let secret: [u8; 32] =
        hkdf(&target.auth, shared, &[b"WebPush: info\0", &target.key[..], sender].concat());
    let key: [u8; 16] = hkdf(&salt, &secret, b"Content-Encoding: aes128gcm\0");
    let nonce = Nonce::assume_unique_for_key(hkdf(&salt, &secret, b"Content-Encoding: nonce\0"));
    let mut record = [message, &[LAST_RECORD]].concat();
    LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key)?).seal_in_place_append_tag(
        nonce,
        Aad::empty(),
        &mut record,
    )?;
    Ok([&salt[..], &RECORD_SIZE.to_be_bytes(), &[sender.len() as u8], sender, &record].concat())
}

/// HKDF with SHA-256 for at most one block, as the RFC spells it out.
fn hkdf<const LENGTH: usize>(salt: &[u8], secret: &[u8], info: &[u8]) -> [u8; LENGTH] {
    let mac = |key: &[u8], data: &[u8]| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), data);
    let block = mac(mac(salt, secret).as_ref(), &[info, &[1]].concat());
    std::array::from_fn(|index| block.as_ref()[index])
}

#[cfg(test)]
mod tests {
    use base64ct::{Base64UrlUnpadded, Encoding};

    use super::*;

    fn bytes<const LENGTH: usize>(text: &str) -> [u8; LENGTH] {
        Base64UrlUnpadded::decode_vec(text).unwrap().try_into().unwrap()
    }

    #[test]
    fn the_example_of_rfc_8291_comes_out() {
        let target = PushTarget {
            key: bytes(
                "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
            ),
            auth: bytes("BTBZMqHH6r4Tts7J_aSIgg"),
            endpoint: String::new(),
        };
        let sender: [u8; 65] =
            bytes("BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8");
        let shared: [u8; 32] = bytes("kyrL1jIIOHEzg3sM2ZWRHDRB62YACZhhSlknJ672kSs");
        let message = b"When I grow up, I want to be a watermelon";
        let body = seal(&target, &sender, &shared, bytes("DGv6ra1nlYgDCS1FRnbzlw"), message).unwrap();
        assert_eq!(
            Base64UrlUnpadded::encode_string(&body),
            "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK\
             6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
        );
    }
}
