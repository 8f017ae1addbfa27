import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { state } from "lit/decorators.js";
import { engine } from "../engine/engine.ts";
import type { PickedFile } from "../engine/files.ts";
import { download, type Format, licenses } from "../export/exports.ts";
import { findLesson } from "../gallery/lessons.ts";
import { pickLanguage } from "../i18n/index.ts";
import type { Origin } from "../state/arrivals.ts";
import { DraftKeeper } from "../state/draft-keeper.ts";
import { areSavepoint, type JobFile } from "../state/job-file.ts";
import { Session } from "../state/session.ts";
import { storage } from "../state/storage.ts";
import { isBlank, titleOf, type Workspace } from "../state/workspace.ts";
import playgroundStyles from "../styles/playground.css?inline";
import { sharedStyles } from "../styles/shared.ts";
import { button, iconButton } from "../views/controls.ts";
import { icon } from "../views/icons.ts";
import { undoOnKey } from "../views/keyboard.ts";
import { releasesView } from "../views/releases.ts";
import { noticeToast, results } from "../views/results.ts";
import { compareWithControls } from "./compare.ts";
import type { Context, Dialog } from "./context.ts";
import { divider } from "./divider.ts";
import { chosenFiles, droppedFiles, readPicked } from "./file-input.ts";
import { showGallery } from "./gallery-dialog.ts";
import { Library } from "./library.ts";
import { closeOtherMenus, menu } from "./menu.ts";
import { keepOffline } from "./offline.ts";
import { optionsBar } from "./options.ts";
import { showShare } from "./share-dialog.ts";
import { sourcePane } from "./source-pane.ts";

export class Playground extends LitElement implements Context {
  static override styles = [sharedStyles, unsafeCSS(playgroundStyles)];

  private readonly keeper: DraftKeeper = new DraftKeeper({
    changed: () => this.requestUpdate(),
    copied: () => this.session.notify({ message: this.session.text.savedAsCopy }),
  });
  readonly session: Session = new Session(this, this.keeper);
  readonly library = new Library(this.session, this.keeper);
  private readonly openLesson = (id: string) => {
    const lesson = findLesson(id);
    if (lesson) this.library.openLesson(lesson);
  };
  @state() releases: readonly string[] = [];
  @state() private dialog: Dialog | undefined;
  @state() private theme = storage.read("theme");
  @state() private isDropTarget = false;
  @state() private isOutdated = false;

