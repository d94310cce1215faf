import { error, type Example, type Findings, warning } from "../../core/finding.ts";
import { type Grid, pointAt } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import { FLOOR, symbolTable } from "../../formats/dim/cells.ts";
import type { Rows } from "../../formats/dim/rows.ts";
import { levelExample } from "../../formats/rules.ts";
import { DIM_FORMAT, type DimGame } from "../dim/format.ts";
import type { Level, Setup } from "../game.ts";
import {
  ConnectPosition,
  emptyGrid,
  LONGEST_SIDE,
  O,
  type Shape,
  USUAL_SHAPE,
  whyUnwinnable,
  X,
} from "./position.ts";

function board(rows: string, length = 3): Example {
  return levelExample(`Game: connect / Connect: ${length} / Dim 4 2 / ${rows}`);
}

const good = board("O... / XX..");

const RULES = {
  unwinnable: error("unwinnable", {
    summary: "No winning line fits on a Connect X board.",
    details: "`Connect`, which is 4 by default, can be at most the board's longer side.",
    bad: board("O... / XX..", 5),
    good,
  }),
  floatingDisc: error("floating-disc", {
    summary: "A disc has an empty cell below it.",
    details: "A disc falls to the lowest empty cell of its column.",
    bad: board("...O / XX.."),
    good,
  }),
  discCount: error("disc-count", {
    summary: "The numbers of discs cannot come from taking turns.",
    details: "X moves first, so X has as many discs as O, or one more.",
    bad: board(".... / XX.."),
    good,
  }),
  impossibleWin: error("impossible-win", {
    summary: "The side to move already has a winning line.",
    details: "The game would have ended before the other side's last move.",
    bad: board("OO.. / XXXO"),
    good,
  }),
  finishedGame: warning("finished-game", {
    summary: "A Connect X position is already won or drawn.",
    details: "There is no move to make in it, and it has no score.",
    bad: board("OO.. / XXX."),
    good,
  }),
} as const;

export const connect: DimGame = {
  name: "connect",
  title: "Connect X",
  format: DIM_FORMAT,
  cells: {
    symbols: symbolTable(".XO"),
    legend: "Connect X's cells are `.` empty, `X` and `O`",
    maxSide: LONGEST_SIDE,
  },
  // `Connect 4` is usually a title, but `Connect 5` probably lacks a colon, and gets a warning.
  keys: [{ name: "Connect", bare: /^connect[\s=]+(?!4$)\d+$/i }],
  rules: Object.values(RULES),
  statuses: ["x-won", "o-won", "draw", "unfinished"],
  counts: ["discs"],
  signs: /^[.XO\s]+$/i,
  palette: [[".", "empty"], ["X", "disc of X"], ["O", "disc of O"]],
  answerForm:
    "X moves first. Write each move as its column, counted from 1 at the left, as in `4 4 3`.",
  colours: { "X": "red", ".": "dim" },

  check(rows, header, findings) {
    const length = header.number("Connect", 1, 1_000_000, 4) ?? USUAL_SHAPE.connect;
    const { grid } = rows;
    if (!grid || findings.faulty) return undefined;
    const message = whyUnwinnable({ ...grid, connect: length });
    if (message) {
      const [entry] = header.all("Connect"), longer = Math.max(grid.width, grid.height);
      findings.add(RULES.unwinnable, () => ({
        message,
        help: `write \`Connect: ${longer}\` or less, or make the board larger`,
        place: entry ? header.placeOf(entry) : rows.place({ x: 0, y: 0 }, grid.width),
      }));
    }
    checkDiscs(rows, grid, findings);
    if (!findings.faulty) checkEnding(rows, new ConnectPosition(grid, length), findings);
    return setupOf(grid, length);
  },
};

function setupOf(grid: Grid, length: number): Setup {
  return {
    grid,
    notation: { kind: "columns", columns: grid.width },
    settings: [`Connect: ${length}`],
    start: () => new ConnectPosition(grid, length),
  };
}

export function emptyLevel(shape: Shape): Level {
  const setup = setupOf(emptyGrid(shape), shape.connect);
  return { ...setup, game: connect, title: undefined, par: undefined };
}

/** The start of a level that is known to be of Connect X. */
export function connectStart(level: Level): ConnectPosition {
  const position = level.start();
  if (position instanceof ConnectPosition) return position;
  throw new TypeError(`${level.game.name} is not Connect X`);
}

function checkDiscs(rows: Rows, { width, cells }: Grid, findings: Findings): void {
  for (let cell = 0; cell + width < cells.length; cell++) {
    if (cells[cell] === FLOOR || cells[cell + width] !== FLOOR) continue;
    findings.add(RULES.floatingDisc, () => ({
      message: `this disc in column ${cell % width + 1} has an empty cell below it`,
      help: "discs fall: move it down, or fill the cells below it",
      place: rows.place(pointAt(cell, width)),
    }));
  }
  const [xs, os] = [X, O].map((disc) => cells.filter((content) => content === disc).length);
  if (xs === os || xs === os + 1) return;
  findings.add(RULES.discCount, () => ({
    message: `X has ${counted(xs, "disc")} and O has ${os}`,
    help: "X moves first, so X has as many discs as O, or one more",
    place: rows.place(pointAt(cells.indexOf(xs > os ? X : O), width)),
  }));
}

function checkEnding(rows: Rows, position: ConnectPosition, findings: Findings): void {
  const { cells, mover, width } = position;
  const early = cells.findIndex((disc, cell) =>
    disc === mover && position.completesLine(cell, disc)
  );
  if (early >= 0) {
    findings.add(RULES.impossibleWin, () => ({
      message: `${String.fromCharCode(mover)} has a winning line, ` +
        "but the other side has moved since",
      help: "a game ends at its first line: take back the later discs, or break the line",
      place: rows.place(pointAt(early, width)),
    }));
  } else if (position.isOver) {
    findings.add(RULES.finishedGame, () => ({
      message: `the game is already over: ${position.status()}`,
      help: "take back the last disc, so that there is a move to make",
      place: rows.place(position.winningLine()[0] ?? { x: 0, y: 0 }),
    }));
  }
}
