import { AI, Fleet, Referee } from "../node/module.js";
import { againstComputer, entry, openReview, playOut, shelf } from "./support/history.js";
import { CELLS, FLEET, test } from "./support/sea.js";
import { expect, expectAccessible } from "./support/test.js";

const duel = againstComputer();
const review = AI.review(JSON.stringify(duel.game.referee), 0);
const percent = (chance) => `${Math.round(chance * 100)}%`;
const finished = (page) => expect(page.locator("#skill")).toHaveText(/\d/, { timeout: 60_000 });
const expectStep = (page, number) => expect(page.locator("#step")).toContainText(`Shot ${number} of`);

function givenUpAfter(...cells) {
  const referee = Referee.solo(Fleet.parse(FLEET));
  cells.forEach((cell) => referee.play(cell));
  referee.resign(0);
  return entry("solo", "challenge", referee);
}

test("is one click from the result, and is labelled if hints were used", async ({ page, sea }) => {
  await sea.quickBattle();
  await sea.press("Hints");
  await sea.win();
  await sea.filed();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator("#facts")).toHaveText("You won · Classic rules · Played with hints");
  await expect(sea.log).toHaveCount(20);
  await expect(page.locator("#luck")).toHaveText(/^\+\d/);
  await expect(page.getByText("assume a random fleet, which the admiral's is not")).toBeVisible();
});

test("shows each shot's chance and the best cell, and the skill and luck of the API", async ({
  page,
  sea,
}) => {
  await openReview(page, duel);
  for (const shot of review.shots.slice(0, 6)) {
    await expect(sea.status).toContainText(new RegExp(`^${shot.cell} — .* Chance ${percent(shot.chance)}`));
    if (shot.best !== shot.cell) await expect(sea.status).toContainText(`${shot.best}, had`);
    await expect(sea.cell(sea.enemy, shot.best)).toHaveAccessibleName(
      new RegExp(`${percent(shot.bestChance)}, best`),
    );
    await sea.press("Next shot");
  }
  await finished(page);
  await expect(page.locator("#skill")).toHaveText(`${Math.round(review.skill)}`);
  await expect(page.locator("#luck")).toContainText(Math.abs(review.luck).toFixed(1));
  await expect
    .poll(async () => JSON.parse((await shelf(page, "games"))[0]).skill)
    .toBe(Math.round(review.skill));
});

