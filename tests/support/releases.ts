/** The patch release that stands for each minor release. */
export const RELEASES = [
  "1.15.2",
  "1.16.3",
  "1.17.2",
  "1.18.1",
  "1.19.3",
  "1.20.1",
  "2.0.0",
  "2.1.3",
  "2.2.0",
  "2.3.0",
];

export function minorOf(release: string): string {
  return release.split(".").slice(0, 2).join(".");
}

export function patchOf(release: string): string {
  const patch = RELEASES.find((known) => known === release || minorOf(known) === release);
  if (!patch) throw new Error(`Flink ${release} is not one of ${RELEASES.join(", ")}`);
  return patch;
}

export function compareReleases(a: string, b: string): number {
  return RELEASES.indexOf(patchOf(a)) - RELEASES.indexOf(patchOf(b));
}

export function atLeast(release: string, first: string): boolean {
  return compareReleases(release, first) >= 0;
}

export function defaultJava(release: string): number {
  return atLeast(release, "1.18") ? 17 : 11;
}
