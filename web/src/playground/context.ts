import type { Session } from "../state/session.ts";
import type { Library } from "./library.ts";

/** What the playground's own parts draw from. */
export interface Context {
  session: Session;
  library: Library;
  /** The Flink releases that the core knows. */
  releases: readonly string[];
  showDialog(dialog: Dialog | undefined): void;
}

export interface Dialog {
  title: string;
  isWide?: boolean;
  content(): unknown;
}
