//! What the daily fleet and the challenges say, on the page and in what is sent.

use super::{counted, day, shots};
use crate::store::{Date, Match, Mode, daily};

/// The lines beside a game with one fleet.
pub fn brief(game: &Match, streak: usize) -> Option<String> {
    let fired = game.referee.moves().len();
    match game.seats.mode() {
        Mode::Daily { date, admiral } => {
            let (day, streak) = (day_of(date), streak_of(streak));
            Some(say!(
                "{day}{streak}\nYour shots: {fired}. The admiral's: {admiral}.",
                "{day}{streak}\nВыстрелов у вас: {fired}, у адмирала: {admiral}."
            ))
        }
        Mode::Challenge => Some(say!(
            "A friend hid this fleet.\nYour shots: {fired}.",
            "Этот флот спрятал ваш друг.\nВыстрелов: {fired}."
        )),
        _ => None,
    }
}

pub fn share(mode: &Mode) -> String {
    match mode {
        Mode::Challenge => say!("Send the result", "Отправить результат"),
        _ => say!("Share", "Поделиться"),
    }
}

pub fn challenge_title() -> String {
    say!("Send this link to a friend", "Отправьте эту ссылку другу")
}

pub fn game_title() -> String {
    say!("A link to this game's review", "Ссылка на разбор партии")
}

pub fn daily_title() -> String {
    say!("Your result", "Ваш результат")
}

/// A few lines that give no position away.
pub fn daily_result(game: &Match, date: Date, admiral: usize, streak: usize) -> String {
    let spent = shots(game.referee.moves().len());
    let mut score = if game.referee.resigned().is_some() {
        say!("Gave up, {spent}", "Не потоплен, {spent}")
    } else {
        spent
    };
    if game.hinted {
        score += &say!(" with hints", " с подсказками");
    }
    let (streak, trail) = (streak_of(streak), daily::trail(&game.referee));
    say!(
        "Sea Battle, daily fleet {date}\n{score} · admiral {admiral}{streak}\n{trail}",
        "Морской бой, флот дня {date}\n{score} · адмирал {admiral}{streak}\n{trail}"
    )
}

fn streak_of(days: usize) -> String {
    let count = counted(days, ["day", "days"], ["день", "дня", "дней"]);
    if days == 0 { String::new() } else { say!(" · streak: {count}", " · серия: {count}") }
}

pub(super) fn day_of(date: Date) -> String {
    let [year, month, day_of_month] = date.parts();
    day(&js_sys::Date::new_with_year_month_day(year, month as i32 - 1, day_of_month as i32))
}
