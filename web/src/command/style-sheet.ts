import base from "../styles/base.css?raw";
import paint from "../styles/paint.css?raw";

/** The drawings' style sheet with the theme's values filled in, since few SVG viewers know variables. */
export function styleSheet(theme: "light" | "dark"): string {
  const settingOf = (name: string) => {
    const value = new RegExp(`${name}:([^;]+);`).exec(base)?.[1]?.trim();
    if (!value) throw new Error(`base.css does not set ${name}`);
    const [, light, dark] = /^light-dark\((.+),(.+)\)$/.exec(value) ?? [];
    return { light, dark }[theme] ?? value;
  };
  return paint
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/var\((--[\w-]+)\)/g, (_, name: string) => settingOf(name))
    .replace(/\s+/g, " ");
}
