import { type Arguments, badOption, type Options, under } from "../../../cli/arguments.ts";
import { runBatch } from "../../../cli/batch.ts";
import { PATTERN_OPTIONS, readShard } from "../../../cli/gather.ts";
import { openPack } from "../../../cli/options.ts";
import { NOT_UTF8, SAVE_AS_UTF8 } from "../../../core/finding.ts";
import { UserError } from "../../../core/user_error.ts";
import { firstFew, nearest, printable, quoted, splitList } from "../../../core/words.ts";
import { hasExtension } from "../../../engine/read.ts";
import { knownName, parseRecord, RecordFault, type RecordFields } from "../../../formats/record.ts";
import { displayPath, exists, isFolder, isSpecial } from "../../../system/paths.ts";
import { isStandardInput, STANDARD_INPUT, stderr } from "../../../system/streams.ts";
import type { ReplayOptions } from "../run.ts";
import { extraOf } from "./attempt.ts";
import { attemptsIn, extractorOf, type FieldPaths, hasPath, pathsIn, startsAt } from "./log.ts";
import { readTable, TABLE_EXTENSIONS, type TableLines, type TableShape } from "./table.ts";
import { task } from "./task.ts";

export const ATTEMPT_OPTIONS: Options = under("A table of attempts", {
  "--attempts FILE...": "play this table: JSON Lines, JSON or CSV",
  "--levels PATH": "the folder of its levels, or the one collection that its titles name",
  "--within PATH": "its records are the list at this path of a JSON document",
  "--field NAME=PATH...": "take a field from a path, as in `moves=resps.0`",
  "--extract PATTERN": "find the moves in a reply: `answer`, or a regular expression",
  "--group-by PATH,...": "give the totals for each value of these fields",
  "--pass-at K,...": "give the share of levels solved in K tries, with its interval",
  "--lost": "say whether each final position is plainly lost",
});

/** Fewer records than this are played sooner than they could be sent to a worker. */
const FEW_RECORDS = 100;
/** How far to read ahead for a record that has each path of `--field` and `--group-by`. */
const MOST_BATCHES_HELD = 200;
const MOST_PATHS_NAMED = 40;
/** `--group-by` finds these in a result, so no record needs to have them. */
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

