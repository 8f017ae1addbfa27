/** Keeps the answer to the newest question. Questions that are overtaken while waiting are dropped. */
export class Latest<Question, Result> {
  answer: { question: Question; result: Result } | undefined;
  error: unknown;
  private wanted: Question | undefined;
  private running = false;
  private waiting: (() => void)[] = [];

  constructor(
    private readonly compute: (question: Question) => Promise<Result>,
    private readonly settled: () => void,
  ) {}

  get busy(): boolean {
    return this.running;
  }

  ask(question: Question): void {
    this.wanted = question;
    if (!this.running) void this.run();
  }

  /** Resolves once no question is left. */
  idle(): Promise<void> {
    return new Promise((resolve) => (this.running ? this.waiting.push(resolve) : resolve()));
  }

  private async run(): Promise<void> {
    while (this.wanted !== undefined) {
      const question = this.wanted;
      this.wanted = undefined;
      this.running = true;
      try {
        this.answer = { question, result: await this.compute(question) };
        this.error = undefined;
      } catch (error) {
        this.error = error;
      }
      this.running = this.wanted !== undefined;
      this.settled();
      if (!this.running) for (const resolve of this.waiting.splice(0)) resolve();
      // `settled` may have asked again, and so started a run of its own.
      if (this.wanted === undefined) return;
    }
  }
}
