import type { Move } from "../../formats/script/notation.ts";
import { type ConnectPosition, O, X } from "./position.ts";

/**
 * The columns that win at once, or else those after which the other side cannot, or else a block.
 */
export function soundColumns(position: ConnectPosition): Move[] {
  const { mover, width, height, heights } = position;
  const wins = position.winningColumns(mover);
  if (wins.length > 0) return wins;
  const other = mover === X ? O : X;
  const blocks = position.winningColumns(other);
  if (blocks.length > 0) return blocks;
  const open = position.openColumns();
  const safe = open.filter((column) =>
    heights[column] === height - 1 ||
    !position.completesLine(position.landing(column) - width, other)
  );
  return safe.length > 0 ? safe : open;
}

/** Columns from the centre outwards, since the central ones are in more lines. */
export function centreFirst(columns: readonly Move[], width: number): Move[] {
  const offCentre = (column: Move): number => Math.abs(2 * column - width + 1);
  return columns.toSorted((a, b) => offCentre(a) - offCentre(b));
}