/** The tables that a command line names, if it names any. */
export function tablesOf(args: Arguments): string[] {
  // JSON may also hold a level, which then comes with moves.
  const isLog = ["within", "field", "extract"].some((name) => args.has(name));
  const hasMoves = args.has("moves") || args.has("play") ||
    !isLog && args.positionals.some((path) => !hasExtension(path, [...TABLE_EXTENSIONS, ".json"]));
  const isTable = (path: string): boolean =>
    (!hasMoves || hasExtension(path, TABLE_EXTENSIONS)) && !isFolder(path);
  const tables = [...args.all("attempts"), ...args.positionals.filter(isTable)];
  const other = args.positionals.find((path) => !isTable(path));
  if (tables.length === 0) args.requires("attempts", ATTEMPT_OPTIONS);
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
  const clash = args.firstOf(
    "moves",
    "update",
    "play",
    "animate",
    PATTERN_OPTIONS,
    "force-exclude",
  );
  if (clash) {
    throw new UserError(`\`--${clash}\` does not go with a table of attempts`, "leave it out");
  }
  args.exclusive("pass-at", "shard");
  const [levels, pack] = [args.text("levels"), openPack(args)];
  if (levels !== undefined && !exists(levels)) {
    throw badOption("levels", levels, "name the folder that holds the levels");
  }
  const fields = readFields(args);
  const extract = args.text("extract");
  // A bad pattern is refused here, and not on a worker.
  if (extract !== undefined) extractorOf(extract);
  const groupBy = args.all("group-by").flatMap((list) => list.split(",")).map((one) => one.trim());
  const passAt = args.all("pass-at").flatMap(splitList).map((k) => {
    if (/^[1-9]\d{0,8}$/.test(k)) return Number(k);
    throw badOption("pass-at", k, "give numbers of tries, as in `1,5`");
  });

  const shape = { within: args.text("within"), columns: fields.map(([, path]) => path) };
  const isSupplied = (path: string): boolean =>
    RESULT_FIELDS.includes(knownName(path)) || fields.some(([name]) => startsAt(path, name));
  const missing = new Set([...shape.columns, ...groupBy.filter((path) => !isSupplied(path))]);
  const batches = seekingPaths(missing, recordsOf(paths, readShard(args), shape));
  // Reading ahead lets a mistyped path be refused before any report is written. But the writer of
  // a pipe may wait for each answer before it sends more.
  const isPipe = paths.some((path) => isStandardInput(path) || isSpecial(path));
  const held: TableLines[] = [];
  do {
    const { value } = await batches.next();
    if (!value) break;
    held.push(value);
  } while (missing.size > 0 && !isPipe && held.length < MOST_BATCHES_HELD);
  async function* items(): AsyncGenerator<TableLines[]> {
    for (const batch of held.splice(0)) yield [batch];
    for await (const batch of batches) yield [batch];
  }

  // A CSV report's columns must be known before its first row, so the first records decide them.
  const seen = soundRecords(held[0]).flatMap((record) =>
    Object.keys(extraOf(attemptsIn(record, fields)[0]))
  );
  const columns = [...new Set(seen)].filter((name) => name !== "title");
  const inputs = (): string[] => paths.map((path) => isStandardInput(path) ? STANDARD_INPUT : path);
  const isSmall = ([{ records }]: readonly TableLines[]): boolean => records.length < FEW_RECORDS;
  const lost = args.has("lost");
  return await runBatch(
    args,
    { pack, inputs, skipped: [], items: items(), load: "many", isSmall },
    { task, settings: { ...options, fields, extract, lost, groupBy, passAt, columns, levels } },
  );
}

function readFields(args: Arguments): FieldPaths {
  const fields = args.all("field").map((text) => {
    const [, name, path] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (path) return [knownName(name.trim()), path.trim()] as const;
    throw badOption("field", text, "write it as in `--field board=doc.board`");
  });
  const twice = fields.find(([name], i) => fields.findIndex(([other]) => other === name) < i);
  if (twice) throw new UserError(`\`--field\` names ${quoted(twice[0])} twice`, "leave one out");
  return fields;
}

function soundRecords(batch?: TableLines): RecordFields[] {
  return (batch?.records ?? []).flatMap((text) => {
    const record = text && typeof text === "string" && parseRecord(text);
    return record && !(record instanceof RecordFault) ? [record] : [];
  });
}

/**
 * Passes the batches on, and takes each path out of `missing` once some record has it.
 *
 * @throws {UserError} at the end, for a path that no record has.
 */
async function* seekingPaths(
  missing: Set<string>,
  batches: AsyncIterable<TableLines>,
): AsyncGenerator<TableLines, undefined> {
  let first: RecordFields | undefined;
  for await (const batch of batches) {
    for (const record of missing.size > 0 ? soundRecords(batch) : []) {
      first ??= record;
      for (const path of missing) if (hasPath(record, path)) missing.delete(path);
    }
    yield batch;
  }
  const [path] = missing;
  if (path === undefined || !first) return;
  const known = pathsIn(first);
  const near = nearest(path, [...known, ...RESULT_FIELDS]);
  const choices = firstFew(known.map((own) => `\`${own}\``), MOST_PATHS_NAMED);
  const help = `${near ? `did you mean \`${near}\`? ` : ""}the first has ${choices}`;
  throw new UserError(`no record has a field \`${path}\``, help);
}

/** The batches of all the tables. A record of another shard is blanked, so lines keep their numbers. */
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
      if (garbled >= 0) {
        hasWarned = true;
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
