use seabattle_engine::game::Player;

use super::*;
use crate::store::Seats;
use crate::text::replay::caption;
use crate::text::tests::words;

fn replay(squares: &str) -> ReplayTable {
    let mut referee = Referee::tic_tac_toe(Player::First);
    referee.replay(squares.split(' ').map(|square| square.parse().unwrap())).unwrap();
    let game = Match::new(Seats::friends(Default::default()), referee.clone());
    let mut table = ReplayTable::new(game, LineGame::TicTacToe, false, None);
    table.mistakes = Some(MistakesIn(referee).answer());
    table
}

fn said(table: &ReplayTable) -> String {
    let caption = caption(&words("en"), table);
    format!("{} | {}", caption.headline, caption.detail)
}

#[test]
fn it_opens_at_the_losing_move_with_the_square_that_held() {
    let table = replay("A1 A2 B1 B2 C1");
    assert_eq!(said(&table), "The losing move | O played A2. B2 would have held the draw.");
    let scene = table.scene();
    assert_eq!((scene.marks.to_string().as_str(), scene.faulted), ("X../O../...", "A2".parse().ok()));
    assert_eq!(scene.better.len(), 1);
}

#[test]
fn a_mistake_that_went_unpunished_is_not_the_losing_move() {
    let mut table = replay("A1 A2 B1 B2 C2 C1 A3 B3 C3");
    assert_eq!((table.losing_move(), table.step()), (None, 9));
    table.act(Intent::GoToMove(1));
    assert!(said(&table).starts_with("A risky move"));
    table.act(Intent::Go(5));
    assert_eq!(said(&table), "A missed win | X played C2. C1 would have won.");
}

#[test]
fn a_faultless_draw_has_no_mistake_and_steps_stay_within_it() {
    let mut table = replay("B2 A1 C1 A3 A2 C2 B1 B3 C3");
    table.act(Intent::Forward);
    assert_eq!((table.mistakes.as_deref(), table.step()), (Some(&[][..]), 9));
    table.act(Intent::Go(0));
    table.act(Intent::Back);
    assert_eq!(table.scene().marks.to_string(), ".../.../...");
}

#[test]
fn each_win_plays_out_to_a_line_of_the_right_side_and_then_gives_the_game_back() {
    let winner = Player::First;
    for step in [2, 5] {
        let mut table = replay("A1 A2 B1 B2 C2 C1 A3 B3 C3");
        table.act(Intent::Go(step));
        let before = table.scene();
        while table.has_more_to_play_out() {
            table.act(Intent::Proceed);
        }
        assert_eq!(table.scene().marks.status(winner).winner(), Some(winner));
        table.act(Intent::Proceed);
        assert_eq!(table.scene(), before);
    }
}
