import { load } from "joblens";
import { expect, test } from "vitest";
import { Random } from "../conformance/generate/random.ts";
import { caseFolders, caseNames, readCase, requestFor } from "../support/cases.ts";
import { reformat } from "./edits.ts";
import { essenceOf } from "./invariants.ts";
import { SEED } from "./samples.ts";

const joblens = await load();
const cases = caseFolders().flatMap((folder) =>
  caseNames(folder).map((name) => readCase(folder, name)),
);

test.each(cases)(
  "neither layout, comments nor the cache change the result for $name",
  (program) => {
    const random = new Random(SEED);
    const request = requestFor(program, { flink: "1.20" });
    const report = joblens.analyze({ ...request, cache: false });
    const files = request.files.map(({ name, text }) => ({
      name,
      text: name.endsWith(".java") ? reformat(text, random) : text,
    }));
    expect(essenceOf(joblens.analyze({ ...request, files }))).toEqual(essenceOf(report));

    joblens.analyze({ ...request, flink: "1.15", parallelism: 1 });
    expect(joblens.analyze(request)).toEqual({ ...report, parsedFiles: 0 });
  },
);
