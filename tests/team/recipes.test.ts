/** Runs the commands of the recipes in docs/ci.md, as their runners would. */

import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { version } from "../../package.json";
import { COMMAND, folderWith, writeFiles } from "../package/support.ts";
import { DEDUPE, shop, TOTALS } from "./shop.ts";

const [github, gitlab] = [
  ...readFileSync("docs/ci.md", "utf8").matchAll(/```yaml\n(.*?)```/gs),
].map(([, text]) => parse(text));

const STAND_INS = {
  npm: '#!/bin/sh\ntest "$1 $2" = "install --global" && test -f "$3"\n',
  gh: '#!/bin/sh\nfor last; do :; done; cp "$last" "$RUNNER_TEMP/posted-$3"\n',
};

/** A clone of a repository whose orders job has changed to this since it was deployed. */
function runner(orders) {
  const origin = folderWith({ ...shop(), [`tools/joblens-${version}.tgz`]: "" });
  const [cwd, temp] = [folderWith({}), folderWith(STAND_INS)];
  for (const name of Object.keys(STAND_INS)) chmodSync(join(temp, name), 0o755);
  const PATH = [temp, dirname(COMMAND), process.env.PATH].join(delimiter);
  const env = { PATH, RUNNER_TEMP: temp, TMPDIR: temp, PR: "7" };
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], {
      cwd: origin,
      env,
      stdio: "pipe",
    });
  git("init");
  git("add", ".");
  git("commit", "-m", "Deploy");
  git("tag", "deployed");
  writeFiles(origin, shop({ orders }));
  git("commit", "--allow-empty", "-am", "Change");
  git("clone", ".", cwd);
  return { cwd, temp, run: (script) => spawnSync("bash", ["-ec", script], { cwd, env }).status };
}

const CHANGES = [
  [`${DEDUPE}.map(n -> n + 1)${TOTALS}`, 0, "Every operator finds its state"],
  [TOTALS, 1, "State would not be restored"],
];

test.each(CHANGES)("GitHub Actions, for %s", (orders, status, verdict) => {
  const { temp, run } = runner(orders);
  const { steps } = github.jobs.joblens;
  expect(steps.filter((step) => step.run).map((step) => run(step.run))).toEqual([0, 0, status, 0]);
  const uploaded = steps.find((step) => step.with?.sarif_file).with.sarif_file;
  const log = readFileSync(uploaded.replace(/^\$\{\{ runner.temp }}/, temp), "utf8");
  expect(JSON.parse(log).runs[0].invocations).toEqual([{ executionSuccessful: true }]);
  expect(readFileSync(join(temp, "posted-7"), "utf8")).toContain(`# orders\n\n## ${verdict}`);
});

test.each(CHANGES)("GitLab CI, for %s", (orders, status, verdict) => {
  const { cwd, run } = runner(orders);
  const { script, artifacts } = gitlab.joblens;
  expect(run(script.join("\n"))).toBe(status);
  expect(readFileSync(join(cwd, artifacts.paths[0]), "utf8")).toContain(
    `# orders\n\n## ${verdict}`,
  );
});
