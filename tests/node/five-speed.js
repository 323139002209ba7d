// Times the admiral's moves at five in a row in the release build. Usage: node tests/node/five-speed.js [GAMES]

import { AI, Referee, memory } from "./module.js";

const MOST_MOVES = 60;
/** A quicker move was forced, or part of a win that was found at once. */
const SEARCHED_MS = 100;

const times = [];
for (let game = 0; game < Number(process.argv[2] ?? 10); game++) {
  const [ai, referee] = [new AI("admiral", `speed ${game}`), Referee.fiveInARow()];
  for (
    let status = referee.status();
    !status.over && referee.moves().length < MOST_MOVES;
    status = referee.status()
  ) {
    const [view, start] = [referee.view(status.turn), performance.now()];
    const cell = ai.chooseMove(view);
    times.push(performance.now() - start);
    referee.play(cell);
  }
}

const searched = times.filter((time) => time > SEARCHED_MS).toSorted((one, other) => one - other);
const mean = times.reduce((sum, time) => sum + time) / times.length;
console.log(`${times.length} moves took ${mean.toFixed(0)} ms on average.`);
console.log(
  `Of ${searched.length} searches, the median took ${searched[searched.length >> 1].toFixed(0)} ms, and the slowest ${searched.at(-1).toFixed(0)} ms.`,
);
console.log(`The memory grew to ${(memory.buffer.byteLength / 1e6).toFixed(1)} MB.`);
