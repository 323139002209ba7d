//! What the analysis board says.

use super::{board, percent};
use crate::grid::notation::BoardFault;
use crate::table::analysis::{Flaw, TYPED_LIMIT, TextFault, Verdict};

pub fn board_name() -> String {
    say!("Analysis board", "Доска анализа")
}

pub fn verdict(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Fire(shot, heat) => {
            let (cell, chance) = (board::cell(*shot), percent(heat.at(*shot)));
            say!(
                "The admiral would fire at {cell} ({chance}%).",
                "Адмирал стрелял бы в {cell}: шанс {chance}%."
            )
        }
        Verdict::AllSunk => say!("The whole fleet is sunk.", "Весь флот потоплен."),
        Verdict::Impossible(flaw) => {
            let cause = cause(*flaw);
            say!("This board is impossible: {cause}.", "Так не бывает: {cause}.")
        }
    }
}

fn cause(flaw: Flaw) -> String {
    let place = flaw.place().map(board::ship).unwrap_or_default();
    match flaw {
        Flaw::StrayDeck(_) => {
            say!("the digit on {place} is not its ship's length", "цифра на {place} не равна длине корабля")
        }
        Flaw::NoSuchShip(ship) => {
            let kind = board::ship_of(ship.length());
            say!("these rules have no {kind} like {place}", "{kind} {place} не входит в этот флот")
        }
        Flaw::OneTooMany(ship) => {
            let kind = board::ship_of(ship.length());
            say!("{place} is one {kind} too many", "{kind} {place} — лишний")
        }
        Flaw::Touching(_, other) => {
            let other = board::ship(other);
            say!("the ships {other} and {place} touch", "корабли {other} и {place} касаются")
        }
        Flaw::HitBesideWreck(_) => {
            say!("the hit on {place} touches a sunk ship", "попадание в {place} касается убитого корабля")
        }
        Flaw::HitsAtCorners(_, other) => {
            let other = board::cell(other);
            say!(
                "the hits on {place} and {other} touch at a corner",
                "попадания в {place} и {other} касаются углами"
            )
        }
        Flaw::MustBeSunk(_) => say!(
            "the ship hit on {place} can go no further, so it is sunk",
            "кораблю на {place} некуда продолжаться — значит, он убит"
        ),
        Flaw::NoRoom(length) => {
            let kind = board::ship_of(length);
            say!("there is no room left for a {kind}", "{kind} уже негде поставить")
        }
        Flaw::NoFleetFits => {
            say!("no fleet fits all these marks", "ни один флот не подходит под эти отметки")
        }
    }
}

pub fn text_fault(fault: TextFault) -> String {
    match fault {
        TextFault::TooLong => say!(
            "Not a board: the text is over {TYPED_LIMIT} characters long.",
            "Это не поле: в тексте больше {TYPED_LIMIT} знаков."
        ),
        TextFault::Malformed(BoardFault::Rows { found, size }) => {
            say!(
                "A board has {size} rows, and this text has {found}.",
                "Нужно {size} рядов, а в тексте их {found}."
            )
        }
        TextFault::Malformed(BoardFault::Width { row, found, size }) => {
            say!(
                "Row {row} needs {size} cells, and has {found}.",
                "В ряду {row} нужно {size} клеток, а их {found}."
            )
        }
        TextFault::Malformed(BoardFault::Ambiguous { row, mark }) => say!(
            "Row {row} has “{mark}”, which could be water or a miss. Write . or o.",
            "В ряду {row} стоит «{mark}»: это вода или промах? Поставьте точку или o."
        ),
        TextFault::Malformed(BoardFault::Stray { row, mark, .. }) => say!(
            "Row {row} has “{mark}”. Use a dot, o, x or a digit from 1.",
            "В ряду {row} стоит «{mark}». Годятся точка, o, x и цифры от 1."
        ),
    }
}
