//! What an export and an import need to know of each value in `localStorage`.

use super::{AnalysisBoard, Scoreboard, Series, Settings, Slot, SlotName, Stored};
use crate::error::Result;
use crate::json::Json;
use crate::versioned;

/// Whether a value holds nothing of the player's. Merely opening a page stores such a value, and it must
/// not keep an imported one out. A value that cannot be read is an error.
pub(crate) fn is_blank(name: &str, text: &str) -> Result<bool> {
    let unplayed = |series: &Series| series.round.moves().is_empty() && series.earlier == [0; 3];
    match name {
        "settings" => Settings::read(text).map(|settings| settings == Settings::default()),
        "tic-tac-toe" => Scoreboard::read(text).map(|scoreboard| scoreboard.series.iter().all(unplayed)),
        "analysis" => AnalysisBoard::read(text).map(|saved| saved == AnalysisBoard::default()),
        _ if SlotName::ALL.iter().any(|slot| slot.key() == name) => Slot::read(text)
            .map(|slot| slot.games.is_empty() && slot.unfiled.is_empty() && slot.setup.is_blank()),
        // Any other is checked in full by the page that loads it.
        _ => versioned::version(&Json::parse(text)?).map(|_| false),
    }
}
