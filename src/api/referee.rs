use js_sys::Array;
use seabattle_engine::error::{Error, Result};
use seabattle_engine::game::{Outcome, Status};
use seabattle_engine::grid::Cell;
use seabattle_engine::sea_battle::Turns;
use wasm_bindgen::prelude::*;

use super::argument;
use super::{Refusal, array, fleet, object, with_fields};

/// Keeps the turns of any game, answers the moves and refuses the illegal ones.
#[wasm_bindgen]
pub struct Referee(crate::Referee);

pub fn read_record(value: &JsValue) -> Result<crate::Referee> {
    crate::Referee::load(&argument::text(value, "a record")?)
}

fn outcome_name(outcome: Outcome) -> JsValue {
    JsValue::from(match outcome {
        Outcome::Miss => "miss",
        Outcome::Hit => "hit",
        Outcome::Sunk => "sunk",
        Outcome::Marked => "marked",
    })
}

impl Referee {
    /// The cells that were named, or the foremost fault: a salvo of the wrong form outranks a cell off the grid.
    fn salvo(&self, named: Vec<Result<Cell>>) -> Result<Vec<Cell>> {
        let cells: Vec<Cell> = named.iter().flatten().copied().collect();
        let form = self.0.game().check_form(named.len(), &cells);
        Error::foremost(named.into_iter().filter_map(Result::err).chain(form.err()))?;
        Ok(cells)
    }
}

#[wasm_bindgen]
impl Referee {
    /// The fleets are copied, and stay usable.
    #[wasm_bindgen(js_name = seaBattle)]
    pub fn sea_battle(
        #[wasm_bindgen(unchecked_param_type = "Fleet")] fleet0: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Fleet")] fleet1: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Player")] first: JsValue,
    ) -> Result<Referee, Refusal> {
        let (fleet0, fleet1) = (fleet::read(&fleet0)?, fleet::read(&fleet1)?);
        Ok(Self(crate::Referee::sea_battle(&fleet0, &fleet1, argument::first(&first)?)?))
    }

    /// Player 0 fires at `fleet`, and a miss keeps the turn.
    pub fn solo(#[wasm_bindgen(unchecked_param_type = "Fleet")] fleet: JsValue) -> Result<Referee, Refusal> {
        Ok(Self(crate::Referee::solo(&fleet::read(&fleet)?)?))
    }

    #[wasm_bindgen(js_name = ticTacToe)]
    pub fn tic_tac_toe(
        #[wasm_bindgen(unchecked_optional_param_type = "Player")] first: JsValue,
    ) -> Result<Referee, Refusal> {
        Ok(Self(crate::Referee::tic_tac_toe(argument::first(&first)?)))
    }

    #[wasm_bindgen(js_name = fiveInARow)]
    pub fn five_in_a_row(
        #[wasm_bindgen(unchecked_optional_param_type = "Player")] first: JsValue,
    ) -> Result<Referee, Refusal> {
        Ok(Self(crate::Referee::five_in_a_row(argument::first(&first)?)))
    }

    /// Replays what `save` wrote.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<Referee, Refusal> {
        Ok(Self(read_record(&record)?))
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

    /// Plays for the player whose turn it is, where one cell is due.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] cell: JsValue,
    ) -> Result<JsValue, Refusal> {
        let cells = self.salvo(vec![argument::parsed(&cell, "a cell")])?;
        Ok(outcome_name(self.0.play(cells[0])?))
    }

    /// Plays all the cells that are due, and answers them in order.
    #[wasm_bindgen(js_name = playSalvo, unchecked_return_type = "Outcome[]")]
    pub fn play_salvo(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell[]")] cells: JsValue,
    ) -> Result<Array, Refusal> {
        let cells = self.salvo(argument::list(&cells, |cell| Ok(argument::parsed(cell, "a cell")))?)?;
        Ok(array(self.0.play_salvo(&cells)?.into_iter().map(outcome_name)))
    }

    /// Finishes the game, and the other player wins.
    pub fn resign(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Player")] player: JsValue,
    ) -> Result<(), Refusal> {
        Ok(self.0.resign(argument::player(&player)?)?)
    }

    /// Takes back the last move. A whole salvo counts as one, and so does a resignation.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        Ok(self.0.undo()?)
    }

    /// Both players' moves, in order.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn moves(&self) -> Array {
        array(self.0.moves().iter().map(|played| played.cell.to_string()))
    }

    /// All that `player` may know, and nothing that is hidden from them.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Player")] player: JsValue,
    ) -> Result<JsValue, Refusal> {
        let view = self.0.view(argument::player(&player)?);
        let fields = object(&[
            ("game", view.board.game().into()),
            ("player", view.player.index().into()),
            ("board", view.board.to_string().into()),
        ]);
        let has_salvos = self.0.battle().is_some_and(|battle| battle.rules().turns() == Turns::Salvo);
        if !has_salvos || self.0.status().is_over() {
            return Ok(fields);
        }
        Ok(with_fields(fields, &[("shots", self.0.game().salvo_size(view.player).into())]))
    }

    /// The setup and the moves, as versioned JSON.
    pub fn save(&self) -> String {
        self.0.save()
    }
}
