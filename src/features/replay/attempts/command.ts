import { basename, dirname, join } from "node:path";
import { type Arguments, type Options, under } from "../../../cli/arguments.ts";
import { type BatchTask, batchTask, runBatch } from "../../../cli/batch.ts";
import { readShard } from "../../../cli/gather.ts";
import { openPack } from "../../../cli/options.ts";
import { NOT_UTF8, SAVE_AS_UTF8 } from "../../../core/finding.ts";
import { UserError } from "../../../core/user_error.ts";
import { firstFew, nearest, printable, quoted, splitList } from "../../../core/words.ts";
import { knownName, withKnownNames } from "../../../engine/level_record.ts";
import { hasExtension } from "../../../engine/read.ts";
import {
  parseRecord,
  RecordFault,
  type RecordFields,
  TABLE_EXTENSIONS,
} from "../../../formats/record.ts";
import { CONFIG_FILE } from "../../../system/config.ts";
import { displayPath } from "../../../system/paths.ts";
import {
  exists,
  isFolder,
  isSpecial,
  isStandardInput,
  STANDARD_INPUT,
} from "../../../system/read_file.ts";
import { stderr } from "../../../system/streams.ts";
import type { ReplayOptions } from "../play_script.ts";
import { type AttemptOptions, extraOf, replayRecord, type Tallied, TALLY } from "./attempt.ts";
import { LevelFinder } from "./levels.ts";
import { attemptsIn, extractorOf, hasPath, type LogSettings, pathsIn, valueAt } from "./log.ts";
import { attemptsReport, type ReportSettings } from "./report.ts";
import { readTable, type TableLines, type TableShape } from "./table.ts";

export const ATTEMPT_OPTIONS: Options = under("A table of attempts", {
  "attempts": { value: "FILE", repeats: true, help: "play this table: JSON Lines, JSON or CSV" },
  "levels": {
    value: "PATH",
    help: "the folder of its levels, or the one collection that its titles name",
  },
  "within": { value: "PATH", help: "its records are the list at this path of a JSON document" },
  "field": {
    value: "NAME=PATH",
    repeats: true,
    help: "take a field from a path, as in `moves=resps.0`",
  },
  "extract": {
    value: "PATTERN",
    help: "find the moves in a reply: `answer`, or a regular expression",
  },
  "group-by": {
    value: "PATH,...",
    repeats: true,
    help: "give the totals for each value of these fields",
  },
  "pass-at": {
    value: "K,...",
    repeats: true,
    help: "give the share of levels solved in K tries, with its interval",
  },
  "lost": { help: "say whether each final position is plainly lost" },
});

/** Fewer records than this are played sooner than they could be sent to a worker. */
const FEW_RECORDS = 100;
/** A path that none of so many batches has is refused only at the table's end. */
const MOST_BATCHES_HELD = 200;
const MOST_PATHS_NAMED = 40;
/** Every result has these, so no record needs to. */
const RESULT_FIELDS = [
  "file",
  "level",
  "game",
  "status",
  "par",
  "title",
  "index",
  "id",
  "passed",
  "ok",
];

interface Settings extends AttemptOptions, ReportSettings, LogSettings {
  readonly levels?: string;
}

/** The tables that a command line names, if it names any. */
export function tablesOf(args: Arguments): string[] {
  // JSON may also hold a level, which then comes with moves.
  const hasMoves = args.has("moves") || args.has("play") ||
    args.positionals.some((path) => !hasExtension(path, [...TABLE_EXTENSIONS, ".json"]));
  const isTable = (path: string): boolean =>
    (!hasMoves || hasExtension(path, TABLE_EXTENSIONS)) && !isFolder(path);
  const tables = [...args.all("attempts"), ...args.positionals.filter(isTable)];
  const other = args.positionals.find((path) => !isTable(path));
  if (tables.length === 0) args.requires("attempts", ...Object.keys(ATTEMPT_OPTIONS));
  else if (other !== undefined) {
    const help = "each record names its own level; `--levels FOLDER` says where they are";
    throw new UserError(`${quoted(other)} cannot be replayed together with a table`, help);
  }
  return [...new Set(tables)];
}

