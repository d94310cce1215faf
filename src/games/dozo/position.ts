import { copyOfBytes } from "../../core/bytes.ts";
import { type Grid, neighboursOf, type Point, pointAt, stepsFor, WALL } from "../../core/grid.ts";
import { BLOCKED, DOWN, type Move, MOVED, type Outcome, OVER, PUSHED } from "../../core/moves.ts";
import { counted } from "../../core/words.ts";
import { FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import { type Fact, type Position, takeLast, type Tally } from "../position.ts";

export const RED = 0x52; // R
export const BLUE = 0x42; // B
export const COLOURS: readonly number[] = [RED, BLUE];

export function isBox(cell: number): boolean {
  return cell === RED || cell === BLUE;
}

/** The size at which a group of this colour vanishes. */
export function vanishingSize(colour: number): number {
  return colour === RED ? 3 : 4;
}

export function colourName(colour: number): string {
  return colour === RED ? "red" : "blue";
}

/** Whether this many boxes of a colour are too few ever to vanish. */
export function isStranded(colour: number, count: number): boolean {
  return count > 0 && count < vanishingSize(colour);
}

/**
 * Moves the group at `start` from the board into `group`, and returns its size. If it is too small
 * to vanish, puts it back and returns 0. No box of the group may be on the board's edge.
 */
export function vanishAt(
  cells: Uint8Array,
  width: number,
  start: number,
  group: Int32Array,
): number {
  const colour = cells[start];
  let size = 1;
  group[0] = start;
  cells[start] = FLOOR;
  for (let i = 0; i < size; i++) {
    const cell = group[i];
    if (cells[cell - 1] === colour) cells[group[size++] = cell - 1] = FLOOR;
    if (cells[cell + 1] === colour) cells[group[size++] = cell + 1] = FLOOR;
    if (cells[cell - width] === colour) cells[group[size++] = cell - width] = FLOOR;
    if (cells[cell + width] === colour) cells[group[size++] = cell + width] = FLOOR;
  }
  if (size >= vanishingSize(colour)) return size;
  for (let i = 0; i < size; i++) cells[group[i]] = colour;
  return 0;
}

/** A pushed line of 3 has 8 neighbours, each of which may start a group of 3. */
export const LARGEST_PUSHED_GROUP = 3 + 8 * 3;

/** Clears the groups of a board as it was drawn, which can be of any size and touch its edge. */
export function clearInitialGroups(
  grid: Grid,
  onGroup: (first: number, colour: number, size: number) => void,
): void {
  const { width, cells } = grid;
  for (let first = 0; first < cells.length; first++) {
    const colour = cells[first];
    if (!isBox(colour)) continue;
    // A group's first cell in reading order has a neighbour to its right or below it.
    if (cells[first + 1] !== colour && cells[first + width] !== colour) continue;
    const group = [first];
    cells[first] = FLOOR;
    for (const cell of group) {
      for (const next of neighboursOf(grid, cell)) {
        if (cells[next] === colour) cells[group[group.length] = next] = FLOOR;
      }
    }
    if (group.length >= vanishingSize(colour)) onGroup(first, colour, group.length);
    else for (const cell of group) cells[cell] = colour;
  }
}

const SCRATCH = new Int32Array(LARGEST_PUSHED_GROUP);

/** Whether a box of a colour would vanish on a cell. The board is left as it is. */
export function completesGroup(
  cells: Uint8Array,
  width: number,
  cell: number,
  colour: number,
): boolean {
  if (
    cells[cell - 1] !== colour && cells[cell + 1] !== colour && cells[cell - width] !== colour &&
    cells[cell + width] !== colour
  ) return false;
  const content = cells[cell];
  cells[cell] = colour;
  const size = vanishAt(cells, width, cell, SCRATCH);
  for (let i = 0; i < size; i++) cells[SCRATCH[i]] = colour;
  cells[cell] = content;
  return size > 0;
}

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

  /** Changes a cell that is neither Dozo's nor on the edge. A completed group vanishes. */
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

  /** Says so if a colour has too few boxes left ever to vanish. */
  whyStranded(): string | undefined {
    const [colour, count] = isStranded(RED, this.reds) ? [RED, this.reds] : [BLUE, this.blues];
    if (!isStranded(colour, count)) return undefined;
    const boxes = counted(count, `${colourName(colour)} box`);
    return `only ${boxes} left, and it takes ${vanishingSize(colour)}`;
  }

  status(): "solved" | "unsolved" {
    return this.reds + this.blues === 0 ? "solved" : "unsolved";
  }

  facts(): Record<string, Fact> {
    const { pushes, cleared, reds, blues } = this;
    return { player: pointAt(this.player, this.width), pushes, cleared, remaining: reds + blues };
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
