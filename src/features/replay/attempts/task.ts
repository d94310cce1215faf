import { basename, dirname } from "node:path";
import { type BatchTask, batchTask } from "../../../cli/batch_task.ts";
import { remembering } from "../../../core/remembering.ts";
import { parseRecord, RecordFault, type RecordFields } from "../../../formats/record.ts";
import { isFolder, isSpecial } from "../../../system/paths.ts";
import { type AttemptOptions, type AttemptResult, replayRecord, TALLY } from "./attempt.ts";
import { LevelFinder } from "./levels.ts";
import { attemptsIn, extractorOf, valueAt } from "./log.ts";
import { attemptsReport, type ReportSettings } from "./report.ts";
import type { TableLines } from "./table.ts";

interface Settings extends AttemptOptions, ReportSettings {
  readonly extract?: string;
  readonly levels?: string;
}

export const task: BatchTask<Settings, AttemptResult, TableLines> = batchTask(
  import.meta.url,
  attemptsReport,
  (settings: Settings, pack) => {
    const { levels, fields, extract, groupBy, passAt } = settings;
    const collection = levels !== undefined && !isFolder(levels) ? basename(levels) : undefined;
    const extractor = extract === undefined ? undefined : extractorOf(extract);
    const finderIn = remembering((root: string) => new LevelFinder(pack, root, collection));
    const rootOf = (table: string): string => {
      if (levels !== undefined) return collection ? dirname(levels) : levels;
      // What a shell makes of `<(...)` has no folder of its own.
      return isSpecial(table) ? "." : dirname(table);
    };
    return ({ file, line, records }, results) => {
      const finder = finderIn(rootOf(file));
      const options = { ...settings, extractor, usualAlphabet: finder.config.notation };
      const play = (line: number, record: RecordFields, fault?: RecordFault): void => {
        for (const attempt of fault ? [record] : attemptsIn(record, fields)) {
          const found = fault ?? finder.find(attempt);
          const result = replayRecord({ file, line }, attempt, found, options);
          if (groupBy.length + passAt.length > 0) {
            const values = groupBy.map((path) =>
              valueAt(result.extra, path) ?? valueAt(result, path) ?? valueAt(attempt, path) ??
                valueAt(record, path)
            );
            const isTry = passAt.length > 0 && !(found instanceof RecordFault);
            result[TALLY] = { values, level: isTry ? finder.idOf(found.level) : undefined };
          }
          results.add(result);
        }
      };
      for (let i = 0; i < records.length; i++) {
        const text = records[i];
        if (!text) continue;
        if (results.isFull) return { file, line: line + i, records: records.slice(i) };
        // A fault that was sent to a worker has lost its class.
        const record = typeof text === "string"
          ? parseRecord(text)
          : new RecordFault(text.message, text.help, text.fields);
        if (record instanceof RecordFault) play(line + i, record.fields, record);
        else play(line + i, record);
      }
    };
  },
);
