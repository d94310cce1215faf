import { findingOf, WHOLE_FILE } from "../../core/finding.ts";
import { capitalised, counted, grouped, printable } from "../../core/words.ts";
import type { Result } from "../../engine/result.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import type { Game } from "../../games/game.ts";
import { type Paint, PLAIN } from "../../report/paint.ts";
import type { CommandReport } from "../../report/report.ts";
import { displayWidth, padded } from "../../report/text.ts";
import { bestExamples, type Exam, rulesOf, type RuleVerdict } from "./run.ts";

export interface EngineResult extends Result, RuleVerdict {
  /** A shell command that runs the failing case again. */
  readonly repeat?: string;
}

/** One fault can break many rules, and the simplest of them shows it best. */
const MOST_EXAMPLES = 5;
const MOST_LINES = 24;
const LONGEST_LINE = 110;
const ERROR_LINES = 6;

export function engineResult(
  verdict: RuleVerdict,
  game: Game,
  command: readonly string[],
  file: string,
): EngineResult {
  const result = { file, game: game.name, ...verdict, diagnostics: [] };
  if (verdict.input === undefined) return result;
  const lines = linesOf(verdict.input).map(shellWord).join(" ");
  const repeat = `printf '%s\\n' ${lines} | ${command.map(shellWord).join(" ")}`;
  const finding = findingOf(OPERATION_RULES.expectationFailed, {
    message: `${verdict.rule}: ${verdict.reason}`,
    help: `run \`${repeat}\``,
    place: WHOLE_FILE,
  });
  return { ...result, repeat, diagnostics: [finding] };
}

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

function linesOf(text: string): string[] {
  return text.replace(/\r?\n$/, "").split(/\r?\n/);
}

/** What a report says of the rules that have no case on a board of the size asked for. */
export function unfitSentences({ unfit }: Exam): string[] {
  return unfit.length === 0 ? [] : [
    `Left out ${counted(unfit.length, "rule")} with no case that fits the board: ` +
    unfit.map((rule) => `"${rule}"`).join(", "),
  ];
}

/** Each rule's verdict, and then the best examples. */
export function verdictLines(results: readonly EngineResult[], paint: Paint): string[] {
  const examples = bestExamples(results).slice(0, MOST_EXAMPLES);
  const verdicts = results.map(({ ok, rule, kind, reason }) =>
    !ok && !kind
      ? `-     ${rule} (${reason})`
      : `${ok ? paint("green", "ok  ") : paint("red", "FAIL")}  ${rule}`
  );
  return [
    // A lone verdict is the heading of its own example.
    ...results.length > 1 ? [...verdicts, ""] : [],
    ...examples.flatMap((result) => [
      `${paint("red", "FAIL")}  ${paint("bold", result.rule)}`,
      ...exampleLines(result, paint).map((line) => line && `  ${line}`),
      "",
    ]),
    ...results.filter(({ kind }) => kind).length > examples.length
      ? ["One fault can break several rules, so mend what is shown first."]
      : [],
  ];
}

/** After a failure, the report may have fewer results than the exam has rules. */
export function engineReport(exam: Exam): CommandReport<EngineResult> {
  const rules = rulesOf(exam).length;
  return {
    name: "test-engine",
    tellsFindings: true,

    body(results, paint) {
      const lines = verdictLines(results, paint);
      return lines.at(-1)
        ? [...lines, "`--json` has an example for every rule that fails.", ""]
        : lines;
    },

    closing({ total, failed }) {
      return [
        `Tested ${counted(total, "rule")}: ${total - failed} ok, ${failed} failed`,
        ...total === 1
          ? [`The other ${grouped(rules - total)} wait until its output can be read`]
          : total < rules
          ? ["Seeded games follow once every rule holds"]
          : [],
        ...unfitSentences(exam),
      ].join(". ");
    },
    leavesOut: ({ total }) => total < rules || exam.unfit.length > 0,

    table: {
      headings: ["rule", "ok", "reason", "input", "expected", "got"],
      row: ({ rule, ok, reason, input, expected, got }) => [
        rule,
        String(ok),
        reason,
        ...[input, expected, got].map((text) => text && linesOf(text).join(" / ")),
      ],
    },

    testCases: (result) => [{
      group: `dozo.test-engine.${result.game}`,
      name: result.rule,
      file: result.file,
      failure: result.ok ? undefined : { message: result.reason, type: result.kind },
      details: result.ok ? [] : exampleLines(result, PLAIN),
    }],
  };
}

function exampleLines(result: EngineResult, paint: Paint): string[] {
  const { reason = "", lastMove, input = "", expected = "", got = "", errors, repeat = "", kind } =
    result;
  const [wanted, printed] = [expected, got].map((text) => linesOf(text).map(shownLine));
  const isAligned = kind === "wrong" && wanted.length === printed.length;
  const differs = (y: number): boolean => isAligned && wanted[y]?.trim() !== printed[y]?.trim();
  const columns = [
    ["input", ...linesOf(input).map(shownLine)],
    ["expected", ...wanted],
    ["got", ...printed],
  ];
  const widths = columns.map((lines) => Math.max(...lines.slice(0, MOST_LINES).map(displayWidth)));
  const height = Math.max(...columns.map(({ length }) => length));
  const rows = Array.from({ length: Math.min(height, MOST_LINES) }, (_, y) => {
    const row = columns.map((lines, x) => padded(lines[y] ?? "", widths[x])).join("    ");
    if (y === 0) return paint("dim", row.trimEnd());
    return differs(y - 1) ? `${row}  ${paint("red", "<")}` : row.trimEnd();
  });
  return [
    `${capitalised(reason)}.${lastMove ? ` The last move is ${lastMove}.` : ""}`,
    "",
    ...rows,
    ...height > MOST_LINES ? ["..."] : [],
    "",
    ...errors
      ? [
        "Its error output ends:",
        ...linesOf(errors).slice(-ERROR_LINES).map((line) => `  ${shownLine(line)}`),
        "",
      ]
      : [],
    `${paint("cyan", "Repeat it:")} ${printable(repeat)}`,
  ];
}

function shownLine(line: string): string {
  const isLong = line.length > LONGEST_LINE;
  return printable(isLong ? `${line.slice(0, LONGEST_LINE).toWellFormed()}...` : line);
}
