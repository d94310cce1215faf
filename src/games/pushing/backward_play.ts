import { cellsWhere, EMPTY, type Grid, stepsApart } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import type { Random } from "../../core/random.ts";
import { type BoxRules, LARGEST_GROUP, type Push } from "../../search/puzzle.ts";
import { cellsWith, type Room } from "../../search/room.ts";
import { movesOfPushes, puzzleOn } from "../../search/route.ts";
import type { Difficulty } from "../generator.ts";

/** The average number of hauls of each box. A haul is a run of pulls of one box. */
export const HAULS_PER_BOX: Readonly<Record<Difficulty, number>> = {
  easy: 1.5,
  medium: 3,
  hard: 6,
};

const HAULS_COMPARED = 6;
const LONGEST_HAUL = 6;
/** The bonus, in cells of distance, for hauling a box that is still at its home. */
const WORTH_OF_FIRST_HAUL = 6;

interface State {
  readonly cells: Uint8Array;
  player: number;
  /** For each box's cell, the cell on which it was put. */
  readonly homes: Map<number, number>;
}

/** Plays a game from its end by pulling boxes, so that every position on the way has a solution. */
export class BackwardPlay {
  readonly #rules: BoxRules;
  readonly #room: Room;
  readonly #random: Random;
  readonly #group: Int32Array = new Int32Array(LARGEST_GROUP);
  /** The latest first, as they are to be played. */
  #pushes: Push[] = [];
  #state: State;

  constructor(rules: BoxRules, room: Room, random: Random) {
    this.#rules = rules;
    this.#room = room;
    this.#random = random;
    const player = random.pick(cellsWith(room, room.cells, EMPTY));
    this.#state = { cells: room.cells.slice(), player, homes: new Map() };
  }

  /** Up to `size` empty cells that are joined by their sides. */
  freeCluster(size: number): number[] {
    const { cells, player } = this.#state;
    const isFree = (cell: number): boolean => cells[cell] === EMPTY && cell !== player;
    const cluster: number[] = [];
    let offered = cellsWith(this.#room, cells, EMPTY).filter(isFree);
    while (cluster.length < size && offered.length > 0) {
      cluster.push(this.#random.pick(offered));
      offered = cluster.flatMap((cell) => Array.from(this.#room.steps, (step) => cell + step))
        .filter((cell) => isFree(cell) && !cluster.includes(cell));
    }
    return cluster;
  }

  place(boxes: readonly number[], content: number): void {
    this.#state = copyOf(this.#state);
    for (const box of boxes) {
      this.#state.cells[box] = content;
      this.#state.homes.set(box, box);
    }
  }

  /** Takes back the push that made just these boxes vanish, if there can have been one. */
  bringBack(group: readonly number[], content: number): boolean {
    const before = this.#state;
    this.place(group, content);
    const placed = this.#state;
    if (this.#vanishing(placed.cells, group[0]) === group.length) {
      for (const push of this.#random.shuffled(this.#pullsOf(placed, group))) {
        const state = copyOf(placed);
        this.#pull(state, push);
        if ([push.box, ...group].some((cell) => this.#vanishing(state.cells, cell) > 0)) continue;
        this.#keep(state, [push]);
        return true;
      }
    }
    this.#state = before;
    return false;
  }

  /** Each haul is the best of a few, by how far it takes its box from its home. */
  scatter(hauls: number): void {
    for (let i = 0; i < hauls; i++) {
      const firsts = this.#pullsOf(this.#state, this.#state.homes.keys());
      const drawn = this.#random.shuffled(firsts).slice(0, HAULS_COMPARED);
      const tried = drawn.flatMap((first) => this.#haul(first) ?? []);
      const [best] = tried.sort((a, b) => b.worth - a.worth);
      if (best) this.#keep(best.state, best.pushes);
    }
  }

  /** The boxes as they stand, on `EMPTY` floor, and the moves from there to the end. */
  finish(): { grid: Grid; player: number; solution: Move[]; unmoved: number } {
    const { cells, homes } = this.#state;
    const { width, height, walker } = this.#room;
    walker.flood(cells, this.#state.player);
    const grid = { width, height, cells };
    const player = this.#random.pick(cellsWhere(grid, (_, cell) => walker.distance(cell) >= 0));
    const start = puzzleOn({ rules: this.#rules, room: this.#room }, cells, player);
    const unmoved = [...homes].filter(([cell, home]) => cell === home).length;
    return { grid, player, solution: movesOfPushes(start, this.#pushes), unmoved };
  }

  /** Pulls one box some way. Nothing if that shuts the player in, since play would end there. */
  #haul(first: Push): { state: State; pushes: Push[]; worth: number } | undefined {
    const { width, steps, walker, floorCount } = this.#room;
    const state = copyOf(this.#state);
    const from = first.box + steps[first.direction];
    const home = state.homes.get(from) ?? from;
    const pushes: Push[] = [];
    const length = this.#random.between(1, LONGEST_HAUL);
    for (let push: Push | undefined = first; push && pushes.length < length;) {
      this.#pull(state, push);
      if (this.#vanishing(state.cells, push.box) > 0) return undefined;
      pushes.unshift(push);
      const backwards: number = push.direction ^ 2;
      const pulls = this.#pullsOf(state, [push.box]);
      [push] = this.#random.shuffled(pulls.filter(({ direction }) => direction !== backwards));
    }
    if (3 * walker.flood(state.cells, state.player) < floorCount - state.homes.size) {
      return undefined;
    }
    const gain = stepsApart(pushes[0].box, home, width) - stepsApart(from, home, width);
    return { state, pushes, worth: gain + (from === home ? WORTH_OF_FIRST_HAUL : 0) };
  }

  /** The pulls that the player can walk to, each as the push that takes it back. */
  #pullsOf({ cells, player }: State, boxes: Iterable<number>): Push[] {
    const { steps, walker } = this.#room;
    walker.flood(cells, player);
    return [...boxes].flatMap((cell) =>
      [...steps].flatMap((step, direction) =>
        walker.distance(cell - step) >= 0 && cells[cell - 2 * step] === EMPTY
          ? [{ box: cell - step, direction }]
          : []
      )
    );
  }

  #pull(state: State, { box, direction }: Push): void {
    const step = this.#room.steps[direction];
    state.cells[box] = state.cells[box + step];
    state.cells[box + step] = EMPTY;
    state.homes.set(box, state.homes.get(box + step) ?? box);
    state.homes.delete(box + step);
    state.player = box - step;
  }

  #keep(state: State, pushes: readonly Push[]): void {
    this.#state = state;
    this.#pushes = [...pushes, ...this.#pushes];
  }

  /** How many boxes would vanish with the one on a cell. */
  #vanishing(cells: Uint8Array, cell: number): number {
    return cells[cell] === EMPTY
      ? 0
      : this.#rules.vanish(cells.slice(), this.#room.width, cell, this.#group);
  }
}

function copyOf({ cells, player, homes }: State): State {
  return { cells: cells.slice(), player, homes: new Map(homes) };
}
