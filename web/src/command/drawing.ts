/** The page's drawings, made in Node. */
import { render } from "@lit-labs/ssr";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import type { Job } from "joblens/core";
import { html } from "lit";
import type { PageFormats } from "../../../wasm/src/cli/page_formats.ts";
import { asXml } from "../export/xml.ts";
import { drawChains } from "../graph/chain-drawing.ts";
import { shapeOf } from "../graph/chain-labels.ts";
import { chooseCards } from "../graph/object-cards.ts";
import { drawObjects, shapeOf as objectShapeOf } from "../graph/object-drawing.ts";
import { rectangle } from "../graph/shapes.ts";
import { drawSubtasks, whyNoSubtasks } from "../graph/subtask-drawing.ts";
import { type Strings, strings } from "../i18n/index.ts";
import { layOutChains } from "../layout/chains.ts";
import { MAX_CHAINS, type Size } from "../layout/geometry.ts";
import { layOutObjects } from "../layout/objects.ts";
import { layOutSubtasks } from "../layout/subtasks.ts";
import { mostTellingFunction, mostTellingView } from "../state/first-look.ts";
import { styleSheet } from "./style-sheet.ts";

interface Drawn {
  size: Size;
  content: unknown;
}

const whole = ({ width, height }: Size) => ({
  area: { x: 0, y: 0, width, height },
  showsText: true,
});

function checkChains(job: Job, text: Strings): void {
  if (job.vertices.length === 0) throw new Error(text.noOperators);
  if (job.vertices.length > MAX_CHAINS) throw new Error(text.tooLargeToDraw(MAX_CHAINS));
}

function chains(job: Job, text: Strings): Drawn {
  checkChains(job, text);
  const layout = layOutChains(shapeOf(job, text));
  return { size: layout, content: drawChains({ job, layout, text, viewport: whole(layout) }) };
}

function subtasks(job: Job, text: Strings): Drawn {
  checkChains(job, text);
  const refusal = whyNoSubtasks(job, text);
  if (refusal) throw new Error(refusal);
  const layout = layOutSubtasks(job, text);
  return { size: layout, content: drawSubtasks({ job, layout, text, viewport: whole(layout) }) };
}

function closure(subject: Job["functions"][number] | undefined, text: Strings): Drawn {
  const [objects, result] = [subject?.objects, subject?.levels?.[subject.level]];
  if (!objects?.length || !result) throw new Error(text.noFunctions);
  const model = { objects, result, cards: chooseCards(objects, result) };
  const layout = layOutObjects(objectShapeOf(model, text));
  return { size: layout, content: drawObjects(model, layout, { text }) };
}

function toFile({ size, content }: Drawn, theme: "light" | "dark"): string {
  const [width, height] = [Math.ceil(size.width), Math.ceil(size.height)];
  const paper = rectangle({ x: 0, y: 0, width, height }, 0, "paper");
  const markup = collectResultSync(render(html`${paper}${content}`));
  return `<svg xmlns="http://www.w3.org/2000/svg" class="drawing" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<style>${styleSheet(theme)}</style>
${asXml(markup).replace(/\s+/g, " ")}
</svg>
`;
}

export const drawing: PageFormats["drawing"] = (joblens, request, report, choice) => {
  const text = strings[request.language ?? "en"];
  const job = report.jobs[choice.job];
  if (!job) throw new Error(text.nothingToExport);
  const diagnostics = report.diagnostics.filter((each) => each.job === choice.job);
  const view = choice.view ?? mostTellingView(job, diagnostics);
  if (view !== "closures") {
    return toFile((view === "subtasks" ? subtasks : chains)(job, text), choice.theme);
  }
  const focus = { job: choice.job, function: mostTellingFunction(job.functions, diagnostics) };
  const isComplete = job.detailed || job.functions.length === 0;
  const detailed = isComplete ? job : joblens.analyze({ ...request, focus }).jobs[choice.job];
  return toFile(closure(detailed?.functions[focus.function], text), choice.theme);
};
