/**
 * Serves one version's files from the cache, and passes the club's own requests to the shell.
 * The build puts `FILES` in front of this, so each version has a service worker of its own.
 */

/* global FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const CLUB = `${ROOT}club`;
const CACHE = `king-pocket ${ROOT}`;
const DOWNLOADS_AT_ONCE = 6;
const PROGRESS_MS = 100;
const BODILESS = [204, 205, 304];
const REQUEST_HEADERS = ["accept", "content-type"];

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const name = address.startsWith(ROOT) ? address.slice(ROOT.length) || "index.html" : "";
  if (Object.hasOwn(FILES, name)) {
    event.respondWith(stored(FILES[name]));
  } else if (address.startsWith(`${CLUB}/`) && request.destination === "document") {
    // A page of the club opened by itself, as in a new tab, has no Python behind it.
    event.respondWith(Response.redirect(`${ROOT}#${request.url.slice(CLUB.length)}`));
  } else if (address.startsWith(`${CLUB}/`)) {
    event.respondWith(relayed(event));
  }
});

/**
 * Files are kept by their hashes, so versions share what is unchanged and can never mix.
 * @param {ListedFile} file
 */
function keyOf(file) {
  return `${ROOT}by-hash/${encodeURIComponent(file.hash)}`;
}

/** @param {ListedFile} file */
async function stored(file) {
  const cache = await caches.open(CACHE);
  const found = await cache.match(keyOf(file));
  if (found) return found;
  // A browser that is short of room may empty the cache and keep the service worker.
  await keep(cache, file, () => {});
  return /** @type {Response} */ (await cache.match(keyOf(file)));
}

/** If any file fails, so does the installation, and the version before it goes on working. */
async function download() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.values(FILES).filter((file) => !held.has(keyOf(file)));
  const total = missing.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  const reporting = setInterval(() => tell({ received, total }), PROGRESS_MS);

  async function keepTheRest() {
    for (let file; (file = missing.pop());) await keep(cache, file, (size) => (received += size));
  }

  try {
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, keepTheRest));
  } catch (error) {
    missing.length = 0;
    await tell({ downloadFailure: /** @type {Error} */ (error).name });
    throw error;
  } finally {
    clearInterval(reporting);
  }
}

/**
 * @param {Cache} cache
 * @param {ListedFile} file
 * @param {(size: number) => unknown} onBytes
 */
async function keep(cache, file, onBytes) {
  const response = await fetch(ROOT + file.source, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${file.source}: ${response.status}`);
  // The hash is checked here, since fetch's own check would hold back the progress.
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  let content = await new Response(response.body.pipeThrough(counter)).blob();
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  if (btoa(String.fromCharCode(...new Uint8Array(digest))) !== file.hash) {
    throw new Error(`${file.source} belongs to another version`);
  }
  if (file.source.endsWith(".packed")) {
    const unpacked = content.stream().pipeThrough(new DecompressionStream("gzip"));
    content = await new Response(unpacked).blob();
  }
  const headers = new Headers({ "content-type": file.type });
  // Unless a sprite counts as fresh, a browser loads and keeps a new copy of it for every card.
  if (file.source.startsWith("club/")) headers.set("cache-control", "max-age=31536000, immutable");
  await cache.put(keyOf(file), new Response(content, { headers }));
}

async function takeOver() {
  await worker.clients.claim();
  // The next version may be downloading into the same cache.
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.values(FILES).map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

async function shells() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(ROOT) && !url.startsWith(`${CLUB}/`));
}

/** @param {object} news */
async function tell(news) {
  for (const shell of await shells()) shell.postMessage(news);
}

/**
 * Every shell is asked, and the one that has the club answers. Nothing is remembered between
 * requests, since a browser stops an idle service worker at any time.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function relayed(event) {
  const { url, method } = event.request;
  const headers = [...event.request.headers].filter(([name]) => REQUEST_HEADERS.includes(name));
  const request = { url, method, headers, body: await event.request.arrayBuffer() };
  const answers = (await shells()).map((shell) => {
    const { port1, port2 } = new MessageChannel();
    shell.postMessage({ request }, [port2]);
    return answerOn(port1, event);
  });
  return Promise.any(answers).catch(() => Response.error());
}

/**
 * @param {MessagePort} port It gets the status and headers, each chunk of the body, and then null.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
function answerOn(port, event) {
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data: start }) => {
      if (!start) return reject(new Error("This shell does not have the club"));
      /** @type {(value?: unknown) => void} */
      let finish;
      event.waitUntil(new Promise((done) => (finish = done)));
      const body = new ReadableStream({
        start(output) {
          port.onmessage = ({ data }) => (data ? output.enqueue(data) : finish(output.close()));
        },
        cancel() {
          port.onmessage = null;
          finish(port.postMessage(null));
        },
      });
      resolve(new Response(BODILESS.includes(start.status) ? null : body, start));
    };
  });
}
