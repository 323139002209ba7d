import { createHash } from "node:crypto";
import { AI, Fleet, Referee } from "../../node/module.js";
import { CELLS, FLEET, SHIP, Sea, decksIn, decksOf, pixelsOf, test, waterIn } from "../support/sea.js";
import { expect, painted, pointOf, reload, stopClock } from "../support/test.js";

const oneDecker = (fleet) => fleet.split(" ").at(-1);
const tally = (page) =>
  Promise.all([0, 1].map((side) => page.locator(`#figures [data-side="${side}"]`).allTextContents()));

async function yellowShare(board, cell) {
  const pixels = await pixelsOf(board, cell);
  const isYellow = (_, at) =>
    at % 4 === 0 && pixels[at] > 200 && pixels[at + 1] > 170 && pixels[at + 2] < 110 && pixels[at + 3] > 128;
  return pixels.filter(isYellow).length / (pixels.length / 4);
}

test("a first visit reaches the first shot in two clicks @layout", async ({ page, sea }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await sea.open();
  await expect(sea.button("Quick start")).toBeInViewport({ ratio: 1 });
  await sea.press("Quick start");
  await sea.fire("E5");
  await expect(sea.log.first()).toHaveText(/^You E5 (Miss|Hit|Sunk)$/);
});

for (const [rules, level] of [
  ["Classic", "Admiral"],
  ["Board game", "Captain"],
]) {
  test(`a whole ${rules} game against the ${level} is played with no waiting, and adds up`, async ({
    page,
    sea,
  }) => {
    await stopClock(page);
    await sea.open();
    await sea.setting("skip-wait", true);
    await sea.choose(rules);
    await sea.choose(level);
    await sea.press("Quick start");
    const fleet = await sea.hiddenFleet();
    // The ships come last, so the computer wins.
    for (const cell of waterIn(fleet)) if (await sea.button("Resign").isVisible()) await sea.fire(cell);
    await expect(sea.status).toContainText(`${level} wins`);
    expect(await sea.cells(sea.enemy, SHIP)).toEqual(CELLS.filter((cell) => decksIn(fleet).includes(cell)));

    const [shots, record, { setup }] = [await sea.shots(), await sea.record(), await sea.slot()];
    const replay = Referee.load(JSON.stringify({ ...record, moves: "" }));
    const computer = new AI(level, setup.commitment.seed);
    for (const [side, cell, outcome] of shots) {
      expect(side).toBe(["You", level][replay.status().turn]);
      if (side === level) expect(cell).toBe(computer.chooseMove(replay.view(1)));
      expect(outcome.toLowerCase()).toBe(replay.play(cell));
    }
    expect(replay.status()).toEqual({ over: true, winner: 1 });

    const figures = ["You", level].map((name) => {
      const fired = shots.filter(([side]) => side === name);
      const hits = fired.filter(([, , outcome]) => outcome !== "Miss").length;
      return [name, `${fired.length}`, `${hits}`];
    });
    expect(await tally(page)).toEqual(figures);
  });
}

