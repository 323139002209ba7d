// How a page starts, and what it says when it cannot.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./support/server.js";
import { PAGES, expect, open, test } from "./support/test.js";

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
