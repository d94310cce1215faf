import type { Move } from "./notation.ts";

export const NO_MOVE = 255;

/** For each byte, in either case, the move that it stands for. */
export function moveTable(...lists: Iterable<[Move, string]>[]): Uint8Array {
  const table = new Uint8Array(256).fill(NO_MOVE);
  for (const [move, symbol] of lists.flatMap((list) => [...list])) {
    table[symbol.charCodeAt(0)] = table[symbol.toUpperCase().charCodeAt(0)] = move;
  }
  return table;
}

/** V8 optimises a function that is called often far better than one that seldom returns. */
const BLOCK = 1024;

/** Turns a run of one-byte moves into code. A long script spends its reading time here. */
export class Translator {
  readonly #source: DataView;
  readonly #table: Uint8Array;
  readonly #code: DataView;

  constructor(source: Uint8Array, table: Uint8Array, code: Uint8Array) {
    this.#source = new DataView(source.buffer, source.byteOffset, source.length);
    this.#table = table;
    this.#code = new DataView(code.buffer, code.byteOffset, code.length);
  }

  /** Writes from `code[size]` on, and returns the offset of the first byte that is no move. */
  translate(offset: number, end: number, size: number): number {
    const shift = size - offset;
    while (offset + BLOCK <= end && this.#translateBlock(offset, shift)) offset += BLOCK;
    for (; offset < end; offset++) {
      const move = this.#table[this.#source.getUint8(offset)];
      if (move === NO_MOVE) break;
      this.#code.setUint8(offset + shift, move);
    }
    return offset;
  }

  /** Goes four bytes at a time, and returns whether all were moves. */
  #translateBlock(start: number, shift: number): boolean {
    const source = this.#source;
    const table = this.#table;
    const code = this.#code;
    for (let offset = start; offset < start + BLOCK; offset += 4) {
      const bytes = source.getInt32(offset, true);
      const moves = table[bytes & 255] | table[bytes >> 8 & 255] << 8 |
        table[bytes >> 16 & 255] << 16 | table[bytes >>> 24] << 24;
      if (moves & 0x80808080) return false;
      code.setInt32(offset + shift, moves, true);
    }
    return true;
  }
}
