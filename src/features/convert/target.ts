import { isSameBytes } from "../../core/bytes.ts";
import { Findings } from "../../core/finding.ts";
import { EXIT_FAILED, UserError } from "../../core/user_error.ts";
import { plainWords } from "../../core/words.ts";
import { levelRecord, RECORDS_FORMAT } from "../../engine/level_record.ts";
import { wrapMoves } from "../../engine/moves.ts";
import { isLevelName, SCRIPT_EXTENSION, splitLevels, stemOf } from "../../engine/read.ts";
import { levelName } from "../../engine/result.ts";
import { LINT_ONLY_IDS } from "../../engine/rules.ts";
import { JSON_LINES_EXTENSIONS } from "../../formats/record.ts";
import { keyLines, splitLines } from "../../formats/text/characters.ts";
import { type Credits, type Extra, type FormatWriter, statedPar } from "../../games/game.ts";
import { DEFAULT_GAME } from "../../games/registry.ts";
import { WRITERS } from "../../games/writers.ts";
import { terminalSafe } from "../../report/formats.ts";
import { type Copy, type ScriptCopy, shortestSolution } from "./copy.ts";

/** What a conversion could not take along, by the noun that counts it. */
export class Losses {
  readonly counts: Record<string, number> = {};

  add(noun: string, count: number | boolean = 1): void {
    if (count) this.counts[noun] = (this.counts[noun] ?? 0) + Number(count);
  }

  /** Counts the parts of a level that the form does not hold. The script `kept` is written anyway. */
  addParts(copy: Copy, held: readonly Extra[], kept?: ScriptCopy): void {
    const lacks = (extra: Extra): boolean => !held.includes(extra);
    this.add("par", lacks("par") && statedPar(copy).count !== undefined);
    this.add("note", lacks("note") && copy.note !== undefined);
    this.add("comment line", lacks("comments") && copy.comments.length);
    for (const script of copy.scripts) {
      if (script !== kept && lacks("scripts")) this.add(script.solves ? "solution" : "script");
      else this.add("expected board", script.hasBoard);
    }
  }
}

/** Turns levels into the text of one file. */
export interface FileTarget {
  /** The most bytes that such a file can have, and still be read. */
  readonly maxBytes: number;
  add(copy: Copy): string;
  /** What goes before all the levels, and what after. */
  finish(): [head: string, tail: string];
}

export const FOLDER = "folder";
const EXTENSIONS = [
  ...WRITERS.flatMap(({ format }) => format.extensions),
  JSON_LINES_EXTENSIONS[0],
];

/** The forms that levels can be written in. All but a folder go by their extension. */
export const FORMS: readonly string[] = [...EXTENSIONS.map((name) => name.slice(1)), FOLDER];

/** `isMerged` says that the levels may come from several collections. */
export function fileTarget(form: string, isMerged: boolean, losses: Losses): FileTarget {
  return JSON_LINES_EXTENSIONS.includes(`.${form}`)
    ? recordsTarget(losses)
    : textTarget(`.${form}`, isMerged, losses);
}

function recordsTarget(losses: Losses): FileTarget {
  const credits = new Set<Credits | undefined>();
  return {
    maxBytes: RECORDS_FORMAT.maxBytes,
    add(copy) {
      credits.add(copy.credits);
      const solution = shortestSolution(copy);
      losses.addParts(copy, ["par", "note", "comments"], solution);
      losses.add("comment line", solution?.comments.length ?? 0);
      losses.add("par", copy.pushPar !== undefined);
      const record = levelRecord(withAuthor(copy), solution?.text, copy.comments);
      return `${terminalSafe(JSON.stringify(record))}\n`;
    },
    finish() {
      for (const { title, notes } of distinctCredits(credits)) {
        losses.add("collection title", title !== undefined);
        losses.add("collection note", notes !== undefined);
      }
      return ["", ""];
    },
  };
}

function textTarget(extension: string, isMerged: boolean, losses: Losses): FileTarget {
  const named = WRITERS.filter(({ format }) => format.extensions.includes(extension));
  // The default format's extension says nothing of what a file holds, so any game's may have it.
  const writers = named[0].format === DEFAULT_GAME.format ? WRITERS : named;
  const credits = new Set<Credits | undefined>();
  const largest = { width: 0, height: 0 };
  let writer: FormatWriter | undefined;
  let opening: { copy: Copy; text: string } | undefined;
  let count = 0;
  return {
    get maxBytes() {
      return writer?.format.maxBytes ?? Infinity;
    },
    add(copy) {
      const { game, grid } = copy;
      writer ??= writers.find((writer) => writer.takes(game));
      if (!writer?.takes(game) || (count > 0 && !writer.head)) {
        const name = levelName(copy);
        // A format with no `head` holds only one level.
        const loner = writer?.head ? game : opening?.copy.game ?? game;
        throw new UserError(
          writers === named
            ? `${name} is a level of ${game.title}, which a \`${extension}\` file cannot hold`
            : `a level of ${loner.title} needs a \`${extension}\` file to itself`,
          "write to a folder, ending in `/`, or to a `.jsonl` file",
        );
      }
      credits.add(copy.credits);
      largest.width = Math.max(largest.width, grid.width);
      largest.height = Math.max(largest.height, grid.height);
      losses.addParts(copy, writer.holds);
      const text = writer.level(isMerged ? withAuthor(copy) : copy, ++count);
      const alone = (writer.head?.({}, grid) ?? "") + text + (writer.tail ?? "");
      requireReadable(alone, extension, copy);
      opening ??= { copy, text };
      return text;
    },
    finish() {
      const head = writer?.head?.(mergedCredits(credits), largest) ?? "";
      const tail = writer?.tail ?? "";
      if (opening) requireReadable(head + opening.text + tail, extension, opening.copy);
      return [head, tail];
    },
  };
}

