import { Board } from "../../../search/board.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import type { Built, Tools } from "./blueprint.ts";

/** After so many failures at one stage, the next try starts from any depth. */
const TRIES_BEFORE_JUMP = 4;
/** Faults can mislead, so one try of so many goes to any stage of its depth, an old one likeliest. */
const TRIES_PER_CHANCE_TRY = 3;
const BYTES_PER_STAGE = 400;
const BYTES_PER_PUSH = 8;

/** A position to go on from, and the way to it from the start. */
export interface Stage extends Built {
  tries: number;
  /** Its corrals, and its jammed and cramped boxes. Each halves its share of the tries. */
  faults: number;
}

/**
 * The stages that a builder has reached. It goes deeper while it can. After that, stages of every
 * depth take turns, since one may be lost in a way that nothing here can see.
 */
export class Stages {
  readonly #tools: Tools;
  /** By the number of groups that have vanished. */
  readonly #byDepth: Stage[][];
  readonly #seen: Set<string> = new Set();
  #depth = 0;
  #current: Stage;

  constructor(puzzle: Puzzle, tools: Tools) {
    this.#tools = tools;
    this.#current = { puzzle, pushes: [], tries: 0, faults: 0 };
    this.#byDepth = [[this.#current]];
  }

  /** The stage to try next. */
  next(): Stage {
    const stages = this.#byDepth[this.#depth], { random } = this.#tools;
    const isByChance = random.below(TRIES_PER_CHANCE_TRY) === 0;
    return this.#current = isByChance
      ? stages[random.below(1 + random.below(stages.length))]
      : this.#mostDue(stages);
  }

  /** Jams are learned all the time, so a stage is looked at again before it is chosen. */
  #mostDue(stages: readonly Stage[]): Stage {
    const had = ({ tries, faults }: Stage): number => (tries + 1) * 2 ** faults;
    for (;;) {
      const stage = stages.reduce((a, b) => had(b) <= had(a) ? b : a);
      const faults = this.#faultsOf(stage.puzzle);
      if (faults <= stage.faults) return stage;
      stage.faults = faults;
    }
  }

  has(puzzle: Puzzle): boolean {
    return this.#seen.has(layoutOf(puzzle));
  }

  /** Ends a try that has made a group vanish. The next try is at that depth. */
  advance(built: Built): undefined {
    this.#current.tries++;
    if (this.#keep(built, this.#depth + 1, 0)) this.#depth++;
  }

  /** Ends a try that has not. */
  fail(): void {
    if (++this.#current.tries < TRIES_BEFORE_JUMP) return;
    this.#depth = this.#tools.random.below(this.#byDepth.length);
  }

  /**
   * Keeps where a try got stuck, if it is freer than where it began, or no less free after a long try.
   * A tight room may take more untangling than any one try can do.
   */
  offer(built: Built, wasLong: boolean): void {
    const faults = this.#faultsOf(built.puzzle);
    if (faults < this.#current.faults + Number(wasLong)) this.#keep(built, this.#depth, faults);
  }

  #keep(built: Built, depth: number, faults: number): boolean {
    const bytes = BYTES_PER_STAGE + BYTES_PER_PUSH * built.pushes.length;
    if (!this.#tools.budget.reserve(bytes)) return false;
    this.#seen.add(layoutOf(built.puzzle));
    (this.#byDepth[depth] ??= []).push({ ...built, tries: 0, faults });
    return true;
  }

  #faultsOf(puzzle: Puzzle): number {
    const board = new Board(puzzle), { player } = puzzle, { jams, zones } = this.#tools;
    board.player = player;
    board.findPlayersRegion();
    board.findOtherRegions();
    const jammed = board.boxes.filter((box) => jams.hasJammed(board.cells, box, player));
    const cramped = board.boxes.filter((box) => !zones.isRoomy[box]);
    return board.regionCount - 1 + jammed.length + cramped.length;
  }
}

function layoutOf({ boxes }: Puzzle): string {
  return boxes.map((own) => own.toSorted((a, b) => a - b).join()).join("/");
}
