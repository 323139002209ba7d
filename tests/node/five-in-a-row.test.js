import assert from "node:assert/strict";
import { test } from "node:test";
import { AI, Referee, memory } from "./module.js";
import { played, read, refused } from "./support.js";

const EMPTY = Array(15).fill(".".repeat(15));

test("a view has fifteen rows, and a record names the game", () => {
  const referee = played(Referee.fiveInARow(1), "п15 a1");
  const rows = ["X..............", ...EMPTY.slice(2), "..............O"];
  assert.deepEqual(referee.view(1), { game: "five-in-a-row", player: 1, board: rows.join("/") });
  assert.equal(JSON.parse(referee.save()).game, "five-in-a-row");
  assert.deepEqual(Referee.load(referee.save()).moves(), ["O15", "A1"]);
  assert.equal(referee.legalMoves().length, 223);
});

test("it has the usual refusals", () => {
  const referee = played(Referee.fiveInARow(), "A1 A2 B1 B2 C1 C2 D1 D2");
  const ai = new AI("admiral", "a seed");
  for (const cell of ["P1", "A16", "A0"]) refused("off-board", () => referee.play(cell));
  refused("already-played", () => referee.play("A2"));
  refused("bad-input", () => AI.odds(referee.view(0)));
  const view = (...rows) => ({ game: "five-in-a-row", player: 0, board: rows.join("/") });
  refused("bad-input", () => ai.chooseMove(view(...EMPTY.slice(1))));
  refused("impossible-board", () => ai.chooseMove(view("OO.............", ...EMPTY.slice(1))));
  assert.equal(referee.play(ai.chooseMove(referee.view(0))), "marked");
  assert.deepEqual(referee.status(), { over: true, winner: 0 });
  refused("game-over", () => referee.play("H8"));
  refused("game-over", () => ai.chooseMove(referee.view(1)));
});

// Native code is held to the same file.
for (const line of read("crates/engine/tests/computer/five-in-a-row.txt").trim().split("\n")) {
  const [level, ...moves] = line.split(" ");
  test(`the ${level} plays as pinned, in under 64 MB`, () => {
    const [ai, referee] = [new AI(level, "0"), Referee.fiveInARow()];
    for (const _ of moves) referee.play(ai.chooseMove(referee.view(referee.status().turn)));
    assert.deepEqual(referee.moves(), moves);
    assert.ok(memory.buffer.byteLength < 64e6);
  });
}
