//! What the analysis board says.

use seabattle_engine::grid::notation::BoardFault;

use super::common::percent;
use super::{Words, chart, coach};
use crate::table::analysis::{AnalysisTable, Assessment, Flaw, TYPED_LIMIT, TextFault};

pub fn status(words: &Words, table: &AnalysisTable) -> String {
    match table.assessment() {
        Assessment::Pending => String::new(),
        Assessment::Fire(advice, heat) => {
            let (cell, chance) = (chart::cell(words, advice.cell), percent(heat.at(advice.cell)));
            match table.board().shots().min(advice.best.len()) {
                1 => say!(words, "analysis.fire", cell, chance) + " " + &coach::reason(words, advice.reason),
                count => say!(words, "analysis.fire-salvo", count, cell, chance),
            }
        }
        Assessment::AllSunk => say!(words, "analysis.all-sunk"),
        Assessment::Impossible(flaw) => impossible(words, *flaw),
        Assessment::NotABoard(fault) => text_fault(words, *fault),
        Assessment::WhichShip(_) => say!(words, "analysis.which"),
    }
}

fn impossible(words: &Words, flaw: Flaw) -> String {
    let place = flaw.place().map(|ship| chart::place(words, ship)).unwrap_or_default();
    let name = |length| chart::ship_name(words, length);
    let cause = match flaw {
        Flaw::MustBeSunk(ship) => {
            return say!(words, "analysis.must-be-sunk", place, ship = name(ship.length()));
        }
        Flaw::StrayDeck(_) => say!(words, "analysis.stray-deck", place),
        Flaw::NoSuchShip(_) => say!(words, "analysis.no-such-ship", place),
        Flaw::OneTooMany(ship) => say!(words, "analysis.one-too-many", place, ship = name(ship.length())),
        Flaw::Touching(_, other) => {
            say!(words, "analysis.touching", place, other = chart::place(words, other))
        }
        Flaw::HitBesideWreck(_) => say!(words, "analysis.hit-beside-wreck", place),
        Flaw::HitsAtCorners(_, other) => {
            say!(words, "analysis.hits-at-corners", place, other = chart::cell(words, other))
        }
        Flaw::StrayHits(_) => say!(words, "analysis.stray-hits", place),
        Flaw::NoRoom(length) => say!(words, "analysis.no-room", ship = name(length)),
        Flaw::NoFleetFits => say!(words, "analysis.no-fleet"),
    };
    say!(words, "analysis.impossible", cause)
}

fn text_fault(words: &Words, fault: TextFault) -> String {
    let TextFault::Malformed(fault) = fault else {
        return say!(words, "analysis.too-long", limit = TYPED_LIMIT);
    };
    match fault {
        BoardFault::Rows { found, size } => say!(words, "analysis.rows", found, size),
        BoardFault::Width { row, found, size } => say!(words, "analysis.width", row, found, size),
        BoardFault::Stray { row, mark, .. } => say!(words, "analysis.stray", row, mark),
        BoardFault::Ambiguous { row, mark } => say!(words, "analysis.ambiguous", row, mark),
    }
}

#[cfg(test)]
mod tests {
    use seabattle_engine::sea_battle::Rules;

    use super::*;
    use crate::table::analysis::Intent;
    use crate::table::analysis::tests::{act, board, pasted};
    use crate::text::tests::words;

    #[test]
    fn the_advice_comes_with_its_chance_and_its_reason() {
        let table = pasted(Rules::Classic, "xxx");
        assert_eq!(status(&words("en"), &table), "Fire at D1 (100%). This finishes the battleship.");
    }

    #[test]
    fn a_malformed_text_is_refused_with_its_cause() {
        for (text, cause) in [
            ("x/o".to_string(), "10 rows, and this text has 2"),
            (board("/...........", 10), "Row 2 needs 10 squares, and has 11"),
            (board("//§", 10), "Row 3 has “§”"),
            ("я".repeat(TYPED_LIMIT + 1), "over 5000 characters"),
        ] {
            let mut table = pasted(Rules::Classic, "xo");
            act(&mut table, Intent::Type(text));
            assert!(status(&words("en"), &table).contains(cause), "{cause}");
        }
    }
}
