// House rules and salvos as JavaScript sees them. The rules themselves are tested in crates/engine/tests/rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AI, Fleet, Referee } from "./module.js";
import { refused } from "./support.js";

const RULES = "6x6 3,2,1 apart salvo";
const IMPOSSIBLE = "6x6 6,6,6,6 apart again";
const EMPTY = Array(6).fill("......").join("/");

function battle() {
  const fleet = Fleet.parse("A1-C1 A3-B3 F6", "6×6 1,2,3 APART salvo");
  return Referee.seaBattle(fleet, fleet);
}

test("a salvo is answered in order, and the views say how many shots are due", () => {
  const game = battle();
  assert.deepEqual(game.view(0), { game: RULES, player: 0, board: EMPTY, shots: 3 });
  assert.deepEqual(game.playSalvo(["a1", "F6", "E1"]), ["hit", "sunk", "miss"]);
  assert.deepEqual([game.view(0).shots, game.view(1).shots], [3, 2]);
  game.undo();
  assert.deepEqual(game.moves(), []);
});

test("a salvo of the wrong form is bad input, even with a cell off the board", () => {
  const game = battle();
  for (const cells of [[], ["A11"], ["A1", "a-1", "A11"], ["A1", "B1", "C1", "D1"], "A1 B1 C1"]) {
    refused("bad-input", () => game.playSalvo(cells), String(cells));
  }
  refused("bad-input", () => game.play("A11"));
  refused("off-board", () => game.playSalvo(["A1", "B1", "A11"]));
  refused("off-board", () => game.playSalvo(["A1", "B1", "G1"]));
  assert.deepEqual(game.moves(), []);
});

test("both calls take one cell under other rules", () => {
  const ai = new AI("captain", "seed");
  for (const game of [Referee.solo(Fleet.random("quick", "seed")), Referee.ticTacToe()]) {
    const salvo = ai.chooseSalvo(game.view(0));
    assert.deepEqual(salvo, [ai.chooseMove(game.view(0))]);
    assert.equal(game.playSalvo(salvo).length, 1);
  }
});

test("the computer aims as many shots as a view asks for, if that is a number of shots", () => {
  const aim = (shots, board = EMPTY) =>
    new AI("admiral", "seed").chooseSalvo({ game: RULES, player: 0, board, shots });
  assert.deepEqual(
    [undefined, 1, 3].map((shots) => new Set(aim(shots)).size),
    [1, 1, 3],
  );
  for (const shots of [0, -1, 1.5, 37, NaN, Infinity, "3", null])
    refused("bad-input", () => aim(shots), String(shots));
  refused("game-over", () => aim(3, "333.../....../22..../....../....../.....1"));
});

test("a smaller board has odds for each of its cells, row by row", () => {
  const odds = AI.odds({
    game: "6x6 2 apart again",
    player: 0,
    board: "....../....../....../....../....../.....x",
  });
  assert.deepEqual([...odds], Array(36).fill(0).with(29, 0.5).with(34, 0.5));
});

test("a fleet that cannot fit is refused wherever its rules are named", () => {
  const view = { game: IMPOSSIBLE, player: 0, board: EMPTY };
  refused("impossible-rules", () => new Fleet(IMPOSSIBLE));
  refused("impossible-rules", () => Fleet.random(IMPOSSIBLE));
  refused("impossible-rules", () => Fleet.parse("A1-F1", IMPOSSIBLE));
  refused("impossible-rules", () => new AI("mate").placeFleet(IMPOSSIBLE));
  refused("impossible-rules", () => AI.odds(view));
  refused("bad-input", () => Fleet.parse("a fleet", IMPOSSIBLE));
  refused("bad-input", () => Fleet.random(IMPOSSIBLE, null));
});

test("two computers finish a game of each preset", () => {
  for (const rules of ["classic", "international", "quick", "salvo"]) {
    const players = [new AI("captain", rules), new AI("mate", rules)];
    const game = Referee.seaBattle(...players.map((player) => player.placeFleet(rules)));
    for (let status = game.status(); !status.over; status = game.status()) {
      game.playSalvo(players[status.turn].chooseSalvo(game.view(status.turn)));
    }
    assert.equal(game.view(0).game, rules);
    assert.deepEqual(Referee.load(game.save()).moves(), game.moves());
  }
});
