import type { Command } from "../../cli/arguments.ts";
import { clearProgress, JOBS_OPTION, showProgress, threadCount } from "../../cli/runner.ts";
import { Findings } from "../../core/finding.ts";
import { EXIT_FAILED, EXIT_OK, EXIT_UNDECIDED } from "../../core/user_error.ts";
import { counted, grouped, printable, quoted } from "../../core/words.ts";
import { listMoves } from "../../engine/moves.ts";
import { readScript } from "../../engine/read.ts";
import { startBudget } from "../../engine/search_limits.ts";
import { WIDEST_SINGLE_DIGIT } from "../../formats/script/notation.ts";
import { isUsual } from "../../games/connect/exact/book.ts";
import { fitsBitboard } from "../../games/connect/exact/kernel.ts";
import { ScoreTable } from "../../games/connect/exact/score_table.ts";
import { connectStart, emptyLevel } from "../../games/connect/game.ts";
import type { ConnectPosition, Shape } from "../../games/connect/position.ts";
import { Scorer } from "../../games/connect/solver.ts";
import type { Level } from "../../games/game.ts";
import { playAll } from "../../games/position.ts";
import { dropPermission } from "../../system/environment.ts";
import { openStream, readLineBatches, stderr, stdout } from "../../system/streams.ts";
import { Signals, type Task, WorkerPool } from "../../system/workers.ts";
import { readShape, SHAPE_OPTIONS } from "./options.ts";

/** 32 MiB. A larger table saves few nodes, and loses more to cache misses. */
const TABLE_BITS = 21;

export const command: Command = {
  usage: ["connect score [FILE] [OPTIONS]"],
  description:
    "Print the exact score of each position in a file or on standard input, one a line.\n" +
    "A position is its moves: 4453, or 10,4,3 on a board over 9 wide.\n" +
    "A blank first line is the empty board.",
  options: {
    "--columns": "score each column for the side to move, with `-` for a full one",
    "--weak": "give only 1 for a win, 0 for a draw or -1 for a loss, which is quicker",
    "--time-limit SECONDS": "say `unknown` for a position that takes longer",
    ...SHAPE_OPTIONS,
    ...JOBS_OPTION,
  },
  isColourless: true,
  examples: {
    "Score a list": "connect score positions.txt",
    "See which columns win": "connect score positions.txt --columns --weak",
    "On another board": "connect score --width 9 --height 4 --time-limit 10",
  },

  async run(args) {
    const [path = "-"] = args.take([], 1);
    const shape = readShape(args);
    const seconds = args.positive("time-limit");
    dropPermission("write");
    const table = new SharedArrayBuffer(ScoreTable.bytesFor(TABLE_BITS));
    const [columns, weak] = [args.has("columns"), args.has("weak")];
    const settings = { shape, table, columns, weak, seconds };
    using pool = new WorkerPool(task, settings, threadCount(args));
    const mayNeverEnd = seconds === undefined && !isUsual(shape);

    let lineCount = 0;
    let exitCode = EXIT_OK;

    const source = path === "-" ? "" : `${path}, `;
    const print = ({ text, doubt, line }: NumberedLine, reply: ScoreReply): void => {
      const tell = (kind: string, message: string): void =>
        stderr.write(`${kind}: ${printable(`${source}line ${line}: ${message}`)}\n`);
      clearProgress();
      if (doubt) tell("warning", doubt);
      if ("error" in reply) {
        tell("error", reply.error);
        exitCode = EXIT_FAILED;
      } else {
        stdout.write(`${text} ${reply.scores}\n`);
        if (!reply.isComplete) exitCode ||= EXIT_UNDECIDED;
      }
      if (stdout.closed) Deno.exit(exitCode);
    };
    const input = openStream(path, "name a file of positions, or pipe them in");
    for await (const batch of readLineBatches(input)) {
      const lines = batch
        .map((line) => ({ ...readScoreLine(line, shape.width), line: ++lineCount }))
        .filter(({ text, line }) => text !== "" || line === 1);
      await scoreAll(pool, lines, mayNeverEnd, print);
    }
    return exitCode;
  },
};

/** The position on a line of input, and any doubt about how the line was read. */
export interface ScoreLine {
  readonly text: string;
  readonly doubt?: string;
}

type NumberedLine = ScoreLine & { readonly line: number };

/**
 * What follows a space is a note, such as the score in a public test set: `4453 -2`. But three or
 * more columns with spaces between them, as in `4 4 5`, or any with commas, are one position.
 */
export function readScoreLine(line: string, width: number): ScoreLine {
  const words = line.trim().replace(/\s*,\s*/g, ",").split(/\s+/);
  const isWide = width > WIDEST_SINGLE_DIGIT;
  const isColumn = (word: string): boolean => (isWide ? /^[1-9]\d?\d?$/ : /^[1-9]$/).test(word);
  const count = words.findIndex((word) => !isColumn(word));
  const columns = count < 0 ? words : words.slice(0, count);
  const fits = columns.every((column) => Number(column) <= width);
  if (columns.length >= 3 && (fits || !isWide)) return { text: columns.join(isWide ? "," : "") };

  const couldBeMoves = (word: string): boolean =>
    /^[\d,]+$/.test(word) &&
    (word.match(isWide ? /\d+/g : /\d/g) ?? []).every((column) =>
      Number(column) >= 1 && Number(column) <= width
    );
  const isDoubtful = words.every(couldBeMoves) &&
    (words.length > 2 || columns.length === 2 || words[1]?.length > 2);
  const doubt = `only ${quoted(words[0])} is scored; ` +
    "if the rest are moves too, write them all with commas between";
  return { text: words[0], doubt: isDoubtful ? doubt : undefined };
}

