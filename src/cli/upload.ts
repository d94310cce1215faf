// `--roster`: `--output` is then the platform's own sheet with the marks in it, ready to upload.

import { extname } from "node:path";
import { catching, UserError } from "../core/user_error.ts";
import { hasExtension } from "../engine/read.ts";
import type { HandIn } from "../system/classroom/download.ts";
import { type Filling, Roster, type RosterEntry } from "../system/classroom/roster.ts";
import { infoOf } from "../system/paths.ts";
import { checkWritable, writeAtomically } from "../system/write_file.ts";
import type { Arguments } from "./arguments.ts";
import { outputPath, refuseInputs } from "./output.ts";

/** What became of a roster, as the JSON report has it. */
export interface Uploaded extends Filling {
  readonly file: string;
}

export interface Upload {
  readonly roster: Roster;
  /** Takes every hand-in, with no entry for one that needs review. */
  write(entries: ReadonlyMap<HandIn, RosterEntry | undefined>): Uploaded;
}

/** Checks the roster, if there is one, and where it goes, before any work is done. */
export async function openUpload(
  args: Arguments,
  inputs: readonly string[],
  handIns: readonly HandIn[],
): Promise<Upload | undefined> {
  args.requires("roster", "column");
  args.exclusive("roster", "shard");
  const [source, file] = [args.text("roster"), outputPath(args)];
  if (source === undefined) return undefined;
  if (!file) throw new UserError("`--roster` needs a file to write", "add `--output upload.csv`");
  const roster = new Roster(source, args.text("column"));
  refuseSharedRows(roster, handIns);
  await refuseInputs(file, [source, ...inputs]);
  if (!hasExtension(file, [".csv", ".tsv", ".xls", extname(source).toLowerCase()])) {
    throw new UserError(
      `\`--output\` cannot be ${file}, since it is a sheet like ${source}`,
      "end the name in `.csv`",
    );
  }
  checkWritable(file);
  // A teacher may have added marks by hand to the output of an earlier run.
  const copy = catching(UserError, () => new Roster(file, roster.heading));
  const earlier = copy instanceof Roster ? copy : undefined;
  const surplus = earlier ? earlier.surplusOver(roster) : infoOf(file)?.size && "something else";
  if (surplus && !args.has("force")) {
    throw new UserError(
      `\`--output\` cannot be ${file}, which holds ${surplus}`,
      "name another file; to go on from this one, give it as `--roster`; `--force` drops what the roster lacks",
    );
  }
  return {
    roster,
    write(entries) {
      const { bytes, ...filling } = roster.filled(entries, args.has("force"), earlier);
      writeAtomically(file, bytes);
      return { file, ...filling };
    },
  };
}

/** A row holds one mark, and only the teacher knows which of two hand-ins counts. */
function refuseSharedRows(roster: Roster, handIns: readonly HandIn[]): void {
  const fits = handIns.flatMap((one) => roster.rowsOf(one).map((row) => ({ row, file: one.file })));
  for (const [{ name }, [first, second]] of Map.groupBy(fits, ({ row }) => row)) {
    if (!second) continue;
    throw new UserError(
      `${first.file} and ${second.file} both fit the row of ${name}`,
      "take one of them out of the download",
    );
  }
}
