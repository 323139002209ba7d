//! The levels at five in a row, and what the coach says of their games.

use std::collections::HashSet;

use seabattle_engine::coach::{Cost, Hint, Mistake, Tactic};
use seabattle_engine::{Ai, Board, Cell, Cells, Error, Habits, Level, Marks, Player, Referee, Status, View};

fn game(moves: &str) -> Referee {
    let mut referee = Referee::five_in_a_row(Player::First);
    referee.replay(moves.split_whitespace().map(|name| name.parse().unwrap())).unwrap();
    referee
}

fn choice(level: Level, seed: usize, referee: &Referee) -> Cell {
    let view = referee.view(referee.status().turn().unwrap());
    Ai::new(level, &seed.to_string(), &Habits::default()).choose_move(&view).unwrap()
}

fn played(levels: [Level; 2], seed: usize) -> Referee {
    let mut referee = Referee::five_in_a_row(Player::BOTH[seed % 2]);
    while let Status::Turn(player) = referee.status() {
        referee.play(choice(levels[player.index()], seed, &referee)).unwrap();
    }
    referee
}

fn marks_of(referee: &Referee) -> Marks {
    let Board::Marks(marks) = referee.view(Player::First).board else { unreachable!() };
    marks
}

/// Where `player` would complete five, on a line through `cell`.
fn fives_by(marks: Marks, player: Player, cell: Cell, way: (i32, i32)) -> Cells {
    let wins = |&it: &Cell| marks.with(player, it).lines(player).any(|line| line.contains(cell));
    along(marks, cell, way).filter(wins).collect()
}

fn along(marks: Marks, cell: Cell, (across, down): (i32, i32)) -> impl Iterator<Item = Cell> {
    (-4..=4)
        .filter_map(move |far| cell.offset(far * across, far * down))
        .filter(move |&it| marks.empty().contains(it))
}

/// How many ways to five, and how many open threes, a mark on `cell` would make.
fn threats(marks: Marks, player: Player, cell: Cell) -> (usize, usize) {
    let marks = marks.with(player, cell);
    let count = |(fives, threes), way| {
        let opens = |next| fives_by(marks.with(player, next), player, cell, way).len() > 1;
        match fives_by(marks, player, cell, way).len() {
            0 => (fives, threes + usize::from(along(marks, cell, way).any(opens))),
            more => (fives + more, threes),
        }
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().fold((0, 0), count)
}

#[test]
fn each_level_beats_the_one_below_and_no_game_repeats() {
    for levels in [[Level::Mate, Level::Cadet], [Level::Captain, Level::Mate]] {
        let games: Vec<Referee> = (0..20).map(|seed| played(levels, seed)).collect();
        let wins = games.iter().filter(|game| game.status() == Status::Won(Player::First)).count();
        assert!(wins >= 14, "{levels:?}: {wins}");
        assert_eq!(games.iter().map(Referee::save).collect::<HashSet<_>>().len(), games.len());
    }
    assert_eq!(played([Level::Admiral, Level::Captain], 1).status(), Status::Won(Player::First));
}

#[test]
fn all_take_a_five_and_all_but_the_cadet_block_fours_and_open_threes() {
    let is_among = |cell: Cell, names: &str| names.split(' ').any(|name| name == cell.to_string());
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        assert!(is_among(choice(level, seed, &game("K15 A1 L15 A2 M15 A3 O15 A4")), "N15"));
        if level > Level::Cadet {
            assert!(is_among(choice(level, seed, &game("A1 H8 B2 H9 D4 H10 E5")), "C3"));
            assert!(is_among(choice(level, seed, &game("G8 A1 H8 O1 J8")), "F8 I8 K8"));
        }
    }
}

#[test]
fn a_finished_or_impossible_board_is_refused() {
    let refusal = |marks| {
        let view = View { player: Player::Second, board: Board::Marks(marks) };
        Ai::new(Level::Admiral, "", &Habits::default()).choose_move(&view).unwrap_err()
    };
    assert_eq!(refusal(marks_of(&game("A1 A2 B1 B2 C1 C2 D1 D2 E1"))), Error::GameOver);
    assert_eq!(
        refusal(marks_of(&game("A1")).with(Player::First, "H8".parse().unwrap())),
        Error::ImpossibleBoard
    );
}

