import { test as base } from "./playground.ts";
import { type Host, serve } from "./server.ts";
import { policyFor } from "./sites.ts";

export { expect } from "./playground.ts";

/** `visit` opens a page of another origin, with the embed script, under the manual's policy. */
export const test = base.extend<{ host: Host; visit: (body: string) => Promise<unknown> }>({
  host: async ({ site, origins }, use, info) => {
    const host = await serve(info.outputPath(), "/blog/", {
      "content-security-policy": policyFor(site),
    });
    origins.add(new URL(host.url).origin);
    await use(host);
    await host.close();
  },
  visit: ({ page, site, host }, use) =>
    use((body) => {
      const head = `<meta charset="gbk"><script src="${site.url}embed.js"></script>`;
      host.pages.set("index.html", `<!doctype html>${head}${body}`);
      return page.goto(host.url);
    }),
});
