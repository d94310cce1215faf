import { Findings } from "../../core/finding.ts";
import { counted } from "../../core/words.ts";
import {
  checkedContent,
  checkOptions,
  errorOf,
  type LevelInput,
  openLevel,
} from "../../engine/library_input.ts";
import { listMoves } from "../../engine/moves.ts";
import { readScript } from "../../engine/read.ts";
import { startBudget, USUAL_LIMITS } from "../../engine/search_limits.ts";
import type { Move } from "../../formats/script/notation.ts";
import type { Level } from "../../games/game.ts";
import { drawLevel, MOST_ANIMATED_MOVES, svgOf } from "../../report/svg.ts";
import { type Analysis, analyzeDraft, marksOf, USUAL_PARTS } from "../analyze/run.ts";
import { drawSheet, withAnalysis, withLegend, withMarks } from "./svg.ts";

export interface RenderOptions {
  /** Moves for the picture to play. A script with an error throws a `SyntaxError`. */
  readonly script?: string;
  /** Starts the moves again after their end. */
  readonly loop?: boolean;
  /** Marks what `analyze` finds, in place of playing a script. */
  readonly analyze?: boolean;
}

/**
 * Draws a level as SVG, still or animated.
 *
 * ```ts
 * import { render } from "dozo";
 *
 * const svg = await render("Dim 8 3\n########\n#@R..RR#\n########", { script: "rr", loop: true });
 * console.log(svg.startsWith("<svg"), svg.includes("<animate")); // true true
 * ```
 */
// deno-lint-ignore require-await -- a fault must reject the promise
export async function render(input: LevelInput, options: RenderOptions = {}): Promise<string> {
  checkOptions(options, { script: "any", loop: "boolean", analyze: "boolean" });
  if (options.analyze && options.script) {
    throw new RangeError("`analyze` and `script` do not go together");
  }
  const { opened, level } = openLevel(input);
  const findings = new Findings();
  const script = readScript(checkedContent(options.script ?? "", "script"), findings);
  const moves = script && listMoves(level, script, findings, { most: MOST_ANIMATED_MOVES });
  if (!moves) throw errorOf(findings);
  const analysis = options.analyze
    ? analyzeDraft(opened, USUAL_PARTS, startBudget(USUAL_LIMITS))
    : undefined;
  return pictureOf({ level, analysis }, moves, options.loop);
}

/** A level to draw, and what to mark on it. */
export interface Subject {
  readonly level: Level;
  readonly analysis?: Analysis;
}

export function pictureOf(
  { level, analysis }: Subject,
  moves: readonly Move[] = [],
  loop = false,
): string {
  const drawing = drawLevel(level, moves, loop);
  return svgOf(analysis ? withAnalysis(drawing, analysis) : drawing, level.title);
}

/** Many levels in one picture, each with its name. */
export function sheetOf(title: string, subjects: readonly (Subject & { name: string })[]): string {
  const sheet = drawSheet(subjects.map(({ level, analysis, name }) => ({
    drawing: withMarks(drawLevel(level), analysis ? marksOf(analysis) : []),
    captions: [level.title, name, analysis && captionOf(analysis)].filter((text) =>
      text !== undefined
    ),
  })));
  const marks = subjects.flatMap(({ analysis }) => analysis ? marksOf(analysis) : []);
  return svgOf(marks.length > 0 ? withLegend(sheet, [], marks) : sheet, title);
}

function captionOf({ status, moves, difficulty, duplicateOf }: Analysis): string {
  if (duplicateOf) return `duplicate of ${duplicateOf}`;
  if (moves === undefined) return status ?? "";
  return counted(moves, "move") +
    (typeof difficulty === "number" ? `, difficulty ${difficulty}` : "");
}
