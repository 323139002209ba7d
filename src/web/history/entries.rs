//! Reads and writes the history's entries, each with the summary that lists it.

use seabattle_app::store::{Entry, Match, Settings, Summary};
use seabattle_app::text::notice;
use seabattle_engine::coach::Grade;
use seabattle_engine::error::Error;
use seabattle_engine::json;
use seabattle_engine::referee::Referee;

use super::database::{Collection, Transaction};
use super::fault::Fault;
use super::persistence;
use crate::web::app::App;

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

/// Keeps a finished game, unless it is there already. If it cannot, it tells the player and is false.
pub async fn add(app: &'static App, game: &Match) -> bool {
    report(app, put_new(app, game).await)
}

/// Makes the history hold an online game as it now stands, or not at all. An audit or a lapsed claim can change one.
pub async fn settle(app: &'static App, id: &str, game: Option<&Match>) -> bool {
    let settling = async {
        let transaction = Transaction::to_write().await?;
        let stored = transaction.get(Collection::Games, id).await?.and_then(|text| Entry::read(&text).ok());
        match (stored, game) {
            (None, Some(game)) => return put_new(app, game).await,
            (Some(old), Some(game)) if old.game != *game => {
                put(&transaction, &Entry::new(game.clone(), old.ended, old.era))?
            }
            (Some(_), None) => remove(&transaction, id)?,
            _ => return Ok(()),
        }
        transaction.commit().await
    };
    report(app, settling.await)
}

fn report(app: &App, added: Result<(), Fault>) -> bool {
    match added {
        Ok(()) => {}
        Err(Fault::Full) => app.notices.offer_export(notice::full),
        Err(Fault::Newer) => app.notices.once(notice::newer),
        Err(_) => app.notices.once(notice::cannot_save),
    }
    added.is_ok()
}

async fn put_new(app: &'static App, game: &Match) -> Result<(), Fault> {
    let transaction = Transaction::to_write().await?;
    if transaction.get(Collection::Games, &game.id).await?.is_none() {
        put(&transaction, &new_entry(app, game.clone()))?;
        let count = transaction.count(Collection::Games).await?;
        transaction.commit().await?;
        persistence::request(app, count);
    }
    Ok(())
}

pub(super) fn new_entry(app: &App, game: Match) -> Entry {
    Entry::new(game, js_sys::Date::now() as u64, app.settings().era)
}

/// Keeps the grade of the player's own shots, if the history holds this very game.
pub async fn keep_grade(game: &Match, grade: Grade) -> Result<(), Fault> {
    let transaction = Transaction::to_write().await?;
    let stored = transaction.get(Collection::Games, &game.id).await?.and_then(|text| Entry::read(&text).ok());
    match stored {
        Some(mut entry) if entry.game.referee == game.referee && entry.grade.as_ref() != Some(&grade) => {
            entry.grade = Some(grade);
            put(&transaction, &entry)?;
            transaction.commit().await
        }
        _ => Ok(()),
    }
}

/// Oldest first. With no history there are none.
pub async fn games() -> Vec<Summary> {
    list().await.unwrap_or_default().games
}

/// The games that habits are drawn from, oldest first.
pub async fn studied(settings: &Settings) -> Vec<Referee> {
    let mut studied = Vec::new();
    for summary in Summary::studied(&games().await, settings).into_iter().rev() {
        studied.extend(entry(&summary.id).await.ok().flatten().map(|entry| entry.game.referee));
    }
    studied
}

pub async fn list() -> Result<Listing, Fault> {
    let transaction = Transaction::to_read().await?;
    let (mut listing, mut unreadable) = (Listing::default(), Vec::new());
    for (index, text) in transaction.texts(Collection::Summaries).await?.iter().enumerate() {
        match Summary::read(text) {
            Ok(summary) => listing.games.push(summary),
            Err(_) => unreadable.push(index),
        }
    }
    // Thousands of keys take a while to fetch, and are seldom needed.
    let ids =
        if unreadable.is_empty() { Vec::new() } else { transaction.keys(Collection::Summaries).await? };
    for index in unreadable {
        // A summary only repeats its entry, so it can be made again from that.
        match entry(&ids[index]).await {
            Ok(entry) => listing.games.extend(entry.as_ref().map(Summary::of)),
            Err(Fault::Newer) => listing.newer += 1,
            Err(Fault::Damaged) => {
                set_aside(&ids[index]).await.ok();
                listing.damaged += 1;
            }
            Err(fault) => return Err(fault),
        }
    }
    listing.games.sort_by_cached_key(|summary| summary.ended);
    Ok(listing)
}

pub(super) async fn text_of(id: &str) -> Result<Option<String>, Fault> {
    Transaction::to_read().await?.get(Collection::Games, id).await
}

pub(super) async fn entry(id: &str) -> Result<Option<Entry>, Fault> {
    let entry = text_of(id).await?.as_deref().map(Entry::read).transpose();
    entry.map_err(|error| if error == Error::NewerRecord { Fault::Newer } else { Fault::Damaged })
}

pub(super) async fn set_aside(id: &str) -> Result<(), Fault> {
    let transaction = Transaction::to_write().await?;
    if let Some(text) = transaction.get(Collection::Games, id).await? {
        transaction.put(Collection::SetAside, &format!("{id}.{}", js_sys::Date::now() as u64), &text)?;
    }
    remove(&transaction, id)?;
    transaction.commit().await
}

pub(super) fn put(transaction: &Transaction, entry: &Entry) -> Result<(), Fault> {
    transaction.put(Collection::Games, &entry.game.id, &json::write(entry))?;
    transaction.put(Collection::Summaries, &entry.game.id, &json::write(&Summary::of(entry)))
}

pub(super) fn remove(transaction: &Transaction, id: &str) -> Result<(), Fault> {
    transaction.delete(Collection::Games, id)?;
    transaction.delete(Collection::Summaries, id)
}

/// Takes out the history's copy of `game`, if a move has been taken back since.
pub(super) async fn withdraw_earlier_ending(game: &Match) -> Result<(), Fault> {
    let transaction = Transaction::to_write().await?;
    let stored = transaction.get(Collection::Games, &game.id).await?.and_then(|text| Entry::read(&text).ok());
    if stored.is_some_and(|entry| entry.game.undos < game.undos) {
        remove(&transaction, &game.id)?;
        transaction.commit().await?;
    }
    Ok(())
}
