// How a page starts, and what it says when it cannot run.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test, waterIn } from "./support/sea.js";
import { DIST, serve } from "./support/server.js";
import { PAGES, expect, expectAccessible, open, painted, started } from "./support/test.js";

const file = (name) => (url) => url.pathname.endsWith(`/${name}`);
const answer = (name, reply) => (page) => page.route(file(name), (route) => route.fulfill(reply));
const lose = (name) => (page) => page.route(file(name), (route) => route.abort());
const script = { contentType: "text/javascript" };
const crashing = "export default () => {}; export const start = () => Promise.reject(new Error('a fault'))";

const CAUSES = [
  ["the glue is missing", answer("seabattle.js", { status: 404 }), /не прислал .*seabattle\.js/],
  ["the module is missing", answer("seabattle_bg.wasm", { status: 503 }), /не прислал .*seabattle_bg\.wasm/],
  ["the glue is lost on the way", lose("seabattle.js"), /Проверьте соединение/],
  [
    "the catalogues are lost on the way",
    (page) => page.route(/\/lang\//, (route) => route.abort()),
    /соединение/,
  ],
  ["the glue is damaged", answer("seabattle.js", { ...script, body: "export {" }), /загрузилась с ошибкой/],
  ["the module is damaged", answer("seabattle_bg.wasm", { body: "<html>" }), /загрузилась с ошибкой/],
  ["the module fails", answer("seabattle.js", { ...script, body: crashing }), /ошибки в ней самой/],
  ["WebAssembly is off", (page) => page.addInitScript(() => delete window.WebAssembly), /нужен WebAssembly/],
  ["the browser is old", (page) => page.addInitScript(() => delete Array.prototype.toSorted), /Chrome 111/],
];

test.describe("in a Russian browser, a failed start names its cause", () => {
  test.use({ locale: "ru-RU" });

  for (const [cause, arrange, words] of CAUSES) {
    test(`when ${cause}`, async ({ page, faults }) => {
      await arrange(page);
      await page.goto("./");
      await expect(page.locator("#failed")).toHaveText(words);
      await expect(page.locator("#failed")).toBeInViewport();
      expect(faults.splice(0).filter((fault) => !fault.startsWith("console"))).toEqual([]);
    });
  }
});

test("opened from a file, each page says that it needs a server", async ({ page, faults }) => {
  for (const name of PAGES) {
    await page.goto(pathToFileURL(join(DIST, name)).href);
    await expect(page.locator("#failed")).toHaveText(/web server/);
    await expect(page.locator("#failed")).toBeInViewport();
  }
  expect(faults.splice(0).filter((fault) => !fault.startsWith("console"))).toEqual([]);
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("each page says in each language that it needs it", async ({ page }) => {
    for (const name of PAGES) {
      await page.goto(name);
      for (const tag of ["en", "ru"]) {
        await expect(page.locator(`noscript p[lang=${tag}]`)).toBeVisible();
        expect(await page.locator(`noscript p[lang=${tag}]`).innerText()).toContain("JavaScript");
      }
    }
  });
});

for (const [colorScheme, theme] of [
  ["light", "dark"],
  ["dark", "light"],
]) {
  test(`a chosen ${theme} theme shows before the module has come`, async ({ page }) => {
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await page.emulateMedia({ colorScheme });
    await open(page, "./");
    const unchosen = await paper();
    await page.locator("#open-menu").click();
    await page.locator(`#menu [value=${theme}]`).check();
    await expect.poll(paper).not.toBe(unchosen);
    const chosen = await paper();
    await page.route(file("seabattle_bg.wasm"), () => {});
    await page.reload({ waitUntil: "domcontentloaded" });
    await expect.poll(paper).toBe(chosen);
  });
}

test("the catalogue is fetched once, without waiting for the module", async ({ page }) => {
  const catalogues = [];
  page.on("request", (request) => catalogues.push(...(request.url().match(/lang\/\w+/) ?? [])));
  const catalogue = page.waitForResponse(/lang\//);
  await page.route(file("seabattle_bg.wasm"), (route) => catalogue.then(() => route.continue()));
  await open(page, "./?lang=ru");
  expect(catalogues).toEqual(["lang/ru"]);
});

/** Holds back the module and the catalogues, until the function that it returns is called. */
async function holdBack(page) {
  let release;
  const released = new Promise((done) => (release = done));
  await page.route(/\.wasm|\/lang\//, (route) => released.then(() => route.continue()));
  return release;
}

for (const [width, height, locale] of [
  [1366, 768, "en-GB"],
  [820, 1180, "en-GB"],
  [390, 664, "ru-RU"],
  [844, 390, "ru-RU"],
]) {
  test.describe(`${width}×${height}, ${locale}`, () => {
    test.use({ viewport: { width, height }, locale, reducedMotion: "reduce" });

    for (const name of ["index.html", "tic-tac-toe.html", "analysis.html"]) {
      test(`${name} shows its header and its board before the module, and they stay put @layout`, async ({
        page,
      }) => {
        const parts = page.locator("header, header [data-say], .board.ruled");
        const look = () =>
          parts.evaluateAll((all) =>
            all.map((it) => [it.dataset.say && it.textContent, it.getBoundingClientRect().toJSON()]),
          );
        const release = await holdBack(page);
        await page.goto(name, { waitUntil: "domcontentloaded" });
        await expect(page.locator("#loading")).toHaveText(locale === "ru-RU" ? /загружается/ : /Loading/);
        for (const part of ["#loading progress", "header", ".board.ruled"]) {
          await expect(page.locator(part)).toBeVisible();
        }
        const before = await look();

        release();
        await started(page);
        await painted(page);
        expect(await look()).toEqual(before);
        await expect(page.locator("#loading")).toBeHidden();
      });
    }
  });
}

test("the bar shows the share of the module that has come", async ({ page }) => {
  const module = readFileSync(join(DIST, "seabattle_bg.wasm"));
  const half = module.length >> 1;
  let finish;
  const server = await serve(DIST, (request, response, files) => {
    if (!request.url.includes(".wasm")) return files(request, response);
    response.writeHead(200, { "Content-Type": "application/wasm" }).write(module.subarray(0, half));
    finish = () => response.end(module.subarray(half));
  });
  await page.goto(server.url, { waitUntil: "domcontentloaded" });
  const share = () => page.locator("#loading progress").evaluate((bar) => bar.position);
  // It moves in steps of a tenth or more.
  await expect.poll(share).toBeGreaterThan(0.39);
  expect(await share()).toBeLessThanOrEqual(0.5);
  finish();
  await started(page);
  await server.close();
});

test("the module and its glue are fetched once, without waiting for the boot script", async ({ page }) => {
  const asked = () => server.asked.flatMap((path) => path.match(/seabattle[\w.]+/) ?? []).toSorted();
  let sendBoot;
  const server = await serve(DIST, (request, response, files) => {
    if (request.url.includes("boot.js")) sendBoot = () => files(request, response);
    else files(request, response);
  });
  await page.goto(server.url, { waitUntil: "commit" });
  await expect.poll(() => sendBoot && asked()).toEqual(["seabattle.js", "seabattle_bg.wasm"]);
  sendBoot();
  await started(page);
  expect(asked()).toEqual(["seabattle.js", "seabattle_bg.wasm"]);
  await server.close();
});

/** Each runs in the page, and spoils a message that the module takes on trust. */
const PANICS = {
  "the page": () => Object.defineProperty(MessageEvent.prototype, "data", { get: () => "nonsense" }) && null,
  "the worker": () => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      postMessage.call(this, typeof message === "string" ? "nonsense {}" : message);
    };
  },
};

function noteWorkerStart() {
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", () => (globalThis.workerStarted = true));
    }
  };
}

