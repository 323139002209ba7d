//! Rule sets as text, and their limits.

use proptest::prelude::*;
use seabattle_engine::{Board, Error, Fleet, Rules};

use crate::{any_rules, code, seeded};

#[test]
fn a_description_that_matches_a_preset_is_that_preset() {
    for (preset, name, description) in [
        (Rules::Classic, "classic", "10x10 4,3,3,2,2,2,1,1,1,1 apart again"),
        (Rules::International, "international", "10x10 5,4,3,3,2 touching single"),
        (Rules::Quick, "quick", "8x8 4,3,2,2,1 apart again"),
        (Rules::Salvo, "salvo", "10x10 5,4,3,3,2 touching salvo"),
    ] {
        assert_eq!([name.to_uppercase().parse(), description.parse()], [Ok(preset), Ok(preset)]);
        assert_eq!(preset.name(), name);
    }
}

#[test]
fn a_description_may_be_typed_loosely() {
    for typed in [
        "7X7 4,2,1 CORNERS Salvo",
        "7×7 1,4,2 corners salvo",
        "7х7 4,2,1 corners salvo",
        "\u{feff} 7 x 7\t4, 2 ,1\u{a0}corners\r\nsalvo\n",
    ] {
        assert_eq!(typed.parse::<Rules>().unwrap().name(), "7x7 4,2,1 corners salvo", "{typed:?}");
    }
}

#[test]
fn a_description_outside_the_limits_is_told_which() {
    for (typed, cause) in [
        ("5x5 2 apart again", "6x6 to 10x10"),
        ("11x11 2 apart again", "6x6 to 10x10"),
        ("99999999999999999999x99999999999999999999 2 apart again", "6x6 to 10x10"),
        ("8x7 2 apart again", "as many rows as columns"),
        ("8x8 7 apart again", "1 to 6 cells"),
        ("8x8 2,0 apart again", "1 to 6 cells"),
        ("8x8 1,1,1,1,1,1,1,1,1,1,1 touching again", "1 to 10 ships"),
        ("8x8 apart again", "is not a rule set"),
        ("8x8 2, apart again", "is not a rule set"),
        ("8x8 2.5 apart again", "is not a rule set"),
        ("8x8 2 again apart", "is not a rule set"),
        ("8x8 2 apart", "is not a rule set"),
        ("8x8 2 apart again twice", "is not a rule set"),
    ] {
        let error = typed.parse::<Rules>().unwrap_err();
        assert_eq!(error.code(), "bad-input", "{typed}");
        assert!(error.to_string().contains(cause), "{typed}: {error}");
    }
}

#[test]
fn a_fleet_that_cannot_fit_is_told_how_much_of_it_does() {
    let refusal = "6x6 6,6,6,6,1 apart again".parse::<Rules>().unwrap_err();
    assert_eq!(refusal, Error::ImpossibleRules { size: 6, fitting: 3, ships: 5 });
    assert_eq!(refusal.code(), "impossible-rules");
}

#[test]
fn a_fleet_that_only_just_fits_is_still_laid_at_random() {
    for description in [
        "7x7 4,3,3,2,2,2,1,1,1,1 apart again",
        "8x8 4,3,3,2,2,2,1,1,1,1 apart again",
        "6x6 6,6,6,6,6,6 touching single",
        "10x10 5,5,5,5,5,5,5,5,5,5 corners salvo",
        "9x9 6,6,5,5,4,4,3,3,3,3 corners again",
    ] {
        let rules = description.parse().unwrap();
        let fleets: Vec<Fleet> = (0..8).map(|seed| Fleet::random(rules, &seed.to_string())).collect();
        assert!(fleets.iter().any(|fleet| *fleet != fleets[0]), "{description}");
        for fleet in fleets {
            assert!(fleet.is_complete());
            assert_eq!(Fleet::parse(&fleet.to_string(), rules), Ok(fleet));
        }
    }
}

#[test]
fn a_smaller_board_has_fewer_rows_and_columns() {
    assert_eq!(
        ["H8", "I1", "A9", "F8-I8"].map(|ship| code(Fleet::parse(ship, Rules::Quick))),
        ["ok", "off-board", "off-board", "off-board"]
    );
    let empty = |size: usize| vec![".".repeat(size); size].join("/");
    assert_eq!(Board::parse(&empty(8), "quick").unwrap().to_string(), empty(8));
    assert_eq!(code(Board::parse(&empty(10), "quick")), "bad-input");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn rules_read_back_from_their_name(rules in any_rules()) {
        prop_assert_eq!(rules.name().parse(), Ok(rules));
        prop_assert_eq!(serde_json::from_value::<Rules>(serde_json::to_value(rules)?)?, rules);
    }
}
