// Feature space search, after Shoham and Schaeffer's FESS (2020). A move is any run of pushes of
// one box. It solves levels that are too hard for A*, though not in the fewest moves.

import { EMPTY } from "../core/grid.ts";
import { Board, type Features } from "./board.ts";
import { Blocks, BoxMoves } from "./box_moves.ts";
import type { Budget } from "./budget.ts";
import { Candidates, LINE, type Outlook, type SearchStyle, weightOf } from "./candidates.ts";
import { MoveGroups, type WaitingMove } from "./move_groups.ts";
import type { Progress } from "./push_search.ts";
import { endOfPush, type Push, type Puzzle } from "./puzzle.ts";
import { IndexedRecords, keyOf } from "./records.ts";
import { waysShut } from "./room.ts";

// The fields of a position's record. Its boxes follow them.
const PARENT = 0;
/** The slot of the box that moved to get here, with the `LINE` flag. */
const MOVED_SLOT = 1;
const PLAYER_CELL = 2;
const PLAYER_REGION = 3;
/** The group in which its moves wait, and the score that earned it that group. */
const GROUP = 4;
const SCORE = 5;
const SLOTS = 6;

/** The transposition table. Positions are the same if the player is in the same region. */
class Positions extends IndexedRecords {
  /** The hash of the boxes of the position last visited. */
  hash = 0;
  readonly #board: Board;
  #region = 0;

  constructor(board: Board, budget: Budget) {
    super(SLOTS + board.boxes.length, budget);
    this.#board = board;
  }

  /** Keeps the position on the board, and returns its offset, or -1 if it is known. */
  visit(parent: number, move: number): number {
    const board = this.#board, { boxes } = board, { data } = this;
    this.#region = board.findPlayersRegion();
    let hash = 0;
    let count = 0;
    for (let slot = 0; slot < boxes.length; slot++) {
      if (boxes[slot] <= 0) continue;
      hash ^= keyOf(boxes[slot], board.kindOf(slot));
      count++;
    }
    if (this.find(this.hash = hash, board.cells, count) >= 0) return -1;
    const position = this.add(hash);
    data[position + PARENT] = parent;
    data[position + MOVED_SLOT] = move;
    data[position + PLAYER_CELL] = board.player;
    data[position + PLAYER_REGION] = this.#region;
    data.set(boxes, position + SLOTS);
    return position;
  }

  /** This table's record of the position that `other` has just visited, or -1. */
  like(other: Positions): number {
    if (!this.mayHave(other.hash)) return -1;
    this.#region = other.#region;
    return this.find(other.hash, other.#board.cells, other.#board.boxes.length);
  }

  protected isOn(position: number, cells: Uint8Array, boxCount: number): boolean {
    const board = this.#board, { data } = this;
    for (let slot = 0; slot < board.boxes.length; slot++) {
      const box = data[position + SLOTS + slot];
      if (box > 0 && cells[box] !== board.rules.kinds[board.kindOf(slot)]) return false;
      boxCount -= Number(box > 0);
    }
    return boxCount === 0 && data[position + PLAYER_REGION] === this.#region;
  }
}

/** Positions with more regions, or more hindrance, than this score alike. */
const MOST_SCORED = 63;
/** Above any progress. */
const PROGRESS_RANGE = 2 ** 16;
/** Surveying so many cells is about as much work as a state of the push search. */
const CELLS_PER_STATE = 8;

export interface FeatureSearchOptions {
  /** The cells at which the player may start. */
  readonly starts?: readonly number[];
  readonly style?: SearchStyle;
  /** A search from the other end. This one is solved once it comes to any position of that one. */
  readonly partner?: FeatureSearch;
}

/**
 * Positions are sorted into groups (FESS's cells) by their progress and by how many regions the
 * boxes cut the room into, and the groups take turns. Within a group, the lightest move goes first.
 * Its weight is the number of moves on the way to it that were not advised. Every move is tried in
 * the end, so an exhausted search proves that there is no solution.
 */
export class FeatureSearch {
  /** The position that was solved, or else the one with the best score. */
  best = -1;
  readonly board: Board;
  readonly #features: Features;
  readonly #budget: Budget;
  readonly #style: SearchStyle;
  readonly #partner: FeatureSearch | undefined;
  readonly #positions: Positions;
  readonly #moves: BoxMoves = new BoxMoves(new Blocks());
  readonly #groups: MoveGroups;
  readonly #candidates: Candidates;
  readonly #starts: number[];
  readonly #startBoxes: Int32Array;
  /** Moves that may lead to a position of the partner, and so come before all others. */
  readonly #meetings: WaitingMove[] = [];
  /** The partner's position that is `best`, if they have met. */
  #met = -1;
  #bestScore = -Infinity;

  constructor(
    puzzle: Puzzle,
    features: Features,
    budget: Budget,
    { starts = [puzzle.player], style = {}, partner }: FeatureSearchOptions = {},
  ) {
    this.board = new Board(puzzle);
    this.#features = features;
    this.#budget = budget;
    this.#style = style;
    this.#partner = partner;
    this.#positions = new Positions(this.board, budget);
    this.#groups = new MoveGroups(budget);
    this.#candidates = new Candidates(style, features, this.#foresee.bind(this), budget);
    this.#starts = [...starts];
    this.#startBoxes = this.board.boxes.slice();
  }

