import { readdirSync } from "node:fs";
import { load } from "joblens";
import { FIRST_LESSON, LESSONS, optionsOf } from "../../web/src/gallery/lessons.ts";
import { en } from "../../web/src/i18n/en.ts";
import { EXPECTATIONS } from "./gallery-expectations.ts";
import { galleryFile } from "./support/jobs.ts";
import { expect, test } from "./support/playground.ts";

function outcomeOf({ jobs: [job], diagnostics }) {
  return {
    certain: job.certain,
    chains: job.vertices.length,
    fails: job.failure && (job.failure.notSerializable ?? job.failure.exception),
    nulled: job.functions.flatMap(({ levels, level }) => levels[level].nulled).length,
    warnings: diagnostics.filter(({ severity }) => severity === "warning").length,
  };
}

test("every file has a lesson, every lesson an expectation, and every condition a lesson", () => {
  const files = readdirSync(new URL("../../web/gallery", import.meta.url)).filter((name) =>
    /\.(java|json)$/.test(name),
  );
  expect(LESSONS.map(({ file }) => file).sort()).toEqual(files.sort());
  expect(LESSONS.map(({ id }) => id)).toEqual(Object.keys(EXPECTATIONS));
  expect(Object.values(EXPECTATIONS).flatMap(({ breaks }) => breaks ?? [])).toEqual(
    Object.keys(en.causes),
  );
});

test("each lesson's claims hold, before and after the change that it invites", async () => {
  const joblens = await load();
  for (const lesson of LESSONS) {
    const { id, file } = lesson;
    const options = optionsOf(lesson);
    const { breaks, after, ...expected } = EXPECTATIONS[id];
    const analyze = (text, flink = options.flink) =>
      joblens.analyze({ ...options, files: [{ name: file, text }], flink });
    const source = galleryFile(file);
    const report = analyze(source);
    expect.soft(outcomeOf(report), id).toMatchObject({ certain: true, ...expected });
    const failed = ({ jobs }) => jobs[0].edges.flatMap((edge) => edge.failed);
    if (breaks) expect.soft(failed(report), id).toContain(breaks);
    if (!after) continue;
    const { replace = ["", ""], flink, ...changed } = after;
    const edited = analyze(source.replace(...replace), flink);
    expect.soft(outcomeOf(edited), `${id}, changed`).toMatchObject(changed);
    if (breaks) expect.soft(failed(edited), `${id}, changed`).not.toContain(breaks);
  }
});

test("the word count is recorded, and so compiles, on every release", async () => {
  const joblens = await load();
  const { file: name } = FIRST_LESSON;
  const recorded = galleryFile("expected.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((recording) => recording.case === name);
  for (const flink of joblens.about().releases) {
    const files = [{ name, text: galleryFile(name) }];
    const { status, jobs } = joblens.analyze({ files, flink, parallelism: 4 });
    const { vertices } = recorded.find((recording) => recording.flink.startsWith(`${flink}.`));
    const ids = (list) => list.map(({ id }) => id).sort();
    expect([status, ids(jobs[0].vertices)], flink).toEqual([0, ids(vertices)]);
  }
});

test("each lesson opens in the page with its verdict and a drawing", async ({ app, page }) => {
  await app.open();
  for (const { id, view, en: lesson } of LESSONS) {
    const { chains, fails } = EXPECTATIONS[id];
    await app.open(`#example=${id}`);
    await expect(page.locator(".lesson h2")).toHaveText(lesson.title.replaceAll("`", ""));
    await expect(page.locator(`.headline.tone-${fails ? "error" : "ok"}`), id).toBeVisible();
    if (view === undefined) await expect(app.chains, id).toHaveCount(chains);
    else if (view === "types") await expect(page.locator(".record-type").first(), id).toBeVisible();
    else await expect(page.locator(".drawing .card").first(), id).toBeVisible();
  }
});
