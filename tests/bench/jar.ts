import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { nodeTool, ROOT } from "../../scripts/setup/process.ts";
import { compile } from "../conformance/toolchains.ts";
import { CLASSES, type Jdk, prepareJdk } from "./jdk.ts";
import {
  amount,
  expectSameChains,
  FLINK,
  medians,
  processCost,
  row,
  table,
  times,
  WORD_COUNT,
} from "./measure.ts";

const MAIN = "SocketWordCount";
/** A zip without the Zip64 extension holds no more. */
const FAT_ENTRIES = 65_000;

type Entries = Record<string, Uint8Array>;

/** The job among relocated copies of Flink's classes, as a shaded JAR has its libraries. */
function fatJar(job: Entries, { libraries }: Jdk): string {
  const path = join(CLASSES, "fat.jar");
  if (existsSync(path)) return path;
  const classes = libraries
    .split(delimiter)
    .filter((path) => path.endsWith(".jar"))
    .flatMap((jar) => Object.entries(unzipSync(readFileSync(jar))))
    .filter(([name]) => name.endsWith(".class"));
  const copies = Array.from({ length: Math.ceil(FAT_ENTRIES / classes.length) }, (_, copy) =>
    classes.map(([name, bytes]) => [`shaded${copy}/${name}`, bytes]),
  );
  const shaded = Object.fromEntries(copies.flat().slice(0, FAT_ENTRIES));
  writeFileSync(path, zipSync({ ...shaded, ...job }, { level: 1 }));
  return path;
}

export async function jar(): Promise<void> {
  const jdk = prepareJdk();
  const job = {
    "META-INF/MANIFEST.MF": strToU8(`Main-Class: ${MAIN}\n`),
    ...compile({ libraries: [] }, [join(ROOT, WORD_COUNT)]),
  };
  const thin = join(CLASSES, "thin.jar");
  writeFileSync(thin, zipSync(job));
  const fat = fatJar(job, jdk);
  const classpath = [thin, CLASSES, jdk.libraries].join(delimiter);
  const running = [...jdk.options, "-cp", classpath, "joblens.probe.GraphOnly", MAIN];
  const analyze = (path: string) =>
    processCost(nodeTool("joblens"), ["analyze", path, "--flink", FLINK, "--format=json"]);
  const { flinkMs, thinMs, thinMib, fatMs, fatMib } = await medians(() => {
    const [graph, alone, among] = [processCost(jdk.java, running), analyze(thin), analyze(fat)];
    for (const { output } of [alone, among])
      expectSameChains(JSON.parse(output), Number(graph.output));
    return {
      flinkMs: graph.ms,
      thinMs: alone.ms,
      thinMib: alone.mib,
      fatMs: among.ms,
      fatMib: among.mib,
    };
  });
  table("The word count's JAR", "Whole process", "Peak memory", "Ratio");
  const faster = `${times(flinkMs / thinMs)} as fast as Flink ${FLINK} (${amount(flinkMs, "ms")})`;
  row("Alone", amount(thinMs, "ms"), amount(thinMib, "MiB"), faster);
  const size = `In a fat JAR of ${amount(statSync(fat).size / 1e6, "MB")}`;
  row(size, amount(fatMs, "ms"), amount(fatMib, "MiB"), `${times(fatMs / thinMs)} the time alone`);
}
