/** Lets the core read JARs, class files and savepoints where the browser keeps them, a range at a time. */
import type { ByteRanges, CompareRequest, Request, SourceFile } from "joblens/core";
import type { JobFile } from "../state/job-file.ts";

/** Only a worker has it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export function rangesOf(blob: Blob): ByteRanges {
  return {
    size: blob.size,
    read(offset, into) {
      const range = blob.slice(offset, offset + into.length);
      into.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(range)));
    },
  };
}

function forCore({ compiled, ...file }: JobFile): SourceFile[] {
  if (!compiled) return [file];
  const { name, text } = file;
  if (compiled.parts) {
    return compiled.parts.map((part) => ({
      name: part.name,
      text,
      binary: rangesOf(part.content),
    }));
  }
  return compiled.content ? [{ name, text, binary: rangesOf(compiled.content) }] : [];
}

/** Leaves out the files whose content is missing. */
export function readable<Each extends Request>(request: Each): Each {
  return { ...request, files: request.files.flatMap(forCore) };
}

export function bothReadable<Each extends CompareRequest>(request: Each): Each {
  return { ...request, old: readable(request.old), new: readable(request.new) };
}