export async function replayTables(
  args: Arguments,
  paths: readonly string[],
  options: ReplayOptions,
): Promise<number> {
  const clash = ["moves", "update", "play", "animate", "include", "exclude", "force-exclude"].find((
    name,
  ) => args.has(name));
  if (clash) {
    throw new UserError(`\`--${clash}\` does not go with a table of attempts`, "leave it out");
  }
  args.exclusive("pass-at", "shard");
  const [levels, pack] = [args.text("levels"), openPack(args)];
  if (levels !== undefined && !exists(levels)) {
    throw new UserError(
      `\`--levels\` cannot be ${quoted(levels)}`,
      "name the folder that holds the levels",
    );
  }
  const log = readLogSettings(args),
    groupBy = args.all("group-by").flatMap((list) => list.split(",")).map((path) => path.trim());
  const passAt = args.all("pass-at").flatMap(splitList).map((k) => {
    if (/^[1-9]\d{0,8}$/.test(k)) return Number(k);
    throw new UserError(
      `\`--pass-at\` cannot be ${quoted(k)}`,
      "give numbers of tries, as in `1,5`",
    );
  });

  const isOwn = (path: string): boolean =>
    RESULT_FIELDS.includes(knownName(path)) || log.fields.some(([name]) => name === path);
  const sought = new PathCheck([
    ...log.fields.map(([, path]) => path),
    ...groupBy.filter((path) => !isOwn(path)),
  ]);
  const batches = sought.watch(
    recordsOf(paths, readShard(args), {
      within: args.text("within"),
      columns: log.fields.map(([, path]) => path),
    }),
  );
  // A slip in a path is told before any report, except to a program that waits for each answer.
  const most = paths.some((path) => isStandardInput(path) || isSpecial(path))
    ? 1
    : MOST_BATCHES_HELD;
  const held: TableLines[] = [];
  do {
    const { value } = await batches.next();
    if (!value) break;
    held.push(value);
  } while (!sought.isDone && held.length < most);
  async function* items(): AsyncGenerator<TableLines[]> {
    for (const batch of held.splice(0)) yield [batch];
    for await (const batch of batches) yield [batch];
  }

  // A spreadsheet's columns must be known before its first row, so the first records decide them.
  const seen = soundRecords(held[0]).flatMap((record) =>
    Object.keys(extraOf(attemptsIn(record, log)[0]))
  );
  const columns = [...new Set(seen)].filter((name) => name !== "title");
  const inputs = (): string[] => paths.map((path) => isStandardInput(path) ? STANDARD_INPUT : path);
  const isSmall = ([{ records }]: readonly TableLines[]): boolean => records.length < FEW_RECORDS;
  return await runBatch(
    args,
    { pack, inputs, skipped: [], items: items(), load: "many", isSmall },
    {
      task,
      settings: { ...options, ...log, lost: args.has("lost"), groupBy, passAt, columns, levels },
    },
  );
}

function readLogSettings(args: Arguments): LogSettings {
  const fields = args.all("field").map((text) => {
    const [, name, path] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (path) return [knownName(name.trim()), path.trim()] as const;
    throw new UserError(
      `\`--field\` cannot be ${quoted(text)}`,
      "write it as in `--field board=doc.board`",
    );
  });
  const twice = fields.find(([name], i) => fields.findIndex(([other]) => other === name) < i);
  if (twice) throw new UserError(`\`--field\` names ${quoted(twice[0])} twice`, "leave one out");
  const extract = args.text("extract");
  if (extract !== undefined) extractorOf(extract);
  return { fields, extract };
}

function soundRecords(batch?: TableLines): RecordFields[] {
  return (batch?.records ?? []).flatMap((text) => {
    const record = text && typeof text === "string" && parseRecord(text);
    return record && !(record instanceof RecordFault) ? [record] : [];
  });
}

/** Looks for some paths in a table, until each has been found in some record. */
class PathCheck {
  #missing: readonly string[];
  #first?: RecordFields;

  constructor(paths: readonly string[]) {
    this.#missing = paths;
  }

