//! How a rule set is named and described.

use seabattle_engine::sea_battle::{Rules, Spacing, Turns};

use super::{Words, chart};

/// Such as "Classic · 10 ships".
pub fn label(words: &Words, rules: Rules) -> String {
    say!(words, "rules.label", name = chart::rules(words, rules), count = rules.ship_count())
}

/// The board, how ships may lie and how turns go.
pub fn summary(words: &Words, rules: Rules) -> String {
    let size = rules.size();
    format!("{size}×{size}. {} {}", spacing(words, rules.spacing()), turns(words, rules.turns()))
}

pub fn spacing(words: &Words, spacing: Spacing) -> String {
    match spacing {
        Spacing::Apart => say!(words, "rules.ships-apart"),
        Spacing::Corners => say!(words, "rules.ships-at-corners"),
        Spacing::Touching => say!(words, "rules.ships-touching"),
    }
}

pub fn turns(words: &Words, turns: Turns) -> String {
    match turns {
        Turns::Again => say!(words, "rules.again"),
        Turns::Single => say!(words, "rules.single"),
        Turns::Salvo => say!(words, "rules.by-salvo"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::tests::words;

    #[test]
    fn a_rule_set_is_named_with_its_ships() {
        let labels = [Rules::Classic, Rules::International].map(|rules| label(&words("en"), rules));
        assert_eq!(labels, ["Classic · 10 ships", "Board game · 5 ships"]);
    }

    #[test]
    fn house_rules_are_described_from_their_values() {
        let summary = summary(&words("en"), "7x7 3,2 corners single".parse().unwrap());
        assert_eq!(summary, "7×7. Ships may touch at corners only. One shot a turn.");
    }
}
