import { load } from "joblens";
import { expect, test } from "vitest";
import { Random } from "../conformance/generate/random.ts";
import { mangle, misuse } from "./edits.ts";
import { flawsOf } from "./invariants.ts";
import { allSamples, kindOf, SEED } from "./samples.ts";

const joblens = await load();
const samples = allSamples();
const isExample = ({ name }) => name.startsWith("web/gallery/");

function expectSound(name, text) {
  const files = [{ name, text }];
  let flaws = [];
  try {
    flaws = flawsOf(joblens.analyze({ files }), files);
  } catch (error) {
    flaws = [error.message];
  }
  if (flaws.length > 0) expect.fail(`${flaws.join("\n")}\nfor this text:\n${text}`);
}

test.each(samples.filter(isExample))(
  "every prefix of $name gets a sound report",
  ({ name, text }) => {
    // Without the lesson at the top, whose prefixes are all alike.
    const code = text.replace(/^(\/\/.*\n)+/, "");
    for (let length = 0; length <= code.length; length++) expectSound(name, code.slice(0, length));
  },
);

test.each(samples)("$name, cut off or mangled, gets a sound report", ({ name, text }) => {
  const random = new Random(SEED + text.length);
  expectSound(name, text);
  for (let round = 0; round < 5; round++) {
    expectSound(name, text.slice(0, random.int(0, text.length)));
    expectSound(name, mangle(text, random));
  }
});

const programs = samples.filter((sample) => kindOf(sample) === "java");

test.each(programs)("$name, with its calls misused, gets a sound report", ({ name, text }) => {
  const random = new Random(SEED + text.length);
  for (let round = 0; round < 5; round++)
    expectSound(name, misuse(text, random.pick(programs).text, random));
});
