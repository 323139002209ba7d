// Hosts that cache, redirect, change their build and go away, with the service worker and without.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DIST, ROOT, serve } from "./support/server.js";
import { PAGES, expect, open, started, test as base } from "./support/test.js";

/** A page for which the browser asks for no icon. */
const NO_ICON = '<link rel="icon" href="data:,">';
const YEAR = 365 * 24 * 60 * 60 * 1000;
const [, BUILD] = readFileSync(join(DIST, "index.html"), "utf8").match(/name="build" content="(\w+)"/);

const edit = (file, old, text) => writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, text));

/** A host that sends these headers in place of its own about caching. */
const caching = (headers) => (request, response, files) => {
  const writeHead = response.writeHead.bind(response);
  response.writeHead = (status, own) =>
    writeHead(status, { "Content-Type": own?.["Content-Type"] ?? "", ...headers });
  files(request, response);
};

const HABITS = {
  "sends max-age=600": caching({ "Cache-Control": "max-age=600" }),
  "sends only Last-Modified": caching({ "Last-Modified": new Date(Date.now() - YEAR).toUTCString() }),
  "drops .html": (request, response, files) => {
    const short = request.url.replace(/(index)?\.html/, "");
    if (short === request.url) files(request, response);
    else response.writeHead(308, { Location: short }).end();
  },
  "has a 404 page": (request, response, files) =>
    files(request, response, () =>
      response.writeHead(404, { "Content-Type": "text/html" }).end(readFileSync(join(DIST, "404.html"))),
    ),
};

const test = base.extend({
  habit: ["", { option: true }],
  host: async ({ habit }, use, testInfo) => {
    const folder = testInfo.outputPath("host");
    /** Puts up a build whose page, styles, boot script and glue each note its name. */
    const publish = (name, { release = true, path = "games" } = {}) => {
      const site = join(folder, path);
      rmSync(site, { recursive: true, force: true });
      cpSync(DIST, site, { recursive: true });
      const build = release ? `${BUILD}-${name}` : "development";
      for (const file of [...PAGES, "sw.js"]) edit(join(site, file), BUILD, build);
      if (!release) edit(join(site, "sw.js"), /FILES = ".*?"/g, 'FILES = ""');
      for (const page of PAGES) appendFileSync(join(site, page), `<meta name="deploy" content="${name}">`);
      appendFileSync(join(site, "style.css"), `:root { --deploy: ${name} }`);
      for (const file of ["boot.js", "seabattle.js"]) {
        appendFileSync(join(site, file), `\n(globalThis.deploys ??= []).push("${name}");`);
      }
      return site;
    };
    publish("first");
    const server = await serve(folder, HABITS[habit]);
    await use({ ...server, publish });
    await server.close();
  },
  baseURL: ({ host }, use) => use(`${host.url}games/`),
});

test.use({ serviceWorkers: "allow" });

const cacheNames = (page) => page.evaluate(() => caches.keys());

