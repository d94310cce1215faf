import { printLevel } from "../../jobs/print.ts";
import { type Duel, isComputersTurn } from "../../play/duel.ts";
import { movesOf } from "../../play/playhead.ts";
import { type DuelState, withReply } from "../../screens/duel.ts";
import type { Move } from "../../text/notation.ts";
import { task, type Turn } from "../tasks/think.ts";
import { Helper } from "./helper.ts";
import type { Post } from "./stage.ts";

/** In Bullet, a move gets this share of what is left on the clock. */
const SHARE_OF_CLOCK = 1 / 12;

/** The computer's side of a duel. It thinks on a worker, so the screen and the clocks go on. */
export class Thinker {
  readonly #helper: Helper<Turn, Move> = new Helper(task);
  #asked?: Pick<Duel, "line" | "level">;

  /** Call it only on the computer's turn. */
  think({ level, line, computer, clocks }: Duel): Promise<Move> {
    if (!computer) throw new TypeError("the duel has no computer");
    const milliseconds = clocks && clocks[computer.side] * SHARE_OF_CLOCK;
    return this.#helper.ask({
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
    this.#helper.close();
  }
}
