// Starts the page that <body data-page> names, or says why it cannot run. All else is in the module.
// It is a classic script, so that it runs before the first paint, from file:// and in an old browser.

(() => {
  /** How long to wait to hear whether the host has another build, in milliseconds. */
  const PATIENCE = 1000;
  const BAR_STEPS = 10;
  const GLUE = "seabattle.js";
  const MODULE = "seabattle_bg.wasm";
  /** What a browser's report of an error holds if the module raised it, in the page or in the worker. */
  const FROM_MODULE = /seabattle\.js|seabattle_bg\.wasm|wasm-function|RuntimeError/;

  /** Why the game is not running: `message` is a key of the catalogue. */
  class Failure extends Error {
    /** @param {string} key */
    constructor(key, file = "") {
      super(key);
      this.file = file;
    }
  }

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  const root = document.documentElement;
  const build = document.querySelector("meta[name=build]")?.getAttribute("content");
  /**
   * By language, the messages that show before a catalogue has loaded.
   * @type {Record<string, Record<string, string>>}
   */
  const firstWords = JSON.parse(element("first-words").innerHTML);
  const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));

  /**
   * The build in the address keeps a cache from answering with another build's file.
   * @param {string} file
   */
  const addressOf = (file) => `./${file}?v=${build}`;

  /** @returns {{ theme?: unknown, language?: unknown }} */
  function storedSettings() {
    try {
      return JSON.parse(localStorage["seabattle.settings"]).value ?? {};
    } catch {
      return {};
    }
  }

  /**
   * The catalogue with the very tag, or else the first in the same language. src/web/language.rs has this rule too.
   * @param {unknown} wish
   */
  function catalogueFor(wish) {
    const tags = Object.keys(firstWords);
    const wished = String(wish).trim().toLowerCase().replace(/_/g, "-");
    return (
      tags.find((tag) => tag.toLowerCase() === wished) ??
      tags.find((tag) => tag.split("-")[0] === wished.split("-")[0])
    );
  }

  function chooseThemeAndLanguage() {
    const { theme, language } = storedSettings();
    const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = theme === "dark" || theme === "light" ? theme : systemTheme;

    // Version 1 of the settings names its two languages in words.
    const chosen = language === "english" ? "en" : language === "russian" ? "ru" : language;
    const wishes = [new URLSearchParams(location.search).get("lang"), chosen, ...navigator.languages];
    root.lang = wishes.map(catalogueFor).find(Boolean) ?? "en";
  }

  /** Shows the header and the empty board, which take no input until the module has started. */
  function showLoading() {
    for (const [key, words] of Object.entries(firstWords[root.lang])) {
      for (const place of document.querySelectorAll(`[data-say="${key}"]`)) place.textContent = words;
    }
    document.querySelector(".sheet")?.setAttribute("inert", "");
    root.dataset.loading = "";
  }

  function endLoading() {
    document.querySelector(".sheet")?.removeAttribute("inert");
    delete root.dataset.loading;
  }

  /** @param {Response} module */
  async function showProgress(module) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (module.body).getReader();
    await parsed;
    const bar = /** @type {HTMLProgressElement} */ (document.querySelector("#loading progress"));
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      // Each step costs a frame, which a slow phone would take from the start itself.
      if (received - bar.value >= bar.max / BAR_STEPS) bar.value = received;
    }
  }

  function checkBrowser() {
    if (location.protocol === "file:") throw new Failure("start.from-file");
    // The last of these came in Chrome 111, Firefox 115 and Safari 16.4, for which the styles are lowered.
    const recent =
      CSS.supports("color", "color-mix(in srgb, red, red)") &&
      "toSorted" in [] &&
      "CompressionStream" in window;
    if (!recent) throw new Failure("start.old-browser");
    if (!("WebAssembly" in window)) throw new Failure("start.no-webassembly");
  }

  /**
   * @param {string} file
   * @param {RequestInit} [options]
   */
  async function download(file, options) {
    const response = await fetch(addressOf(file), options).catch(() => null);
    if (!response) throw new Failure("start.no-connection");
    if (!response.ok) throw new Failure("start.missing-file", file);
    return response;
  }

  /** A page from the browser's cache may be older than the files that the host would now send it. */
  async function isOutdated() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const cached = arrival?.transferSize === 0 && arrival.type !== "reload";
    if (!cached || navigator.serviceWorker?.controller) return false;
    try {
      const page = await fetch(location.href, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
      return page.ok && !(await page.text()).includes(`?v=${build}"`);
    } catch {
      return false;
    }
  }

  /** @returns {Promise<typeof import("./seabattle.js")>} */
  async function loadModule() {
    try {
      // Only a request with these options is answered by the head's preload in every browser.
      const request = download(MODULE, { mode: "no-cors", credentials: "include" });
      const [glue, module] = await Promise.all([import(addressOf(GLUE)), request]);
      await Promise.all([showProgress(module.clone()), glue.default({ module_or_path: module })]);
      return glue;
    } catch (error) {
      console.error(error);
      // A failed import does not say why, and asking again does. It also replaces bad copies in the caches.
      for (const file of [GLUE, MODULE]) await (await download(file, { cache: "reload" })).blob();
      throw new Failure("start.damaged");
    }
  }

  async function start() {
    checkBrowser();
    const loading = Promise.all([
      loadModule(),
      download(`lang/${root.lang}.json`).then((response) => response.text()),
      parsed,
    ]);
    // Its failure is reported below, unless the page is about to be replaced.
    loading.catch(() => {});
    if (await isOutdated()) return location.reload();
    const [glue, catalogue] = await loading;
    endLoading();
    watchForPanics();
    await glue.start(document.body.dataset.page ?? "", catalogue);
    // Over plain HTTP there is no service worker, and a browser may refuse one. The game plays on without.
    navigator.serviceWorker?.register("sw.js").catch(console.warn);
  }

  /** A panic leaves the module in the middle of a change, so the game cannot go on. Others' errors do not count. */
  function watchForPanics() {
    const stop = () => explain(new Failure("start.stopped"));
    addEventListener("error", ({ filename, message, error }) => {
      if (FROM_MODULE.test(`${filename} ${message} ${error?.stack}`)) stop();
    });
    // Any other rejection is the browser's refusal of something, which does the module no harm.
    addEventListener("unhandledrejection", ({ reason }) => {
      if (reason instanceof WebAssembly.RuntimeError) stop();
    });
  }

  /** @param {Failure} failure */
  async function explain({ message, file }) {
    await parsed;
    if (!element("failure").hidden) return;
    endLoading();
    delete root.dataset.ready;
    element("failure").hidden = false;
    element("failed").textContent = firstWords[root.lang][message].replace("{{file}}", file);
    // Even out of sight, an open dialog would keep all input from the button.
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    element("reload").addEventListener("click", () => location.reload());
    element("reload").focus();
  }

  // Some chat apps escape a link's #. After a query it reaches the page; sw.js and 404.html catch the rest.
  if (!location.hash && location.search.includes("%23")) {
    history.replaceState(null, "", location.href.replace("%23", "#"));
  }
  chooseThemeAndLanguage();
  parsed.then(showLoading);
  start().catch((error) => {
    console.error(error);
    explain(error instanceof Failure ? error : new Failure("start.crashed"));
  });
})();
