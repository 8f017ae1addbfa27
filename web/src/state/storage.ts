/** localStorage, which throws when it is full or when the browser forbids it. */
const PREFIX = "joblens.";

function attempt<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const storage = {
  read: (key: string) => attempt(() => localStorage.getItem(PREFIX + key), null),
  remove: (key: string) => attempt(() => localStorage.removeItem(PREFIX + key), undefined),
  write: (key: string, value: string) =>
    attempt(() => {
      localStorage.setItem(PREFIX + key, value);
      return true;
    }, false),
  keys: () =>
    attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
};
