import partFiles from "virtual:part-files";
import { fetchPartsWith } from "./parts.ts";

/** Loads parts from beside the running script. Call it before that script returns. Returns its address. */
export function fetchPartsBesideThisScript(): string {
  const current = document.currentScript as HTMLScriptElement | null;
  const base = current?.src || location.href;
  fetchPartsWith(
    (name) =>
      new Promise((resolve, reject) => {
        const script = document.createElement("script");
        script.id = `joblens-${name}`;
        script.src = new URL(partFiles[name], base).href;
        if (current?.nonce) script.nonce = current.nonce;
        script.onload = resolve;
        script.onerror = () => {
          script.remove();
          reject(new Error(script.src));
        };
        document.head.append(script);
      }),
  );
  return base;
}
