// The release build's module, initialised. Browser specs import it too, to make fleets and records.

import { readFile } from "node:fs/promises";

const dist = (file) => readFile(new URL(`../../dist/${file}`, import.meta.url));

// Node 20 takes a .js file for a module only beside a package.json, and a data address always.
const glue = await import(`data:text/javascript;base64,${(await dist("seabattle.js")).toString("base64")}`);

export const { memory } = await glue.default({ module_or_path: await dist("seabattle_bg.wasm") });
export const { AI, Fleet, Referee } = glue;
