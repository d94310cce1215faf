import type { Random } from "../core/random.ts";

/**
 * The tastes of one feature search. None loses a solution. A level is usually solved at once in one
 * style and never in another, so many short searches in different styles do better than a long one.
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
  /** Distances are misjudged by less than this, as `seed` decides. */
  readonly noise?: number;
  readonly seed?: number;
}

const NOISES = [0, 4, 4, 16];

/** A style with some tastes `fixed`, and the rest drawn. */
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
 * The lengths 1, 1, 2, 1, 1, 2, 4, ... of searches that start afresh, from the first (Luby, Sinclair
 * and Zuckerman, 1993). They waste little whatever the right length is, and grow without bound.
 */
export function restartLength(attempt: number): number {
  const half = 2 ** (31 - Math.clz32(attempt));
  return attempt === 2 * half - 1 ? half : restartLength(attempt - half + 1);
}
