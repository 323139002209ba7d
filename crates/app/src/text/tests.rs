//! Checks every catalogue against every use of a key, and lends the catalogues to other tests.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::catalogue::next_placeholder;
use super::{DateStyle, Locale, Words, common};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Names = BTreeSet<String>;

struct Catalogue {
    tag: String,
    messages: BTreeMap<String, String>,
}

impl Catalogue {
    fn read(tag: &str) -> Self {
        let text = fs::read_to_string(in_project(format!("www/lang/{tag}.json"))).unwrap();
        Self { tag: tag.into(), messages: serde_json::from_str(&text).unwrap() }
    }

    fn all() -> Vec<Self> {
        let files = files_in("www/lang").into_iter();
        files.map(|file| Self::read(file.file_stem().unwrap().to_str().unwrap())).collect()
    }

    /// Each key's messages by plural category, which is empty for a message that has no plural.
    fn by_key(&self) -> BTreeMap<&str, BTreeMap<&str, &str>> {
        let mut keys = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (key, message) in &self.messages {
            let plural = key.rsplit_once('_').filter(|(_, category)| PLURAL_CATEGORIES.contains(category));
            let (key, category) = plural.unwrap_or((key, ""));
            keys.entry(key).or_default().insert(category, message.as_str());
        }
        keys
    }
}

/// A browser's `Intl` is not at hand, so this counts in English and Russian only, and spells out no date.
impl Locale for Catalogue {
    fn message(&self, key: &str) -> Option<String> {
        self.messages.get(key).cloned()
    }

    fn plural_category(&self, count: f64) -> String {
        let count = count as u32;
        let category = match (self.tag.as_str(), count % 10, count % 100) {
            ("ru", 0 | 5.., _) | ("ru", _, 11..=14) => "many",
            ("ru", 1, _) => "one",
            ("ru", ..) => "few",
            _ if count == 1 => "one",
            _ => "other",
        };
        category.into()
    }

    fn date(&self, time: f64, style: DateStyle) -> String {
        format!("{style:?} of {time}")
    }
}

/// The real words of `en` or `ru`.
pub fn words(tag: &str) -> Words {
    Words::new(tag, Box::new(Catalogue::read(tag)))
}

fn in_project(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn files_in(path: impl AsRef<Path>) -> Vec<PathBuf> {
    let path = in_project(path);
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_in(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The text of all that can name a key.
fn sources() -> Vec<String> {
    let files =
        ["src", "crates/app/src", "www", "scripts", "xtask/src", "index.html"].into_iter().flat_map(files_in);
    let files = files.filter(|file| file.extension().is_none_or(|extension| extension != "json"));
    let files = files.filter(|file| !file.ends_with("text/tests.rs") && !file.ends_with("text/mod.rs"));
    files.filter_map(|file| fs::read_to_string(file).ok()).collect()
}

/// Each key that `say!` or the markup asks for, with the names of its arguments.
fn uses() -> Vec<(String, Names)> {
    let asks = Regex::new(r#"(?:say!\(\s*[^"\s][^"]*?,\s*|data-say[a-z-]*=)"([^"${]+)""#).unwrap();
    let mut uses = Vec::new();
    for source in sources() {
        for found in asks.captures_iter(&source) {
            let call = found.get(0).unwrap();
            let rest = if call.as_str().starts_with("say!") { &source[call.end()..] } else { "" };
            uses.push((found[1].into(), argument_names(rest)));
        }
    }
    uses
}

/// The names in what is left of a `say!` call after its key.
fn argument_names(rest: &str) -> Names {
    let (mut names, mut depth, mut quoted) = (Names::new(), 0, false);
    for (at, character) in rest.char_indices() {
        match character {
            '"' => quoted = !quoted,
            _ if quoted => {}
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name =
                    rest[at + 1..].trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
                names.extend(name.filter(|name| !name.is_empty()).map(String::from));
            }
            _ => {}
        }
    }
    names
}

fn placeholders(mut message: &str) -> Names {
    let mut names = Names::new();
    while let Some((_, (name, after))) = next_placeholder(message) {
        names.insert(name.into());
        message = after;
    }
    names
}

#[test]
fn every_catalogue_has_each_key_in_use_with_just_its_arguments() {
    let (uses, mut faults) = (uses(), Vec::new());
    assert!(uses.contains(&("common.shots".into(), Names::from(["count".into()]))), "the scan finds calls");
    for catalogue in Catalogue::all() {
        let (keys, tag) = (catalogue.by_key(), &catalogue.tag);
        for (key, given) in &uses {
            let Some(forms) = keys.get(key.as_str()) else {
                faults.push(format!("{tag} lacks {key}"));
                continue;
            };
            for (category, message) in forms {
                let mut wanted = placeholders(message);
                // A plural form needs the count, whether or not it shows it.
                wanted.extend((!category.is_empty()).then(|| "count".into()));
                if wanted != *given
                    && !(given.contains("count") && given - &wanted == ["count".into()].into())
                {
                    faults.push(format!("{tag}: {key} takes {wanted:?} and is given {given:?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_catalogues_have_the_same_keys_and_none_to_spare() {
    let (english, sources) = (Catalogue::read("en"), sources().concat());
    let keys = |catalogue: &Catalogue| catalogue.by_key().into_keys().map(String::from).collect::<Names>();
    for catalogue in Catalogue::all() {
        assert_eq!(&keys(&catalogue) ^ &keys(&english), Names::new(), "{} and en differ", catalogue.tag);
    }
    let is_in_key = |letter: char| letter.is_ascii_alphanumeric() || ".-".contains(letter);
    let named: BTreeSet<&str> = sources.split(|letter| !is_in_key(letter)).collect();
    let spare: Vec<_> = keys(&english).into_iter().filter(|key| !named.contains(key.as_str())).collect();
    assert!(spare.is_empty(), "nothing uses {spare:#?}");
}

#[test]
fn each_plural_has_all_the_forms_of_its_language() {
    for catalogue in Catalogue::all() {
        let keys = catalogue.by_key();
        for (key, forms) in keys.iter().filter(|(_, forms)| !forms.contains_key("")) {
            assert!(forms.keys().eq(keys["common.shots"].keys()), "{}: {key} has {forms:?}", catalogue.tag);
        }
    }
}

#[test]
fn a_count_picks_the_plural_form() {
    let shots = |tag, counts: [usize; 3]| counts.map(|count| common::shots(&words(tag), count));
    assert_eq!(shots("en", [0, 1, 21]), ["0\u{a0}shots", "1\u{a0}shot", "21\u{a0}shots"]);
    assert_eq!(shots("ru", [21, 3, 11]), ["21\u{a0}выстрел", "3\u{a0}выстрела", "11\u{a0}выстрелов"]);
}

#[test]
fn an_argument_stays_text() {
    let messages = [("greeting".into(), "{{name}} beat {{rival}}!".into())].into();
    let words = Words::new("en", Box::new(Catalogue { tag: "en".into(), messages }));
    assert_eq!(say!(words, "greeting", name = "{{rival}}", rival = "Ann"), "{{rival}} beat Ann!");
}

#[test]
fn only_a_name_that_could_run_right_to_left_is_isolated() {
    assert_eq!(["Ann", "Юля", "דן"].map(common::name), ["Ann", "Юля", "\u{2068}דן\u{2069}"]);
}
