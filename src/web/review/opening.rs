//! Finds the game that the address names, and the reader's place in it.

use seabattle_app::store::link::{self, Link, LinkFault};
use seabattle_app::store::{Match, Slot, SlotName, Solo};
use seabattle_app::table::replay::ReplayTable;
use seabattle_app::table::review::{Intent, ReviewTable};
use seabattle_app::text::{Words, notice, review as text};
use seabattle_engine::games::GameKind;
use seabattle_engine::json;
use wasm_bindgen::UnwrapThrowExt;

use crate::web::address;
use crate::web::app::App;
use crate::web::dom::window;
use crate::web::history::{self, Fault};
use crate::web::storage::LocalValue;

/// Why there is no game to show. It is a function, so that it follows the language.
pub(super) type WhyEmpty = fn(&Words) -> String;

/// The game on the page, at the table that suits it.
pub(super) enum Opened {
    Battle(Box<ReviewTable>),
    Marks(Box<ReplayTable>),
}

impl Opened {
    fn new(game: Match, shared: bool) -> Self {
        let kept = kept_bookmark();
        match game.referee.kind() {
            GameKind::SeaBattle(_) => {
                Self::Battle(Box::new(ReviewTable::new(game, shared, json::read(&kept).ok())))
            }
            GameKind::Marks(kind) => {
                Self::Marks(Box::new(ReplayTable::new(game, kind, shared, json::read(&kept).ok())))
            }
        }
    }

    pub fn game(&self) -> &Match {
        match self {
            Self::Battle(table) => &table.game,
            Self::Marks(table) => &table.game,
        }
    }

    pub fn battle(&self) -> Option<&ReviewTable> {
        match self {
            Self::Battle(table) => Some(table),
            Self::Marks(_) => None,
        }
    }

    pub fn act(&mut self, intent: Intent) {
        keep_bookmark(match self {
            Self::Battle(table) => {
                table.act(intent);
                json::write(&table.bookmark())
            }
            Self::Marks(table) => {
                table.act(intent);
                json::write(&table.bookmark())
            }
        });
    }
}

pub(super) async fn find_game(app: &'static App, fragment: &str) -> Result<Opened, WhyEmpty> {
    if fragment.is_empty() {
        return Err(text::no_game);
    }
    if let Some(rest) = fragment.strip_prefix("#game=") {
        let id = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default();
        return match history::get(app, id).await {
            Ok(Some(game)) => Ok(Opened::new(game, false)),
            Ok(None) => Err(text::missing),
            Err(Fault::Damaged) => Err(notice::damaged),
            Err(Fault::Newer) => Err(notice::newer),
            Err(_) => Err(text::denied),
        };
    }
    match link::read(fragment) {
        Ok(Link::Game(game)) => {
            note_as_seen(app, &game);
            Ok(Opened::new(game, true))
        }
        Ok(Link::Challenge(..)) => {
            window().location().replace(&(address::of_page("./") + fragment)).unwrap_throw();
            Err(text::no_game)
        }
        Err(LinkFault::Damaged) => Err(notice::damaged_link),
        Err(LinkFault::Newer) => Err(notice::newer_link),
    }
}

/// The review shows where the ships were, so a later try at that fleet is no fair one.
fn note_as_seen(app: &App, game: &Match) {
    let name = match game.seats.solo() {
        Some(Solo::Daily { .. }) => SlotName::Daily,
        Some(Solo::Challenge(_)) => SlotName::Challenge,
        None => return,
    };
    let stored = LocalValue::<Slot>::new(name.key());
    let mut slot = stored.load(app);
    slot.note_as_seen(game);
    stored.sync(app, &mut slot);
}

/// It is the state of this entry in the tab's history, so it survives a reload and does not follow a new link.
fn kept_bookmark() -> String {
    let state = window().history().and_then(|history| history.state());
    state.ok().and_then(|state| state.as_string()).unwrap_or_default()
}

fn keep_bookmark(bookmark: String) {
    // Safari refuses more than a hundred changes in ten seconds, which a held key can make.
    drop(window().history().and_then(|history| history.replace_state(&bookmark.into(), "")));
}
