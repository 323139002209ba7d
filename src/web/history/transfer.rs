//! Moves everything to a file, and merges a file back in.

use std::collections::HashSet;

use seabattle_app::store::{Entry, Export, Import, Imported, Part, Stored, name};

use super::database::{Collection, Transaction};
use super::entries::{new_entry, put, withdraw_earlier_ending};
use super::fault::Fault;
use super::persistence;
use super::recovery::recover;
use crate::web::app::App;
use crate::web::queue;
use crate::web::storage::LocalValue;

/// How many games are replayed before the page gets a turn.
const BATCH: usize = 200;

pub async fn export(app: &App) -> Result<Export, Fault> {
    let (transaction, mut export) = (Transaction::to_read().await?, Export::default());
    for text in transaction.texts(Collection::SetAside).await? {
        export.set_aside(text);
    }
    for (index, text) in transaction.texts(Collection::Games).await?.into_iter().enumerate() {
        export.add_entry(text);
        yield_between_batches(index).await;
    }
    for (name, text) in app.local.all() {
        export.add_value(name, text);
    }
    Ok(export)
}

/// The whole file is checked before anything is stored.
pub async fn import(app: &'static App, text: &str) -> Result<Imported, Fault> {
    let Import { mut values, set_aside, games } = Import::read(text).map_err(Fault::File)?;
    let mut entries = Vec::new();
    for (index, entry) in games.enumerate() {
        entries.push(entry.map_err(Fault::File)?);
        yield_between_batches(index).await;
    }
    // A game that the other device had no room to file is a finished game like any other.
    for (_, slot) in &mut values.slots {
        entries.extend(slot.unfiled.drain(..).map(|game| new_entry(app, game)));
    }

    let in_play = values.slots.iter().flat_map(|(_, slot)| &slot.games);
    for game in in_play.chain(entries.iter().map(|entry| &entry.game)).filter(|game| game.undos > 0) {
        withdraw_earlier_ending(game).await?;
    }

    let mut imported = Imported { set_aside, ..Imported::default() };
    let transaction = Transaction::to_write().await?;
    let mut recorded: HashSet<String> = transaction.keys(Collection::Games).await?.into_iter().collect();
    for entry in &entries {
        if recorded.insert(entry.game.id.clone()) {
            put(&transaction, entry)?;
            imported.added += 1;
            continue;
        }
        let own = transaction
            .get(Collection::Games, &entry.game.id)
            .await?
            .and_then(|text| Entry::read(&text).ok());
        if own.as_ref().is_some_and(|own| entry.supersedes(own)) {
            put(&transaction, entry)?;
        }
        let is_rival = own.is_some_and(|own| entry.is_rival_of(&own));
        *if is_rival { &mut imported.played_twice } else { &mut imported.known } += 1;
    }
    transaction.commit().await?;

    adopt(app, &mut imported, Part::Settings, name::SETTINGS, values.settings);
    adopt(app, &mut imported, Part::Analysis, name::ANALYSIS, values.analysis);
    for (name, mut slot) in values.slots {
        slot.games.retain(|game| !recorded.contains(&game.id));
        adopt(app, &mut imported, Part::Games, name.key(), Some(slot));
    }
    for room in values.rooms {
        let Some(invite) = room.invite() else { continue };
        adopt(app, &mut imported, Part::OnlineGames, &name::of_room(invite.room()), Some(room));
    }
    // The file may hold the end of a game that is still in play here.
    recover(app).await;
    persistence::ask_to_persist();
    Ok(imported)
}

fn adopt<T: Stored>(app: &App, imported: &mut Imported, part: Part, name: &str, theirs: Option<T>) {
    if let Some(theirs) = theirs {
        imported.note(part, LocalValue::new(name).adopt(app, theirs));
    }
}

async fn yield_between_batches(index: usize) {
    if (index + 1).is_multiple_of(BATCH) {
        queue::yield_to_browser().await;
    }
}
