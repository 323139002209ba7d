import { AI, Fleet, Referee } from "../node/module.js";
import { againstComputer, entry, openReview, playOut, shelf } from "./support/history.js";
import { daily } from "./support/record.js";
import { FLEET, test } from "./support/sea.js";
import { cutOff, expect, expectAccessible, reload } from "./support/test.js";

const duel = againstComputer({ person: "cadet", level: "cadet" });
const review = AI.review(JSON.stringify(duel.game.referee), 0);
const judged = (page) => expect(page.locator("#proceed")).toBeVisible({ timeout: 60_000 });
const expectStep = (page, number) => expect(page.locator("#step")).toContainText(`Shot ${number} of`);

function givenUpAfter(...cells) {
  const referee = Referee.solo(Fleet.parse(FLEET));
  cells.forEach((cell) => referee.play(cell));
  referee.resign(0);
  return entry("solo", "challenge", referee);
}

test("opens on the verdict and three turning points, and the record keeps the grade", async ({
  page,
  sea,
}) => {
  await openReview(page, duel);
  await judged(page);
  await expect(sea.status).toContainText("You shot like a Cadet");
  await expect(page.locator("#turning-points button")).toHaveCount(3);
  await expect
    .poll(async () => JSON.parse((await shelf(page, "games"))[0]).grade)
    .toMatchObject({ skill: Math.round(review.skill), level: "cadet" });
  await sea.press("Placing");
  await expect(page.locator("#lasts dd")).toHaveText(Array(4).fill(/^\d+$/), { timeout: 60_000 });
  expect(await sea.cells(sea.enemy, /\(\d squares?\)/)).toHaveLength(20);
});

test("a puzzle gives a second try and then the reason, by mouse or keys", async ({ page, sea }) => {
  await openReview(page, givenUpAfter("A1", "B1", "C1", "J10"));
  await sea.press("Find the better shot");
  await reload(page);
  await expect(sea.status).toContainText("You fired at J10");
  expect(await sea.cells(sea.enemy, /%/)).toEqual([]);
  await sea.fire("E7");
  await expect(sea.status).toContainText("Try once more");
  await sea.cell(sea.enemy, "C1").focus();
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(sea.status).toHaveText("Yes! D1 has 100% This finishes the battleship.");
  expect(await sea.cells(sea.enemy, /best/)).toEqual(["D1"]);
});

test("steps by keys from anywhere, buttons, the log and the chart, and a reload keeps the step", async ({
  page,
  sea,
}) => {
  await openReview(page, duel);
  await sea.cell(sea.enemy, "A1").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expectStep(page, 2);
  await reload(page);
  await expectStep(page, 2);
  const { cell, chance } = review.shots[1];
  await expect(sea.status).toContainText(new RegExp(`^${cell} — .* Chance ${Math.round(chance * 100)}%`));
  await sea.press("End of the game");
  await expect(page.locator("#step")).toHaveText("The end");

  await sea.press("Step back");
  await page.getByText("Stats and shots").click();
  await expect.poll(() => page.locator("#log").evaluate((log) => log.scrollTop)).toBeGreaterThan(0);
  await sea.log.filter({ hasText: "You" }).nth(7).click();
  await page.keyboard.press("ArrowDown");
  await expectStep(page, 9);
  await expect(page.locator("#figures")).toContainText(`Skill ${Math.round(review.skill)} `, {
    timeout: 60_000,
  });

  const weak = review.shots.findLastIndex((shot) => shot.chance < shot.bestChance / 2);
  await page.getByRole("slider").scrollIntoViewIfNeeded();
  const bar = await page.locator("#plot .weak").evaluate((bars, step) => {
    const { x, y } = new DOMPoint(step + 0.5, 5).matrixTransform(bars.getScreenCTM());
    return bars.getAttribute("d").includes(`M${step}.5 `) && [x, y];
  }, weak);
  await page.mouse.click(...bar);
  await expectStep(page, weak + 1);
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /(Weak|Lucky) shot/);
});

