// Keeps one build's files as one set, so the site works offline and old glue never meets new wasm. It also shows turn alerts.

// This file is a template. A development build lists no files, and so caches none.
const BUILD = "{{ build }}";
const FILES = "{{ files | join(' ') }}".split(" ").filter(Boolean);

/** How long to wait for the host before the cache answers instead, in milliseconds. */
const PATIENCE = 1000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
// Caches belong to the whole origin, where other folders may hold other sites.
const PREFIX = `${FOLDER} `;
const CACHE = PREFIX + BUILD;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = fileAt(request.url);
  // What is not one of the site's files, such as a path of the relay's, is left to the browser.
  if (file && request.method === "GET") event.respondWith(answer(request, file));
  else if (request.mode === "navigate" && fileAt(request.url.split("%23")[0])) {
    event.respondWith(Response.redirect(request.url.replace("%23", "#")));
  }
});
worker.addEventListener("push", (event) => event.waitUntil(alertOf(event.data?.json().room)));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data.address));
});

/**
 * Shows a turn alert. The page has left its words in a cache, in the player's language.
 * @param {string} room
 */
async function alertOf(room) {
  const words = await caches.match("turn-alert", { cacheName: "turn-alert" });
  const options = { tag: room, icon: "icon-192.png", data: { address: `${FOLDER}#room=${room}` } };
  await worker.registration.showNotification((await words?.text()) ?? "Sea Battle", options);
}

/** @param {string} address */
async function open(address) {
  const [page] = await worker.clients.matchAll({ type: "window" });
  await (page ? (await page.focus()).navigate(address) : worker.clients.openWindow(address));
}

/**
 * The file that an address names. Some hosts drop `.html` from a page's.
 * @param {string} address
 */
function fileAt(address) {
  const path = address.split(/[?#]/)[0];
  const names = [path, `${path}.html`, `${path}index.html`];
  return FILES.find((file) => names.includes(FOLDER + file));
}

async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {string} file */
async function download(file) {
  // Under the address that a page uses, the browser's own cache spares a second download.
  const address = /\.(js|css|wasm)$|^lang\//.test(file) ? `${file}?v=${BUILD}` : file;
  const response = await fetch(address, { cache: "no-cache" });
  const body = await response.blob();
  const stale = file.endsWith(".html") && !(await body.text()).includes(BUILD);
  if (!response.ok || stale) throw new Error(`The host does not have ${file} of build ${BUILD}`);
  // A copy, because a page may not open from a response that was redirected.
  return new Response(body, response);
}

async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, at) => cache.put(file, responses[at])));
  // An open page has already loaded all its code, so it loses nothing by the change.
  await worker.skipWaiting();
}

async function activate() {
  const older = (await cacheNames()).filter((name) => name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  // The page of the first visit may yet go offline, and then ask for its worker or another language.
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  const build = new URL(request.url).searchParams.get("v");
  const cached = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (request.mode === "navigate" || !build) return cached ? newest(request, cached) : fetch(request);
  if (build !== BUILD) return fetch(request);
  if (cached && request.cache !== "reload") return cached;

  const response = await fetch(request);
  if (response.ok) await (await caches.open(CACHE)).put(file, response.clone());
  return response;
}

/**
 * The host's copy, which may begin another build, if all of it comes in time.
 * @param {Request} request
 * @param {Response} cached
 */
async function newest(request, cached) {
  try {
    const response = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) });
    await response.clone().blob();
    return response.ok || response.type === "opaqueredirect" ? response : cached;
  } catch {
    return cached;
  }
}
