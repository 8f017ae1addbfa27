/** Recorded cases as javac compiled them, kept so that `npm test` replays JARs without a JDK. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { type Case, ROOT, readCase } from "../support/cases.ts";
import { type Recording, readRecordings } from "../support/recordings.ts";
import { compileAll, withJar } from "./compiled.ts";
import { digest } from "./jvm.ts";
import { FLINK } from "./toolchains.ts";

const ARCHIVE = join(ROOT, "tests/jars/compiled.zip");
const FOLDERS = ["first", "closures", "language"];

function keptCases(): { recording: Recording; program: Case }[] {
  return FOLDERS.map((name) => join(ROOT, "tests/cases", name)).flatMap((folder) =>
    readRecordings(folder)
      .filter(({ flink, java }) => flink === FLINK && java === undefined)
      .map((recording) => ({ recording, program: readCase(folder, recording.case) })),
  );
}

const entryOf = (program: Case) => `${program.name}-${digest(program.files)}.jar`;

export async function keepJars(): Promise<boolean> {
  const programs = keptCases().map(({ program }) => program);
  const compiled = await compileAll(programs, { flink: FLINK });
  const entries = [...compiled].map(([program, { files }]) => [entryOf(program), files[0]?.binary]);
  writeFileSync(ARCHIVE, zipSync(Object.fromEntries(entries), { mtime: "2020-01-01" }));
  console.log(`${entries.length} JARs are in ${ARCHIVE}`);
  return entries.length > 0;
}

/** `program` is missing where the case is new or has changed since it was compiled. */
export function readKeptJars(): { recording: Recording; program: Case | undefined }[] {
  const jars = unzipSync(readFileSync(ARCHIVE));
  return keptCases().map(({ recording, program }) => {
    const jar = jars[entryOf(program)];
    return { recording, program: jar && withJar(program, jar) };
  });
}
