use crate::ai::{Habits, Level};
use crate::coach::Commitment;
use crate::coach::audit::Finding::{Failed, FailedAt, NeedsHabits, OtherVersion, Passed};
use crate::coach::audit::{Check, Finding};
use crate::coach::commitment::sha256;
use crate::fixtures::{fleet, habits, honest_game};
use crate::game::Player;
use crate::referee::Referee;
use crate::sea_battle::Rules;

fn findings(commitment: &Commitment, referee: &Referee) -> [Finding; 4] {
    Check::ALL.map(|check| check.run(commitment, referee))
}

fn failed(commitment: &Commitment, referee: &Referee) -> Vec<Check> {
    Check::ALL.into_iter().filter(|check| check.run(commitment, referee).is_failure()).collect()
}

fn against_admiral() -> (Commitment, Referee) {
    honest_game(Rules::Classic, Level::Admiral, &habits(3))
}

#[test]
fn an_honest_game_passes_at_every_level_under_every_preset() {
    for rules in Rules::PRESETS {
        for level in [Level::Cadet, Level::Mate, Level::Captain, Level::Admiral] {
            let (commitment, referee) = honest_game(rules, level, &habits(2));
            assert_eq!(findings(&commitment, &referee), [Passed; 4], "{rules} {level}");
        }
    }
}

#[test]
fn another_fleet_in_the_secret_fails_the_fingerprint_and_the_answers() {
    let (commitment, referee) = against_admiral();
    assert_eq!(
        failed(&Commitment { fleet: fleet(), ..commitment }, &referee),
        [Check::Fingerprint, Check::Answers]
    );
}

#[test]
fn another_fleet_in_the_game_fails_the_answers_at_the_first_lie() {
    let (commitment, _) = against_admiral();
    let mut referee = Referee::sea_battle(&fleet(), &fleet(), Player::First).unwrap();
    assert_eq!(findings(&commitment, &referee)[2], Failed);
    referee.play((commitment.fleet.cells() - fleet().cells()).first().unwrap()).unwrap();
    assert_eq!(findings(&commitment, &referee)[2], FailedAt(0));
}

#[test]
fn another_shot_fails_the_shots_at_that_shot() {
    let (commitment, honest) = against_admiral();
    let index = honest.moves().iter().rposition(|played| played.player == Player::Second).unwrap();
    let mut referee = honest.after(index);
    referee.play((referee.legal_moves() - honest.moves()[index].cell.into()).first().unwrap()).unwrap();
    let expected = [Passed, Passed, Passed, FailedAt(index)];
    assert_eq!(findings(&commitment, &referee), expected);
}

#[test]
fn another_seed_or_level_fails_the_fingerprint_and_the_shots() {
    let (commitment, referee) = honest_game(Rules::Classic, Level::Mate, &Habits::default());
    for altered in [
        Commitment { seed: "other".into(), ..commitment.clone() },
        Commitment { level: Level::Cadet, ..commitment },
    ] {
        assert_eq!(failed(&altered, &referee), [Check::Fingerprint, Check::Shots]);
    }
}

#[test]
fn other_habits_fail_the_habits_or_else_the_fingerprint() {
    let (mut commitment, referee) = against_admiral();
    for other in [habits(1).to_string(), "not habits at all".into()] {
        commitment.habits = Some(other);
        assert_eq!(failed(&commitment, &referee)[0], Check::Habits);
    }
    commitment.habits_hash = commitment.habits_text().as_deref().map(sha256);
    assert_eq!(failed(&commitment, &referee)[0], Check::Fingerprint);
}

#[test]
fn without_the_habits_the_rest_is_still_checked() {
    let (commitment, referee) = against_admiral();
    let findings = findings(&Commitment { habits: None, ..commitment }, &referee);
    assert_eq!(findings, [Passed, NeedsHabits, Passed, NeedsHabits]);
}

#[test]
fn an_honest_game_of_another_version_is_never_called_a_cheat() {
    let (mut commitment, referee) = against_admiral();
    (commitment.ai_version, commitment.seed) = (commitment.ai_version + 1, "it shoots differently".into());
    assert_eq!(failed(&commitment, &referee), [Check::Fingerprint]);
    commitment.fingerprint = sha256(&commitment.text());
    assert_eq!(findings(&commitment, &referee), [Passed, Passed, Passed, OtherVersion]);
}

#[test]
fn each_draw_has_a_fingerprint_of_its_own() {
    let draw = || Commitment::draw(Rules::Classic, Level::Mate, &Habits::default());
    assert_ne!(draw().fingerprint(), draw().fingerprint());
}

#[test]
fn only_the_admiral_is_told_the_habits() {
    let learnt = |level| Commitment::draw(Rules::Classic, level, &habits(2)).habits;
    assert_eq!([Level::Captain, Level::Admiral].map(learnt), [None, Some(habits(2).to_string())]);
}

#[test]
fn moves_that_stop_short_of_the_end_fail_the_shots() {
    let (commitment, referee) = against_admiral();
    assert_eq!(findings(&commitment, &referee.after(20)), [Passed, Passed, Passed, Failed]);
}
