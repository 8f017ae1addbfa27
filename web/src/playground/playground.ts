import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { state } from "lit/decorators.js";
import { engine } from "../engine/engine.ts";
import type { PickedFile } from "../engine/files.ts";
import { download, type Format, licenses } from "../export/exports.ts";
import type { Canvas } from "../graph/canvas.ts";
import { pickLanguage } from "../i18n/index.ts";
import { Session } from "../state/session.ts";
import { storage } from "../state/storage.ts";
import { workspaceOf } from "../state/workspace.ts";
import playgroundStyles from "../styles/playground.css?inline";
import { sharedStyles } from "../styles/shared.ts";
import { button, iconButton } from "../views/controls.ts";
import { icon } from "../views/icons.ts";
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

  readonly session: Session = new Session(this);
  readonly library = new Library(this.session);
  @state() releases: readonly string[] = [];
  @state() private dialog: Dialog | undefined;
  @state() private theme = storage.read("theme");
  @state() private isDropTarget = false;
  @state() private isOutdated = false;

  /** `Session.opened` for files that were just opened, until their first report. */
  private openedProject: number | undefined;

  readonly showDialog = (dialog: Dialog | undefined): void => {
    this.dialog = dialog;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.session.setLanguage(pickLanguage(storage.read("language")));
    this.library.start();
    // Caught before the editor sees them, since it would paste a dropped file as text.
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      this.addEventListener(type, this.dragged, { capture: true });
    }
    keepOffline(() => {
      this.isOutdated = true;
    });
  }

  edited(isContent: boolean): void {
    this.library.edited(isContent);
  }

  reported(): void {
    if (this.openedProject === this.session.opened) this.session.goToJob();
    this.openedProject = undefined;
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

  /** Loose Java files join the draft that is open. Anything else becomes a new draft. */
  private async open(picked: PickedFile[]): Promise<void> {
    const added = await readPicked(this.session, picked);
    const { files, pinned, view } = this.session.workspace;
    const joins =
      this.library.draftId !== undefined &&
      this.session.report?.input === "java" &&
      !this.library.lesson &&
      picked.every(({ path }) => /^[^/]+\.(java|properties)$/.test(path)) &&
      !added.some(({ name }) => files.some((file) => file.name === name));
    if (joins) {
      this.session.edit({ files: [...files, ...added], active: files.length });
      return;
    }
    const comparison = view === "compare" && { view, pinned };
    this.library.openAsNewDraft({ ...workspaceOf(added), ...comparison });
    this.openedProject = this.session.opened;
  }

  private choose(kind: "files" | "folder"): void {
    this.session.attempt(async () => {
      const picked = await chosenFiles(kind);
      if (picked.length > 0) await this.open(picked);
    });
  }

  private export(format: Format): void {
    const canvas = [...this.renderRoot.querySelectorAll<Canvas>(".canvas")].at(-1);
    this.session.attempt(() => download(format, this.session, canvas));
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
    return html`<header>
      ${button(text.skipToResults, skip, "skip")}
      <h1>${icon("lens")} <span>Joblens<small>${text.tagline}</small></span></h1>
      <div class="row">
        ${button(text.examples, () => showGallery(this), "quiet")}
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
    if (this.library.isUnsaved) return html`<b class="tone-error">${text.notSaved}</b>`;
    if (!this.isOutdated) return html`<span>${text.private}</span>`;
    const reload = button(text.reload, () => location.reload(), "link");
    return html`<b role="status">${text.newRelease} ${reload}</b>`;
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
      ${this.renderHeader()} ${optionsBar(this)}
      <main>
        ${sourcePane(this)} ${divider(text.source)} ${results(session, { extraViews })}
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
    const { locale } = this.session.text;
    // Setting it restyles the whole page, even if the value is the same.
    if (document.documentElement.lang !== locale) document.documentElement.lang = locale;
    const dialog = this.renderRoot.querySelector("dialog");
    if (!changed.has("dialog")) return;
    if (this.dialog) dialog?.showModal();
    else dialog?.close();
  }
}
