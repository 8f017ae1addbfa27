/** Files from a drop or from the file dialog. The worker chooses, unzips and decodes them. */
import type { SourceFile } from "joblens/core";
import type { PickedFile } from "../engine/files.ts";
import { readInWorker } from "../engine/read-files.ts";
import type { Session } from "../state/session.ts";
import { tidyFiles } from "../state/workspace.ts";

/** Never holds sources, and may hold a great many files. */
const SKIPPED_FOLDER = /^(\.(?!mvn$).+|node_modules)$/;

function unreadable(path: string, isFolder: boolean): PickedFile[] {
  return [{ path: isFolder ? `${path}/` : path }];
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [{ path: entry.fullPath.slice(1), blob }];
  }
  if (SKIPPED_FOLDER.test(entry.name)) return [];
  const children = await childrenOf(entry as FileSystemDirectoryEntry);
  const read = (child: FileSystemEntry) =>
    filesUnder(child).catch(() => unreadable(child.fullPath.slice(1), child.isDirectory));
  return (await Promise.all(children.map(read))).flat();
}

/** The part of Chromium's File System Access API that reads a dropped folder. */
type Handle = { name: string } & (
  | { kind: "file"; getFile(): Promise<File> }
  | { kind: "directory"; values(): AsyncIterable<Handle> }
);
type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

async function filesUnderHandle(handle: Handle, parent = ""): Promise<PickedFile[]> {
  const path = parent + handle.name;
  if (handle.kind === "file") return [{ path, blob: await handle.getFile() }];
  if (SKIPPED_FOLDER.test(handle.name)) return [];
  const children: Handle[] = [];
  for await (const child of handle.values()) children.push(child);
  const read = (child: Handle) =>
    filesUnderHandle(child, `${path}/`).catch(() =>
      unreadable(`${path}/${child.name}`, child.kind === "directory"),
    );
  return (await Promise.all(children.map(read))).flat();
}

/** Chromium cannot read entries in a page opened from file://, but it can read handles. */
function filesOfFolder(item: DroppedItem, entry: FileSystemEntry): Promise<PickedFile[]> {
  const handle = location.protocol === "file:" ? item.getAsFileSystemHandle?.() : undefined;
  return handle?.then((folder) => filesUnderHandle(folder)) ?? filesUnder(entry);
}

/** Must be called during the drop event, since the browser then withdraws the items. */
export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  const found = [...transfer.items].map((item) => {
    const [entry, blob] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesOfFolder(item, entry);
    return blob ? [{ path: blob.name, blob }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Gives no files if the user cancels. */
export function chosenFiles(kind: "files" | "folder"): Promise<PickedFile[]> {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.webkitdirectory = kind === "folder";
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      const files = [...(input.files ?? [])];
      resolve(files.map((blob) => ({ path: blob.webkitRelativePath || blob.name, blob })));
    };
    input.click();
  });
}

export async function readPicked(session: Session, picked: PickedFile[]): Promise<SourceFile[]> {
  const sorted = picked.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const files = await readInWorker(sorted, session.language);
  if (files.length === 0) throw new Error(session.text.nothingToOpen);
  return tidyFiles(files);
}
