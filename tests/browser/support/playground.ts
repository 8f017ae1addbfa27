import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { DOWNLOADS } from "./browsers.ts";
import { DIST, type Host, serve } from "./server.ts";

export { expect };

/** The playground, as a user works it. */
export class Playground {
  readonly editor: Locator;
  readonly chains: Locator;
  readonly operators: Locator;
  readonly edges: Locator;
  readonly verdict: Locator;
  readonly problems: Locator;
  readonly notice: Locator;
  readonly remarks: Locator;
  readonly files: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.editor = page.locator(".cm-content");
    this.chains = page.locator(".drawing .chain");
    this.operators = page.locator(".drawing .operator .name");
    this.edges = page.locator(".edge-item");
    this.verdict = page.locator(".verdict");
    this.problems = page.locator(".problems");
    this.notice = page.locator(".notice");
    this.remarks = page.locator(".remarks");
    this.files = page.getByRole("group", { name: "Files" }).getByRole("button");
  }

  async open(fragment = ""): Promise<void> {
    await this.page.goto(this.url + fragment);
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.page.locator('.results[aria-busy="false"]')).toBeVisible();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  option(label: string): Locator {
    return this.page.locator(`.options .field > span:text-is("${label}") + *`);
  }

  tab(name: string): Locator {
    return this.page.getByRole("tab", { name });
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.page.locator("summary", { hasText: menu }).click();
    await this.button(item).click();
  }

  /** Replaces the whole text, through the editor's paste handler. */
  async paste(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      // Firefox empties the data that a ClipboardEvent is constructed with.
      editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, text);
    await this.settled();
  }

  /** Selects the next occurrence of the text, with the editor's search. */
  async find(text: string): Promise<void> {
    const { keyboard } = this.page;
    await this.editor.press("ControlOrMeta+Home");
    await keyboard.press("ControlOrMeta+f");
    await keyboard.insertText(text);
    // The panel takes up its query when a key is released.
    await keyboard.press("End");
    await keyboard.press("Enter");
    await keyboard.press("Escape");
  }

  async typeAfter(anchor: string, text: string): Promise<void> {
    await this.find(anchor);
    await this.page.keyboard.press("ArrowRight");
    await this.page.keyboard.type(text);
    await this.settled();
  }

  /** With real keys, since Firefox reports no change of a field that a script has filled. */
  async enter(field: Locator, text: string): Promise<void> {
    await field.selectText();
    await field.pressSequentially(text);
    await field.press("Enter");
  }

  async openFiles(files: Record<string, string | Uint8Array>): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.choose("Open", "Files, a zip or a JAR…");
    await (await chooser).setFiles(
      Object.entries(files).map(([name, content]) => {
        return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
      }),
    );
  }

  /** The titles of the drafts, the newest first. */
  async drafts(): Promise<string[]> {
    await this.button("Examples").click();
    await expect(this.page.getByRole("dialog")).toBeVisible();
    const titles = await this.page.locator(".draft .entry > :first-child").allTextContents();
    await this.page.keyboard.press("Escape");
    return titles;
  }

  async openDraft(title: string): Promise<void> {
    await this.button("Examples").click();
    await this.page.locator(".draft .entry", { hasText: title }).click();
  }

  /** Takes the file from the folder, since Playwright misses the downloads of an ordinary Firefox. */
  async export(item: string): Promise<Buffer> {
    const names = () => (existsSync(DOWNLOADS) ? readdirSync(DOWNLOADS) : []);
    const before = names();
    await this.choose("Export", item);
    let content = Buffer.alloc(0);
    await expect(() => {
      const [name = "", ...others] = names().filter((each) => !before.includes(each));
      expect([others, /\.(part|crdownload)$/.test(name)]).toEqual([[], false]);
      content = readFileSync(join(DOWNLOADS, name));
      expect(content.length).toBeGreaterThan(0);
    }).toPass({ intervals: [50], timeout: 20_000 });
    return content;
  }

  async shared(label: string): Promise<string> {
    await this.button("Share").click();
    const value = await this.page.getByRole("textbox", { name: label }).inputValue();
    await this.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    return value;
  }
}

/** Every test also fails on an uncaught error, and on a request to a host that it did not start. */
export const test = base.extend<{ app: Playground; origins: Set<string> }, { site: Host }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve(DIST, "/tools/joblens/");
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  origins: [
    async ({ context, site }, use) => {
      const origins = new Set([new URL(site.url).origin]);
      const faults: string[] = [];
      context.on("weberror", (event) => faults.push(event.error().message));
      context.on("request", (request) => {
        const url = request.url();
        if (/^(http|ws)/.test(url) && !origins.has(new URL(url).origin)) faults.push(url);
      });
      // A request that the page's policy blocks is never made, but it is logged.
      context.on("console", (message) => {
        if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
      });
      await use(origins);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  app: ({ page, site }, use) => use(new Playground(page, site.url)),
});
