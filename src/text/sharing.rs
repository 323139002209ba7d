//! A date, for the pages that do not read the catalogue yet.

use super::day;
use crate::store::Date;

pub(super) fn day_of(date: Date) -> String {
    let [year, month, day_of_month] = date.parts();
    day(&js_sys::Date::new_with_year_month_day(year, month as i32 - 1, day_of_month as i32))
}

pub fn game_title() -> String {
    say!("A link to this game's review", "Ссылка на разбор партии")
}