test("either friend can be reviewed, and names stay text", async ({ page, sea }) => {
  const fleets = ["one", "other"].map((seed) => Fleet.random("international", seed));
  const referee = playOut(Referee.seaBattle(...fleets), [new AI("cadet", "a"), new AI("mate", "b")]);
  await openReview(page, entry("friends", { friend: { names: ["<img src=x>", "Аня"] } }, referee));
  await expect(page.locator("#title")).toHaveText("<img src=x> vs Аня");
  await sea.press("Аня");
  await expect(sea.status).toContainText("Аня shot like", { timeout: 60_000 });
});

test("a shared link opens elsewhere, unless it is cut, and a daily's is sent only after a warning", async ({
  page,
  sea,
}) => {
  const game = daily("2026-12-25");
  await openReview(page, game);
  await sea.press("Share");
  await expect(page.locator("#confirm")).toContainText("shows where that day's ships are");
  await page.locator("#confirm-yes").click();
  const link = await page.locator("#share-text").inputValue();
  await page.goto("about:blank");
  await page.goto(link.slice(0, -9));
  await expect(page.locator("#why-empty")).toContainText("cut short or altered");
  await expectAccessible(page);
  await page.goto(`${link}).`);
  await expect(sea.log).toHaveCount(game.game.referee.moves.split(" ").length);
  await expect(sea.log.first()).toContainText("Player");
  await expect(page.getByText("cut short")).toBeHidden();
});

test("says why there is no game, leads on, and loses nothing", async ({ page }) => {
  const whyEmpty = page.locator("#why-empty");
  await page.goto("review.html");
  await expect(whyEmpty).toContainText("no game to review");
  await page.goto("review.html#game=elsewhere");
  await expect(whyEmpty).toContainText("not in the record on this device");
  await expect(whyEmpty.getByRole("link")).toHaveText(["Play", "Your record"]);
  await openReview(page, '{"version":99}', { id: "later" });
  await expect(whyEmpty).toContainText("later version");
  await openReview(page, '{"version":1,"ended', { id: "torn" });
  await expect(whyEmpty).toContainText("damaged");
  expect(await shelf(page, "games")).toEqual(['{"version":99}']);
  expect(await shelf(page, "set-aside")).toEqual(['{"version":1,"ended']);
});

test("the answer to a challenge opens on its score, and offers a fleet in return", async ({ page, sea }) => {
  await openReview(page, givenUpAfter("A1", "J10"));
  await sea.press("Share");
  await page.goto(await page.locator("#share-text").inputValue());
  await page.keyboard.press("Escape");
  await expect(page.locator("#facts")).toContainText(/^Gave up after 2.shots/);
  await page.getByRole("link", { name: "Send a fleet back" }).click();
  await expect(sea.own).toBeVisible();
  await expect(sea.button("Friend")).toHaveAttribute("aria-current", "true");
  await sea.press("Random");
  await expect(sea.button("Send to a friend")).toBeVisible();
});

test("with storage denied, the result still leads to its review", async ({ page, sea }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await sea.quickBattle();
  await sea.fire("A1");
  await sea.resign();
  await page.getByRole("link", { name: "Review" }).click();
  await expect(sea.status).toContainText("Too short to judge");
  await page.goto("review.html#game=any");
  await expect(page.locator("#why-empty")).toContainText("does not let the page read");
});

for (const [width, height, lang, colorScheme] of [
  [1366, 768, "en", "light"],
  [360, 640, "ru", "dark"],
]) {
  test(`each chapter fits ${width}×${height} and is accessible, in ${lang} @layout`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await openReview(page, duel, { query: `?lang=${lang}` });
    await judged(page);
    for (const [chapter, main] of ["#proceed", "#stepper", "#enemy-board", "#verify"].entries()) {
      await page.locator("#chapters button").nth(chapter).click();
      await expect(page.locator(main)).toBeInViewport({ ratio: 0.99 });
      expect(await cutOff(page)).toEqual([]);
      await expectAccessible(page);
    }
  });
}
