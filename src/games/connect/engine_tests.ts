import { isInside, type Point, rowsOf } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import { Random } from "../../core/random.ts";
import { FLOOR } from "../../formats/dim/cells.ts";
import { dimLine } from "../../formats/dim/header.ts";
import type { EngineCase, EngineTests, RuleCases } from "../engine_tests.ts";
import {
  type Axis,
  type ConnectPosition,
  emptyGrid,
  emptyPosition,
  O,
  type Shape,
  USUAL_SHAPE,
  X,
} from "./position.ts";

type EndTest = (end: ConnectPosition) => boolean;
/** `place` is the index in the winning line of the last disc played. */
type LineTest = (line: readonly Point[], place: number, end: ConnectPosition) => boolean;

const GAMES_SEARCHED = 20_000;

function caseOf(shape: Shape, moves: readonly Move[]): EngineCase {
  return { rows: rowsOf(emptyGrid(shape)), settings: [`Connect: ${shape.connect}`], moves };
}

/** Columns count from 1, as in the input. */
function writtenCase(
  width: number,
  height: number,
  connect: number,
  ...columns: number[]
): EngineCase {
  return caseOf({ width, height, connect }, columns.map((column) => column - 1));
}

/** Plays at random until `stops`. A `patient` player puts off winning, which fills the board. */
function playAtRandom(
  shape: Shape,
  random: Random,
  patient: boolean,
  stops: EndTest,
): { moves: Move[]; end: ConnectPosition } {
  const end = emptyPosition(shape);
  const moves: Move[] = [];
  while (!end.isOver && !stops(end)) {
    const wins = patient ? end.winningColumns(end.mover) : [];
    const quiet = end.openColumns().filter((column) => !wins.includes(column));
    moves.push(random.pick(quiet.length > 0 ? quiet : wins));
    end.step(moves[moves.length - 1]);
  }
  return { moves, end };
}

/** A game that ends as `test` says. Discs need others below them, so it is searched for. */
function gameWhere(shape: Shape, test: EndTest): EngineCase {
  const random = new Random("engine tests");
  for (let i = 0; i < GAMES_SEARCHED; i++) {
    const { moves, end } = playAtRandom(shape, random, i % 2 === 1, test);
    if (test(end)) return caseOf(shape, moves);
  }
  throw new Error("no game has the ending that a rule's case needs");
}

/** A win by a single line along an axis. */
function wonBy([dx, dy]: Axis, test: LineTest = () => true): EndTest {
  return (end) => {
    const line = end.winningLine();
    const isOneLine = line.length > 0 &&
      line.every(({ x, y }, i) => x === line[0].x + i * dx && y === line[0].y + i * dy);
    const last = end.lastDisc;
    return isOneLine && test(line, line.findIndex(({ x, y }) => x === last.x && y === last.y), end);
  };
}

/**
 * An unfinished game with `pattern` along an axis: `=` is one side's disc, `!` the other's, and `.`
 * an empty cell. With `wraps` the pattern may run over an edge, as it would in a faulty engine.
 */
function shows(pattern: string, [dx, dy]: Axis, wraps?: "rows" | "board"): EndTest {
  return (end) => {
    const { width, height, cells } = end;
    const at = (x: number, y: number): number | undefined => {
      if (wraps === "rows") return cells[y * width + x];
      if (wraps) return end.cell((x + width) % width, (y + height) % height);
      return isInside(end, x, y) ? end.cell(x, y) : undefined;
    };
    return !end.isOver &&
      cells.some((disc, cell) =>
        disc !== FLOOR &&
        [...pattern].every((sign, i) =>
          at(cell % width + i * dx, Math.floor(cell / width) + i * dy) ===
            { "=": disc, ".": FLOOR, "!": X + O - disc }[sign]
        )
      );
  };
}

const WIDE: Shape = { width: 5, height: 4, connect: 3 };
const TALL: Shape = { width: 4, height: 5, connect: 4 };

const LINES = {
  "in a row": [1, 0],
  "in a column": [0, 1],
  "on a rising diagonal": [1, -1],
  "on a falling diagonal": [1, 1],
} as const;

function winningRules([name, step]: [string, Axis]): RuleCases {
  const places = step[0] === 0 ? [0] : [0, 1, 2, 3];
  const sides: ((point: Point) => boolean)[] = [
    ({ x }) => x === 0,
    ({ x }) => x === WIDE.width - 1,
    ({ y }) => y === 0,
    ({ y }) => y === WIDE.height - 1,
  ];
  const winOn = (shape: Shape, test: LineTest): EngineCase => {
    const isWon = wonBy(step, test);
    return gameWhere(shape, (end) => isWon(end) && end.winningLine().length === shape.connect);
  };
  return {
    rule: `X discs ${name} win, for either player and wherever they lie`,
    cases: [
      ...[X, O].map((loser) => winOn(WIDE, (_line, _place, { mover }) => mover === loser)),
      ...places.map((wanted) => winOn(TALL, (_line, place) => place === wanted)),
      ...sides.map((isAtSide) => winOn(WIDE, (line) => line.some(isAtSide))),
    ],
  };
}

