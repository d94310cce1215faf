import type { Point } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import { directionNamed } from "../../formats/script/notation.ts";

/** Where an item is, and what it can ask of its world there. */
export interface ItemPlace extends Point {
  leave(): void;
  neighbour(move: Move): Item | null;
  move(move: Move): boolean;
}

/** Only an item's world changes this. */
export const PLACES = new WeakMap<Item, ItemPlace>();

/**
 * A view of what stands on one cell of a `DozoWorld`. It follows that as it moves.
 *
 * ```ts
 * import { Box, Dozo, DozoWorld, Item, Wall } from "dozo";
 *
 * const world = new DozoWorld(["@..."]);
 * world.placeCel(1, 0, new Box("red"));
 * world.placeCel(3, 0, new Wall());
 * const dozo = world.getCel(0, 0);
 * console.log(dozo instanceof Dozo, dozo?.giveItem("right") instanceof Item); // true true
 * console.log(dozo?.moveItem("right"), world.draw()); // true .@R#
 * ```
 */
export abstract class Item {
  /** -1 for an item that is on no board, as once it has vanished. */
  getX(): number {
    return PLACES.get(this)?.x ?? -1;
  }

  /** -1 for an item that is on no board. */
  getY(): number {
    return PLACES.get(this)?.y ?? -1;
  }

  /** Its neighbour, or `null` for an empty cell or the edge of the board. */
  giveItem(direction: string): Item | null {
    return PLACES.get(this)?.neighbour(directionNamed(direction, "lurd")) ?? null;
  }

  /** Tries to move it by one cell, with the boxes that it can push. Says whether it moved. */
  moveItem(direction: string): boolean {
    return PLACES.get(this)?.move(directionNamed(direction, "lurd")) ?? false;
  }
}

/** It never moves. */
export class Wall extends Item {}

/** The player. */
export class Dozo extends Item {}

/** It moves as if Dozo had pushed it. */
export class Box extends Item {
  readonly colour: "red" | "blue";

  /** @throws {RangeError} for another colour. */
  constructor(colour: "red" | "blue") {
    super();
    if (colour !== "red" && colour !== "blue") {
      throw new RangeError(`a box is "red" or "blue", not ${colour}`);
    }
    this.colour = colour;
  }
}

/** What `drawWorld` draws on. */
export interface Board {
  draw(x: number, y: number, item: Item | null): void;
}

/** A cell as a level file shows it. */
export type DozoCell = "." | "#" | "R" | "B" | "@";

export function itemFor(cell: DozoCell): Item | null {
  if (cell === "R" || cell === "B") return new Box(cell === "R" ? "red" : "blue");
  return cell === "#" ? new Wall() : cell === "@" ? new Dozo() : null;
}

/** @throws {TypeError} for anything but an item or `null`. */
export function cellFor(item: Item | null): DozoCell {
  if (item instanceof Box) return item.colour === "red" ? "R" : "B";
  if (item instanceof Wall) return "#";
  if (item instanceof Dozo) return "@";
  if (item === null) return ".";
  throw new TypeError("expected a Wall, a Box, a Dozo or null");
}
