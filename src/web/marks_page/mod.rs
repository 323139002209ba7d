//! What the page of crosses and noughts has of its own.

mod controls;
mod view;

use seabattle_app::table::marks::{MarksPlay, Remark};
use seabattle_app::table::play::{News, Table};
use seabattle_app::text::Words;
use seabattle_app::text::marks as text;
pub use view::View;

use super::game_page::{GamePage, GameView};
use super::sound::Sound;

impl GameView<MarksPlay> for View {
    fn bind(&'static self, page: &'static GamePage<MarksPlay>) {
        controls::bind(self, page);
    }

    fn status(&self, words: &Words, table: &Table<MarksPlay>) -> String {
        text::status(words, table)
    }

    fn is_warning(&self, remark: Remark) -> bool {
        matches!(remark, Remark::Taken(_) | Remark::WrongKey)
    }

    fn show(&'static self, page: &'static GamePage<MarksPlay>, table: &Table<MarksPlay>) {
        self.show_table(page.app, table);
    }

    fn hover(&self, table: &Table<MarksPlay>) {
        self.board.hover(table.scene());
    }

    fn tell(&self, page: &GamePage<MarksPlay>, table: &Table<MarksPlay>, news: News) {
        let (app, words) = (page.app, page.app.words());
        let Some(game) = table.game() else { return };
        let says_status = match news {
            News::Moves(first) => {
                let sides = text::sides(words, &table.seats());
                let marks = game.moves().get(first..).unwrap_or_default();
                marks.iter().for_each(|mark| app.notices.announce(&text::mark(words, &sides, mark)));
                app.play(Sound::Mark);
                !game.is_computers_turn() && !game.is_over()
            }
            News::Phase => page.has_player_acted(),
            News::Remark | News::Hint => true,
            News::Ended => false,
        };
        if says_status {
            app.notices.announce(&text::status(words, table));
        }
    }
}
