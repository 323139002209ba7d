//! Version 1 of a link, as it was released. Nothing here may change.

/// How many zero bytes version 2 adds at the end of each kind of link: no names, no score to beat, no flags.
const ADDED: [usize; 5] = [2, 0, 0, 1, 4];
/// Classic and international.
const RULE_SETS: u8 = 2;

/// The same link in version 2, from the bytes after the version.
pub(super) fn upgrade(contents: &[u8]) -> Option<Vec<u8>> {
    let [kind, rules, ..] = *contents else { return None };
    let added = ADDED.get(usize::from(kind)).filter(|_| rules < RULE_SETS)?;
    let mut upgraded = contents.to_vec();
    upgraded.resize(contents.len() + added, 0);
    Some(upgraded)
}
