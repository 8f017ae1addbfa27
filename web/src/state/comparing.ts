/** The comparison of the pinned version with the result on show. */
import type { CompareRequest, Comparison } from "joblens/core";
import type { Compared, ComparisonInquiry } from "../engine/compare-versions.ts";
import { engine } from "../engine/engine.ts";
import { Latest } from "../engine/latest.ts";
import type { Result } from "./analysis.ts";
import { oldVersion, type Pinned, requestFor } from "./workspace.ts";

export interface ShownComparison {
  /** The request that gives the result. */
  request: CompareRequest;
  result: Comparison;
}

interface Question {
  pinned: Pinned;
  now: Result;
  generation: number;
}

function inquiryFor({ pinned, now }: Question): ComparisonInquiry {
  const { language = "en" } = now.request;
  const old = requestFor(oldVersion(pinned, now.options), language);
  return { old, new: now.request, language, follows: pinned.follows ?? false };
}

export class Comparing extends Latest<Question, Compared> {
  private asked: Question | undefined;

  constructor(settled: () => void) {
    super((question) => engine.call("compare", inquiryFor(question)), settled);
  }

  override ask(question: Question): void {
    const isAsked = question.pinned === this.asked?.pinned && question.now === this.asked.now;
    this.asked = question;
    if (!isAsked || this.error) super.ask(question);
  }

  /** The newest comparison, unless it is of another job or with another pinned text. */
  shownFor(pinned: Pinned | undefined, generation: number): ShownComparison | undefined {
    if (!this.answer) return undefined;
    const { question, result } = this.answer;
    if (question.generation !== generation || question.pinned.files !== pinned?.files) {
      return undefined;
    }
    const { follows: _, old, ...rest } = inquiryFor(question);
    return { request: { ...rest, old: { ...old, ...result.borrowed } }, result: result.result };
  }
}
