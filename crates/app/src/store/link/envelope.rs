//! The wrapping that every version of a link shares, so that a later link is not taken for a damaged one.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use seabattle_engine::grid::notation::is_space;
use sha2::{Digest, Sha256};

const CHECKSUM: usize = 4;
/// Well over the longest link, in characters.
const LIMIT: usize = 4096;
/// Messengers leave a final `-` or `_` out of a link, so a letter closes it.
const END: char = 'z';
/// How `#` arrives from a messenger that escapes it.
const ESCAPED_HASH: &str = "%23";

pub(super) fn seal(contents: &[u8]) -> String {
    let checksum = &Sha256::digest(contents)[..CHECKSUM];
    let mut text = Base64::encode_string(&[checksum, &scramble(contents, checksum)].concat());
    text.push(END);
    text
}

pub(super) fn open(fragment: &str) -> Option<Vec<u8>> {
    let start = fragment.trim_start_matches(|c| c == '#' || is_space(c)).trim_start_matches(ESCAPED_HASH);
    let in_alphabet = |&c: &char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let text: String = start.chars().take_while(in_alphabet).take(LIMIT).collect();
    let bytes = Base64::decode_vec(text.trim_end_matches(['-', '_']).strip_suffix(END)?).ok()?;
    let (checksum, scrambled) = bytes.split_at_checked(CHECKSUM)?;
    let contents = scramble(scrambled, checksum);
    Sha256::digest(&contents).starts_with(checksum).then_some(contents)
}

/// Its own inverse. It keeps a fleet from being read at a glance, and no more: the key is in the link.
fn scramble(bytes: &[u8], key: &[u8]) -> Vec<u8> {
    let blocks = std::iter::successors(Some(Sha256::digest(key)), |block| Some(Sha256::digest(block)));
    bytes.iter().zip(blocks.flatten()).map(|(byte, mask)| byte ^ mask).collect()
}
