//! The finished games of this device.

mod database;
mod entries;
mod fault;
mod file;
mod persistence;
mod recovery;
mod transfer;

pub use database::watch;
use database::{Collection, Transaction};
use entries::{entry, remove, set_aside, text_of};
pub use entries::{games, keep_grade, list, settle, studied};
pub use fault::Fault;
pub use file::{download, upload};
pub use persistence::{ask_to_persist, is_persistent};
pub use recovery::{file, recover};
use seabattle_app::store::{Entry, Match};

use super::app::App;

/// A finished game, from the history or else from the table that it was played on.
/// One whose moves were altered comes back unfinished, as in [`Entry::altered_game`].
pub async fn get(app: &App, id: &str) -> Result<Option<Match>, Fault> {
    match entry(id).await {
        Ok(Some(entry)) => Ok(Some(entry.game)),
        Err(Fault::Damaged) => {
            let altered = text_of(id).await?.and_then(|text| Entry::altered_game(&text));
            if altered.is_none() {
                set_aside(id).await?;
            }
            altered.map(Some).ok_or(Fault::Damaged)
        }
        missing => recovery::finished_game(app, id).map(Some).map_or(missing.map(|_| None), Ok),
    }
}

/// Deletes one game or, with no `id`, all of them.
pub async fn delete(app: &App, id: Option<&str>) -> Result<(), Fault> {
    recovery::keep_todays_daily(app).await;
    let transaction = Transaction::to_write().await?;
    match id {
        Some(id) => remove(&transaction, id)?,
        None => Collection::ALL.into_iter().try_for_each(|collection| transaction.clear(collection))?,
    }
    transaction.commit().await
}
