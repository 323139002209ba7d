// WebAssembly plays exactly as native code does: tests/computer/vectors.rs reads the same file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AI, Fleet, Referee } from "./module.js";
import { read, toTheEnd } from "./support.js";

const lines = read("tests/computer/vectors.jsonl").trim();

for (const pinned of lines.split("\n").map((line) => JSON.parse(line))) {
  const { level, rules, seed, habits } = pinned;
  test(`the ${level} plays ${rules} rules as pinned for seed ${seed}`, () => {
    const ai = new AI(level, seed, habits);
    assert.equal(AI.version, pinned.version);
    assert.equal(String(ai.placeFleet(rules)), pinned.fleet);
    assert.equal(toTheEnd(Referee.ticTacToe(), [ai, ai]).moves().join(" "), pinned.tic_tac_toe);

    const battle = toTheEnd(Referee.solo(Fleet.random(rules, seed)), [ai]);
    assert.equal(battle.moves().join(" "), pinned.shots);
    while (battle.moves().length > 10) battle.undo();
    const odds = AI.odds(battle.view(0)).reduce((sum, chance, index) => sum + chance * index, 0);
    assert.equal(new BigUint64Array(Float64Array.of(odds).buffer)[0].toString(16), pinned.odds);
  });
}
