import { Random } from "../../../core/random.ts";
import type { Budget } from "../../../search/budget.ts";
import { FeatureSearch } from "../../../search/feature_search.ts";
import { planPacking, PlanProgress } from "../../../search/packing_plan.ts";
import { boxCountOf, FAR, type Push, type Puzzle } from "../../../search/puzzle.ts";
import { puzzleOn } from "../../../search/route.ts";
import { completesGroup, isStranded, vanishingSize } from "../boxes.ts";
import { AssemblyCoach } from "./assembly_coach.ts";
import type { Partitions } from "./partitions.ts";
import type { Zones } from "./zones.ts";

const STATES_TO_PLAN = 4_000;
const STATES_TO_BUILD = 12_000;
const SAMPLED_GROUPS = 12;
/** After so many failures at one stage, the next try starts from any stage. */
const TRIES_BEFORE_JUMP = 4;
const MOST_NOISE = 16;

/** A position that some groups have vanished from. */
interface Stage {
  readonly puzzle: Puzzle;
  readonly pushes: readonly Push[];
  tries: number;
}

interface Group {
  readonly kind: number;
  readonly boxes: readonly number[];
}

/**
 * Looks for a solution one group at a time. Each attempt picks some boxes whose going leaves a rest
 * that can still be shared out, picks an ending for them, works out a packing order, and gives a
 * feature search a short while to build it. What it reaches becomes a stage to go on from. Stages
 * of every depth take turns, since one may be lost in a way that nothing here can see.
 */
export class Assembler {
  /** Set once it has solved the puzzle. */
  solution?: readonly Push[];
  readonly #zones: Zones;
  readonly #partitions: readonly (Partitions | undefined)[];
  readonly #budget: Budget;
  readonly #random: Random;
  /** By the number of groups that have vanished. */
  readonly #stages: Stage[][];
  readonly #seen: Set<string> = new Set();
  #depth = 0;

  constructor(
    puzzle: Puzzle,
    zones: Zones,
    partitions: readonly (Partitions | undefined)[],
    budget: Budget,
    seed = 0,
  ) {
    this.#zones = zones;
    this.#partitions = partitions;
    this.#budget = budget;
    this.#random = new Random("assembler", seed);
    this.#stages = [[{ puzzle, pushes: [], tries: 0 }]];
  }

