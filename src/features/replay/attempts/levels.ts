import { join, relative, resolve } from "node:path";
import { Findings, NOT_UTF8, SAVE_AS_UTF8 } from "../../../core/finding.ts";
import { MEBIBYTE } from "../../../core/limits.ts";
import { remembering } from "../../../core/remembering.ts";
import { counted, quoted } from "../../../core/words.ts";
import { puzzleId } from "../../../engine/identity.ts";
import { checkRecord } from "../../../engine/level_record.ts";
import type { Config } from "../../../engine/library.ts";
import type { PackLevel } from "../../../engine/result.ts";
import { LINT_ONLY_IDS } from "../../../engine/rules.ts";
import { isGiven, RecordFault, type RecordFields, textOf } from "../../../formats/record.ts";
import type { Level } from "../../../games/game.ts";
import { CONFIG_FILE } from "../../../system/config.ts";
import { type LevelRef, type Pack, parseRef, whyNotOneLevel } from "../../../system/pack.ts";
import { displayPath, infoOf, isWithin } from "../../../system/paths.ts";
import { type Found, helpAmong } from "./attempt.ts";

/** The cache of checked boards is emptied when it reaches either limit. */
const MOST_BOARDS = 10_000;
const MOST_BOARD_TEXT = 8 * MEBIBYTE;

/** What a record's `level` stands for, and all the levels of that file. */
interface Named extends LevelRef {
  readonly levels: readonly PackLevel[];
}

/** Finds the level of each record of a table, and reads none twice. */
export class LevelFinder {
  readonly #root: string;
  readonly #pack: Pack;
  readonly #named = new Map<string, Named>();
  readonly #byTitle = remembering((file: string) =>
    Map.groupBy(this.#pack.levelsIn(file), ({ draft }) => draft.title)
  );
  readonly #boards = new Map<string, Found>();
  readonly #ids = new WeakMap<Level, string>();
  readonly #collection?: string;
  #boardText = 0;

  /** Only the files below `root` can be named. A record that names none is for `collection`. */
  constructor(pack: Pack, root: string, collection?: string) {
    this.#collection = collection;
    this.#pack = pack;
    this.#root = root;
  }

  /** The settings that hold in the root folder. */
  get config(): Config {
    return this.#pack.configOf(join(this.#root, CONFIG_FILE));
  }

  /** The same for the same puzzle, however records name or hold it. */
  idOf(level: Level): string | undefined {
    if (!this.#ids.has(level)) this.#ids.set(level, puzzleId(level));
    return this.#ids.get(level);
  }

  find(record: RecordFields): Found {
    const { board, title, level } = record;
    if (isGiven(board) && isGiven(level)) {
      const help = "keep one, or rename the other";
      return new RecordFault("the record has both `level` and `board`", help);
    }
    if (isGiven(board)) return this.#ofBoard(record);
    const name = isGiven(level) ? textOf(level) : this.#collection;
    if (name === undefined) {
      return new RecordFault(
        "the record has no `level` and no `board`",
        helpAmong(record, "level"),
      );
    }
    const named = this.#named.get(name) ?? this.#read(name);
    const opened = named instanceof RecordFault ? named : this.#pick(named, title);
    if (opened instanceof RecordFault) return opened;
    if (opened.level) return { level: opened.level, name: opened.name, index: opened.draft.index };
    const [{ line, message, help }] = opened.errors;
    return new RecordFault(`${opened.name} has an error at line ${line}: ${message}`, help);
  }

  #ofBoard(record: RecordFields): Found {
    const key = JSON.stringify([record.board, record.game, record.settings]);
    let found = this.#boards.get(key);
    if (!found) {
      if ((this.#boardText += key.length) > MOST_BOARD_TEXT || this.#boards.size === MOST_BOARDS) {
        this.#boards.clear();
        this.#boardText = key.length;
      }
      this.#boards.set(key, found = this.#check(record));
    }
    return found;
  }

  #check(record: RecordFields): Found {
    const findings = new Findings(LINT_ONLY_IDS);
    const checked = checkRecord(record, this.config.cells, findings);
    if (checked instanceof RecordFault) return checked;
    if (checked.file) return { level: checked.file.level };
    const [{ message, help, line, excerpt }] = findings.list();
    const row = excerpt?.lines[line - excerpt.firstLine];
    const where = row ? `, at ${quoted(row)}` : "";
    return new RecordFault(`\`board\` has an error${where}: ${message}`, help);
  }

  #pick(named: Named, written: unknown): PackLevel | RecordFault {
    const { file, index, levels } = named;
    const fault = whyNotOneLevel(named, levels.length);
    if (!fault) return levels[(index ?? 1) - 1];
    if (index !== undefined || !isGiven(written)) {
      const help = index === undefined ? `${fault.help}, or add \`title\`` : fault.help;
      return new RecordFault(fault.message, help);
    }
    const title = textOf(written).trim();
    const found = this.#byTitle(file).get(title) ?? [];
    if (found.length === 1) return found[0];
    const has = found.length === 0 ? "no level" : counted(found.length, "level");
    const help = `name the level by its number, from 1, as in \`${(found[0] ?? levels[0]).name}\``;
    return new RecordFault(`${file} has ${has} with the title ${quoted(title)}`, help);
  }

  /** A table may come from a stranger, so no message tells what lies outside, or in another file. */
  #read(written: string): Named | RecordFault {
    const root = this.#root;
    const folder = displayPath(root);
    const resolved = resolve(root, written.trim().replaceAll("\\", "/"));
    const { file: full, index, ranges } = parseRef(resolved);
    const path = displayPath(join(root, relative(root, full)));
    const isThere = isWithin(root, full) && infoOf(full)?.isFile;
    const isLinkOut = isThere && !isWithin(Deno.realPathSync(root), Deno.realPathSync(full));
    if (!isWithin(root, full) || isLinkOut) {
      const help = "`--levels FOLDER` names the folder that the paths start from";
      return new RecordFault(`${quoted(written)} leads out of the folder ${folder}`, help);
    }
    if (!isThere || ranges || !this.#pack.holdsLevels(path)) {
      const help = written.includes(NOT_UTF8)
        ? SAVE_AS_UTF8
        : ranges
        ? "a record is for one level, as in `FILE#3`"
        : `\`level\` is a path from ${quoted(folder)}, unless \`--levels\` names another folder`;
      return new RecordFault(`there is no level file at ${quoted(written)}`, help);
    }
    const named = { file: path, index, levels: this.#pack.levelsIn(path) };
    this.#named.set(written, named);
    return named;
  }
}
