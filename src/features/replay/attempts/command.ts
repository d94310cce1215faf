import { dirname, join } from "node:path";
import type { Arguments, Options } from "../../../cli/arguments.ts";
import { type BatchTask, batchTask, runBatch } from "../../../cli/batch.ts";
import { readShard } from "../../../cli/gather.ts";
import { openPack } from "../../../cli/options.ts";
import { NOT_UTF8, SAVE_AS_UTF8 } from "../../../core/finding.ts";
import { UserError } from "../../../core/user_error.ts";
import { printable, quoted, suggestion } from "../../../core/words.ts";
import { knownName, withKnownNames } from "../../../engine/level_record.ts";
import { hasExtension } from "../../../engine/read.ts";
import { parseRecord, RecordFault, TABLE_EXTENSIONS } from "../../../formats/record.ts";
import { CONFIG_FILE } from "../../../system/config.ts";
import { displayPath } from "../../../system/paths.ts";
import { isFolder, isSpecial, isStandardInput, STANDARD_INPUT } from "../../../system/read_file.ts";
import { stderr } from "../../../system/streams.ts";
import type { ReplayOptions } from "../play_script.ts";
import { type AttemptOptions, type AttemptResult, extraOf, replayRecord } from "./attempt.ts";
import { LevelFinder } from "./levels.ts";
import { attemptsReport, hasNoGroups, type ReportSettings } from "./report.ts";
import { readTable, type TableLines } from "./table.ts";

export const ATTEMPT_OPTIONS: Options = {
  "attempts": {
    value: "FILE",
    repeats: true,
    help: "play a table of attempts, in JSON Lines or CSV",
  },
  "levels": { value: "FOLDER", help: "with a table: its levels are below this, and not beside it" },
  "group-by": {
    value: "FIELD",
    help: "with a table: give the totals for each value of this field",
  },
  "lost": { help: "with a table: say whether each final position is plainly lost" },
};

/** Fewer records than this are played sooner than they could be sent to a worker. */
const FEW_RECORDS = 100;

interface Settings extends AttemptOptions, ReportSettings {
  readonly levels?: string;
}

/** The tables that a command line names, if it names any. */
export function tablesOf(args: Arguments): string[] {
  const isTable = (path: string): boolean =>
    hasExtension(path, TABLE_EXTENSIONS) && !isFolder(path);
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
  const [levels, pack] = [args.text("levels"), openPack(args)];
  if (levels !== undefined && !isFolder(levels)) {
    throw new UserError(
      `\`--levels\` cannot be ${quoted(levels)}`,
      "name the folder that holds the levels",
    );
  }

  // A spreadsheet's columns must be known before its first row, so the first records decide them.
  const batches = recordsOf(paths, readShard(args));
  const { value: first } = await batches.next();
  const seen = (first?.records ?? []).map((record) =>
    typeof record === "string" ? parseRecord(record) : {}
  )
    .flatMap((record) =>
      record instanceof RecordFault ? [] : Object.keys(extraOf(withKnownNames(record)))
    );
  const columns = [...new Set(seen)].filter((name) => name !== "title");
  const field = args.text("group-by");
  const groupBy = field && (columns.find((name) => name === field) ??
    columns.find((name) => name.toLowerCase() === field.toLowerCase()) ?? knownName(field));

  async function* items(): AsyncGenerator<TableLines[]> {
    if (first) yield [first];
    for await (const batch of batches) yield [batch];
  }
  const inputs = (): string[] => paths.map((path) => isStandardInput(path) ? STANDARD_INPUT : path);
  const isSmall = ([{ records }]: readonly TableLines[]): boolean => records.length < FEW_RECORDS;
  return await runBatch(
    args,
    { pack, inputs, skipped: [], items: items(), load: "many", isSmall },
    {
      task,
      settings: { ...options, lost: args.has("lost"), groupBy, columns, levels },
      verify({ counts }) {
        if (!hasNoGroups(counts)) return;
        const help = suggestion(groupBy ?? "", [...columns, "level", "game"]);
        throw new UserError(`no record has a field ${quoted(groupBy ?? "")} to group by`, help);
      },
    },
  );
}

/** The batches that have a record, with those of other shards left out. */
async function* recordsOf(
  paths: readonly string[],
  [part, parts]: [number, number],
): AsyncGenerator<TableLines, undefined> {
  let count = 0;
  let hasWarned = false;
  for (const path of paths) {
    const name = isStandardInput(path) ? STANDARD_INPUT : displayPath(path);
    const before = count;
    for await (const batch of readTable(path, name)) {
      const records = batch.records.map((record) =>
        record && count++ % parts === part - 1 ? record : ""
      );
      if (!records.some(Boolean)) continue;
      const garbled: number = hasWarned
        ? -1
        : records.findIndex((record) => typeof record === "string" && record.includes(NOT_UTF8));
      hasWarned ||= garbled >= 0;
      if (garbled >= 0) {
        stderr.write(
          `warning: ${printable(name)}:${
            batch.line + garbled
          } has bytes that are not UTF-8; ${SAVE_AS_UTF8}\n`,
        );
      }
      yield { ...batch, records };
    }
    if (count === before) {
      throw new UserError(`${name} holds no record`, "give each attempt a line");
    }
  }
}

export const task: BatchTask<Settings, AttemptResult, TableLines> = batchTask(
  import.meta.url,
  attemptsReport,
  (settings: Settings, pack) => {
    const finders = new Map<string, LevelFinder>();
    return ({ file, line, records }, results) => {
      // What a shell makes of `<(...)` has no folder of its own.
      const root = settings.levels ?? (isSpecial(file) ? "." : dirname(file));
      const finder = finders.get(root) ?? new LevelFinder(pack, root);
      finders.set(root, finder);
      const find = finder.find.bind(finder);
      const options = {
        ...settings,
        usualAlphabet: pack.configOf(join(root, CONFIG_FILE)).notation,
      };
      for (let i = 0; i < records.length; i++) {
        const record = records[i];
        if (!record) continue;
        if (results.isFull) return { file, line: line + i, records: records.slice(i) };
        const fields = typeof record === "string"
          ? parseRecord(record)
          : new RecordFault(record.message, record.help, record.fields);
        results.add(replayRecord({ file, line: line + i }, fields, find, options));
      }
    };
  },
);