/** A title or a note can look like part of the format, so each level is read back. */
function requireReadable(text: string, extension: string, copy: Copy): void {
  const findings = new Findings(LINT_ONLY_IDS);
  const [draft, second] = splitLevels(text, extension);
  const level = draft.check(findings).file?.level;
  if (level && !second && isSameBytes(level.grid.cells, copy.grid.cells)) return;
  throw new UserError(
    `${levelName(copy)} could not be read back from a \`${extension}\` file` +
      (level ? "" : `: ${findings.list()[0].message}`),
    "nothing is written; change the title or note that causes this, or write to a `.jsonl` file",
    EXIT_FAILED,
  );
}

/** A level's own file, and its script's. Their names still lack the number that orders them. */
export function ownFiles(copy: Copy, losses: Losses): { name: string; text: string }[] {
  const [writer] = WRITERS.filter((writer) => writer.takes(copy.game));
  const beside = shortestSolution(copy) ??
    (writer.holds.includes("scripts") ? undefined : copy.scripts.at(0));
  losses.addParts(copy, writer.holds, beside);
  const scripts = copy.scripts.filter((script) => script !== beside);
  const text = (writer.head?.(tidyCredits(copy.credits), copy.grid) ?? "") +
    writer.level({ ...copy, scripts }, 1);
  requireReadable(text, writer.format.extensions[0], copy);
  const stem = stemFor(copy);
  const files = [{ name: stem + writer.format.extensions[0], text }];
  return beside ? [...files, { name: stem + SCRIPT_EXTENSION, text: scriptFile(beside) }] : files;
}

function scriptFile({ name, comments, keys, text }: ScriptCopy): string {
  return [
    ...comments.map((comment) => `# ${comment}`),
    ...keyLines({ Name: /^solution[\s\d/]*$/i.test(name ?? "") ? undefined : name }),
    ...keys,
    ...wrapMoves(text),
    "",
  ].join("\n");
}

const LONGEST_STEM = 40;

/** A file of one level keeps its name, less any number in front. Any other goes by its title. */
function stemFor({ file, index, title = "" }: Copy): string {
  const own = isLevelName(file) && (index === undefined || title === "")
    ? stemOf(file).replace(/^(.*\/)?(\d+[-_ .]|\d+$)?/, "")
    : title;
  // The file's name will start with its place, and a second number would only confuse.
  const words = /^\d*$/.test(own) ? [] : plainWords(own);
  return [...["", ...words].join("-")].slice(0, LONGEST_STEM).join("").replace(/-$/, "");
}

/** The name of the `number`-th of `count` levels' files. */
export function numbered(name: string, number: number, count: number): string {
  return String(number).padStart(Math.max(2, String(count).length), "0") + name;
}

function withAuthor(copy: Copy): Copy {
  return copy.author || !copy.credits?.author ? copy : { ...copy, author: copy.credits.author };
}

/** The title and the author are written apart, so their lines are taken out of the notes. */
function tidyCredits({ title, author, notes = "" }: Credits = {}): Credits {
  const isNote = (line: string): boolean => {
    const value = /^(?:title|collection|set|author)\s*[:=](.*)/i.exec(line)?.[1].trim();
    return value === undefined || (value !== title && value !== author);
  };
  return { title, author, notes: splitLines(notes).filter(isNote).join("\n").trim() || undefined };
}

/** The credits of the collections that the levels come from, each once. */
function distinctCredits(credits: ReadonlySet<Credits | undefined>): Credits[] {
  const all = Array.from(credits, tidyCredits);
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

/** Of several collections, each keeps a paragraph in the notes. */
function mergedCredits(credits: ReadonlySet<Credits | undefined>): Credits {
  const all = distinctCredits(credits);
  if (all.length === 1) return all[0];
  const paragraphs = all.map(({ title, author, notes }) =>
    [
      (title ?? author) && `From ${title ?? "a collection"}${author ? `, by ${author}` : ""}.`,
      notes,
    ].filter(Boolean).join("\n")
  );
  const isOneAuthor = all.every(({ author }) => author === all[0].author);
  return {
    author: isOneAuthor ? all[0].author : undefined,
    notes: paragraphs.filter(Boolean).join("\n\n") || undefined,
  };
}
