import type { Board } from "../../../search/board.ts";
import { Assignment } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import { randomStyle, type SearchStyle } from "../../../search/candidates.ts";
import { type Features, FeatureSearch, type Judgement } from "../../../search/feature_search.ts";
import { vanishAt } from "../boxes.ts";
import type { Blueprint, Built, Tools } from "./blueprint.ts";
import { Clearing } from "./clearing.ts";
import type { Survey } from "./group_picker.ts";

/** Above any progress along a plan. */
const VANISHES = 1000;
const STATES_TO_BUILD = 5_000;
/** In one try of so many, every box may move, and not only those that are in the way. */
const TRIES_PER_OPEN_TRY = 5;
/** The shortest tries build most groups, so they make no detours that would lengthen the solution. */
const PLAIN: SearchStyle = { staysInGroup: false, keepsBack: false, noise: 0 };

/**
 * Builds a group by a feature search, which takes one box at a time wherever it can go. Last comes the
 * position in which it got farthest.
 */
export function* buildByRuns(blueprint: Blueprint, effort: number, tools: Tools): Iterable<Built> {
  const { puzzle } = blueprint, { random, budget } = tools;
  const features = new GroupFeatures(blueprint, tools, random.below(TRIES_PER_OPEN_TRY) > 0);
  const style = randomStyle(random, effort > 1 ? {} : PLAIN);
  using search = new FeatureSearch(puzzle, features, budget, { style });
  const until = budget.states + STATES_TO_BUILD * effort;
  for (let isBuilt = true; isBuilt;) {
    isBuilt = search.run(until) === "solved";
    if (search.best > 0) yield { puzzle: search.bestPuzzle, pushes: search.pushesTo(search.best) };
  }
}

/**
 * Advises the pushes that build one group. Any group will do, if the rest can still be shared out.
 */
class GroupFeatures extends Clearing implements Features {
  readonly #isFocused: boolean;
  readonly #blueprint: Blueprint;
  readonly #assignment: Assignment;
  readonly #first: number;
  #inTheWay = 0;

  constructor(
    blueprint: Blueprint,
    { zones: { distances }, partitions }: Survey,
    isFocused: boolean,
  ) {
    super(partitions);
    this.#isFocused = isFocused;
    this.#blueprint = blueprint;
    this.#assignment = new Assignment(distances, blueprint.cells, blueprint.cells.length);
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
    const { boxes, moved } = board;
    if (super.judge(board, budget) === "dead") return "dead";
    if (boxes[moved] < 0) return "solved";
    if (moved >= 0 && this.#jams(board, moved, board.player)) return "dead";
    if (!this.#assignment.look(board, this.#first, budget)) return "dead";
    this.#blueprint.plan.look(board);
    this.#inTheWay = boxes.reduce((count, box, slot) => count + this.#blocks(slot, box), 0);
    return "open";
  }

  isLost(board: Board, slot: number, player: number): boolean {
    const { boxes, cells } = board;
    const content = cells[boxes[slot]];
    const gone = this.group.subarray(
      0,
      vanishAt(cells, board.room.width, boxes[slot], this.group),
    );
    const slots = Array.from(gone, (cell) => boxes.indexOf(cell));
    for (const other of slots) boxes[other] *= -1;
    const isLost = !this.mayClear(board, board.kindOf(slot), player) ||
      (gone.length === 0 && this.#jams(board, slot, player));
    for (const other of slots) cells[boxes[other] *= -1] = content;
    return isLost;
  }

  #jams({ cells, boxes }: Board, slot: number, player: number): boolean {
    const { jams, cells: ending } = this.#blueprint;
    return !ending.includes(boxes[slot]) && jams?.hasJammed(cells, boxes[slot], player) === true;
  }

  #isMember(slot: number): boolean {
    return slot >= this.#first && slot < this.#first + this.#blueprint.cells.length;
  }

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
