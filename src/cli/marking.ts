// What `grade` and `test-engine --class` share: points, feedback, review and the platform's sheet.

import { extname } from "node:path";
import { sumOf } from "../core/numbers.ts";
import { EXIT_FAILED, EXIT_INTERRUPTED, EXIT_OK, UserError } from "../core/user_error.ts";
import { counted, firstFew, printable, quoted, suggestion } from "../core/words.ts";
import { hasExtension } from "../engine/read.ts";
import type { Result } from "../engine/result.ts";
import type { CommandReport } from "../report/report.ts";
import {
  type Download,
  fullName,
  type HandIn,
  type Student,
} from "../system/classroom/download.ts";
import { openFeedback } from "../system/classroom/feedback.ts";
import type { Platform } from "../system/classroom/platforms.ts";
import { Roster } from "../system/classroom/roster.ts";
import { dropPermission } from "../system/environment.ts";
import { infoOf } from "../system/read_file.ts";
import { checkWritable, writeAtomically } from "../system/write_file.ts";
import { type Arguments, type Options, under } from "./arguments.ts";
import { outputPath, refuseInputs } from "./output.ts";
import { Reporter } from "./reporter.ts";

export const MARKING_OPTIONS: Options = under("Marks", {
  roster: {
    value: "FILE",
    help: "the platform's sheet of students; `--output` is then that, with marks",
  },
  column: { value: "NAME", help: "the roster's column for the marks, where it has several" },
  points: {
    value: "LIST",
    repeats: true,
    help: "weigh levels by name or rules by number, as in `one=3,two=0`",
  },
  feedback: { value: "FOLDER", help: "write a file there for each student" },
});

export interface Score {
  readonly ok: boolean;
  readonly passed: number;
  readonly total: number;
  readonly points: number;
  readonly maxPoints: number;
}

export interface ClassResult extends Result, Student, Score {
  /** The student's files that could not be used. */
  readonly unread: readonly string[];
  /** Whether the form of the hand-in may have cost a mark, and why. */
  readonly review: boolean;
  readonly doubts: readonly string[];
  readonly late: boolean;
}

/** As "2 of 3 levels", with the points where those differ. */
export function scoreText({ passed, total, points, maxPoints }: Score, noun: string): string {
  const worth = points === passed && maxPoints === total
    ? ""
    : `, for ${points} of ${counted(maxPoints, "point")}`;
  return `${passed} of ${counted(total, noun)}${worth}`;
}

/** The weight of each of the levels or rules that `--points` may name. */
export class Weights {
  readonly #weights: number[];

  constructor(args: Arguments, names: readonly string[]) {
    const given = new Map<number, number>();
    for (
      const term of args.all("points").flatMap((list) => list.split(",")).filter((term) =>
        term.trim()
      )
    ) {
      const [, name, weight] = /^\s*(.*?)\s*=\s*(\d{1,6}(?:\.\d+)?)\s*$/.exec(term) ?? [];
      if (!weight) {
        throw new UserError(
          `\`--points\` cannot have ${quoted(term)}`,
          `write it as in \`${names[0]}=2.5\``,
        );
      }
      const index = names.findIndex((own) =>
        own.normalize().toLowerCase() === name.normalize().toLowerCase()
      );
      if (index < 0) {
        throw new UserError(
          `\`--points\` names ${quoted(name)}, which is not marked`,
          suggestion(name, names, `name one from ${names[0]} to ${names.at(-1)}`),
        );
      }
      if (given.has(index)) {
        throw new UserError(`\`--points\` names ${quoted(name)} twice`, "leave one out");
      }
      given.set(index, Number(weight));
    }
    this.#weights = names.map((_, index) => given.get(index) ?? 1);
    if (!this.#weights.some(Boolean)) {
      throw new UserError("`--points` leaves nothing to mark", "give one a weight above 0");
    }
  }

