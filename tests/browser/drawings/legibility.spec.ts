/** A drawing can be read, and stays in sight. */
import { jobWith, longJob } from "../support/jobs.ts";
import { expect, test } from "../support/playground.ts";

const LONG_NAME = "Enrich orders with the customer's delivery preferences and loyalty tier";
const COMPOUND = "com.acme.orders.enrichment.CustomerDeliveryPreferencesEnrichmentFunction";
const NAMED = jobWith(`env.fromSequence(1, 9).name("${LONG_NAME}").keyBy(n -> n)
  .reduce(Long::sum).name("${COMPOUND}").rebalance().print();`);

/** The height of the names' letters on the screen, in pixels. */
const letterSize = (app) =>
  app.operators
    .first()
    .evaluate((name) => Number.parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a);

const cardsInSight = (page) =>
  page.locator(".drawing").evaluate((drawing) => {
    const frame = drawing.getBoundingClientRect();
    const isInside = ({ left, right, top, bottom }) =>
      right > frame.left && left < frame.right && bottom > frame.top && top < frame.bottom;
    const cards = [...drawing.querySelectorAll(".card, .thread")];
    return cards.filter((card) => isInside(card.getBoundingClientRect())).length;
  });

/** Runs in the page: each place where a line ends between two lower-case letters. */
function brokenWords(root) {
  const broken = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const topOf = (node, at) => {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return [...range.getClientRects()].at(-1)?.top;
  };
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    for (const { 0: word, index } of node.data.matchAll(/[A-Z]?[a-z]{2,}/g)) {
      if (topOf(node, index + word.length - 1) > topOf(node, index) + 4)
        broken.push(`${word} in ${node.data}`);
    }
  }
  return broken;
}

test.describe("at 1024×640", () => {
  test.use({ viewport: { width: 1024, height: 640 } });

  test("ten operators open large enough to read, from their start", async ({ app, page }) => {
    await app.open();
    const fanOut = jobWith(`DataStream<Long> s = env.fromSequence(1, 9).name("Start");
      for (int i = 0; i < 9; i++) s.rebalance().print();`);
    for (const job of [longJob(10, 10), longJob(10, 3), longJob(10, 1), fanOut]) {
      await app.paste(job);
      await expect(app.verdict).toContainText("10 operators");
      await expect(app.operators.first()).toBeInViewport({ ratio: 1 });
      await expect.poll(() => letterSize(app)).toBeGreaterThanOrEqual(10);
      await expect(page.locator(".thumb").first()).toBeVisible();
    }
  });

  test("neither the wheel, the keys nor a drag takes the drawing out of sight", async ({
    app,
    page,
  }) => {
    await app.open();
    const drawing = page.locator(".drawing");
    const place = () => page.locator(".drawing > g").getAttribute("transform");
    await app.button("Hide the lists").click();
    for (const job of [longJob(3, 3), longJob(30, 3)]) {
      await app.paste(job);
      await drawing.hover({ position: { x: 20, y: 20 } });
      for (const [x, y] of [
        [0, 1],
        [1, 0],
        [0, -1],
        [-1, 0],
      ]) {
        const before = await place();
        await page.mouse.wheel(x * 9000, y * 9000);
        await expect.poll(place).not.toBe(before);
        expect(await cardsInSight(page)).toBeGreaterThan(0);
      }
    }
    await drawing.focus();
    for (let presses = 0; presses < 15; presses++) await page.keyboard.press("ArrowRight");
    await page.mouse.down();
    await page.mouse.move(5, 5);
    await page.mouse.up();
    expect(await cardsInSight(page)).toBeGreaterThan(0);
  });

  test("the wheel stops at a part of the drawing, not in an empty corner", async ({
    app,
    page,
  }) => {
    await app.open();
    await app.paste(
      jobWith(`DataStream<Long> s = env.fromSequence(1, 9);
        for (int i = 0; i < 12; i++) s.rebalance().print();
        for (int i = 0; i < 12; i++) s = s.rebalance().map(n -> n);
        s.print();`),
    );
    await page.locator(".drawing").hover({ position: { x: 20, y: 20 } });
    const place = () => page.locator(".drawing > g").getAttribute("transform");
    for (const [x, y] of [
      [1, 1],
      [-1, 1],
      [-1, -1],
      [1, -1],
    ]) {
      const before = await place();
      await page.mouse.wheel(x * 9000, y * 9000);
      await expect.poll(place).not.toBe(before);
      expect(await cardsInSight(page)).toBeGreaterThan(0);
    }
  });
});

test("a long name is whole in the drawings and exports, and wraps between its words", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(NAMED);
  const names = [`Source: ${LONG_NAME}`, COMPOUND];
  await expect(app.operators).toContainText(names);
  for (const name of (await app.operators.all()).slice(0, 2)) {
    const lines = await name.locator("tspan").allTextContents();
    expect(lines.length).toBeGreaterThan(1);
    expect(lines.join("\n")).not.toMatch(/[a-z]\n[a-z]/);
  }
  const spills = await page.locator(".operator").evaluateAll((all) =>
    all.filter((each) => {
      const [card, name] = [".card", ".name"].map((part) => each.querySelector(part).getBBox());
      return name.x + name.width > card.x + card.width || name.height > card.height;
    }),
  );
  expect(spills).toHaveLength(0);

  const expectWhole = async (format) => {
    const text = String(await app.export(format)).replace(/<\/?tspan[^>]*>/g, "");
    const drawn = text.replace(/<title>.*?<\/title>/gs, "");
    for (const end of [/Enrich orders.{40,70}loyalty tier/, /com.{40,70}EnrichmentFunction/]) {
      expect(drawn, format).toMatch(end);
    }
  };
  for (const format of ["SVG drawing", "Mermaid", "Graphviz DOT", "Markdown"]) {
    await expectWhole(format);
  }
  await page.getByRole("switch").click();
  await expectWhole("SVG drawing");
});

test("no list breaks a name inside a word, however narrow", async ({ app, page }) => {
  const results = page.locator(".results");
  await app.open();
  await app.paste(NAMED);
  await app.tab("Compare").click();
  await app.button("Pin this version").click();
  await app.typeAfter("Long::sum)", ".startNewChain().map(n -> n)");
  for (const width of [1024, 360]) {
    await page.setViewportSize({ width, height: 640 });
    for (const view of ["Chains", "Closures", "Compare"]) {
      await app.tab(view).click();
      await app.settled();
      if (view === "Chains") await app.edges.first().getByRole("button").first().click();
      await results.locator("details").evaluateAll((all) => {
        for (const each of all) each.open = true;
      });
      expect(await results.evaluate(brokenWords), `${view} at ${width}`).toEqual([]);
    }
  }
});
