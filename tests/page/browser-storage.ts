import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";

const { put } = IDBObjectStore.prototype;

/** Gives the test an empty IndexedDB and localStorage, which refuse to write while `isFull`. */
export function emptyStorage() {
  const disk = { isFull: false };
  const check = () => {
    if (disk.isFull) throw new DOMException("full", "QuotaExceededError");
  };
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, value: string) {
      check();
      items[key] = value;
    },
  });
  vi.stubGlobal("localStorage", items);
  vi.stubGlobal("indexedDB", new IDBFactory());
  IDBObjectStore.prototype.put = function (...values) {
    check();
    return put.apply(this, values);
  };
  return disk;
}
