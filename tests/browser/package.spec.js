// The packed site and the crate, used from outside the checkout.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { pack, run } from "./support/run.js";
import { ROOT, serve } from "./support/server.js";
import { PAGES, expect, open, test } from "./support/test.js";

const RELAY = "wss://relay.example.com/relay";

let outside, site;

test.describe.configure({ mode: "default", timeout: 600_000 });

test.beforeAll(() => {
  test.setTimeout(600_000);
  outside = mkdtempSync(join(tmpdir(), "seabattle-"));
  site = join(outside, "seabattle");
  pack(outside, "--relay", RELAY, "--url", "https://example.com/games", "site.tar.gz");
  execFileSync("tar", ["-xzf", "site.tar.gz"], { cwd: outside });
});

test.afterAll(() => rmSync(outside, { recursive: true }));

test("the packed site runs from a folder of a plain static server", async ({ page }) => {
  const server = await serve(outside);
  for (const name of PAGES.toReversed()) await open(page, `${server.url}seabattle/${name}`);
  await page.getByRole("button", { name: "Quick start" }).click();
  await page.keyboard.press("Enter");
  await expect(page.locator("#log li").first()).toBeAttached();
  await server.close();
});

test("each packed page names the relay, may connect to it, and has a preview card", () => {
  for (const name of PAGES) {
    const page = readFileSync(join(site, name), "utf8");
    expect(page).toContain(`<meta name="relay" content="${RELAY}"`);
    expect(page).toContain(`connect-src 'self' wss://relay.example.com"`);
    expect(page).toContain('<meta property="og:image" content="https://example.com/games/preview.png"');
  }
  const picture = readFileSync(join(site, "preview.png"));
  const [widthAt, heightAt] = [16, 20];
  expect([picture.readUInt32BE(widthAt), picture.readUInt32BE(heightAt)]).toEqual([1200, 630]);
});

test("the example in docs/api.md plays a game with its module, and suits its types", () => {
  const [, example] = readFileSync(join(ROOT, "docs/api.md"), "utf8").match(/```js\n(.*?)```/s);
  writeFileSync(join(site, "example.mjs"), example);
  writeFileSync(join(site, "package.json"), '{ "type": "module" }');
  expect(run(site, process.execPath, "example.mjs")).toMatch(
    /^Player 0 won in \d\d shots, with skill \d+\n$/,
  );

  const misuses = ['new AI("general")', "referee.play(7)", "referee.view(2)", "referee.status().turn"];
  const typed = [example, ...misuses.map((misuse) => `// @ts-expect-error\n${misuse};`)];
  writeFileSync(join(site, "typed.mts"), typed.join("\n"));
  const packages = join(ROOT, "tests/browser/node_modules");
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--types", "node", "--typeRoots"];
  run(site, join(packages, ".bin/tsc"), "typed.mts", ...options, join(packages, "@types"));
});

test("the size check passes a site under 600 kB, and fails a larger one or none", () => {
  const verdict = (...sizes) => {
    const folder = mkdtempSync(join(outside, "size-"));
    for (const size of sizes) writeFileSync(join(folder, `${size}.gz`), Buffer.alloc(size));
    return spawnSync(join(ROOT, "scripts/size"), [folder]).status;
  };
  expect([verdict(400_000, 200_000), verdict(400_000, 200_001), verdict()]).toEqual([0, 1, 1]);
});

test("the crate works as a git dependency, with no browser", () => {
  const [origin, program] = [join(outside, "origin"), join(outside, "program")];
  const built = /^(\.git|\.tools|target|dist|node_modules|test-results)$/;
  cpSync(ROOT, origin, { recursive: true, filter: (path) => !built.test(basename(path)) });
  run(origin, "git", "init");
  run(origin, "git", "add", ".");
  run(origin, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "A copy");

  mkdirSync(join(program, "src"), { recursive: true });
  cpSync(join(ROOT, "Cargo.lock"), join(program, "Cargo.lock"));
  writeFileSync(
    join(program, "Cargo.toml"),
    `package = { name = "program", edition = "2024" }
     dependencies.seabattle.git = "${pathToFileURL(origin)}"`,
  );
  writeFileSync(
    join(program, "src/main.rs"),
    `use seabattle::*;
     fn main() -> Result<()> {
         let captain = Ai::new(Level::Captain, "seed", &Habits::default());
         let mut referee = Referee::solo(&Fleet::random(Rules::Classic, "seed"))?;
         while let Status::Turn(player) = referee.status() {
             referee.play(captain.choose_move(&referee.view(player))?)?;
         }
         print!("{:?}", referee.status());
         Ok(())
     }`,
  );
  expect(run(program, "cargo", "run")).toBe("Won(First)");
  expect(run(program, "cargo", "tree")).not.toMatch(/wasm-bindgen|web-sys/);
});
