// Move ordering for the feature search: ranks one position's moves, and advises the best few.

import { clamp } from "../core/numbers.ts";
import { type Random, scramble } from "../core/random.ts";
import type { Features } from "./board.ts";
import type { Budget } from "./budget.ts";
import { Records } from "./records.ts";

/**
 * How one feature search orders its moves. No style loses a solution. A level is often solved at
 * once in one style and never in another, so many short searches do better than a long one.
 */
export interface SearchStyle {
  /** Few regions count for more than progress, and only the best move of all is advised. */
  readonly opensFirst?: boolean;
  /** With `opensFirst`: no move weighs anything, so a group's best move always comes next. */
  readonly isGreedy?: boolean;
  /** A position that is no better than one on the way to it stays in that one's group. */
  readonly staysInGroup?: boolean;
  /** Positions with more or less hindrance are groups of their own. */
  readonly groupsByHindrance?: boolean;
  /** A move that makes no progress takes its box away from its target, and not towards it. */
  readonly keepsBack?: boolean;
  /** A random number below this, which depends on `seed`, is added to each distance. */
  readonly noise?: number;
  readonly seed?: number;
}

const NOISES = [0, 4, 4, 16];

/** A style with the `fixed` settings, and the rest drawn at random. */
export function randomStyle(random: Random, fixed: SearchStyle = {}): SearchStyle {
  const { opensFirst = false } = fixed;
  const coin = (): boolean => random.below(2) === 0;
  return {
    isGreedy: opensFirst && coin(),
    staysInGroup: true,
    groupsByHindrance: opensFirst || coin(),
    keepsBack: !opensFirst && coin(),
    noise: random.pick(NOISES),
    seed: random.below(2 ** 30),
    ...fixed,
  };
}

/**
 * The Luby sequence 1, 1, 2, 1, 1, 2, 4, ... of restart lengths, for `attempt` from 1 (Luby,
 * Sinclair and Zuckerman, 1993). It wastes little, whatever the right length is.
 */
export function restartLength(attempt: number): number {
  const half = 2 ** (31 - Math.clz32(attempt));
  return attempt === 2 * half - 1 ? half : restartLength(attempt - half + 1);
}

/** A flag on a slot: the move is one push of a line of boxes, so its first box goes to the end. */
export const LINE = 1 << 30;

// The fields of a candidate. `ARRIVAL` is `4 * cell + side`: where the box goes, and on which side
// of it the player ends.
const SLOT = 0;
const ARRIVAL = 1;
const PROGRESS = 2;
const REGIONS = 3;
const HINDRANCE = 4;
/** The change in the box's `waysShut`. */
const SHUT = 5;
/** How well the move makes room for the next step, or 0. */
const CLEARANCE = 6;
/** The estimate of the pushes left, which breaks a tie in rank. */
const DISTANCE = 7;
const RANK = 8;
/** 1 for a move that is advised, and -1 for one that is passed over. */
const ADVICE = 9;
const CANDIDATE = 10;

// A rank packs the progress, the regions and the hindrance, each capped to fit its bits.
const RANK_BITS = 24;
const PROGRESS_BITS = 13;
const REGION_BITS = 5;
const HINDRANCE_BITS = 6;
/** Above any distance. */
const FARTHEST = 2 ** 24;
/** `SHUT` is never below minus this. */
const MOST_OPENED = 4;
/** Where there are no more moves than this, all are as good as advised. */
const FEW_MOVES = 3;
const LOST = -1;
/** A priority is a weight above a rank, in 31 bits. */
const HEAVIEST = 2 ** (31 - RANK_BITS) - 1;

export function weightOf(priority: number): number {
  return priority >> RANK_BITS;
}

/** The features of a position itself, which its moves are to improve on. */
interface Standing {
  readonly progress: number;
  readonly regions: number;
  readonly hindrance: number;
}

/** What a closer look at a move shows. `known` is only likely, and `lost` is proved. */
export type Outlook = "new" | "known" | "lost";
type Foresee = (slot: number, arrival: number) => Outlook;
type Taker = (priority: number, tie: number, slot: number, arrival: number) => void;

export class Candidates extends Records {
  readonly #style: SearchStyle;
  readonly #features: Features;
  readonly #foresee: Foresee;

