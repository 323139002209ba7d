//! What stands beside a daily fleet or a challenge.

use web_sys::HtmlElement;

use crate::store::Date;
use crate::table::sea::{Action, Phase, SeaTable};
use crate::text::DateStyle;
use crate::text::sea_page::solo;
use crate::web::dom::Markup;
use crate::web::elements::elements;
use crate::web::sea_page::Page;
use crate::web::today;

elements! {
    pub struct SoloView {
        brief: HtmlElement,
        compose: HtmlElement,
    }
}

impl SoloView {
    pub fn buttons(&self) -> [(&HtmlElement, Action); 1] {
        [(&self.compose, Action::Compose)]
    }

    pub fn show(&self, page: &Page, table: &SeaTable) {
        let (words, streak) = (page.app.words(), page.records.borrow().streak);
        let day = |date: Date| {
            let [year, month, day] = date.parts();
            let midnight = js_sys::Date::new_with_year_month_day(year, month as i32 - 1, day as i32);
            words.date(midnight.get_time(), DateStyle::Day)
        };
        let brief = table.game().and_then(|game| solo::brief(words, game, today(), streak, &day));
        self.brief.show(brief.is_some());
        self.brief.say(&brief.unwrap_or_default());
        // On a result, its own button leads on.
        self.compose.show(table.offers(Action::Compose) && matches!(table.phase(), Phase::Battle(_)));
    }
}
