use seabattle_engine::coach::Reason;

use super::*;
use crate::store::Stored;
use crate::table::{Device, Question};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn ship(name: &str) -> Ship {
    name.parse().unwrap()
}

/// A board from its first rows, each filled up with dots.
pub fn board(rows: &str, size: usize) -> String {
    let rows = rows.split('/').chain(std::iter::repeat("")).take(size);
    rows.map(|row| format!("{row:.<size$}")).collect::<Vec<_>>().join("/")
}

/// Acts, and answers as the worker would.
pub fn act(table: &mut AnalysisTable, intent: Intent) {
    table.act(intent);
    while let Some(question) = table.next_question() {
        table.take_answer(question.answer());
    }
}

pub fn pasted(rules: Rules, rows: &str) -> AnalysisTable {
    let mut table = AnalysisTable::new(AnalysisBoard { rules, ..AnalysisBoard::default() });
    act(&mut table, Intent::Type(board(rows, rules.size())));
    table
}

fn mark(table: &mut AnalysisTable, tool: Tool, cells: &str) {
    table.act(Intent::Pick(tool));
    for name in cells.split(' ') {
        act(table, Intent::Board(Gesture::Choose(cell(name), Device::Mouse)));
    }
}

#[track_caller]
fn assert_marks(table: &AnalysisTable, rows: &str) {
    assert_eq!(table.board().notation(), board(rows, table.board().rules.size()));
}

fn advice(table: &AnalysisTable) -> Advice {
    let Assessment::Fire(advice, heat) = table.assessment() else { panic!("{:?}", table.assessment()) };
    assert_eq!(advice.best, heat.best);
    *advice
}

#[test]
fn the_advice_is_the_likeliest_cell_with_its_reason() {
    let table = pasted(Rules::Classic, "xxx");
    assert_eq!(
        advice(&table),
        Advice { best: cell("D1").into(), cell: cell("D1"), reason: Reason::Finishes(4) }
    );
}

#[test]
fn odds_for_an_earlier_board_are_not_taken_for_this_one() {
    let mut table = AnalysisTable::new(AnalysisBoard::default());
    let stale = table.next_question().unwrap();
    table.act(Intent::Type(board("xo", 10)));
    assert!(table.next_question().is_none());
    table.take_answer(stale.answer());
    assert_eq!(table.assessment(), &Assessment::Pending);
    act(&mut table, Intent::Pick(Tool::Hit));
    assert_eq!(advice(&table).cell, cell("A2"));
}

#[test]
fn a_sinking_shot_takes_the_hits_in_line_with_it() {
    let mut table = pasted(Rules::Classic, "x.x..x/.....x");
    mark(&mut table, Tool::Sunk, "B1 F3 J1");
    assert_marks(&table, "333..3...1/.....3/.....3");
}

#[test]
fn a_sinking_that_could_be_two_ships_asks_which() {
    let mut table = pasted(Rules::International, "//..xx/..x/..x");
    mark(&mut table, Tool::Sunk, "E3");
    assert_eq!(table.assessment(), &Assessment::WhichShip(vec![ship("C3-E3"), ship("D3-E3")]));
    assert_eq!(table.scene().heat, None);
    act(&mut table, Intent::Undo);
    assert_marks(&table, "//..xx/..x/..x");
    mark(&mut table, Tool::Sunk, "E3 E3");
    act(&mut table, Intent::Sink(1));
    assert_marks(&table, "//..x22/..x/..x");
    assert_eq!(advice(&table).reason, Reason::BestSide);
}

#[test]
fn ships_can_be_sunk_deck_by_deck_and_side_by_side() {
    let mut table = pasted(Rules::International, "");
    mark(&mut table, Tool::Sunk, "A1 B1 C1 A2 B2");
    assert_marks(&table, "333/22");
}

#[test]
fn a_double_click_does_what_one_click_does() {
    let mut table = pasted(Rules::Classic, "x");
    mark(&mut table, Tool::Sunk, "B1 B1");
    mark(&mut table, Tool::Miss, "E1 E1");
    mark(&mut table, Tool::Hit, "G1 G1");
    assert_marks(&table, "22..o.x");
}

#[test]
fn a_wreck_changes_whole() {
    let mut table = pasted(Rules::Classic, "ox.22.333");
    mark(&mut table, Tool::Hit, "D1");
    mark(&mut table, Tool::Erase, "A1 B1 H1");
    assert_marks(&table, "...xx");
}

