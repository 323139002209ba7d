//! Keeps the slots and the history in step, whichever of the two missed a write.

use seabattle_app::store::{Match, Slot, SlotName, daily};

use super::entries::{add, entry, withdraw_earlier_ending};
use crate::web::app::App;
use crate::web::clock::today;
use crate::web::storage::LocalValue;

/// Files a slot's finished games, and gives the history's copy of each of its games, for [`Slot::settle`].
pub async fn file(app: &'static App, slot: &Slot) -> Vec<Match> {
    for game in slot.games.iter().chain(&slot.unfiled).filter(|game| game.undos > 0) {
        withdraw_earlier_ending(game).await.ok();
    }
    for game in &slot.unfiled {
        add(app, game).await;
    }
    let mut recorded = Vec::new();
    for game in slot.games.iter().chain(&slot.unfiled) {
        recorded.extend(entry(&game.id).await.ok().flatten().map(|entry| entry.game));
    }
    recorded
}

/// Does that for every slot, for a page that has no table of its own.
pub async fn recover(app: &'static App) {
    for name in SlotName::all() {
        let stored = LocalValue::<Slot>::new(name.key());
        let mut slot = stored.load(app);
        let recorded = file(app, &slot).await;
        slot.settle(&recorded);
        stored.sync(app, &mut slot);
    }
}

pub(super) fn finished_game(app: &App, id: &str) -> Option<Match> {
    SlotName::all().find_map(|name| {
        let Slot { games, unfiled, .. } = LocalValue::new(name.key()).load(app);
        games.into_iter().chain(unfiled).find(|game| game.id == id && game.is_over())
    })
}

pub(super) async fn keep_todays_daily(app: &App) {
    let Ok(Some(entry)) = entry(&daily::id(today())).await else { return };
    let stored = LocalValue::<Slot>::new(SlotName::Daily.key());
    let mut slot = stored.load(app);
    slot.keep_result(entry.game);
    stored.sync(app, &mut slot);
}
