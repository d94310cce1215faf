import { counted } from "../../core/words.ts";
import type { EngineTests } from "../../games/engine_tests.ts";
import type { ProgramRunner, Reply } from "../../system/child_process.ts";
import { expectedOf, type Question } from "./question.ts";

/** Starts an engine on some input. */
export type Engine = (input: string) => Promise<Reply>;

/** An engine that has hung this often gets only a few times as long as it has ever needed. */
const PATIENT_HANGS = 2;
const TIMES_THE_SLOWEST = 4;
const LEAST_SECONDS = 0.5;

export function engineOf(
  runner: ProgramRunner,
  command: readonly string[],
  limit: number,
  folder?: string,
): Engine {
  let hangs = 0;
  let slowest: number | undefined;
  const seconds = (): number =>
    hangs < PATIENT_HANGS || slowest === undefined
      ? limit
      : Math.min(limit, Math.ceil(TIMES_THE_SLOWEST * slowest / LEAST_SECONDS) * LEAST_SECONDS);
  return async (input) => {
    const reply = await runner.run({ command, folder, seconds }, input);
    if (reply.failure?.kind === "hang") hangs++;
    else slowest = Math.max(slowest ?? 0, reply.seconds);
    return reply;
  };
}

export interface EngineFault {
  /** `form` is a right answer in the wrong form, and `unreadable` has no board in it at all. */
  readonly kind: "wrong" | "form" | "unreadable" | "silent" | "crash" | "hang" | "flood";
  readonly reason: string;
}

/** Returns what is wrong with an engine's reply, or `undefined` if it is right. */
export function judge(
  tests: EngineTests,
  question: Question,
  { output, failure }: Reply,
): EngineFault | undefined {
  if (failure) return failure;
  if (output.trim() === "") return { kind: "silent", reason: "it printed nothing" };
  const [got, expected] = [output, expectedOf(question)].map((text) => withoutBlanks(text, tests));
  if (got === expected) return undefined;

  const { rows, summary } = readLeniently(output, question, tests);
  const { finalRows } = question;
  if (rows.length < finalRows.length) {
    const board = `${counted(finalRows.length, "row")} of the board's cells`;
    return { kind: "unreadable", reason: `its output does not hold ${board}` };
  }
  if (rows.join("\n") !== withoutBlanks(finalRows.join("\n"), tests, "\n")) {
    return { kind: "wrong", reason: "the final board differs" };
  }
  if (summary !== undefined && summary !== question.summary) {
    return { kind: "wrong", reason: `the line after the board should be ${question.summary}` };
  }
  const { path } = question;
  if (path !== undefined && output.match(/[\w-]+/g)?.at(-1) !== path) {
    return { kind: "wrong", reason: `the output should end with the line \`${path}\`` };
  }
  const reason = question.summary !== undefined && summary === undefined
    ? `the board is right, but the line \`${question.summary}\` should follow it`
    : "the answer is right, but it should be printed exactly as expected, with nothing else";
  return { kind: "form", reason };
}

/** Where a space is a cell, only the blank space around the rows means nothing. */
function withoutBlanks(
  text: string,
  { cells }: EngineTests,
  joint = cells.includes(" ") ? "\n" : "",
): string {
  return text.split(/[\r\n]/)
    .map((line) => cells.includes(" ") ? line.trim() : line.replace(/\s/g, ""))
    .filter(Boolean)
    .join(joint);
}

/**
 * Finds the last board among prompts, debugging lines, brackets and commas, so that such output
 * fails once for its form, and the rules can still be tested.
 */
function readLeniently(
  output: string,
  { rows: start }: Question,
  tests: EngineTests,
): { rows: string[]; summary?: string } {
  const lines = output.split(/[\r\n]/).filter((line) => line.trim() !== "");
  const cleaned = lines
    .map((line) => line.toUpperCase().replace(/[-_]/g, tests.cells[0]).replace(/, ?|[|[\]'"]/g, ""))
    .map((line) => withoutBlanks(line, tests));
  const widths = start.map((row) => row.trim().length);
  const fits = (row: string | undefined, width: number): boolean =>
    row?.length === width && [...row].every((cell) => tests.cells.includes(cell));
  const tops = [...cleaned.keys()].filter((top) =>
    widths.every((width, y) => fits(cleaned[top + y], width))
  );
  const summaryAfter = (top: number): string | undefined =>
    tests.summary?.pattern.exec(lines.slice(top + widths.length).join("\n"))?.[0].toLowerCase();
  // A score can look like the last row of a narrow board.
  const last = tops.at(-1);
  if (last === undefined) return { rows: [] };
  const top = !summaryAfter(last) && tops.includes(last - 1) && summaryAfter(last - 1)
    ? last - 1
    : last;
  return { rows: cleaned.slice(top, top + widths.length), summary: summaryAfter(top) };
}
