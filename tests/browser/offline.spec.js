// The service worker, against a host that changes its build and goes away.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT, serve } from "./support/server.js";
import { PAGES, expect, open, started, test as base } from "./support/test.js";

const test = base.extend({
  host: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("host");
    /** Puts up a build whose page, boot script and glue each note its name. */
    const publish = (name, { profile = "release", path = "games" } = {}) => {
      const site = join(folder, path);
      cpSync(DIST, site, { recursive: true });
      for (const unsealed of ["sw.js", "style.css", "styles"]) {
        cpSync(join(ROOT, "www", unsealed), join(site, unsealed), { recursive: true });
      }
      appendFileSync(join(site, "index.html"), `<meta name="build" content="${name}">`);
      for (const file of ["boot.js", "seabattle.js"]) {
        appendFileSync(join(site, file), `\n(globalThis.builds ??= []).push("${name}");`);
      }
      const env = { ...process.env, TRUNK_PROFILE: profile, TRUNK_STAGING_DIR: site };
      execFileSync(join(ROOT, "scripts/seal-release"), { env });
      return site;
    };
    publish("first");
    const server = await serve(folder);
    await use({ ...server, publish });
    await server.close();
  },
  baseURL: ({ host }, use) => use(`${host.url}games/`),
});

test.use({ serviceWorkers: "allow" });

const cacheNames = (page) => page.evaluate(() => caches.keys());

async function firstVisit(page, address = "./") {
  await open(page, address);
  await page.evaluate(() => navigator.serviceWorker.ready);
}

async function expectBuild(page, name) {
  await started(page);
  await expect(page.locator("meta[name=build]")).toHaveAttribute("content", name);
  await expect.poll(() => page.evaluate(() => globalThis.builds)).toEqual([name, name]);
}

/** Waits until the one cached set is another than `old`. */
async function expectReplaced(page, old) {
  await expect.poll(async () => (await cacheNames(page)).map((name) => name === old)).toEqual([false]);
}

test("after one visit every page works with the host gone", async ({ page, host }) => {
  await firstVisit(page);
  await host.close();
  for (const address of [...PAGES, "./?lang=ru", "tic-tac-toe.html?utm_source=chat#top"])
    await open(page, address);
  await open(page, "./?lang=en");
  await page.getByRole("button", { name: "Quick start" }).click();
  await page.keyboard.press("Enter");
  await expect(page.locator("#log li").first()).toBeAttached();
});

test("a host that never answers does not hold up a page", async ({ page, host }) => {
  await firstVisit(page);
  host.stall();
  await page.reload();
  await expectBuild(page, "first");
});

test("a new build replaces the old as one set, and reloads no page in use", async ({
  page,
  context,
  host,
}) => {
  await firstVisit(page);
  await page.reload();
  await expectBuild(page, "first");
  const [old] = await cacheNames(page);

  host.publish("second");
  const later = await context.newPage();
  await later.goto("./");
  await expectBuild(later, "second");
  await expectReplaced(later, old);
  await expectBuild(page, "first");

  await host.close();
  await page.reload();
  await expectBuild(page, "second");
});

test("a build that arrives in part leaves the old set whole", async ({ page, host }) => {
  await firstVisit(page);
  const site = host.publish("second");
  renameSync(join(site, "record.html"), join(site, "record.part"));
  const update = await page.evaluateHandle(
    async () => (await (await navigator.serviceWorker.ready).update()).installing,
  );
  await expect.poll(() => update.evaluate((worker) => worker.state)).toBe("redundant");
  await host.close();
  await page.reload();
  await expectBuild(page, "first");
});

test("a development build is never stale, even where a release was served", async ({ page, host }) => {
  await firstVisit(page);
  for (const edit of ["draft", "another draft", "last draft"]) {
    host.publish(edit, { profile: "debug" });
    await page.reload();
    await expectBuild(page, edit);
  }
});

test("two copies of the site on one host keep their own sets", async ({ page, host }) => {
  host.publish("other", { path: "other" });
  await firstVisit(page);
  await firstVisit(page, "../other/");
  await host.close();
  await page.reload();
  await expectBuild(page, "other");
  await page.goto("./");
  await expectBuild(page, "first");
});

test("the browser finds the site installable", async ({ page, context }) => {
  await firstVisit(page);
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's profile counts as private, and nothing installs there.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
