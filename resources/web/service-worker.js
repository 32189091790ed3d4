// Keeps one whole version of the page, so that it works offline. scripts/build-web fills in the next two lines,
// and a browser that finds this file changed fetches the new version and drops the old.
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the page, in other folders of the same site, have caches of their own. */
const FAMILY = `reversi ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  // A first visit has just fetched most of them. For an update a file's date proves nothing, as after a rollback.
  const mode = worker.registration.active ? "reload" : "no-cache";
  await cache.addAll(FILES.map((name) => new Request(name, { cache: mode })));
  await worker.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const name = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  const kept = await caches.match(name, { cacheName: CACHE });
  // Some hosts redirect index.html to its folder, and a browser will not navigate to a redirected response.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
