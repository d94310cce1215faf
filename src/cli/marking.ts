// What `grade` and `test-engine --class` share: points, feedback, review and the class's report.

import { sumOf } from "../core/numbers.ts";
import { EXIT_FAILED, EXIT_INTERRUPTED, EXIT_OK, UserError } from "../core/user_error.ts";
import { counted, nameKey, printable, quoted, suggestion } from "../core/words.ts";
import type { Result } from "../engine/result.ts";
import type { CommandReport } from "../report/report.ts";
import { type Download, fullName, type HandIn } from "../system/classroom/download.ts";
import { openFeedback } from "../system/classroom/feedback.ts";
import type { RosterEntry } from "../system/classroom/roster.ts";
import { dropPermission } from "../system/environment.ts";
import { type Arguments, type Options, under } from "./arguments.ts";
import { Reporter } from "./reporter.ts";
import { openUpload, type Uploaded } from "./upload.ts";

export const MARKING_OPTIONS: Options = under("Marks", {
  "--roster FILE": "the platform's sheet of students; `--output` is then that, with marks",
  "--column NAME": "the roster's column for the marks, where it has several",
  "--points LIST...": "weigh levels by name or rules by number, as in `one=3,two=0`",
  "--feedback FOLDER": "write a file there for each student",
});

export interface Score {
  readonly ok: boolean;
  readonly passed: number;
  readonly total: number;
  readonly points: number;
  readonly maxPoints: number;
}

export interface ClassResult extends Result, Pick<HandIn, "student" | "id">, Score {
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
    const terms = args.all("points").flatMap((list) => list.split(","));
    for (const term of terms.filter((term) => term.trim())) {
      const [, name, weight] = /^\s*(.*?)\s*=\s*(\d{1,6}(?:\.\d+)?)\s*$/.exec(term) ?? [];
      if (!weight) {
        throw new UserError(
          `\`--points\` cannot have ${quoted(term)}`,
          `write it as in \`${names[0]}=2.5\``,
        );
      }
      const index = names.findIndex((own) => nameKey(own) === nameKey(name));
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

  /** Takes an item for each name, and leaves out those whose weight is 0. */
  kept<T>(items: readonly T[]): T[] {
    return items.filter((_, index) => this.#weights[index] > 0);
  }

  score(verdicts: readonly { readonly ok: boolean }[]): Score {
    const kept = this.kept(verdicts);
    const [passed, total] = [kept.filter(({ ok }) => ok).length, kept.length];
    // Rounded, since 0.1 + 0.2 comes out as 0.30000000000000004.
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
  /** `markClass` adds the columns for the student, the points, `late` and `review`. */
  readonly report: CommandReport<R>;
  feedback(result: R): string[];
  /** Calls `take` for each student in order, until interrupted. Returns how many files it read. */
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
  const upload = await openUpload(args, inputs, handIns);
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
    const rows = upload?.roster.rowsOf(handIns[results.length]) ?? [];
    results.push({ ...result, late: result.late || rows.some(({ isLate }) => isLate) });
    tell?.(result, feedback(result));
  });
  const isWhole = results.length === handIns.length;
  const entryOf = (result: R): RosterEntry | undefined =>
    result.review
      ? undefined
      : { share: result.points / result.maxPoints, feedback: feedback(result) };
  if (isWhole) {
    uploaded = upload?.write(new Map(results.map((result, i) => [handIns[i], entryOf(result)])));
  }
  const exitCode = !isWhole ? EXIT_INTERRUPTED : uploaded?.unmatched.length ? EXIT_FAILED : EXIT_OK;
  reporter.addResults(results);
  await reporter.finish(exitCode === EXIT_OK, files, download.loose.length);
  return exitCode;
}

function uploadLines(
  { file, platform, column, marked, differing, absent, unmatched }: Uploaded,
): string[] {
  return [
    `Wrote ${counted(marked, "mark")} to ${file}, in ${platform}'s column \`${column}\`.`,
    ...naming("Marks that were there, which only `--force` replaces", differing),
    ...naming("No mark, since nothing was handed in", absent),
    ...naming("No mark, since the roster has no row for them", unmatched),
  ];
}

function doubtLine({ doubts: [first, ...others], ...student }: ClassResult): string {
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  return printable(`  ${fullName(student)}: ${first}${more}`);
}

function naming(what: string, students: readonly string[]): string[] {
  return students.length > 0 ? [`${what}: ${students.join("; ")}.`] : [];
}

/** Adds the students' names, points, late work, review and the roster to a command's report. */
function forClass<R extends ClassResult>(
  { report, download }: Marking<R>,
  uploaded: () => Uploaded | undefined,
): CommandReport<R> {
  const hasIds = download.handIns.some(({ id }) => id);
  const columns = hasIds ? ["student", "id"] as const : ["student"] as const;
  return {
    ...report,
    tellsFindings: true,
    mostShown: Infinity,

    totals({ results }, paint) {
      const doubtful = results.filter(({ review }) => review), upload = uploaded();
      const heading = "Look at these by hand, since form may have cost a mark" +
        (upload ? ". They get none from dozo:" : ":");
      return [
        ...naming("Late", results.filter(({ late }) => late).map(fullName)).map(printable),
        ...upload ? uploadLines(upload).map(printable) : [],
        ...doubtful.length > 0 ? [paint("yellow", heading)] : [],
        ...doubtful.map(doubtLine),
      ];
    },
    fields: () => ({ roster: uploaded() }),
    leavesOut: (whole) => uploaded() !== undefined || report.leavesOut?.(whole) === true,
    table: {
      keepsText: true,
      headings: [...columns, ...report.table.headings, "points", "maxPoints", "late", "review"],
      row: (one) => [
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
