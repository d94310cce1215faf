// The two short searches that carry out a `Blueprint`, by pushing boxes until one group vanishes.

import type { Board, Features, Judgement } from "../../../search/board.ts";
import { Assignment } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import { randomStyle, type SearchStyle } from "../../../search/candidates.ts";
import { FeatureSearch } from "../../../search/feature_search.ts";
import { DEAD, type Heuristic, PushSearch, weighted } from "../../../search/push_search.ts";
import { boxCountOf } from "../../../search/puzzle.ts";
import { ALL_SIDES } from "../../../search/room.ts";
import { vanishAt } from "../position.ts";
import type { Blueprint, Built } from "./blueprint.ts";
import { Clearing } from "./clearing.ts";
import type { Tools } from "./group_picker.ts";
import { perColour } from "./puzzle.ts";

/** The progress of a move that makes the group vanish, which beats any step of a plan. */
const VANISHES = 1000;
const STATES_BY_RUNS = 5_000;
/** One try in this many may move every box, and not only those that are in the way. */
const TRIES_PER_OPEN_TRY = 5;
/** The shortest tries build most groups, so they make no detours that would lengthen the solution. */
const PLAIN: SearchStyle = { staysInGroup: false, keepsBack: false, noise: 0 };

/**
 * Builds a group by a feature search, whose moves are runs of pushes of one box. It yields each
 * position in which a group has vanished, and last the one in which it got farthest.
 */
export function* buildByRuns(blueprint: Blueprint, effort: number, tools: Tools): Iterable<Built> {
  const { puzzle } = blueprint, { random, budget } = tools;
  const features = new GroupFeatures(blueprint, tools);
  const style = randomStyle(random, effort > 1 ? {} : PLAIN);
  using search = new FeatureSearch(puzzle, features, budget, { style });
  const until = budget.states + STATES_BY_RUNS * effort;
  for (let isBuilt = true; isBuilt;) {
    isBuilt = search.run(until) === "solved";
    if (search.best > 0) yield { puzzle: search.bestPuzzle, pushes: search.pushesTo(search.best) };
  }
}

/** Ranks the moves that build one group. Another will do too, if the rest can still vanish. */
class GroupFeatures extends Clearing implements Features {
  readonly #isFocused: boolean;
  readonly #blueprint: Blueprint;
  readonly #assignment: Assignment;
  /** The slot of the group's first box. Its other boxes follow. */
  readonly #first: number;
  #inTheWay = 0;

  constructor(blueprint: Blueprint, { zones, partitions, random }: Tools) {
    super(partitions);
    this.#isFocused = random.below(TRIES_PER_OPEN_TRY) > 0;
    this.#blueprint = blueprint;
    this.#assignment = new Assignment(zones.distances, blueprint.cells, blueprint.cells.length);
    this.#first = blueprint.kind * blueprint.puzzle.boxes[0].length;
  }

  override allowed(slot: number): Uint8Array | undefined {
    return this.#blueprint.allowed[slot];
  }

