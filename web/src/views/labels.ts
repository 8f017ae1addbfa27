/** Short names that still tell namesakes apart. */
import type { SourceFile } from "joblens/core";

/** Each name's last part, led by the part in which it differs from its namesakes. */
function shortest(names: string[], separator: string): string[] {
  const paths = names.map((name) => name.split(separator).reverse());
  const namesakes = new Map<string | undefined, string[][]>();
  for (const path of paths) namesakes.get(path[0])?.push(path) ?? namesakes.set(path[0], [path]);
  return paths.map((path, index) => {
    const others = namesakes.get(path[0])?.filter((other) => other !== path) ?? [];
    const depth = path.findIndex((part, at) => others.every((other) => other[at] !== part));
    if (depth < 0) return names[index] ?? "";
    const lead = depth === 0 ? [] : depth === 1 ? [path[1]] : [path[depth], "…"];
    return [...lead, path[0]].join(separator);
  });
}

/** `orders.Main` and `billing.Main`, for `com.acme.orders.Main` and `com.acme.billing.Main`. */
export function classLabels(classNames: string[]): string[] {
  const distinct = [...new Set(classNames)];
  const labels = shortest(distinct, ".");
  return classNames.map((name) => labels[distinct.indexOf(name)] ?? name);
}

let labelled: { files: SourceFile[]; labels: Map<string, string> } | undefined;

/** `orders/…/Main.java`. A project may have thousands of files, so the labels outlast keystrokes. */
export function fileLabel(files: SourceFile[], name: string): string {
  const known = labelled?.files;
  const isKnown =
    known === files ||
    (known?.length === files.length && known.every((file, at) => file.name === files[at]?.name));
  const names = () => files.map((file) => file.name);
  const labels =
    (isKnown && labelled?.labels) ||
    new Map(shortest(names(), "/").map((label, at) => [files[at]?.name ?? "", label]));
  labelled = { files, labels };
  return labels.get(name) ?? name;
}
