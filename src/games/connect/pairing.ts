import { FLOOR } from "../../formats/dim/cells.ts";
import type { Budget } from "../../search/budget.ts";
import { type ConnectPosition, O, X } from "./position.ts";

/** The game within a pair of columns is searched exhaustively, which limits its height. */
const TALLEST = 8;
/** How many moves ahead to look for a position that has a pairing. */
const MOST_PLIES = 3;

/**
 * Proves a draw by a pairing strategy, on a board so low that only horizontal lines fit.
 *
 * Some neighbouring columns are paired, so that every line that the attacker could still make
 * contains a whole pair. The defender answers each move in the same pair, or among the unpaired
 * columns, and never lets the attacker own both cells of a pair in one row. If each of those
 * regions has an even number of empty cells, there is always an answer. If one is odd, the attacker
 * can fill it, so the defender must also be able to move first in any other, which then becomes the
 * odd one.
 */
export function isDrawByPairing(position: ConnectPosition, budget: Budget): boolean {
  if (position.height >= position.connect || position.height > TALLEST) return false;
  const pairs = new PairGame(position.height);
  return [X, O].every((attacker) => {
    const holds = (plies: number): boolean => {
      if (position.isOver) return position.status() === "draw" || position.mover === attacker;
      if (position.mover === attacker && hasPairing(position, pairs)) return true;
      if (plies === 0 || !budget.spend(position.cells.length)) return false;
      const holdsAfter = (column: number): boolean =>
        position.after(column, () => holds(plies - 1));
      const columns = position.openColumns();
      return position.mover === attacker ? columns.every(holdsAfter) : columns.some(holdsAfter);
    };
    return [...Array(MOST_PLIES + 1).keys()].some(holds);
  });
}

/** Whether the columns can be paired against the side to move. */
function hasPairing(position: ConnectPosition, pairs: PairGame): boolean {
  const { width, height, connect, heights, mover } = position;
  const rowsWhere = (x: number, test: (cell: number) => boolean): number => {
    let rows = 0;
    for (let row = 0; row < height; row++) {
      rows |= Number(test(position.cell(x, height - 1 - row))) << row;
    }
    return rows;
  };
  const columns = [...heights.keys()];
  const owned = columns.map((x) => rowsWhere(x, (cell) => cell === mover));
  const open = columns.map((x) => owned[x] | rowsWhere(x, (cell) => cell === FLOOR));
  /** For each column, a bit for each row where the attacker could still make a line from there. */
  const live = columns.map((x) =>
    x + connect > width ? 0 : open.slice(x, x + connect).reduce((a, b) => a & b)
  );
  const isOdd = (position.cells.length - position.discs) % 2 === 1;

  const known = new Map<string, boolean>();
  /** Pairs the columns from `x` on. `covered` is the first line that holds no pair yet. */
  const pairFrom = (x: number, covered: number, oddPairs: number): boolean => {
    if (
      live.slice(covered, Math.max(0, x + 2 - connect)).some(Boolean) || oddPairs > Number(isOdd)
    ) return false;
    if (x >= width) return !live.slice(covered).some(Boolean);
    const key = `${x} ${covered} ${oddPairs}`;
    let found = known.get(key);
    if (found === undefined) {
      const rows = live.slice(Math.max(covered, x + 2 - connect), x + 1).reduce((a, b) => a | b, 0);
      found = (x + 1 < width &&
        pairs.isSafe(
          [heights[x], heights[x + 1], owned[x] & rows, owned[x + 1] & rows, rows],
          isOdd,
        ) &&
        pairFrom(x + 2, x + 1, oddPairs + (heights[x] + heights[x + 1]) % 2)) ||
        pairFrom(x + 1, covered, oddPairs);
      known.set(key, found);
    }
    return found;
  };
  return pairFrom(0, 0, 0);
}

/** Two columns' heights, then bit masks: the attacker's rows in each, and the rows that matter. */
type Pair = readonly [
  left: number,
  right: number,
  ownsLeft: number,
  ownsRight: number,
  rows: number,
];

function isLost([, , ownsLeft, ownsRight]: Pair): boolean {
  return (ownsLeft & ownsRight) !== 0;
}

/** The game within one pair of columns, which the attacker wins by having both cells of a row. */
class PairGame {
  readonly #height: number;
  readonly #known: Map<string, boolean> = new Map();

  constructor(height: number) {
    this.#height = height;
  }

  /**
   * Whether the defender holds the pair with the attacker to move. With `mayLead`, the defender
   * must also hold it when moving first, whenever it has an even number of discs.
   */
  isSafe(pair: Pair, mayLead: boolean): boolean {
    const key = `${pair} ${mayLead}`;
    let safe = this.#known.get(key);
    if (safe === undefined) {
      const mustLead = mayLead && (pair[0] + pair[1]) % 2 === 0;
      safe = !isLost(pair) && (!mustLead || this.#hasAnswer(pair, mayLead)) &&
        this.#after(pair, 1).every((next) => !isLost(next) && this.#hasAnswer(next, mayLead));
      this.#known.set(key, safe);
    }
    return safe;
  }

  #hasAnswer(pair: Pair, mayLead: boolean): boolean {
    const answers = this.#after(pair, 0);
    return answers.length === 0 || answers.some((next) => this.isSafe(next, mayLead));
  }

  /** The pair after each move in it. `disc` is 1 for the attacker's. */
  #after([left, right, ownsLeft, ownsRight, rows]: Pair, disc: 0 | 1): Pair[] {
    const next: Pair[] = [];
    if (left < this.#height) {
      next.push([left + 1, right, ownsLeft | disc << left & rows, ownsRight, rows]);
    }
    if (right < this.#height) {
      next.push([left, right + 1, ownsLeft, ownsRight | disc << right & rows, rows]);
    }
    return next;
  }
}
