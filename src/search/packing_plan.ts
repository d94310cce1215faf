// Finds a packing order, in which the targets can be filled, by searching backwards from the end.

import { EMPTY, WALL, withCells } from "../core/grid.ts";
import { clamp } from "../core/numbers.ts";
import type { Random } from "../core/random.ts";
import { Board, type Features } from "./board.ts";
import { type BoxDistances, fromBestSide } from "./box_distances.ts";
import type { Budget } from "./budget.ts";
import type { SearchStyle } from "./candidates.ts";
import { FeatureSearch } from "./feature_search.ts";
import type { Push, Puzzle } from "./puzzle.ts";
import { cellsWith, FAR, pushDistances, type Room } from "./room.ts";

/** A box that is farther from the way out counts as this far. */
const FARTHEST = 500;

/** In a shuffled order, being one place later counts as this many pulls. */
const PULLS_PER_PLACE = 10;

/** Of two boxes that can leave, the one with the lower number does. */
type Precedence = (slot: number, pulls: number) => number;

/** The box that is nearest to the way out leaves first, so the farthest is packed first. */
const NEAREST_FIRST: Precedence = (_slot, pulls) => pulls;

export function randomPrecedence(random: Random, boxCount: number): Precedence {
  const places = random.shuffled([...Array(boxCount).keys()]);
  return random.pick<Precedence>([
    NEAREST_FIRST,
    (_slot, pulls) => -pulls,
    (slot) => PULLS_PER_PLACE * places[slot],
  ]);
}

/** What a plan is to pack, and how it goes about it. */
export interface Packing {
  readonly targets: readonly number[];
  /** The cells on which the boxes start. */
  readonly sources: readonly number[];
  /** Where the player may end. By default, anywhere. */
  readonly starts?: readonly number[];
  readonly style?: SearchStyle;
  /**
   * Whether any number of boxes may come from one source. Then the targets that start with a box
   * get a place in the order too, in case it has to make way.
   */
  readonly isEndless?: boolean;
  readonly precedence?: Precedence;
  readonly stopsAt?: Features["stopsAt"];
}

/**
 * Unpacks the targets: it pulls each box to a cell on which a box starts, and takes it off the
 * board there. A box that must be parked on its way shows up as a step of its own. The other boxes
 * are ignored, so the plan is only advice.
 *
 * Returns the boxes' cells after each step, and whether all could be unpacked within the states.
 */
export function planPacking(
  puzzle: Puzzle,
  packing: Packing,
  distances: BoxDistances,
  states: number,
  budget: Budget,
): { steps: number[][]; isWhole: boolean; pushes: Push[] } {
  const { targets, sources, starts, style } = packing;
  const packed: Puzzle = { ...puzzle, boxes: [targets, []] };
  using search = new FeatureSearch(packed, unpacking(packing, distances), budget, {
    starts: starts ?? cellOfEachRegion(packed),
    style,
  });
  const isWhole = search.run(budget.states + states) === "solved";
  const steps = search.trailTo(search.best).map((boxes) => [...boxes].filter((box) => box > 0));
  // What is left goes back one at a time, and what starts in place comes first.
  const rest = (steps.at(-1) ?? [...targets]).toSorted((a, b) =>
    Number(sources.includes(b)) - Number(sources.includes(a))
  );
  if (steps.length === 0) steps.push([...rest]);
  while (rest.pop() !== undefined) steps.push([...rest]);
  return { steps: steps.reverse(), isWhole, pushes: isWhole ? search.pushesTo(search.best) : [] };
}

/** A cell in each part of the room that the boxes leave. */
export function cellOfEachRegion(puzzle: Puzzle): number[] {
  const board = new Board(puzzle);
  board.findOtherRegions();
  return Array.from(
    { length: board.regionCount },
    (_, region) => board.regionCells[board.regionEnds[region]],
  );
}

/** Progress is the number of boxes that have left by a sink: a source that is not a target. */
function unpacking(
  { targets, sources, isEndless = false, precedence = NEAREST_FIRST, stopsAt }: Packing,
  distances: BoxDistances,
): Features {
  const sinks = sources.filter((cell) => !targets.includes(cell));
  const nearest = distances.toNearest(sinks, true);
  const pullsFrom = (index: number): number => Math.min(nearest[index], FARTHEST);
  const mayLeave = (cell: number): boolean => fromBestSide(nearest, cell) < FAR;
  const wanted = isEndless ? targets.filter(mayLeave).length : sinks.length;
  const live = distances.sidesReaching(sources, true);
  // For the position last judged: 1 for each sink that can still take a box, each box's precedence,
  // and the number of boxes that have left.
  const free = new Uint8Array(live.length);
  const own = new Int32Array(targets.length);
  let gone = 0;

  return {
    pulling: true,
    stopsAt,
    allowed: () => live,
    progress: (_slot, to) => gone + free[to],
    hindrance: () => 0,
    distance: (slot, to, side) => own[slot] + (side < 0 ? 0 : pullsFrom(4 * to + side)),

    settle(board) {
      const cell = board.boxes[board.moved];
      if (sinks.includes(cell) && (isEndless || !board.boxes.includes(-cell))) {
        board.remove(board.moved);
      }
    },

    judge(board) {
      const { boxes, player, moved } = board;
      if (boxes[moved] > 0 && stopsAt?.(board, 0, boxes[moved])) return "dead";
      for (const sink of sinks) free[sink] = 1;
      gone = 0;
      boxes.forEach((box, slot) => {
        if (box > 0) own[slot] = precedence(slot, pullsFrom(distances.indexOf(box, player)));
        else {
          free[-box] = +isEndless;
          gone++;
        }
      });
      return gone >= wanted ? "solved" : "open";
    },
  };
}

