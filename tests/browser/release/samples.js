// What players and hosts stored with each release must open, whole. Each folder here holds what one release stored
// when it was played in Chromium, beside what it showed and how its computer went on. The files are never edited.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "../support/test.js";

export const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
export const sample = (name) => JSON.parse(readFileSync(pathOf(`${name}.json`)));
export const words = (text) => (text ? text.split(" ") : []);

/** Fills the browser's storage from an empty page at the site's address. */
export async function restore(page, profile, site = "") {
  await page.route("**/empty", (route) =>
    route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:," />` }),
  );
  await page.goto(`${site}empty`);
  await page.evaluate(async ({ localStorage: values, database }) => {
    Object.assign(localStorage, values);
    if (!database) return;
    const opening = indexedDB.open(database.name, database.version);
    opening.addEventListener("upgradeneeded", () => {
      for (const [store, texts] of Object.entries(database.stores)) {
        const made = opening.result.createObjectStore(store);
        for (const [key, text] of Object.entries(texts)) made.put(text, key);
      }
    });
    await new Promise((opened) => opening.addEventListener("success", opened));
    opening.result.close();
  }, profile);
}

/** The log must name these cells, and no others, in this order. */
export const expectLog = (player, cells) =>
  expect(player.log).toHaveText(words(cells).map((cell) => new RegExp(`${cell}(?!\\d)`)));

/** The keypad's key for a square of tic-tac-toe. */
export const keyOf = (square) => `${"A3 B3 C3 A2 B2 C2 A1 B1 C1".split(" ").indexOf(square) + 1}`;

/** Verifies the game whose review is open, and gives the conclusion. */
export async function verify(page) {
  await page.getByRole("button", { name: "Fair play" }).click();
  await page.getByRole("button", { name: "Verify" }).click();
  await expect(page.locator("#conclusion")).toHaveText(/\.$/, { timeout: 60_000 });
  return page.locator("#conclusion").textContent();
}
