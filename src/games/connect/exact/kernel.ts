import type { Shape } from "../position.ts";
import {
  add,
  and,
  Assembler,
  type Compiled,
  constant,
  ifZero,
  least,
  multiply,
  not,
  or,
  popCount,
  shift,
  subtract,
  type Word,
  xor,
} from "./wasm.ts";

// A frame is a position as bitboards. A column takes `height + 1` bits, from the bottom up, and its
// top bit stays clear so that no line runs on into the next column. These are byte offsets.
export const MOVER = 0;
export const TAKEN = 8;
/** The cells that the mover can play without letting the other side win at once. */
export const SAFE = 16;
/** The same for positions that are mirror images, and for no others. */
export const HASH = 24;
/** The empty cells on which the side that has just moved would win. */
const THREATS = 32;
export const FRAME_BYTES = 40;

// What the kernel returns: a guess at how good the move is, below these proved facts.
export const MOVER_CANNOT_WIN = 1 << 12;
export const MOVER_LOSES = 1 << 13;
export const OTHER_CANNOT_WIN = 1 << 14;
export const MERIT = 4095;

const PARENT = 0;
const CHILD = 1;
const COLUMN = 2;

/** Odd, so that multiplying by it loses nothing, and a hash still names one position. */
const SCRAMBLER = 0x9e3779b97f4a7c15n;

export function fitsBitboard({ width, height }: Shape): boolean {
  return width * (height + 1) <= 64;
}

export function columnBits({ height }: Shape, column: number): bigint {
  return (1n << BigInt(height)) - 1n << BigInt(column * (height + 1));
}

/**
 * Compiles `run(parent, child, column)` for one shape of board. It plays in the column whose
 * `columnBits` are at `column`, and fills in the child's frame.
 */
export function compileKernel(shape: Shape, memoryBytes: number): Compiled {
  const code = new Assembler(3);
  const bits = new Bitboards(shape, code);
  const { board, bottom } = bits;

  const before = code.load(PARENT, TAKEN);
  const parentMover = code.load(PARENT, MOVER);
  const disc = code.name(and(add(before, bottom), code.load(COLUMN, 0)));
  const taken = code.name(or(before, disc));
  const mover = code.name(xor(parentMover, before));
  const other = code.name(or(parentMover, disc));
  const empty = code.name(xor(board, taken));
  const playable = code.name(and(add(taken, bottom), board));

  // One threat that can be played must be blocked, and two cannot be. Under a threat is unsafe.
  const threats = code.name(and(bits.completing(other), empty));
  const urgent = code.name(and(playable, threats));
  const block = ifZero(and(urgent, subtract(urgent, constant(1))), urgent, constant(0));
  code.store(CHILD, SAFE, and(ifZero(urgent, playable, block), not(shift(threats, -1))));
  code.store(CHILD, MOVER, mover);
  code.store(CHILD, TAKEN, taken);

  code.store(CHILD, THREATS, threats);

  // Adding the taken cells leaves a mark above each column's discs, so the sum names the position.
  const key = code.name(add(mover, taken));
  code.store(CHILD, HASH, multiply(least(key, bits.mirrored(key)), constant(SCRAMBLER)));

  // With an even number of empty cells, the other side can answer every move: on top of it, or if
  // it was the lone cell of an odd column, in another such cell. The mover then gets at most the
  // lone cells and every second row, and no cell above a threat in the rows between.
  const answers = code.name(and(empty, not(or(bits.firstOfPairs, playable))));
  const ends = code.name(or(and(threats, answers), bits.sentinels));
  const reachable = and(subtract(ends, bottom), not(ends), empty, not(answers));
  const hope = or(and(popCount(empty), constant(1)), bits.lineStarts(or(mover, reachable)));
  const held = ifZero(
    bits.lineStarts(or(other, answers)),
    constant(MOVER_CANNOT_WIN),
    constant(MOVER_LOSES),
  );

  // A threat just above one of the mover's never comes into play. One in an answering row will.
  const useful = code.name(and(threats, not(shift(code.load(PARENT, THREATS), 1))));
  const merit = add(shift(popCount(useful), 2), popCount(and(useful, answers)));
  const facts = or(
    ifZero(hope, held, constant(0)),
    ifZero(bits.lineStarts(or(mover, empty)), constant(MOVER_CANNOT_WIN), constant(0)),
    ifZero(bits.lineStarts(or(other, empty)), constant(OTHER_CANNOT_WIN), constant(0)),
  );
  return code.compile(or(facts, merit), memoryBytes);
}

/** The operations on bitboards of one shape. */
class Bitboards {
  readonly board: Word;
  readonly bottom: Word;
  readonly sentinels: Word;
  /** The rows that have an odd number of rows above them. */
  readonly firstOfPairs: Word;
  readonly #shape: Shape;
  readonly #code: Assembler;
  /** The distance in bits between neighbours, for each way that a winning line fits. */
  readonly #strides: number[];

  constructor(shape: Shape, code: Assembler) {
    const { width, height, connect } = shape;
    const rows = (wanted: (row: number) => boolean): Word => {
      let bits = 0n;
      for (let bit = 0; bit < width * (height + 1); bit++) {
        if (wanted(bit % (height + 1))) bits |= 1n << BigInt(bit);
      }
      return constant(bits);
    };
    this.board = rows((row) => row < height);
    this.bottom = rows((row) => row === 0);
    this.sentinels = rows((row) => row === height);
    this.firstOfPairs = rows((row) => row < height && (height - row) % 2 === 0);
    this.#shape = shape;
    this.#code = code;
    this.#strides = [
      ...connect <= height ? [1] : [],
      ...connect <= width ? [height + 1] : [],
      ...connect <= Math.min(width, height) ? [height, height + 2] : [],
    ];
  }

  /** The cells that would give `discs` a line. Some may be taken or off the board. */
  completing(discs: Word): Word {
    const { connect } = this.#shape;
    const found = this.#strides.flatMap((stride) => {
      // The cells with `n` discs just before them, and just after.
      const [before, after] = [stride, -stride].map((step) => {
        const runs = [constant(-1)];
        for (let n = 1; n < connect; n++) {
          runs.push(this.#code.name(and(runs[n - 1], shift(discs, n * step))));
        }
        return runs;
      });
      // No disc can be above an empty cell.
      if (stride === 1) return [before[connect - 1]];
      return before.map((run, n) => and(run, after[connect - 1 - n]));
    });
    return or(constant(0), ...found);
  }

  /** Not zero where a whole line lies within `cells`. */
  lineStarts(cells: Word): Word {
    const named = this.#code.name(cells);
    const starts = this.#strides.map((stride) => {
      // Each round doubles the length of the runs that are known.
      let runs = named;
      for (
        let done = 1, more;
        (more = Math.min(done, this.#shape.connect - done)) > 0;
        done += more
      ) {
        runs = this.#code.name(and(runs, shift(runs, -more * stride)));
      }
      return runs;
    });
    return or(constant(0), ...starts);
  }

  mirrored(word: Word): Word {
    const { width, height } = this.#shape;
    const columns = Array.from({ length: width }, (_, column) => {
      const bits = (1n << BigInt(height + 1)) - 1n << BigInt(column * (height + 1));
      return shift(and(word, constant(bits)), (width - 1 - 2 * column) * (height + 1));
    });
    return this.#code.name(or(constant(0), ...columns));
  }
}
