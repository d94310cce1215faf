import type { Random } from "../core/random.ts";
import type { SearchStyle } from "./candidates.ts";
import { Board } from "./board.ts";
import type { BoxDistances } from "./box_distances.ts";
import type { Budget } from "./budget.ts";
import { type Features, FeatureSearch, type Judgement } from "./feature_search.ts";
import { FAR, type Push, type Puzzle } from "./puzzle.ts";

/** A box that is farther from the way out counts as this far. */
const FARTHEST = 500;

/** In a shuffled order, a place counts as much as so many pulls. */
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
 * Finds an order in which boxes can be packed on `targets`, by unpacking them: it pulls each away
 * to a cell on which a box starts, where it is taken off the board. A box that must wait somewhere
 * on its way shows up as a step of its own. The other boxes are ignored, so the plan is only
 * advice.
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
  const features = new Unpacking(packing, distances);
  using search = new FeatureSearch(packed, features, budget, {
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

class Unpacking implements Features {
  readonly pulling = true;
  readonly stopsAt: Features["stopsAt"];
  readonly #live: Uint8Array;
  readonly #sinks: readonly number[];
  /** 1 for each sink that can still take a box. */
  readonly #free: Uint8Array;
  readonly #nearest: Int16Array;
  readonly #distances: BoxDistances;
  readonly #wanted: number;
  readonly #isEndless: boolean;
  readonly #precedence: Precedence;
  /** Each box's precedence in the position that was judged last. */
  readonly #own: Int32Array;
  #gone = 0;

  constructor(
    { targets, sources, isEndless = false, precedence = NEAREST_FIRST, stopsAt }: Packing,
    distances: BoxDistances,
  ) {
    this.#sinks = sources.filter((cell) => !targets.includes(cell));
    const nearest = this.#nearest = distances.toNearest(this.#sinks, true);
    const mayLeave = (cell: number): boolean =>
      nearest.subarray(4 * cell, 4 * cell + 4).some((pulls) => pulls < FAR);
    this.#wanted = isEndless ? targets.filter(mayLeave).length : this.#sinks.length;
    this.#distances = distances;
    this.#isEndless = isEndless;
    this.#precedence = precedence;
    this.#live = distances.sidesReaching(sources, true);
    this.#free = new Uint8Array(this.#live.length);
    this.#own = new Int32Array(targets.length);
    this.stopsAt = stopsAt;
  }

  allowed(): Uint8Array {
    return this.#live;
  }

  settle(board: Board): void {
    const cell = board.boxes[board.moved];
    if (this.#sinks.includes(cell) && (this.#isEndless || !board.boxes.includes(-cell))) {
      board.remove(board.moved);
    }
  }

  judge(board: Board): Judgement {
    const { boxes, player, moved } = board;
    if (boxes[moved] > 0 && this.stopsAt?.(board, 0, boxes[moved])) return "dead";
    for (const sink of this.#sinks) this.#free[sink] = 1;
    this.#gone = 0;
    boxes.forEach((box, slot) => {
      if (box > 0) {
        this.#own[slot] = this.#precedence(
          slot,
          this.#pullsFrom(this.#distances.indexOf(box, player)),
        );
      } else {
        this.#free[-box] = +this.#isEndless;
        this.#gone++;
      }
    });
    return this.#gone >= this.#wanted ? "solved" : "open";
  }

  progress(_slot: number, to: number): number {
    return this.#gone + this.#free[to];
  }

  hindrance(): number {
    return 0;
  }

  distance(slot: number, to: number, side: number): number {
    return this.#own[slot] + (side < 0 ? 0 : this.#pullsFrom(4 * to + side));
  }

  #pullsFrom(index: number): number {
    return Math.min(this.#nearest[index], FARTHEST);
  }
}
