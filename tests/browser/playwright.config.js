import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

const folders = process.env.PATH.split(delimiter);
const chromiumOnPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find(existsSync);

const launchOptions = {
  executablePath: process.env.CHROMIUM || chromiumOnPath,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    // This replaces Playwright's own list. The address bar's pop-ups cost a quarter of each test's time.
    "--disable-features=HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding," +
      "AimEnabled,PreconnectToSearch,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    // A name for the test server that, unlike 127.0.0.1, is not a secure context.
    "--host-resolver-rules=MAP home-network.test 127.0.0.1",
  ],
};

/** The pages use the system's fonts, so a project shows Chromium one family of them, whatever is installed. */
function inFonts(name) {
  const FONTCONFIG_FILE = fileURLToPath(new URL(`fonts/${name}.conf`, import.meta.url));
  return { name, use: { launchOptions: { ...launchOptions, env: { ...process.env, FONTCONFIG_FILE } } } };
}

export default defineConfig({
  testMatch: "*.spec.js",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    // Only the tests of offline use want one. It would hide requests from the others.
    serviceWorkers: "block",
    // The benchmarks launch their browser with these too.
    launchOptions,
  },
  projects: [inFonts("DejaVu"), { ...inFonts("Noto"), grep: /@layout/ }],
});
