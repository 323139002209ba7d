// The computer thinks in a worker, and moves all the same when it cannot have one.

import { test, waterIn } from "../support/sea.js";
import { expect } from "../support/test.js";

const SCRIPT = /\/worker\.js/;
const GLUE = /\/seabattle\.js/;

/** Misses, and waits until the computer has fired back. */
async function missOnce(sea) {
  const before = await sea.log.count();
  const open = await sea.cells(sea.enemy, /not fired at/);
  await sea.fire(waterIn(await sea.hiddenFleet()).find((cell) => open.includes(cell)));
  await expect.poll(() => sea.log.count()).toBeGreaterThan(before + 1);
}

/** How many messages the page has had from its worker. The first only says that it has started. */
const heard = (page) => page.evaluate(() => window.heard);

test.beforeEach(async ({ page, sea }) => {
  await page.addInitScript(() => {
    window.heard = 0;
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", () => window.heard++);
      }
    };
  });
  await sea.quickBattle();
});

for (const [name, file] of Object.entries({ script: SCRIPT, glue: GLUE })) {
  test(`the computer moves when its worker's ${name} is lost on the way`, async ({
    page,
    context,
    sea,
    faults,
  }) => {
    await context.route(file, (route) => route.abort());
    await missOnce(sea);
    expect(await heard(page)).toBe(0);
    expect(faults.splice(0).filter((fault) => !fault.includes("net::ERR_FAILED"))).toEqual([]);
  });
}

test("the computer thinks in a worker", async ({ page, sea }) => {
  await missOnce(sea);
  await expect.poll(() => heard(page)).toBeGreaterThan(0);
});

test("the computer moves while its worker is held up, and the worker takes over when it comes", async ({
  page,
  context,
  sea,
}) => {
  const held = [];
  await context.route(GLUE, (route) => held.push(route));
  await missOnce(sea);
  expect(await heard(page)).toBe(0);

  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect.poll(() => heard(page)).toBe(1);
  await missOnce(sea);
  expect(await heard(page)).toBeGreaterThan(1);
});
