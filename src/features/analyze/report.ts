import { pointText } from "../../core/grid.ts";
import { capitalised, counted, grouped, listed, printable } from "../../core/words.ts";
import { levelName } from "../../engine/result.ts";
import {
  type Cell,
  type CommandReport,
  countsNamed,
  type Paint,
  resultTable,
  type Tone,
} from "../../report/report.ts";
import { markedBoard, tableLines } from "../../report/text.ts";
import { MOST_PLAYS } from "../../search/random_play.ts";
import { describeStop, OPTION_TO_RAISE } from "../solve/run.ts";
import type { Shortcut } from "./best_solution.ts";
import { BEST_WALLS, describeVerdict, isParTooLow, type MarkKind, marksOf } from "./marks.ts";
import type { AnalyzeResult } from "./run.ts";

const SET_PAR = "`dozo solve --write-par` sets it.";

/** Spare floor is drawn only on request: it is most of a room, and would bury the other marks. */
export function bodyOf(drawsSpareFloor: boolean): CommandReport<AnalyzeResult>["body"] {
  return (results, paint, { total }) => {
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
      ...searched.flatMap((result) => sectionOf(result, isPack, drawsSpareFloor, paint)),
      ...isPack ? [...packTable(results, paint), ""] : [],
    ];
  };
}

export const analyzeReport: Omit<CommandReport<AnalyzeResult>, "body"> = {
  name: "analyze",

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
    "longer",
    "repairs",
    "stuck",
  ], ({ shortcut }) => ({ shortcut: shortcut?.solution })),
};

export function nameOf({ file, index }: AnalyzeResult): string {
  return levelName(file, index);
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
  const facts = [
    ...solution && !shortcut ? [`Solution: ${solution}`] : [],
    ...ratingOf(result),
    ...!drawsSpareFloor && spareFloor.length > 0
      ? [
        `A wall on any one of ${
          counted(spareFloor.length, "floor cell")
        } would change nothing; \`--only spare\` draws them.`,
      ]
      : [],
  ];
  const advice = adviceOf(result);
  if (isPack && picture.length + advice.length === 0) return [];
  return [
    `${paint("bold", printable(nameOf(result)))}: ${describeVerdict(result)}`,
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
  if (sweeps !== undefined) {
    return [
      `${lead}. The best route takes ${counted(moves, "move")} and ${counted(sweeps, "sweep")}.`,
      movesSaved > 0
        ? `Always heading for the nearest coin takes ${
          counted(movesSaved, "move")
        } more, so it needs a plan.`
        : "Always heading for the nearest coin does as well, so it needs no plan.",
    ];
  }
  if (positions === undefined) {
    return [
      `${lead}, judged from the solution alone, since the search ran out before it could try the level.`,
      `The solution turns to another box ${counted(boxChanges, "time")}, and goes back to one ${
        counted(returns, "time")
      }. Going back is what makes a level hard.`,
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
    `The boxes need at least ${counted(leastPushes, "push")}, and the solution takes ${
      counted(moves, "move")
    }` +
    `${returns > 0 ? ` and goes back to a box ${counted(returns, "time")}` : ""}.`,
  ];
}

function adviceOf(result: AnalyzeResult): string[] {
  const { status, reason, removals, shortcut, longer, par, complete, limit } = result;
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
    ...shortcut ? shortcutLines(shortcut, complete) : [],
    ...longer?.length
      ? [
        "To make it longer, put a wall at one of these:",
        ...longer.slice(0, BEST_WALLS).map((cell) =>
          `  ${pointText(cell)}, for ${counted(cell.moves, "move")}`
        ),
      ]
      : longer && complete && status === "solved"
      ? ["No single wall makes it longer and leaves it solvable."]
      : [],
    ...isParTooLow(result) ? [`\`Par\` is ${par}, but no solution is that short. ${SET_PAR}`] : [],
    ...complete ? [] : [
      "Only what is proved is shown: " +
      `${describeStop(limit) ?? "the level is too large for a proof"}.${remedy}`,
    ],
  ];
}

function shortcutLines(
  { solution, beats, saves, push, at, walls }: Shortcut,
  isComplete: boolean,
): string[] {
  const more = walls.length > BEST_WALLS
    ? [`${walls.length - BEST_WALLS} more that \`--json\` lists`]
    : [];
  const parting = at ? `, and parts from it at push ${push}, of the box at ${pointText(at)}` : "";
  const beaten = beats === "par" ? "its `Par`" : "its script";
  return [
    `This solution is ${counted(saves, "move")} shorter than ${beaten}${parting}:`,
    `  ${solution}`,
    ...walls.length > 0
      ? [
        `To close it and keep the script, put a wall at ${
          listed([...walls.slice(0, BEST_WALLS).map(pointText), ...more])
        }.`,
      ]
      : isComplete && beats === "script"
      ? ["No single wall closes it and keeps the script."]
      : [],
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
