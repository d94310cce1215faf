import { SaxesParser, type SaxesTagPlain as Tag } from "npm:saxes@6.0.0";
import {
  type Fault,
  Findings,
  type Place,
  SAVE_AS_UTF8,
  WHOLE_FILE,
} from "../../../core/finding.ts";
import { LIMITS } from "../../../core/limits.ts";
import { quoted } from "../../../core/words.ts";
import { RULES } from "../../../formats/rules.ts";
import { splitLines } from "../../../formats/text/characters.ts";
import { Source } from "../../../formats/text/source.ts";
import { type Credits, type Draft, faultyDraft, type Game, type LevelFormat } from "../../game.ts";
import { SOKOBAN_RULES } from "../lint.ts";
import { WrittenBoard } from "./board.ts";
import { checkBoard, levelOn } from "./draft.ts";

const ROOT = "SokobanLevels";
const LONGEST_ENTITY = 32;
const SNIFFED_BYTES = 1024;
/** The file is parsed this much at a time, so that its levels need not all be held. */
const CHUNK_BYTES = 16_384;

/** Sokoban collections as XML. */
export const SLC_FORMAT: LevelFormat = {
  extensions: [".slc"],
  maxBytes: LIMITS.collectionBytes,
  isReadOnly: true,
  claims: (name) => /\.slc$/i.test(name),
  recognises: (bytes) => /^\s*<[^]*<SokobanL|^\s*<SokobanL/.test(startOf(bytes)),
  answersFor: (bytes) => /^\s*<(\?xml\s|(!DOCTYPE )?SokobanL)/.test(startOf(bytes)),

  *split(bytes, _name, { games, isUnicode }) {
    const [game] = games.filter(({ name }) => name === "sokoban");
    const decoder = isUnicode ? new TextDecoder() : decoderOf(bytes);
    if ("help" in decoder) return yield faultyDraft(RULES.unreadable, decoder, game);
    // It neither fetches nor expands a DTD.
    const parser = new SaxesParser();
    const reader = new CollectionReader(parser, game);
    // XML allows nothing above its declaration, but a blank line there leaves no doubt.
    const first = /^\s+(?=<\?xml)/.exec(startOf(bytes))?.[0] ?? "";
    parser.line += splitLines(first).length - 1;
    for (let start = first.length; !reader.fault; start += CHUNK_BYTES) {
      const chunk = bytes.subarray(start, start + CHUNK_BYTES);
      parser.write(chunk.length > 0 ? decoder.decode(chunk, { stream: true }) : null);
      yield* reader.drafts.splice(0);
      if (chunk.length === 0) break;
    }
    const { count } = reader;
    const fault = reader.fault && causeOf(reader.fault, bytes, reader.soundLines);
    if (fault) yield faultyDraft(RULES.unreadable, fault, game, count > 0 ? count + 1 : undefined);
    else if (count === 0) yield faultyDraft(SOKOBAN_RULES.noBoard, NO_LEVEL, game);
  },
};

const BROKEN = "the XML is broken here, so the rest is not read";
const SHAPE = "a level is a `<Level>` with an `<L>` for each row, as in `<L>#@$.#</L>`";
const NO_LEVEL: Fault = { message: "the file holds no level", help: SHAPE, place: WHOLE_FILE };
const NO_ROWS = "the level has no rows";
const MEND_XML =
  "close each tag and each quote, and write `&` as `&amp;` and `<` as `&lt;`; a DTD is never read";

function startOf(bytes: Uint8Array): string {
  // Nearly every file is told by its first byte.
  return bytes[0] === 0x3c /* < */ || bytes[0] <= 0x20
    ? new Source(bytes).raw(0, SNIFFED_BYTES)
    : "";
}

