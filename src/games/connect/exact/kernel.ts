// The exact solver's inner step, compiled to WebAssembly for each shape of board. It makes one move
// on 64-bit bitboards, and works out the safe replies, the hash and any bounds that need no search.
import type { Shape } from "../position.ts";
import {
  add,
  and,
  bit,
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
  WasmFunction,
  type Word,
  xor,
} from "./wasm.ts";

// A frame is a position as bitboards. A column takes `height + 1` bits, from the bottom up, and its
// top bit, the sentinel, stays clear so that no line runs into the next. These are byte offsets.
export const MOVER = 0;
export const TAKEN = 8;
/** The cells that the mover can play without letting the other side win at once. */
export const SAFE = 16;
/** Unique to the position, except that with `CHECK_MIRROR` its mirror image shares it. */
export const HASH = 24;
/** The empty cells on which the side that has just moved would win. */
const THREATS = 32;
export const FRAME_BYTES = 40;

// The kernel's result has a move-ordering score, `MERIT`, in its low 16 bits, and then these facts.
export const MOVER_CANNOT_WIN = 1 << 16;
export const MOVER_LOSES = 1 << 17;
export const OTHER_CANNOT_WIN = 1 << 18;
/** The mover has at most one safe move. */
export const FORCED = 1 << 19;
/** Every move lets the other side win at once. */
export const TRAPPED = 1 << 20;
/** The bits from here up hold `n` if the mover's score is proved to be at most `-n`, or else 0. */
export const LOSS_SHIFT = 21;
export const FACT_SHIFT = 16;
export const FACT_SETS = 32;
export const MERIT = 0xffff;
/** The lowest bits of a merit are left clear, for the caller to break ties with. */
const TIE_BITS = 5;

// Optional checks. They must depend only on the number of discs, so that a position has one hash.
const CHECK_MIRROR = 1;
const CHECK_ROOM = 2;

// The kernel's parameters, by index.
const PARENT = 0;
const CHILD = 1;
const CELL = 2;
const CHECKS = 3;

/** Odd, so that multiplying by it loses nothing, and a hash still names one position. */
const SCRAMBLER = 0x9e3779b97f4a7c15n;

/** Mirror images recur only early in a game, and a side runs out of room for a line only late. */
export function checksFor(discs: number, cells: number): number {
  return (3 * discs <= cells ? CHECK_MIRROR : 0) |
    (2 * discs >= cells ? CHECK_ROOM : 0);
}

export function fitsBitboard({ width, height }: Shape): boolean {
  return width * (height + 1) <= 64;
}

/**
 * Compiles `run(parent, child, cell, checks)` for one shape of board. It puts a disc on the cell of
 * that bit's number, and fills in the child's frame.
 */
