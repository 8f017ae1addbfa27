import type { CleanerLevel, Report } from "joblens/core";
import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { property, state } from "lit/decorators.js";
import { explain, pickLanguage } from "../i18n/index.ts";
import { MAX_LINK_LENGTH, pack } from "../state/link.ts";
import { Session } from "../state/session.ts";
import type { Options, Workspace } from "../state/workspace.ts";
import embedStyles from "../styles/embed.css?inline";
import { sharedStyles } from "../styles/shared.ts";
import { editor } from "../views/editor-host.ts";
import { fileTabs } from "../views/file-tabs.ts";
import { icon } from "../views/icons.ts";
import { problems } from "../views/problems.ts";
import { noticeToast, results } from "../views/results.ts";
import { jobOf } from "./job-source.ts";
import { listing } from "./listing.ts";

const OPTIONS = ["release", "java", "parallelism", "cleaner", "main", "args"] as const;

/** Present means yes, but for "false", which is what some site generators write for no. */
const flag = { fromAttribute: (value: string | null) => value !== null && value !== "false" };

/** `<joblens-view>`; docs/embedding.md describes its attributes and events. */
export class JoblensView extends LitElement {
  static override styles = [sharedStyles, unsafeCSS(embedStyles)];
  /** The address of the playground that views link to. The module form has none. */
  static playground: string | undefined;

  @property({ reflect: true }) src?: string;
  @property({ reflect: true }) job?: string;
  @property() view?: string;
  @property() release?: string;
  @property() java?: string;
  @property() parallelism?: string;
  @property() cleaner?: CleanerLevel;
  @property() main?: string;
  @property() args?: string;
  @property() theme?: string;
  @property() language?: string;
  @property({ converter: flag }) editable = false;
  @property({ converter: flag, attribute: "hide-code" }) hideCode = false;

  @state() private isSeen = false;
  @state() private error: unknown;
  private loads = 0;
  /** The options that came with the job, which attributes override. */
  private ownOptions: Options = {};
  private revealed: Session["reveal"];
  private readonly session = new Session({
    requestUpdate: () => this.requestUpdate(),
    reported: (report) => this.announce("joblens-report", report),
  });
  private readonly visibility = new IntersectionObserver(
    (entries) => {
      this.isSeen ||= entries.some((entry) => entry.isIntersecting);
    },
    { rootMargin: "200px" },
  );
  private readonly content = new MutationObserver(() => this.isSeen && this.load());

  /** The newest report, once there is one. */
  get report(): Report | undefined {
    return this.session.report;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.visibility.observe(this);
    this.content.observe(this, { childList: true, characterData: true, subtree: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.visibility.disconnect();
    this.content.disconnect();
  }

  private announce(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  private options(): Options {
    const own = this.ownOptions;
    return {
      ...own,
      flink: this.release || own.flink,
      java: this.java ? Number(this.java) : own.java,
      parallelism: this.parallelism ? Number(this.parallelism) : own.parallelism,
      cleaner: this.cleaner || own.cleaner,
      main: this.main || own.main,
      args: this.args ?? own.args,
    };
  }

  private viewFor({ view }: Workspace) {
    return [this.view, view].find((each) => each === "chains" || each === "closures");
  }

  private async load(): Promise<void> {
    const load = ++this.loads;
    try {
      const workspace = await jobOf(this, this.session);
      if (load !== this.loads) return;
      this.error = undefined;
      this.ownOptions = workspace.options;
      this.session.open({ ...workspace, options: this.options(), view: this.viewFor(workspace) });
    } catch (error) {
      if (load !== this.loads) return;
      this.error = error;
      this.announce("joblens-error", { message: explain(error, this.session.text) });
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { session } = this;
    session.editable = this.editable;
    session.setLanguage(pickLanguage(this.language, this.closest("[lang]")?.getAttribute("lang")));
    if (session.opened === 0) return;
    if (OPTIONS.some((name) => changed.has(name))) session.setOptions(this.options());
    if (changed.has("view")) session.show({ view: this.viewFor(session.workspace) });
  }

  protected override updated(changed: PropertyValues): void {
    if (this.isSeen && ["isSeen", "src", "job"].some((name) => changed.has(name))) void this.load();
    if (this.session.reveal === this.revealed) return;
    this.revealed = this.session.reveal;
    const line = this.renderRoot.querySelector<HTMLElement>(".listing .code-highlight");
    line?.parentElement?.scrollTo({ top: line.offsetTop - 60 });
  }

  private renderSource() {
    const { session } = this;
    return html`<div class="source">
      ${session.workspace.files.length > 1 ? html`<div class="bar">${fileTabs(session)}</div>` : nothing}
      ${this.editable ? editor(session) : listing(session)}
    </div>`;
  }

  private renderLink() {
    const { playground } = JoblensView;
    if (!playground) return nothing;
    // The job is packed when the link is about to be used, and not on every keystroke.
    const aim = (event: Event) => {
      const job = pack(this.session.workspace);
      if (job.length <= MAX_LINK_LENGTH) (event.target as HTMLAnchorElement).hash = `job=${job}`;
    };
    return html`<a class="link" href=${playground} target="_blank" rel="noopener"
      @pointerdown=${aim} @focus=${aim} @click=${aim}
    >${this.session.text.openInPlayground}</a>`;
  }

  private renderContent() {
    const { session } = this;
    if (this.error) {
      return html`<p class="banner" role="alert">${icon("warning")} ${explain(this.error, session.text)}</p>`;
    }
    if (session.opened === 0) return html`<div class="empty">${session.text.loading}</div>`;
    return html`${this.hideCode ? nothing : this.renderSource()} ${results(session, { corner: this.renderLink() })}
      ${session.report?.diagnostics.length ? problems(session) : nothing} ${noticeToast(session)}`;
  }

  protected override render() {
    const theme = this.theme === "light" || this.theme === "dark" ? this.theme : "";
    return html`<div class="app embed ${theme}" lang=${this.session.text.locale}>
      ${this.renderContent()}
    </div>`;
  }
}
