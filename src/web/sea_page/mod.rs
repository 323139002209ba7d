//! What the sea battle page has of its own.

mod controls;
mod links;
mod news;
mod page;
mod records;
mod view;

use page::Page;
use seabattle_app::store::Match;
use seabattle_app::table::play::News;
use seabattle_app::table::sea::{Remark, SeaPlay, SeaTable};
use seabattle_app::text::Words;
use seabattle_app::text::sea_page;
pub use view::View;

use super::game_page::GameView;

impl GameView<SeaPlay> for View {
    fn bind(&'static self, page: &'static Page) {
        controls::bind(self, page);
        links::bind(page);
        records::bind(page);
    }

    fn status(&self, words: &Words, table: &SeaTable) -> String {
        sea_page::status(words, table)
    }

    fn is_warning(&self, remark: Remark) -> bool {
        remark.is_refusal()
    }

    fn show(&'static self, page: &'static Page, table: &SeaTable) {
        self.show_table(page, table);
        self.solo.start_race(page);
    }

    fn hover(&self, table: &SeaTable) {
        self.boards.hover(table);
    }

    fn tell(&self, page: &Page, table: &SeaTable, news: News) {
        news::tell(self, page, table, news);
    }

    fn follow_history(&'static self, page: &'static Page, just_filed: Vec<Match>) {
        records::study(page);
        just_filed.into_iter().for_each(|game| self.grader.grade(page, game));
    }
}
