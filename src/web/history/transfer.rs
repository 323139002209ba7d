//! Moves everything to a file, and merges a file back in.

use js_sys::Set;
use wasm_bindgen::JsValue;

use super::database::{Collection, Visit};
use super::{Fault, breathe, shelve};
use crate::store::{Backup, is_blank};
use crate::web::storage::{PREFIX, local};

/// How many games are replayed before the page gets a turn.
const BATCH: usize = 200;

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Games that this device had already.
    pub known: usize,
    /// Settings, games in progress and the like that this device had none of.
    pub adopted: usize,
    /// Things that were unreadable when the file was made. They stay in the file.
    pub set_aside: usize,
}

pub async fn export() -> Result<String, Fault> {
    let visit = Visit::to_read().await?;
    let mut backup = Backup::new(visit.texts(Collection::SetAside).await?);
    for (index, stored) in visit.texts(Collection::Games).await?.into_iter().enumerate() {
        backup.add_entry(stored);
        pace(index).await;
    }
    let storage = local().ok_or(Fault::Denied)?;
    for key in (0..).map_while(|index| storage.key(index).ok().flatten()) {
        if let (Some(name), Ok(Some(stored))) = (key.strip_prefix(PREFIX), storage.get_item(&key)) {
            backup.add_value(name.into(), stored);
        }
    }
    Ok(backup.write())
}

/// Adds what this device lacks, and replaces nothing of the player's. The whole file is checked before anything is stored.
pub async fn import(text: &str) -> Result<Imported, Fault> {
    let backup = Backup::read(text).map_err(Fault::File)?;
    let mut entries = Vec::new();
    for (index, entry) in backup.entries().enumerate() {
        entries.push(entry.map_err(Fault::File)?);
        pace(index).await;
    }

    let mut imported = Imported { set_aside: backup.set_aside.len(), ..Imported::default() };
    let (storage, visit) = (local().ok_or(Fault::Denied)?, Visit::to_write().await?);
    let ids = Set::new(&JsValue::UNDEFINED);
    for id in visit.keys(Collection::Games).await? {
        ids.add(&id.into());
    }
    for entry in &entries {
        let id = JsValue::from(&entry.game.id);
        if ids.has(&id) {
            imported.known += 1;
        } else {
            shelve(&visit, entry)?;
            ids.add(&id);
            imported.added += 1;
        }
    }
    visit.commit().await?;

    for (name, value) in &backup.values {
        let key = format!("{PREFIX}{name}");
        let own = storage.get_item(&key).ok().flatten();
        if own.is_none_or(|own| is_blank(name, &own) == Ok(true)) && is_blank(name, value) == Ok(false) {
            storage.set_item(&key, value).map_err(|_| Fault::Full)?;
            imported.adopted += 1;
        }
    }
    Ok(imported)
}

async fn pace(index: usize) {
    if (index + 1).is_multiple_of(BATCH) {
        breathe().await;
    }
}