/** The parser reads from a bare `&` to the next `;` as a name, and so fails far from the cause. */
function causeOf(fault: Fault, bytes: Uint8Array, soundLines: number): Fault {
  const source = new Source(bytes);
  for (let at = bytes.indexOf(0x26); at >= 0; at = bytes.indexOf(0x26, /* & */ at + 1)) {
    if (/^&#?\w+;/.test(source.raw(at, at + LONGEST_ENTITY))) continue;
    const place = source.place(at, at + 1);
    if (place.line > fault.place.line) break;
    if (place.line >= soundLines) {
      return { message: `${BROKEN}: a bare \`&\``, help: "write it as `&amp;`", place };
    }
  }
  return fault;
}

function decoderOf(bytes: Uint8Array): TextDecoder | Fault {
  const [, label = "utf-8"] = /^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']*)/.exec(startOf(bytes)) ??
    [];
  try {
    // If the text really were UTF-16, its declaration could not have been read.
    return new TextDecoder(/^(utf-?16|ucs-2|unicode)/i.test(label) ? "utf-8" : label);
  } catch {
    const help = `${SAVE_AS_UTF8}, and declare \`encoding="utf-8"\``;
    return { message: `the encoding ${quoted(label)} is not known`, help, place: WHOLE_FILE };
  }
}

/** The text of an `<L>`, and the line and the column at which it starts. */
interface Row {
  text: string;
  readonly line: number;
  readonly column: number;
}

/** Turns a parser's events into drafts, until it meets a fault. */
class CollectionReader {
  readonly drafts: Draft[] = [];
  count = 0;
  fault?: Fault;
  /** The line of the last tag that was read before any fault. */
  soundLines = 0;
  readonly #parser: SaxesParser;
  readonly #game: Game;
  /** The names of the elements that are open. */
  readonly #open: string[] = [];
  /** The text of each element that describes the collection. */
  readonly #about: Map<string, string> = new Map();
  readonly #authors: (string | undefined)[] = [];
  #credits?: Credits;
  /** The level that is open. Its `texts` are whatever stands outside its rows. */
  #level?: { tag: Tag; place: Place; rows: Row[]; texts: string[] };

  constructor(parser: SaxesParser, game: Game) {
    this.#parser = parser;
    this.#game = game;
    parser.on("opentag", (tag) => this.#enter(tag));
    parser.on("closetag", (tag) => this.#leave(tag));
    parser.on("text", (text) => this.#take(text));
    parser.on("cdata", (text) => this.#take(text));
    parser.on("error", ({ message }) => {
      this.#fail(`${BROKEN}: ${message.replace(/^[\d:]+ |\.$/g, "")}`, MEND_XML);
    });
  }

  get #place(): Place {
    const { line, column } = this.#parser;
    return { line, column: Math.max(1, column), endLine: line, endColumn: Math.max(1, column) + 1 };
  }

  #fail(message: string, help: string): void {
    this.fault ??= { message, help, place: this.#place };
  }

  #enter(tag: Tag): void {
    const { name } = tag;
    if (!this.fault) this.soundLines = this.#parser.line;
    if (this.#open.push(name) === 1 && name !== ROOT) {
      const kind = name === "SokobanLibrary"
        ? "a SokoSolve library"
        : `XML whose root is ${quoted(name)}`;
      this.#fail(
        `the file is ${kind}, and not a collection in the SLC format`,
        "if it holds levels, save them as `.sok` or `.slc` from the program that made it",
      );
    } else if (name === "LevelCollection") this.#authors.push(attribute(tag, "Copyright"));
    else if (name === "Level" && !this.#level) {
      this.#level = { tag, place: this.#place, rows: [], texts: [] };
    } else if (name === "L" && this.#level) {
      this.#level.rows.push({ text: "", line: this.#parser.line, column: this.#parser.column });
    } else if (/^(level|l)$/i.test(name)) {
      this.#fail(`${quoted(`<${name}>`)} cannot stand here`, SHAPE);
    }
  }

  #take(text: string): void {
    const name = this.#open.at(-1) ?? "";
    const level = this.#level;
    const row = name === "L" ? level?.rows.at(-1) : undefined;
    if (row) row.text += text;
    else if (!/\S/.test(text)) return;
    else if (level) level.texts.push(text);
    else {
      this.#about.set(name, (this.#about.get(name) ?? "") + text);
      this.#credits = undefined;
    }
  }

  #leave({ name }: Tag): void {
    this.#open.pop();
    if (name !== "Level" || !this.#level || this.fault) return;
    const { tag, place, rows, texts } = this.#level;
    this.#level = undefined;
    const game = this.#game;
    const [title, shared] = [attribute(tag, "Id"), this.#authors.at(-1)];
    const author = attribute(tag, "Copyright") ??
      (shared === this.#authors[0] ? undefined : shared);
    const lines = rows.map(({ text }) => text.replaceAll("\n", "\t"));
    const boardOf = (findings: Findings): WrittenBoard =>
      new WrittenBoard(lines, (local) => placeAmong(rows, local), findings);
    this.drafts.push({
      index: ++this.count,
      title,
      credits: () => this.#credits ??= this.#readCredits(),
      comments: () => texts.flatMap((text) => splitLines(text.trim())).map((line) => line.trim()),
      scripts: () => [],
      board: () => boardOf(new Findings()).sketch(),
      check(findings) {
        const board = boardOf(findings);
        if (rows.length > 0) checkBoard(board, findings);
        else findings.add(SOKOBAN_RULES.noBoard, () => ({ message: NO_ROWS, help: SHAPE, place }));
        if (findings.faulty) return { game };
        const level = levelOn(board, game, { title, author, par: undefined });
        return {
          game,
          file: { level, place: () => place, placeOfPar: () => place, placeOfCell: board.locate },
        };
      },
    });
  }

  #readCredits(): Credits {
    const texts = [...this.#about].flatMap(([name, text]) =>
      name === "Title" ? [] : name === "Description" ? text.trim() : `${name}: ${text.trim()}`
    );
    const title = this.#about.get("Title")?.trim().replace(/\s+/g, " ");
    return { title, author: this.#authors[0], notes: texts.join("\n") || undefined };
  }
}

function attribute({ attributes }: Tag, name: string): string | undefined {
  return attributes[name]?.trim() || undefined;
}

/** A place among a level's rows, as one in the file. Its excerpt has the rows without their tags. */
function placeAmong(rows: readonly Row[], { excerpt, ...place }: Place): Place {
  const { line, column } = rows[place.line - 1];
  const above = place.line - (excerpt?.firstLine ?? 0);
  const hasLineEach = rows.every((row, y) => row.line === rows[0].line + y);
  return {
    line,
    column: column + place.column,
    endLine: line,
    endColumn: column + place.endColumn,
    excerpt: excerpt &&
      (hasLineEach
        ? { ...excerpt, firstLine: line - above }
        : { ...excerpt, firstLine: line, lines: [excerpt.lines[above]] }),
  };
}
