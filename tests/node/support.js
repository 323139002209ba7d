import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** The text of a file, by its path from the top of the checkout. */
export const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Asserts that `call` throws a real Error with this code and a readable message. */
export function refused(code, call, label = String(call)) {
  assert.throws(
    call,
    (error) => {
      assert.ok(error instanceof Error, label);
      assert.equal(error.code, code, `${label}: ${error.message}`);
      assert.match(error.message, /^(?=.* ).{10,250}$/s, label);
      return true;
    },
    label,
  );
}

export function played(referee, moves) {
  for (const cell of moves.split(" ")) referee.play(cell);
  return referee;
}

/** Plays on until the game is over: each side by its AI, or else at the first free cell. */
export function toTheEnd(referee, players = []) {
  for (let status = referee.status(); !status.over; status = referee.status()) {
    referee.play(players[status.turn]?.chooseMove(referee.view(status.turn)) ?? referee.legalMoves()[0]);
  }
  return referee;
}