  /** Pauses once `budget.states` reaches `until`. */
  run(until: number): Progress {
    const { board } = this, budget = this.#budget;
    while (budget.states < until && !budget.stoppedBy && this.#positions.ensure(1)) {
      if (this.#starts.length > 0) {
        board.load(this.#startBoxes, 0);
        [board.player] = this.#starts.splice(0, 1);
        board.moved = -1;
        if (this.#visit(-1, 0, 0)) return "solved";
        continue;
      }
      const move = this.#meetings.pop() ?? this.#groups.pop();
      if (!move) return "exhausted";
      const [priority, parent, slot, arrival] = move;
      this.#make(parent, slot, arrival);
      if (this.#visit(parent, slot, weightOf(priority))) return "solved";
    }
    return "paused";
  }

  #make(parent: number, slot: number, arrival: number): void {
    const { board } = this;
    board.load(this.#positions.data, parent + SLOTS);
    board.moved = slot & ~LINE;
    board.player = slot & LINE
      ? board.boxes[board.moved]
      : (arrival >> 2) + board.room.steps[arrival & 3];
    board.move(board.moved, arrival >> 2);
    this.#features.settle?.(board);
  }

  /** Looks at the position on the board, and returns whether it is solved. */
  #visit(parent: number, slot: number, weight: number): boolean {
    const { board } = this, features = this.#features;
    const position = this.#positions.visit(parent, slot);
    this.#budget.spend(
      1 + Math.floor((board.regionEnds[1] + 2 * board.boxes.length) / 2 / CELLS_PER_STATE),
    );
    if (position < 0) return false;
    const partner = this.#partner && this.#partner.#positions;
    if (partner && (this.#met = partner.like(this.#positions)) >= 0) {
      this.best = position;
      return true;
    }
    board.findOtherRegions();
    const judgement = features.judge(board, this.#budget);
    if (judgement === "solved") this.best = position;
    if (judgement !== "open") return judgement === "solved";

    const present = board.boxes.findIndex((box) => box > 0), box = board.boxes[present];
    const progress = features.progress(present, box), hindrance = features.hindrance(present, box);
    this.#place(position, progress, hindrance, features.distance(present, box, -1));
    this.#candidates.count = 0;
    for (let slot = 0; slot < board.boxes.length; slot++) {
      if (board.boxes[slot] > 0 && features.mayMove?.(slot) !== false && !this.#listMoves(slot)) {
        return false;
      }
    }
    this.#candidates.judge(
      { progress, regions: board.regionCount, hindrance },
      this.#positions.hash,
    );
    this.#enqueue(position, weight);
    return false;
  }

  /** Scores a position, and gives it a group. */
  #place(position: number, progress: number, hindrance: number, distance: number): void {
    const { data } = this.#positions, { opensFirst, staysInGroup, groupsByHindrance } = this.#style;
    const whole = MOST_SCORED - Math.min(this.board.regionCount, MOST_SCORED);
    const clear = MOST_SCORED - Math.min(hindrance, MOST_SCORED);
    const freedom = whole * (MOST_SCORED + 1) + clear;
    const score = opensFirst
      ? freedom * PROGRESS_RANGE + progress
      : progress * (MOST_SCORED + 1) ** 2 + freedom;
    const finely = score + 1 / (1 + distance);
    if (finely > this.#bestScore) [this.best, this.#bestScore] = [position, finely];
    const parent = data[position + PARENT];
    const stays = staysInGroup && parent >= 0 && data[parent + SCORE] >= score;
    data[position + SCORE] = stays ? data[parent + SCORE] : score;
    data[position + GROUP] = stays
      ? data[parent + GROUP]
      : this.#groups.groupFor(groupsByHindrance ? score : score - clear, score);
  }

  /** Adds the moves of one box to the candidates. Returns whether the budget let it. */
  #listMoves(slot: number): boolean {
    const { board } = this, features = this.#features, moves = this.#moves, { blocks } = moves;
    const { cells, regions, room: { steps, width } } = board;
    const box = board.boxes[slot];
    const allowed = features.allowed(slot);
    let canMove = false;
    for (let side = 0; side < 4; side++) {
      const step = steps[side];
      if (regions[box + step] !== 1) continue;
      const next = features.pulling ? box + step : box - step;
      if (cells[features.pulling ? next + step : next] === EMPTY) {
        canMove ||= !allowed || (allowed[next] >> side & 1) === 1;
      }
      const end = !features.pulling && cells[next] === cells[box]
        ? endOfPush(board.rules, cells, box, -step)
        : -1;
      if (end < 0) continue;
      if (!this.#candidates.ensure(1)) return false;
      this.#candidates.add(slot | LINE, end, side, board.regionCount, 0);
    }
    if (!canMove) return true;

    const content = this.#explore(slot, allowed);
    const shut = waysShut(cells, width, box);
    const others = board.regionCount - board.regionsAround(box);
    const fits = this.#candidates.ensure(moves.size);
    for (let state = 1; fits && state < moves.size; state++) {
      const to = moves.cells[state], sides = moves.sides[state];
      const side = 31 - Math.clz32(sides), regionCount = others + blocks.partsAround(to);
      this.#candidates.add(slot, to, side, regionCount, waysShut(cells, width, to) - shut);
    }
    cells[box] = content;
    return this.#budget.spend(1 + Math.floor((blocks.size + 4 * moves.size) / CELLS_PER_STATE)) &&
      fits;
  }

  /** Lifts a box off the board, and finds where it can be taken. Returns what its cell held. */
  #explore(slot: number, allowed?: Uint8Array): number {
    const { board } = this, features = this.#features, moves = this.#moves;
    const { cells, boxes, player, room } = board, kind = board.kindOf(slot);
    const content = cells[boxes[slot]];
    cells[boxes[slot]] = EMPTY;
    moves.blocks.survey(cells, room.width, player);
    moves.begin();
    moves.add(boxes[slot], moves.blocks.entries[boxes[slot]]);
    const stops = (cell: number): boolean => features.stopsAt?.(board, kind, cell) === true;
    moves.spread(features.pulling === true, allowed, features.stopsAt && stops);
    return content;
  }

  /** Puts the candidates into their position's group. */
  #enqueue(position: number, weight: number): void {
    const heap = this.#groups.heaps[this.#positions.data[position + GROUP]];
    const partner = this.#partner && this.#partner.#positions;
    if (!heap.ensure(this.#candidates.count)) return;
    this.#candidates.handOut(weight, (priority, tie, slot, arrival) => {
      if (partner?.mayHave(this.#hashAfter(slot, arrival >> 2))) {
        this.#meetings.push([priority, position, slot, arrival]);
      } else heap.push(priority, tie, position, slot, arrival);
    });
  }

  #foresee(move: number, arrival: number): Outlook {
    const { board } = this;
    const slot = move & ~LINE, from = board.boxes[slot], to = arrival >> 2;
    if (to !== from && this.#positions.mayHave(this.#hashAfter(slot, to))) return "known";
    board.move(slot, to);
    const player = move & LINE ? from : to + board.room.steps[arrival & 3];
    const isLost = this.#features.isLost?.(board, slot, player) === true;
    board.move(slot, from);
    return isLost ? "lost" : "new";
  }

  /** The hash of the position on the board after a move, if no box vanishes. */
  #hashAfter(slot: number, to: number): number {
    const kind = this.board.kindOf(slot);
    return this.#positions.hash ^ keyOf(this.board.boxes[slot], kind) ^ keyOf(to, kind);
  }

