use seabattle_engine::marks::LineGame;
use seabattle_engine::sea_battle::Rules;
use serde::{Deserialize, Serialize};

use super::{Conflict, SlotName, Stored, merge};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// A tag such as `en`. `None` follows the browser.
    pub language: Option<String>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    pub sound: bool,
    /// Whether the computer answers at once.
    pub skip_wait: bool,
    /// Whether the admiral studies the player's past fleets.
    pub learn: bool,
    /// Whether the water beside a sunk ship is left for the player to mark.
    pub outline_by_hand: bool,
    /// Whether a hint shows the odds of every cell, and stays on.
    pub show_odds: bool,
    /// `None` follows the language.
    pub letters: Option<Letters>,
    /// How many times the admiral has been made to forget. It knows nothing of an earlier era's games.
    pub era: u32,
    /// Version 1 forgot by the clock: all that ended before this, in milliseconds since 1970.
    pub forgotten_at: u64,
    /// Two friends at one screen. An empty name is none.
    pub names: [String; 2],
    /// The name that goes to friends at other devices, once one has been given.
    pub signature: Option<String>,
    /// The sea battle mode that was open last.
    pub mode: SlotName,
    /// The game of marks that was.
    pub marks_mode: SlotName,
    /// Whether the browser was asked for good to keep the data, and the player warned if it would not.
    pub asked_to_persist: bool,
    /// Whether the player has been offered turn alerts.
    pub asked_for_alerts: bool,
    /// The first game's notes that the player has acted on, a bit each.
    pub lessons: u8,
    /// The rules that the player made up last.
    pub house_rules: Option<Rules>,
    /// Whether an online friend's phrases are hidden.
    pub mute_phrases: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            sound: true,
            skip_wait: false,
            learn: true,
            outline_by_hand: false,
            show_odds: false,
            letters: None,
            era: 0,
            forgotten_at: 0,
            names: Default::default(),
            signature: None,
            mode: SlotName::Computer,
            marks_mode: SlotName::Marks(LineGame::default()),
            asked_to_persist: false,
            asked_for_alerts: false,
            lessons: 0,
            house_rules: None,
            mute_phrases: false,
        }
    }
}

impl Settings {
    /// Until the player has signed anything, it is the first of the two at this screen.
    pub fn own_name(&self) -> &str {
        self.signature.as_ref().unwrap_or(&self.names[0])
    }

    pub fn forget_habits(&mut self) {
        self.era = self.era.saturating_add(1);
    }
}

impl Stored for Settings {
    fn merge(&mut self, theirs: Self, base: &Self) -> Conflict {
        // Taken apart, so that a field which is not merged does not compile.
        let Self {
            language,
            theme,
            sound,
            skip_wait,
            learn,
            outline_by_hand,
            show_odds,
            letters,
            era,
            forgotten_at,
            names,
            signature,
            mode,
            marks_mode,
            asked_to_persist,
            asked_for_alerts,
            lessons,
            house_rules,
            mute_phrases,
        } = theirs;
        self.era = self.era.max(era);
        self.forgotten_at = self.forgotten_at.max(forgotten_at);
        self.lessons |= lessons;
        self.asked_to_persist |= asked_to_persist;
        self.asked_for_alerts |= asked_for_alerts;
        // The player did not choose these, so they are no loss.
        merge::field(&mut self.mode, mode, &base.mode);
        merge::field(&mut self.marks_mode, marks_mode, &base.marks_mode);

        let mut conflict = merge::field(&mut self.language, language, &base.language);
        conflict |= merge::field(&mut self.theme, theme, &base.theme);
        conflict |= merge::field(&mut self.sound, sound, &base.sound);
        conflict |= merge::field(&mut self.skip_wait, skip_wait, &base.skip_wait);
        conflict |= merge::field(&mut self.house_rules, house_rules, &base.house_rules);
        conflict |= merge::field(&mut self.learn, learn, &base.learn);
        conflict |= merge::field(&mut self.outline_by_hand, outline_by_hand, &base.outline_by_hand);
        conflict |= merge::field(&mut self.show_odds, show_odds, &base.show_odds);
        conflict |= merge::field(&mut self.letters, letters, &base.letters);
        conflict |= merge::field(&mut self.mute_phrases, mute_phrases, &base.mute_phrases);
        conflict |= merge::field(&mut self.signature, signature, &base.signature);
        for ((ours, theirs), base) in self.names.iter_mut().zip(names).zip(&base.names) {
            conflict |= merge::field(ours, theirs, base);
        }
        conflict
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

/// What the page calls the columns. Notation and links never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Letters {
    Latin,
    Russian,
    Schoolyard,
}

impl Letters {
    pub const ALL: [Self; 3] = [Self::Latin, Self::Russian, Self::Schoolyard];

    pub fn spelt(self) -> &'static str {
        match self {
            Self::Latin => "ABCDEFGHIJ",
            Self::Russian => "АБВГДЕЖЗИК",
            Self::Schoolyard => "РЕСПУБЛИКА",
        }
    }
}
