import { copyOfBytes } from "../../core/bytes.ts";
import { DOWN, type Grid, type Point, pointAt, stepsFor, WALL } from "../../core/grid.ts";
import { FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import type { Move } from "../../formats/script/notation.ts";
import {
  BLOCKED,
  type Fact,
  MOVED,
  type Outcome,
  OVER,
  type Position,
  PUSHED,
  takeLast,
  type Tally,
} from "../position.ts";
import { BLUE, clearInitialGroups, isBox, LARGEST_PUSHED_GROUP, RED, vanishAt } from "./boxes.ts";

const SCRATCH = new Int32Array(LARGEST_PUSHED_GROUP);

/** A game of Dozo on a closed board, where no step needs a bounds check. */
export class DozoPosition implements Position {
  readonly width: number;
  readonly height: number;
  /** Walls, floor and boxes. Dozo's own cell is floor. */
  readonly cells: Uint8Array;
  player: number;
  pushes = 0;
  cleared = 0;
  reds = 0;
  blues = 0;
  readonly #steps: Int32Array;
  /** The boxes that vanished last. Most attempts clear none, and so need no array. */
  #group: Int32Array = SCRATCH;
  #groupSize = 0;

  /** Another position is copied, which is quicker than reading its board again. */
  constructor(source: Grid) {
    const { width, height, cells } = source;
    this.width = width;
    this.height = height;
    this.cells = copyOfBytes(cells);
    this.#steps = stepsFor(width);
    if (source instanceof DozoPosition) {
      ({ player: this.player, cleared: this.cleared, reds: this.reds, blues: this.blues } = source);
      return;
    }
    this.player = cells.indexOf(PLAYER);
    this.cells[this.player] = FLOOR;
    clearInitialGroups(this, (_first, _colour, size) => this.cleared += size);
    for (let cell = 0; cell < cells.length; cell++) this.#tally(this.cells[cell], 1);
  }

  step(move: Move, journal?: number[]): Outcome {
    if (this.reds + this.blues === 0) return OVER;
    const step = this.#steps[move];
    const next = this.player + step;
    const ahead = this.cells[next];
    if (ahead === WALL) return BLOCKED;
    if (ahead !== FLOOR) return this.#push(next, step, journal);
    journal?.push(this.player, MOVED);
    this.#groupSize = 0;
    this.player = next;
    return MOVED;
  }

  /** Moving a line by one cell is the same as moving its first box to its far end. */
  #push(first: number, step: number, journal: number[] | undefined): Outcome {
    const { cells } = this;
    const colour = cells[first];
    const end = this.#lineEnd(first, step);
    if (cells[end] !== FLOOR) return BLOCKED;
    cells[first] = FLOOR;
    cells[end] = colour;
    const vanished = this.#vanish(end);
    const group = this.#group;
    journal?.push(...group.subarray(0, vanished), vanished, colour, end, this.player, PUSHED);
    this.player = first;
    this.pushes++;
    return PUSHED;
  }

  /** `step` with its state in local variables, which `| 0` keeps as machine integers. */
  sprint(code: Uint8Array, start: number, end: number, tally: Tally): number {
    if (this.reds + this.blues === 0) return start;
    const { cells } = this;
    const width = this.width | 0;
    const steps = this.#steps;
    // The first blocked move is left to `step`, so that its place and its cause can be noted.
    const mayBlock = tally.blocked > 0;
    let player = this.player | 0;
    let pushes = 0;
    let blocked = 0;
    let joined = 0;
    let index = start | 0;
    for (; index < end; index++) {
      const move = code[index];
      if (move > DOWN) break;
      const step = steps[move];
      const next = player + step | 0;
      const ahead = cells[next];
      if (ahead <= FLOOR) {
        // Only floor and wall have codes this low. A branch between them is often mispredicted.
        const walks = +(ahead === FLOOR);
        if (!mayBlock && walks === 0) break;
        player = player + (step & 0 - walks) | 0;
        blocked = blocked + 1 - walks | 0;
        continue;
      }
      let last = next + step | 0;
      while (cells[last] === ahead) last = last + step | 0;
      if (cells[last] !== FLOOR) {
        if (!mayBlock) break;
        blocked++;
        continue;
      }
      cells[player = next] = FLOOR;
      cells[last] = ahead;
      pushes++;
      if (
        cells[last - 1] === ahead || cells[last + 1] === ahead ||
        cells[last - width] === ahead || cells[last + width] === ahead
      ) {
        // A call inside the loop would make V8 load the arrays again on every move.
        joined = last;
        index++;
        break;
      }
    }
    if (joined > 0) this.#vanish(joined);
    this.player = player;
    this.pushes += pushes;
    tally.moves += index - start - blocked;
    tally.blocked += blocked;
    return index;
  }

  #lineEnd(first: number, step: number): number {
    let end = first + step;
    while (this.cells[end] === this.cells[first]) end += step;
    return end;
  }

  #vanish(cell: number): number {
    const colour = this.cells[cell];
    const size = this.#groupSize = vanishAt(this.cells, this.width, cell, SCRATCH);
    if (size > 0) this.#group = SCRATCH.slice(0, size);
    this.cleared += size;
    this.#tally(colour, -size);
    return size;
  }

  #tally(cell: number, change: number): void {
    if (cell === RED) this.reds += change;
    else if (cell === BLUE) this.blues += change;
  }

  undo(journal: number[]): void {
    const pushed = takeLast(journal) === PUSHED;
    const first = this.player;
    this.player = takeLast(journal);
    if (!pushed) return;
    const end = takeLast(journal);
    const colour = takeLast(journal);
    const vanished = takeLast(journal);
    for (let i = 0; i < vanished; i++) this.cells[takeLast(journal)] = colour;
    this.cells[end] = FLOOR;
    this.cells[first] = colour;
    this.cleared -= vanished;
    this.#tally(colour, vanished);
    this.pushes--;
  }

  /**
   * Changes a cell that is neither Dozo's nor on the edge. A group that this completes vanishes.
   */
  put(cell: number, content: number): void {
    this.#tally(this.cells[cell], -1);
    this.#tally(content, 1);
    this.cells[cell] = content;
    if (isBox(content)) this.#vanish(cell);
  }

  /** The cells that the step just taken cleared. */
  lastVanished(): Point[] {
    const group = this.#group.subarray(0, this.#groupSize);
    return Array.from(group, (cell) => pointAt(cell, this.width));
  }

  count(colour: number): number {
    return colour === RED ? this.reds : this.blues;
  }

  status(): "solved" | "unsolved" {
    return this.reds + this.blues === 0 ? "solved" : "unsolved";
  }

  facts(): Record<string, Fact> {
    return {
      player: pointAt(this.player, this.width),
      pushes: this.pushes,
      cleared: this.cleared,
      remaining: this.reds + this.blues,
    };
  }

  cell(x: number, y: number): number {
    const cell = y * this.width + x;
    return cell === this.player ? PLAYER : this.cells[cell];
  }

  obstacle(move: Move): string {
    const step = this.#steps[move];
    const next = this.player + step;
    if (!isBox(this.cells[next])) return "a wall is in the way";
    const end = this.#lineEnd(next, step);
    const boxes = end === next + step ? "the box is" : "the boxes are";
    return `${boxes} against ${this.cells[end] === WALL ? "a wall" : "a box of the other colour"}`;
  }
}
