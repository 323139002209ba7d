use super::{Intent, Study};
use crate::ai::{Habits, Level};
use crate::coach::Review;
use crate::coach::tests::{given_up_after, honest_game};
use crate::game::Player;
use crate::sea_battle::Rules;
use crate::store::{Match, Mode};

fn solo(shots: &str) -> Study {
    Study::new(Match::new(Mode::Challenge.seats(), given_up_after(shots)), false)
}

fn duel() -> Study {
    let (commitment, referee) = honest_game(Rules::Classic, Level::Captain, &Habits::default());
    Study::new(Match::new(Mode::Computer(commitment).seats(), referee), false)
}

#[test]
fn it_opens_on_one_judged_shot_and_ends_with_the_whole_review() {
    let mut study = duel();
    assert_eq!((study.shots().count_judged(), study.shots().review()), (1, None));
    study.act(Intent::Go(20));
    assert!(study.judgement().is_some());
    while study.advance() {}
    assert_eq!(study.shots().review(), Review::of(&study.game.referee, Player::First).ok());
}

#[test]
fn a_shot_is_shown_on_the_board_as_it_stood_before() {
    let mut study = solo("B5 A1");
    study.act(Intent::Forward);
    let scene = study.scene(Player::Second);
    assert_eq!((scene.misses.len(), scene.hits.len(), scene.last), (1, 0, "A1".parse().ok()));
    assert!(scene.heat.is_some() && scene.revealed.is_empty());
}

#[test]
fn stepping_stops_at_the_first_shot_and_at_the_final_position() {
    let mut study = solo("A1");
    for (intent, step) in [(Intent::Back, 0), (Intent::Go(usize::MAX), 1), (Intent::Forward, 1)] {
        study.act(intent);
        assert_eq!(study.step(), step);
    }
    assert_eq!(study.scene(Player::Second).revealed.len(), 10);
}

#[test]
fn each_line_of_the_log_leads_to_its_own_shot() {
    let mut study = duel();
    let opening = study.game.referee.moves()[..12].to_vec();
    for (index, played) in opening.into_iter().enumerate() {
        study.act(Intent::GoToMove(index));
        assert_eq!((study.player(), study.aim().unwrap().played), (played.player, played));
    }
}

#[test]
fn the_chart_climbs_with_the_hits_and_marks_the_costly_shot() {
    let mut study = solo("A1 B2 A2");
    while study.advance() {}
    let plot = study.plot();
    assert_eq!((plot.width, plot.progress[0].as_str()), (4, "M0 100L1 95L2 95L3 90"));
    assert!(plot.costly.starts_with("M1.5 0v") && plot.costly.matches('M').count() == 1, "{plot:?}");
}
