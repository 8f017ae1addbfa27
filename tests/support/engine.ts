import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RenderComparisonRequest, Rendered, RenderRequest } from "../../wasm/src/joblens.ts";
import type { CompareRequest, Comparison, Report, Request } from "../../wasm/src/report.ts";
import { LineProcess } from "./line_process.ts";

export interface Engine {
  analyze(request: Request): Promise<Report>;
  compare(request: CompareRequest): Promise<Comparison>;
  render(request: RenderRequest): Promise<Rendered>;
  renderComparison(request: RenderComparisonRequest): Promise<Rendered>;
  close(): void;
}

/** The WebAssembly package, or the native `joblens-core` that JOBLENS_CORE names. */
export async function openEngine(): Promise<Engine> {
  const native = process.env.JOBLENS_CORE;
  if (native) return nativeEngine(native);
  const { load } = await import("joblens");
  const joblens = await load();
  return {
    analyze: async (request) => joblens.analyze(request),
    compare: async (request) => joblens.compare(request),
    render: async (request) => joblens.render(request),
    renderComparison: async (request) => joblens.renderComparison(request),
    close: () => {},
  };
}

/** The native core takes a binary file's path as its handle. */
function onDisk(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const bytes = this[key];
  if (!(bytes instanceof Uint8Array)) return value;
  const handle = join(tmpdir(), `joblens-${createHash("sha1").update(bytes).digest("hex")}`);
  if (!existsSync(handle)) writeFileSync(handle, bytes);
  return { handle, size: bytes.length };
}

function nativeEngine(path: string): Engine {
  const core = new LineProcess(path);
  const call = async (name: string, request: object) =>
    JSON.parse(await core.ask(`${name} ${JSON.stringify(request, onDisk)}`));
  return {
    analyze: (request) => call("analyze", request),
    compare: (request) => call("compare", request),
    render: (request) => call("render", request),
    renderComparison: (request) => call("compare", request),
    close: () => core.close(),
  };
}
