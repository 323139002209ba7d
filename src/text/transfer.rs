//! What is said of an export and an import.

use super::record::games;
use crate::store::{FileFault, IMPORT_LIMIT};

pub fn importing() -> String {
    say!("Reading the file…", "Читаем файл…")
}

pub fn imported(added: usize, known: usize, adopted: usize, set_aside: usize) -> String {
    let mut report = say!("Imported. New games: {added}.", "Файл загружен. Новых партий: {added}.");
    if known > 0 {
        report += &say!(" Here already: {known}.", " Уже были здесь: {known}.");
    }
    if adopted > 0 {
        report += &say!(
            " Settings or unfinished games came with them.",
            " Перенесены также настройки или начатые игры."
        );
    }
    if set_aside > 0 {
        report += &say!(
            " Damaged items, left in the file: {set_aside}.",
            " Повреждённых записей осталось в файле: {set_aside}."
        );
    }
    report
}

pub fn refused(fault: FileFault) -> String {
    let limit = IMPORT_LIMIT >> 20;
    let cause = match fault {
        FileFault::TooLarge => say!("The file is over {limit} MB.", "Файл больше {limit} МБ."),
        FileFault::Unreadable => say!("The file could not be opened.", "Файл не удалось открыть."),
        FileFault::Empty => say!("The file is empty.", "Файл пуст."),
        FileFault::CutShort => say!("The file is cut short.", "Файл оборван на середине."),
        FileFault::NotJson { line } => {
            say!("The file is not JSON from line {line} on.", "Начиная со строки {line} это не JSON.")
        }
        FileFault::Foreign => say!("The file is not a Sea Battle export.", "Это не файл из «Морского боя»."),
        FileFault::Newer => {
            say!(
                "The file comes from a later version of the game.",
                "Файл сохранён более новой версией игры."
            )
        }
        FileFault::Damaged => say!(
            "The file is damaged: its list of games, a setting or an unfinished game cannot be read.",
            "Файл повреждён: не читается список партий, настройки или начатая игра."
        ),
        FileFault::BadGame(number) => say!(
            "Game {number} of the file is damaged or breaks the rules.",
            "Партия № {number} в файле повреждена или нарушает правила."
        ),
    };
    say!("{cause} Nothing was changed.", "{cause} Ничего не изменилось.")
}

pub fn no_room() -> String {
    say!(
        "Storage is full, so this could not be finished. Export everything, then delete old games.",
        "Место закончилось, и довести дело до конца не вышло. Сохраните всё в файл и удалите старые игры."
    )
}

pub fn left_out(count: usize) -> String {
    let games = games(count);
    say!("Not listed: {games} from a later version.", "Не показано: {games} из более новой версии.")
}
