import { printable } from "../../../core/words.ts";
import { Duel, type DuelRecord, SIDES } from "../../../games/connect/duel.ts";
import { onClosingSignal } from "../../../system/environment.ts";
import { readLineBatches, stdout } from "../../../system/streams.ts";
import type { Notice } from "../../../terminal/screen.ts";
import { ConnectUi, NO_HINTS, readColumn, Refusal } from "./dialogue.ts";
import { Thinker } from "./thinker.ts";

const HELP =
  "Drop discs in turn, until one side has a line. Type a column, `t` for a hint, `concede` or `quit`.";

/** `dozo connect` with a pipe for its input: a line for each answer and each move. */
export class LineUi extends ConnectUi {
  readonly isScripted = true;
  /** The exit code, once a signal has come. */
  closedWith?: number;
  readonly #lines: AsyncGenerator<string, undefined> = readLines();
  /** When a clock runs out, the read stays pending, and its line answers the next question. */
  #reading?: Promise<string | undefined>;
  readonly #closed: Promise<undefined> = new Promise((resolve) =>
    onClosingSignal((code) => resolve(void (this.closedWith = code)))
  );

  say({ text }: Pick<Notice, "text">): void {
    stdout.write(`${printable(text)}\n`);
  }

  async ask(question: string): Promise<string | undefined> {
    this.say({ text: question });
    this.#reading ??= this.#lines.next().then(({ value }) => value?.trim());
    const answer = await Promise.race([this.#closed, this.#reading]);
    this.#reading = undefined;
    return stdout.closed ? undefined : answer;
  }

  async play(game: DuelRecord): Promise<{ duel: Duel; left: boolean }> {
    using thinker = new Thinker();
    let duel = new Duel(game, performance.now());
    this.say({ text: "Columns count from 1. Type a column, `concede` or `quit`." });
    this.#show(duel);
    while (!duel.hasEnded) {
      const mover = duel.nameOf(duel.mover);
      const automatic = duel.isComputersTurn;
      const pending = automatic
        ? Promise.race([this.#closed, thinker.move(duel).then((column) => String(column + 1))])
        : this.ask(`${mover} to move: which column? (1-${game.level.grid.width})`);
      const answer = await withinClock(duel, pending);
      const now = performance.now();
      duel = duel.elapse(now);
      if (answer === null) continue;
      if (answer === undefined || /^q(uit)?$/i.test(answer)) return { duel, left: true };
      if (/^c(oncede)?$/i.test(answer)) return { duel: duel.concede(now), left: false };
      const column = readColumn(answer, duel.position);
      if (answer === "?") this.say({ text: HELP });
      else if (/^(t|hint)$/i.test(answer)) {
        this.say(duel.clocks ? NO_HINTS : await thinker.hint(duel));
      } else if (column instanceof Refusal) this.say(column);
      else {
        if (automatic) this.say({ text: `${mover} plays column ${answer}.` });
        duel = duel.drop(column, now);
        this.#show(duel);
      }
    }
    return { duel, left: false };
  }

  /** A disc of the winning line stands in brackets. */
  #show(duel: Duel): void {
    const { position } = duel;
    const { width, height } = position;
    const winning = new Set(position.winningLine().map(({ x, y }) => y * width + x));
    const row = (cell: (x: number) => string): string =>
      Array.from({ length: width }, (_, x) => cell(x).padStart(width > 99 ? 4 : 3)).join("")
        .trimEnd();
    const rows = Array.from({ length: height }, (_, y) =>
      row((x) => {
        const disc = String.fromCharCode(position.cell(x, y));
        return winning.has(y * width + x) ? `[${disc}]` : `${disc} `;
      }));
    const clocks = SIDES.map((side) => `${side} has ${duel.clockOf(side)}`).join(", ");
    const times = duel.clocks ? [clocks] : [];
    stdout.write(["", ...rows, row((x) => `${x + 1} `), ...times, "", ""].join("\n"));
  }
}

async function* readLines(): AsyncGenerator<string, undefined> {
  for await (const lines of readLineBatches(Deno.stdin.readable)) yield* lines;
}

/** The answer, or `null` if the mover's clock runs out first. */
function withinClock<T>(duel: Duel, answer: Promise<T>): Promise<T | null> {
  if (!duel.clocks) return answer;
  const flag = Promise.withResolvers<null>();
  // A little over, so that the clock has truly run out when the timer fires.
  const timer = setTimeout(() => flag.resolve(null), duel.clocks[duel.mover] + 5);
  return Promise.race([answer, flag.promise]).finally(() => clearTimeout(timer));
}
