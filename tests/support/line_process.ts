import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";

const KEPT_ERROR_OUTPUT = 4000;

/** A child that answers each line with a line. It starts on demand, and again after a crash. */
export class LineProcess {
  private child: ChildProcessWithoutNullStreams | undefined;
  private waiting: { resolve(line: string): void; reject(error: Error): void } | undefined;

  constructor(
    private readonly command: string,
    private readonly args: string[] = [],
    private readonly timeoutMs = 60_000,
    private readonly cwd?: string,
  ) {}

  /** One question at a time. */
  async ask(line: string): Promise<string> {
    const child = this.child ?? this.start();
    const deadline = setTimeout(() => child.kill("SIGKILL"), this.timeoutMs);
    try {
      return await new Promise((resolve, reject) => {
        this.waiting = { resolve, reject };
        child.stdin.write(`${line}\n`);
      });
    } finally {
      clearTimeout(deadline);
    }
  }

  close(): void {
    this.child?.stdin.end();
  }

  private start(): ChildProcessWithoutNullStreams {
    const child = spawn(this.command, this.args, { cwd: this.cwd });
    let errors = "";
    const fail = (why: string) => {
      if (this.child !== child) return;
      this.child = undefined;
      this.waiting?.reject(new Error(`${this.command} ${why}\n${errors}`.trim()));
    };
    child.stderr.on("data", (chunk) => {
      errors = (errors + chunk).slice(-KEPT_ERROR_OUTPUT);
    });
    // A broken pipe is reported by "close", with the child's own words.
    child.stdin.on("error", () => {});
    child.on("error", (error) => fail(`did not start: ${error.message}`));
    child.on("close", (status, signal) => fail(`ended with ${signal ?? `status ${status}`}`));
    createInterface(child.stdout).on("line", (answer) => this.waiting?.resolve(answer));
    this.child = child;
    return child;
  }
}
