import { UserError } from "./user_error.ts";
import { listed, quoted } from "./words.ts";

/** Whether at most `slips` wrong, missing, extra or swapped letters turn `a` into `b`. */
function isWithin(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const restMatches = (skipA: number, skipB: number): boolean =>
    isWithin(a.slice(same + skipA), b.slice(same + skipB), slips - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return restMatches(1, 1) || restMatches(1, 0) || restMatches(0, 1) ||
    (swapped && restMatches(2, 2));
}

/** The known word that is the fewest slips from `word`, ignoring case. */
export function nearest(
  word: string,
  known: readonly string[],
  maxSlips = word.length > 4 ? 2 : 1,
): string | undefined {
  for (let slips = 0; slips <= maxSlips; slips++) {
    const found = known.find((other) => isWithin(word.toLowerCase(), other.toLowerCase(), slips));
    if (found !== undefined) return found;
  }
}

/** "did you mean ...?" where a known word is near, and otherwise `fallback` or the choices. */
export function suggestion(word: string, known: readonly string[], fallback?: string): string {
  const meant = nearest(word, known) ??
    known.find((other) => word.length > 2 && other.startsWith(word));
  if (meant !== undefined) return `did you mean \`${meant}\`?`;
  return fallback ?? `use ${listed(known.map((other) => `\`${other}\``))}`;
}

/** The choice that the user gave for an option, in any case. */
export function chosenFrom<T extends string>(
  choices: readonly T[],
  option: string,
  text: string,
): T {
  const chosen = choices.find((choice) => choice === text.toLowerCase());
  if (chosen) return chosen;
  throw new UserError(`\`--${option}\` cannot be ${quoted(text)}`, suggestion(text, choices));
}
