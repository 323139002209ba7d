use seabattle_engine::ai::Habits;
use seabattle_engine::coach::Review;
use seabattle_engine::error::{Error, Result};
use seabattle_engine::games::Board;
use wasm_bindgen::prelude::*;

use super::argument::{self, both, optional};
use super::fleet::Fleet;
use super::referee::read_record;
use super::{Refusal, array, object};

/// The computer player. Its choices follow from its arguments alone, so make one for each game.
#[wasm_bindgen(js_name = AI)]
pub struct Ai(crate::Ai);

#[wasm_bindgen(js_class = AI)]
impl Ai {
    /// Without a seed it draws one from the system. `habits` is what `AI.habits` gave for its opponent.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Level")] level: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] seed: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] habits: JsValue,
    ) -> Result<Ai, Refusal> {
        let level = argument::parsed(&level, "a level");
        let habits = optional(&habits, |habits| argument::parsed(habits, "habits"));
        let ((level, seed), habits) = both(both(level, argument::seed(&seed)), habits)?;
        Ok(Self(crate::Ai::new(level, &seed, &habits.unwrap_or_default())))
    }

    /// Rises whenever seeded play changes.
    #[wasm_bindgen(getter)]
    pub fn version() -> u32 {
        crate::Ai::VERSION
    }

    #[wasm_bindgen(js_name = placeFleet)]
    pub fn place_fleet(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Rules")] rules: JsValue,
    ) -> Result<Fleet, Refusal> {
        Ok(Fleet(self.0.place_fleet(argument::rules(&rules)?)))
    }

    /// A move in either game.
    #[wasm_bindgen(js_name = chooseMove, unchecked_return_type = "Cell")]
    pub fn choose_move(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Result<String, Refusal> {
        Ok(self.0.choose_move(&argument::view(&view)?)?.to_string())
    }

    /// A whole turn: `view.shots` different cells, chosen as a set.
    #[wasm_bindgen(js_name = chooseSalvo, unchecked_return_type = "Cell[]")]
    pub fn choose_salvo(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Result<JsValue, Refusal> {
        let (view, shots) = both(argument::view(&view), argument::shots(&view))?;
        Ok(array(self.0.choose_salvo(&view, shots)?.iter().map(ToString::to_string)).into())
    }

    /// The chance of a hit on each cell of the board, row by row, if every fleet that fits is equally likely.
    pub fn odds(#[wasm_bindgen(unchecked_param_type = "View")] view: JsValue) -> Result<Vec<f64>, Refusal> {
        let Board::SeaBattle(chart) = argument::view(&view)?.board else {
            return Err(Error::BadInput("only a sea battle has odds".into()).into());
        };
        let odds = crate::Ai::odds(&chart)?;
        Ok(chart.rules().cells().iter().map(|cell| odds.at(cell)).collect())
    }

    /// What that player's finished games, oldest first, show of where they put their ships.
    pub fn habits(
        #[wasm_bindgen(unchecked_param_type = "string[]")] records: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Player")] player: JsValue,
    ) -> Result<String, Refusal> {
        let (games, player) = both(argument::list(&records, read_record), argument::player(&player))?;
        Ok(Habits::of(&games, player).to_string())
    }

    /// How well and how luckily that player shot in a finished sea battle.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Player")] player: JsValue,
    ) -> Result<JsValue, Refusal> {
        let (game, player) = both(read_record(&record), argument::player(&player))?;
        let review = Review::of(&game, player)?;
        let level = game.kind().fleet_rules().and_then(|rules| review.level_under(rules));
        let Review { shots, skill, luck, .. } = review;
        let level = level.map_or(JsValue::NULL, |level| level.name().into());
        let shots = array(shots.iter().map(|shot| {
            object(&[
                ("cell", shot.cell.to_string().into()),
                ("chance", shot.chance.into()),
                ("best", shot.best.to_string().into()),
                ("bestChance", shot.best_chance.into()),
            ])
        }));
        Ok(object(&[
            ("shots", shots.into()),
            ("skill", skill.into()),
            ("luck", luck.into()),
            ("level", level),
        ]))
    }
}
