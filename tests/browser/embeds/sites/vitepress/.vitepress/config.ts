import { defineConfig } from "vitepress";

/** Set up as docs/embedding.md says, but for the page of copied code, which gets no help. */
export default defineConfig({
  base: "/handbook/",
  transformHead: ({ page }) =>
    page === "copied.md"
      ? []
      : [["script", { src: "https://joblens.example/embed.js", defer: "" }]],
  themeConfig: { search: { provider: "local" } },
  // The rest takes VitePress's own inline scripts out, which the policy would block.
  metaChunk: true,
  transformHtml: (html) => html.replace(/<script id="check-[\w-]+">.*?<\/script>/g, ""),
});
