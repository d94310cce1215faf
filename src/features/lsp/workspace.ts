import { setImmediate, setTimeout as delay } from "node:timers/promises";
import type { TextDocument } from "npm:vscode-languageserver-textdocument@1.0.16";
import type { Diagnostic } from "npm:vscode-languageserver@11.0.2";
import { asText } from "../../engine/moves.ts";
import { isPuzzle } from "../../games/game.ts";
import { Pack, type PackSetup } from "../../system/pack.ts";
import { BackgroundSearch } from "../analyze/background.ts";
import { OpenFile } from "./open_file.ts";

export interface Editor {
  publish(uri: string, version: number | undefined, diagnostics: Diagnostic[]): void;
  hasVerdict(): void;
}

/** A search starts once typing has paused for this long. */
const PAUSE_MILLISECONDS = 150;
/** A request waits this long for a search, and then gets what is known. */
const PATIENCE_MILLISECONDS = 3_000;

/** The files that are open in an editor, as one pack. It checks them as they change. */
export class Workspace {
  readonly #setup: PackSetup;
  readonly #editor: Editor;
  readonly #files = new Map<string, OpenFile>();
  readonly #changed = new Set<OpenFile>();
  readonly #search = new BackgroundSearch();
  #pack: Pack;
  #checking = Promise.resolve();
  #searching = Promise.resolve();
  #changes = 0;
  /** The file that was last searched. A change to a script stops its search, which must start again. */
  #latest?: OpenFile;

  constructor(setup: PackSetup, editor: Editor) {
    [this.#setup, this.#editor, this.#pack] = [setup, editor, new Pack(setup)];
  }

  change(document: TextDocument): void {
    const file = this.#files.get(document.uri) ?? new OpenFile(document);
    this.#files.set(document.uri, file);
    this.#search.stop();
    this.#changes++;
    // The changes that have already come are checked as one.
    if (this.#changed.add(file).size === 1) setImmediate().then(() => this.#checkChanged());
  }

  close(uri: string): void {
    this.#setup.held.delete(this.#files.get(uri)?.path ?? "");
    this.#files.delete(uri);
    this.#editor.publish(uri, undefined, []);
    this.reread();
  }

  /** Call it when a file on the disk may have changed, such as a script or the settings. */
  reread(): void {
    this.#pack = new Pack(this.#setup);
    for (const file of this.#files.values()) {
      file.forget("all");
      this.#changed.add(file);
    }
    this.#checkChanged();
  }

  /** A file that has been checked as it is now, unless it is neither a level nor a script. */
  async current(uri: string): Promise<OpenFile | undefined> {
    await this.#checkChanged();
    const file = this.#files.get(uri);
    return file?.kind && file;
  }

  searched(): Promise<void> {
    return Promise.race([this.#searching, delay(PATIENCE_MILLISECONDS)]);
  }

  [Symbol.dispose](): void {
    this.#search[Symbol.dispose]();
  }

  #checkChanged(): Promise<void> {
    return this.#checking = this.#checking.then(async () => {
      const due = [...this.#changed];
      this.#changed.clear();
      await Promise.all(due.map((file) => file.readIgnoreFiles()));
      const changed = due.filter(({ document }) => this.#files.has(document.uri));
      for (const file of changed) this.#pack.hold(file.path, file.takeText());
      for (const file of changed) this.#check(file);
      // A script's findings depend on its level, and a level's on its scripts.
      for (const other of this.#files.values()) {
        const isAffected = changed.some(({ kind }) => kind && other.kind && kind !== other.kind);
        if (!isAffected || changed.includes(other)) continue;
        other.forget("open");
        this.#check(other);
      }
      const edited = changed.findLast(({ kind }) => kind === "levels") ??
        (changed.length > 0 && this.#latest);
      if (edited) this.#searching = this.#searchIn(this.#latest = edited);
    });
  }

  #check(file: OpenFile): void {
    if (!this.#files.has(file.document.uri)) return;
    const diagnostics = file.check(this.#pack);
    this.#editor.publish(file.document.uri, file.version, diagnostics);
  }

  async #searchIn(file: OpenFile): Promise<void> {
    const changes = ++this.#changes;
    await delay(PAUSE_MILLISECONDS);
    if (changes !== this.#changes) return;
    const { level, scripts = [] } = file.edited ?? {};
    if (!this.#files.has(file.document.uri) || !level || !isPuzzle(level.game)) return;
    if (file.verdictOn(level)?.isFinal) return;
    await this.#search.start(asText(level, scripts, file.lastSolution), (verdict) => {
      file.remember(level, verdict);
      // Another program may have written a script meanwhile.
      this.#pack = new Pack(this.#setup);
      this.#check(file);
      this.#editor.hasVerdict();
    });
  }
}
