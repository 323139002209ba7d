//! Texts under keys in IndexedDB, with every failure as a [`Fault`].

use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Request, TransactionMode};
use js_sys::{Array, Function, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{BroadcastChannel, DomException, Event, PageTransitionEvent};

use super::fault::Fault;
use crate::web::dom::window;
use crate::web::queue::on;
use crate::web::storage::is_full;

const NAME: &str = "seabattle";
const COLLECTIONS: [&str; 3] = ["games", "summaries", "set-aside"];
/// The collections that each version of the database added, from version 1 on. What they hold has versions
/// of its own, and is upgraded as it is read.
const UPGRADES: [&[&str]; 1] = [&COLLECTIONS];

#[derive(Clone, Copy)]
pub(super) enum Collection {
    Games,
    Summaries,
    SetAside,
}

impl Collection {
    pub const ALL: [Self; 3] = [Self::Games, Self::Summaries, Self::SetAside];
}

/// Calls `follow` whenever the history has changed, in this tab or another.
pub fn watch(follow: impl Fn() + Clone + 'static) {
    if let Ok(channel) = BroadcastChannel::new(NAME) {
        let follow = follow.clone();
        on(&channel, "message", move |_: &Event| follow());
    }
    // A page that comes back from the browser's history has missed its messages.
    on(&window(), "pageshow", move |event: &PageTransitionEvent| {
        if event.persisted() {
            follow();
        }
    });
}

/// One transaction over every collection: its writes all happen, or none does.
///
/// The browser ends a transaction that stands idle, so await nothing else while one is open.
pub(super) struct Transaction {
    database: Database,
    transaction: idb::Transaction,
}

impl Transaction {
    pub async fn to_read() -> Result<Self, Fault> {
        Self::open(TransactionMode::ReadOnly).await
    }

    pub async fn to_write() -> Result<Self, Fault> {
        Self::open(TransactionMode::ReadWrite).await
    }

    async fn open(mode: TransactionMode) -> Result<Self, Fault> {
        let mut request = Factory::new()?.open(NAME, Some(UPGRADES.len() as u32))?;
        request.on_upgrade_needed(|event| {
            // A collection that could not be made fails the transaction below.
            let make = |name| event.database()?.create_object_store(name, ObjectStoreParams::new());
            let due = UPGRADES.iter().skip(event.old_version().unwrap_or_default() as usize);
            due.copied().flatten().for_each(|name| drop(make(name)));
        });
        let database = Database::try_from(answer(request).await?)?;
        Ok(Self { transaction: database.transaction(&COLLECTIONS, mode)?, database })
    }

    pub async fn get(&self, collection: Collection, key: &str) -> Result<Option<String>, Fault> {
        let value = answer(self.collection(collection)?.get(JsValue::from(key))?).await?;
        Ok((!value.is_undefined()).then(|| text(&value)))
    }

    /// In the order of their keys.
    pub async fn texts(&self, collection: Collection) -> Result<Vec<String>, Fault> {
        answer(self.collection(collection)?.get_all(None, None)?).await.map(texts)
    }

    /// In order.
    pub async fn keys(&self, collection: Collection) -> Result<Vec<String>, Fault> {
        answer(self.collection(collection)?.get_all_keys(None, None)?).await.map(texts)
    }

    pub async fn count(&self, collection: Collection) -> Result<usize, Fault> {
        let count = answer(self.collection(collection)?.count(None)?).await?;
        Ok(count.as_f64().unwrap_or_default() as usize)
    }

    pub fn put(&self, collection: Collection, key: &str, text: &str) -> Result<(), Fault> {
        let put = self.collection(collection)?.put(&text.into(), Some(&key.into()));
        put.map(drop).map_err(|error| self.abandon(error))
    }

    pub fn delete(&self, collection: Collection, key: &str) -> Result<(), Fault> {
        self.collection(collection)?.delete(JsValue::from(key)).map(drop).map_err(|error| self.abandon(error))
    }

    pub fn clear(&self, collection: Collection) -> Result<(), Fault> {
        self.collection(collection)?.clear().map(drop).map_err(|error| self.abandon(error))
    }

    /// Waits until the writes are on disk. It is here that a full disk shows.
    pub async fn commit(mut self) -> Result<(), Fault> {
        let end = Promise::new(&mut |completed, aborted| {
            self.transaction.on_complete(move |_| call(&completed));
            self.transaction.on_abort(move |_| call(&aborted));
        });
        JsFuture::from(end).await.map_err(|_| fault(self.transaction.error()))?;
        if let Ok(channel) = BroadcastChannel::new(NAME) {
            channel.post_message(&JsValue::NULL).ok();
            channel.close();
        }
        Ok(())
    }

    fn collection(&self, collection: Collection) -> Result<ObjectStore, idb::Error> {
        self.transaction.object_store(COLLECTIONS[collection as usize])
    }

    /// Takes back the writes so far, which the browser would otherwise commit.
    fn abandon(&self, error: idb::Error) -> Fault {
        drop(self.collection(Collection::Games).and_then(|collection| collection.transaction().abort()));
        error.into()
    }
}

impl Drop for Transaction {
    /// A connection left open would hold up a later version's upgrade in another tab.
    fn drop(&mut self) {
        self.database.close();
    }
}

/// The crate's own futures are not used, because they lose the reason why a transaction was aborted.
async fn answer(mut request: impl Request) -> Result<JsValue, Fault> {
    let end = Promise::new(&mut |succeeded, failed| {
        request.on_success(move |_| call(&succeeded));
        request.on_error(move |_| call(&failed));
    });
    match JsFuture::from(end).await {
        Ok(_) => Ok(request.result()?),
        Err(_) => Err(fault(request.error()?)),
    }
}

fn call(settle: &Function) {
    drop(settle.call0(&JsValue::UNDEFINED));
}

/// What is not text reads as an empty one, which no format takes.
fn text(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}

fn texts(list: JsValue) -> Vec<String> {
    list.unchecked_into::<Array>().iter().map(|value| text(&value)).collect()
}

fn fault(exception: Option<DomException>) -> Fault {
    match exception {
        Some(exception) if is_full(&exception) => Fault::Full,
        Some(exception) if exception.name() == "VersionError" => Fault::Newer,
        _ => Fault::Denied,
    }
}

impl From<idb::Error> for Fault {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::UpdateFailed(thrown) => fault(thrown.dyn_into().ok()),
            _ => Self::Denied,
        }
    }
}
