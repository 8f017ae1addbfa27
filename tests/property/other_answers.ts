/** Puts `matters: false` to the test: no answer to such an assumption may change the result. */

import type { Assumption, Report, Request } from "../../wasm/src/report.ts";
import type { Random } from "../conformance/generate/random.ts";
import { unequal } from "../support/agreement.ts";
import type { Engine } from "../support/engine.ts";

/** For a question that any text answers. Conditions on such a text mostly look for one of these. */
const TEXTS = ["true", "false", "0", "2", "7", "a,b,c", "other", "absent"];
const TEXTS_TRIED = 2;

type Answers = Record<string, string>;

export interface Trial {
  /** How many sets of answers gave a job to compare. */
  compared: number;
  changes: string[];
}

/** Answers each assumption that does not matter in other ways, and then all of them at once. */
export async function tryOtherAnswers(
  engine: Pick<Engine, "analyze">,
  request: Request,
  random: Random,
): Promise<Trial> {
  const usual = await engine.analyze(request);
  const trial: Trial = { compared: 0, changes: [] };
  const attempt = async (answers: Answers) => {
    const other = await engine.analyze({ ...request, assume: { ...request.assume, ...answers } });
    if (givesUp(other) && !givesUp(usual)) return false;
    trial.compared++;
    const change = unequal(JSON.stringify(answers), resultOf(usual), resultOf(other));
    if (change) trial.changes.push(change);
    return true;
  };

  const together: Answers = {};
  for (const assumption of usual.assumptions.filter(isHarmless)) {
    for (const answer of otherAnswers(assumption, random)) {
      if (await attempt({ [assumption.id]: answer })) together[assumption.id] = answer;
    }
  }
  if (Object.keys(together).length > 1) await attempt(together);
  return trial;
}

function isHarmless({ matters, overridable, overridden }: Assumption): boolean {
  return !matters && overridable && !overridden;
}

function otherAnswers({ choices, assumed }: Assumption, random: Random): string[] {
  if (choices.length > 0) return choices.filter((choice) => choice !== assumed);
  return ["true", ...random.shuffle(TEXTS.slice(1)).slice(0, TEXTS_TRIED)];
}

/** The answer has the wrong type, or the program stops at it, as at a failed usage check. */
function givesUp({ diagnostics }: Report): boolean {
  const codes = ["assume.bad-answer", "java.uncaught", "java.no-job", "api.never-executed"];
  return diagnostics.some(({ code }) => codes.includes(code));
}

/** All that `certain` vouches for. */
function resultOf({ status, jobs }: Report) {
  return {
    status,
    jobs: jobs.map(({ vertices, edges, functions, failure }) => ({
      failure: failure && [failure.exception, failure.notSerializable, failure.line],
      vertices,
      edges: edges.map(({ verdict, failed }) => [verdict, failed]),
      functions: functions.map(({ verdict }) => verdict),
    })),
  };
}
