import { AI, Fleet, Referee } from "../node/module.js";
import { againstComputer, commitment, openReview, sha256 } from "./support/history.js";
import { test } from "./support/sea.js";
import { expect, expectAccessible } from "./support/test.js";

const habitsOf = (id) => AI.habits([JSON.stringify(againstComputer({ id, level: "cadet" }).game.referee)], 0);
const honest = againstComputer({ level: "admiral", habits: habitsOf("earlier") });
const otherFleet = `${Fleet.random("classic", "other")}`;

async function verify(page) {
  await page.getByRole("button", { name: "Verify" }).click();
  await expect(page.locator("#conclusion")).toHaveText(/\.$/, { timeout: 60_000 });
  return page.locator("#conclusion").textContent();
}

async function openAltered(page, alter) {
  const stored = structuredClone(honest);
  alter(stored.game.mode.computer, stored.game.referee);
  await openReview(page, stored);
}

/** Ends the game just after the computer's first shot, which now goes elsewhere. */
function moveFirstShot(_, record) {
  const referee = Referee.load(JSON.stringify({ ...record, moves: "" }));
  const moves = record.moves.split(" ");
  while (referee.status().turn === 0) referee.play(moves.shift());
  referee.play(referee.legalMoves().find((cell) => cell !== moves[0]));
  referee.resign(0);
  Object.assign(record, JSON.parse(referee.save()));
}

test("the fingerprint shown before placing is the SHA-256 of the copied text", async ({
  page,
  sea,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await sea.open();
  await sea.choose("Captain");
  const shown = await page.locator("#fingerprint").textContent();
  await sea.setting("skip-wait", true);
  await sea.press("Quick start");
  await sea.fire("A1", "C3", "E5", "G7");
  await sea.resign();
  await sea.filed();
  await page.getByRole("link", { name: "Review" }).click();

  await sea.press("Fair play");
  await expect(sea.button("Verify")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("#conclusion")).toHaveText("Verified: the computer played fair.");
  await sea.press("Copy");
  await expect(page.locator("#share-note")).toContainText("Copied");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain("level: captain\n");
  expect(sha256(text)).toMatch(new RegExp(`^${shown}`));
  await expect(page.locator("#fingerprint")).toHaveText(sha256(text));
});

test("the habits are revealed, and a link is checked as far as it can be without them", async ({
  page,
  sea,
}) => {
  await openReview(page, honest);
  expect(await verify(page)).toBe("Verified: the computer played fair.");
  await page.getByText("What the habits line stands for").click();
  await sea.press("Copy the habits");
  await expect(page.locator("#revealed")).toContainText(
    sha256(await page.locator("#share-text").inputValue()),
  );
  await page.keyboard.press("Escape");

  await sea.press("Share");
  const link = await page.locator("#share-text").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  expect(await verify(page)).toBe("All that could be checked holds. Not checked: Habits, Shots.");
  await expect(page.locator("#habits")).toBeHidden();
});

for (const [what, failed, alter] of [
  ["fleet", "Fingerprint, Answers", (secret) => (secret.fleet[1] = otherFleet)],
  ["shot", "Shots", moveFirstShot],
  ["seed", "Fingerprint", (secret) => (secret.seed = "another seed")],
  ["level", "Fingerprint, Shots", (secret) => (secret.level = "cadet")],
  ["set of habits", "Habits", (secret) => (secret.habits = habitsOf("other"))],
]) {
  test(`a changed ${what} fails, and the check is named`, async ({ page }) => {
    await openAltered(page, alter);
    expect(await verify(page)).toContain(`does not hold up. Failed: ${failed}`);
    await expectAccessible(page);
  });
}

test("a game of another version of the computer is not called a cheat", async ({ page }) => {
  await openAltered(page, (secret) => {
    Object.assign(secret, { aiVersion: AI.version + 1, seed: "it shoots differently" });
    secret.fingerprint = sha256(commitment(secret));
  });
  expect(await verify(page)).toBe("All that could be checked holds. Not checked: Shots.");
  await expect(page.locator("#checks")).toContainText("this version cannot replay its shots");
});
