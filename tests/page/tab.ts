/** The playground's state without its page: the real session, drafts and core. */
import { load } from "joblens";
import { vi } from "vitest";
import { createCalls } from "../../web/src/engine/calls.ts";
import { engine } from "../../web/src/engine/engine.ts";
import { DraftKeeper } from "../../web/src/state/draft-keeper.ts";
import { Session } from "../../web/src/state/session.ts";

const calls = createCalls(await load());
let queue: Promise<unknown> = Promise.resolve();

// As with the worker, answers come later and in turn, and share no objects with their questions.
vi.spyOn(engine, "call").mockImplementation((name, input) => {
  const call = calls[name] as (input: unknown) => never;
  const answer = queue.then(() => structuredClone(call(structuredClone(input))));
  queue = answer.catch(() => undefined);
  return answer;
});

export class Tab {
  readonly keeper = new DraftKeeper({ changed() {}, copied() {} });
  readonly session = new Session({ requestUpdate() {} }, this.keeper);

  get text(): string {
    return this.session.activeFile.text;
  }

  /** Select all, and paste. */
  paste(text: string): void {
    this.session.type({ text, replaced: { from: 0, to: this.text.length } });
  }

  replace(old: string, insert: string): void {
    const from = this.text.indexOf(old);
    if (from < 0) throw new Error(`The text has no ${old}`);
    const text = this.text.replace(old, () => insert);
    this.session.type({ text, replaced: { from, to: from + old.length } });
  }

  async openDraft(id: string): Promise<void> {
    const { workspace, job } = await this.keeper.load(id);
    this.session.open(workspace, job);
  }
}
