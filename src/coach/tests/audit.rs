use super::{fleet, habits, honest_game};
use crate::ai::{Habits, Level};
use crate::coach::Secret;
use crate::coach::audit::Verdict::{Failed, NeedsHabits, OtherVersion, Passed};
use crate::coach::audit::{Audit, Check, Verdict};
use crate::coach::secret::sha256;
use crate::game::Player;
use crate::referee::Referee;
use crate::sea_battle::Rules;

fn verdicts(secret: &Secret, referee: &Referee) -> [(Check, Verdict); 4] {
    let mut audit = Audit::new(secret, referee);
    while audit.advance() {}
    audit.verdicts()
}

fn failed(secret: &Secret, referee: &Referee) -> Vec<Check> {
    let verdicts = verdicts(secret, referee).into_iter();
    verdicts.filter(|(_, verdict)| matches!(verdict, Failed(_))).map(|(check, _)| check).collect()
}

fn against_admiral() -> (Secret, Referee) {
    honest_game(Rules::Classic, Level::Admiral, &habits(3))
}

#[test]
fn an_honest_game_passes_at_every_level_under_both_rules() {
    for rules in Rules::ALL {
        for level in [Level::Cadet, Level::Mate, Level::Captain, Level::Admiral] {
            let (secret, referee) = honest_game(rules, level, &habits(2));
            assert_eq!(
                verdicts(&secret, &referee).map(|(_, verdict)| verdict),
                [Passed; 4],
                "{rules} {level}"
            );
        }
    }
}

#[test]
fn another_fleet_in_the_secret_fails_the_fingerprint_and_the_answers() {
    let (secret, referee) = against_admiral();
    assert_eq!(failed(&Secret { fleet: fleet(), ..secret }, &referee), [Check::Fingerprint, Check::Answers]);
}

#[test]
fn another_fleet_in_the_game_fails_the_answers_at_the_first_lie() {
    let (secret, _) = against_admiral();
    let mut referee = Referee::sea_battle(&fleet(), &fleet(), Player::First).unwrap();
    assert_eq!(verdicts(&secret, &referee)[2], (Check::Answers, Failed(None)));
    referee.play((secret.fleet.cells() - fleet().cells()).first().unwrap()).unwrap();
    assert_eq!(verdicts(&secret, &referee)[2], (Check::Answers, Failed(Some(0))));
}

#[test]
fn another_shot_fails_the_shots_at_that_shot() {
    let (secret, honest) = against_admiral();
    let index = honest.moves().iter().rposition(|played| played.player == Player::Second).unwrap();
    let mut referee = honest.after(index);
    referee.play((referee.legal_moves() - honest.moves()[index].cell.into()).first().unwrap()).unwrap();
    let expected = [Passed, Passed, Passed, Failed(Some(index))];
    assert_eq!(verdicts(&secret, &referee).map(|(_, verdict)| verdict), expected);
}

#[test]
fn another_seed_or_level_fails_the_fingerprint_and_the_shots() {
    let (secret, referee) = honest_game(Rules::Classic, Level::Mate, &Habits::default());
    for altered in
        [Secret { seed: "other".into(), ..secret.clone() }, Secret { level: Level::Cadet, ..secret }]
    {
        assert_eq!(failed(&altered, &referee), [Check::Fingerprint, Check::Shots]);
    }
}

#[test]
fn other_habits_fail_the_habits_or_else_the_fingerprint() {
    let (mut secret, referee) = against_admiral();
    for other in [habits(1).to_string(), "not habits at all".into()] {
        secret.habits = Some(other);
        assert_eq!(failed(&secret, &referee)[0], Check::Habits);
    }
    secret.habits_hash = secret.habits_text().as_deref().map(sha256);
    assert_eq!(failed(&secret, &referee)[0], Check::Fingerprint);
}

#[test]
fn without_the_habits_the_rest_is_still_checked() {
    let (secret, referee) = against_admiral();
    let verdicts = verdicts(&Secret { habits: None, ..secret }, &referee).map(|(_, verdict)| verdict);
    assert_eq!(verdicts, [Passed, NeedsHabits, Passed, NeedsHabits]);
}

#[test]
fn an_honest_game_of_another_version_is_never_called_a_cheat() {
    let (mut secret, referee) = against_admiral();
    (secret.ai_version, secret.seed) = (secret.ai_version + 1, "it shoots differently".into());
    assert_eq!(failed(&secret, &referee), [Check::Fingerprint]);
    secret.fingerprint = sha256(&secret.text());
    assert_eq!(
        verdicts(&secret, &referee).map(|(_, verdict)| verdict),
        [Passed, Passed, Passed, OtherVersion]
    );
}

#[test]
fn each_draw_has_a_fingerprint_of_its_own() {
    let draw = || Secret::draw(Rules::Classic, Level::Mate, &Habits::default());
    assert_ne!(draw().fingerprint(), draw().fingerprint());
}

#[test]
fn only_the_admiral_is_told_the_habits() {
    let learnt = |level| Secret::draw(Rules::Classic, level, &habits(2)).games_learnt();
    assert_eq!([Level::Captain, Level::Admiral].map(learnt), [0, 2]);
}
