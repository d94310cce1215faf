// A level as it is being drawn, and what can be done to it. It need not be valid.

import { type Finding, Findings, type Place, WHOLE_FILE } from "../../../core/finding.ts";
import {
  explore,
  gridOfRows,
  type Point,
  rowsOf,
  withCells,
  withWalls,
} from "../../../core/grid.ts";
import { turned } from "../../../core/symmetry.ts";
import { grouped, plainWords } from "../../../core/words.ts";
import { splitText } from "../../../engine/level_text.ts";
import { bestAmong, type Played, printSolution } from "../../../engine/moves.ts";
import { SCRIPT_EXTENSION, splitLevels } from "../../../engine/read.ts";
import { PackLevel } from "../../../engine/result.ts";
import { type Game, isPuzzle, type Level, type LevelData } from "../../../games/game.ts";
import { GAMES } from "../../../games/registry.ts";
import { formatText } from "../../format/run.ts";
import { MOST_CELLS } from "../page.ts";
import { fileText } from "../player/entry.ts";
import { readLink, SHARED } from "../player/link.ts";

/** Plain data, as the browser stores it. */
export interface Design {
  readonly game: string;
  readonly rows: readonly string[];
  readonly settings: readonly string[];
  readonly title: string;
  readonly author?: string;
  readonly note?: string;
  /** The designer's own win, and the last solution that a search found. An edit may break either. */
  readonly solution?: string;
  readonly found?: string;
}

export function gameOf({ game }: Design): Game {
  return GAMES.filter(({ name }) => name === game)[0];
}

export function designOf(level: Omit<LevelData, "par">, solution?: string): Design {
  const { game, grid, settings, title = "", author, note } = level;
  return { game: game.name, rows: rowsOf(grid), settings, title, author, note, solution };
}

const NEW_SIZE = { width: 9, height: 7 };

/** An empty room with a wall around it. */
export function newDesign(game: Game): Design {
  const inside = Array<string>(NEW_SIZE.height - 2).fill(floorOf(game).repeat(NEW_SIZE.width - 2));
  return { game: game.name, rows: withWalls(inside), settings: [], title: "" };
}

export function floorOf({ palette }: Game): string {
  return palette[0][0];
}

/** Paints cells, or with `fills` the area around the last one. A new player replaces the old one. */
export function painted(design: Design, cells: number[], symbol: string, fills = false): Design {
  const under = gameOf(design).room?.underPlayer ?? {}, content = symbol.charCodeAt(0);
  const grid = gridOfRows(design.rows), last = cells[cells.length - 1];
  if (content in under) {
    grid.cells.forEach((old, cell) => grid.cells[cell] = under[old] ?? old);
    cells = [last];
  } else if (fills) {
    const { arrivals } = explore(grid, last, (other) => other === grid.cells[last]);
    cells = [...arrivals.keys()].filter((cell) => arrivals[cell] > 0);
  }
  return { ...design, rows: rowsOf(withCells(grid, cells, content)) };
}

/** Each is a quarter turn further from the top. */
export const SIDES = ["top", "left", "bottom", "right"] as const;

