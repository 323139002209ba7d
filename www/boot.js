// Starts the page that <body data-page> names. All else is in the module.

try {
  // A static import that failed would stop this script before it could say so.
  const [glue, wasm] = await Promise.all([import("./seabattle.js"), fetch("seabattle_bg.wasm")]);
  await glue.default({ module_or_path: wasm });
  await glue.start(document.body.dataset.page ?? "");
} catch (error) {
  document.getElementById("failed")?.removeAttribute("hidden");
  console.error(error);
}

// Over plain HTTP there is no service worker, and a browser may refuse one. The game plays on without.
navigator.serviceWorker?.register("sw.js").catch(console.warn);
