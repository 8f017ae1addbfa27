import { test as base, expect, Playground } from "../support/playground.ts";
import { policyFor, serveSite } from "../support/sites.ts";

const SITES = {
  hugo: { search: "input[type=search]", darkSwitch: "#dark", copied: "copied/" },
  mkdocs: {
    search: ".md-search__input",
    darkSwitch: "[title='Switch to dark']",
    copied: "copied/",
  },
  vitepress: {
    search: "#localsearch-input",
    darkSwitch: ".VPNavBarAppearance button",
    copied: "copied.html",
  },
};

/** VitePress's theme needs inline styles and data: icons. What scripts may do stays as strict. */
const headersFor = (generator, site) =>
  generator === "vitepress"
    ? {
        "content-security-policy": `${policyFor(site)}; style-src 'self' 'unsafe-inline'; img-src 'self' data:`,
      }
    : {};

const test = base.extend({
  docsOf: async ({ page, site, origins }, use, info) => {
    const hosts = [];
    await use(async (generator) => {
      const headers = headersFor(generator, site);
      const host = await serveSite(generator, info.project.outputDir, site, headers);
      hosts.push(host);
      origins.add(new URL(host.url).origin);
      return new Playground(page, host.url);
    });
    await Promise.all(hosts.map((host) => host.close()));
  },
});

for (const [generator, { search, darkSwitch, copied }] of Object.entries(SITES)) {
  test(`${generator}: marked blocks become views that keep their keys and follow dark mode`, async ({
    page,
    docsOf,
  }) => {
    const errors = [];
    page.on(
      "console",
      (message) => /hydration/i.test(message.text()) && errors.push(message.text()),
    );
    const docs = await docsOf(generator);
    await docs.open();
    await expect(docs.verdict).toContainText("2 chains · 4 tasks");
    await expect(page.locator(".cm-line")).toHaveText([
      /^StreamExecutionEnvironment env/,
      /^DataStream<Long> numbers/,
      "",
      "numbers.rebalance().print();",
      "env.execute();",
    ]);
    await expect(page.locator("joblens-view")).toHaveCount(1);
    await expect(page.locator("pre", { hasText: "// joblens release" })).toBeHidden();
    await expect(page.locator("pre", { hasText: "is not marked" })).toBeVisible();

    await docs.typeAfter('"Marked")', ".map(n -> n / 2).startNewChain()");
    await expect(docs.editor).toContainText("n / 2");
    await expect(docs.chains).toHaveCount(3);

    await expect(page.locator(".embed")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    await page.locator(darkSwitch).click();
    await expect(page.locator(".embed")).toHaveCSS("background-color", "rgb(22, 24, 31)");

    await page.locator("main").getByRole("link", { name: "Upgrading" }).last().click();
    await expect(page.locator(".compare .verdict")).toContainText("State would not be restored");
    await expect(page.locator("pre:visible", { hasText: "// joblens old" })).toHaveCount(1);
    await page.locator("h1").click();
    await page.keyboard.press("/");
    await expect(page.locator(search)).toBeFocused();
    expect(errors).toEqual([]);
  });

  test(`${generator}: the copied embed code works as it is`, async ({ page, docsOf }) => {
    const docs = await docsOf(generator);
    await docs.open(copied);
    await expect(docs.chains).toHaveCount(3);
    await expect(page.getByText("After it.")).toBeVisible();
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });
    test(`${generator}: without JavaScript a marked block is a code block`, {
      tag: "@chromium",
    }, async ({ page, docsOf }) => {
      await page.goto((await docsOf(generator)).url);
      await expect(page.locator("pre", { hasText: "numbers.rebalance().print();" })).toBeVisible();
    });
  });
}

for (const generator of ["hugo", "mkdocs"]) {
  test(`${generator}: a class marks a block too`, async ({ page, docsOf }) => {
    await (await docsOf(generator)).open("classed/");
    await expect(page.locator(".total")).toHaveText(["6 threads in 3 slots", "9 channels"]);
  });
}

test("vitepress: the element takes a fenced block or a file, after a change of page", async ({
  page,
  docsOf,
}) => {
  const docs = await docsOf("vitepress");
  await docs.open();
  await page.getByRole("link", { name: "Element", exact: true }).click();
  await expect(docs.operators.first()).toHaveText("Source: Fenced");
  await page.locator("joblens-view").last().scrollIntoViewIfNeeded();
  await expect(page.locator(".exception")).toContainText("NotSerializableException: ReadOuter");
});
