import { pointText } from "../../core/grid.ts";
import { capitalised, counted, grouped, listed, printable } from "../../core/words.ts";
import { levelName } from "../../engine/result.ts";
import type { Paint, Tone } from "../../report/paint.ts";
import { type Cell, type CommandReport, resultTable } from "../../report/report.ts";
import { markedBoard, tableLines } from "../../report/text.ts";
import { MOST_PLAYS } from "../../search/random_play.ts";
import { describeStop, OPTION_TO_RAISE } from "../solve/run.ts";
import type { Shortcut } from "./edits.ts";
import { BEST_WALLS, describeVerdict, isParTooLow, type MarkKind, marksOf } from "./marks.ts";
import type { AnalyzeResult } from "./run.ts";

const SET_PAR = "`dozo solve --write-par` sets it.";

const STATUSES = ["solved", "unsolvable", "unknown", "invalid", "skipped"];

/** Spare floor is drawn only on request: it is most of a room, and would bury the other marks. */
export function analyzeReport(drawsSpareFloor: boolean): CommandReport<AnalyzeResult> {
  return {
    name: "analyze",
    body(results, paint, { total }) {
      const searched = results.filter(({ board }) => board);
      if (searched.length === 0) {
        return results.filter(({ duplicateOf }) => duplicateOf)
          .map((copy) => printable(`${levelName(copy)} is a duplicate of ${copy.duplicateOf}`));
      }
      const isPack = total > 1;
      return [
        ...searched.flatMap((result) => sectionOf(result, isPack, drawsSpareFloor, paint)),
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
        ...counts.named([...STATUSES, "with a shortcut"]),
        ...total > 1 && duplicates !== undefined ? [counted(duplicates, "duplicate")] : [],
        ...counts.named(["not complete"]),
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
      "longer",
      "repairs",
      "stuck",
    ], ({ shortcut }) => ({ shortcut: shortcut?.solution })),
  };
}

/** In a pack, a level gets no section unless there is more to say than its row of the table. */
function sectionOf(
  result: AnalyzeResult,
  isPack: boolean,
  drawsSpareFloor: boolean,
  paint: Paint,
): string[] {
  const { solution, shortcut, spareFloor = [] } = result;
  const picture = pictureLines(drawsSpareFloor ? result : { ...result, spareFloor: [] }, paint);
  const facts = [...solution && !shortcut ? [`Solution: ${solution}`] : [], ...ratingOf(result)];
  if (!drawsSpareFloor && spareFloor.length > 0) {
    const cells = counted(spareFloor.length, "floor cell");
    facts.push(`A wall on any one of ${cells} would change nothing; \`--only spare\` draws them.`);
  }
  const advice = adviceOf(result);
  if (isPack && picture.length + advice.length === 0) return [];
  return [
    `${paint("bold", printable(levelName(result)))}: ${describeVerdict(result)}`,
    "",
    ...[...picture, ...facts, ...advice].map((line) => line && `  ${line}`),
    "",
  ];
}

function ratingOf({ difficulty, measures, provisional }: AnalyzeResult): string[] {
  if (!measures) return [];
  const lead = `Difficulty ${provisional ? "about " : ""}${difficulty}`;
  const { positions, aimedTries, leastPushes, moves, returns, boxChanges, sweeps, movesSaved } =
    measures;
  const length = counted(moves, "move");
  if (sweeps !== undefined) {
    const nearestFirst = movesSaved > 0
      ? `takes ${counted(movesSaved, "move")} more, so it needs a plan`
      : "does as well, so it needs no plan";
    return [
      `${lead}. The best route takes ${length} and ${counted(sweeps, "sweep")}.`,
      `Always heading for the nearest coin ${nearestFirst}.`,
    ];
  }
  const times = counted(returns, "time");
  if (positions === undefined) {
    return [
      `${lead}, judged from the solution alone, since the search ran out before it could try the level.`,
      `The solution turns to another box ${counted(boxChanges, "time")}, ` +
      `and goes back to one ${times}. Going back is what makes a level hard.`,
    ];
  }
  const wins = aimedTries > MOST_PLAYS
    ? "almost never wins"
    : aimedTries > 1
    ? `wins one play in ${aimedTries}`
    : "nearly always wins";
  return [
    `${lead}. Pushing what looks good, with no plan, ${wins}.`,
    `A search that does so and backs out of dead ends tries ${counted(positions, "position")}.`,
    `The boxes need at least ${counted(leastPushes, "push")}, and the solution takes ${length}` +
    `${returns > 0 ? ` and goes back to a box ${times}` : ""}.`,
  ];
}

