import { describe, expect, test } from "vitest";
import { joblens } from "./support.ts";

const HOSTILE =
  '"]; x --> y\n```\n<img src=x onerror=1> [a](http://b) | \\N &lt; %%{init}%% \u001b[2J\u202e';

function render(format, name = "Map", options = {}) {
  const operators = [
    { id: "a", name: "Source: In", source: "flip27" },
    { id: "b", name, inputs: ["a"] },
    { id: "c", name: "Sink: Out", inputs: ["b"], parallelism: 2, slotGroup: name },
  ];
  const text = JSON.stringify({ joblens: 1, name, parallelism: 4, operators }, null, 1);
  return joblens.render({ files: [{ name: "my job.json", text }], format, ...options });
}

test("Mermaid has a subgraph for each chain, and dashes for a break", () => {
  expect(render("mermaid").text).toBe(`flowchart LR
  subgraph chain1["parallelism 4"]
    op1["Source#58; In"]
    op2["Map"]
  end
  subgraph chain2["parallelism 2, slot group Map"]
    op3["Sink#58; Out"]
  end
  op1 ==> op2
  op2 -. "REBALANCE" .-> op3
`);
});

test("DOT has a cluster for each chain", () => {
  const { text } = render("dot");
  expect(text.match(/subgraph cluster_/g)).toHaveLength(2);
  expect(text).toContain('op2 -> op3 [style=dashed, label="REBALANCE"];');
});

test("Markdown has the chains and the breaks, in the chosen language", () => {
  expect(render("markdown").text).toContain("| Source: In -\\> Map | 4 | default |");
  expect(render("markdown", "Map", { language: "zh" }).text).toContain(
    "| Map → Sink: Out | 有意 |",
  );
});

test("SARIF has each diagnostic with its rule, its place and its fix", () => {
  const text = `{ "joblens": 1, "parallelism": 4, "operators": [{ "id": "图" },
    { "id": "b", "inputs": ["图"], "parallelism": 2 }] }`;
  const rendered = joblens.render({
    files: [{ name: "my job.json", text }],
    format: "sarif",
    sarifLevel: "note",
  });
  const [run] = JSON.parse(rendered.text).runs;
  expect(run.tool.driver.rules).toMatchObject([{ id: "break.accidental" }]);
  expect(run.results).toMatchObject([{ ruleId: "break.accidental", level: "note" }]);
  expect(run.results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: "my%20job.json" },
    region: { startLine: 2, startColumn: 35, endLine: 2, endColumn: 51 },
  });
  expect(run.results[0].fixes[0].artifactChanges[0].replacements).toHaveLength(1);
});

describe("hostile names stay text", () => {
  test.each(["mermaid", "dot", "markdown"])("%s keeps its lines, and has no controls", (format) => {
    const { text } = render(format, HOSTILE);
    expect(text.split("\n")).toHaveLength(render(format).text.split("\n").length);
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });

  test("Mermaid spells every active character as a code", () => {
    const [, label] = /op2\["(.*)"\]$/m.exec(render("mermaid", HOSTILE).text);
    expect(label).not.toMatch(/["<>`%[\]&\\|]/);
    const decoded = label.replace(/#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
    expect(decoded).toBe(HOSTILE.replace(/[\p{Cc}\p{Cf}]/gu, " "));
  });

  test("DOT's labels end where they should", () => {
    const withoutLabels = (text) => text.replace(/"(?:[^"\\]|\\.)*"/g, '""');
    expect(withoutLabels(render("dot", HOSTILE).text)).toBe(withoutLabels(render("dot").text));
  });

  test("Markdown gains no tag, link, cell or fence", () => {
    const active = (text) => text.replace(/\\./g, "").match(/<img|\]\(|:\/\/|\||```/g);
    expect(active(render("markdown", HOSTILE).text)).toEqual(active(render("markdown").text));
  });
});

test("another format, or a job that is not there, is refused", () => {
  expect(render("png")).toMatchObject({ status: 2, text: expect.stringContaining('"png"') });
  expect(render("dot", "Map", { job: 1 }).status).toBe(2);
});

test("a comparison refuses another format", () => {
  const side = { files: [{ name: "a.json", text: '{"joblens":1,"operators":[{"id":"a"}]}' }] };
  expect(joblens.renderComparison({ old: side, new: side, format: "png" })).toEqual({
    status: 2,
    text: expect.stringContaining("Use mermaid, dot, sarif or markdown."),
  });
});
