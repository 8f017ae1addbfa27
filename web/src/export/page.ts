/** The playground's HTML: the site's index, the single file, and an exported page. */

const SCRIPTS = ["engine", "editor", "playground"] as const;
export const PAGE_STYLE = "html,body{height:100%;margin:0}:root{color-scheme:light dark}";
export const JOB_ELEMENT = "joblens-job";
export const LICENSES_ELEMENT = "joblens-licenses";

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='#4f5bd5' " +
  "stroke-width='2.4' stroke-linecap='round'><circle cx='10' cy='10' r='8'/>" +
  "<path d='m16 16 6 6M13 7l-7 3 7 3'/></svg>";

/** The policy makes the browser enforce that nothing is sent anywhere. */
export function pageHtml(page: { policy: string; head: string; body: string }): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data: blob:; ${page.policy}">
<title>Joblens, for Apache Flink</title>
<meta name="description" content="Paste a Flink job. See which operators chain, why the other edges break, and whether each function serializes.">
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
${page.head}
</head>
<body>
<noscript>Joblens runs in your browser, and needs JavaScript for that.</noscript>
${page.body}
</body>
</html>
`;
}

export interface StandaloneParts {
  scripts: Record<(typeof SCRIPTS)[number], string>;
  licenses: string;
  /** A packed workspace for the page to open on. */
  job?: string;
}

export function standaloneHtml({ scripts, licenses, job }: StandaloneParts): string {
  // These two sequences would derail the HTML parser. Minified code has them only in literals.
  const inline = (code: string) => code.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const data = (id: string, text: string) =>
    `<template id="${id}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</template>`;
  return pageHtml({
    policy:
      "script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'",
    head: `<style>${PAGE_STYLE}</style>`,
    body: [
      "<joblens-playground></joblens-playground>",
      job ? data(JOB_ELEMENT, job) : "",
      data(LICENSES_ELEMENT, licenses),
      ...SCRIPTS.map((name) => `<script id="joblens-${name}">${inline(scripts[name])}</script>`),
    ].join("\n"),
  });
}

/** Reads what `standaloneHtml` put into the running page. */
export function embeddedText(id: string): string | undefined {
  const element = document.getElementById(id);
  return element instanceof HTMLTemplateElement ? (element.content.textContent ?? "") : undefined;
}
