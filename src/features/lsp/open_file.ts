import { basename, isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import type { TextDocument } from "npm:vscode-languageserver-textdocument@1.0.16";
import type { Diagnostic } from "npm:vscode-languageserver@11.0.2";
import { bytesOf, sharedEnds } from "../../core/bytes.ts";
import { type Finding, findingOf, Findings, type Place, WHOLE_FILE } from "../../core/finding.ts";
import { countWhile } from "../../core/grid.ts";
import { fingerprint } from "../../core/random.ts";
import { UserError } from "../../core/user_error.ts";
import { puzzleId } from "../../engine/identity.ts";
import { openLevels } from "../../engine/library.ts";
import { formatOf, isLevelName, isScriptName } from "../../engine/read.ts";
import type { PackLevel } from "../../engine/result.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import { RULES } from "../../formats/rules.ts";
import { asUtf8 } from "../../formats/text/encoding.ts";
import { Source } from "../../formats/text/source.ts";
import type { Level } from "../../games/game.ts";
import { Pack } from "../../system/pack.ts";
import { displayPath } from "../../system/paths.ts";
import { isExcluded } from "../../system/walk.ts";
import type { LevelVerdict } from "../analyze/run.ts";
import { replayOn } from "../replay/run.ts";
import { demandsOf, failDuplicates, type Validated, validateLevel } from "../validate/run.ts";
import { playCheck } from "../validate/with_search.ts";
import { diagnosticOf } from "./places.ts";

/** An editor is slow to show more, and those nearest to the last edit come first. */
const MOST_FINDINGS = 1_000;
/** Verdicts are cached by board, so that undoing an edit brings its verdict back at once. */
const MOST_VERDICTS = 200;

/** A file that is open in an editor, with what is known of its text. */
export class OpenFile {
  readonly document: TextDocument;
  readonly path: string;
  /** Not set for what is plainly neither. A level stays one while it is half typed. */
  kind?: "levels" | "script";
  version = 0;
  bytes: Uint8Array = new Uint8Array();
  pack = new Pack();
  levels: readonly PackLevel[] = [];
  findings: readonly Finding[] = [];
  /** As a script's text, for a search to start from after the next edit. */
  lastSolution: string[] = [];
  #isIgnored = false;
  #hasReadIgnoreFiles = false;
  /** The text of the last check, and what it found in each level, by the level's first byte. */
  #checked?: {
    readonly bytes: Uint8Array;
    readonly lines: number;
    readonly results: Map<number, Validated>;
  };
  #editedLine = 1;
  readonly #verdicts = new Map<string, LevelVerdict>();

  constructor(document: TextDocument) {
    this.document = document;
    this.path = document.uri.startsWith("file:")
      ? displayPath(fileURLToPath(document.uri))
      : `<${fingerprint(document.uri)}>`;
  }

  async readIgnoreFiles(): Promise<void> {
    if (this.#hasReadIgnoreFiles) return;
    this.#hasReadIgnoreFiles = true;
    this.#isIgnored = isAbsolute(this.path) && await isExcluded(this.path, []).catch(() => false);
  }

  takeText(): Uint8Array {
    const bytes = asUtf8(bytesOf(this.document.getText()));
    const { before, after } = sharedEnds(this.bytes, bytes);
    if (this.bytes.length > 0 && before + after < Math.max(bytes.length, this.bytes.length)) {
      this.#editedLine = new Source(bytes).place(before, before).line;
    }
    this.version = this.document.version;
    return this.bytes = bytes;
  }

  /** Drops the results that depend on other open files, or with `all` on the disk's files too. */
  forget(others: "open" | "all"): void {
    if (others === "all") this.#hasReadIgnoreFiles = false;
    this.#checked = undefined;
  }

  /** The level in which the last edit was made. */
  get edited(): PackLevel | undefined {
    return this.levelAt(this.#editedLine);
  }

  levelAt(line: number): PackLevel | undefined {
    const { levels } = this;
    const begun = countWhile(levels.length, (i) => placeOfLevel(levels[i]).line <= line);
    return levels[Math.max(0, begun - 1)];
  }

  verdictOn(level: Level): LevelVerdict | undefined {
    return this.#verdicts.get(puzzleId(level));
  }

  remember(level: Level, verdict: LevelVerdict): void {
    if (this.#verdicts.size >= MOST_VERDICTS) this.#verdicts.clear();
    this.#verdicts.set(puzzleId(level), verdict);
    if (verdict.played) this.lastSolution = [verdict.played.text];
  }

  check(pack: Pack): Diagnostic[] {
    this.pack = pack;
    try {
      this.kind = this.#isIgnored ? undefined : this.kind ?? this.#kindOfText();
      if (!this.kind) this.findings = [];
      else this.findings = this.kind === "levels" ? this.#checkLevels() : this.#checkScript();
    } catch (error) {
      // The settings have a fault, or dozo has. Either way the designer must hear that nothing is checked.
      const rule = error instanceof UserError ? RULES.unreadable : OPERATION_RULES.internalError;
      const { message, help = rule.details } = error instanceof UserError
        ? error
        : { message: String(error) };
      this.levels = [];
      this.findings = [findingOf(rule, { message, help, place: WHOLE_FILE })];
    }
    const away = ({ line }: Finding): number => Math.abs(line - this.#editedLine);
    if (this.findings.length > MOST_FINDINGS) {
      this.findings = this.findings.toSorted((a, b) => away(a) - away(b)).slice(0, MOST_FINDINGS);
    }
    return this.findings.map((finding) => diagnosticOf(this.document, finding));
  }

  /** All that `validate` finds in a level, with what a search has shown so far. */
  validate(opened: PackLevel, isSearched = true): Validated {
    const config = this.pack.configOf(this.path);
    const demands = demandsOf({ ignore: [OPERATION_RULES.undecided.id] }, config);
    const found = isSearched && opened.level && this.verdictOn(opened.level);
    const checkPlay = playCheck(() => found || { status: "unknown" });
    return validateLevel(opened, { ...demands, limits: found ? {} : undefined }, checkPlay)
      .result();
  }

  #kindOfText(): OpenFile["kind"] {
    const { path, pack, bytes } = this;
    if (isScriptName(path)) return pack.isScript(path) ? "script" : undefined;
    if (/\.[a-z]\w*$/i.test(path) && !isLevelName(path)) return undefined;
    if (formatOf(bytes, path)) return "levels";
    // A draft with no header yet is told from prose by its player.
    const [{ draft, checked: { game }, errors }] = openLevels(bytes, path);
    const hasPlayer = draft.board?.()?.grid.cells.some((cell) => game?.room?.underPlayer[cell]);
    return hasPlayer && !errors.some(({ rule }) => rule === RULES.unknownCell.id)
      ? "levels"
      : undefined;
  }

  #checkScript(): readonly Finding[] {
    const findings = new Findings();
    const script = this.pack.script(this.path, findings);
    const ref = script && this.pack.levelOfScript(script, findings);
    const { result } = replayOn(ref && this.pack.level(ref), this.path, script, {}, findings);
    return result.diagnostics.map(({ file, related, ...own }) => {
      if (!file) return { ...own, related };
      // An error in the script's level has no place in this file, so it is shown at the top.
      const message = `${basename(file)}:${own.line}: ${own.message}`;
      return { ...own, ...WHOLE_FILE, fix: undefined, message };
    });
  }

  /** A level that lies wholly before or after the edit keeps its result, unless its findings have moved. */
  #checkLevels(): Finding[] {
    const { bytes, document: { lineCount: lines } } = this, old = this.#checked;
    const { before, after } = sharedEnds(old?.bytes ?? new Uint8Array(), bytes);
    this.levels = this.pack.levelsIn(this.path);
    const edited = this.edited;
    const kept = (opened: PackLevel): Validated | undefined => {
      const { start = 0, end = Infinity } = opened.draft.extent ?? {};
      if (!old || opened === edited) return undefined;
      if (end < before) return old.results.get(start);
      const result = start > bytes.length - after
        ? old.results.get(start + old.bytes.length - bytes.length)
        : undefined;
      return lines === old.lines || (result?.diagnostics.length === 0 && !result.shape)
        ? result && { ...result, index: opened.draft.index }
        : undefined;
    };
    const results = this.levels.map((opened) =>
      kept(opened) ?? this.validate(opened, opened === edited)
    );
    const starts = this.levels.map(({ draft }) => draft.extent?.start ?? -1);
    this.#checked = { bytes, lines, results: new Map(results.map((one, i) => [starts[i], one])) };
    return failDuplicates(results).flatMap(({ diagnostics }) => diagnostics);
  }
}

/** Where a level's board starts. */
export function placeOfLevel({ draft, errors }: PackLevel): Place {
  return draft.board?.()?.placeOfCell(0) ?? errors[0] ?? WHOLE_FILE;
}