function rules(): RuleCases[] {
  const steps = Object.values(LINES);
  const sideways = steps.filter(([dx]) => dx !== 0);
  const isFull: EndTest = ({ discs, cells }) => discs === cells.length;
  return [
    {
      rule: "A disc falls to the lowest empty cell of its column, counted from 1",
      cases: [writtenCase(3, 2, 3, 1), writtenCase(3, 2, 3, 3), writtenCase(2, 4, 4, 2, 2, 2)],
    },
    {
      rule: "With no moves, the board is empty and the game unfinished",
      cases: [writtenCase(3, 2, 2)],
    },
    {
      rule: "X moves first, and the players take turns",
      cases: [writtenCase(4, 2, 3, 1, 2), writtenCase(5, 3, 4, 2, 2, 4, 5, 2)],
    },
    {
      rule: "A column can be filled to its top",
      cases: [writtenCase(2, 3, 3, 1, 1, 1), writtenCase(3, 2, 3, 1, 1, 3, 3)],
    },
    ...Object.entries(LINES).map(winningRules),
    {
      rule: "A line that is one disc short does not win",
      cases: steps.flatMap(
        (step) => [gameWhere(WIDE, shows("==", step)), gameWhere(TALL, shows("===", step))],
      ),
    },
    {
      rule: "A line with a gap, or with the other player's disc in it, does not win",
      cases: [
        ...sideways.map((step) => gameWhere(WIDE, shows("==.=", step))),
        ...steps.map((step) => gameWhere(WIDE, shows("=!==", step))),
      ],
    },
    {
      rule: "A line does not run on over the edge of the board",
      cases: [
        ...sideways.map((step) => gameWhere(WIDE, shows("===", step, "rows"))),
        ...steps.map((step) => gameWhere(WIDE, shows("===", step, "board"))),
      ],
    },
    {
      rule: "A line that is longer than X wins too",
      cases: sideways.map((step) => gameWhere(WIDE, wonBy(step, ({ length }) => length > 3))),
    },
    {
      rule: "X is the number on the `Connect` line",
      cases: [
        writtenCase(3, 2, 1, 2),
        writtenCase(3, 2, 2, 1, 1, 2),
        writtenCase(6, 2, 5, 1, 1, 2, 2, 3, 3, 4, 4),
        writtenCase(6, 2, 5, 1, 1, 2, 2, 3, 3, 4, 4, 5),
        ...steps.map((step) => gameWhere({ width: 6, height: 5, connect: 5 }, wonBy(step))),
        ...[9, 10].map((length) =>
          writtenCase(2, 10, 10, ...Array.from({ length: 2 * length - 1 }, (_, i) => 1 + i % 2))
        ),
      ],
    },
    {
      rule: "A full board with no line is a draw, and one with a cell left is unfinished",
      cases: [
        writtenCase(3, 1, 3, 1, 2, 3),
        writtenCase(3, 1, 3, 1, 3),
        ...[TALL, USUAL_SHAPE].flatMap((shape) => [
          gameWhere(shape, (end) => end.status() === "draw"),
          gameWhere(shape, (end) => !end.isOver && end.discs === end.cells.length - 1),
        ]),
      ],
    },
    {
      rule: "A win with the last cell is a win, and no draw",
      cases: [TALL, { width: 5, height: 3, connect: 3 }].map((shape) =>
        gameWhere(shape, (end) => isFull(end) && end.status() !== "draw")
      ),
    },
    {
      rule: "A board may be one cell high or wide, or have columns from 10 up",
      cases: [
        writtenCase(4, 1, 2, 1, 4, 2),
        writtenCase(1, 4, 2, 1, 1, 1),
        writtenCase(12, 2, 3, 10, 1, 11, 1, 12),
        writtenCase(100, 11, 4, 100, 21, 100),
      ],
    },
  ];
}

export const engineTests: EngineTests<ConnectPosition> = {
  rules,

  randomGame(random, size) {
    const { width, height } = size ??
      { width: random.between(1, 12), height: random.between(1, 9) };
    const connect = Math.min(Math.max(width, height), random.between(2, 6));
    const shape = !size && random.below(5) === 0 ? USUAL_SHAPE : { width, height, connect };
    const length = random.between(1, 2 * shape.width * shape.height);
    const patient = random.below(3) === 0;
    const { moves } = playAtRandom(shape, random, patient, ({ discs }) => discs === length);
    return caseOf(shape, moves);
  },

  input({ grid, settings }, moves) {
    const columns = moves.map((move) => move + 1).join(" ");
    return [...settings, dimLine(grid), ...rowsOf(grid), columns];
  },
  cells: ".XO",
  padding: ".",
  summary: { of: (end) => end.status(), pattern: /x-won|o-won|draw|unfinished/i },

  describe(position, move) {
    const disc = `${String.fromCharCode(position.mover)}'s disc in column ${move + 1}`;
    position.step(move);
    const [way] = Object.entries(LINES).find(([, step]) => wonBy(step)(position)) ?? [];
    if (!position.isOver) return `${disc}, which ends nothing`;
    return position.status() === "draw"
      ? `${disc}, which fills the board`
      : `${disc}, which wins${way ? ` ${way}` : ""}`;
  },

  smaller({ rows, settings, moves }) {
    const withoutColumn = [...rows[0]].map((_, x) => ({
      rows: rows.map((row) => row.slice(1)),
      settings,
      moves: moves.filter((move) => move !== x).map((move) => move > x ? move - 1 : move),
    }));
    const shorterLine = settings.map((line) =>
      line.replace(/\d+/, (length) => String(Number(length) - 1))
    );
    return [...withoutColumn, { rows, settings: shorterLine, moves }];
  },
};
