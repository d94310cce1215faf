import { pointText } from "../../core/grid.ts";
import { capitalised, counted, grouped, listed, printable } from "../../core/words.ts";
import { levelName } from "../../engine/result.ts";
import { gameNamed } from "../../games/registry.ts";
import {
  type Cell,
  type CommandReport,
  countsNamed,
  type Paint,
  paintRow,
  resultTable,
  type Tone,
} from "../../report/report.ts";
import { tableLines } from "../../report/text.ts";
import { MOST_PLAYS } from "../../search/random_play.ts";
import { describeStop, OPTION_TO_RAISE } from "../solve/run.ts";
import type { Shortcut } from "./best_solution.ts";
import { describeVerdict, isParTooLow, type MarkKind, marksOf } from "./marks.ts";
import type { AnalyzeResult } from "./run.ts";

const SET_PAR = "`dozo solve --write-par` sets it.";

export const analyzeReport: CommandReport<AnalyzeResult> = {
  name: "analyze",

  body(results, paint, { total }) {
    const searched = results.filter(({ board }) => board);
    if (searched.length === 0) {
      return results.flatMap((result) =>
        result.duplicateOf
          ? printable(`${nameOf(result)} is a duplicate of ${result.duplicateOf}`)
          : []
      );
    }
    const isPack = total > 1;
    return [
      ...searched.flatMap((result) => sectionOf(result, isPack, paint)),
      ...isPack ? [...packTable(results, paint), ""] : [],
    ];
  },

  count({ status, shortcut, duplicateOf, complete }, add) {
    if (status) add(status);
    if (shortcut) add("with a shortcut");
    if (duplicateOf !== undefined) add("duplicates", Number(duplicateOf !== null));
    if (!complete && status !== "invalid") add("not complete");
  },
  shows: ({ status, duplicateOf }) => Boolean(status ?? duplicateOf),
  closing({ total, counts }) {
    const duplicates = counts.get("duplicates");
    const told = [
      ...countsNamed(counts, [
        "solved",
        "unsolvable",
        "unknown",
        "invalid",
        "skipped",
        "with a shortcut",
      ]),
      ...total > 1 && duplicates !== undefined ? [counted(duplicates, "duplicate")] : [],
      ...countsNamed(counts, ["not complete"]),
    ];
    return `Analyzed ${counted(total, "level")}${told.length > 0 ? ": " : ""}${told.join(", ")}`;
  },
  table: resultTable([
    "status",
    "moves",
    "pushes",
    "optimal",
    "complete",
    "difficulty",
    "provisional",
    "duplicateOf",
    "spareWalls",
    "spareFloor",
    "shortcut",
    "repairs",
    "stuck",
  ], ({ shortcut }) => ({ shortcut: shortcut?.solution })),
};

function nameOf({ file, index }: AnalyzeResult): string {
  return levelName(file, index);
}

/** In a pack, a level of which the table says all has no section. */
function sectionOf(result: AnalyzeResult, isPack: boolean, paint: Paint): string[] {
  const picture = pictureLines(result, paint);
  const advice = adviceOf(result);
  if (isPack && picture.length + advice.length === 0) return [];
  return [
    `${paint("bold", printable(nameOf(result)))}: ${describeVerdict(result)}`,
    "",
    ...[...picture, ...ratingOf(result), ...advice].map((line) => line && `  ${line}`),
    "",
  ];
}

function ratingOf({ difficulty, measures, provisional }: AnalyzeResult): string[] {
  if (!measures) return [];
  const lead = `Difficulty ${difficulty}${
    provisional ? " (provisional, since the budget ended first)" : ""
  }`;
  const { positions, aimedTries, leastPushes, moves, returns } = measures;
  if (positions === undefined) {
    const parts = Object.entries(measures).map(([name, count]) =>
      `${name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)} ${grouped(count)}`
    );
    return [`${lead}, from ${listed(parts, "and")}.`];
  }
  const wins = aimedTries > MOST_PLAYS
    ? "almost never wins"
    : aimedTries > 1
    ? `wins one play in ${aimedTries}`
    : "nearly always wins";
  return [
    `${lead}. Pushing what looks good, with no plan, ${wins}.`,
    `A search that does so and backs out of dead ends tries ${counted(positions, "position")}.`,
    `The boxes need at least ${counted(leastPushes, "push")}, and the solution takes ${
      counted(moves, "move")
    }` +
    `${returns > 0 ? ` and goes back to a box ${counted(returns, "time")}` : ""}.`,
  ];
}

