//! Renders the pages and the service worker, which are MiniJinja templates.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, Result, ensure};
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context, path_loader};
use regex_lite::Regex;

use crate::address::Address;
use crate::folder::{Folder, MODULE, SERVICE_WORKER};

/// Messages by key, by the tag of their language.
type Catalogues = BTreeMap<String, BTreeMap<String, String>>;

#[derive(Default, Hash)]
pub struct Release {
    relay: Option<Address>,
    /// With neither this nor `relay`, the relay is taken to be beside the site.
    has_no_relay: bool,
    site: Option<Address>,
}

impl Release {
    /// Either address may be empty, and the relay's may be `none`.
    pub fn new(relay: &str, site: &str) -> Result<Self> {
        let parse =
            |text: &str, schemes| (!text.is_empty()).then(|| Address::parse(text, schemes)).transpose();
        let has_no_relay = relay == "none";
        let relay = parse(if has_no_relay { "" } else { relay }, ["wss", "ws"])
            .context("SEABATTLE_RELAY_URL is wrong")?;
        let site = parse(site, ["https", "http"]).context("SEABATTLE_SITE_URL is wrong")?;
        ensure!(
            relay.as_ref().is_none_or(Address::is_secure) || !site.as_ref().is_some_and(Address::is_secure),
            "a browser lets a site on https:// reach a relay only by wss://"
        );
        Ok(Self { relay, has_no_relay, site })
    }
}

/// Replaces each template with its output. With no `release`, that is a development build.
pub fn render(folder: &Folder, release: Option<&Release>) -> Result<()> {
    let environment = environment(folder, release)?;
    let catalogues = catalogues(folder)?;
    let is_page = |file: &str| file.ends_with(".html") && !file.contains('/');
    for file in folder.files()?.iter().filter(|file| is_page(file) || *file == SERVICE_WORKER) {
        let template = environment.get_template(file)?;
        let render = |markup| template.render(context!(first_words => first_words(&catalogues, markup)));
        // A draft shows which messages the page's header asks for.
        let draft = render("")?;
        let (header, _) = draft.split_once("</header>").unwrap_or_default();
        folder.write(file, render(header)?)?;
    }
    folder.remove("parts")
}

fn environment(folder: &Folder, release: Option<&Release>) -> Result<Environment<'static>> {
    let mut environment = Environment::new();
    environment.set_loader(path_loader(folder.0.clone()));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|name| {
        if name == SERVICE_WORKER { AutoEscape::None } else { AutoEscape::Html }
    });

    let (build, mut files) = match release {
        Some(release) => (checksum(folder, release)?, folder.game_files()?),
        None => ("development".into(), Vec::new()),
    };
    files.retain(|file| file != SERVICE_WORKER);
    environment.add_global("release", release.is_some());
    environment.add_global("build", build);
    environment.add_global("files", files);
    environment.add_global("module_size", folder.read(MODULE)?.len());
    environment.add_global("relay", release.and_then(|release| release.relay.as_ref()).map(Address::forms));
    environment.add_global("has_no_relay", release.is_some_and(|release| release.has_no_relay));
    environment.add_global("site", release.and_then(|release| release.site.as_ref()).map(Address::forms));
    Ok(environment)
}

/// Names a build by all that goes into it.
fn checksum(folder: &Folder, release: &Release) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    release.hash(&mut hasher);
    for file in folder.files()? {
        (folder.read(&file)?, file).hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

fn catalogues(folder: &Folder) -> Result<Catalogues> {
    let language_tag = Regex::new("^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$")?;
    let mut catalogues = Catalogues::new();
    for file in folder.files()? {
        let Some(tag) = file.strip_prefix("lang/").and_then(|name| name.strip_suffix(".json")) else {
            continue;
        };
        ensure!(language_tag.is_match(tag), "{file} must be named by a language tag, such as fr or pt-BR");
        let messages = serde_json::from_slice(&folder.read(&file)?);
        catalogues.insert(tag.into(), messages.with_context(|| format!("{file} is not a catalogue"))?);
    }
    Ok(catalogues)
}

/// What a page shows before a catalogue has loaded: the messages about starting, and those that `markup` asks for.
fn first_words(catalogues: &Catalogues, markup: &str) -> Value {
    let is_first = |key: &str| key.starts_with("start.") || markup.contains(&format!("data-say=\"{key}\""));
    let mut catalogues = catalogues.clone();
    for messages in catalogues.values_mut() {
        messages.retain(|key, _| is_first(key));
    }
    catalogues.into()
}