async function firstVisit(page, address = "./") {
  await open(page, address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

async function expectBuild(page, name) {
  await started(page);
  const deploys = await page.evaluate(() => [
    document.querySelector("meta[name=deploy]").content,
    getComputedStyle(document.body).getPropertyValue("--deploy"),
    ...globalThis.deploys,
  ]);
  expect(deploys).toEqual([name, name, name, name]);
}

/** Waits until the one cached set is another than `old`. */
async function expectReplaced(page, old) {
  await expect.poll(async () => (await cacheNames(page)).map((name) => name === old)).toEqual([false]);
}

test("after one visit every page works with the host gone", async ({ page, host }) => {
  await firstVisit(page);
  await host.close();
  for (const address of [...PAGES, "tic-tac-toe.html?utm_source=chat#top", "./?lang=en"])
    await open(page, address);
  await page.getByRole("button", { name: "Quick start" }).click();
  await page.keyboard.press("Enter");
  await expect(page.locator("#log li").first()).toBeAttached();
});

test("a first visit fetches the very files that scripts/size counts", async ({ page, host }) => {
  await firstVisit(page, "./?lang=ru");
  const fetched = host.asked.map((path) => path.replace(/^\/games\/|\?.*/g, "") || "index.html");
  const counted = execFileSync(join(ROOT, "scripts/size"), [DIST], { encoding: "utf8" }).match(/\S+\.\w+$/gm);
  // The browser fetches the icon for installing when it sees fit.
  expect(new Set(fetched.filter((file) => file !== "icon-192.png"))).toEqual(new Set(counted));
});

test("after one visit every language works offline", async ({ page, host }) => {
  await firstVisit(page);
  await host.close();
  await page.locator("#switch-language").click();
  await expect(page.locator("html[lang=ru] h1")).toHaveText("Морской бой");
  await open(page, "tic-tac-toe.html");
  await expect(page.locator("html[lang=ru] h1")).toHaveText("Крестики-нолики");
});

test("Play online needs no other file, and no reload", async ({ page, host, faults }) => {
  await firstVisit(page);
  await host.close();
  await page.evaluate(() => (globalThis.samePage = true));
  for (const button of ["#mode-friend", "#play-online"]) await page.locator(button).click();
  await expect(page.locator("body:not([data-room=none])[data-room]")).toBeAttached();
  expect(await page.evaluate(() => globalThis.samePage)).toBe(true);
  expect(faults.splice(0).filter((fault) => !fault.includes("WebSocket"))).toEqual([]);
});

test("a device with the service worker of dea8e66 moves to this build, and keeps nothing of that one", async ({
  page,
  host,
}) => {
  // That worker, as it was built, beside files that hold only their build's name.
  const worker = readFileSync(join(ROOT, "tests/browser/release/dea8e66/sw.js.txt"), "utf8");
  const [, build, files] = worker.match(/BUILD="(.*?)",FILES=(\[.*?\])/);
  const site = host.publish("first");
  for (const file of JSON.parse(files)) {
    mkdirSync(dirname(join(site, file)), { recursive: true });
    writeFileSync(join(site, file), NO_ICON + build);
  }
  writeFileSync(join(site, "sw.js"), worker);
  await page.goto("./");
  await page.evaluate(() => navigator.serviceWorker.register("sw.js?lang=en&module=lite"));
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const [old] = await cacheNames(page);
  expect(old).toContain(build);

  host.publish("second");
  await page.reload();
  await expectBuild(page, "second");
  await expectReplaced(page, old);
  await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.endsWith("sw.js"));
  await host.close();
  await page.goto("./?lang=ru");
  await expectBuild(page, "second");
  await expect(page.locator("h1")).toHaveText("Морской бой");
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
  for (const edit of ["draft", "another-draft", "last-draft"]) {
    host.publish(edit, { release: false });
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

test("the service worker answers for the site's files, and not for the relay's paths", async ({
  page,
  host,
}) => {
  const site = host.publish("first");
  for (const path of ["healthz", "metrics", "relay"]) writeFileSync(join(site, `${path}.html`), NO_ICON);
  await firstVisit(page);
  expect((await page.reload()).fromServiceWorker()).toBe(true);
  for (const path of ["healthz", "metrics", "relay"])
    expect((await page.goto(path)).fromServiceWorker()).toBe(false);
});

for (const habit of ["sends max-age=600", "sends only Last-Modified"]) {
  test.describe(`on a host that ${habit}`, () => {
    test.use({ habit });

    test("a deploy arrives whole through the service worker", async ({ page, host }) => {
      await firstVisit(page);
      const [old] = await cacheNames(page);
      host.publish("second");
      await page.goto("record.html");
      await expectBuild(page, "second");
      await expectReplaced(page, old);
      await host.close();
      await page.goto("./");
      await expectBuild(page, "second");
    });

    test("a deploy arrives whole over plain HTTP, where there is no service worker", async ({
      page,
      host,
    }) => {
      const site = `${host.url.replace("127.0.0.1", "home-network.test")}games/`;
      await open(page, site);
      host.publish("second");
      // The browser has never seen the first of these pages, and holds an old copy of the other.
      for (const address of [`${site}record.html`, site]) {
        await page.goto(address, { waitUntil: "commit" });
        await expectBuild(page, "second");
      }
    });
  });
}

test.describe("on a host that redirects record.html to record", () => {
  test.use({ habit: "drops .html" });

  test("each page opens under both its names, online and offline", async ({ page, host }) => {
    await firstVisit(page);
    await open(page, "record.html#top");
    await expect(page).toHaveURL(/record#top$/);
    await host.close();
    for (const name of PAGES)
      for (const address of [name, name.replace(".html", "")]) await open(page, address);
  });
});

test.describe("a link whose # arrives as %23", () => {
  test.use({ habit: "has a 404 page" });
  const LINKS = ["review.html%23game=a/b", "review.html?lang=en%23game=a"];

  async function expectMended(page, host) {
    for (const link of LINKS) {
      await page.goto(link, { waitUntil: "commit" });
      await started(page);
      expect(page.url()).toBe(`${host.url}games/${link.replace("%23", "#")}`);
    }
  }

  test("opens through the 404 page, which otherwise leads to the game", async ({ page, host, faults }) => {
    await expectMended(page, host);
    await page.goto("nowhere");
    await page.getByRole("link", { name: "There is no such page" }).click();
    await started(page);
    expect(faults.splice(0).filter((fault) => !fault.includes("404"))).toEqual([]);
  });

  test("opens through the service worker", async ({ page, host }) => {
    await firstVisit(page);
    await host.close();
    await expectMended(page, host);
  });
});

test("the browser finds the site installable", async ({ page, context }) => {
  await firstVisit(page);
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's profile counts as private, and nothing installs there.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
