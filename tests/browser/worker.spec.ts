import { refused } from "../bench/refused.ts";
import { expect, test } from "./support/playground.ts";

test("a crashed worker is replaced", async ({ app, page }) => {
  await app.open();
  await expect(app.chains).toHaveCount(3);
  const [first] = page.workers();
  await first.evaluate(() => {
    self.onmessage = () => {
      throw new Error("out of memory");
    };
  });
  await app.option("Parallelism").fill("1");
  await expect(page.locator(".banner")).toContainText(/crashed.*out of memory/);
  await app.button("Try again").click();
  await expect(app.chains).toHaveCount(2);
  expect(page.workers()).not.toContain(first);
});

test("a stuck worker is replaced, and what was typed meanwhile is analysed", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open();
  await expect(app.chains).toHaveCount(3);
  await page.workers()[0].evaluate(() => {
    self.onmessage = () => {
      for (;;);
    };
  });
  await app.option("Parallelism").fill("2");
  await app.option("Parallelism").fill("1");
  await expect(app.chains).toHaveCount(3);
  await page.clock.fastForward(16_000);
  await expect(app.chains).toHaveCount(2);
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("endless recursion is refused before the worker's stack overflows", async ({ app }) => {
  await app.open();
  const recursions = Object.values(refused).filter(({ limit }) => limit.test("call-depth"));
  expect(recursions.length).toBeGreaterThan(3);
  for (const { files } of recursions) {
    await app.paste("class Empty {}");
    await expect(app.problems).not.toContainText("goes past the limit");
    await app.paste(files()[0].text);
    await expect(app.problems).toContainText("goes past the limit");
  }
});

test("a worker that is slow to start is not taken for a stuck one", async ({ app, page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      Worker.prototype.postMessage = postMessage;
      globalThis.deliver = () => this.postMessage(question);
    };
  });
  await page.goto(app.url);
  await expect.poll(() => page.evaluate(() => "deliver" in globalThis)).toBe(true);
  await page.clock.fastForward(30_000);
  await page.evaluate(() => globalThis.deliver());
  await expect(app.chains).toHaveCount(3);
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator(".banner")).toHaveCount(0);
});
