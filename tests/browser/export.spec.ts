import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, Playground, test } from "./support/playground.ts";

const MARKUP = "<img src=x onerror=f()>";
const QUOTES = `"a" --> 'b' & </script><!--`;
const JOB = JSON.stringify({
  joblens: 1,
  operators: [
    { id: "a", name: MARKUP, source: "legacy", slotGroup: MARKUP },
    { id: "b", name: QUOTES, inputs: ["a"], function: "f" },
    { id: "c", name: "bell \u0007", inputs: [{ from: "b", partitioner: "HASH" }] },
  ],
  objects: {
    f: { class: MARKUP, serializable: true, fields: { [MARKUP]: "g" } },
    g: { class: QUOTES, serializable: false },
  },
});

test("names stay text in every view and export", async ({ app, page }, info) => {
  const images = page.locator("img");
  await app.open();
  await app.paste(JOB);
  await expect(page.locator(".drawing .object .name").first()).toHaveText(MARKUP);
  await expect(images).toHaveCount(0);
  expect(String(await app.export("SVG drawing"))).toContain("not Serializable");
  await app.tab("Compare").click();
  await app.button("Pin this version").click();
  await expect(page.getByRole("rowheader", { name: MARKUP })).toBeVisible();
  await expect(images).toHaveCount(0);
  await app.tab("Chains").click();
  await app.edges.first().getByRole("button").click();
  await expect(app.operators).toContainText([MARKUP, QUOTES]);
  await expect(images).toHaveCount(0);

  const svg = await page.evaluate(
    (text) => {
      const image = new DOMParser().parseFromString(text, "image/svg+xml");
      const names = [...image.querySelectorAll(".name")];
      const foreign = image.querySelectorAll("parsererror, img, script").length;
      return {
        foreign,
        names: names.map((each) => each.textContent),
        fill: names[0].getAttribute("fill"),
      };
    },
    String(await app.export("SVG drawing")),
  );
  expect(svg).toEqual({
    foreign: 0,
    names: [MARKUP, QUOTES, "bell \ufffd"],
    fill: "rgb(28, 32, 48)",
  });

  const png = await app.export("PNG image");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16)).toBeGreaterThan(500);
  expect(png.length).toBeGreaterThan(10_000);

  for (const [format, start] of [
    ["Mermaid", /flowchart/],
    ["Markdown", /^#/],
  ]) {
    const text = String(await app.export(format));
    expect(text).toMatch(start);
    expect(text).toContain("onerror");
    // Inside a code span or a fenced block, Markdown takes markup as text.
    expect(format === "Markdown" ? text.replace(/(`+).*?\1/gs, "") : text).not.toMatch(
      /(?<!\\)<img/,
    );
  }
  expect(String(await app.export("Graphviz DOT"))).toMatch(/digraph.*\\"a\\"/s);
  expect(JSON.parse(String(await app.export("JSON report"))).jobs[0].operators[1].name).toBe(
    QUOTES,
  );

  // An exported page can export itself in turn.
  for (const name of ["first.html", "second.html"]) {
    writeFileSync(info.outputPath(name), await app.export("HTML page that works offline"));
    await page.context().setOffline(true);
    await new Playground(page, pathToFileURL(info.outputPath(name)).href).open();
    await expect(app.operators).toContainText([MARKUP, QUOTES]);
    await expect(images).toHaveCount(0);
  }
});

test("while the result is stale, each export holds what is on show", async ({ app, page }) => {
  const formats = ["SVG drawing", "Mermaid", "Graphviz DOT", "Markdown", "JSON report"];
  const exportAll = async () => {
    const texts = [];
    for (const format of formats) texts.push(String(await app.export(format)));
    return texts;
  };
  await app.open();
  await expect(app.chains).toHaveCount(3);
  await app.find(".keyBy(count");
  const good = await exportAll();
  await app.editor.focus();
  await page.keyboard.insertText("; ) (count");
  await expect(page.locator(".banner")).toContainText("Stale");
  expect(await exportAll()).toEqual(good);
  await expect(app.notice).toContainText("last good result");
});