#[test]
fn undo_takes_back_a_clearing_and_a_paste() {
    let mut table = pasted(Rules::Classic, "xo");
    let assessment = table.assessment().clone();
    for intent in [Intent::Type(board("1", 10)), Intent::Clear, Intent::Undo] {
        act(&mut table, intent);
    }
    assert_marks(&table, "1");
    act(&mut table, Intent::Undo);
    assert_marks(&table, "xo");
    assert_eq!(table.assessment(), &assessment);
}

#[test]
fn an_impossible_board_names_its_cause_and_is_kept() {
    let chequered = ["o.o.o.o.o.", ".o.o.o.o.o"].repeat(5).join("/");
    for (rules, rows, flaw) in [
        (Rules::Classic, "33", Flaw::StrayDeck(cell("A1"))),
        (Rules::Classic, "55555", Flaw::NoSuchShip(ship("A1-E1"))),
        (Rules::International, "1", Flaw::NoSuchShip(ship("A1"))),
        (Rules::Classic, "4444.4444", Flaw::OneTooMany(ship("F1-I1"))),
        (Rules::Classic, "1/.22", Flaw::Touching(ship("B2-C2"), ship("A1"))),
        (Rules::Classic, "1/.x", Flaw::HitBesideWreck(cell("B2"))),
        (Rules::Quick, "x/.x", Flaw::HitsAtCorners(cell("A1"), cell("B2"))),
        (Rules::Classic, "xxo/oo", Flaw::MustBeSunk(ship("A1-B1"))),
        (Rules::Classic, "//..xxxx", Flaw::MustBeSunk(ship("C3-F3"))),
        (Rules::Classic, "xxxxx", Flaw::StrayHits(ship("A1-E1"))),
        (Rules::International, &chequered, Flaw::NoRoom(5)),
        (Rules::Classic, "xxx//xxx", Flaw::NoFleetFits),
    ] {
        let table = pasted(rules, rows);
        assert_eq!(table.assessment(), &Assessment::Impossible(flaw), "{rows}");
        assert_marks(&table, rows);
        assert_eq!(table.scene().heat, None);
    }
}

#[test]
fn a_whole_fleet_sunk_leaves_nothing_to_advise() {
    assert_eq!(pasted(Rules::International, "555554444/333333/22").assessment(), &Assessment::AllSunk);
}

#[test]
fn a_malformed_text_is_kept_and_leaves_the_marks_but_not_the_odds() {
    for text in ["x/o".to_string(), board("//§", 10), "я".repeat(TYPED_LIMIT + 1)] {
        let mut table = pasted(Rules::Classic, "xo");
        act(&mut table, Intent::Type(text.clone()));
        assert_eq!(table.scene().heat, None);
        let table = AnalysisTable::new(AnalysisBoard::read(&table.board().write()).unwrap());
        assert_eq!(table.text(), text);
        assert!(matches!(table.assessment(), Assessment::NotABoard(_)));
        assert_marks(&table, "xo");
    }
}

#[test]
fn other_rules_lose_no_mark_and_may_accept_a_refused_text() {
    let mut table = pasted(Rules::Classic, "x........o");
    act(&mut table, Intent::ChooseRules(Rules::Quick));
    assert_marks(&table, "x");
    act(&mut table, Intent::ChooseRules(Rules::Classic));
    assert_marks(&table, "x........o");
    act(&mut table, Intent::Type(board("xo", 8)));
    act(&mut table, Intent::ChooseRules(Rules::Quick));
    assert_eq!(advice(&table).cell, cell("A2"));
}

#[test]
fn a_salvo_gets_a_cell_for_each_shot() {
    let mut table = pasted(Rules::Salvo, "xo");
    assert!(advice(&table).best.len() >= 5);
    act(&mut table, Intent::ChooseShots(1));
    assert_eq!(advice(&table).best, cell("A2").into());
}

#[test]
fn version_1_is_read() {
    let stored = AnalysisBoard::read(include_str!("../../store/tests/samples/analysis-v1.json")).unwrap();
    assert_eq!(stored.rules, Rules::International);
    assert_marks(&AnalysisTable::new(stored), "22/..x/...o");
}

#[test]
fn undo_after_a_text_that_is_no_board_gives_back_the_board_before_it() {
    let mut table = pasted(Rules::Classic, "xo");
    act(&mut table, Intent::Type("hello".into()));
    act(&mut table, Intent::Undo);
    assert_marks(&table, "xo");
    assert!(table.text().starts_with("xo") && matches!(table.assessment(), Assessment::Fire(..)));
}