  /** A box is in the way if it is on or beside the group's way, or shuts Dozo out of a region. */
  mayMove(slot: number): boolean {
    const board = this.board, { way } = this.#blueprint;
    if (!board || !this.#isFocused || this.#isMember(slot)) return true;
    const box = board.boxes[slot];
    return way[box] === 1 ||
      board.room.steps.some((step) => way[box + step] === 1 || board.regions[box + step] > 1);
  }

  override judge(board: Board, budget: Budget): Judgement {
    const { cells, boxes, moved, player } = board;
    if (super.judge(board, budget) === "dead") return "dead";
    if (boxes[moved] < 0) return "solved";
    if (moved >= 0 && this.#blueprint.hasJammed(cells, boxes[moved], player)) return "dead";
    if (!this.#assignment.look(board, this.#first, budget)) return "dead";
    this.#blueprint.plan.look(board);
    this.#inTheWay = boxes.reduce((count, box, slot) => count + this.#blocks(slot, box), 0);
    return "open";
  }

  isLost(board: Board, slot: number, player: number): boolean {
    const { boxes, cells } = board;
    const content = cells[boxes[slot]];
    const gone = vanishAt(cells, board.room.width, boxes[slot], this.group);
    const slots = Array.from(this.group.subarray(0, gone), (cell) => boxes.indexOf(cell));
    // A negative cell marks a box as gone, until it is put back below.
    for (const other of slots) boxes[other] *= -1;
    const isLost = !this.mayClear(board, board.kindOf(slot), player) ||
      (gone === 0 && this.#blueprint.hasJammed(cells, boxes[slot], player));
    for (const other of slots) cells[boxes[other] *= -1] = content;
    return isLost;
  }

  #isMember(slot: number): boolean {
    return slot >= this.#first && slot < this.#first + this.#blueprint.cells.length;
  }

  /** 1 if a box from outside the group would be on the group's way at `cell`, and else 0. */
  #blocks(slot: number, cell: number): number {
    return this.#isMember(slot) ? 0 : this.#blueprint.way[cell];
  }

  progress(slot: number, to: number): number {
    const board = this.board;
    if (!board) return 0;
    const kind = board.kindOf(slot), from = board.boxes[slot];
    if (to !== from && this.stopsAt(board, kind, to)) {
      return kind === this.#blueprint.kind ? VANISHES : 0;
    }
    return this.#blueprint.plan.after(kind, from, to);
  }

  hindrance(slot: number, to: number): number {
    return this.#inTheWay + this.#blocks(slot, to) -
      this.#blocks(slot, this.board?.boxes[slot] ?? to);
  }

  override distance(slot: number, to: number, side: number): number {
    if (this.#isMember(slot)) return this.#assignment.after(slot - this.#first, to, side);
    // A box that is only in the way should go no further than it must.
    return this.#assignment.total + super.distance(slot, to, side);
  }
}

const STATES_BY_PUSHES = 10_000;
const TURNS_AT_A_TIME = 50;
/** The weight of the heuristic, so large that the search heads straight for the ending. */
const GREED = 10;
/** The penalty, in pushes, for a box on the group's way. Each try picks one. */
const PUSHES_IN_THE_WAY = [0, 3, 10];

/**
 * Builds a group by a greedy search over single pushes. It follows no packing order, but visits far
 * more positions than a feature search. That wins where a few boxes have little room to pass.
 */
export function* buildByPushes(
  blueprint: Blueprint,
  effort: number,
  tools: Tools,
): Iterable<Built> {
  const { puzzle } = blueprint, { budget, random } = tools, count = boxCountOf(puzzle);
  const inTheWay = random.pick(PUSHES_IN_THE_WAY);
  const heuristics = perColour((kind) =>
    weighted(heuristicFor(kind, blueprint, inTheWay, tools), GREED)
  );
  using search = new PushSearch(puzzle, { heuristics, walkCost: 0 }, budget);
  const until = budget.states + STATES_BY_PUSHES * effort;
  while (budget.states < until && !budget.stoppedBy) {
    const progress = search.run(TURNS_AT_A_TIME, count - 1);
    if (progress === "exhausted") return;
    if (progress === "paused") continue;
    const pushes = search.pushesTo(search.best), player = pushes[pushes.length - 1].box;
    yield { puzzle: { ...puzzle, boxes: search.boxesAt(search.best), player }, pushes };
    search.fewestBoxes = count;
  }
}

function heuristicFor(
  kind: number,
  blueprint: Blueprint,
  inTheWay: number,
  { zones: { distances }, partitions, budget }: Tools,
): Heuristic {
  const { puzzle, cells: ending, way, allowed } = blueprint;
  const members = kind === blueprint.kind ? ending.length : 0;
  const assignment = new Assignment(distances, ending.slice(0, members), members);
  return {
    estimate(boxes, first, count, moved, cells, player) {
      if (moved >= 0) {
        const box = boxes[moved], side = distances.blocks.sideToward(box, player);
        const sides = allowed[kind * puzzle.boxes[0].length + moved - first]?.[box] ?? ALL_SIDES;
        if (!(sides >> side & 1) || blueprint.hasJammed(cells, box, player)) return DEAD;
      }
      if (partitions[kind]?.mayClear(boxes, first, count, player) === false) return DEAD;
      if (count < puzzle.boxes[kind].length) return 0;
      if (!assignment.look({ boxes, player }, first, budget)) return DEAD;
      let pushes = assignment.total;
      for (let i = first + members; i < first + count; i++) pushes += inTheWay * way[boxes[i]];
      return pushes;
    },
  };
}