export function compileKernel(shape: Shape, memoryBytes: number): Compiled {
  const code = new WasmFunction(4);
  const bits = new Bitboards(shape, code);
  const { board, bottom } = bits;

  const checking = (check: number, then: () => Word, otherwise = constant(0)): Word =>
    code.when(and(code.parameter(CHECKS), constant(check)), then, otherwise);

  const before = code.load(PARENT, TAKEN);
  const parentMover = code.load(PARENT, MOVER);
  const disc = code.name(and(bit(code.parameter(CELL)), board));
  const taken = code.name(or(before, disc));
  const mover = code.name(xor(parentMover, before));
  const other = code.name(or(parentMover, disc));
  const empty = code.name(xor(board, taken));
  const playable = code.name(and(add(taken, bottom), board));

  // One playable threat must be blocked, and two cannot be. Playing just under a threat loses too.
  const threats = code.name(and(bits.completing(other), empty));
  const urgent = code.name(and(playable, threats));
  const block = ifZero(and(urgent, subtract(urgent, constant(1))), urgent, constant(0));
  const safe = code.name(and(ifZero(urgent, playable, block), not(shift(threats, -1))));
  code.store(CHILD, SAFE, safe);
  code.store(CHILD, MOVER, mover);
  code.store(CHILD, TAKEN, taken);
  code.store(CHILD, THREATS, threats);

  // Adding the taken cells leaves a mark above each column's discs, so the sum names the position.
  const key = code.name(add(mover, taken));
  const plainKey = checking(CHECK_MIRROR, () => least(key, bits.mirrored(key)), key);
  code.store(CHILD, HASH, multiply(plainKey, constant(SCRAMBLER)));

  // A bound from the follow-up strategy (Allis's claimeven). The other side answers each move on
  // top of it, except that the first cell of a column with an odd number left is answered in
  // another such column. The mover then gets at most those first cells and every second row, and
  // nothing above a threat in the other side's rows.
  //
  // A threat in one of the mover's rows takes the odd number of cells above it out of play, so in
  // that column the two sides can swap rows. The cells in play must be even in number, so one such
  // column may have to stay unswapped. If the number is odd and there is none, nothing is proved.
  const swappable = bits.sentinelsAbove(and(threats, bits.firstOfPairs, not(playable)));
  const isOdd = code.name(and(popCount(xor(empty, swappable)), constant(1)));
  const answered = code.when(or(swappable, xor(isOdd, constant(1))), () => {
    const swapped = bits.columnsBelow(and(swappable, subtract(swappable, isOdd)));
    const answers = code.name(and(empty, not(or(xor(bits.firstOfPairs, swapped), playable))));
    const ends = code.name(or(and(threats, answers), bits.sentinels));
    const open = code.name(and(subtract(ends, bottom), not(ends)));
    const reachable = and(open, empty, not(answers));
    // The game ends before any of the cells from those threats up is filled.
    const loss = shift(add(popCount(and(empty, not(open))), constant(1)), -1);
    const lost = or(constant(MOVER_LOSES), shift(loss, LOSS_SHIFT));
    const held = ifZero(bits.lineStarts(or(other, answers)), constant(MOVER_CANNOT_WIN), lost);
    return ifZero(bits.lineStarts(or(mover, reachable)), held, constant(0));
  }, constant(0));
  const cramped = checking(CHECK_ROOM, () =>
    or(
      ifZero(bits.lineStarts(or(mover, empty)), constant(MOVER_CANNOT_WIN), constant(0)),
      ifZero(bits.lineStarts(or(other, empty)), constant(OTHER_CANNOT_WIN), constant(0)),
    ));
  const forced = or(
    ifZero(and(safe, subtract(safe, constant(1))), constant(FORCED), constant(0)),
    ifZero(safe, constant(TRAPPED), constant(0)),
  );

  // A move's merit is the threats that its side has. One just above a threat of the mover's is
  // useless. One just above a playable cell counts extra, as it closes that column to the mover.
  const useful = code.name(and(threats, not(shift(code.load(PARENT, THREATS), 1))));
  const merit = add(shift(popCount(useful), 1), popCount(and(useful, shift(playable, 1))));
  return code.compile(or(answered, cramped, forced, shift(merit, TIE_BITS)), memoryBytes);
}

/** The operations on bitboards of one shape. */
class Bitboards {
  readonly board: Word;
  readonly bottom: Word;
  readonly sentinels: Word;
  /** The rows that have an odd number of rows above them. */
  readonly firstOfPairs: Word;
  readonly #shape: Shape;
  readonly #code: WasmFunction;
  /** The distance in bits between neighbours, for each way that a winning line fits. */
  readonly #strides: number[];

  constructor(shape: Shape, code: WasmFunction) {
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
      for (let length = 1; length < this.#shape.connect; length *= 2) {
        const more = Math.min(length, this.#shape.connect - length);
        runs = this.#code.name(and(runs, shift(runs, -more * stride)));
      }
      return runs;
    });
    return or(constant(0), ...starts);
  }

  /** The sentinel of each column that has one of `cells`. */
  sentinelsAbove(cells: Word): Word {
    return this.#code.name(and(add(cells, this.board), this.sentinels));
  }

  columnsBelow(sentinels: Word): Word {
    const named = this.#code.name(sentinels);
    return subtract(named, shift(named, -this.#shape.height));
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
