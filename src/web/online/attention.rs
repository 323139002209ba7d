//! Calls back a player who is looking elsewhere: by the tab's title, a notice, or a notification.

use std::cell::RefCell;

use seabattle_app::online::RoomId;
use seabattle_app::table::online::{Lobby, RoomView};
use seabattle_app::text::{Words, online};

use super::{alerts, links};
use crate::web::app::App;
use crate::web::dom::document;

const MARK: &str = "● ";
const SEPARATOR: &str = " — ";

#[derive(Default)]
pub struct Attention {
    /// The rooms that wanted it already.
    wanting: RefCell<Vec<RoomId>>,
    /// The notice of each game that has ended elsewhere than on the page, until its result has been seen.
    announced: RefCell<Vec<(RoomId, String)>>,
}

impl Attention {
    pub fn follow(&self, app: &App, lobby: &Lobby) {
        let wanting: Vec<RoomView> =
            lobby.games().into_iter().filter(|room| room.wants_attention()).collect();
        let before = self.wanting.replace(wanting.iter().map(|room| room.client.room()).collect());
        mark_title(app.words(), wanting.first().copied());
        // The relay rings only a seat that is not connected.
        if document().hidden() {
            for &room in wanting.iter().filter(|room| !before.contains(&room.client.room())) {
                alerts::notify(
                    room.client.room(),
                    online::listing(app.words(), room),
                    links::within_site(room.client),
                );
            }
        }
        let open = lobby.open_room().map(|room| room.client.room());
        let ended =
            wanting.iter().filter(|room| room.client.has_unseen_result() && Some(room.client.room()) != open);
        self.announce(
            app,
            ended.map(|&room| (room.client.room(), online::announcement(app.words(), room))).collect(),
        );
    }

    fn announce(&self, app: &App, news: Vec<(RoomId, String)>) {
        let before = self.announced.replace(news.clone());
        for (_, text) in before.iter().filter(|old| !news.contains(old)) {
            app.notices.withdraw(&|_| text.clone());
        }
        for (_, text) in news.into_iter().filter(|new| !before.contains(new)) {
            app.notices.show(move |_| text.clone());
        }
    }
}

fn mark_title(words: &Words, room: Option<RoomView>) {
    let title = document().title();
    let plain = title
        .strip_prefix(MARK)
        .and_then(|rest| rest.split_once(SEPARATOR))
        .map_or(&*title, |(_, plain)| plain);
    let wanted =
        room.map_or(plain.into(), |room| format!("{MARK}{}{SEPARATOR}{plain}", online::title(words, room)));
    if wanted != title {
        document().set_title(&wanted);
    }
}
