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
