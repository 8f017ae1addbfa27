/** Which files of a folder or a zip belong to the job. Paths are relative, with forward slashes. */

const TOOL_FOLDER = /^(\.(?!mvn$).+|node_modules|__MACOSX)$/;
/** Of Maven's own folder, only its options count. */
const HIDDEN_FILE = /(^|\/)(\.[^/]*$|\.mvn\/(?!maven\.config$))/;
const OUTPUT_FOLDER = /^(target|build|out|bin)$/;
const MODULE_SIGNS = ["src", "pom.xml", "build.gradle", "build.gradle.kts"];
const TEST_SOURCES = /(^|\/)src\/(test|it|integrationTest|testFixtures)$/;

const JAVA = /\.java$/i;
const OTHER_CODE = /\.(scala|kt|py|sql)$/i;
const BUILD_FILE =
  /(^|\/)(pom\.xml|[^/]+\.gradle(\.kts)?|[^/]+\.versions\.toml|gradle\.properties|(lombok|maven)\.config)$/;
const CONFIGURATION = /\.(properties|ya?ml|conf)$/i;
const RESOURCE = /(^|\/)src\/main\/resources\/|\.json$/i;
/** In a folder with no Java, the first kind that is there. The core says what it makes of it. */
const OTHER_KINDS = [OTHER_CODE, /\.jsonc?$/i, /\.(txt|log|md)$/i, CONFIGURATION];

/** What a project's file is there for, the most needed first. */
export const ROLES = ["build", "java", "configuration", "other-code", "data"] as const;
export type Role = (typeof ROLES)[number];

export function roleOf(path: string): Role {
  if (BUILD_FILE.test(path)) return "build";
  if (JAVA.test(path)) return "java";
  if (CONFIGURATION.test(path)) return "configuration";
  return OTHER_CODE.test(path) ? "other-code" : "data";
}

/**
 * Whether a walk can skip this folder: tools' folders, build output and test sources. A package may
 * be called `out` or `it` too, so `exists` tells what stands around the folder. Without it, the
 * path alone decides.
 */
export function isSkippedFolder(path: string, exists?: (path: string) => boolean): boolean {
  const parent = path.slice(0, path.lastIndexOf("/") + 1);
  const name = path.slice(parent.length);
  if (OUTPUT_FOLDER.test(name)) {
    if (!exists) return !/(^|\/)(src|java|com|org|net|io|cn)\//.test(parent);
    return MODULE_SIGNS.some((sign) => exists(parent + sign));
  }
  if (!TEST_SOURCES.test(path)) return TOOL_FOLDER.test(name);
  return !exists || [`${parent}main`, `${path}/java`, `${path}/resources`].some(exists);
}

export function selectProjectFiles(paths: readonly string[]): string[] {
  const visible = visibleAmong(paths);
  if (visible.some((path) => JAVA.test(path))) {
    return visible.filter((path) => roleOf(path) !== "data" || RESOURCE.test(path));
  }
  const kind = OTHER_KINDS.find((pattern) => visible.some((path) => pattern.test(path)));
  return kind ? visible.filter((path) => kind.test(path)) : [];
}

export function isJar(path: string): boolean {
  return /\.jar$/i.test(path);
}

/** Whether there is source code among them, in any language of the JVM. */
export function hasCode(paths: readonly string[]): boolean {
  return visibleAmong(paths).some((path) => /\.(java|scala|kt)$/i.test(path));
}

/** In a folder without source code: its JARs, or its class files with their resources. */
export function selectCompiledFiles(paths: readonly string[]): string[] {
  if (hasCode(paths)) return [];
  const visible = visibleAmong(paths);
  if (!visible.some((path) => path.endsWith(".class"))) return visible.filter(isJar);
  return visible.filter((path) => path.endsWith(".class") || CONFIGURATION.test(path));
}

function foldersAbove(path: string): string[] {
  return [...path.matchAll(/(?<=[^.])\//g)].map(({ index }) => path.slice(0, index));
}

/** Sorted, and without hidden files or those in skipped folders. */
export function visibleAmong(paths: readonly string[]): string[] {
  const folders = new Set(paths.flatMap(foldersAbove));
  const files = new Set(paths);
  const exists = (path: string) => folders.has(path) || files.has(path);
  const skipped = new Set([...folders].filter((folder) => isSkippedFolder(folder, exists)));
  const isVisible = (path: string) =>
    !HIDDEN_FILE.test(path) && !foldersAbove(path).some((folder) => skipped.has(folder));
  return [...files].filter(isVisible).sort();
}
