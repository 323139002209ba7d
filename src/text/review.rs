//! What the review says of a game and its shots. It names nobody, since the shots may be anyone's.

use super::{board, counted, percent, sea, sharing, shots};
use crate::ai::Level;
use crate::coach::lessons::{Lesson, Quality, Slip};
use crate::coach::{Review, ReviewedShot};
use crate::game::{Player, Status};
use crate::store::Mode;
use crate::table::review::Study;

pub fn no_game() -> String {
    say!(
        "There is no game to review yet. Finish one, or pick one from your record.",
        "Разбирать пока нечего. Доиграйте партию или выберите её в истории."
    )
}

pub fn missing() -> String {
    say!(
        "This game is not in the record on this device. If it was played on another, use Share there to make a link.",
        "Этой партии нет в истории на этом устройстве. Если она сыграна на другом, нажмите там «Поделиться»."
    )
}

pub fn denied() -> String {
    say!(
        "This browser does not let the page read your record.",
        "Браузер не даёт странице прочитать историю ваших игр."
    )
}

pub fn sides(study: &Study) -> [String; 2] {
    let [first, second] = sea::sides(&study.game.seats.mode());
    [if is_strangers(study) { say!("Player", "Игрок") } else { first }, second]
}

pub fn sea(study: &Study, owner: Player) -> String {
    match owner {
        Player::First if is_strangers(study) => say!("The player's fleet", "Флот игрока"),
        _ => sea::sea(Some(&study.game.seats.mode()), owner),
    }
}

/// Whether "you" might be the wrong word for the first player.
fn is_strangers(study: &Study) -> bool {
    study.shared && !matches!(study.game.seats.mode(), Mode::Friend { .. })
}

pub fn title(study: &Study) -> String {
    let [first, second] = sides(study);
    match &study.game.seats.mode() {
        Mode::Computer(commitment) => match commitment.level() {
            Level::Cadet => say!("Against the cadet", "Против юнги"),
            Level::Mate => say!("Against the mate", "Против мичмана"),
            Level::Captain => say!("Against the captain", "Против капитана"),
            Level::Admiral => say!("Against the admiral", "Против адмирала"),
        },
        Mode::Friend { .. } => say!("{first} and {second}", "{first} и {second}"),
        Mode::Daily { date, .. } => {
            let day = sharing::day_of(*date);
            say!("Daily fleet, {day}", "Флот дня, {day}")
        }
        Mode::Challenge => say!("A challenge", "Вызов"),
    }
}

/// How it ended, and what else sets the game apart.
pub fn facts(study: &Study) -> String {
    let referee = &study.game.referee;
    let mut facts = vec![result(study)];
    if let Mode::Daily { admiral, .. } = study.game.seats.mode() {
        facts.push(say!("The admiral took {admiral}", "У адмирала — {admiral}"));
    }
    facts.extend(referee.battle().map(|battle| {
        let rules = super::rules(battle.rules());
        say!("{rules} rules", "{rules} правила")
    }));
    facts.extend(study.game.hinted.then(|| say!("Played with hints", "Сыграно с подсказками")));
    facts.join(" · ")
}

fn result(study: &Study) -> String {
    let referee = &study.game.referee;
    let Status::Won(winner) = referee.status() else {
        return say!("Unfinished", "Партия не окончена");
    };
    let (spent, name) = (shots(referee.moves().len()), &sides(study)[winner.index()]);
    let won = match (&study.game.seats.mode(), winner) {
        (Mode::Friend { .. }, _) => say!("{name} won", "Побеждает {name}"),
        (Mode::Computer(_), Player::Second) => say!("The computer won", "Победил компьютер"),
        (Mode::Computer(_), _) if study.shared => say!("The player won", "Победил игрок"),
        (Mode::Computer(_), _) => say!("You won", "Вы победили"),
        (_, Player::First) => return say!("Sunk in {spent}", "Потоплен за {spent}"),
        _ => return say!("Gave up after {spent}", "Не потоплен: {spent}"),
    };
    if referee.resigned().is_some() {
        say!("{won} by resignation", "{won}: соперник сдался")
    } else {
        won
    }
}

