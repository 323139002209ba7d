// Starts the page that <body data-page> names, or says why it cannot. All else is in the module.
// It is a classic script, so that it runs before the first paint, from file:// and in an old browser.

(() => {
  /**
   * The `start.` keys of each catalogue, by language. scripts/build/list-languages fills it in.
   * @type {Record<string, Record<string, string>>}
   */
  const WORDS = {};
  /** The menu, help and dialogs that end every page. scripts/build/share-chrome fills it in from chrome.html. */
  const CHROME = "";
  /** How long to wait to hear whether the host has another build, in milliseconds. */
  const PATIENCE = 1000;
  const GLUE = "seabattle.js";
  const MODULE = "seabattle_bg.wasm";
  /** The folders of the two modules. Only a release has a lite one, which leaves out online play. */
  const FULL = "";
  const LITE = FULL;
  /** The button that the lite module was asked to press, which it leaves as the history's state. */
  const PLAY_ONLINE = "play-online";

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

  /**
   * Loads the first of `choices` that can be had. Offline, that may be only one that was used before.
   * @template Loaded
   * @param {string[]} choices
   * @param {(choice: string) => Promise<Loaded>} load
   * @returns {Promise<[string, Loaded]>}
   */
  async function firstOf(choices, load) {
    let failure;
    for (const choice of new Set(choices)) {
      try {
        return [choice, await load(choice)];
      } catch (error) {
        failure ??= error;
      }
    }
    throw failure;
  }

  /** @param {string} tag */
  const loadCatalogue = async (tag) => (await download(`lang/${tag}.json`)).text();

  function wantsOnline() {
    if (history.state === PLAY_ONLINE || /^#(join|private-seat)/i.test(location.hash)) return true;
    try {
      return Object.keys(localStorage).some((key) => key.startsWith("seabattle.room."));
    } catch {
      return false;
    }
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

  /**
   * @param {string} folder
   * @returns {Promise<typeof import("./seabattle.js")>}
   */
  async function loadModule(folder) {
    try {
      const [glue, module] = await Promise.all([import(addressOf(folder + GLUE)), download(folder + MODULE)]);
      await glue.default({ module_or_path: module });
      return glue;
    } catch (error) {
      console.error(error);
      // A failed import does not say why, and asking again does. It also replaces bad copies in the caches.
      for (const file of [GLUE, MODULE]) await (await download(folder + file, { cache: "reload" })).blob();
      throw new Failure("start.damaged");
    }
  }

  /**
   * The service worker caches the language and the module that its address names. The browser looks for updates.
   * @param {string} folder
   */
  async function keepOffline(folder) {
    const files = [`lang/${root.lang}.json`, folder + MODULE, `${folder}worker.js`];
    const copies = await Promise.all(files.map((file) => caches.match(file)));
    if (navigator.serviceWorker.controller && copies.every(Boolean)) return;
    await navigator.serviceWorker.register(`sw.js?lang=${root.lang}&module=${folder ? "lite" : "full"}`);
  }

  async function start() {
    checkBrowser();
    const loading = Promise.all([
      firstOf(wantsOnline() ? [FULL, LITE] : [LITE, FULL], loadModule),
      firstOf([root.lang, ...Object.keys(WORDS)], loadCatalogue),
      parsed,
    ]);
    // Its failure is reported below, unless the page is about to be replaced.
    loading.catch(() => {});
    if (await isOutdated()) return location.reload();
    const [[folder, glue], [language, catalogue]] = await loading;
    const pressed = history.state === PLAY_ONLINE;
    if (pressed) history.replaceState(null, "");
    root.lang = language;
    document.body.insertAdjacentHTML("beforeend", CHROME);
    await glue.start(document.body.dataset.page ?? "", catalogue);
    if (pressed && folder === FULL) document.getElementById(PLAY_ONLINE)?.click();
    // Over plain HTTP there is no service worker, and a browser may refuse one. The game plays on without.
    if (navigator.serviceWorker) keepOffline(folder).catch(console.warn);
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
