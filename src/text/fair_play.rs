//! What Verify says of each check.

use super::board;
use crate::coach::Commitment;
use crate::coach::audit::{Check, Verdict};
use crate::referee::Move;

pub fn name(check: Check) -> String {
    match check {
        Check::Fingerprint => say!("Fingerprint", "Отпечаток"),
        Check::Habits => say!("Habits", "Привычки"),
        Check::Answers => say!("Answers", "Ответы"),
        Check::Shots => say!("Shots", "Выстрелы"),
    }
}

/// The mark beside a check, for those who cannot see it.
pub fn mark(verdict: Verdict) -> String {
    match verdict {
        Verdict::Pending => say!("Checking", "Проверяем"),
        Verdict::Passed => say!("Passed", "Верно"),
        Verdict::Failed(_) => say!("Failed", "Не сходится"),
        Verdict::NeedsHabits | Verdict::OtherVersion => say!("Not checked", "Не проверено"),
    }
}

pub fn finding(check: Check, verdict: Verdict, commitment: &Commitment, moves: &[Move]) -> String {
    let version = commitment.ai_version;
    match (check, verdict) {
        (_, Verdict::Pending) => say!("Replaying the computer's shots…", "Повторяем выстрелы компьютера…"),
        (Check::Fingerprint, Verdict::Passed) => say!(
            "The rules, version, level, fleet, seed and habits are the ones sealed before the game.",
            "Правила, версия, уровень, флот, зерно и привычки — те же, что были запечатаны до игры."
        ),
        (Check::Habits, Verdict::Passed) if commitment.habits.is_none() => {
            say!("The computer knew nothing of earlier games.", "О прошлых партиях компьютер ничего не знал.")
        }
        (Check::Habits, Verdict::Passed) => say!(
            "What it knew of earlier games is what was sealed.",
            "О прошлых партиях он знал ровно то, что запечатано."
        ),
        (Check::Answers, Verdict::Passed) => say!(
            "Every miss, hit and sinking agrees with the revealed fleet.",
            "Каждое «мимо», «ранен» и «убит» сходится с раскрытым флотом."
        ),
        (Check::Shots, Verdict::Passed) => say!(
            "Every shot follows from the seed and from what the computer could see.",
            "Каждый выстрел следует из зерна и из того, что компьютер мог видеть."
        ),
        (Check::Fingerprint, Verdict::Failed(_)) => say!(
            "The revealed text does not have the fingerprint shown before the game.",
            "У раскрытого текста не тот отпечаток, что был показан до игры."
        ),
        (Check::Habits, Verdict::Failed(_)) => {
            say!("These are not the habits that were sealed.", "Это не те привычки, что были запечатаны.")
        }
        (_, Verdict::Failed(None)) => {
            say!("The fleet in the game is not the revealed one.", "В партии стоял не тот флот, что раскрыт.")
        }
        (_, Verdict::Failed(Some(index))) => {
            let cell = board::cell(moves[index].cell);
            match check {
                Check::Shots => say!(
                    "The computer's shot at {cell} does not follow from the seed.",
                    "Выстрел компьютера в {cell} не следует из зерна."
                ),
                _ => say!(
                    "The answer to {cell} disagrees with the revealed fleet.",
                    "Ответ на выстрел в {cell} не сходится с раскрытым флотом."
                ),
            }
        }
        (Check::Habits, _) => {
            say!("A link leaves out the player's habits.", "Привычки игрока в ссылку не попадают.")
        }
        (_, Verdict::NeedsHabits) => say!(
            "Replaying them takes those habits. It can be done where the game was played.",
            "Без привычек их не повторить. Это можно сделать там, где сыграна партия."
        ),
        (_, Verdict::OtherVersion) => say!(
            "Version {version} of the computer played this game, and this version cannot replay its shots.",
            "Партию сыграл компьютер версии {version}, и эта версия не может повторить его выстрелы."
        ),
    }
}

pub fn conclusion(verdicts: &[(Check, Verdict)]) -> String {
    let names = |wanted: fn(Verdict) -> bool| {
        let names = verdicts.iter().filter(|&&(_, verdict)| wanted(verdict)).map(|&(check, _)| name(check));
        names.collect::<Vec<_>>().join(", ")
    };
    let failed = names(|verdict| matches!(verdict, Verdict::Failed(_)));
    let unchecked = names(|verdict| verdict != Verdict::Passed);
    if verdicts.iter().any(|&(_, verdict)| verdict == Verdict::Pending) {
        say!("Checking…", "Проверяем…")
    } else if !failed.is_empty() {
        say!("This record does not hold up. Failed: {failed}.", "Запись не прошла проверку: {failed}.")
    } else if !unchecked.is_empty() {
        say!(
            "All that could be checked holds. Not checked: {unchecked}.",
            "Всё, что можно проверить, сходится. Не проверено: {unchecked}."
        )
    } else {
        say!("Verified: the computer played fair.", "Проверено: компьютер играл честно.")
    }
}

pub fn revealed_title() -> String {
    say!("The revealed text", "Раскрытый текст")
}