/// Where in the game the page is.
pub fn step(study: &Study) -> String {
    let (number, count) = (study.step() + 1, study.shots().count());
    match study.aim() {
        Some(_) => say!("Shot {number} of {count}", "Выстрел {number} из {count}"),
        None => say!("The end", "Конец партии"),
    }
}

/// The shot in view as a headline, and how it compares with the best.
pub fn caption(study: &Study) -> [String; 2] {
    let (Some(aim), Some((shot, quality))) = (study.aim(), study.judgement()) else {
        return [
            format!("{}.", result(study)),
            say!("Here is where the ships were.", "Вот где стояли корабли."),
        ];
    };
    let verdict = match quality {
        Quality::Best => say!("The best shot.", "Лучший выстрел."),
        Quality::Sound => say!("A sound shot.", "Неплохой выстрел."),
        Quality::Costly(_) => say!("A costly shot.", "Слабый выстрел."),
    };
    let [cell, chance, best, best_chance] = figures(&shot);
    let odds = if shot.best == shot.cell {
        say!("Chance {chance}%. No cell had more.", "Шанс {chance}%. Выше не было.")
    } else {
        say!(
            "Chance {chance}%. The best cell, {best}, had {best_chance}%.",
            "Шанс {chance}%. Лучшая клетка — {best} ({best_chance}%)."
        )
    };
    [format!("{cell} — {}. {verdict}", board::outcome(aim.played.outcome)), odds]
}

pub fn progress(judged: usize, count: usize) -> String {
    say!("Working out the odds: {judged} of {count}", "Считаем шансы: {judged} из {count}")
}

/// Hits beyond those to be expected, with its sign.
pub fn luck(review: &Review) -> String {
    let sign = match review.luck {
        ..=-0.05 => "−",
        0.05.. => "+",
        _ => "",
    };
    format!("{sign}{}", to_a_tenth(review.luck.abs()))
}

pub fn about_luck(review: &Review) -> String {
    let made = review.shots.iter().filter(|shot| shot.hit).count();
    let expected = to_a_tenth(made as f64 - review.luck);
    let hits = counted(made, ["hit", "hits"], ["попадание", "попадания", "попаданий"]);
    say!(
        "{hits}; on average these shots make {expected}.",
        "{hits}, а в среднем такие выстрелы дают {expected}."
    )
}

/// One sentence, on the worst shot of the lesson's kind.
pub fn lesson(lesson: &Lesson, worst: &ReviewedShot) -> String {
    let ([cell, chance, best, best_chance], number) = (figures(worst), lesson.worst + 1);
    let slip = match lesson.slip {
        Slip::NoRoom => {
            say!(
                "went where no ship left could fit",
                "пришёлся туда, где не помещался ни один из оставшихся кораблей"
            )
        }
        Slip::LeftWounded => say!(
            "ignored a wounded ship, when {best} had a {best_chance}% chance",
            "сделан в стороне от раненого корабля, а у клетки {best} было {best_chance}%"
        ),
        Slip::WrongSide => say!(
            "tried the less likely side of a hit: {chance}%, against {best_chance}% at {best}",
            "сделан не с той стороны от попадания: {chance}% против {best_chance}% у клетки {best}"
        ),
        Slip::ThinWater => say!(
            "searched unlikely water: {chance}%, against {best_chance}% at {best}",
            "пришёлся туда, где корабль маловероятен: {chance}% против {best_chance}% у клетки {best}"
        ),
    };
    let others = match lesson.times - 1 {
        0 => String::new(),
        more => say!(" ({more} more like it)", " (таких ещё {more})"),
    };
    say!("Shot {number}, at {cell}, {slip}{others}.", "Выстрел {number} в {cell} {slip}{others}.")
}

pub fn no_lessons(fired: usize) -> String {
    match fired {
        0 => say!("No shot was fired.", "Не сделано ни одного выстрела."),
        _ => say!("No shot gave much away. Well played.", "Ни одного слабого выстрела. Хорошая игра."),
    }
}

fn figures(shot: &ReviewedShot) -> [String; 4] {
    [board::cell(shot.cell), percent(shot.chance), board::cell(shot.best), percent(shot.best_chance)]
}

fn to_a_tenth(value: f64) -> String {
    let tenths = (value * 10.0).round() as usize;
    let (whole, tenth) = (tenths / 10, tenths % 10);
    say!("{whole}.{tenth}", "{whole},{tenth}")
}
