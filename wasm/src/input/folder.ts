/** Turns the listing of a folder or a zip into source files. One odd file costs only itself. */

import type { SourceFile, Unread } from "../report.ts";
import { bytesOf, type Content, sizeOf } from "./bytes.ts";
import { DeclaredEncodings } from "./declared_encoding.ts";
import { type Decoding, decode, decodeProperties } from "./decode.ts";
import { InputError } from "./errors.ts";
import { checkFileCount, checkTextSize, inputLimits } from "./limits.ts";
import {
  isJar,
  ROLES,
  type Role,
  roleOf,
  selectCompiledFiles,
  selectProjectFiles,
  visibleAmong,
} from "./project.ts";
import { isSavepoint, selectSavepointFiles } from "./savepoint.ts";

/** By path: a file's content, or why there is none. A folder that was not entered ends in a slash. */
export type Listing = Map<string, Content | Unread>;

const MIB = 1024 * 1024;
/** For Java, the core's limit `file-bytes`. */
const MOST_BYTES: Record<Role, number> = {
  build: 4 * MIB,
  java: 4 * MIB,
  configuration: MIB,
  "other-code": MIB,
  data: MIB / 4,
};
/** Few jobs read any of the files beside the code, so together they may not crowd it out. */
const MOST_SIDE_BYTES = 8 * MIB;

export function openFolder(name: string, listing: Listing, decoding: Decoding): SourceFile[] {
  const all = [...listing.keys()];
  const paths = all.filter((path) => !path.endsWith("/"));
  if (isSavepoint(paths)) return savepointIn(listing);
  const compiled = selectCompiledFiles(paths);
  const chosen = compiled.length > 0 ? compiled : selectProjectFiles(paths);
  if (chosen.length === 0) throw new InputError("input.no-files", name);
  const reader = new FolderReader(listing, decoding, chosen, compiled.length > 0);
  const closed = visibleAmong(all).filter((path) => path.endsWith("/"));
  return [...chosen, ...closed].flatMap(reader.readAll(name));
}

function savepointIn(listing: Listing): SourceFile[] {
  const files = [...listing].flatMap(([name, binary]) =>
    typeof binary === "string" ? [] : { name, binary, size: sizeOf(binary) },
  );
  return selectSavepointFiles(files).map(({ name, binary }) => ({ name, text: "", binary }));
}

class FolderReader {
  /** Without Java or compiled code, the chosen files are the job itself. */
  readonly #hasProgram: boolean;
  #declared = new DeclaredEncodings([]);

  constructor(
    private readonly listing: Listing,
    private readonly decoding: Decoding,
    private readonly chosen: string[],
    private readonly isCompiled: boolean,
  ) {
    this.#hasProgram = isCompiled || chosen.some((path) => roleOf(path) === "java");
  }

  /** Gives what became of each path. */
  readAll(name: string): (path: string) => SourceFile[] {
    const fitting = this.#withinLimits(name);
    const builds = fitting.filter((path) => roleOf(path) === "build");
    const files = new Map(builds.map((path) => [path, this.#read(path)]));
    this.#declared = new DeclaredEncodings([...files.values()]);
    for (const path of fitting) files.set(path, files.get(path) ?? this.#read(path));
    return (path) => {
      const content = this.listing.get(path);
      const unread = typeof content === "string" ? content : "too-large";
      const file = files.get(path) ?? { name: path, text: "", unread };
      // Nobody misses a picture. A job that asks for such a file is told that it is not there.
      const isNoise = this.#hasProgram && roleOf(path) === "data" && !/\/$|\.jar$/.test(path);
      return file.unread && isNoise ? [] : [file];
    };
  }

  /** Throws, before anything is read, where the program alone is too large. */
  #withinLimits(name: string): string[] {
    const isSide = (path: string) =>
      this.#hasProgram && !this.#isBinary(path) && !["build", "java"].includes(roleOf(path));
    const fits = (path: string) =>
      !this.#hasProgram || this.#textSize(path) <= MOST_BYTES[roleOf(path)];
    const needed = this.chosen.filter((path) => !isSide(path));
    const sizeOfAll = (paths: string[]) =>
      paths.reduce((sum, path) => sum + this.#textSize(path), 0);
    const fitting = needed.filter(fits);
    checkFileCount(needed.length, name);
    checkTextSize(
      name,
      sizeOfAll(fitting.some((path) => roleOf(path) === "java") ? fitting : needed),
    );
    let room = Math.min(MOST_SIDE_BYTES, inputLimits.bytes - sizeOfAll(fitting));
    const rank = (path: string) => ROLES.indexOf(roleOf(path));
    const side = this.chosen.filter((path) => isSide(path) && fits(path));
    side.sort((a, b) => rank(a) - rank(b) || this.#textSize(a) - this.#textSize(b));
    for (const path of side) {
      if (this.#textSize(path) > room || fitting.length === inputLimits.files) continue;
      room -= this.#textSize(path);
      fitting.push(path);
    }
    return fitting;
  }

  #isBinary(path: string): boolean {
    return this.isCompiled && (isJar(path) || path.endsWith(".class"));
  }

  #textSize(path: string): number {
    const content = this.listing.get(path) ?? "unreadable";
    return typeof content === "string" || this.#isBinary(path) ? 0 : sizeOf(content);
  }

  #read(name: string): SourceFile {
    const content = this.listing.get(name) ?? "unreadable";
    if (typeof content === "string") return { name, text: "", unread: content };
    if (this.#isBinary(name)) return { name, text: "", binary: content };
    try {
      return { name, ...this.#decode(name, bytesOf(content)) };
    } catch (error) {
      const code = error instanceof InputError ? error.code : "input.unreadable";
      if (code === "input.damaged-zip" || code === "input.unknown-encoding") throw error;
      return { name, text: "", unread: code === "input.unreadable" ? "unreadable" : "binary" };
    }
  }

  #decode(name: string, bytes: Uint8Array) {
    if (name.endsWith(".properties")) return decodeProperties(bytes, name);
    const { guess } = this.decoding;
    const isSource = roleOf(name) === "java";
    const encoding = this.decoding.encoding ?? this.#declared.of(name);
    // What is declared is the encoding of the code. Other files are mostly UTF-8 whatever it is.
    const applies = isSource || !this.#hasProgram;
    return decode(bytes, name, { encoding: applies ? encoding : undefined, guess });
  }
}