  /** Those of a list with an item for each name that have not been dropped. */
  kept<T>(items: readonly T[]): T[] {
    return items.filter((_, index) => this.#weights[index] > 0);
  }

  score(verdicts: readonly { readonly ok: boolean }[]): Score {
    const { length: total } = this.kept(verdicts),
      passed = this.kept(verdicts).filter(({ ok }) => ok).length;
    const sum = (weights: number[]): number => Number(sumOf(weights, Number).toFixed(6));
    const points = sum(this.#weights.filter((_, index) => verdicts[index].ok));
    return { ok: passed === total, passed, total, points, maxPoints: sum(this.#weights) };
  }
}

/** A class, and one command's way to mark it. */
export interface Marking<R extends ClassResult> {
  readonly download: Download;
  /** The students of this shard. */
  readonly handIns: readonly HandIn[];
  /** The class as the command line names it, and any other files that are read. */
  readonly paths: readonly string[];
  readonly inputs: readonly string[];
  /** Its table has no columns for the student, nor for what every class has. */
  readonly report: CommandReport<R>;
  feedback(result: R): string[];
  /** Hands on a result for each student, in order, unless it is interrupted. Returns the files read. */
  mark(take: (result: R) => void): Promise<number>;
}

/** Returns the exit code. */
export async function markClass<R extends ClassResult>(
  args: Arguments,
  marking: Marking<R>,
): Promise<number> {
  const { download, handIns, paths, feedback } = marking;
  const handed = download.handIns.flatMap(({ files }) => files.map(({ file }) => file));
  const inputs = [...paths, ...marking.inputs, ...handed];
  const upload = await openUpload(args, inputs);
  let uploaded: Uploaded | undefined;
  using reporter = await Reporter.open(
    args,
    forClass(marking, () => uploaded),
    upload ? undefined : () => inputs,
  );
  const folder = args.text("feedback");
  const tell = folder === undefined ? undefined : openFeedback(folder, paths, download.handIns);
  if (!args.has("output") && !tell && !args.has("class")) dropPermission("write");

  const results: R[] = [];
  const files = await marking.mark((result) => {
    const handIn = handIns[results.length];
    results.push({ ...result, late: result.late || (upload?.roster.isLate(handIn) ?? false) });
    tell?.(result, feedback(result));
  });
  const isWhole = results.length === handIns.length;
  const strays = handIns.filter((handIn) => upload?.roster.rowsOf(handIn).length === 0);
  if (upload && isWhole) {
    const entries = results.flatMap((result, i) =>
      result.review ? [] : [
        [handIns[i], {
          share: result.points / result.maxPoints,
          feedback: feedback(result),
        }] as const,
      ]
    );
    const { roster, earlier, path } = upload;
    const { bytes, marked, differing } = roster.filled(
      new Map(entries),
      args.has("force"),
      earlier,
    );
    writeAtomically(path, bytes);
    const [absent, unmatched] = [roster.absent(download.handIns), strays.map(fullName)];
    uploaded = {
      file: path,
      platform: roster.platform,
      column: roster.heading,
      marked,
      differing,
      absent,
      unmatched,
    };
  }
  reporter.addResults(results);
  await reporter.finish(isWhole && strays.length === 0, files, download.loose.length);
  return !isWhole ? EXIT_INTERRUPTED : strays.length > 0 ? EXIT_FAILED : EXIT_OK;
}

/** Checks the roster and where it goes, before any work is done. */
async function openUpload(
  args: Arguments,
  inputs: readonly string[],
): Promise<{ roster: Roster; earlier?: Roster; path: string } | undefined> {
  args.requires("roster", "column");
  args.exclusive("roster", "shard");
  const [source, path] = [args.text("roster"), outputPath(args)];
  if (source === undefined) return undefined;
  if (!path) throw new UserError("`--roster` needs a file to write", "add `--output upload.csv`");
  const roster = new Roster(source, args.text("column"));
  await refuseInputs(path, [source, ...inputs]);
  if (!hasExtension(path, [".csv", ".tsv", ".xls", extname(source).toLowerCase()])) {
    throw new UserError(
      `\`--output\` cannot be ${path}, since it is a sheet like ${source}`,
      "end the name in `.csv`",
    );
  }
  checkWritable(path);
  if (!infoOf(path)?.size) return { roster, path };
  try {
    // A teacher adds marks by hand to the sheet of an earlier run.
    return { roster, earlier: new Roster(path, roster.heading), path };
  } catch (error) {
    if (args.has("force") || !(error instanceof UserError)) return { roster, path };
    throw new UserError(
      `\`--output\` cannot be ${path}, which is no copy of ${source}`,
      "name another file, or add `--force` to replace it",
    );
  }
}

/** What became of a roster, as the JSON report has it. The lists are of students' names. */
interface Uploaded {
  readonly file: string;
  readonly platform: Platform;
  readonly column: string;
  readonly marked: number;
  readonly differing: readonly string[];
  readonly absent: readonly string[];
  readonly unmatched: readonly string[];
}

function uploadLines(
  { file, platform, column, marked, differing, absent, unmatched }: Uploaded,
): string[] {
  return [
    `Wrote ${counted(marked, "mark")} to ${file}, in ${platform}'s column \`${column}\`.`,
    ...naming("Kept the marks that were there, which `--force` replaces", differing),
    ...naming("No mark, since nothing was handed in", absent),
    ...naming("No mark, since the roster has no row for them", unmatched),
  ];
}

function naming(what: string, students: readonly string[]): string[] {
  return students.length > 0 ? [`${what}: ${students.join("; ")}.`] : [];
}

/** One file in the wrong form can put every level in doubt. */
const MOST_DOUBTS_SHOWN = 2;

/** Adds to a command's report what every class has. */
function forClass<R extends ClassResult>(
  { report, download }: Marking<R>,
  uploaded: () => Uploaded | undefined,
): CommandReport<R> {
  const columns = download.handIns.some(({ id }) => id)
    ? ["student", "id"] as const
    : ["student"] as const;
  return {
    ...report,
    tellsFindings: true,
    mostShown: Infinity,

    totals({ results }, paint) {
      const doubtful = results.filter(({ review }) => review), upload = uploaded();
      const heading = `Look at these by hand, since form may have cost a mark${
        upload ? ". They get none from dozo" : ""
      }:`;
      return [
        ...naming("Late", results.filter(({ late }) => late).map(fullName)).map(printable),
        ...upload ? uploadLines(upload).map(printable) : [],
        ...doubtful.length > 0 ? [paint("yellow", heading)] : [],
        ...doubtful.map((one) =>
          printable(`  ${fullName(one)}: ${firstFew(one.doubts, MOST_DOUBTS_SHOWN)}`)
        ),
      ];
    },
    fields: () => ({ roster: uploaded() }),
    leavesOut: (whole) => uploaded() !== undefined || report.leavesOut?.(whole) === true,
    table: {
      keepsText: true,
      headings: [...columns, ...report.table.headings, "points", "maxPoints", "late", "review"],
      row: (
        one,
      ) => [
        ...columns.map((name) => one[name]),
        ...report.table.row(one),
        one.points,
        one.maxPoints,
        Number(one.late),
        Number(one.review),
      ],
    },
  };
}
