//! The editor of a family's own rules. Its values may for the moment make no game.

use seabattle_engine::error::Result;
use seabattle_engine::sea_battle::{Rules, Spacing, Turns};

#[derive(Clone, Debug, PartialEq)]
pub struct HouseRules {
    pub size: usize,
    pub spacing: Spacing,
    pub turns: Turns,
    lengths: Vec<usize>,
}

impl HouseRules {
    pub fn like(rules: Rules) -> Self {
        Self { size: rules.size(), spacing: rules.spacing(), turns: rules.turns(), lengths: rules.lengths() }
    }

    pub fn ships_of(&self, length: usize) -> usize {
        self.lengths.iter().filter(|&&other| other == length).count()
    }

    pub fn can_add(&self) -> bool {
        self.lengths.len() < Rules::MOST_SHIPS
    }

    /// A fleet keeps at least one ship.
    pub fn can_remove(&self, length: usize) -> bool {
        self.lengths.len() > 1 && self.lengths.contains(&length)
    }

    pub fn add(&mut self, length: usize) {
        self.lengths.extend(self.can_add().then_some(length));
    }

    pub fn remove(&mut self, length: usize) {
        if let Some(at) =
            self.lengths.iter().position(|&other| other == length).filter(|_| self.can_remove(length))
        {
            self.lengths.remove(at);
        }
    }

    /// It is refused only where the fleet cannot fit.
    pub fn rules(&self) -> Result<Rules> {
        Rules::new(self.size, &self.lengths, self.spacing, self.turns)
    }
}

#[cfg(test)]
mod tests {
    use seabattle_engine::error::Error;

    use super::*;

    #[test]
    fn a_fleet_stays_within_one_to_ten_ships() {
        let mut editor = HouseRules::like(Rules::Classic);
        editor.add(6);
        assert_eq!(editor.rules(), Ok(Rules::Classic));
        Rules::Classic.lengths().iter().for_each(|&length| editor.remove(length));
        assert_eq!(editor.rules().unwrap().name(), "10x10 1 apart again");
    }

    #[test]
    fn values_that_match_a_preset_are_that_preset() {
        let editor = HouseRules { turns: Turns::Salvo, ..HouseRules::like(Rules::International) };
        assert_eq!(editor.rules(), Ok(Rules::Salvo));
    }

    #[test]
    fn a_fleet_that_cannot_fit_is_refused_until_ships_may_touch() {
        let mut editor = HouseRules { size: 6, ..HouseRules::like(Rules::Classic) };
        assert!(matches!(editor.rules(), Err(Error::ImpossibleRules { size: 6, ships: 10, .. })));
        editor.spacing = Spacing::Touching;
        assert_eq!(editor.rules().unwrap().name(), "6x6 4,3,3,2,2,2,1,1,1,1 touching again");
    }
}
