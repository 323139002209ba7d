use super::*;
use crate::store::Stored;
use crate::table::Device;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn ship(name: &str) -> Ship {
    name.parse().unwrap()
}

/// A board from its first rows, each filled up with dots.
fn board(rows: &str) -> String {
    let rows = rows.split('/').chain(std::iter::repeat("")).take(10);
    rows.map(|row| format!("{row:.<10}")).collect::<Vec<_>>().join("/")
}

fn pasted(rules: Rules, rows: &str) -> AnalysisTable {
    let mut table = AnalysisTable::new(AnalysisBoard { rules, ..AnalysisBoard::default() });
    table.act(Intent::Type(board(rows)));
    table
}

fn mark(table: &mut AnalysisTable, tool: Tool, cells: &str) {
    table.act(Intent::Pick(tool));
    for name in cells.split(' ') {
        table.act(Intent::Board(Gesture::Choose(cell(name), Device::Mouse)));
    }
}

#[track_caller]
fn assert_marks(table: &AnalysisTable, rows: &str) {
    assert_eq!(table.saved().marks.to_string(), board(rows));
}

#[test]
fn the_admiral_finishes_a_cornered_ship() {
    let table = pasted(Rules::Classic, "xo");
    let Verdict::Fire(shot, heat) = table.verdict() else { panic!("{:?}", table.verdict()) };
    assert_eq!((*shot, heat.at(cell("B2"))), (cell("A2"), 0.0));
    assert!(heat.at(*shot) > 0.999);
}

#[test]
fn a_sinking_shot_takes_the_hits_in_line_with_it() {
    let mut table = pasted(Rules::Classic, "x.x..x/.....x");
    mark(&mut table, Tool::Sunk, "B1 F3 J1");
    assert_marks(&table, "333..3...1/.....3/.....3");
}

#[test]
fn ships_can_be_sunk_deck_by_deck_and_side_by_side() {
    let mut table = pasted(Rules::International, "");
    mark(&mut table, Tool::Sunk, "A1 B1 C1 A2 B2");
    mark(&mut table, Tool::Hit, "D1 E1");
    mark(&mut table, Tool::Sunk, "F1");
    assert_marks(&table, "333333/22");
    assert_eq!(table.chart().unwrap().afloat(), [5, 4]);
}

#[test]
fn a_tool_rubs_out_its_own_mark_and_a_wreck_changes_whole() {
    let mut table = pasted(Rules::Classic, "ox.22.333/");
    mark(&mut table, Tool::Miss, "A1");
    mark(&mut table, Tool::Hit, "B1 D1");
    mark(&mut table, Tool::Sunk, "H1");
    assert_marks(&table, "...xx");
}

#[test]
fn undo_takes_back_a_clearing_and_a_paste() {
    let mut table = pasted(Rules::Classic, "xo");
    let verdict = table.verdict().clone();
    table.act(Intent::Type(board("1")));
    table.act(Intent::Clear);
    table.act(Intent::Undo);
    assert_marks(&table, "1");
    table.act(Intent::Undo);
    assert_marks(&table, "xo");
    assert_eq!(table.verdict(), &verdict);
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
        (Rules::Classic, "x/.x", Flaw::HitsAtCorners(cell("A1"), cell("B2"))),
        (Rules::Classic, "xxo/oo", Flaw::MustBeSunk(cell("A1"))),
        (Rules::International, &chequered, Flaw::NoRoom(5)),
        (Rules::Classic, "xxxxx", Flaw::NoFleetFits),
    ] {
        let table = pasted(rules, rows);
        assert_eq!(table.verdict(), &Verdict::Impossible(flaw), "{rows}");
        assert_marks(&table, rows);
        assert_eq!(table.scene().heat, None);
    }
}

#[test]
fn a_whole_fleet_sunk_leaves_nothing_to_advise() {
    assert_eq!(pasted(Rules::International, "555554444/333333/22").verdict(), &Verdict::AllSunk);
}

#[test]
fn a_malformed_text_is_kept_and_leaves_the_board_alone() {
    for (text, fault) in [
        ("x/o".to_string(), TextFault::Malformed(BoardFault::Rows { found: 2, size: 10 })),
        (board("/..........."), TextFault::Malformed(BoardFault::Width { row: 2, found: 11, size: 10 })),
        (board("//#"), TextFault::Malformed(BoardFault::Stray { row: 3, mark: '#', allowed: Chart::MARKS })),
        ("я".repeat(TYPED_LIMIT + 1), TextFault::TooLong),
    ] {
        let mut table = pasted(Rules::Classic, "xo");
        table.act(Intent::Type(text.clone()));
        let table = AnalysisTable::new(AnalysisBoard::read(&table.saved().write()).unwrap());
        assert_eq!((table.text(), table.text_fault()), (text, Some(fault)));
        assert_marks(&table, "xo");
    }
}

#[test]
fn a_board_is_read_as_people_type_it() {
    let mut table = pasted(Rules::Classic, "");
    table.act(Intent::Type(format!(
        "\u{feff}{}\r\n",
        board("ХО").replace('/', " \r\n\r\n").replace("...", "…")
    )));
    assert_marks(&table, "xo");
}

#[test]
fn version_1_is_read() {
    let table = AnalysisTable::new(
        AnalysisBoard::read(include_str!("../../store/tests/samples/analysis-v1.json")).unwrap(),
    );
    assert_marks(&table, "22/..x/...o");
    assert_eq!(table.saved().rules, Rules::International);
}
