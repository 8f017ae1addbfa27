/** The Releases view: the job on show, on every release at once. */
import type { ReleaseComparison, Report, Request } from "joblens/core";
import { html, LitElement, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../define.ts";
import { engine } from "../engine/engine.ts";
import { Latest } from "../engine/latest.ts";
import { explain } from "../i18n/index.ts";
import type { Session } from "../state/session.ts";
import { button, emptyState, prose } from "./controls.ts";
import { icon } from "./icons.ts";
import { worstFirst } from "./problems.ts";
import { releaseTable } from "./release-table.ts";

interface Question {
  request: Request;
  generation: number;
}

/** Picking a release, or an edge, does not change the answer. */
function isSame(a: Question | undefined, b: Question): boolean {
  const settings = ({ files: _, flink: __, focus: ___, ...rest }: Request) => JSON.stringify(rest);
  return (
    a?.generation === b.generation &&
    a.request.files === b.request.files &&
    settings(a.request) === settings(b.request)
  );
}

class ReleasesView extends LitElement {
  /** The session changes in place, so each assignment counts as a change. */
  @property({ attribute: false, hasChanged: () => true }) session!: Session;
  @state() private progress: [done: number, all: number] | undefined;

  private asked: Question | undefined;
  private readonly latest = new Latest<Question, ReleaseComparison | undefined>(
    (question) => this.analyse(question),
    () => this.requestUpdate(),
  );
  private shown: { question: Question; result: ReleaseComparison } | undefined;

  protected override createRenderRoot() {
    return this;
  }

  /** A call for each release, so that typing is never held up for all of them. */
  private async analyse(question: Question): Promise<ReleaseComparison | undefined> {
    const { request } = question;
    const { releases } = await engine.call("about", null);
    const reports: Report[] = [];
    for (const flink of releases) {
      if (question !== this.asked || !this.isConnected) return undefined;
      this.progress = [reports.length, releases.length];
      reports.push(await engine.call("analyze", { ...request, flink, focus: undefined }));
    }
    return engine.call("diffReleases", [reports, request.language]);
  }

  protected override willUpdate(): void {
    const { session } = this;
    const { shownRequest: request, generation } = session;
    const question = request && session.job && { request, generation };
    if (question && !isSame(this.asked, question)) this.ask(question);
    const { answer } = this.latest;
    if (answer?.result) this.shown = { question: answer.question, result: answer.result };
    if (this.shown?.question.generation !== session.generation) this.shown = undefined;
    this.setAttribute("aria-busy", `${this.latest.busy}`);
  }

  private ask(question: Question): void {
    this.asked = question;
    this.latest.ask(question);
  }

  protected override render() {
    const { session, shown, progress, asked } = this;
    const { text, job, report } = session;
    if (report && !job) {
      const why = worstFirst(session.diagnostics)[0]?.message ?? "";
      return emptyState(html`<h2>${text.nothingAnalysed}</h2><p>${prose(why)}</p>`);
    }
    if (this.latest.error && asked) {
      return html`<p class="banner" role="status">
        ${icon("warning")} ${explain(this.latest.error, text)}
        ${button(text.retry, () => this.ask(asked), "link")}
      </p>`;
    }
    if (!shown) return emptyState(progress ? text.analysingReleases(...progress) : text.loading);
    const isCurrent = shown.question === asked && session.spansAreCurrent;
    return job ? releaseTable(session, shown.result, isCurrent) : nothing;
  }
}

define("joblens-releases", ReleasesView);

export function releasesView(session: Session) {
  return html`<joblens-releases class="releases" .session=${session}></joblens-releases>`;
}
