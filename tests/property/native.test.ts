import { join } from "node:path";
import { load } from "joblens";
import { afterAll, expect, test } from "vitest";
import { Random } from "../conformance/generate/random.ts";
import { ROOT } from "../support/cases.ts";
import { LineProcess } from "../support/line_process.ts";
import { mangle } from "./edits.ts";
import { allSamples, SEED } from "./samples.ts";

const joblens = await load();
const native = new LineProcess(
  process.env.JOBLENS_NATIVE ?? join(ROOT, "build/native/joblens-core"),
);
afterAll(() => native.close());

// Running into a limit takes minutes in a build with sanitizers.
const reachesLimit = (request) =>
  joblens.analyze(request).diagnostics.some(({ code }) => code.startsWith("limit."));
const cases = allSamples()
  .flatMap((file) => [
    file,
    { name: `mangled/${file.name}`, text: mangle(file.text, new Random(SEED + file.text.length)) },
  ])
  .map((file) => ({ name: file.name, request: { files: [file], cache: false } }))
  .filter(({ request }) => !reachesLimit(request));

test.each(cases)("the native build gives the same report for $name", async ({ request }) => {
  const answer = await native.ask(`analyze ${JSON.stringify(request)}`);
  expect(JSON.parse(answer)).toEqual(joblens.analyze(request));
});