/** Adds or removes a line of cells. That happens inside any outer wall, so a closed room stays closed. */
export function resized(design: Design, side: typeof SIDES[number], grows: boolean): Design {
  const turn = (rows: readonly string[], quarters: number): string[] =>
    rowsOf(turned(gridOfRows(rows), quarters % SIDES.length, false).grid);
  const rows = turn(design.rows, SIDES.indexOf(side));
  const at = Number(rows.length > 1 && rows[0].includes("#"));
  if (grows) rows.splice(at, 0, rows[at].replace(/[^#]/g, floorOf(gameOf(design))));
  else rows.splice(at, 1);
  if (rows.length <= 2 * at || rows.length * rows[0].length > MOST_CELLS) return design;
  return { ...design, rows: turn(rows, SIDES.length - SIDES.indexOf(side)) };
}

export interface Inspection {
  /** Not set where there is an error. */
  readonly level?: Level;
  readonly findings: readonly (Finding & { readonly cell?: Point })[];
  /** Where a cell of the level is on the design, which may have a margin. */
  pointOf(cell: number): Point;
}

/** Lints the design as the file that it would be. */
export function inspect(design: Design): Inspection {
  const { rows, settings, author, note } = design, game = gameOf(design);
  const text = game.format.print({ game, settings, title: undefined, par: undefined }, rows);
  const top = text.split("\n").indexOf(game.format.printRow(rows[0].trimEnd()));
  const pointAt = ({ line, column }: Place): Point => ({ x: column - 1, y: line - 1 - top });
  const findings = new Findings();
  // A Sokoban file may see two boards in it, and then the second has a finding.
  const [{ file }] = [...splitText(text, game.format)].map((draft) => draft.check(findings));
  return {
    level: findings.hasError
      ? undefined
      : file && { ...file.level, title: design.title || undefined, author, note },
    findings: findings.list().map((finding) => {
      const isOnCell = finding.line > top && finding.endColumn === finding.column + 1;
      return { ...finding, cell: isOnCell ? pointAt(finding) : undefined };
    }),
    pointOf: (cell) => pointAt(file?.placeOfCell(cell) ?? WHOLE_FILE),
  };
}

export function scriptsOf({ solution, found }: Design): string[] {
  return [solution, found].filter((text) => text !== undefined);
}

export function shortestKnown(design: Design, level: Level): Played | undefined {
  return bestAmong(level, scriptsOf(design));
}

/** The designer's own win if that still solves the level, and else the search's. */
export function solutionOf(design: Design, level: Level): Played | undefined {
  return scriptsOf(design).map((text) => bestAmong(level, [text])).find(Boolean);
}

/** Each level of some text or of a file, as far as it can be drawn, or else what is wrong with it. */
export function designsIn(content: string | Uint8Array, name = ""): (Design | string)[] {
  const link = typeof content === "string" ? content.trim().split(SHARED)[1] : undefined;
  if (link !== undefined) {
    const held = readLink(SHARED + link);
    return [typeof held === "string" ? held : designOf(held.level, held.game)];
  }
  const { bytes, fixes } = formatText(content, name, { fix: true });
  return Array.from(splitLevels(fixes.length > 0 ? bytes : content, name), (draft) => {
    const opened = new PackLevel(name, draft),
      { level, grid, checked: { game }, errors: [error] } = opened;
    if (!game || !grid) return `Line ${error.line}: ${error.message}; ${error.help}.`;
    if (!isPuzzle(game)) return `${game.title} is for two players, and cannot be edited here.`;
    if (grid.cells.length > MOST_CELLS) return `The level has over ${grouped(MOST_CELLS)} cells.`;
    return level
      ? designOf(level, bestAmong(level, opened.scripts)?.played.text)
      : designOf({ game, grid, settings: [], title: draft.title });
  });
}

/** The moves of the shortest solution known, if that beats the design's own. */
export function shortcutOf(design: Design): number | undefined {
  const { level } = inspect(design);
  const own = level && solutionOf(design, level), best = level && shortestKnown(design, level);
  return own && best && best.played.moves < own.played.moves ? best.played.moves : undefined;
}

/** The level's file and its script's, by name. The par is the script's, so that the two agree. */
export function savedFiles(design: Design): [name: string, text: string][] {
  const { level } = inspect(design), game = gameOf(design);
  const played = level && solutionOf(design, level)?.played;
  const stem = plainWords(design.title).join("-") || "level";
  const text = fileText({
    ...design,
    game,
    grid: gridOfRows(design.rows),
    title: design.title || undefined,
    par: played?.moves,
  });
  const files: [string, string][] = [[stem + game.format.extensions[0], text]];
  return played ? [...files, [stem + SCRIPT_EXTENSION, printSolution(level, played, {})]] : files;
}
