import type { Language } from "joblens/core";
import { embeddedText, LICENSES_ELEMENT } from "../export/page.ts";
import { loadPart } from "../parts.ts";
import type { JobFile } from "../state/job-file.ts";
import { engine } from "./engine.ts";
import type { PickedFile } from "./files.ts";

/** It is large, so the site loads it for the first file that is not UTF-8. The single file has none. */
async function loadDetector(): Promise<string | undefined> {
  if (embeddedText(LICENSES_ELEMENT) !== undefined) return undefined;
  return loadPart("detector").catch(() => undefined);
}

/** Has the worker choose, unzip and decode the files. */
export async function readInWorker(picked: PickedFile[], language: Language): Promise<JobFile[]> {
  const first = await engine.call("readFiles", { picked, language });
  const detector = first.lacksDetector ? await loadDetector() : undefined;
  if (detector === undefined) return first.files;
  return (await engine.call("readFiles", { picked, language, detector })).files;
}
