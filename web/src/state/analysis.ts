/** The results for the job on show. None of them outlasts that job. */
import type { Assumption, Request } from "joblens/core";
import { engine } from "../engine/engine.ts";
import type { Examination, Inquiry, JobChoice } from "../engine/examine.ts";
import type { IdleOption } from "../engine/idle-options.ts";
import { Latest } from "../engine/latest.ts";
import type { Options, Workspace } from "./workspace.ts";

/** Finding idle options takes several analyses, which must not come between two keystrokes. */
const PAUSE_MS = 600;

export interface Result extends Examination {
  /** The request that gives `own`. */
  request: Request;
  focus: Request["focus"];
  options: Options;
}

interface Question {
  inquiry: Inquiry;
  options: Options;
  generation: number;
}

export class Analysis {
  /** Counts the jobs shown. */
  generation = 0;
  newest: Result | undefined;
  /** The jobs that the program builds. They stay while one of them is being picked. */
  choices: JobChoice[] = [];
  /** Every question that was asked, since an answer can make its own question vanish. */
  readonly questions = new Map<string, Assumption>();
  private lastGood: Result | undefined;
  private knownEntries: string[] | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;

  private readonly examinations = new Latest<Question, Examination>(
    ({ inquiry }) => engine.call("examine", inquiry),
    () => this.examined(),
  );
  private readonly trials = new Latest<Result, IdleOption[]>(
    ({ request, job }) => engine.call("idleOptions", { ...request, job }),
    () => this.changed(),
  );

  /** `settled` is given what was on show before. */
  constructor(
    private readonly settled: (before: Result | undefined) => void,
    private readonly changed: () => void,
  ) {}

  get busy(): boolean {
    return this.examinations.busy;
  }

  get error(): unknown {
    return this.examinations.error;
  }

  /** Nothing has been analysed yet, for any job. */
  get isStarting(): boolean {
    return this.examinations.answer === undefined;
  }

  /** While the text does not parse, this is the last result that did. */
  get shown(): Result | undefined {
    return this.lastGood ?? this.newest;
  }

  idle(): Promise<void> {
    return this.examinations.idle();
  }

  /** Those of these options that were found to change nothing. */
  idleAmong(options: Options): IdleOption[] {
    const { answer } = this.trials;
    return answer?.question.options === options && this.shown?.own.jobs.length ? answer.result : [];
  }

  ask(request: Request, { entry, job, options }: Workspace): void {
    clearTimeout(this.pause);
    const { generation, knownEntries, shown } = this;
    const onShow = entry ?? (shown?.entries.length ? shown.own.jobs[shown.job]?.entry : undefined);
    const inquiry = { request, entry: onShow, job, knownEntries };
    this.examinations.ask({ inquiry, options, generation });
  }

  /** Looks for idle options once the user pauses. */
  tryOptions(): void {
    const { newest } = this;
    clearTimeout(this.pause);
    if (!newest || newest !== this.lastGood) return;
    this.pause = setTimeout(() => this.trials.ask(newest), PAUSE_MS);
  }

  /** For another job of the same program. */
  turn(): void {
    this.generation++;
    this.newest = this.lastGood = this.trials.answer = undefined;
  }

  startOver(): void {
    this.turn();
    this.choices = [];
    this.knownEntries = undefined;
    this.questions.clear();
  }

  dropLastGood(): void {
    const before = this.shown;
    this.lastGood = undefined;
    this.settled(before);
    this.changed();
  }

  private examined(): void {
    const { answer, error } = this.examinations;
    if (answer && !error && answer.question.generation === this.generation) {
      const before = this.shown;
      this.take(answer.question, answer.result);
      this.settled(before);
    }
    this.changed();
  }

  private take({ inquiry, options }: Question, result: Examination): void {
    const { own, entries, narrowing } = result;
    const { focus, ...request } = inquiry.request;
    this.newest = { ...result, request: { ...request, ...narrowing }, focus, options };
    if (!own.partial) this.lastGood = own.jobs.length > 0 ? this.newest : undefined;
    if (!own.partial && entries.length > 0) this.knownEntries = entries;
    if (this.shown === this.newest) this.choices = result.choices;
    for (const assumption of own.assumptions) this.questions.set(assumption.id, assumption);
  }
}
