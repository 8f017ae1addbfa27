/** Drops Lit's markers from serialized markup, and the letters that XML cannot hold even escaped. */
export function asXml(markup: string): string {
  return markup
    .replace(/<!--.*?-->|<\?>/g, "")
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd");
}
