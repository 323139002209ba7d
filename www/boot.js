// Starts the page that <body data-page> names, or says why it cannot. All else is in the module.
// It is a classic script, so that it runs before the first paint, from file:// and in an old browser.

(() => {
  /**
   * The `start.` keys of each catalogue, by language. scripts/build/list-languages fills it in.
   * @type {Record<string, Record<string, string>>}
   */
  const WORDS = {};
  /** How long to wait to hear whether the host has another build, in milliseconds. */
  const PATIENCE = 1000;
  const GLUE = "seabattle.js";
  const MODULE = "seabattle_bg.wasm";

  /** Why the page did not start: `message` is a key of the catalogue. */
  class Failure extends Error {
    /** @param {string} key */
    constructor(key, file = "") {
      super(key);
      this.file = file;
    }
  }

  const root = document.documentElement;
  const build = document.querySelector("meta[name=build]")?.getAttribute("content");
  const parsed = new Promise((done) => {
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", done);
    else done(null);
  });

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

  function dress() {
    const { theme, language } = storedSettings();
    const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = theme === "dark" || theme === "light" ? theme : systemTheme;

    // Version 1 of the settings names its two languages in words.
    const chosen = language === "english" ? "en" : language === "russian" ? "ru" : language;
    const wishes = [new URLSearchParams(location.search).get("lang"), chosen, ...navigator.languages];
    const tags = wishes.map((wish) => String(wish).trim().toLowerCase().split(/[-_]/)[0]);
    root.lang = tags.find((tag) => Object.keys(WORDS).includes(tag)) ?? "en";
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

  /** The catalogue of the page's language. Offline, one that was used before may have to do. */
  async function loadCatalogue() {
    let failure;
    for (const tag of new Set([root.lang, ...Object.keys(WORDS)])) {
      try {
        const catalogue = await (await download(`lang/${tag}.json`)).text();
        root.lang = tag;
        return catalogue;
      } catch (error) {
        failure ??= error;
      }
    }
    throw failure;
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
      const [glue, module] = await Promise.all([import(addressOf(GLUE)), download(MODULE)]);
      await glue.default({ module_or_path: module });
      return glue;
    } catch (error) {
      console.error(error);
      // A failed import does not say why, and asking again does. It also replaces bad copies in the caches.
      const afresh = async (/** @type {string} */ file) => (await download(file, { cache: "reload" })).blob();
      await Promise.all([GLUE, MODULE].map(afresh));
      throw new Failure("start.damaged");
    }
  }

  /** The service worker caches the language that its address names. The browser itself looks for updates. */
  async function keepOffline() {
    const kept = navigator.serviceWorker.controller && (await caches.match(`lang/${root.lang}.json`));
    if (!kept) await navigator.serviceWorker.register(`sw.js?lang=${root.lang}`);
  }

  async function start() {
    checkBrowser();
    const loading = Promise.all([loadModule(), loadCatalogue(), parsed]);
    // Its failure is reported below, unless the page is about to be replaced.
    loading.catch(() => {});
    if (await isOutdated()) return location.reload();
    const [glue, catalogue] = await loading;
    await glue.start(document.body.dataset.page ?? "", catalogue);
    // Over plain HTTP there is no service worker, and a browser may refuse one. The game plays on without.
    if (navigator.serviceWorker) keepOffline().catch(console.warn);
  }

  /** @param {unknown} error */
  async function explain(error) {
    console.error(error);
    const { message, file } = error instanceof Failure ? error : new Failure("start.crashed");
    await parsed;
    const line = /** @type {HTMLElement} */ (document.getElementById("failed"));
    line.textContent = WORDS[root.lang][message].replace("{{file}}", file);
    line.hidden = false;
    delete root.dataset.ready;
  }

  // Some chat apps escape a link's #. After a query it reaches the page; sw.js and 404.html catch the rest.
  if (!location.hash && location.search.includes("%23")) {
    history.replaceState(null, "", location.href.replace("%23", "#"));
  }
  dress();
  start().catch(explain);
})();
