/**
 * Serves one release from the cache. A new release changes this file, and gets a cache of its own.
 * A page never gets a file of another release than the one that it asks for with `?v=`.
 */
import site from "virtual:site";

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot load the DOM's types and a service worker's in one project. */
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const family = `joblens ${scope} `;
const cacheName = family + site.version;

function pathOf({ origin, pathname }: URL): string {
  return origin + pathname.replace(/\/$/, "/index.html");
}

/** This release's address for each of its files. */
const addresses = new Map(
  site.files.map((file) => new URL(file, scope)).map((address) => [pathOf(address), address]),
);

/** As `hashOf` in bundle/main.ts. */
async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  const bytes = [...new Uint8Array(digest, 0, 6)];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Some hosts add to each page, so a page is judged by the files that it names. */
async function isVersion(address: URL, text: string): Promise<boolean> {
  if (!address.pathname.endsWith(".html")) {
    return address.searchParams.get("v") === (await hashOf(text));
  }
  const named = text.match(/[\w.]+\?v=[0-9a-f]{12}\b/g) ?? [];
  const own = named.filter((file) => addresses.has(pathOf(new URL(file, scope))));
  return own.length > 0 && own.every((file) => site.files.includes(file));
}

/** A static host ignores `?v=`, and answers with whichever release it has at that moment. */
async function fetchVersion(address: URL): Promise<Response> {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok || !(await isVersion(address, await response.clone().text()))) {
    throw new Error(`The host does not have ${address}`);
  }
  // Copied, since some hosts redirect index.html and a redirected response cannot open a page.
  return new Response(response.body, response);
}

async function install(): Promise<void> {
  const fetched = await Promise.all(
    [...addresses.values()].map(async (address) => [address, await fetchVersion(address)] as const),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(fetched.map(([address, response]) => cache.put(address, response)));
  await worker.skipWaiting();
}

/** A page that is still open may yet ask for a file of its own, older release. */
async function forgetOlderReleases(): Promise<void> {
  if ((await worker.clients.matchAll()).length > 1) return;
  const names = await caches.keys();
  const older = names.slice(0, names.indexOf(cacheName)).filter((name) => name.startsWith(family));
  await Promise.all(older.map((name) => caches.delete(name)));
}

const notFound = () => new Response(null, { status: 404 });

async function answer(request: Request, own: URL): Promise<Response> {
  const asked = new URL(request.url);
  const isPinned = asked.searchParams.has("v") && request.mode !== "navigate";
  if (isPinned) return (await caches.match(asked)) ?? fetchVersion(asked).catch(notFound);
  return (await caches.match(own, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const own = addresses.get(pathOf(new URL(request.url)));
  if (request.method !== "GET" || !own) return;
  event.respondWith(answer(request, own));
  // A page of this release is starting. If it is the only one, no older page is left.
  const isStart = request.url === own.href && own.pathname.endsWith("/playground.js");
  if (isStart) event.waitUntil(forgetOlderReleases());
});