  /** The boxes and the player of the best position. */
  get bestPuzzle(): Puzzle {
    const { data, stride } = this.#positions, { rules, room, firstSlots } = this.board;
    const { best } = this, slots = [...data.subarray(best + SLOTS, best + stride)];
    const [first, second] = [slots.slice(0, firstSlots), slots.slice(firstSlots)].map((own) =>
      own.filter((box) => box > 0)
    );
    return { rules, room, player: data[best + PLAYER_CELL], boxes: [first, second] };
  }

  /** The boxes of each position on the way to one, from the start. */
  trailTo(position: number): Int32Array[] {
    const { data, stride } = this.#positions;
    const trail: Int32Array[] = [];
    for (; position >= 0; position = data[position + PARENT]) {
      trail.push(data.slice(position + SLOTS, position + stride));
    }
    return trail.reverse();
  }

  /**
   * The pushes from the start to a position. For pulls, they are the pushes from it to the start.
   * Where the partner has been met, its own way is joined on.
   */
  pushesTo(position: number): Push[] {
    const rest = this.#met < 0 ? [] : this.#partner?.pushesTo(this.#met) ?? [];
    const { board } = this, moves = this.#moves, { data } = this.#positions;
    const { steps, width } = board.room;
    const pulling = this.#features.pulling === true;
    const runs: Push[][] = [];
    for (let parent; (parent = data[position + PARENT]) >= 0; position = parent) {
      const slot = data[position + MOVED_SLOT] & ~LINE;
      const [from, to] = [data[parent + SLOTS + slot], Math.abs(data[position + SLOTS + slot])];
      if (data[position + MOVED_SLOT] & LINE) {
        const step = Math.sign(to - from) * (Math.abs(to - from) < width ? 1 : width);
        runs.push([{ box: from, direction: steps.indexOf(step) }]);
        continue;
      }
      board.load(data, parent + SLOTS);
      board.player = data[parent + PLAYER_CELL];
      board.cells[from] = this.#explore(slot);
      const side = steps.indexOf(data[position + PLAYER_CELL] - to);
      const isArrival = (cell: number, state: number): boolean =>
        cell === to && (moves.sides[state] >> side & 1) === 1;
      runs.push(moves.pathOf(moves.cells.findIndex(isArrival), pulling));
    }
    return (pulling ? [rest, ...runs] : [...runs.reverse(), rest]).flat();
  }

  [Symbol.dispose](): void {
    this.#positions.release();
    this.#candidates.release();
    for (const heap of this.#groups.heaps) heap.release();
  }
}
