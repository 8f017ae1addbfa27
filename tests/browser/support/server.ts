import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../../web/dist", import.meta.url));

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

export interface Host {
  /** With the sub-path and a closing slash. */
  url: string;
  /** Files served in place of the folder's, by relative path. */
  pages: Map<string, string | Buffer>;
  close(): Promise<void>;
}

/** The plainest static host: a folder under a sub-path, with no headers but those given. */
export async function serve(folder: string, base: string, headers = {}): Promise<Host> {
  const pages = new Map<string, string | Buffer>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const name = pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    const body = pages.get(name) ?? (await readFile(join(folder, name)).catch(() => undefined));
    if (body === undefined || !pathname.startsWith(base)) return response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    return response.writeHead(200, { "content-type": type, ...headers }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, pages, close };
}
