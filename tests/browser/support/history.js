// Finished games for the history. They are written from docs/storage.md, apart from the code that reads them.

import { createHash } from "node:crypto";
import { AI, Fleet, Referee } from "../../node/module.js";

export const sha256 = (text) => createHash("sha256").update(text).digest("hex");

export function commitment({ aiVersion, level, fleet: [rules, ships], seed, habitsHash, salt }) {
  const lines = {
    rules,
    "ai-version": aiVersion,
    level,
    fleet: ships,
    seed,
    habits: habitsHash ?? "none",
    salt,
  };
  return Object.entries(lines).reduce(
    (text, line) => `${text}${line.join(": ")}\n`,
    "Sea Battle commitment 1\n",
  );
}

/** Plays to the end, with a computer in each seat. */
export function playOut(referee, seats) {
  for (let status; !(status = referee.status()).over;) {
    referee.play(seats[status.turn].chooseMove(referee.view(status.turn)));
  }
  return referee;
}

export function entry(id, mode, referee, hinted = false) {
  const game = { id, mode, referee: JSON.parse(referee.save()), hinted };
  return { version: 1, ended: Date.UTC(2026, 11, 25), skill: null, game };
}

/** An honest game against the computer. The person shoots as `person` does. */
export function againstComputer({
  id = "game",
  level = "captain",
  rules = "classic",
  person = "mate",
  habits,
} = {}) {
  const [seed, salt] = ["seed", "salt"].map((part) => sha256(id + part).slice(0, 32));
  const computer = new AI(level, seed, habits);
  const fleet = computer.placeFleet(rules);
  const habitsHash = habits ? sha256(`${habits}\nsalt: ${salt}\n`) : null;
  const secret = { aiVersion: AI.version, level, fleet: [rules, `${fleet}`], seed, habits, habitsHash, salt };
  secret.fingerprint = sha256(commitment(secret));
  const referee = playOut(Referee.seaBattle(Fleet.random(rules, id), fleet), [new AI(person, id), computer]);
  return entry(id, { computer: secret }, referee);
}

/** Reads a shelf of the history, after putting `texts` on it by key. The site must have opened the history. */
export function shelf(page, name, texts = {}) {
  return page.evaluate(
    async ([name, texts]) => {
      const done = (target, event) => new Promise((resolve) => target.addEventListener(event, resolve));
      const opening = indexedDB.open("seabattle");
      await done(opening, "success");
      const transaction = opening.result.transaction(name, "readwrite");
      for (const [key, text] of Object.entries(texts)) transaction.objectStore(name).put(text, key);
      const all = transaction.objectStore(name).getAll();
      await done(transaction, "complete");
      opening.result.close();
      return all.result;
    },
    [name, texts],
  );
}

/** Keeps the history busy from another tab, until the returned function is called. */
export async function holdHistory(context) {
  const holder = await context.newPage();
  await holder.goto("record.html");
  await holder.evaluate(async () => {
    const opening = indexedDB.open("seabattle");
    await new Promise((done) => opening.addEventListener("success", done));
    const games = opening.result.transaction("games", "readwrite").objectStore("games");
    const keepAsking = () => games.count().addEventListener("success", keepAsking);
    keepAsking();
  });
  return () => holder.close();
}

/** Stores an entry, or any text in its place, and opens its review. */
export async function openReview(page, stored, { id = stored.game.id, query = "" } = {}) {
  await page.goto(`review.html${query}#game=none`);
  await page.locator("#why-empty").waitFor();
  await shelf(page, "games", { [id]: typeof stored === "string" ? stored : JSON.stringify(stored) });
  await page.goto(`review.html${query}#game=${id}`);
}