function adviceOf(result: AnalyzeResult): string[] {
  const { status, reason, removals, shortcut, par, complete, limit } = result;
  const isHopeless = status === "unsolvable" && complete && removals?.length === 0;
  const remedy = limit && limit !== "interrupt"
    ? ` Raise \`${OPTION_TO_RAISE[limit]}\` for the rest.`
    : "";
  return [
    ...reason?.split("; ").map((cause) => `${capitalised(cause)}.`) ?? [],
    ...removals?.length
      ? ["To mend it, remove one of these:", ...removals.map((what) => `  ${what}`)]
      : [],
    ...isHopeless ? ["Removing one wall or one piece is not enough to mend it."] : [],
    ...shortcut ? shortcutLines(shortcut) : [],
    ...isParTooLow(result) ? [`\`Par\` is ${par}, but no solution is that short. ${SET_PAR}`] : [],
    ...complete ? [] : [
      "Only what is proved is shown: " +
      `${describeStop(limit) ?? "the level is too large for a proof"}.${remedy}`,
    ],
  ];
}

function shortcutLines({ solution, beats, saves, push, at }: Shortcut): string[] {
  const parting = at ? `, and parts from it at push ${push}, of the box at ${pointText(at)}` : "";
  const beaten = beats === "par" ? "its `Par`" : "its script";
  return [
    `This solution is ${counted(saves, "move")} shorter than ${beaten}${parting}:`,
    `  ${solution}`,
  ];
}

function packTable(results: readonly AnalyzeResult[], paint: Paint): string[] {
  const ifProved = (result: AnalyzeResult, cells?: readonly unknown[]): Cell =>
    result.optimal ? cells?.length : undefined;
  const columns: Record<string, (result: AnalyzeResult) => Cell> = {
    "level": nameOf,
    "status": ({ status }) => status,
    "moves": ({ moves }) => moves,
    "pushes": ({ pushes }) => pushes,
    "difficulty": ({ difficulty, provisional }) => provisional ? `about ${difficulty}` : difficulty,
    "spare walls": (result) => ifProved(result, result.spareWalls),
    "spare floor": (result) => ifProved(result, result.spareFloor),
    "notes": notesOf,
  };
  const filled = Object.entries(columns).filter(([, cell]) =>
    results.some((result) => (cell(result) ?? "") !== "")
  );
  const rows = results.map((result) => filled.map(([, cell]) => cell(result)));
  return tableLines(filled.map(([heading]) => heading), rows, paint);
}

function notesOf(result: AnalyzeResult): string {
  const { status, optimal, duplicateOf, shortcut, repairs, complete } = result;
  return [
    duplicateOf && `duplicate of ${duplicateOf}`,
    shortcut && `shortcut of ${counted(shortcut.saves, "move")}`,
    isParTooLow(result) && "par too low",
    status === "unsolvable" && repairs && counted(repairs.length, "repair"),
    optimal === null
      ? "fewest moves not proved"
      : !complete && status !== "invalid" && "not complete",
  ].filter(Boolean).join(", ");
}

/** No level has any of these as a cell. */
const SIGNS: Readonly<Record<MarkKind, readonly [sign: string, tone: Tone]>> = {
  spareWall: ["%", "cyan"],
  spareFloor: ["~", "cyan"],
  shortcut: [">", "yellow"],
  stuck: ["!", "red"],
  repair: ["?", "green"],
};

const BOTH = "&";
const LARGEST_PICTURE = 100;

/**
 * The board with its marks, and their legend. A cell is two columns, so that a mark stands beside
 * what it marks and hides nothing. There is no picture where there is no mark.
 */
function pictureLines(result: AnalyzeResult, paint: Paint): string[] {
  const marks = marksOf(result);
  const { board = [] } = result;
  if (marks.length === 0) return [];
  const lines = marks.map(({ kind, cells, meaning }) =>
    `${paint(SIGNS[kind][1], SIGNS[kind][0])} ${meaning} (${grouped(cells.length)})`
  );
  const width = Math.max(...board.map(({ length }) => length));
  if (Math.max(width, board.length) > LARGEST_PICTURE) {
    return [...lines, "The board is too large to draw here; `--json` lists the cells."];
  }

  const game = gameNamed(result.game ?? "");
  const signs = board.map(() => Array<string>(width).fill(" "));
  for (const { kind, cells } of marks) {
    for (const { x, y } of cells) {
      const [sign, tone] = SIGNS[kind];
      signs[y][x] = paint(tone, signs[y][x] === " " ? sign : BOTH);
    }
  }
  const isDrawn = (sign: string): boolean =>
    signs.some((row) => row.some((cell) => cell.includes(sign)));
  const legend = lines.filter((_, i) => isDrawn(SIGNS[marks[i].kind][0]));
  if (isDrawn(BOTH)) {
    legend.push(`${paint("green", BOTH)} both: stuck, and removing it makes the level solvable`);
  }
  const margin = String(board.length - 1).length;
  const ruler = Array.from({ length: width }, (_, x) => x % 10).join(" ");
  return [
    paint("dim", `${" ".repeat(margin)}  ${ruler}`),
    ...board.map((row, y) => {
      const cells = [...row.padEnd(width)].map((cell, x) =>
        paintRow(cell, game, paint) + signs[y][x]
      );
      return `${paint("dim", String(y).padStart(margin))}  ${cells.join("")}`.trimEnd();
    }),
    "",
    ...legend,
  ];
}
