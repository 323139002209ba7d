// Keeps one build's files as one set, so the site works offline and old glue never meets new wasm.

// scripts/seal-release fills in these two. A development build lists no files, and so caches none.
const BUILD = "development";
/** @type {string[]} */
const FILES = [];

/** How long a page waits to hear whether there is a newer build, in milliseconds. */
const PATIENCE = 1000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, where other folders may hold other sites.
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/** Whether the host held another build when a page last opened. */
let superseded = false;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // An open page has loaded all that it will ever need, so it loses nothing by the change.
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  if (request.mode === "navigate") superseded = await hostHasAnotherBuild();
  return (!superseded && (await fromCache(request))) || fetch(request, { cache: "no-cache" });
}

async function hostHasAnotherBuild() {
  try {
    const response = await fetch(location.href, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
    return response.ok && !(await response.text()).includes(`"${BUILD}"`);
  } catch {
    return false;
  }
}

/** @param {Request} request */
async function fromCache(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const cached = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not open from a redirected response.
  return cached && new Response(cached.body, cached);
}
