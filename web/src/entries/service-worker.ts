/** Serves one release from the cache. A new release changes this file, which replaces the cache. */
import site from "virtual:site";

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot load the DOM's types and a service worker's in one project. */
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const family = `joblens ${scope} `;
const cacheName = family + site.version;

function keyOf(address: string): string {
  const { origin, pathname } = new URL(address, scope);
  return origin + pathname.replace(/\/$/, "/index.html");
}

const keys = new Set(site.files.map(keyOf));

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async (file: string) => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // Copied, since some hosts redirect index.html and a redirected response cannot open a page.
    await cache.put(keyOf(file), new Response(response.body, response));
  };
  await Promise.all(site.files.map(keep));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const key = keyOf(event.request.url);
  if (event.request.method !== "GET" || !keys.has(key)) return;
  event.respondWith(caches.match(key, { cacheName }).then((hit) => hit ?? fetch(event.request)));
});
