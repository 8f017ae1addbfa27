import { defineConfig } from "vitepress";

/** A documentation site for embed.spec.ts, set up as docs/embedding.md says. */
export default defineConfig({
  base: "/handbook/",
  head: [["script", { src: `${process.env.JOBLENS_SITE}embed.js`, defer: "" }]],
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === "joblens-view" } } },
  // The rest takes VitePress's own inline scripts out, which the policy would block.
  appearance: false,
  metaChunk: true,
  transformHtml: (html) => html.replace(/<script id="check-mac-os">.*?<\/script>/, ""),
});