const PATIENCE_MILLISECONDS = 3_000;
const MAY_NEVER_END =
  "note: on this board a search may never end; `--time-limit SECONDS` says `unknown` and goes on\n";

/** Scores positions in parallel, and calls `tell` for each as soon as input order allows. */
async function scoreAll(
  pool: WorkerPool<ScoreSettings, ScoreReply | undefined, ScoreOrder>,
  lines: readonly NumberedLine[],
  mayNeverEnd: boolean,
  tell: (line: NumberedLine, reply: ScoreReply) => void,
): Promise<void> {
  const { threads } = pool;
  const orders = lines.map(({ text }, index) => {
    const isShared = threads > 1 && index >= lines.length - threads;
    return { text, index, done: isShared ? new Signals().buffer : undefined };
  });
  // A thread that finds no position left searches one of the last ones too, sharing the table.
  const items = [...orders, ...Array(threads - 1).fill(orders.slice(-threads)).flat()];
  const ready: ScoreReply[] = [];
  let [told, states] = [0, 0];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waitAfresh = (): void => {
    clearTimeout(timer);
    if (mayNeverEnd) timer = setTimeout(warn, PATIENCE_MILLISECONDS);
  };
  const warn = (): void => {
    mayNeverEnd = false;
    clearProgress();
    stderr.write(MAY_NEVER_END);
  };
  waitAfresh();
  const work = Promise.all(items.map(async (item) => {
    const reply = await pool.run(item);
    if (reply) ready[item.index] ??= reply;
    for (; ready[told]; told++) tell(lines[told], ready[told]);
    waitAfresh();
  }));
  const describe = (): string =>
    `${grouped(told)} of ${counted(lines.length, "position")}, ` +
    counted(states += pool.signals.takeStates(), "state");
  await showProgress(describe, work).finally(() => clearTimeout(timer));
}

interface ScoreSettings {
  readonly shape: Shape;
  readonly columns: boolean;
  readonly weak: boolean;
  readonly seconds?: number;
  /** The memory of the table, which all threads share. */
  readonly table: ArrayBufferLike;
}

interface ScoreOrder {
  readonly text: string;
  /** Where several threads score one position: the buffer of the `Signals` that stops the rest. */
  readonly done?: SharedArrayBuffer;
}

/** What to print after a position, or why it has no score. */
type ScoreReply = { readonly scores: string; readonly isComplete: boolean } | {
  readonly error: string;
};

/** A board too large for the exact solver gets a plain search, which may never finish. */
const STATES_WITHOUT_BITBOARD = 20_000_000;
const GAVE_UP = "the search gave up; it is sure to finish only where width × (height + 1) ≤ 64, " +
  "and `--time-limit` lets it go on";

/** Replies `undefined` if another thread scores the same position first. */
export const task: Task<ScoreSettings, ScoreReply | undefined, ScoreOrder> = {
  url: import.meta.url,
  prepare({ shape, columns, weak, seconds, table }, signals) {
    const level = emptyLevel(shape);
    const scorer = new Scorer(shape, new ScoreTable(table));
    const states = seconds || fitsBitboard(shape) ? Infinity : STATES_WITHOUT_BITBOARD;
    return ({ text, done }) => {
      const sharers = done && new Signals(done);
      if (sharers?.stopped) return undefined;
      const position = readPosition(level, text);
      if (typeof position === "string") return { error: position };
      const budget = startBudget({ maxStates: states, timeLimit: seconds }, {
        addStates: (searched) => signals.addStates(searched),
        get stopped() {
          return sharers?.stopped === true;
        },
      });
      const scores = columns
        ? Array.from(
          position.heights,
          (height, column) =>
            height === shape.height ? "-" : scorer.scoreOfColumn(position, column, budget, weak),
        )
        : [scorer.score(position, budget, weak)];
      if (budget.stoppedBy === "interrupt") return undefined;
      sharers?.stop();
      const isComplete = !scores.includes(undefined);
      if (!isComplete && budget.stoppedBy === "states") return { error: GAVE_UP };
      return { scores: scores.map((score) => score ?? "unknown").join(" "), isComplete };
    };
  },
};

/** The position after the moves in `text`, or an error message if it is invalid or finished. */
function readPosition(level: Level, text: string): ConnectPosition | string {
  if (!/^(\d+(,\d+)*)?$/.test(text)) {
    return `${quoted(text)} is not a list of columns, such as 4453 or 10,4,3`;
  }
  const findings = new Findings();
  const script = readScript(text, findings);
  const moves = script && listMoves(level, script, findings);
  if (!moves) return `${findings.list()[0].message}, at character ${findings.list()[0].column}`;
  const position = playAll(connectStart(level), moves);
  return position.isOver
    ? `the game is over after move ${moves.length}, so it has no score`
    : position;
}
