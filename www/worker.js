// Starts the module that the page sends, to do the page's thinking. The query names the page's build.

/** @param {WebAssembly.Module} module */
async function start(module) {
  /** @type {typeof import("./seabattle.js")} */
  const glue = await import(`./seabattle.js${location.search}`);
  await glue.default({ module_or_path: module });
  glue.start("worker");
}

// A rejection would not reach the page, which then does its own thinking. A reported error does.
addEventListener("message", (event) => start(event.data).catch(reportError), { once: true });
