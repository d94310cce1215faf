import { type Fault, Findings, type Place, type Rule, WHOLE_FILE } from "../../../core/finding.ts";
import { type Grid, WALL } from "../../../core/grid.ts";
import { LIMITS } from "../../../core/limits.ts";
import type { Metric } from "../../../core/moves.ts";
import { RULES } from "../../../formats/rules.ts";
import type { Notation } from "../../../formats/script/notation.ts";
import type { Script } from "../../../formats/script/outline.ts";
import type { Range, Source } from "../../../formats/text/source.ts";
import type { Credits, Draft, Game, Level, LevelEditor, LevelFile, Sketch } from "../../game.ts";
import { applyIgnoreKey } from "../../lint_rules.ts";
import { OPEN } from "../cells.ts";
import { lintBoard, type Locate } from "../lint.ts";
import { SokobanPosition } from "../position.ts";
import { peekGrid, WrittenBoard } from "./board.ts";
import { editorOf, unquoting } from "./editor.ts";
import { type BoardLines, isPlain, type NoteLine, noteLines } from "./find_boards.ts";
import {
  captionIn,
  headingStart,
  type Notes,
  titleFrom,
  type TitleStyle,
  titleStyle,
  valueOfKey,
} from "./notes.ts";
import { scriptName, scriptsIn } from "./scripts.ts";

/** What the levels of one file share. */
interface Collection {
  readonly source: Source;
  readonly game: Game;
  readonly rules: readonly Rule[];
  readonly firstBoard: number;
  readonly isTranslated?: boolean;
  /** These are read once, when first wanted. */
  credits?: Credits;
  style?: TitleStyle;
}

const NOTATION: Notation = { kind: "steps", alphabet: "lurd", actions: [] };
const COMMENT_FENCE = /^comment([-_ ]end)?\s*:$/i;
/** Stands in where the only question is whether there is a finding at all. */
const NOWHERE: Locate = () => WHOLE_FILE;

/** One level of a collection. It reads its notes and builds its grid only when they are wanted. */
export class SokDraft implements Draft, LevelFile {
  readonly index: number;
  /** From the end of the board above, or 0, to the start of the one below, or infinity. */
  readonly extent: Range;
  readonly #collection: Collection;
  readonly #lines: BoardLines;
  #notes?: Notes;
  #board?: WrittenBoard;
  #level?: Level;
  /** Wrapped in an array, so that "no title" is remembered too. */
  #title?: [string | undefined];

  constructor(collection: Collection, index: number, lines: BoardLines, extent: Range) {
    this.#collection = collection;
    this.index = index;
    this.#lines = lines;
    this.extent = extent;
  }

