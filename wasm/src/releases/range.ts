/** Such as "1.15–1.18, 2.1". `all` is every release, in order. */
export function releaseRange(releases: string[], all: string[]): string {
  const runs: string[][] = [];
  for (const release of releases) {
    const run = runs.at(-1);
    if (run && run.at(-1) === all[all.indexOf(release) - 1]) run.push(release);
    else runs.push([release]);
  }
  return runs.map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : run[0])).join(", ");
}
