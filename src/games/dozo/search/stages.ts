import { Board } from "../../../search/board.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import type { Built, Tools } from "./blueprint.ts";

/** After so many failures at one stage, the next try starts from any depth. */
const TRIES_BEFORE_JUMP = 4;
const BYTES_PER_STAGE = 400;
const BYTES_PER_PUSH = 8;

/** A position that some groups have vanished from, and the way to it. */
export interface Stage extends Built {
  tries: number;
  /** Its corrals, and its jammed and cramped boxes. Each halves its share of the tries. */
  faults: number;
}

/**
 * The stages that a builder has reached. The newest is tried first. After that, stages of every
 * depth take turns, since one may be lost in a way that nothing here can see.
 */
export class Stages {
  readonly #tools: Tools;
  /** By the number of groups that have vanished. */
  readonly #byDepth: Stage[][];
  readonly #seen: Set<string> = new Set();
  #depth = 0;

  constructor(puzzle: Puzzle, tools: Tools) {
    this.#tools = tools;
    this.#byDepth = [[{ puzzle, pushes: [], tries: 0, faults: 0 }]];
  }

  /** The stage to try next. Jams are learned all the time, so it is looked at again first. */
  next(): Stage {
    const dues = ({ tries, faults }: Stage): number => (tries + 1) * 2 ** faults;
    for (;;) {
      const stage = this.#byDepth[this.#depth].reduce((a, b) => dues(b) <= dues(a) ? b : a);
      const faults = this.#faultsOf(stage.puzzle);
      if (faults <= stage.faults) return stage;
      stage.faults = faults;
    }
  }

  has(puzzle: Puzzle): boolean {
    return this.#seen.has(layoutOf(puzzle));
  }

  /** Hears how a try at the last stage has ended: at a new position, or not. */
  tried(stage: Stage, reached?: Built): void {
    const { budget, random } = this.#tools;
    stage.tries++;
    if (reached && budget.reserve(BYTES_PER_STAGE + BYTES_PER_PUSH * reached.pushes.length)) {
      this.#seen.add(layoutOf(reached.puzzle));
      (this.#byDepth[++this.#depth] ??= []).push({ ...reached, tries: 0, faults: 0 });
    } else if (stage.tries >= TRIES_BEFORE_JUMP) this.#depth = random.below(this.#byDepth.length);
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