function adviceOf(result: AnalyzeResult): string[] {
  const { status, reason, removals, shortcut, longer, par, complete, limit } = result;
  const isHopeless = status === "unsolvable" && complete && removals?.length === 0;
  const lines = reason?.split("; ").map((cause) => `${capitalised(cause)}.`) ?? [];
  if (removals?.length) lines.push("To mend it, remove one of these:");
  for (const what of removals ?? []) lines.push(`  ${what}`);
  if (isHopeless) lines.push("Removing one wall or one piece is not enough to mend it.");
  if (shortcut) lines.push(...shortcutLines(shortcut, complete));
  if (longer?.length) {
    lines.push("To make it longer, put a wall at one of these:");
    for (const wall of longer.slice(0, BEST_WALLS)) {
      lines.push(`  ${pointText(wall)}, for ${counted(wall.moves, "move")}`);
    }
  } else if (longer && complete && status === "solved") {
    lines.push("No single wall makes it longer and leaves it solvable.");
  }
  if (isParTooLow(result)) {
    lines.push(`\`Par\` is ${par}, but no solution is that short. ${SET_PAR}`);
  }
  if (complete) return lines;
  const why = describeStop(limit) ?? "the level is too large for a proof";
  const remedy = limit && limit !== "interrupt"
    ? ` Raise \`${OPTION_TO_RAISE[limit]}\` for the rest.`
    : "";
  return [...lines, `Only what is proved is shown: ${why}.${remedy}`];
}

function shortcutLines(
  { solution, beats, saves, push, at, walls }: Shortcut,
  isComplete: boolean,
): string[] {
  const parting = at ? `, and parts from it at push ${push}, of the box at ${pointText(at)}` : "";
  const beaten = beats === "par" ? "its `Par`" : "its script";
  const lines = [
    `This solution is ${counted(saves, "move")} shorter than ${beaten}${parting}:`,
    `  ${solution}`,
  ];
  const named = walls.slice(0, BEST_WALLS).map(pointText);
  const more = walls.length - named.length;
  if (more > 0) named.push(`${more} more that \`--json\` lists`);
  if (named.length > 0) {
    lines.push(`To close it and keep the script, put a wall at ${listed(named)}.`);
  } else if (isComplete && beats === "script") {
    lines.push("No single wall closes it and keeps the script.");
  }
  return lines;
}

function packTable(results: readonly AnalyzeResult[], paint: Paint): string[] {
  const ifProved = (result: AnalyzeResult, cells?: readonly unknown[]): Cell =>
    result.optimal ? cells?.length : undefined;
  const columns: Record<string, (result: AnalyzeResult) => Cell> = {
    "level": levelName,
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
  closing: ["=", "yellow"],
  longer: ["^", "green"],
  stuck: ["!", "red"],
  repair: ["?", "green"],
};

const BOTH = "&";

/** The board with its marks, and their legend. There is no picture where there is no mark. */
function pictureLines(result: AnalyzeResult, paint: Paint): string[] {
  const marks = marksOf(result);
  if (marks.length === 0) return [];
  const signs = new Map<string, string>();
  for (const { kind, cells } of marks) {
    const [sign, tone] = SIGNS[kind];
    for (const key of cells.map(pointText)) {
      signs.set(key, paint(tone, kind === "repair" && signs.has(key) ? BOTH : sign));
    }
  }
  const drawn = new Set(signs.values());
  const legend = marks.flatMap(({ kind, cells, meaning }) => {
    const [letter, tone] = SIGNS[kind], sign = paint(tone, letter);
    return drawn.has(sign) ? `${sign} ${meaning} (${grouped(cells.length)})` : [];
  });
  if (drawn.has(paint("green", BOTH))) {
    legend.push(`${paint("green", BOTH)} both: stuck, and removing it makes the level solvable`);
  }
  return [
    ...markedBoard(result.board ?? [], result.game, (cell) => signs.get(pointText(cell)), paint)
      .map((line) => line.trimEnd()),
    "",
    ...legend,
  ];
}
