//! What the record page says of past games.

use js_sys::{Date, Intl};

use super::{board, counted, language, percent, sea, shots};
use crate::game::Player;
use crate::grid::Cell;
use crate::sea_battle::Rules;
use crate::store::{Against, Summary};
use crate::table::Heat;
use crate::table::record::{RecordTable, Trend};

pub fn games(count: usize) -> String {
    counted(count, ["game", "games"], ["партия", "партии", "партий"])
}

pub fn opponent(game: &Summary) -> String {
    match &game.against {
        Against::Computer(level) => super::level(*level),
        Against::Friend(names) => Player::BOTH.map(|player| sea::friend(names, player)).join(" – "),
        Against::Daily(..) => say!("Daily fleet", "Флот дня"),
        Against::Challenge => say!("Challenge", "Вызов"),
    }
}

/// How a game ended, in a word, and whether that is a success of the player's.
pub fn outcome(game: &Summary) -> (String, bool) {
    match (&game.against, game.winner) {
        (Against::Friend(_), Player::First) => ("1 : 0".into(), false),
        (Against::Friend(_), Player::Second) => ("0 : 1".into(), false),
        (Against::Computer(_), Player::First) => (say!("Won", "Победа"), true),
        (_, Player::First) => (say!("Sunk", "Потоплен"), true),
        _ if game.resigned => (say!("Resigned", "Сдались"), false),
        _ => (say!("Lost", "Поражение"), false),
    }
}

pub fn details(game: &Summary) -> String {
    let mut parts = vec![date(game.ended)];
    match game.against {
        Against::Friend(_) => parts.push(shots(game.shots[game.winner.index()])),
        _ => parts.push(shots(game.shots[0])),
    }
    if let Against::Daily(_, admiral) = game.against {
        parts.push(say!("admiral:\u{a0}{admiral}", "у\u{a0}адмирала\u{a0}{admiral}"));
    }
    parts.extend(game.skill.map(|skill| say!("skill\u{a0}{skill}", "мастерство\u{a0}{skill}")));
    parts.extend((game.rules != Rules::Classic).then(|| rules(game.rules)));
    parts.extend(game.hinted.then(|| say!("with\u{a0}hints", "с\u{a0}подсказками")));
    parts.join(" · ")
}

/// A day, with its year unless that is this one.
pub fn date(time: u64) -> String {
    let (date, options) = (Date::new(&(time as f64).into()), Intl::DateTimeFormatOptions::new());
    options.set_day(Intl::DayFormat::Numeric);
    options.set_month(Intl::MonthFormat::Short);
    if date.get_full_year() != Date::new_0().get_full_year() {
        options.set_year(Intl::YearFormat::Numeric);
    }
    date.to_locale_date_string(language().tag(), &options).into()
}

pub fn page(table: &RecordTable) -> String {
    let (page, pages) = (table.page() + 1, table.last_page() + 1);
    say!("Page {page} of {pages}", "Стр. {page} из {pages}")
}

pub fn wins((won, played): (usize, usize)) -> String {
    if played == 0 { "—".into() } else { say!("{won} of {played}", "{won} из {played}") }
}

pub fn streak(days: usize) -> String {
    let count = counted(days, ["day", "days"], ["день", "дня", "дней"]);
    if days == 0 { say!("none yet", "пока нет") } else { count }
}

pub fn about_shots(played: Rules) -> String {
    let rules = rules(played);
    say!("Fewer is better; {rules}.", "Чем меньше, тем лучше; {rules}.")
}

pub fn about_skill() -> String {
    say!("Out of 100, with luck left out.", "Из 100, без учёта везения.")
}

pub fn about_points(trend: &Trend) -> String {
    match trend.games_a_point {
        1 => say!("A dot is a game.", "Точка — одна партия."),
        count => {
            let games = counted(count, ["game", "games"], ["партию", "партии", "партий"]);
            say!("A dot is the mean of {games}.", "Точка — среднее за {games}.")
        }
    }
}

/// A chart, for those who cannot see it.
pub fn describe_trend(trend: &Trend) -> String {
    let points = trend.points.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    say!("From the oldest: {points}", "Начиная с давних: {points}")
}

pub fn habits_name() -> String {
    say!("Where you put your ships", "Куда вы ставите корабли")
}

pub fn about_habits(remembered: usize, learning: bool) -> String {
    let games = games(remembered);
    match (remembered, learning) {
        (0, _) => say!(
            "Nothing yet. Play the computer, and this shows what the admiral learns about you.",
            "Пока пусто. Сыграйте с компьютером, и здесь появится то, что узнает о вас адмирал."
        ),
        (_, true) => say!(
            "How often each cell held a ship, in %. The admiral has learnt this from {games} against the computer.",
            "Как часто в клетке стоял корабль, в %. Это и знает о вас адмирал: в его памяти {games} против компьютера."
        ),
        (_, false) => say!(
            "How often each cell held a ship, in %, over {games} against the computer. The admiral is set not to use it.",
            "Как часто в клетке стоял корабль, в % ({games} против компьютера). Адмирал этим не пользуется: так выбрано в меню."
        ),
    }
}

pub fn describe_habit(heat: &Heat, at: Cell) -> String {
    let (cell, share) = (board::cell(at), percent(heat.at(at)));
    say!("{cell}, a ship in {share}% of games", "{cell}, корабль в {share}% партий")
}

pub fn delete() -> String {
    say!("Delete", "Удалить")
}

pub fn deleted() -> String {
    say!("Deleted.", "Удалено.")
}

pub fn game_name(game: &Summary) -> String {
    format!("{}, {}", opponent(game), date(game.ended))
}

pub fn delete_question(game: &Summary) -> String {
    let name = game_name(game);
    say!("Delete this game for good? {name}", "Удалить эту партию насовсем? {name}")
}

pub fn clear_question(count: usize) -> String {
    let games = games(count);
    say!(
        "Delete your whole record, {games}? Only an exported file can bring it back.",
        "Удалить всю историю? В ней {games}. Вернуть её можно будет только из сохранённого файла."
    )
}

fn rules(rules: Rules) -> String {
    match rules {
        Rules::Classic => say!("classic rules", "классические правила"),
        Rules::International => say!("international rules", "международные правила"),
        _ => rules.name().into(),
    }
}