test("the first shot shows, and the page answers, while the rest is still to do", async ({ page, sea }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await openReview(page, duel);
  await expect(page.getByRole("progressbar")).toHaveAccessibleName(/Working out the odds: 1 of/);
  await sea.press("Next shot");
  await expect(sea.status).toContainText(`Chance ${percent(review.shots[1].chance)}`);
  await page.clock.resume();
  await finished(page);
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("steps by keys, buttons, the log and the chart", async ({ page, sea }) => {
  await openReview(page, duel);
  await expectStep(page, 1);
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expectStep(page, 2);
  await expect(page.locator("#announcer p")).toHaveCount(3);
  await sea.press("End of the game");
  await expect(page.locator("#step")).toHaveText("The end");
  expect(await sea.cells(sea.enemy, /-deck ship/)).toHaveLength(20);
  await sea.press("Previous shot");
  await expectStep(page, review.shots.length);
  await page.keyboard.press("Home");
  await expectStep(page, 1);

  const line = sea.log.filter({ hasText: "You" }).nth(7);
  await line.click();
  await expectStep(page, 8);
  await expect(line).toHaveAttribute("aria-current", "true");
  await page.keyboard.press("ArrowDown");
  await expectStep(page, 9);

  await finished(page);
  const costly = review.shots.findLastIndex((shot) => shot.chance < shot.bestChance / 2);
  const bar = await page.locator("#plot .costly").evaluate((bars, step) => {
    const { x, y } = new DOMPoint(step + 0.5, 5).matrixTransform(bars.getScreenCTM());
    return bars.getAttribute("d").includes(`M${step}.5 `) && [x, y];
  }, costly);
  await page.mouse.click(...bar);
  await expectStep(page, costly + 1);
  await expect(sea.status).toContainText("A costly shot");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /A costly shot/);
});

test("the arrows move about the board while it has the focus", async ({ page, sea }) => {
  await openReview(page, duel);
  await sea.cell(sea.enemy, "A1").focus();
  await page.keyboard.press("ArrowRight");
  await expect(sea.cell(sea.enemy, "B1")).toBeFocused();
  await expectStep(page, 1);
});

test("a lesson names the slip and leads to its shot", async ({ page, sea }) => {
  await openReview(page, givenUpAfter("A1", "B2", "B1"));
  await page.getByRole("button", { name: "Shot 2, at B2, went where no ship left could fit." }).click();
  await expect(sea.status).toContainText("B2 — Miss. A costly shot. Chance 0%.");
});

test("a game with no shots has a review too", async ({ page }) => {
  await openReview(page, givenUpAfter());
  await expect(page.locator("#no-lessons")).toHaveText("No shot was fired.");
  await expect(page.locator("#skill")).toHaveText("0");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#fair-play")).toBeHidden();
});

test("either friend can be reviewed, and names stay text", async ({ page, sea }) => {
  const fleets = ["one", "other"].map((seed) => Fleet.random("international", seed));
  const referee = playOut(Referee.seaBattle(...fleets), [new AI("cadet", "a"), new AI("captain", "b")]);
  await openReview(page, entry("friends", { friend: { names: ["<img src=x>", "Аня"] } }, referee));
  await expect(page.locator("#title")).toHaveText("<img src=x> and Аня");
  const skill = (player) => `${Math.round(AI.review(referee.save(), player).skill)}`;
  await sea.choose("Аня");
  await expect(page.locator("#skill")).toHaveText(skill(1));
  await sea.log.first().click();
  await expect(page.locator("#skill")).toHaveText(skill(0));
});

test("a shared link opens elsewhere, whatever follows it, unless it is cut or altered", async ({
  page,
  sea,
}) => {
  await openReview(page, duel);
  await sea.press("Share");
  const link = await page.locator("#share-text").inputValue();
  await page.evaluate(() => indexedDB.deleteDatabase("seabattle"));
  for (const tail of ["", "?utm_source=chat", ").", "%29%21"]) {
    await page.goto("about:blank");
    await page.goto(link + tail);
    await expect(sea.log).toHaveCount(duel.game.referee.moves.split(" ").length);
  }
  await expect(sea.log.first()).toContainText("Player");
  for (const broken of [link.slice(0, -9), link.replace(/(#.{30})(.)(.)/, "$1$2$2$3")]) {
    await page.goto(broken);
    await expect(page.locator("#excuse")).toContainText("cut short or altered");
  }
  await expectAccessible(page);
});

test("says why there is no game, and loses nothing", async ({ page }) => {
  const excuse = page.locator("#excuse");
  await page.goto("review.html");
  await expect(excuse).toContainText("no game to review");
  await page.goto("review.html#game=elsewhere");
  await expect(excuse).toContainText("not in the record on this device");
  await openReview(page, '{"version":99}', { id: "later" });
  await expect(excuse).toContainText("later version");
  await openReview(page, '{"version":1,"ended', { id: "torn" });
  await expect(excuse).toContainText("damaged");
  expect(await shelf(page, "games")).toEqual(['{"version":99}']);
  expect(await shelf(page, "set-aside")).toEqual(['{"version":1,"ended']);
});

test("with storage denied, the result still leads to its review", async ({ page, sea }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await sea.quickBattle();
  await sea.fire(CELLS[0]);
  await sea.resign();
  await page.getByRole("link", { name: "Review" }).click();
  await expectStep(page, 1);
  await page.goto("review.html#game=any");
  await expect(page.locator("#excuse")).toContainText("does not let the page read");
});

for (const [width, height, lang, colorScheme] of [
  [1366, 768, "en", "light"],
  [1366, 768, "ru", "dark"],
  [390, 664, "en", "dark"],
  [360, 640, "ru", "light"],
  [844, 390, "ru", "light"],
]) {
  test(`fits ${width}×${height} and is accessible, in ${lang} and ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const careless = againstComputer({ person: "cadet" });
    careless.game.hinted = true;
    await openReview(page, careless, { query: `?lang=${lang}` });
    await finished(page);
    const wide = ["#plot", "#advice", "#about-odds", "#actions", "#own-board", "#log"];
    for (const part of ["#enemy-board", "#status", "#stepper", "#skill", ...(width > 1000 ? wide : [])]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    await page.locator("#verify").click();
    await expect(page.locator("#checks [data-verdict=passed]")).toHaveCount(4);
    const edges = (parts) => parts.map((part) => part.getBoundingClientRect().right);
    expect(Math.max(...(await page.locator("main *").evaluateAll(edges)))).toBeLessThanOrEqual(width);
    await expectAccessible(page);
  });
}
