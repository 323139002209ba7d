// The links that each release gave out. Invites and private links are in online.spec.js.

import { decksIn, test } from "../support/sea.js";
import { expect, open } from "../support/test.js";
import { expectLog, restore, sample, verify } from "./samples.js";

test.describe.configure({ timeout: 270_000 });

/** A link never carries the habits, so it cannot prove the shots of an admiral who used them. */
const WITHOUT_HABITS = /Not checked: Habits, Shots/;

for (const release of ["5c2f8f5", "dea8e66"]) {
  const profile = sample(`${release}/profile`);
  const { games, challenges } = sample(`${release}/seen`);
  const entryAt = (address) => JSON.parse(profile.database.stores.games[address.split("#game=")[1]]);

  for (const source of ["stored", "shared"]) {
    test(`${release}: every finished game is reviewed, as it was ${source}`, async ({ page, sea }) => {
      if (source === "stored") await restore(page, profile);
      for (const [name, game] of Object.entries(games)) {
        await test.step(name, async () => {
          await page.goto("about:blank");
          await open(page, game[source]);
          await expectLog(sea, entryAt(game.stored).game.referee.moves);
          if (!/^(cadet|mate|captain|admiral)/.test(name)) return;
          const isProven = name !== "admiral" || source === "stored";
          expect(await verify(page)).toMatch(isProven ? /^Verified/ : WITHOUT_HABITS);
        });
      }
    });
  }

  test(`${release}: a challenge link hides the fleet that it did`, async ({ page, sea }) => {
    for (const [link, fleet] of Object.entries(challenges)) {
      await page.goto("about:blank");
      await sea.open(`./${link}`);
      await sea.fire(...decksIn(fleet));
      await expect(sea.status).toContainText(new RegExp(`${decksIn(fleet).length}\\sshots`));
    }
  });
}

test("dea8e66: a challenge keeps its sender and the shots to beat, and its answer the result", async ({
  page,
  sea,
}) => {
  const { challenges, answer, games } = sample("dea8e66/seen");
  await sea.open(`./${Object.keys(challenges).at(-1)}`);
  await expect(page.locator("#score-to-beat")).toHaveText(/21\sshots \(Kim\)/);
  await open(page, answer);
  await expectLog(sea, games.challenge.moves);
  await expect(sea.log.first()).toContainText("Аня");
  await expect(page.locator("#heading")).toContainText(/22\sshots/);
});