/** The progress for each step that is done. The moves that the next step needs are taken off. */
export const PER_STEP = 8;

/** Measures how far a position has come along a packing order. */
export class PlanProgress {
  /**
   * At `cell * stepCount + step`: -1 where the step has a box, and 1 where a box would be shut out
   * by the step's boxes. There is a table for each kind.
   */
  readonly #effects: Int8Array[];
  readonly #sizes: Int32Array;
  /** For each step, the boxes that are missing or shut out in the position last looked at. */
  readonly #needs: Int32Array;
  /** The steps that one move could complete, the last first. */
  readonly #near: number[] = [];
  readonly #room: Room;
  readonly #steps: readonly (readonly number[])[];
  /** For each step that has been asked about, the walk from the cell that the next step fills. */
  readonly #walks: (Int32Array | undefined)[] = [];
  /** The last step that the position last looked at has completed. */
  #done = 0;

  /** With `shutsOut`, a step is not done while it cuts a box off from the targets that are left. */
  constructor(
    { room }: Puzzle,
    steps: readonly (readonly number[])[],
    kind: number,
    shutsOut: boolean,
    budget: Budget,
  ) {
    const count = steps.length;
    this.#room = room;
    this.#steps = steps;
    const [own, other] = [0, 1].map(() => new Int8Array(room.cells.length * count));
    this.#effects = kind === 0 ? [own, other] : [other, own];
    this.#sizes = Int32Array.from(steps, ({ length }) => length);
    this.#needs = new Int32Array(count);
    const floor = cellsWith(room, room.cells, EMPTY);
    /** The cells that any step from here on has a box on, and those that all have. */
    const used = new Set<number>(), kept = new Set(steps.at(-1));
    for (let step = count - 1; step >= 0 && budget.mayGoOn(); step--) {
      const boxes = new Set(steps[step]);
      for (const box of boxes) used.add(box);
      for (const box of kept) if (!boxes.has(box)) kept.delete(box);
      const wanted = [...used].filter((cell) => !boxes.has(cell));
      if (shutsOut && wanted.length > 0) {
        const reaching = pushDistances(withCells(room, kept, WALL), wanted, true);
        for (const cell of floor) own[cell * count + step] = Number(reaching[cell] === FAR);
      }
      for (const box of boxes) own[box * count + step] = -1;
    }
  }

  look(board: Board): void {
    const needs = this.#needs, count = needs.length;
    needs.set(this.#sizes);
    board.boxes.forEach((box, slot) => {
      const effects = this.#effects[board.kindOf(slot)];
      for (let step = 0; box > 0 && step < count; step++) {
        needs[step] += effects[box * count + step];
      }
    });
    this.#near.length = 0;
    for (let step = count - 1; step >= 0; step--) if (needs[step] <= 2) this.#near.push(step);
    this.#done = this.#near.find((step) => needs[step] === 0) ?? 0;
  }

  /** Greatest for taking the box that is nearest to the next step's cell farthest away from it. */
  clearance(from: number, to: number): number {
    const walk = this.#walks[this.#done] ??= this.#walkFromNextCell();
    return walk[to] > walk[from] ? (FAR - walk[from]) * FAR + walk[to] : 0;
  }

  #walkFromNextCell(): Int32Array {
    const { cells, walker } = this.#room, [now, next = []] = this.#steps.slice(this.#done);
    const cell = next.find((box) => !now.includes(box));
    if (cell === undefined) return new Int32Array(cells.length);
    walker.flood(cells, cell);
    return Int32Array.from(cells, (_, other) => clamp(walker.distance(other), 0, FAR - 1));
  }

  /** The progress after one box of the position last looked at has moved. */
  after(kind: number, from: number, to: number): number {
    const needs = this.#needs, count = needs.length;
    const effects = this.#effects[kind], near = this.#near;
    let done = 0;
    for (let i = 0; i < near.length && done === 0; i++) {
      if (needs[near[i]] + effects[to * count + near[i]] - effects[from * count + near[i]] === 0) {
        done = near[i];
      }
    }
    const next = Math.min(done + 1, count - 1);
    const need = needs[next] + effects[to * count + next] - effects[from * count + next];
    return PER_STEP * (done + 1) - clamp(need, 1, PER_STEP);
  }
}
