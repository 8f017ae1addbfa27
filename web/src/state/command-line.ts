/** Splits at spaces outside quotes, as a shell does. An open quote runs to the end. */
export function splitArguments(text: string): string[] {
  const words = text.match(/(?:"[^"]*"?|'[^']*'?|[^\s"']+)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"?|'([^']*)'?/g, "$1$2"));
}

/** Reads `key=value` words. `key: value`, as in Flink's configuration file, works too. */
export function splitSettings(text: string): Record<string, string> {
  const words = splitArguments(text.replace(/(^|\s)(?:-D\s*)?([\w.-]+)(?:\s*=\s*|:\s+)/g, "$1$2="));
  return Object.fromEntries(
    words.map((word) => {
      const [key = "", ...value] = word.split("=");
      return [key, value.join("=")];
    }),
  );
}
