/** `1234567` as `1,234,567`. `toLocaleString` would load ICU data and slow every start. */
export function grouped(number: number): string {
  return String(number).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",");
}

export function plural(noun: string): string {
  return noun + (/(x|sh|ch)$/.test(noun) ? "es" : "s");
}

/** `1 move`, `2 moves`, `3 boxes`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${count === 1 ? noun : plural(noun)}`;
}

/** `a, b or c`. */
export function listed(items: readonly string[], conjunction = "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** The first few of some items, and how many more there are. */
export function firstFew(items: readonly string[], most = 3): string {
  const more = items.length > most ? [`${grouped(items.length - most)} more`] : [];
  return listed([...items.slice(0, most), ...more], "and");
}

/** A user's text in backticks, cut short so that a message stays one line. */
export function quoted(text: string): string {
  return `\`${text.length > 48 ? `${text.slice(0, 45).toWellFormed()}...` : text}\``;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Text broken at spaces, and inside a word only where that alone is too long. */
export function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, "gsu")) ?? [];
}

/** The items of a list separated by commas or spaces. */
export function splitList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

/** The runs of letters and digits in some text, in lower case, as for a file's name or a link. */
export function plainWords(text: string): string[] {
  return text.normalize().toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Orders names as people do: `level2` before `level10`, whatever their case. It uses no locale. */
export function compareNaturally(a: string, b: string): number {
  // A number sorts by its length and then by its digits, and a folder's files stay together.
  const keyOf = (name: string): string =>
    name.toLowerCase().replaceAll("/", "\0").replace(
      /0*(\d+)/g,
      (_, digits: string) => `0${String.fromCharCode(digits.length)}${digits}`,
    );
  const [first, second] = keyOf(a) === keyOf(b) ? [a, b] : [keyOf(a), keyOf(b)];
  return Number(first > second) - Number(first < second);
}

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

/** The known word with the least edit distance from `word`, up to `maxSlips` and ignoring case. */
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
  const meant =
    known.find((other) => word.replace(/^-+/, "").length > 2 && other.startsWith(word)) ??
      nearest(word, known);
  if (meant !== undefined) return `did you mean \`${meant}\`?`;
  return fallback ?? `use ${listed(known.map((other) => `\`${other}\``))}`;
}

// Controls, line separators and the marks that reorder text: all that a terminal would act on.
const CONTROL = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/u;
// GitHub Actions takes `##[` for a command anywhere in a line, and `::name::` at its start. Azure
// Pipelines takes `##vso[`.
const CI_COMMAND = /(?<=##(?:vso)?)\[|:(?<=^\s*:)(?=:[^\s:])/;
const ACTIVE = new RegExp(`${CONTROL.source}|${CI_COMMAND.source}`, "gu");

/** A user's text with whatever a terminal or an XML parser would act on written as an escape. */
export function printable(text: string): string {
  return text.replace(ACTIVE, (character) => {
    const named = { "\n": "\\n", "\r": "\\r", "\t": "\\t" }[character];
    const hex = character.charCodeAt(0).toString(16);
    return named ?? (hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, "0")}`);
  });
}

/** macOS writes an accent as a character of its own, and other systems do not. */
export function nameKey(name: string): string {
  return name.normalize().trim().toLowerCase();
}
