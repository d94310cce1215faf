import { LIMITS } from "../../../core/limits.ts";

const LARGEST_BOARD = (LIMITS.side + 1) ** 2;

/**
 * Multiplies out a line such as `7#|#@$2-.#|2(#-)`. Returns, for each character of the result, its
 * index in the line; or why that cannot be done, and at which index.
 */
export function unpack(line: string): number[] | { fault: "too-large" | "bracket"; index: number } {
  const result: number[] = [];
  const groups: { index: number; start: number; count: number }[] = [];
  /**
   * Repeats the result from `start` on. The size is checked first, so a huge count costs nothing.
   */
  const repeat = (start: number, count: number): boolean => {
    const unit = result.splice(start);
    const limit = unit.some((index) => line[index] === "|") ? LARGEST_BOARD : LIMITS.side;
    if (unit.length === 0) return true;
    if (unit.length * count > limit || start + unit.length * count > LARGEST_BOARD) return false;
    for (let i = 0; i < count; i++) for (const index of unit) result.push(index);
    return true;
  };
  for (const { 0: token, 1: digits, 2: symbol, index } of line.matchAll(/(\d*)(\D)/gs)) {
    const count = digits === "" ? 1 : Number(digits);
    if (symbol === "(") {
      if (groups.push({ index, start: result.length, count }) > LIMITS.nesting) {
        return { fault: "too-large", index };
      }
    } else if (symbol === ")") {
      const group = groups.pop();
      if (!group) return { fault: "bracket", index };
      if (!repeat(group.start, group.count)) return { fault: "too-large", index: group.index };
    } else if (!repeat(result.push(index + token.length - 1) - 1, count)) {
      return { fault: "too-large", index };
    }
  }
  return groups.length > 0 ? { fault: "bracket", index: groups[0].index } : result;
}
