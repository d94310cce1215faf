// Looks for a solution one group at a time. It only guesses, so it never proves a level unsolvable.

import { Random } from "../../../core/random.ts";
import { Board } from "../../../search/board.ts";
import type { Budget } from "../../../search/budget.ts";
import { boxCountOf, type Puzzle } from "../../../search/puzzle.ts";
import type { Verdict } from "../../../search/race.ts";
import { type Built, drawBlueprint } from "./blueprint.ts";
import { buildByPushes, buildByRuns } from "./build_group.ts";
import { GroupPicker, type Tools } from "./group_picker.ts";
import { Jams } from "./jams.ts";
import type { Survey } from "./partitions.ts";

const STATES_TO_PICK = 20;
/** One try picks at most this many groups and endings, until one has a packing order. */
const MOST_PICKS = 4;
/** The penalty for each cell of an ending that had no packing order, or that was not built. */
const BLAME = { planning: 30, building: 5 };
/**
 * Most groups are built at once, and a few need far longer. So every third try is four times as
 * long, and so on among those: the efforts are 1, 1, 4, 1, 1, 4, 1, 1, 16. That gives each length a
 * little more of the work than the one before.
 */
const LONGER_TRY = { every: 3, times: 4 };
/** One in this many of the longer tries searches by single pushes. */
const TRIES_PER_PUSHING_TRY = 8;

/**
 * Each attempt picks a group without which the other boxes may still vanish, picks an ending for
 * it, finds a packing order, and gives a short search the job of building it. The position that
 * this reaches may become a stage, from which later attempts go on.
 */
export class GroupBuilder {
  readonly #tools: Tools;
  readonly #picker: GroupPicker;
  readonly #stages: Stages;

  constructor(puzzle: Puzzle, survey: Survey, budget: Budget, seed: number) {
    const random = new Random("builder", seed);
    const jams = new Jams(puzzle.room, survey.zones, budget);
    this.#tools = { ...survey, jams, random, budget };
    this.#picker = new GroupPicker(this.#tools);
    this.#stages = new Stages(puzzle, this.#tools);
  }

  attempt(): Verdict | undefined {
    const stages = this.#stages, stage = stages.next(), effort = effortOf(stage.tries + 1);
    for (const { puzzle, pushes: more } of this.#build(stage, effort)) {
      const pushes = [...stage.pushes, ...more];
      if (boxCountOf(puzzle) === 0) return { status: "solved", pushes };
      // The easiest way is often one that was found before, and may lead nowhere.
      if (stages.has(puzzle)) continue;
      if (boxCountOf(puzzle) < boxCountOf(stage.puzzle)) return stages.advance({ puzzle, pushes });
      stages.offer({ puzzle, pushes }, effort > 1);
    }
    stages.fail();
  }

  /** The positions that one try reaches. If the caller stops at none, the ending is penalised. */
  *#build(stage: Stage, effort: number): Iterable<Built> {
    const picker = this.#picker, tools = this.#tools;
    for (let pick = 0; pick < MOST_PICKS; pick++) {
      tools.budget.spend(STATES_TO_PICK);
      const group = picker.group(stage);
      const ending = group && picker.ending(stage, group);
      if (!group || !ending) return;
      const blueprint = drawBlueprint(stage.puzzle, group, ending, pick === 0 ? effort : 1, tools);
      if (blueprint) {
        const byPushes = effort > 1 && tools.random.below(TRIES_PER_PUSHING_TRY) === 0;
        yield* (byPushes ? buildByPushes : buildByRuns)(blueprint, effort, tools);
        return picker.blame(ending, BLAME.building);
      }
      picker.blame(ending, BLAME.planning);
    }
  }
}

function effortOf(attempt: number): number {
  const { every, times } = LONGER_TRY;
  return attempt % every === 0 ? times * effortOf(attempt / every) : 1;
}

/** After this many failures at one stage, the next try starts from a random depth. */
const TRIES_BEFORE_JUMP = 4;
/** Faults can mislead, so one try in this many takes a random stage, most likely an old one. */
const TRIES_PER_CHANCE_TRY = 3;
const BYTES_PER_STAGE = 400;
const BYTES_PER_PUSH = 8;

/** A position to go on from, and the way to it from the start. */
interface Stage extends Built {
  tries: number;
  /** Its corrals, jammed boxes and cramped boxes. Each halves its share of the tries. */
  faults: number;
}

/**
 * The stages that a builder has reached. It goes deeper while it can. After that, stages of every
 * depth take turns, since any of them may be a deadlock that has not been detected.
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

  next(): Stage {
    const stages = this.#byDepth[this.#depth], { random } = this.#tools;
    const isByChance = random.below(TRIES_PER_CHANCE_TRY) === 0;
    return this.#current = isByChance
      ? stages[random.below(1 + random.below(stages.length))]
      : this.#mostDue(stages);
  }

  /** The least tried stage. Its faults are counted again, since more jams may be known by now. */
  #mostDue(stages: readonly Stage[]): Stage {
    const weightedTries = ({ tries, faults }: Stage): number => (tries + 1) * 2 ** faults;
    for (;;) {
      const stage = stages.reduce((a, b) => weightedTries(b) <= weightedTries(a) ? b : a);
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

  /** Ends a try in which no group has vanished. */
  fail(): void {
    if (++this.#current.tries < TRIES_BEFORE_JUMP) return;
    this.#depth = this.#tools.random.below(this.#byDepth.length);
  }

  /**
   * Keeps the position where a try got stuck, if it has fewer faults than the try's start, or just
   * as many after a long try. A tight room may take more untangling than one try can do.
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