  attempt(): void {
    const stage = this.#stages[this.#depth].reduce((a, b) => b.tries <= a.tries ? b : a);
    const next = this.#advance(stage);
    stage.tries++;
    const key = next &&
      next.puzzle.boxes.map((own) => own.toSorted((a, b) => a - b).join()).join("/");
    if (next && boxCountOf(next.puzzle) === 0) this.solution = next.pushes;
    else if (
      next && key && !this.#seen.has(key) && this.#budget.reserve(400 + 8 * next.pushes.length)
    ) {
      this.#seen.add(key);
      (this.#stages[++this.#depth] ??= []).push(next);
    } else if (stage.tries >= TRIES_BEFORE_JUMP) {
      this.#depth = this.#random.below(this.#stages.length);
    }
  }

  #advance(stage: Stage): Stage | undefined {
    const budget = this.#budget, { distances } = this.#zones;
    budget.spend(20);
    const group = this.#pickGroup(stage);
    const ending = group && this.#pickEnding(stage, group);
    if (!group || !ending) return undefined;
    const { kind, boxes } = group;
    const [player, ...cells] = ending;
    const { room, rules } = stage.puzzle;
    const colour = rules.kinds[kind];
    const effort = 1 + Math.floor(Math.sqrt(stage.tries) / 3);

    const { steps, isWhole, pushes } = planPacking(
      { ...stage.puzzle, rules: { ...rules, kinds: [colour, 0] } },
      { targets: cells, sources: boxes, starts: [player] },
      distances,
      STATES_TO_PLAN * effort,
      budget,
      (board, _kind, cell) => completesGroup(board.cells, room.width, cell, colour),
    );
    if (!isWhole) return undefined;
    const way = new Uint8Array(room.cells.length);
    for (const cell of ending) way[cell] = 1;
    for (const { box, direction } of pushes) way[box] = way[box - room.steps[direction]] = 1;

    const others = stage.puzzle.boxes[kind].filter((box) => !boxes.includes(box));
    const [reds, blues] = stage.puzzle.boxes.with(kind, [...boxes, ...others]);
    const puzzle: Puzzle = { ...stage.puzzle, boxes: [reds, blues] };
    const blueprint = {
      kind,
      cells,
      plan: new PlanProgress(puzzle, steps, kind, false, budget),
      way,
    };
    using search = new FeatureSearch(
      puzzle,
      new AssemblyCoach(puzzle, blueprint, this.#partitions, distances),
      budget,
    );
    budget.spend(room.cells.length);
    if (search.run(budget.states + STATES_TO_BUILD * effort) !== "solved") return undefined;
    const after = puzzleOn(puzzle, search.board.cells, search.board.player);
    return { puzzle: after, pushes: [...stage.pushes, ...search.pushesTo(search.best)], tries: 0 };
  }

  /**
   * Boxes that lie near each other, with more chance in the choice the more often this has failed.
   */
  #pickGroup({ puzzle, tries }: Stage): Group | undefined {
    const { boxes: [reds, blues], room, player, rules } = puzzle, random = this.#random;
    const zoneOf = (box: number): number => this.#zones.of(box, player);
    const seed = random.pick([...reds, ...blues]);
    const kind = Number(!reds.includes(seed));
    const own = puzzle.boxes[kind];
    const partitions = this.#partitions[kind];
    if (!partitions) return undefined;
    const enough = vanishingSize(rules.kinds[kind]);
    const sizes = [...partitions.families.keys()].filter((size) =>
      size >= enough && size <= own.length && partitions.families[size].length > 0 &&
      !isStranded(rules.kinds[kind], own.length - size)
    );
    room.walker.flood(room.cells, seed);
    const apart = own.map((box) => room.walker.distance(box));
    const nearestFirst = (noise: number): number[] =>
      own.map((box, i) => ({ box, rank: box === seed ? -1 : apart[i] + random.below(noise) })).sort(
        (a, b) => a.rank - b.rank,
      ).map(({ box }) => box);
    for (let sample = 0; sample < SAMPLED_GROUPS && sizes.length > 0; sample++) {
      const size = sizes[
        Math.min(
          random.below(sizes.length),
          random.below(sizes.length),
          random.below(1 + sample + tries),
        )
      ];
      const order = nearestFirst(2 + 2 * sample + Math.min(tries, 12));
      const boxes = order.slice(0, size);
      if (
        partitions.canVanish(boxes.map(zoneOf)) &&
        partitions.mayClear(order, size, own.length - size, player)
      ) return { kind, boxes };
    }
    const groups = partitions.shareOut(own.map(zoneOf));
    if (groups.length === 0) return undefined;
    const order = nearestFirst(8);
    return {
      kind,
      boxes: random.pick(groups).flatMap((zone) =>
        order.splice(order.findIndex((box) => zoneOf(box) === zone), 1)
      ),
    };
  }

  /** Dozo's cell and then the boxes', for an ending that is about the nearest to the group. */
  #pickEnding({ puzzle, tries }: Stage, { kind, boxes }: Group): number[] | undefined {
    const { room, player } = puzzle,
      random = this.#random,
      { moves, blocks } = this.#zones.distances;
    const nearest = new Int32Array(room.cells.length).fill(FAR);
    const costs = new Int32Array(room.cells.length);
    for (const box of boxes) {
      moves.begin();
      moves.add(box, blocks.sideToward(box, player));
      moves.spread(false);
      for (let state = moves.size - 1; state >= 0; state--) {
        const cell = moves.cells[state];
        nearest[cell] = Math.min(nearest[cell], moves.pushes[state]);
        if (state === 0 || moves.cells[state - 1] !== cell) {
          costs[cell] += Math.min(moves.pushes[state], 20) - 20;
        }
      }
    }
    const noise = boxes.length * (1 + random.below(Math.min(2 + tries, MOST_NOISE)));
    for (const cell of blocks.found.subarray(0, blocks.size)) {
      costs[cell] += boxes.length * nearest[cell] + random.below(noise);
    }
    for (const box of puzzle.boxes.flat()) if (!boxes.includes(box)) costs[box] += 2 * boxes.length;

    const stride = boxes.length + 1;
    let best: number[] | undefined;
    let least = Infinity;
    for (
      const { endings }
        of this.#partitions[kind]?.familiesFor(boxes.map((box) => this.#zones.of(box, player))) ??
          []
    ) {
      for (let at = 0; at < endings.length; at += stride) {
        let cost = 0;
        for (let i = 1; i < stride; i++) cost += costs[endings[at + i]];
        if (cost < least && (cost += random.below(noise)) < least) {
          [least, best] = [cost, endings.slice(at, at + stride)];
        }
      }
      this.#budget.spend(1 + (endings.length >> 7));
    }
    return best;
  }
}