/// Whether some five in a line holds `cell`, a mark of `player`, and none of the other's.
fn has_begun_a_five(marks: Marks, player: Player, cell: Cell) -> bool {
    let starts = (0..15).flat_map(|column| (0..15).map(move |row| (column, row)));
    let ways = starts.flat_map(|start| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|way| (start, way)));
    ways.filter_map(|((column, row), (across, down))| {
        (0..5).map(|step| Cell::at(column + step * across, row + step * down)).collect::<Option<Vec<_>>>()
    })
    .any(|five| {
        let holds = |player| five.iter().any(|&it| marks.of(player).contains(it));
        five.contains(&cell) && holds(player) && !holds(player.other())
    })
}

#[test]
fn a_hints_reason_is_true_of_the_board() {
    let mut seen = Vec::new();
    for referee in (0..6).map(|seed| played([Level::Mate; 2], seed)) {
        for (index, next) in referee.moves().iter().enumerate().take(40) {
            let (before, player, other) = (referee.after(index), next.player, next.player.other());
            let Some(Hint::Mark(cell, tactic)) = Hint::of(&before.view(player)) else { panic!("no hint") };
            let marks = marks_of(&before);
            let wins = |player| marks.with(player, cell).lines(player).next().is_some();
            let can_fork = |marks: Marks| marks.empty().iter().any(|it| threats(marks, other, it).0 > 1);
            let (own, theirs) = (threats(marks, player, cell), threats(marks, other, cell));
            let has_begun = |player| has_begun_a_five(marks, player, cell);
            let is_true = match tactic {
                Tactic::Win => wins(player),
                Tactic::BlocksFour => wins(other),
                Tactic::Fork => own.0 > 1,
                Tactic::FourAndThree => own.0 == 1 && own.1 > 0,
                Tactic::TwoThrees => own.1 > 1,
                Tactic::Four => own.0 == 1,
                Tactic::OpenThree => own.1 == 1,
                Tactic::LeadsToWin => own != (0, 0),
                Tactic::BlocksThree => can_fork(marks) && !can_fork(marks.with(player, cell)),
                Tactic::TakesTheirFork => theirs.0 + theirs.1 > 1,
                Tactic::Builds => has_begun(player),
                Tactic::Hinders => has_begun(other),
                Tactic::BuildsAndHinders => has_begun(player) && has_begun(other),
                Tactic::Promising => !has_begun(player) && !has_begun(other),
                _ => tactic == Tactic::HoldsOut,
            };
            assert!(is_true && marks.empty().contains(cell), "{marks} {cell} {tactic:?}");
            seen.extend((!seen.contains(&tactic)).then_some(tactic));
        }
    }
    assert!(seen.len() >= 8, "{seen:?}");
}

#[test]
fn the_review_finds_an_open_three_left_alone_and_a_five_not_taken() {
    let mistakes = Mistake::all_in(&game("H8 H9 I8 I9 J8 A1 K8 L8 G8"));
    let last = mistakes.last().unwrap();
    assert!(last.cost == Cost::AllowedWin && [3, 5].contains(&last.index), "{mistakes:?}");

    let mistakes = Mistake::all_in(&game("A1 O1 B1 O5 C1 O9 D1 O13 H8 E1"));
    let missed = mistakes.iter().find(|mistake| mistake.index == 8).unwrap();
    assert_eq!((missed.cost, &missed.win), (Cost::MissedWin, &vec!["E1".parse().unwrap()]));
}

#[test]
fn every_win_in_a_review_plays_out_to_five_and_every_loss_has_its_move() {
    for referee in (0..12).map(|seed| played([Level::Mate, Level::ALL[seed % 3]], seed)) {
        let mistakes = Mistake::all_in(&referee);
        for mistake in &mistakes {
            let mut imagined = referee.after(mistake.win_starts());
            let winner = imagined.status().turn();
            imagined.replay(mistake.win.iter().copied()).unwrap();
            assert_eq!(imagined.status().winner(), winner);
        }
        if let Some(winner) = referee.status().winner() {
            let last = mistakes.last().unwrap();
            assert_eq!((last.cost, referee.moves()[last.index].player), (Cost::AllowedWin, winner.other()));
        }
    }
}

/// `tests/node/five-in-a-row.test.js` holds WebAssembly to the same file.
#[test]
fn each_level_plays_itself_as_pinned() {
    let line = |level: Level| {
        let mut referee = game("");
        while referee.moves().len() < 14 && !referee.status().is_over() {
            referee.play(choice(level, 0, &referee)).unwrap();
        }
        referee.moves().iter().fold(level.to_string(), |line, played| format!("{line} {}", played.cell))
            + "\n"
    };
    let lines = Level::ALL.map(line).concat();
    assert!(
        lines.lines().eq(include_str!("five-in-a-row.txt").lines()),
        "a released version may never change:\n{lines}"
    );
}
