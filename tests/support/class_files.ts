/** Small JARs and class files, whole or broken, that no compiler would write. */

import { strToU8, zipSync } from "fflate";

const u16 = (number: number) => [number >> 8, number & 0xff];
const utf8 = (text: string) => [1, ...u16(text.length), ...strToU8(text)];
const RETURN = 0xb1;

/** A public class. With `code`, it has a `main` of those instructions, which may name its superclass as #4. */
export function classFile(
  name: string,
  superclass = "java/lang/Object",
  code?: number[],
): Uint8Array {
  const names = ["main", "([Ljava/lang/String;)V", "Code"];
  const pool = [utf8(name), [7, 0, 1], utf8(superclass), [7, 0, 3], ...names.map(utf8)];
  const body = code && [...u16(2), ...u16(1), 0, 0, ...u16(code.length), ...code, 0, 0, 0, 0];
  const main = body && [...[9, 5, 6, 1, 7, 0, body.length].flatMap(u16), ...body];
  return Uint8Array.from([
    ...[0xcafe, 0xbabe, 0, 52, pool.length + 1].flatMap(u16),
    ...pool.flat(),
    ...[0x21, 2, 4, 0, 0, main ? 1 : 0].flatMap(u16),
    ...(main ?? []),
    ...u16(0),
  ]);
}

export function jarOf(entries: Record<string, Uint8Array>, mainClass?: string): Uint8Array {
  const manifest = mainClass && { "META-INF/MANIFEST.MF": strToU8(`Main-Class: ${mainClass}\r\n`) };
  return zipSync({ ...entries, ...manifest });
}

const withJob = (job: Uint8Array) => jarOf({ "Job.class": job }, "Job");
const whole = () => withJob(classFile("Job", undefined, [RETURN]));

/** Changes a byte of the first entry's record in the JAR's directory. */
function withDirectoryByte(jar: Uint8Array, offset: number, change: (byte: number) => number) {
  const at = Buffer.from(jar).indexOf("PK\x01\x02") + offset;
  jar[at] = change(jar[at] ?? 0);
  return jar;
}

/** By the diagnostic that each gives. */
export const brokenJars: Record<string, () => Uint8Array> = {
  "jar.damaged": () => whole().slice(0, -30),
  "jar.damaged-entry": () => withDirectoryByte(whole(), 16, (checksum) => checksum ^ 1),
  "jar.encrypted": () => withDirectoryByte(whole(), 8, (flags) => flags | 1),
  "jar.malformed-class": () => withJob(classFile("Job", undefined, [RETURN]).slice(0, 40)),
  "jar.cycle": () =>
    jarOf(
      { "Job.class": classFile("Job", "Base", [RETURN]), "Base.class": classFile("Base", "Job") },
      "Job",
    ),
  "jar.no-main-class": () => withJob(classFile("Job")),
  "jar.which-main": () =>
    jarOf(
      Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`C${n}.class`, new Uint8Array()])),
    ),
  "jar.missing-library": () => withJob(classFile("Job", "scala/App", [RETURN])),
};
