import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { UsageError } from "./arguments.ts";

const DEFAULT_PORT = 8350;
const MEDIA_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Serves the files of a folder, and returns the address. */
export async function serveSite(root: string, host: string, port?: number): Promise<string> {
  if (!existsSync(join(root, "index.html"))) {
    throw new UsageError(`There is no playground in ${root}. Run npm run build.`);
  }
  // Loaded here, so that the other commands start sooner.
  const { createServer } = await import("node:http");
  const server = createServer((request, response) => respond(root, request, response));
  try {
    await listen(server, host, port ?? DEFAULT_PORT).catch((error) =>
      port === undefined ? listen(server, host, 0) : Promise.reject(error),
    );
  } catch (error) {
    const { message } = error as Error;
    throw new UsageError(`Cannot serve (${message}). Choose another --port or --host.`);
  }
  const name = host === "127.0.0.1" ? "localhost" : host.includes(":") ? `[${host}]` : host;
  return `http://${name}:${(server.address() as AddressInfo).port}/`;
}

function listen(server: Server, host: string, port: number): Promise<void> {
  return new Promise((resolve, reject) => server.once("error", reject).listen(port, host, resolve));
}

async function respond(root: string, request: IncomingMessage, response: ServerResponse) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { allow: "GET, HEAD" }).end();
    return;
  }
  try {
    const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
    const file = join(root, path.endsWith("/") ? `${path}index.html` : path);
    if (!file.startsWith(root + sep)) throw new RangeError();
    const body = await readFile(file);
    const type = MEDIA_TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
  } catch {
    response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
  }
}
