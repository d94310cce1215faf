import { join, relative, resolve } from "node:path";
import { NOT_UTF8, SAVE_AS_UTF8 } from "../../../core/finding.ts";
import { MEBIBYTE } from "../../../core/limits.ts";
import { counted, quoted } from "../../../core/words.ts";
import { LARGEST_LEVEL_FILE } from "../../../engine/file_kinds.ts";
import { inUsualSymbols, levelOfRecord, type Symbols } from "../../../engine/level_record.ts";
import { splitLevels } from "../../../engine/read.ts";
import { levelName } from "../../../engine/result.ts";
import { isGiven, RecordFault, type RecordFields, textOf } from "../../../formats/record.ts";
import type { Content } from "../../../formats/text/encoding.ts";
import type { Draft } from "../../../games/game.ts";
import { holdsLevels, readInput, whyNotOneLevel } from "../../../system/input.ts";
import { loadDraft } from "../../../system/load.ts";
import { displayPath, isWithin } from "../../../system/paths.ts";
import { infoOf } from "../../../system/read_file.ts";
import { type FoundLevel, helpAmong } from "./attempt.ts";

/** So many boards that records hold are kept, or so many of their characters. */
const MOST_BOARDS = 10_000;
const MOST_BOARD_TEXT = 8 * MEBIBYTE;

interface LevelFileEntry {
  readonly path: string;
  readonly content: Content;
  /** A draft gives way to its level once that is named, since only that is wanted again. */
  readonly levels: (Draft | FoundLevel | RecordFault)[];
  titles?: Map<string | undefined, { index: number }[]>;
}

/** Finds the level of each record of a table, and reads none twice. */
export class LevelFinder {
  readonly #root: string;
  readonly #symbols: Symbols | undefined;
  readonly #files: Map<string, LevelFileEntry | RecordFault> = new Map();
  readonly #boards: Map<string, FoundLevel | RecordFault> = new Map();
  #boardText = 0;

  /** Only the files below `root` can be named. */
  constructor(root: string, symbols: Symbols | undefined) {
    this.#root = root;
    this.#symbols = symbols;
  }

  find(record: RecordFields): FoundLevel | RecordFault {
    const { level, board, title } = record;
    if (isGiven(level) === isGiven(board)) {
      return isGiven(level)
        ? new RecordFault(
          "the record has both `level` and `board`",
          "keep one, or rename the other",
        )
        : new RecordFault("the record has no `level` and no `board`", helpAmong(record, "level"));
    }
    if (isGiven(board)) return this.#ofBoard(record);
    const name = textOf(level);
    const [, path = name, digits] = name.includes("#") && /^(.+)#(\d+)\s*$/s.exec(name) || [];
    const file = this.#file(path);
    if (file instanceof RecordFault) {
      // A file may really be called so.
      const whole = digits && this.#file(name);
      return whole && !(whole instanceof RecordFault)
        ? this.#ofFile(whole, undefined, title)
        : file;
    }
    return this.#ofFile(file, digits === undefined ? undefined : Number(digits), title);
  }

  #ofBoard(record: RecordFields): FoundLevel | RecordFault {
    const key = JSON.stringify([record.board, record.game, record.settings]);
    let found = this.#boards.get(key);
    if (!found) {
      if ((this.#boardText += key.length) > MOST_BOARD_TEXT || this.#boards.size === MOST_BOARDS) {
        this.#boards.clear();
        this.#boardText = key.length;
      }
      const level = levelOfRecord(record, this.#symbols);
      this.#boards.set(key, found = level instanceof RecordFault ? level : { level });
    }
    return found;
  }

  #ofFile(
    file: LevelFileEntry,
    number: number | undefined,
    title: unknown,
  ): FoundLevel | RecordFault {
    const { path, levels } = file;
    const isByTitle = number === undefined && levels.length > 1 && isGiven(title);
    const index = isByTitle ? this.#indexOf(file, textOf(title).trim()) : number;
    if (index instanceof RecordFault) return index;
    const fault = whyNotOneLevel({ input: path, index }, levels.length);
    if (fault) {
      return new RecordFault(
        fault.message,
        fault.help + (index === undefined ? ", or add `title`" : ""),
      );
    }
    const found = levels[(index ?? 1) - 1];
    if (!("check" in found)) return found;
    const { file: sound, errors: [error] } = loadDraft(path, found, index);
    const name = levelName(path, found.index);
    return levels[(index ?? 1) - 1] = sound
      ? { level: sound.level, name, index: found.index }
      : new RecordFault(`${name} has an error at line ${error.line}: ${error.message}`, error.help);
  }

  #indexOf(file: LevelFileEntry, title: string): number | RecordFault {
    // Read afresh, since a draft that has been asked for its title keeps all its notes.
    file.titles ??= Map.groupBy(
      Iterator.from(splitLevels(file.content, file.path)).map(({ title, index = 1 }) => ({
        title,
        index,
      })),
      ({ title }) => title,
    );
    const found = file.titles.get(title) ?? [];
    if (found.length === 1) return found[0].index;
    const has = found.length === 0 ? "no level" : counted(found.length, "level");
    const help = `name the level by its number, from 1, as in \`${file.path}#${
      found[0]?.index ?? 1
    }\``;
    return new RecordFault(`${file.path} has ${has} with the title ${quoted(title)}`, help);
  }

  #file(written: string): LevelFileEntry | RecordFault {
    let file = this.#files.get(written);
    if (!file) {
      const full = resolve(this.#root, written.trim().replaceAll("\\", "/"));
      file = this.#files.get(full) ?? this.#read(written, full);
      if (!(file instanceof RecordFault)) this.#files.set(full, file).set(written, file);
    }
    return file;
  }

  /** A table may come from a stranger, so no message tells what lies outside, or in another file. */
  #read(written: string, full: string): LevelFileEntry | RecordFault {
    const root = this.#root;
    const path = displayPath(join(root, relative(root, full)));
    const isThere = isWithin(root, full) && infoOf(full)?.isFile;
    if (
      !isWithin(root, full) ||
      (isThere && !isWithin(Deno.realPathSync(root), Deno.realPathSync(full)))
    ) {
      const help = "`--levels FOLDER` names the folder that the paths start from";
      return new RecordFault(
        `${quoted(written)} leads out of the folder ${displayPath(root)}`,
        help,
      );
    }
    if (!isThere || !holdsLevels(path)) {
      const help = written.includes(NOT_UTF8)
        ? SAVE_AS_UTF8
        : /#[\d,-]+$/.test(written)
        ? "a record is for one level, as in `FILE#3`"
        : `\`level\` is a path from ${
          quoted(displayPath(root))
        }, unless \`--levels\` names another folder`;
      return new RecordFault(`there is no level file at ${quoted(written)}`, help);
    }
    const content = inUsualSymbols(readInput(path, LARGEST_LEVEL_FILE), this.#symbols);
    return { path, content, levels: [...splitLevels(content, path)] };
  }
}