  get isDone(): boolean {
    return this.#missing.length === 0;
  }

  /** @throws {UserError} at the end, for a path that no record has. */
  async *watch(batches: AsyncIterable<TableLines>): AsyncGenerator<TableLines, undefined> {
    for await (const batch of batches) {
      const records = this.isDone ? [] : soundRecords(batch);
      this.#first ??= records[0];
      this.#missing = this.#missing.filter((path) =>
        !records.some((record) => hasPath(record, path))
      );
      yield batch;
    }
    if (this.isDone || !this.#first) return;
    const [path] = this.#missing,
      known = pathsIn(this.#first),
      near = nearest(path, [...known, ...RESULT_FIELDS]);
    throw new UserError(
      `no record has a field \`${path}\``,
      `${near ? `did you mean \`${near}\`? ` : ""}the first has ${
        firstFew(known.map((own) => `\`${own}\``), MOST_PATHS_NAMED)
      }`,
    );
  }
}

/** The batches that have a record, with those of other shards left out. */
async function* recordsOf(
  paths: readonly string[],
  [part, parts]: [number, number],
  shape: TableShape,
): AsyncGenerator<TableLines> {
  let count = 0;
  let hasWarned = false;
  for (const path of paths) {
    const name = isStandardInput(path) ? STANDARD_INPUT : displayPath(path);
    const before = count;
    for await (const batch of readTable(path, name, shape)) {
      const records = batch.records.map((record) =>
        record && count++ % parts === part - 1 ? record : ""
      );
      if (!records.some(Boolean)) continue;
      const garbled: number = hasWarned
        ? -1
        : records.findIndex((record) => typeof record === "string" && record.includes(NOT_UTF8));
      hasWarned ||= garbled >= 0;
      if (garbled >= 0) {
        const place = `${printable(name)}:${batch.line + garbled}`;
        stderr.write(`warning: ${place} has bytes that are not UTF-8; ${SAVE_AS_UTF8}\n`);
      }
      yield { ...batch, records };
    }
    if (count === before) {
      throw new UserError(`${name} holds no record`, "give each attempt a line");
    }
  }
}

export const task: BatchTask<Settings, Tallied, TableLines> = batchTask(
  import.meta.url,
  attemptsReport,
  (settings: Settings, pack) => {
    const { levels, fields, extract, groupBy, passAt } = settings;
    const collection = levels !== undefined && !isFolder(levels) ? basename(levels) : undefined;
    const extractor = extract === undefined ? undefined : extractorOf(extract);
    const finders = new Map<string, LevelFinder>();
    return ({ file, line, records }, results) => {
      // What a shell makes of `<(...)` has no folder of its own.
      const root = levels && collection
        ? dirname(levels)
        : levels ?? (isSpecial(file) ? "." : dirname(file));
      const finder = finders.get(root) ?? new LevelFinder(pack, root, collection);
      finders.set(root, finder);
      const find = finder.find.bind(finder);
      const options = {
        ...settings,
        extractor,
        usualAlphabet: pack.configOf(join(root, CONFIG_FILE)).notation,
      };
      for (let i = 0; i < records.length; i++) {
        const text = records[i];
        if (!text) continue;
        if (results.isFull) return { file, line: line + i, records: records.slice(i) };
        const record = typeof text === "string"
          ? parseRecord(text)
          : new RecordFault(text.message, text.help, text.fields);
        const isFault = record instanceof RecordFault;
        for (
          const attempt of isFault || fields.length === 0 ? [record] : attemptsIn(record, settings)
        ) {
          const result: Tallied = replayRecord({ file, line: line + i }, attempt, find, options);
          if (groupBy.length + passAt.length > 0) {
            const values = groupBy.map((path) =>
              valueAt(result.extra, path) ?? valueAt(result, path) ??
                (isFault ? null : valueAt(record, path))
            );
            const level = passAt.length > 0 && !(attempt instanceof RecordFault)
              ? finder.idOf(withKnownNames(attempt))
              : undefined;
            result[TALLY] = { values, level };
          }
          results.add(result);
        }
      }
    };
  },
);
