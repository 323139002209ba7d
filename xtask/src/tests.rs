//! Renders the real templates, in a copy of the sources as Trunk stages them.

use std::fs;
use std::io::Read;
use std::path::Path;

use tempfile::TempDir;

use crate::address::Address;
use crate::folder::{Folder, MODULE};
use crate::release;
use crate::templates::{Release, render};

const SOCKET: [&str; 2] = ["wss", "ws"];

struct Staged {
    folder: Folder,
    _removed_on_drop: TempDir,
}

impl Staged {
    /// The sources, with `changes` written over them.
    fn with(changes: &[(&str, &str)]) -> Self {
        let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let (www, temporary) = (Folder(project.join("www")), TempDir::new().unwrap());
        let folder = Folder(temporary.path().into());
        for file in www.files().unwrap() {
            fs::create_dir_all(folder.0.join(&file).parent().unwrap()).unwrap();
            folder.write(&file, www.read(&file).unwrap()).unwrap();
        }
        fs::copy(project.join("index.html"), folder.0.join("index.html")).unwrap();
        for (file, text) in [(MODULE, "a module")].iter().chain(changes) {
            folder.write(file, text).unwrap();
        }
        Self { folder, _removed_on_drop: temporary }
    }

    fn rendered(self, release: Option<&Release>) -> Self {
        render(&self.folder, release).unwrap();
        self
    }

    fn refusal(self) -> String {
        format!("{:#}", render(&self.folder, None).unwrap_err())
    }

    fn text(&self, file: &str) -> String {
        String::from_utf8(self.folder.read(file).unwrap()).unwrap()
    }

    /// What stands in `file` between `before` and `after`.
    fn between(&self, file: &str, before: &str, after: &str) -> String {
        self.text(file).split_once(before).unwrap().1.split_once(after).unwrap().0.into()
    }

    fn build(&self) -> String {
        self.between("index.html", r#"name="build" content=""#, "\"")
    }
}

#[test]
fn a_development_build_has_no_policy_and_caches_nothing() {
    let site = Staged::with(&[]).rendered(None);
    assert_eq!(site.build(), "development");
    assert!(!site.text("index.html").contains("Content-Security-Policy"));
    assert_eq!(site.between("sw.js", "FILES = \"", "\""), "");
    assert!(!site.folder.0.join("parts").exists());
}

#[test]
fn a_release_names_its_relay_and_its_own_address() {
    let release = Release::new("wss://[::1]:8080/relay", "https://example.com/games/").unwrap();
    let page = Staged::with(&[]).rendered(Some(&release)).text("review.html");
    assert!(page.contains(r#"<meta name="relay" content="wss://[::1]:8080/relay""#));
    assert!(page.contains(r#"form-action 'none'; connect-src 'self' wss://[::1]:8080""#));
    assert!(page.contains(r#"content="https://example.com/games/preview.png""#));
}

#[test]
fn a_secure_site_takes_no_plain_relay() {
    let sites = ["https://a", "http://a", ""];
    assert_eq!(sites.map(|site| Release::new("ws://b", site).is_ok()), [false, true, true]);
}

#[test]
fn an_address_that_could_break_out_of_the_policy_is_refused() {
    let wrong =
        ["example.com", "https://a", "wss://a\"", "wss://a; script-src *", "wss://a\nb", "wss://a/?b"];
    for address in wrong {
        let refusal = Address::parse(address, SOCKET).unwrap_err().to_string();
        assert!(refusal.contains("begins with wss:// or ws://"), "{refusal}");
    }
}

#[test]
fn the_checksum_changes_with_any_file_or_address_and_with_nothing_else() {
    let build = |changes, release: &Release| Staged::with(changes).rendered(Some(release)).build();
    let (plain, with_relay) = (Release::default(), Release::new("wss://a", "").unwrap());
    let first = build(&[], &plain);
    assert_eq!(build(&[], &plain), first);
    assert_ne!(build(&[], &with_relay), first);
    assert_ne!(build(&[(MODULE, "another")], &plain), first);
    assert_ne!(build(&[("parts/menu.html", "")], &plain), first);
}

#[test]
fn a_third_language_is_one_more_catalogue() {
    let catalogue = r#"{ "start.no-script": "<Ligue> & \"jogue\"", "start.not-found": "</script>",
        "common.sea-battle": "Batalha naval", "menu.theme": "Tema" }"#;
    let site = Staged::with(&[("lang/pt-BR.json", catalogue)]).rendered(Some(&Release::default()));
    assert!(site.between("index.html", r#"name="languages" content=""#, "\"").contains("en pt-BR"));
    assert!(site.text("index.html").contains(r#"<p lang="pt-BR">&lt;Ligue&gt; &amp; &quot;jogue&quot;</p>"#));
    assert!(site.between("sw.js", "FILES = \"", "\"").contains("lang/pt-BR.json"));

    let words = site.between("index.html", r#"type="application/json">"#, "</script>");
    let words: serde_json::Value = serde_json::from_str(&words).unwrap();
    assert_eq!(words["pt-BR"]["start.not-found"], "</script>");
    assert_eq!(words["pt-BR"]["common.sea-battle"], "Batalha naval");
    assert!(words["pt-BR"]["menu.theme"].is_null(), "the header does not need it");
}

#[test]
fn a_fault_in_the_sources_is_named() {
    let faults = [
        ("record.html", r#"{% include "parts/lost.html" %}"#, "parts/lost.html"),
        ("parts/menu.html", "{{ biuld }}", "parts/menu.html:1"),
        ("lang/fr.json", "{ ,", "lang/fr.json is not a catalogue"),
        ("lang/pt_BR.json", "{}", "lang/pt_BR.json must be named by a language tag"),
    ];
    for (file, text, cause) in faults {
        let refusal = Staged::with(&[(file, text)]).refusal();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_compressed_copies_hold_the_file() {
    let temporary = TempDir::new().unwrap();
    let (folder, text) = (Folder(temporary.path().into()), "miss, hit, sunk; ".repeat(100));
    folder.write(MODULE, &text).unwrap();
    release::compress(&folder).unwrap();
    let [brotli, gzip] = ["br", "gz"].map(|ending| folder.read(&format!("{MODULE}.{ending}")).unwrap());
    let mut unpacked = String::new();
    brotli::Decompressor::new(brotli.as_slice(), 4096).read_to_string(&mut unpacked).unwrap();
    flate2::read::GzDecoder::new(gzip.as_slice()).read_to_string(&mut unpacked).unwrap();
    assert_eq!(unpacked, text.repeat(2));
}
