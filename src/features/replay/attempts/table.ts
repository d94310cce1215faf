import { LIMITS } from "../../../core/limits.ts";
import { UserError } from "../../../core/user_error.ts";
import { hasExtension } from "../../../engine/file_kinds.ts";
import { type RecordFault, SPREADSHEET_EXTENSIONS } from "../../../formats/record.ts";
import { openStream } from "../../../system/input.ts";
import { readLineBatches } from "../../../system/streams.ts";
import { Spreadsheet } from "./spreadsheet.ts";

/** Lines of a table, from `line` on. A row of a spreadsheet is JSON too, and "" is no record. */
export interface TableLines {
  readonly input: string;
  readonly line: number;
  readonly records: readonly (string | RecordFault)[];
}

/** The records of a table, in batches of those that came together. */
export async function* readTable(path: string, name: string): AsyncGenerator<TableLines> {
  const stream = openStream(path, "name a table of attempts, or `-` for standard input");
  const sheet = hasExtension(path, SPREADSHEET_EXTENSIONS) &&
    new Spreadsheet(name);
  let line = 1;
  const batchOf = (records: TableLines["records"]): TableLines => {
    line += records.length;
    return { input: name, line: line - records.length, records };
  };
  for await (const lines of readLineBatches(stream, LIMITS.record)) {
    if (line === 1 && lines.join().includes("\0")) {
      throw new UserError(`${name} is not plain text`, "save it as JSON Lines or CSV, in UTF-8");
    }
    yield batchOf(sheet ? sheet.read(lines) : lines.map((text) => /\S/.test(text) ? text : ""));
  }
  if (sheet) yield batchOf(sheet.read());
}
