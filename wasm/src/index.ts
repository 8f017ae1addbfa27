/** `joblens/core`: everything that works alike in Node, in a page and in a worker. */

export { CoreError } from "./core.ts";
export { applyFix } from "./fix.ts";
export type { Decoding } from "./input/decode.ts";
export { InputError, type InputErrorCode } from "./input/errors.ts";
export { openFile } from "./input/file.ts";
export { type Listing, openFolder } from "./input/folder.ts";
export { guessWith } from "./input/guess.ts";
export { checkFileCount, checkInputSize, inputLimits } from "./input/limits.ts";
export {
  isJar,
  isSkippedFolder,
  selectCompiledFiles,
  selectProjectFiles,
} from "./input/project.ts";
export { decodeText, type ReadOptions, readFile, readZip } from "./input/read.ts";
export { isSavepoint } from "./input/savepoint.ts";
export {
  type About,
  type DescribeRequest,
  Joblens,
  type RenderComparisonRequest,
  type Rendered,
  type RenderRequest,
} from "./joblens.ts";
export { load, type WasmSource } from "./load.ts";
export { compareReleases, diffReleases } from "./releases/diff.ts";
export { releaseRange } from "./releases/range.ts";
export type * from "./releases/types.ts";
export type * from "./report.ts";
export { analyzeProject, requestForJob } from "./team/analyze_project.ts";
export {
  type CompareProjectsRequest,
  comparedRequest,
  compareProjects,
  type ProjectComparison,
} from "./team/compare_projects.ts";
export type { ProjectRequest } from "./team/plan.ts";