for (const [place, spoil] of Object.entries(PANICS)) {
  test(`after a panic in ${place}, the page says so, and a reload carries on the game`, async ({
    page,
    sea,
    faults,
  }) => {
    await page.addInitScript(noteWorkerStart);
    await sea.quickBattle();
    const water = waterIn(await sea.hiddenFleet());
    await sea.fire(water[0]);
    // Until then the page does its own thinking.
    await page.waitForFunction(() => globalThis.workerStarted);
    await page.evaluate(spoil);
    await sea.click(sea.enemy, water[1]);
    await expect(page.locator("#failed")).toHaveText(/The game has stopped/);
    expect(faults.join()).toContain("panicked at");
    await expectAccessible(page);

    await sea.press("Reload");
    await started(page);
    await sea.myTurn();
    expect(await sea.cells(sea.enemy, /miss/i)).toEqual(water.slice(0, 2));
    faults.length = 0;
  });
}

test("a panic is told in Russian too, and an open dialog does not block the reload", async ({
  page,
  sea,
  faults,
}) => {
  await sea.open("./?lang=ru");
  await page.locator("#open-help").click();
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => null.fails;
    document.querySelector("#open-menu").click();
  });
  await expect(page.locator("#failed")).toHaveText(/Игра остановилась/);
  await sea.press("Обновить");
  await started(page);
  faults.length = 0;
});

test("an error that is not the module's does not stop the game", async ({ page, sea, faults }) => {
  await sea.open();
  await page.evaluate(() => reportError(new Error("an extension's fault")));
  await sea.press("Quick start");
  await sea.expectScreen("battle");
  expect(faults.splice(0)).toEqual([expect.stringContaining("an extension's fault")]);
});

test("each page allows no inline or foreign script", async ({ page, faults, site }) => {
  const foreign = `${site.replace("127.0.0.1", "home-network.test")}boot.js`;
  for (const name of PAGES) {
    await open(page, name);
    await page.evaluate((src) => {
      for (const script of [{ text: "window.ran = true" }, { src }]) {
        document.body.append(Object.assign(document.createElement("script"), script));
      }
    }, foreign);
    await expect
      .poll(() => faults.filter((fault) => fault.includes("script-src-elem blocked")))
      .toHaveLength(2);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    faults.length = 0;
  }
});