test("a win is announced, survives a reload and is counted once", async ({ page, sea }) => {
  await sea.quickBattle();
  await sea.win();
  for (let visit = 0; visit < 3; visit++) {
    await expect(sea.status).toHaveText(/You win/);
    expect((await tally(page))[0]).toEqual(["You", "20", "20"]);
    await sea.fire(waterIn(await sea.hiddenFleet())[0]);
    await expect(sea.log).toHaveCount(20);
    await reload(page);
  }
  await sea.filed();
  await sea.expectRecorded(1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`hits are yellow on both boards in the ${colorScheme} theme, and misses are not`, async ({
    page,
    sea,
  }) => {
    await page.emulateMedia({ colorScheme });
    await sea.quickBattle();
    const fleet = await sea.hiddenFleet();
    const [hit, water] = [decksIn(fleet)[0], waterIn(fleet)];
    await sea.fire(hit);
    const struck = () => sea.cells(sea.own, /hit|sunk$/);
    for (const cell of water) if ((await struck()).length === 0) await sea.fire(cell);
    await expect.poll(() => yellowShare(sea.enemy, hit)).toBeGreaterThan(0.25);
    await expect.poll(async () => yellowShare(sea.own, (await struck())[0])).toBeGreaterThan(0.25);
    expect(await yellowShare(sea.enemy, water[0])).toBeLessThan(0.03);
  });
}

test("the ships left and the last shot on each board are shown", async ({ page, sea }) => {
  await sea.quickBattle();
  await sea.fire(oneDecker(await sea.hiddenFleet()));
  await expect(page.locator("#enemy-sea").getByRole("img")).toHaveAccessibleName(/^9\sships left/);
  await expect(page.locator("#own-sea").getByRole("img")).toHaveAccessibleName(/^10\sships left/);
  const open = await sea.cells(sea.enemy, /not fired at/);
  const miss = waterIn(await sea.hiddenFleet()).find((cell) => open.includes(cell));
  await sea.fire(miss);
  expect(await sea.cells(sea.enemy, /last shot/)).toEqual([miss]);
  expect(await sea.cells(sea.own, /last shot/)).toEqual([(await sea.shots()).at(-1)[1]]);
});

test("a double click, a cell fired at and deduced water each cost no shot", async ({ page, sea }) => {
  await sea.quickBattle();
  const boat = oneDecker(await sea.hiddenFleet());
  await page.mouse.dblclick(...(await pointOf(sea.enemy, boat)));
  await sea.fire(boat);
  await expect(sea.status).toHaveText(`You already fired at ${boat}. Fire again.`);
  const [water] = await sea.cells(sea.enemy, /beside a sunk ship/);
  await sea.fire(water);
  await expect(sea.status).toHaveText(new RegExp(`^${water} is water.*Fire again`));
  await sea.click(sea.own, "E5");
  await expect(sea.log).toHaveCount(1);
});

test("a sinking is named across the board, the last ship is an event, and the log is one tap away @layout", async ({
  page,
  sea,
}) => {
  await stopClock(page);
  await sea.open();
  await sea.press("Quick start");
  const [banner, decks] = [page.locator("#enemy-sea .banner"), decksIn(await sea.hiddenFleet())];
  await sea.fire(...decks.slice(0, 4));
  await expect(banner).toHaveText(/^\s*battleship sunk!\s*$/i, { useInnerText: true });
  await expect(page.locator("#speech")).toContainText("Barnacles");
  await page.clock.runFor(900);
  await expect(banner).toBeHidden();
  await sea.fire(...decks.slice(4, -1));
  await expect(banner).toContainText("Last ship!", { useInnerText: true });
  await expect(sea.log.last()).toBeHidden();
  await sea.press("Menu and settings", "Shots");
  await expect(sea.log.last()).toBeInViewport();
});

test("wins bring a stamp, a verdict, a series and the next level", async ({ page, sea }) => {
  await sea.quickBattle();
  await sea.win();
  await expect(page.locator("#stamp")).toHaveText("Victory");
  await expect(page.locator("#afterword")).toHaveText("Your first win! Well done!");
  await expect(page.locator("#shot-like")).toHaveText(/^You shot like/, { timeout: 60_000 });
  await sea.press("Play again", "Quick start");
  await sea.win();
  await expect(page.locator("#series")).toHaveText("You 2 : 0 Mate");
  await expect(page.locator("#result .primary:visible")).toHaveText(["Next: Captain"]);
  await sea.press("Next: Captain", "Quick start");
  await sea.resign();
  await expect(page.locator("#stamp")).toHaveText("Defeat");
  await expect(page.locator("#series")).toHaveText("You 0 : 1 Captain");
  await expect(page.locator("#shot-like"), "too short to judge").toBeEmpty();
});

test("a salvo is aimed by tapping and fired whole, and the computer answers in kind", async ({ sea }) => {
  await sea.open();
  await sea.setting("skip-wait", true);
  await sea.choose("Salvo");
  await sea.press("Quick start");
  await sea.fire("A1", "B2", "C3", "B2", "D4", "E5", "F6");
  expect(await sea.cells(sea.enemy, /aimed at/)).toEqual(["A1", "C3", "D4", "E5", "F6"]);
  await expect(sea.log).toHaveCount(0);
  await sea.page.locator("#fire.primary").click();
  await expect(sea.log).toHaveText([...Array(5).fill(/^You/), ...Array(5).fill(/^Mate/)]);
});

test("the settings change the letters, and leave a wreck to be outlined by hand", async ({ page, sea }) => {
  await sea.quickBattle();
  await sea.setting("outline", true);
  await page.locator("#open-menu").click();
  await page.getByRole("radio", { name: "РЕСПУБЛИКА" }).check();
  await page.keyboard.press("Escape");
  await expect(page.locator("#enemy-sea .columns")).toHaveText("РЕСПУБЛИКА");
  const boat = oneDecker(await sea.hiddenFleet());
  const beside = (boat[0] === "A" ? "B" : String.fromCharCode(boat.charCodeAt(0) - 1)) + boat.slice(1);
  await sea.fire(boat, beside);
  expect(await sea.cells(sea.enemy, /beside a sunk ship/)).toEqual([beside]);
  expect((await sea.record()).moves).toBe(boat);
});

test("a double click on Quick start fires nothing", async ({ sea }) => {
  await sea.open();
  await sea.button("Quick start").dblclick();
  await sea.expectScreen("battle");
  await expect(sea.log).toHaveCount(0);
});

test("a click beside a grid line takes the cell under it, at any zoom, scroll and size", async ({
  page,
  context,
  sea,
}) => {
  await sea.open();
  await sea.press("Daily");
  const browser = await context.newCDPSession(page);
  const decks = decksIn(await sea.hiddenFleet("daily"));
  for (const [width, height, deviceScaleFactor] of [
    [1366, 768, 1],
    [1093, 614, 1.25],
    [911, 512, 1.5],
    [341, 250, 4],
  ]) {
    await browser.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    for (const within of [
      [0.06, 0.06],
      [0.94, 0.06],
      [0.06, 0.94],
      [0.94, 0.94],
    ]) {
      const cell = decks.pop();
      await sea
        .cell(sea.enemy, cell)
        .evaluate((element) => element.scrollIntoView({ block: "center", inline: "center" }));
      await painted(page);
      await page.mouse.click(...(await pointOf(sea.enemy, cell, { within })));
      await expect(sea.log.last()).toContainText(` ${cell} `);
    }
    const blur = (canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio);
    await expect.poll(() => sea.enemy.evaluate(blur)).toBeLessThanOrEqual(1);
  }
});

test.describe("while the computer is about to fire", () => {
  test.beforeEach(async ({ page, sea }) => {
    await stopClock(page);
    await sea.open();
    await sea.press("Quick start");
    await sea.fire(waterIn(await sea.hiddenFleet())[0]);
    await expect(sea.status).toHaveText(/Mate's turn/);
  });

  test("a click is told to wait, and the shot follows an aim mark", async ({ page, sea }) => {
    await sea.fire(waterIn(await sea.hiddenFleet())[1]);
    await expect(sea.status).toHaveText("Not yet! The Mate's turn.");
    await page.clock.runFor(250);
    await expect.poll(() => sea.cells(sea.own, /aimed at/)).toHaveLength(1);
    const [aimed] = await sea.cells(sea.own, /aimed at/);
    await expect(sea.log).toHaveCount(1);
    await page.clock.runFor(300);
    await expect(sea.log).toHaveText([/^You/, new RegExp(`^Mate ${aimed} `)]);
  });

  test("a new game never gets its shot", async ({ page, sea }) => {
    await sea.resign();
    await sea.press("Play again", "Quick start");
    await page.clock.runFor(5000);
    await expect(sea.status).toHaveText("Your turn.");
    await expect(sea.log).toHaveCount(0);
  });

  test("closing the tab takes back no shot and changes no answer", async ({ page, context, sea }) => {
    const [[mine], record, { setup }] = [await sea.shots(), await sea.record(), await sea.slot()];
    const answer = new AI(setup.commitment.level, setup.commitment.seed).chooseMove(
      Referee.load(JSON.stringify(record)).view(1),
    );
    await page.close();
    const again = await new Sea(await context.newPage()).open();
    await expect(again.status).toHaveText(/Mate's turn/);
    await again.letComputerFire();
    expect(await again.shots()).toEqual([mine, ["Mate", answer, expect.any(String)]]);
  });
});

test("a reload in the player's turn comes back to the same screen", async ({ page, sea }) => {
  await sea.quickBattle();
  await sea.fire("A1", "E5", "J9");
  const before = await page.locator("main").ariaSnapshot();
  await reload(page);
  expect(await page.locator("main").ariaSnapshot()).toBe(before);
});

test("resigning asks first, and cancelling changes nothing", async ({ page, sea }) => {
  await sea.quickBattle();
  await sea.fire("E5");
  const before = await sea.slot();
  await expect(page.getByRole("radio", { name: "Admiral" })).toBeHidden();
  await sea.press("Resign", "Cancel", "Resign");
  await page.keyboard.press("Escape");
  expect(await sea.slot()).toEqual(before);
  await sea.press("Resign", "Yes, resign");
  await expect(sea.status).toHaveText(/You resigned/);
  expect(await sea.cells(sea.enemy, SHIP)).toHaveLength(20);
});

test("the sides take turns to open rematches, but Quick start lets the player open", async ({
  page,
  sea,
}) => {
  await stopClock(page);
  await sea.open();
  await sea.place(FLEET);
  await sea.press("Start the battle");
  const own = ["Last fleet", "Start the battle"];
  for (const [buttons, opener] of [
    [own, "The Mate's"],
    [own, "Your"],
    [["Quick start"], "Your"],
  ]) {
    await sea.resign();
    await sea.press("Play again", ...buttons);
    await expect(sea.status).toHaveText(`${opener} turn.`);
  }
});

test("nothing moves when the status changes", async ({ sea }) => {
  await sea.quickBattle();
  const boxes = () =>
    Promise.all([sea.own, sea.enemy, sea.button("Resign")].map((part) => part.boundingBox()));
  const before = await boxes();
  const boat = oneDecker(await sea.hiddenFleet());
  await sea.fire(boat, ...(await sea.cells(sea.enemy, /not fired/)).slice(0, 3), boat);
  expect(await boxes()).toEqual(before);
});

test("hints can give each open cell its chance, and label the game", async ({ page, sea }) => {
  await sea.quickBattle();
  await sea.setting("show-odds", true);
  const hit = decksOf((await sea.hiddenFleet()).split(" ")[0])[1];
  await sea.fire(hit);
  const plain = await sea.enemy.evaluate((canvas) => canvas.toDataURL());
  await sea.press("Hint");
  await expect(page.locator("#coach-text")).toHaveText(/^[A-J]\d+: \w/);
  await expect(page.locator("#hint-assumption"), "the mate's fleet is random").toBeHidden();
  const odds = AI.odds(Referee.load(JSON.stringify(await sea.record())).view(0));
  const best = CELLS[odds.indexOf(Math.max(...odds))];
  await expect(sea.cell(sea.enemy, best)).toHaveAccessibleName(
    new RegExp(` ${Math.round(100 * Math.max(...odds))}%, best`),
  );
  expect(await sea.cells(sea.enemy, /%/)).toEqual(CELLS.filter((cell) => cell !== hit));
  await painted(page);
  expect(await sea.enemy.evaluate((canvas) => canvas.toDataURL())).not.toBe(plain);
  expect(await yellowShare(sea.enemy, best)).toBeLessThan(0.1);
  await sea.press("Hint");
  expect(await sea.cells(sea.enemy, /%/)).toEqual([]);
  await sea.resign();
  await sea.press("Stats");
  await expect(page.getByText("Played with hints")).toBeVisible();
});

test("the fingerprint comes before the ships, is new for each choice, and seals the game", async ({
  page,
  sea,
}) => {
  const fingerprint = () => page.locator("#fingerprint").textContent();
  await sea.open();
  const seen = [await fingerprint()];
  for (const choice of ["Cadet", "Board game", "Classic"]) {
    await sea.choose(choice);
    seen.push(await fingerprint());
  }
  expect(new Set(seen).size).toBe(4);
  expect(seen[3]).toMatch(/^[0-9a-f]{64}$/);
  await expect(sea.status).toContainText("a new seal");
  await page.locator("#choose-level").click();
  await sea.press("Fair play");
  await expect(page.getByRole("dialog")).toContainText(seen[3]);
  await page.keyboard.press("Escape");
  await sea.place("A1-D1");
  await reload(page);
  await sea.press("Quick start");
  expect(await fingerprint()).toBe(seen[3]);
  const fleet = await sea.hiddenFleet();
  await sea.resign();
  await page.getByRole("link", { name: "Review" }).click();
  const revealed = page.locator("pre, textarea").filter({ hasText: "Sea Battle commitment" }).first();
  const text = await revealed.textContent();
  expect(text).toContain(`fleet: ${Fleet.parse(fleet)}\n`);
  expect(createHash("sha256").update(text).digest("hex")).toBe(seen[3]);
});

test("the admiral says what it has learnt, and can be stopped or made to forget", async ({ page, sea }) => {
  const about = page.locator("#about-habits");
  await sea.open();
  await sea.choose("Admiral");
  await expect(about).toContainText("will learn");
  await sea.press("Quick start");
  await sea.win();
  await sea.press("Play again");
  await expect(about).toHaveText(/studied 1\sgame/);
  await sea.setting("learn", false);
  await expect(about).toContainText("is off");
  await expect.poll(async () => (await sea.slot()).setup.commitment.habits).toBeNull();
  await sea.setting("learn", true);
  await expect(about).toHaveText(/studied 1\sgame/);
  await sea.press("Menu and settings", "Forget my habits", "Forget");
  await expect(about).toContainText("will learn");
});
