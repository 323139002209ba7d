// Export files for the record page.

import { readFile } from "node:fs/promises";
import { AI, Fleet, Referee } from "../../node/module.js";
import { againstComputer, entry, playOut } from "./history.js";

const DAY = 24 * 60 * 60 * 1000;
const LEVELS = ["cadet", "mate", "captain"];

export const exportOf = (games) => ({
  kind: "seabattle-export",
  version: 1,
  values: [],
  games,
  setAside: [],
});

export const fileOf = (contents) => ({
  name: "export.json",
  mimeType: "application/json",
  buffer: Buffer.from(
    typeof contents === "string" || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents),
  ),
});

export async function upload(page, contents) {
  const choosing = page.waitForEvent("filechooser");
  await page.locator("#import").click();
  await (await choosing).setFiles(fileOf(contents));
}

export async function download(page, name) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name, exact: true }).click();
  return readFile(await (await downloading).path(), "utf8");
}

/** `count` games against the computer, one a day and oldest first. Only the first few are played afresh. */
export function manyGames(count, { distinct = 3 } = {}) {
  const played = Array.from({ length: Math.min(count, distinct) }, (_, index) =>
    againstComputer({ id: `${index}`, level: LEVELS[index % LEVELS.length], person: "captain" }),
  );
  return Array.from({ length: count }, (_, index) => {
    const { game, ...rest } = played[index % played.length];
    const ended = rest.ended - (count - index) * DAY;
    return { ...rest, ended, skill: 60 + ((index * 7) % 31), game: { ...game, id: `game-${index}` } };
  });
}

const gunner = () => new AI("mate", "gunner");

export function betweenFriends(names) {
  const fleets = ["one", "other"].map((seed) => Fleet.random("classic", seed));
  return entry("friends", { friend: { names } }, playOut(Referee.seaBattle(...fleets), [gunner(), gunner()]));
}

export function daily(date) {
  const referee = playOut(Referee.solo(Fleet.random("classic", `daily ${date}`)), [gunner()]);
  return entry(`daily-${date}`, { daily: { date, admiral: 55 } }, referee);
}
