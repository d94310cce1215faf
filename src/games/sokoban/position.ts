import { copyOfBytes } from "../../core/bytes.ts";
import { type Grid, pointAt, stepsFor, WALL } from "../../core/grid.ts";
import { BLOCKED, type Move, MOVED, type Outcome, OVER, PUSHED } from "../../core/moves.ts";
import { type Fact, type Position, takeLast } from "../position.ts";
import { BOX, holding, holdsBox, holdsPusher, OPEN, PUSHER } from "./cells.ts";

/** A game of Sokoban on a closed board, where no step needs a bounds check. */
export class SokobanPosition implements Position {
  readonly width: number;
  readonly height: number;
  /** Walls, floor, goals and boxes. The player's own cell is floor or a goal. */
  readonly cells: Uint8Array;
  player: number;
  pushes = 0;
  /** The boxes that are off their goals. */
  remaining = 0;
  readonly #steps: Int32Array;

  constructor({ width, height, cells }: Grid) {
    this.width = width;
    this.height = height;
    this.cells = copyOfBytes(cells);
    this.#steps = stepsFor(width);
    this.player = cells.findIndex(holdsPusher);
    this.cells[this.player] = holding(cells[this.player], OPEN);
    for (const cell of cells) if (cell === BOX) this.remaining++;
  }

  step(move: Move, journal?: number[]): Outcome {
    if (this.#isSolved) return OVER;
    const step = this.#steps[move];
    const next = this.player + step;
    if (this.cells[next] === WALL) return BLOCKED;
    const pushes = holdsBox(this.cells[next]);
    if (pushes) {
      const beyond = this.cells[next + step];
      if (beyond === WALL || holdsBox(beyond)) return BLOCKED;
      this.#shiftBox(next, next + step);
      this.pushes++;
    }
    const outcome = pushes ? PUSHED : MOVED;
    journal?.push(step, outcome);
    this.player = next;
    return outcome;
  }

  undo(journal: number[]): void {
    const outcome = takeLast(journal);
    const step = takeLast(journal);
    if (outcome === PUSHED) {
      this.#shiftBox(this.player + step, this.player);
      this.pushes--;
    }
    this.player -= step;
  }

  #shiftBox(from: number, to: number): void {
    const { cells } = this;
    this.remaining += Number(cells[to] === OPEN) - Number(cells[from] === BOX);
    cells[from] = holding(cells[from], OPEN);
    cells[to] = holding(cells[to], BOX);
  }

  /** Only a push solves a level, so one that starts with every box on a goal is still to play. */
  get #isSolved(): boolean {
    return this.remaining === 0 && this.pushes > 0;
  }

  status(): "solved" | "unsolved" {
    return this.#isSolved ? "solved" : "unsolved";
  }

  facts(): Record<string, Fact> {
    const { pushes, remaining } = this;
    return { player: pointAt(this.player, this.width), pushes, remaining };
  }

  cell(x: number, y: number): number {
    const cell = y * this.width + x;
    return cell === this.player ? holding(this.cells[cell], PUSHER) : this.cells[cell];
  }

  obstacle(move: Move): string {
    const step = this.#steps[move];
    if (this.cells[this.player + step] === WALL) return "a wall is in the way";
    return "the box is against " +
      (this.cells[this.player + 2 * step] === WALL ? "a wall" : "another box");
  }
}
