// One small way to drive a tab in each engine. Playwright drives the system's Chromium and Firefox, but no WebKit
// except its own, so that one goes through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { Builder, Key } from "selenium-webdriver";

const WINDOW = { width: 1366, height: 768 };
const DRIVER_PATIENCE = 60_000;
/** WebDriver's codes for the keys that Playwright calls by name. */
const KEYS = {
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowUp: Key.ARROW_UP,
  Enter: Key.RETURN,
  Home: Key.HOME,
  Shift: Key.SHIFT,
  Tab: Key.TAB,
};

function programNamed(...names) {
  const folders = process.env.PATH.split(delimiter);
  const program = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!program) throw new Error(`${names.join(" or ")} is not on PATH. See docs/development.md.`);
  return program;
}

/** Keeps a browser out of the user's own profile and caches. */
function environmentIn(home) {
  mkdirSync(home, { recursive: true });
  const folders = ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map((name) => [name, home]);
  return { ...process.env, ...Object.fromEntries(folders) };
}

function playwrightTab(page, close) {
  return {
    goto: (address) => page.goto(address),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    type: async (...chords) => {
      for (const chord of chords) await page.keyboard.press(chord);
    },
    picture: async () => (await page.screenshot({ caret: "initial" })).toString("base64"),
    close,
  };
}

/** Starts the server that `command` names for a port, and opens a session with it. */
async function webDriverTab(command, capabilities, home) {
  const port = await findFreePort("127.0.0.1");
  const [program, ...options] = command(port);
  const server = spawn(program, options, { env: environmentIn(home), stdio: "ignore", detached: true });
  const stopped = once(server, "exit");
  // The server leads a group, with the browser and its display in it.
  const stop = () => process.kill(-server.pid) && stopped;
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, DRIVER_PATIENCE);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    await driver.manage().window().setRect(WINDOW);
    const at = (x, y) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
    return {
      goto: (address) => driver.get(address),
      evaluate: (script, argument) => driver.executeScript(script, argument ?? null),
      click: async (x, y) => {
        await driver.actions({ async: true }).move(at(x, y)).click().perform();
        // An old Firefox's driver would make a double click of the next one, wherever it lands.
        await driver.actions().clear();
      },
      type: (...chords) => {
        const actions = driver.actions({ async: true });
        for (const chord of chords) {
          const keys = chord.split("+").map((name) => KEYS[name] ?? name);
          for (const key of keys) actions.keyDown(key);
          for (const key of keys.toReversed()) actions.keyUp(key);
        }
        return actions.perform();
      },
      picture: () => driver.takeScreenshot(),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const ENGINES = {
  async Chromium({ browser }) {
    const page = await browser.newPage();
    return playwrightTab(page, () => page.close());
  },

  async Firefox({ playwright, home }) {
    const executablePath = process.env.FIREFOX || programNamed("firefox-esr", "firefox");
    // Playwright cannot drive a Firefox as old as 115.
    if (process.env.GECKODRIVER) {
      const options = { binary: executablePath, args: ["-headless"] };
      const command = (port) => [process.env.GECKODRIVER, `--port=${port}`, "--websocket-port=0"];
      return webDriverTab(command, { browserName: "firefox", "moz:firefoxOptions": options }, home);
    }
    const options = { channel: "moz-firefox", executablePath, args: [], env: environmentIn(home) };
    const browser = await playwright.firefox.launch(options);
    return playwrightTab(await browser.newPage(), () => browser.close());
  },

  WebKit({ home }) {
    const [display, driver] = [programNamed("xvfb-run"), programNamed("WebKitWebDriver")];
    const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`;
    const command = (port) => [
      display,
      "-a",
      screen,
      "dbus-run-session",
      driver,
      `--port=${port}`,
      "--host=127.0.0.1",
    ];
    return webDriverTab(command, { browserName: "MiniBrowser" }, home);
  },
};
