import type { Report } from "joblens/core";
import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { property, state } from "lit/decorators.js";
import { explain, pickLanguage } from "../i18n/index.ts";
import { Session } from "../state/session.ts";
import { isView, type Workspace } from "../state/workspace.ts";
import embedStyles from "../styles/embed.css?inline";
import { sharedStyles } from "../styles/shared.ts";
import { prose } from "../views/controls.ts";
import { icon } from "../views/icons.ts";
import { SETTINGS } from "./attribute-names.ts";
import { type Attributes, complaints, optionsOf, valid } from "./attributes.ts";
import { isDarkAround, keepKeysInside, languageAround } from "./host-page.ts";
import { jobOf } from "./job-source.ts";
import { panes } from "./panes.ts";

const SOURCES = ["isSeen", "src", "job", "oldSrc", "oldRelease", "oldParallelism"];
const OPTIONS = ["release", "java", "parallelism", "cleaner", "main", "args", "config"];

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
  @property() cleaner?: string;
  @property() main?: string;
  @property() args?: string;
  @property() config?: string;
  @property({ attribute: "old-src" }) oldSrc?: string;
  @property({ attribute: "old-release" }) oldRelease?: string;
  @property({ attribute: "old-parallelism" }) oldParallelism?: string;
  @property() theme?: string;
  @property() language?: string;
  @property({ converter: flag }) editable = false;
  @property({ converter: flag, attribute: "hide-code" }) hideCode = false;
  /** Set by `viewWith`. */
  @property({ attribute: false }) unknownSettings: string[] = [];

  @state() private isSeen = false;
  @state() private isPageDark = false;
  @state() private error: unknown;
  private loads = 0;
  /** The job as it came, before attributes and the reader changed it. */
  private given: Workspace | undefined;
  private revealed: Session["reveal"];
  private readonly session = new Session({
    requestUpdate: () => this.requestUpdate(),
    reported: (report) => this.announce("joblens-report", report),
  });
  private readonly visibility = new IntersectionObserver(
    (entries) => {
      this.isSeen ||= entries.some((entry) => entry.isIntersecting);
      this.followPage();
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
    this.followPage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.visibility.disconnect();
    this.content.disconnect();
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot() as ShadowRoot;
    keepKeysInside(root);
    return root;
  }

  private followPage(): void {
    this.isPageDark = isDarkAround(this);
  }

  private announce(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  private get settings(): Attributes {
    const { view, release, java, parallelism, cleaner, main, args, config, theme, language } = this;
    const old = { "old-release": this.oldRelease, "old-parallelism": this.oldParallelism };
    const own = { view, release, java, parallelism, cleaner, main, args, config, theme, language };
    return { ...own, ...old };
  }

  /** What the attributes ask to see, where the job allows it. */
  private shownOf({ view, selection, pinned }: Workspace) {
    const asked = valid(this.settings).view;
    const wanted = asked === "subtasks" ? "chains" : isView(asked) ? asked : view;
    return {
      view: wanted === "compare" && !pinned ? undefined : wanted,
      selection: asked ? { ...selection, unfolded: asked === "subtasks" } : selection,
    };
  }

  private withAttributes(given: Workspace): Workspace {
    const { "old-release": flink, "old-parallelism": parallelism } = valid(this.settings);
    const oldOptions = { ...(flink && { flink }), ...(parallelism && { parallelism }) };
    const { pinned, options } = given;
    return {
      ...given,
      ...this.shownOf(given),
      options: { ...options, ...optionsOf(this.settings, options) },
      pinned: pinned && { ...pinned, options: { ...pinned.options, ...oldOptions } },
    };
  }

  private async load(): Promise<void> {
    const load = ++this.loads;
    try {
      const given = await jobOf(this, this.session);
      if (load !== this.loads) return;
      this.error = undefined;
      this.given = given;
      this.session.open(this.withAttributes(given));
    } catch (error) {
      if (load !== this.loads) return;
      this.error = error;
      this.announce("joblens-error", { message: explain(error, this.session.text) });
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { session, given } = this;
    session.editable = this.editable;
    session.setLanguage(pickLanguage(this.language, languageAround(this)));
    if (!given) return;
    // The reader's answers are no attribute, and stay.
    if (OPTIONS.some((name) => changed.has(name))) {
      session.setOptions(optionsOf(this.settings, given.options));
    }
    if (changed.has("view")) {
      const { view, selection } = this.shownOf(given);
      session.show({ view });
      session.select({ unfolded: selection?.unfolded });
    }
  }

  protected override updated(changed: PropertyValues): void {
    const needsOldSide = changed.has("view") && this.view === "compare" && !this.given?.pinned;
    if (this.isSeen && (needsOldSide || SOURCES.some((name) => changed.has(name))))
      void this.load();
    if (this.session.reveal === this.revealed) return;
    this.revealed = this.session.reveal;
    const line = this.renderRoot.querySelector<HTMLElement>(".listing .code-highlight");
    line?.parentElement?.scrollTo({ top: line.offsetTop - 60 });
  }

  private renderAlerts() {
    const { text } = this.session;
    const lacksOldSide = this.view === "compare" && this.given && !this.given.pinned;
    return [
      ...(this.error ? [explain(this.error, text)] : []),
      ...complaints(this.settings, text),
      ...this.unknownSettings.map((name) => text.unknownSetting(name, SETTINGS)),
      ...(lacksOldSide ? [text.noOldSide] : []),
    ].map(
      (message) => html`<p class="banner" role="alert">${icon("warning")} ${prose(message)}</p>`,
    );
  }

  private renderContent() {
    const { session, given, hideCode } = this;
    if (this.error) return nothing;
    if (given) {
      const hasReleases = this.shownOf(given).view === "releases";
      return panes(session, {
        hidesCode: hideCode,
        hasReleases,
        playground: JoblensView.playground,
      });
    }
    // Until it comes into sight, the code is there to be searched and printed.
    const isReadable = !hideCode && this.querySelector("pre");
    return isReadable
      ? html`<slot></slot>`
      : html`<div class="empty">${session.text.loading}</div>`;
  }

  protected override render() {
    const isDark = this.theme === "dark" || (this.theme !== "light" && this.isPageDark);
    return html`<span class="page-colour" @transitionend=${this.followPage}></span>
      <div class="app embed ${isDark ? "dark" : "light"}" lang=${this.session.text.locale}>
        ${this.renderAlerts()} ${this.renderContent()}
      </div>`;
  }
}
