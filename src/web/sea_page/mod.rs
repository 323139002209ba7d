//! What the sea battle page has of its own.

mod controls;
mod links;
mod news;
mod records;
mod view;

use seabattle_app::store::Match;
use seabattle_app::table::play::News;
use seabattle_app::table::sea::{Remark, SeaPlay, SeaTable};
use seabattle_app::text::sea_page;
pub use view::View;

use super::app::App;
use super::game_page::{GamePage, GameView};

type Page = GamePage<View>;

impl GameView for View {
    type Play = SeaPlay;

    fn new(app: &'static App) -> Self {
        Self::on_page(app)
    }

    fn bind(page: &'static Page) {
        controls::bind(page);
        links::bind(page);
        records::bind(page);
    }

    fn status(page: &Page, table: &SeaTable) -> String {
        sea_page::status(page.app.words(), table)
    }

    fn is_warning(remark: Remark) -> bool {
        remark.is_refusal()
    }

    fn show(page: &'static Page, table: &SeaTable) {
        page.view.show(page, table);
        page.view.solo.start_race(page);
    }

    fn hover(&self, table: &SeaTable) {
        self.boards.hover(table);
    }

    fn tell(page: &Page, table: &SeaTable, news: News) {
        news::tell(page, table, news);
    }

    fn follow_history(page: &'static Page, just_filed: Vec<Match>) {
        records::study(page);
        just_filed.into_iter().for_each(|game| records::grade(page, game));
    }
}
