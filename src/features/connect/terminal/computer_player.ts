import { printLevel, trustedLevel } from "../../../engine/level_text.ts";
import type { Move } from "../../../formats/script/notation.ts";
import { type Computer, type Duel, isComputersTurn } from "../../../games/connect/duel.ts";
import { connectStart } from "../../../games/connect/game.ts";
import { computersMove } from "../../../games/connect/opponent.ts";
import { movesOf } from "../../../games/history.ts";
import { playAll } from "../../../games/position.ts";
import type { Monitor } from "../../../search/budget.ts";
import { type Task, WorkerPool } from "../../../system/workers.ts";
import type { Post } from "../../../terminal/app.ts";
import { type DuelState, withReply } from "./screen.ts";

export interface Turn {
  readonly level: string;
  readonly moves: readonly Move[];
  readonly computer: Computer;
  /** The time for the move. Without it, the move is the same on every machine. */
  readonly milliseconds?: number;
}

export const task: Task<undefined, Move, Turn> = {
  url: import.meta.url,
  prepare: () => ({ level, moves, computer, milliseconds }) => {
    const position = playAll(connectStart(trustedLevel(level)), moves);
    // A move takes at most two searches, and each gets half of the time.
    const hurry = milliseconds === undefined ? undefined : (): Monitor => {
      const deadline = performance.now() + milliseconds / 2;
      return () => performance.now() > deadline ? "time" : undefined;
    };
    return computersMove(position, computer, hurry);
  },
};

/** In Bullet, a move gets this share of what is left on the clock. */
const SHARE_OF_CLOCK = 1 / 12;

/** The computer's side of a duel. It thinks on a worker, so the screen and the clocks go on. */
export class ComputerPlayer {
  readonly #background = new WorkerPool(task, undefined);
  #asked?: Pick<Duel, "line" | "level">;

  /** Call it only on the computer's turn. */
  think({ level, line, computer, clocks }: Duel): Promise<Move> {
    if (!computer) throw new TypeError("the duel has no computer");
    const milliseconds = clocks && clocks[computer.side] * SHARE_OF_CLOCK;
    return this.#background.ask({
      level: printLevel(level),
      moves: movesOf(line),
      computer,
      milliseconds,
    });
  }

  /** Starts or stops thinking, as the screen's state calls for. */
  serve({ duel }: DuelState, post: Post<DuelState>): void {
    const isAsked = (other: Duel): boolean =>
      other.line === this.#asked?.line && other.level === this.#asked.level;
    if (!isComputersTurn(duel)) this.#asked = undefined;
    else if (!isAsked(duel)) {
      this.#asked = duel;
      this.think(duel).then((column) =>
        post((state) => isAsked(state.duel) ? withReply(state, column, performance.now()) : state)
      );
    }
  }

  [Symbol.dispose](): void {
    this.#background.close();
  }
}
