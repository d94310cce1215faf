// A cell holds the code of the character that a level file usually has for it.

export const OPEN = 0x20; // a space
export const GOAL = 0x2e; // .
export const BOX = 0x24; // $
export const BOX_ON_GOAL = 0x2a; // *
export const PUSHER = 0x40; // @
export const PUSHER_ON_GOAL = 0x2b; // +

/** The other ways to write a cell. */
const ALIASES: Readonly<Record<string, string>> = {
  "-": " ",
  "_": " ",
  "\u00a0": " ",
  "b": "$",
  "B": "*",
  "p": "@",
  "P": "+",
};

/** For each character code below 256, the cell that it stands for, or 0. */
export const CELL_OF: Uint8Array = new Uint8Array(256).map((_, code) => {
  const character = String.fromCharCode(code);
  return "# .$*@+".includes(character) ? code : ALIASES[character]?.charCodeAt(0) ?? 0;
});

export function holdsBox(cell: number): boolean {
  return cell === BOX || cell === BOX_ON_GOAL;
}

export function holdsPusher(cell: number): boolean {
  return cell === PUSHER || cell === PUSHER_ON_GOAL;
}

export function isGoal(cell: number): boolean {
  return cell === GOAL || cell === BOX_ON_GOAL || cell === PUSHER_ON_GOAL;
}

const COUNTS = new Int32Array(PUSHER + 1);

/** Counts every kind of cell, since a branch on each cell would often be mispredicted. */
export function countCells(cells: Uint8Array): Record<"players" | "boxes" | "goals", number> {
  const counts = COUNTS.fill(0);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
  const players = counts[PUSHER] + counts[PUSHER_ON_GOAL];
  const goals = counts[GOAL] + counts[BOX_ON_GOAL] + counts[PUSHER_ON_GOAL];
  return { players, boxes: counts[BOX] + counts[BOX_ON_GOAL], goals };
}

/** A cell, which may be a goal, with `OPEN`, `BOX` or `PUSHER` in place of what it holds. */
export function holding(cell: number, content: number): number {
  if (!isGoal(cell)) return content;
  return content === BOX ? BOX_ON_GOAL : content === PUSHER ? PUSHER_ON_GOAL : GOAL;
}
