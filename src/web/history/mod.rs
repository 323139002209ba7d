//! The finished games of this device.

mod database;
mod file;
mod transfer;

use js_sys::Promise;
use wasm_bindgen_futures::JsFuture;

use super::chrome::notices;
use super::dom::window;
use crate::ai::Ai;
use crate::coach::{Aim, Review};
use crate::error::Error;
use crate::game::Player;
use crate::json;
use crate::referee::Referee;
use crate::store::{Date, Entry, Match, Summary};
use crate::text;
pub use database::watch;
use database::{Collection, Visit};
pub use file::{download, upload};
pub use transfer::Imported;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The browser lets the page store nothing.
    Denied,
    Full,
    /// The game was damaged, and has been set aside.
    Damaged,
    /// The game, or the whole history, comes from a later version. It is left alone.
    Newer,
    /// A file was refused, and nothing changed.
    File(crate::store::FileFault),
}

impl Fault {
    /// Tells the player why something that they asked for did not happen.
    pub fn report(self) {
        notices::show(match self {
            Self::Full => text::transfer::no_room,
            Self::Newer => text::notices::newer,
            Self::Damaged | Self::File(_) => text::notices::damaged,
            Self::Denied => text::review::denied,
        });
    }
}

/// Every game that can be listed, and how many cannot.
#[derive(Default)]
pub struct Listing {
    /// Oldest first.
    pub games: Vec<Summary>,
    /// Found damaged just now, and set aside.
    pub damaged: usize,
    /// From a later version.
    pub newer: usize,
}

/// Keeps a finished game, unless it is there already.
pub async fn add(game: &Match) -> Result<(), Fault> {
    let entry = Entry::new(game.clone(), js_sys::Date::now() as u64);
    let visit = Visit::to_write().await?;
    if visit.get(Collection::Games, &game.id).await?.is_none() {
        shelve(&visit, &entry)?;
    }
    visit.commit().await
}

/// Works out and keeps the skill of a game that was added. If that fails, its review does it later.
pub async fn grade(game: &Match) {
    if !matches!(entry(&game.id).await, Ok(Some(Entry { skill: None, .. }))) {
        return;
    }
    let mut shots = Vec::new();
    for aim in Aim::all(&game.referee, Player::First) {
        breathe().await;
        let Ok(odds) = Ai::odds(&aim.chart) else { return };
        shots.push(aim.judge(&odds));
    }
    keep_skill(game, &Review::sum_up(shots)).await.ok();
}

/// Keeps the first player's skill, if the history holds this very game without it.
pub async fn keep_skill(game: &Match, review: &Review) -> Result<(), Fault> {
    let visit = Visit::to_write().await?;
    let stored = visit.get(Collection::Games, &game.id).await?.and_then(|text| Entry::read(&text).ok());
    if let Some(mut entry) =
        stored.filter(|entry| entry.skill.is_none() && entry.game.referee == game.referee)
    {
        entry.skill = Some(review.skill.round() as u8);
        shelve(&visit, &entry)?;
    }
    visit.commit().await
}

pub async fn get(id: &str) -> Result<Option<Match>, Fault> {
    Ok(entry(id).await?.map(|entry| entry.game))
}

/// The games that habits are drawn from: the latest that ended after a time in milliseconds, oldest first.
/// With no history there are none.
pub async fn recent_against_computer(after: f64) -> Vec<Referee> {
    let mut recent = Vec::new();
    for summary in Summary::studied(&summaries().await.unwrap_or_default().games, after as u64) {
        recent.extend(get(&summary.id).await.ok().flatten().map(|game| game.referee));
    }
    recent.reverse();
    recent
}

/// The dates whose fleet was tried. With no history there are none.
pub async fn daily_dates() -> Vec<Date> {
    Summary::daily_dates(&summaries().await.unwrap_or_default().games)
}

pub async fn summaries() -> Result<Listing, Fault> {
    let visit = Visit::to_read().await?;
    let (mut listing, mut unreadable) = (Listing::default(), Vec::new());
    for (index, text) in visit.texts(Collection::Summaries).await?.iter().enumerate() {
        match Summary::read(text) {
            Ok(summary) => listing.games.push(summary),
            Err(_) => unreadable.push(index),
        }
    }
    // Thousands of keys take a while to fetch, and are seldom needed.
    let ids = if unreadable.is_empty() { Vec::new() } else { visit.keys(Collection::Summaries).await? };
    for index in unreadable {
        // A summary only repeats its entry, so the entry has the last word.
        match entry(&ids[index]).await {
            Ok(entry) => listing.games.extend(entry.as_ref().map(Entry::summary)),
            Err(Fault::Newer) => listing.newer += 1,
            Err(_) => listing.damaged += 1,
        }
    }
    listing.games.sort_unstable_by_key(|summary| summary.ended);
    Ok(listing)
}

pub async fn delete(id: &str) -> Result<(), Fault> {
    let visit = Visit::to_write().await?;
    unshelve(&visit, id)?;
    visit.commit().await
}

pub async fn clear() -> Result<(), Fault> {
    let visit = Visit::to_write().await?;
    [Collection::Games, Collection::Summaries, Collection::SetAside]
        .into_iter()
        .try_for_each(|collection| visit.clear(collection))?;
    visit.commit().await
}

/// Lets the page paint and answer input, in the middle of a long job.
pub async fn breathe() {
    let pause = Promise::new(&mut |resume, _| drop(window().set_timeout_with_callback(&resume)));
    JsFuture::from(pause).await.ok();
}

async fn entry(id: &str) -> Result<Option<Entry>, Fault> {
    let Some(text) = Visit::to_read().await?.get(Collection::Games, id).await? else { return Ok(None) };
    match Entry::read(&text) {
        Ok(entry) => Ok(Some(entry)),
        Err(Error::NewerRecord) => Err(Fault::Newer),
        Err(_) => {
            let visit = Visit::to_write().await?;
            visit.put(Collection::SetAside, &format!("{id}.{}", js_sys::Date::now() as u64), &text)?;
            unshelve(&visit, id)?;
            visit.commit().await?;
            Err(Fault::Damaged)
        }
    }
}

fn shelve(visit: &Visit, entry: &Entry) -> Result<(), Fault> {
    visit.put(Collection::Games, &entry.game.id, &json::write(entry))?;
    visit.put(Collection::Summaries, &entry.game.id, &json::write(&entry.summary()))
}

fn unshelve(visit: &Visit, id: &str) -> Result<(), Fault> {
    visit.delete(Collection::Games, id)?;
    visit.delete(Collection::Summaries, id)
}
