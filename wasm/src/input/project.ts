/** Which files of a folder or a zip belong to the job. Paths are relative, with forward slashes. */

const TOOL_FOLDER = /^(\..+|node_modules|__MACOSX)$/;
const OUTPUT_FOLDERS = new Set(["target", "build", "out", "bin"]);
const TEST_SOURCES = /(^|\/)src\/(test|it|integrationTest|testFixtures)$/;

const JAVA = /\.java$/i;
const BUILD_FILE = /(^|\/)(pom\.xml|[^/]+\.gradle(\.kts)?|libs\.versions\.toml)$/;
const CONFIGURATION = /\.(properties|ya?ml)$/i;
/** In a folder with no Java, the first kind that is there. The core says what it makes of it. */
const OTHER_KINDS = [/\.(scala|kt|py|sql)$/i, /\.jsonc?$/i, /\.(txt|log|md)$/i, CONFIGURATION];

/** Whether a walk can skip this folder: tools' folders, build output and test sources. */
export function isSkippedFolder(path: string): boolean {
  const names = path.split("/");
  const name = names.pop() ?? "";
  // Below a source root, "build" and "target" are names of packages.
  const inSources = names.some((parent) => /^(src|java|com|org|net|io|cn)$/.test(parent));
  return (
    TOOL_FOLDER.test(name) || TEST_SOURCES.test(path) || (OUTPUT_FOLDERS.has(name) && !inSources)
  );
}

export function selectProjectFiles(paths: readonly string[]): string[] {
  const visible = paths.filter((path) => !isSkipped(path)).sort();
  if (visible.some((path) => JAVA.test(path))) {
    return visible.filter((path) => [JAVA, BUILD_FILE, CONFIGURATION].some((is) => is.test(path)));
  }
  const kind = OTHER_KINDS.find((pattern) => visible.some((path) => pattern.test(path)));
  return kind ? visible.filter((path) => kind.test(path)) : [];
}

export function isJar(path: string): boolean {
  return /\.jar$/i.test(path);
}

/** Whether there is source code among them, in any language of the JVM. */
export function hasCode(paths: readonly string[]): boolean {
  return paths.some((path) => /\.(java|scala|kt)$/i.test(path) && !isSkipped(path));
}

/** In a folder without source code: its JARs, or its class files with their resources. */
export function selectCompiledFiles(paths: readonly string[]): string[] {
  const visible = paths.filter((path) => !isSkipped(path)).sort();
  if (hasCode(visible)) return [];
  if (!visible.some((path) => path.endsWith(".class"))) return visible.filter(isJar);
  return visible.filter((path) => path.endsWith(".class") || CONFIGURATION.test(path));
}

function isSkipped(path: string): boolean {
  for (let end = path.indexOf("/"); end >= 0; end = path.indexOf("/", end + 1)) {
    if (end > 0 && path[end - 1] !== "." && isSkippedFolder(path.slice(0, end))) return true;
  }
  return /(^|\/)\.[^/]*$/.test(path);
}
