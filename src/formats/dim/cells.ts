import { EMPTY } from "../../core/grid.ts";

// The cells that the games of this format share.
export const FLOOR = EMPTY;
export const PLAYER = 0x40; // @

/** The cells that a game's boards are written in. */
export interface CellSyntax {
  /** For each ASCII code, the cell that it stands for, or 0. */
  readonly symbols: Uint8Array;
  /** The cells in words, for help. */
  readonly legend: string;
  readonly maxSide: number;
}

/** A table for `CellSyntax.symbols`, in which a lower-case letter reads as its capital. */
export function symbolTable(cells: string): Uint8Array {
  const table = new Uint8Array(128);
  for (const cell of cells) {
    table[cell.charCodeAt(0)] = table[cell.toLowerCase().charCodeAt(0)] = cell.charCodeAt(0);
  }
  return table;
}
