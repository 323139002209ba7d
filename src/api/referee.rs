use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::argument;
use super::{array, fleet, object};
use crate::error::Result;
use crate::game::{Outcome, Status};

/// Keeps the turns of either game, answers the moves and refuses the illegal ones.
#[wasm_bindgen]
pub struct Referee(crate::referee::Referee);

pub fn read_record(value: &JsValue) -> Result<crate::referee::Referee> {
    crate::referee::Referee::load(&argument::text(value, "a record")?)
}

#[wasm_bindgen]
impl Referee {
    /// The fleets are copied, and stay usable.
    #[wasm_bindgen(js_name = seaBattle)]
    pub fn sea_battle(
        #[wasm_bindgen(unchecked_param_type = "Fleet")] fleet0: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Fleet")] fleet1: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Player")] first: JsValue,
    ) -> Result<Referee> {
        let (fleet0, fleet1) = (fleet::read(&fleet0)?, fleet::read(&fleet1)?);
        crate::referee::Referee::sea_battle(&fleet0, &fleet1, argument::first(&first)?).map(Self)
    }

    /// Player 0 fires at `fleet`, and a miss keeps the turn.
    pub fn solo(#[wasm_bindgen(unchecked_param_type = "Fleet")] fleet: JsValue) -> Result<Referee> {
        crate::referee::Referee::solo(&fleet::read(&fleet)?).map(Self)
    }

    #[wasm_bindgen(js_name = ticTacToe)]
    pub fn tic_tac_toe(
        #[wasm_bindgen(unchecked_optional_param_type = "Player")] first: JsValue,
    ) -> Result<Referee> {
        Ok(Self(crate::referee::Referee::tic_tac_toe(argument::first(&first)?)))
    }

    /// Replays what `save` wrote.
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] record: JsValue) -> Result<Referee> {
        read_record(&record).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> JsValue {
        let status = self.0.status();
        let detail = match status {
            Status::Turn(player) => ("turn", player.index().into()),
            Status::Won(player) => ("winner", player.index().into()),
            Status::Drawn => ("winner", JsValue::NULL),
        };
        object(&[("over", status.is_over().into()), detail])
    }

    /// The cells not yet played by the player whose turn it is; none once the game is over.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "Cell[]")]
    pub fn legal_moves(&self) -> Array {
        array(self.0.legal_moves().iter().map(|cell| cell.to_string()))
    }

    /// Plays for the player whose turn it is.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn play(&mut self, #[wasm_bindgen(unchecked_param_type = "Cell")] cell: JsValue) -> Result<JsValue> {
        Ok(JsValue::from(match self.0.play(argument::parsed(&cell, "a cell")?)? {
            Outcome::Miss => "miss",
            Outcome::Hit => "hit",
            Outcome::Sunk => "sunk",
            Outcome::Marked => "marked",
        }))
    }

    /// Finishes the game, and the other player wins.
    pub fn resign(&mut self, #[wasm_bindgen(unchecked_param_type = "Player")] player: JsValue) -> Result<()> {
        self.0.resign(argument::player(&player)?)
    }

    /// Takes back the last move. A resignation counts as one.
    pub fn undo(&mut self) -> Result<()> {
        self.0.undo()
    }

    /// Both players' moves, in order.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn moves(&self) -> Array {
        array(self.0.moves().iter().map(|played| played.cell.to_string()))
    }

    /// All that `player` may know, and nothing that is hidden from them.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self, #[wasm_bindgen(unchecked_param_type = "Player")] player: JsValue) -> Result<JsValue> {
        let view = self.0.view(argument::player(&player)?);
        Ok(object(&[
            ("game", view.board.game().into()),
            ("player", view.player.index().into()),
            ("board", view.board.to_string().into()),
        ]))
    }

    /// The setup and the moves, as versioned JSON.
    pub fn save(&self) -> String {
        self.0.save()
    }
}
