// WebAssembly plays exactly as native code does: src/ai/vectors.rs reads the same file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AI, Fleet, Referee } from "./module.js";
import { read, toTheEnd } from "./support.js";

const TURNS_BEFORE_ODDS = 3;
const lines = read("crates/engine/tests/computer/vectors.jsonl").trim();

for (const pinned of lines.split("\n").map((line) => JSON.parse(line))) {
  const { level, rules, seed, habits } = pinned;
  test(`the ${level} plays ${rules} rules as pinned for seed ${seed}`, () => {
    const ai = new AI(level, seed, habits);
    assert.equal(AI.version, pinned.version);
    assert.equal(String(ai.placeFleet(rules)), pinned.fleet);
    assert.equal(toTheEnd(Referee.ticTacToe(), [ai, ai]).moves().join(" "), pinned.tic_tac_toe);

    const battle = Referee.solo(Fleet.random(rules, seed));
    let early;
    for (let turn = 0; !battle.status().over; turn++) {
      if (turn === TURNS_BEFORE_ODDS) early = battle.view(0);
      battle.playSalvo(ai.chooseSalvo(battle.view(0)));
    }
    assert.equal(battle.moves().join(" "), pinned.shots);
    const odds = AI.odds(early).reduce((sum, chance, index) => sum + chance * index, 0);
    assert.equal(new BigUint64Array(Float64Array.of(odds).buffer)[0].toString(16), pinned.odds);
  });
}
