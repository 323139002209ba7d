import { AI, Fleet, Referee } from "../node/module.js";
import { againstComputer, commitment, openReview, sha256 } from "./support/history.js";
import { test } from "./support/sea.js";
import { expect, expectAccessible } from "./support/test.js";

const habitsOf = (id) => AI.habits([JSON.stringify(againstComputer({ id, level: "cadet" }).game.referee)], 0);
const honest = againstComputer({ level: "admiral", habits: habitsOf("earlier") });
const otherFleet = `${Fleet.random("classic", "other")}`;

async function verify(page) {
  await page.getByRole("button", { name: "Fair play" }).click();
  await page.getByRole("button", { name: "Verify" }).click();
  await expect(page.locator("#conclusion")).toHaveText(/\.$/, { timeout: 60_000 });
  return page.locator("#conclusion").textContent();
}

async function openAltered(page, alter) {
  const stored = structuredClone(honest);
  alter(stored.game.mode.computer, stored.game.referee);
  await openReview(page, stored);
}

/** Sends the computer's first shot elsewhere, and leaves the other moves as they are. */
function moveFirstShot(_, record) {
  const referee = Referee.load(JSON.stringify({ ...record, moves: "" }));
  const moves = record.moves.split(" ");
  while (referee.status().turn === 0) referee.play(moves[referee.moves().length]);
  const at = referee.moves().length;
  moves[at] = referee.legalMoves().find((cell) => cell !== moves[at]);
  record.moves = moves.join(" ");
}

test("the revealed text has the fingerprint, whether it is copied by button or by mouse", async ({
  page,
  sea,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { fingerprint } = honest.game.mode.computer;
  const copied = async () => sha256(await page.evaluate(() => navigator.clipboard.readText()));
  await openReview(page, honest);
  await sea.press("Fair play");
  await expect(page.getByText("salt:").first()).toBeHidden();
  await page.getByText("Details").click();
  await expect(page.locator("#fingerprint")).toHaveText(fingerprint);
  await page.locator("#revealed").click();
  await page.keyboard.press("ControlOrMeta+c");
  expect(await copied()).toBe(fingerprint);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await sea.press("Copy");
  await expect.poll(copied).toBe(fingerprint);
});

test("the habits are revealed, and a link is checked as far as it can be without them", async ({
  page,
  sea,
}) => {
  await openReview(page, honest);
  expect(await verify(page)).toBe("Verified: the computer played fair.");
  await page.getByText("Details").click();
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
]) {
  test(`a changed ${what} fails, and the check is named`, async ({ page }) => {
    await openAltered(page, alter);
    expect(await verify(page)).toContain(`does not hold up. Failed: ${failed}.`);
    await expectAccessible(page);
  });
}

test("a game of another version of the computer is not called a cheat", async ({ page }) => {
  await openAltered(page, (secret) => {
    Object.assign(secret, { aiVersion: AI.version + 1, seed: "it shoots differently" });
    secret.fingerprint = sha256(commitment(secret));
  });
  expect(await verify(page)).toBe("All that could be checked holds. Not checked: Shots.");
  await expect(page.locator("#checks")).toContainText("this page cannot replay its shots");
});