  check(findings: Findings): { game: Game; file?: LevelFile } {
    const { source, game, rules } = this.#collection;
    if (this.#isPlainlySound()) return { game, file: this };
    const named = this.#lines.hasKeys ? this.#valueOf("game") : undefined;
    const variant = named && variantIn(named.text);
    if (variant) {
      findings.add(RULES.unreadable, () => variantFault(variant, this.#placeOf(named)));
      return { game };
    }
    const ignore = this.#lines.hasKeys ? valueOfKey(this.#own.below, "ignore") : undefined;
    if (ignore) {
      applyIgnoreKey(ignore.text, rules, findings, (message, help) => {
        findings.add(RULES.badHeader, () => ({ message, help, place: this.#placeOf(ignore) }));
      });
    }
    checkBoard(this.#board = WrittenBoard.of(source, this.#lines, findings), findings);
    findings.offerFix([RULES.unknownCell], () => unquoting(source, this.#lines));
    return findings.faulty ? { game } : { game, file: this };
  }

  board(): Sketch | undefined {
    return this.#written.sketch();
  }

  /** The fast path: nearly every level is plain rows with no finding, and needs no string made. */
  #isPlainlySound(): boolean {
    const lines = this.#lines;
    if (!isPlain(lines) || lines.hasKeys || Math.max(lines.lines, lines.longest) > LIMITS.side) {
      return false;
    }
    const trial = new Findings();
    lintBoard(peekGrid(this.#collection.source.bytes, lines), NOWHERE, trial);
    return trial.isEmpty;
  }

  get title(): string | undefined {
    return (this.#title ??= [titleFrom(this.#own)])[0];
  }

  credits(): Credits {
    const { firstBoard } = this.#collection;
    return this.#collection.credits ??= creditsIn(this.#divide(0, firstBoard)[0]);
  }

  scripts(): Script[] {
    const { below, caption } = this.#own;
    return scriptsIn(this.#collection.source, below.filter((line) => line !== caption));
  }

  leftovers(): Record<string, number> {
    const { preamble, heading, below } = this.#own;
    const { source } = this.#collection;
    const remarks = [...preamble, ...heading, ...below].filter(({ start, end }) =>
      /^\s*::/.test(source.raw(start, end))
    );
    return { "`::` line": remarks.length };
  }

  comments(): string[] {
    const { heading, below } = this.#own;
    const scripts = this.scripts();
    const names = new Set(scripts.map(({ name }) => name));
    const bodies = scripts.flatMap(({ bodies }) => bodies);
    const keys = [
      this.#valueOf("title"),
      this.#valueOf("note"),
      this.#author,
      this.#par,
      this.#parUnit && this.#valueOf("par unit"),
      ...scripts.flatMap(({ keys = [] }) => keys),
    ];
    const held = new Set(keys.map((line) => line?.start));
    let next = 0;
    return [...heading, ...below].filter(({ start, end, text, quoted }) => {
      while (bodies[next]?.end < start) next++;
      const words = text.replace(/^;\s*/, "");
      return !(bodies[next]?.start <= end) && !held.has(start) && !COMMENT_FENCE.test(text) &&
        /[^-_=;\s]/.test(text) && (quoted ||
          !names.has(scriptName(text)) && !this.title?.includes(words));
    }).map(({ text }) => withoutCommentMark(text));
  }

  get level(): Level {
    return this.#level ??= levelOn(this.#written, this.#collection.game, {
      title: this.title,
      par: this.#parUnit === "moves" ? Number(this.#par?.text) : undefined,
      pushPar: this.#parUnit === "pushes" ? Number(this.#par?.text) : undefined,
      author: this.#author?.text || undefined,
      note: this.#valueOf("note")?.text || undefined,
    });
  }

  place(): Place {
    return this.placeOfCell(this.level.grid.cells.indexOf(WALL));
  }

  placeOfCell(cell: number): Place {
    return this.#written.locate(cell);
  }

  placeOfPar(): Place {
    return this.#par ? this.#placeOf(this.#par) : this.place();
  }

  #placeOf({ start, end }: Range): Place {
    return this.#collection.source.place(start, end);
  }

  editor(): LevelEditor | undefined {
    const { source, isTranslated } = this.#collection;
    if (isTranslated) return undefined;
    const end = this.#own.below.at(-1)?.end ?? this.#lines.end;
    return editorOf(source, this.#written, {
      ...this.#own,
      board: this.#lines,
      parLine: this.#par,
      strayUnit: this.#parUnit ? undefined : this.#valueOf("par unit"),
      nextHasNoHeading: source.nextLine(end) === this.extent.end,
    });
  }

  /** An `Author` line next to a solution names who solved the level, so it is passed over. */
  get #author(): NoteLine | undefined {
    const { below, heading } = this.#own;
    if (!valueOfKey(below, "author")) return valueOfKey(heading, "author");
    const scriptKeys = this.scripts().flatMap(({ keys = [] }) => keys);
    const taken = new Set(scriptKeys.map(({ start }) => start));
    return valueOfKey([...below.filter(({ start }) => !taken.has(start)), ...heading], "author");
  }

  /** Other programs write other things under this key, and those are only notes here. */
  get #par(): NoteLine | undefined {
    const line = this.#valueOf("par");
    return line && /^\d{1,9}$/.test(line.text) ? line : undefined;
  }

  /** Not set where there is no par, or it counts something else. */
  get #parUnit(): Metric | undefined {
    if (!this.#par) return undefined;
    const unit = this.#valueOf("par unit")?.text ?? "moves";
    return /^moves?$/i.test(unit) ? "moves" : /^push(es)?$/i.test(unit) ? "pushes" : undefined;
  }

  #valueOf(key: string): NoteLine | undefined {
    return valueOfKey(this.#own.below, key) ?? valueOfKey(this.#own.heading, key);
  }

  get #written(): WrittenBoard {
    return this.#board ??= WrittenBoard.of(this.#collection.source, this.#lines, new Findings());
  }

  get #own(): Notes {
    if (this.#notes) return this.#notes;
    const { source } = this.#collection;
    const [isFirst, isLast] = [this.index === 1, this.extent.end === Infinity];
    const { side, endMark } = this.#style;
    const top = isFirst ? 0 : source.nextLine(this.extent.start);
    const [preamble, heading] = this.#divide(top, this.#lines.start, endMark);
    const start = source.nextLine(this.#lines.end);
    const below = isLast
      ? noteLines(source, start, source.bytes.length, endMark)
      : this.#divide(start, this.extent.end, endMark)[0];
    const caption = side === "below" ? captionIn(below) : undefined;
    return this.#notes = { preamble: isFirst ? preamble : [], heading, below, caption };
  }

  get #style(): TitleStyle {
    return this.#collection.style ??= titleStyle(this.#collection.source);
  }

  /** Divides the text above a board into the notes of what came before, and the board's heading. */
  #divide(start: number, end: number, endMark?: string): [NoteLine[], NoteLine[]] {
    const lines = noteLines(this.#collection.source, start, end, endMark);
    const cut = headingStart(lines, this.#style.side, start === 0);
    return [lines.slice(0, cut), lines.slice(cut)];
  }
}

export function checkBoard({ grid, locate }: WrittenBoard, findings: Findings): void {
  if (grid && isHexagonal(grid)) {
    findings.add(RULES.unreadable, () => variantFault("Hexoban", locate(grid.cells.indexOf(WALL))));
  } else if (grid) lintBoard(grid, locate, findings);
}

export function levelOn(
  { grid }: WrittenBoard,
  game: Game,
  about: Pick<Level, "title" | "par" | "pushPar" | "author" | "note">,
): Level {
  if (!grid) throw new TypeError("a level with errors cannot be played");
  const start = (): SokobanPosition => new SokobanPosition(grid);
  return { game, ...about, grid, notation: NOTATION, settings: [], start };
}

function withoutCommentMark(text: string): string {
  return text.replace(/^;\s?|^comment\s*:\s*/i, "");
}

function creditsIn(preamble: readonly NoteLine[]): Credits {
  const valueOf = (key: string): string | undefined => valueOfKey(preamble, key)?.text || undefined;
  const lines = preamble.map(({ text }) => text).filter((text) => !COMMENT_FENCE.test(text));
  const notes = lines.map(withoutCommentMark).join("\n");
  return {
    title: valueOf("title") ?? valueOf("collection") ?? valueOf("set"),
    author: valueOf("author"),
    notes: notes.replace(/\n{3,}/g, "\n\n").trim() || undefined,
  };
}

/** The variant that a `Game` key names, if it is one that is not read. */
export function variantIn(value: string): string | undefined {
  return ["Hexoban", "Trioban"].find((name) => value.toLowerCase().startsWith(name.toLowerCase()));
}

/** Hexoban draws its cells on alternate columns, each row one column off from the last. */
function isHexagonal({ width, height, cells }: Grid): boolean {
  const parity = (cell: number): number => (cell % width + Math.floor(cell / width)) % 2;
  const first = parity(cells.indexOf(WALL));
  const walls = cells.reduce((count, content) => count + Number(content === WALL), 0);
  return height >= 3 && walls > 2 * height &&
    cells.every((content, cell) => content === OPEN || parity(cell) === first);
}

export function variantFault(name: string, place = WHOLE_FILE): Fault {
  const message = `this is ${name}, a variant of Sokoban whose cells are not squares`;
  return { message, help: "only plain Sokoban is supported", place };
}
