// How often a model solves a level in k tries (Chen and others, 2021), and how sure that is.

import { clamp, sumOf } from "../../../core/numbers.ts";

/** The attempts at one level, and those of them that passed. */
export interface Tries {
  readonly tried: number;
  readonly passed: number;
}

export interface PassAt {
  readonly k: number;
  /** The mean over the levels, and its 95% interval. All are `null` where no level counts. */
  readonly share: number | null;
  readonly low: number | null;
  readonly high: number | null;
  /** The levels that count, and those that have fewer than k attempts. */
  readonly levels: number;
  readonly leftOut: number;
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

export function passAt(k: number, all: readonly Tries[]): PassAt {
  const levels = all.filter(({ tried }) => tried >= k), { length: n } = levels;
  const counts = { levels: n, leftOut: all.length - n };
  if (n === 0) return { k, share: null, low: null, high: null, ...counts };
  const share = sumOf(levels, (level) => 1 - chanceOfNoPass(k, level)) / n;
  // Wilson's score interval.
  const centre = share + Z * Z / (2 * n), scale = 1 + Z * Z / n;
  const spread = Z * Math.sqrt(share * (1 - share) / n + Z * Z / (4 * n * n));
  const low = clamp((centre - spread) / scale, 0, share);
  const high = clamp((centre + spread) / scale, share, 1);
  return { k, share, low, high, ...counts };
}

/** C(tried - passed, k) / C(tried, k), as a product that cannot overflow. */
function chanceOfNoPass(k: number, { tried, passed }: Tries): number {
  let chance = 1;
  for (let drawn = 0; drawn < k && chance > 0; drawn++) {
    chance *= (tried - passed - drawn) / (tried - drawn);
  }
  return chance;
}