  constructor(style: SearchStyle, features: Features, foresee: Foresee, budget: Budget) {
    super(CANDIDATE, budget);
    [this.#style, this.#features, this.#foresee] = [style, features, foresee];
  }

  add(move: number, to: number, side: number, regions: number, shut: number): void {
    const features = this.#features, { data } = this;
    const at = this.count++ * CANDIDATE, slot = move & ~LINE;
    data[at + SLOT] = move;
    data[at + ARRIVAL] = to << 2 | side;
    data[at + REGIONS] = regions;
    data[at + SHUT] = shut;
    data[at + CLEARANCE] = features.clearance?.(slot, to) ?? 0;
    data[at + PROGRESS] = features.progress(slot, to);
    data[at + HINDRANCE] = features.hindrance(slot, to);
    data[at + DISTANCE] = features.distance(slot, to, side);
  }

  /** Ranks the moves, and advises the best for each of a few aims. `salt` varies the noise. */
  judge(now: Standing, salt: number): void {
    const { data } = this, { opensFirst, keepsBack, noise, seed = 0 } = this.#style;
    for (let at = 0; at < this.count * CANDIDATE; at += CANDIDATE) {
      const left = capped(2 ** PROGRESS_BITS - 1 - data[at + PROGRESS], PROGRESS_BITS);
      const regions = capped(data[at + REGIONS], REGION_BITS);
      const hindrance = capped(
        data[at + HINDRANCE] + data[at + SHUT] + MOST_OPENED,
        HINDRANCE_BITS,
      );
      const lead = opensFirst ? regions << PROGRESS_BITS | left : left << REGION_BITS | regions;
      data[at + RANK] = lead << HINDRANCE_BITS | hindrance;
      if (noise) data[at + DISTANCE] += (scramble(salt ^ seed ^ at) >>> 1) % noise;
      if (keepsBack && data[at + PROGRESS] <= now.progress) {
        data[at + DISTANCE] = FARTHEST - data[at + DISTANCE];
      }
      data[at + ADVICE] = 0;
    }
    if (opensFirst) return void this.#advise(RANK, -1, 2 ** RANK_BITS, -Infinity, Infinity);
    if (!this.#advise(PROGRESS, 1, now.progress, -Infinity, Infinity)) {
      this.#advise(CLEARANCE, 1, 0, now.progress, now.regions);
    }
    this.#advise(REGIONS, -1, now.regions, now.progress, Infinity);
    this.#advise(HINDRANCE, -1, now.hindrance, now.progress, now.regions);
    this.#advise(SHUT, -1, 0, now.progress, now.regions);
  }

  /** Hands on each move that is not proved lost. One that is not advised adds 1 to `weight`. */
  handOut(weight: number, take: Taker): void {
    const { data, count } = this, isFree = this.#style.isGreedy || count <= FEW_MOVES;
    for (let at = 0; at < count * CANDIDATE; at += CANDIDATE) {
      if (data[at + RANK] === LOST) continue;
      const own = Math.min(HEAVIEST, weight + (isFree ? 0 : +(data[at + ADVICE] < 1)));
      const priority = own << RANK_BITS | data[at + RANK];
      take(priority, data[at + DISTANCE], data[at + SLOT], data[at + ARRIVAL]);
    }
  }

  /**
   * One of FESS's advisors: advises the move that most improves a feature on its value `now`, in
   * the direction of `sign`. The move must have at least `progress` and at most `regions`.
   */
  #advise(feature: number, sign: number, now: number, progress: number, regions: number): boolean {
    const { data } = this, end = this.count * CANDIDATE;
    for (;;) {
      let best = -1;
      let most = 0;
      for (let at = 0; at < end; at += CANDIDATE) {
        const gain = sign * (data[at + feature] - now);
        if (
          gain <= 0 || gain < most || data[at + ADVICE] < 0 || data[at + PROGRESS] < progress ||
          data[at + REGIONS] > regions
        ) continue;
        if (
          gain > most ||
          (data[at + RANK] - data[best + RANK] || data[at + DISTANCE] - data[best + DISTANCE]) < 0
        ) {
          best = at;
          most = gain;
        }
      }
      if (best < 0) return false;
      if (data[best + ADVICE] > 0) return true;
      const outlook = this.#foresee(data[best + SLOT], data[best + ARRIVAL]);
      data[best + ADVICE] = outlook === "new" ? 1 : -1;
      if (outlook === "new") return true;
      if (outlook === "lost") data[best + RANK] = LOST;
    }
  }
}

function capped(value: number, bits: number): number {
  return clamp(value, 0, (1 << bits) - 1);
}