  readonly showDialog = (dialog: Dialog | undefined): void => {
    this.dialog = dialog;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.session.setLanguage(pickLanguage(storage.read("language")));
    this.library.start();
    // A dialog speaks of the job that was open when it was shown.
    addEventListener("popstate", () => this.showDialog(undefined));
    addEventListener("keydown", (event) => undoOnKey(this.session, event));
    // Caught before the editor sees them, since it would paste a dropped file as text.
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      this.addEventListener(type, this.dragged, { capture: true });
    }
    keepOffline(() => {
      this.isOutdated = true;
    });
  }

  /** Says where the earlier job went, unless it was an untouched example. */
  left(job: Origin, workspace: Workspace): void {
    const { session } = this;
    const [title, isKept] = [titleOf(workspace), this.keeper.idOf(job) !== undefined];
    // A savepoint is not left behind: it becomes the old side.
    if (areSavepoint(workspace.files)) return;
    if (isBlank(workspace) || (!isKept && !workspace.pinned)) return;
    const run = () => session.overrule();
    session.notify({
      message: isKept ? session.text.startedDraft(title) : session.text.startedJob,
      action: { label: session.text.isNewVersion(title), run },
    });
  }

  async chooseFiles(): Promise<JobFile[]> {
    const picked = await chosenFiles("files");
    return picked.length > 0 ? readPicked(this.session, picked) : [];
  }

  reported(): void {
    if (this.releases.length > 0) return;
    this.session.attempt(async () => {
      this.releases = (await engine.call("about", null)).releases.toReversed();
    });
  }

  private get isDark(): boolean {
    return this.theme ? this.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  }

  private toggleTheme(): void {
    this.theme = this.isDark ? "light" : "dark";
    storage.write("theme", this.theme);
  }

  private toggleLanguage(): void {
    this.session.setLanguage(this.session.language === "en" ? "zh" : "en");
    storage.write("language", this.session.language);
  }

  private dragged(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    this.isDropTarget = event.type === "dragover";
    if (event.type !== "drop") return;
    const picked = droppedFiles(event.dataTransfer).catch(() => {
      throw new Error(this.session.text.unreadableDrop);
    });
    this.session.attempt(async () => this.open(await picked));
  }

  private async open(picked: PickedFile[]): Promise<void> {
    this.session.openFiles(await readPicked(this.session, picked));
    await this.keeper.save();
  }

  private choose(kind: "files" | "folder"): void {
    this.session.attempt(async () => {
      const picked = await chosenFiles(kind);
      if (picked.length > 0) await this.open(picked);
    });
  }

  private export(format: Format): void {
    this.session.attempt(() => download(format, this.session, this.renderRoot));
  }

  private showLicenses(): void {
    const { text } = this.session;
    this.session.attempt(async () => {
      const content = html`<pre class="licenses" tabindex="0" lang="en">${await licenses(text)}</pre>`;
      this.showDialog({ title: text.licenses, isWide: true, content: () => content });
    });
  }

  private renderHeader() {
    const { text } = this.session;
    const formats = Object.entries(text.formats) as [Format, string][];
    const skip = () => this.renderRoot.querySelector<HTMLElement>("#results")?.focus();
    const toSource = () => this.renderRoot.querySelector(".options")?.scrollIntoView();
    return html`<header>
      ${button(text.skipToResults, skip, "skip")}
      <h1>${icon("lens")} <span>Joblens<small>${text.tagline}</small></span></h1>
      <div class="row">
        ${button(text.examples, () => this.session.attempt(() => showGallery(this)), "quiet")}
        ${button(text.code, toSource, "quiet to-source")}
        ${menu(html`${text.open} ${icon("down")}`, [
          [text.openFiles, () => this.choose("files")],
          [text.openFolder, () => this.choose("folder")],
        ])}
        ${menu(
          html`${text.export} ${icon("down")}`,
          formats.map(([format, label]) => [label, () => this.export(format)]),
        )}
        ${button(text.share, () => showShare(this), "primary")}
      </div>
      <div class="row preferences">
        <button type="button" class="quiet" @click=${() => this.toggleLanguage()}>
          ${icon("globe")} ${text.switchLanguage}
        </button>
        <button type="button" class="quiet square" title=${text.darkTheme} aria-pressed=${this.isDark} @click=${this.toggleTheme}>
          ${icon("moon", text.darkTheme)}
        </button>
      </div>
    </header>`;
  }

  private renderStatus() {
    const { text } = this.session;
    if (!this.isOutdated) return html`<span>${text.private}</span>`;
    const reload = button(text.reload, () => location.reload(), "link");
    return html`<b role="status">${text.newRelease} ${reload}</b>`;
  }

  private renderUnsaved() {
    const { text } = this.session;
    if (!this.keeper.isFailing) return nothing;
    return html`<p class="banner unsaved" role="alert">
      ${icon("warning")} ${text.notSaved} ${button(text.retry, () => this.keeper.save(), "link")}
    </p>`;
  }

  private renderDialog() {
    const { dialog } = this;
    const close = () => this.showDialog(undefined);
    const closeOnBackdrop = (event: Event) => event.target === event.currentTarget && close();
    return html`<dialog
      class=${dialog?.isWide ? "wide" : ""}
      aria-label=${dialog?.title ?? nothing}
      @cancel=${close}
      @pointerdown=${closeOnBackdrop}
    >
      ${
        dialog &&
        html`<div class="sheet">
          <div class="row"><h2>${dialog.title}</h2>${iconButton("cross", this.session.text.close, close)}</div>
          ${dialog.content()}
        </div>`
      }
    </dialog>`;
  }

  protected override render() {
    const { session } = this;
    const { text } = session;
    const extraViews = {
      compare: () => compareWithControls(this),
      releases: () => releasesView(session),
    };
    return html`<div
      class="app playground ${this.theme ?? ""}"
      lang=${text.locale}
      @pointerdown=${closeOtherMenus}
      @focusin=${closeOtherMenus}
    >
      ${this.renderHeader()} ${this.renderUnsaved()} ${optionsBar(this)}
      <main>
        ${sourcePane(this)} ${divider(text.source)} ${results(session, { extraViews, openLesson: this.openLesson })}
        ${noticeToast(session)}
        ${this.isDropTarget ? html`<p class="drop">${text.dropHere}</p>` : nothing}
      </main>
      <footer>
        ${this.renderStatus()}
        <span>${text.notApache} ${button(text.licenses, () => this.showLicenses(), "link")}</span>
      </footer>
      ${this.renderDialog()}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const { locale, tagline } = this.session.text;
    this.library.track();
    // Setting it restyles the whole page, even if the value is the same.
    if (document.documentElement.lang !== locale) {
      document.documentElement.lang = locale;
      document.title = `Joblens${tagline}`;
    }
    const dialog = this.renderRoot.querySelector("dialog");
    if (!changed.has("dialog")) return;
    if (!this.dialog) dialog?.close();
    else if (!dialog?.open) dialog?.showModal();
  }
}
