// Pairs each level of a new pack with the level of the old pack that it came from.

import { sharedEnds } from "../../core/bytes.ts";
import { rowsOf } from "../../core/grid.ts";
import { lineUp } from "../../core/symmetry.ts";
import { shapeKey } from "../../engine/identity.ts";
import type { PackLevel } from "../../engine/result.ts";
import { type Content, textBytes } from "../../formats/text/encoding.ts";
import type { Range } from "../../formats/text/source.ts";

type Change = "added" | "removed" | "edited" | "same-puzzle";

/** A level, and its file's name relative to its pack, so that both versions have the same name. */
export interface Placed {
  readonly opened: PackLevel;
  readonly file: string;
}

export interface Pair {
  readonly change: Change;
  readonly old?: PackLevel;
  readonly new?: PackLevel;
}

/** A level with no key is left for a later way to pair. */
type KeyOf = (level: Placed) => string | undefined;

/** A title such as `Level 3` is no key, since it changes when levels are reordered. */
const titleOf: KeyOf = ({ opened: { level, draft } }) => {
  const title = level?.title ?? draft.title;
  return /^(level ?)?\d*$/i.test(title ?? "") ? undefined : title;
};
const shapeOfLevel: KeyOf = ({ opened: { level } }) => level && shapeKey(level);
const inItsFile = (keyOf: KeyOf): KeyOf => (level) => {
  const key = keyOf(level);
  return key && `${level.file}\n${key}`;
};

/** All that a reader would see of a level, but its number. */
const wholeOf: KeyOf = (placed) => {
  const { level, draft, errors, grid } = placed.opened;
  const keys = level
    ? [level.settings, level.par, level.pushPar, level.author, level.note]
    : errors.map(({ rule }) => rule);
  const rows = grid && rowsOf(grid);
  return JSON.stringify([level?.game.name, rows, titleOf(placed), keys, draft.comments?.()]);
};

/** The keys to pair by, surest first, each with the change that a match means. */
const WAYS: readonly (readonly [KeyOf, Change | "none"])[] = [
  [inItsFile(wholeOf), "none"],
  [inItsFile(shapeOfLevel), "same-puzzle"],
  [shapeOfLevel, "same-puzzle"],
  [inItsFile(titleOf), "edited"],
  [inItsFile(({ opened: { draft } }) => draft.index === undefined ? "alone" : undefined), "edited"],
  [titleOf, "edited"],
];

/** The changes, in the order of the new levels, and then those that were removed. */
export function pairLevels(old: readonly Placed[], now: readonly Placed[]): Pair[] {
  const [left, unpaired] = [new Set(old), new Set(now)];
  // Each new level counts as added until it is paired.
  const pairs = new Map<Placed, Pair>(now.map((is) => [is, { change: "added", new: is.opened }]));
  const pair = (was: Placed, is: Placed, change: Change | "none"): void => {
    if (!left.has(was) || !unpaired.delete(is)) return;
    left.delete(was);
    if (change === "none") pairs.delete(is);
    else pairs.set(is, { change, old: was.opened, new: is.opened });
  };
  const pairBy = (keyOf: KeyOf, change: Change | "none"): void => {
    const byKey = new Map<string | undefined, Placed[]>();
    for (const was of [...left].reverse()) {
      const key = keyOf(was);
      if (!byKey.get(key)?.push(was)) byKey.set(key, [was]);
    }
    for (const is of unpaired) {
      const key = keyOf(is), was = key && byKey.get(key)?.pop();
      if (was) pair(was, is, change);
    }
  };
  for (const way of WAYS) pairBy(...way);
  for (const { was, is } of alikeFirst([...left], [...unpaired])) pair(was, is, "edited");
  // A level that was redrawn whole still has its place.
  pairBy(inItsFile(({ opened: { draft } }) => `${draft.index} ${draft.title}`), "edited");
  const removed = [...left].map(({ opened }): Pair => ({ change: "removed", old: opened }));
  return [...pairs.values(), ...removed];
}

/** Each level is compared with this many old ones before and after its own place in the list. */
const NEIGHBOURS = 50;
/** Boards are alike if at most this share of the larger one's cells differs. */
const MOST_UNLIKE = 0.25;

/** The pairs of levels whose boards are alike, the most alike first. */
function alikeFirst(old: readonly Placed[], now: readonly Placed[]): { was: Placed; is: Placed }[] {
  const grids = new Map([...old, ...now].map((one) => [one, one.opened.grid]));
  return now.flatMap((is, i) => {
    const place = Math.floor(i * old.length / now.length);
    return old.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS).flatMap((was) => {
      const [a, b] = [grids.get(was), grids.get(is)];
      if (!a || !b || was.opened.checked.game !== is.opened.checked.game) return [];
      const unlike = lineUp(a, b).cells.length / Math.max(a.cells.length, b.cells.length);
      return unlike <= MOST_UNLIKE ? { was, is, unlike } : [];
    });
  }).sort((a, b) => a.unlike - b.unlike);
}

/** Two versions of a file, less the levels that lie in the text they share at either end. */
export function withoutSharedEnds(
  [old, now]: readonly { content: Content; levels: readonly PackLevel[] }[],
): (readonly PackLevel[])[] {
  const [a, b] = [old, now].map(({ content }) => textBytes(content, Infinity));
  if (!a || !b) return [old.levels, now.levels];
  const { before, after } = sharedEnds(a, b);
  const count = (isShared: (extent: Range, length: number) => boolean): number => {
    const countIn = (levels: readonly PackLevel[], { length }: Uint8Array): number =>
      levels.filter(({ draft: { extent } }) => extent && isShared(extent, length)).length;
    return Math.min(countIn(old.levels, a), countIn(now.levels, b));
  };
  const first = count(({ end }) => end < before);
  const last = count(({ start }, length) => start > length - after);
  return [old, now].map(({ levels }) => levels.slice(first, levels.length - last));
}
