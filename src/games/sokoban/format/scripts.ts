// Finds the solutions and saved games among the notes below a board.

import type { Script } from "../../../formats/script/outline.ts";
import type { Range, Source } from "../../../formats/text/source.ts";
import type { NoteLine } from "./find_boards.ts";

const MOVE_WORDS = /\b(?:left|up|right|down)\b/gi;
/** What stands among moves: counts, brackets, the mark of a saved game, and a list's punctuation. */
const AMONG_MOVES = /[\d()[\]*\s,'"]/g;
/** Moves that are more likely a word or a name, such as `Dull`, `3D` or `L2`. */
const WORD = /^(?=.*u)[LURDlurd][lurd]{1,4}$|^\dD$|^\D{0,2}\d+$/;
/** A shorter line with a slip (a character that is no move) is taken for a word. */
const SHORTEST_WITH_SLIP = 8;
/** After a line this long, the next is more of the same moves, whatever it spells. */
const SHORTEST_WRAPPED = 30;

const LABEL = /^[^:]*\b(?:solution|saved? ?game|snapshot)s?\b(?! ?(?:name|comment|title))/i;
/** A label that can be nothing else, so that whatever follows it must be moves. */
const PLAIN_LABEL = /^(?:best |my |optimal )?solution(?:\/\w+)?[^a-z(:]*(?:\(.*\)|by .*)?:?$/i;
/** A line with more of a label's facts, such as `Date: 2020-01-01`. */
const KEY = /^[\w -]+:\s*\S/;
/** The start of a line that goes on with moves. */
const INLINE_LABEL = /^[^:]*:|^solution\s[\s=-]*(?=\d*[lurd(])/i;
const KNOWN_NOTE = /^(?:comment|note)/i;
const LEVELS_KEY = /^(?:title|par|note|ignore|comment|moves|lurd|path)\b/i;
const MOVES_KEY = /^(?:moves|lurd|path)\s*:/i;
const COUNTS = /(?<![\d/])(\d+) ?\/ ?(\d+)(?![\d/])/;
const NAMED_COUNTS =
  /(\d+) moves\W+(\d+) push|(?:moves|pushes):? (\d+)\W+(?:moves|pushes):? (\d+)/i;
/** Reverse play starts with a jump, if only an empty one. */
const JUMP = /^\[[lurd\d]*\]/i;

export function isLabel(text: string): boolean {
  return LABEL.test(text);
}

export function isScriptKey(text: string): boolean {
  return KEY.test(text) && !LEVELS_KEY.test(text) && !isLabel(text);
}

/** Whether a line is moves but for a few slips. More pass where a label has promised moves. */
function isMoves(line: string, isPromised: boolean): boolean {
  const text = isPromised ? line.replace(/^;/, "") : line;
  const marks = text.replace(MOVE_WORDS, "r").replace(AMONG_MOVES, "");
  const slips = marks.replace(/[lurd]/gi, "").length;
  const moves = marks.length - slips;
  if (moves === 0 || /^;|:/.test(text)) return false;
  if (isPromised && /^\W*(\w+\W+){0,2}(left|up|right|down)\b/i.test(text)) return true;
  if (isPromised) return slips <= Math.max(Math.min(moves, 2), moves / 4);
  const mayHaveSlips = text.length >= SHORTEST_WITH_SLIP && !text.includes(" ");
  // A lone `Up` or `Left 2` is a title.
  return slips <= Math.max(mayHaveSlips && moves >= 4 ? 2 : 0, moves / 10) &&
    !/^\D{0,2}\d+$|^(?:left|up|right|down)\b[\s\d]*$/i.test(text);
}

function spellsWord(text: string): boolean {
  return /^[A-Z][a-z]{2,}$/.test(text) && (WORD.test(text) || !isMoves(text, false));
}

/** Where moves start in a line that also has their label. */
function inlineStart(text: string, isPromised: boolean): number | undefined {
  const [label] = INLINE_LABEL.exec(text) ?? [];
  if (label === undefined) return undefined;
  const value = text.slice(label.length).trim();
  const holds = isLabel(label) || (isPromised && MOVES_KEY.test(label))
    ? isMoves(value, true) && (!spellsWord(value) || value.search(MOVE_WORDS) >= 0)
    : MOVES_KEY.test(label) && isMoves(value, false);
  return holds ? label.length : undefined;
}

/** Whether a label such as `Solution` stands above a line, with only blank lines and keys between. */
function isPromisedAt(lines: readonly NoteLine[], index: number): boolean {
  const line = lines.slice(0, index).findLast(({ text }) =>
    isLabel(text) || (text !== "" && !KEY.test(text))
  );
  return line !== undefined && isLabel(line.text) && inlineStart(line.text, false) === undefined;
}

/**
 * Whether a line in a title's place is really moves. `dlUR` is, unless it stands alone right above a
 * board. With `isLikelyTitle`, it is moves only under a label.
 */
export function holdsMoves(
  lines: readonly NoteLine[],
  index: number,
  isLikelyTitle = false,
): boolean {
  const { text } = lines[index];
  const isPromised = isPromisedAt(lines, index);
  if (inlineStart(text, isPromised) !== undefined) return true;
  if (PLAIN_LABEL.test(text) && COUNTS.test(text)) return true;
  const followsText = Boolean(lines[index - 1]?.text);
  if (isPromised) return isMoves(text, true) || (followsText && isLabel(lines[index - 1].text));
  const standsOnBoard = index === lines.length - 1 && index > 0 && !followsText;
  return isMoves(text, false) && !WORD.test(text) && !standsOnBoard && !isLikelyTitle;
}

/** The moves among the lines below a board. Each run of them is a script. */
export function scriptsIn(source: Source, lines: readonly NoteLine[]): Script[] {
  const scripts: Script[] = [];
  /** The last label that no moves have followed yet. */
  let promise: NoteLine | undefined;
  /** The first line below it that is neither moves nor a key. It is read if nothing better comes. */
  let prose: NoteLine[] = [];
  /** A plain label with no moves is still a script, so that it fails when it is replayed. */
  const breakPromise = (): void => {
    if (promise && PLAIN_LABEL.test(promise.text)) scripts.push(scriptOf(source, prose, promise));
    promise = undefined;
    prose = [];
  };
  for (let first = 0; first < lines.length; first++) {
    const line = lines[first];
    const { text, quoted } = line;
    if (text === "" && prose.length > 0) breakPromise();
    if (quoted || text === "") continue;
    const inline = inlineStart(text, promise !== undefined);
    const hasOwnLabel = inline !== undefined && (!promise || isLabel(text.slice(0, inline)));
    if (inline === undefined && isLabel(text)) {
      // `Date of solution: 2020` is only one more fact of the label above.
      if (promise && KEY.test(text) && !PLAIN_LABEL.test(text)) continue;
      breakPromise();
      promise = line;
      continue;
    }
    const isWord = !promise && spellsWord(text) && !lines[first + 1]?.text;
    if (inline === undefined && (isWord || !isMoves(text, promise !== undefined))) {
      const isProse = !KEY.test(text) && /^[^;].*[a-z]/i.test(text);
      if (promise && PLAIN_LABEL.test(promise.text)) {
        if (isProse && prose.length === 0) prose = [line];
      } else if (isProse || KNOWN_NOTE.test(text)) promise = undefined;
      // A count may be wrapped from its move.
      if (!/^\d+$/.test(text) || !isMoves(lines[first + 1]?.text ?? "", false)) continue;
    }
    if (hasOwnLabel) breakPromise();
    // Any line right above the moves names them. One further up must say that it does.
    const above = lines[first - 1];
    const isNamed = above?.text && !above.quoted && !KEY.test(above.text) &&
      above.end > (scripts.at(-1)?.bodies.at(-1)?.end ?? -1);
    const label = hasOwnLabel
      ? { ...line, text: text.slice(0, inline) }
      : promise ?? (isNamed ? above : undefined);
    const run = lines.slice(first, runEnd(lines, first, label, inline));
    const raw = inline === undefined ? "" : source.raw(line.start, line.end);
    const skipped = raw.includes(":") ? raw.indexOf(":") + 1 : raw.search(/\S/) + (inline ?? 0);
    first += run.length - 1;
    if (skipped > 0) run[0] = { ...line, start: line.start + skipped, text: text.slice(inline) };
    const script = scriptOf(source, run, label);
    script.keys = keysAround(lines, first + 1 - run.length, first, label);
    scripts.push(script);
    [promise, prose] = [undefined, []];
  }
  breakPromise();
  return scripts;
}

/** The keys between a label and its moves, and those that follow the moves with no blank line. */
function keysAround(
  lines: readonly NoteLine[],
  first: number,
  last: number,
  label?: NoteLine,
): NoteLine[] {
  const isOwn = (line?: NoteLine): boolean => isScriptKey(line?.text ?? "");
  let [start, end] = [first, last + 1];
  while (label && isOwn(lines[start - 1]) && lines[start - 1].start > label.start) start--;
  while (isOwn(lines[end])) end++;
  return [...lines.slice(start, first), ...lines.slice(last + 1, end)];
}

/** The index past the last line of the moves that start at `first`. */
function runEnd(lines: readonly NoteLine[], first: number, label?: NoteLine, inline = 0): number {
  const isPromised = label !== undefined && isLabel(label.text);
  const stated = Number(isPromised && COUNTS.exec(label.text)?.[1]);
  // A mail or a web page may put a blank line after each.
  const isDoubleSpaced = isPromised && inline === 0 && lines[first - 1].text === "";
  let end = first + 1;
  let length = lines[first].text.length - inline;
  for (let next = end; next < lines.length && !lines[next].quoted; next++) {
    const { text } = lines[next];
    const before = lines[next - 1].text;
    if (text === "") {
      const wantsMore = length < stated && !/\d/.test(lines[first].text.slice(inline));
      if (before === "" || !(isDoubleSpaced || wantsMore)) break;
      continue;
    }
    // Digits at the end of a line are part of a count only if moves follow them.
    if (/^\d+$/.test(text)) continue;
    if (spellsWord(text) && before.length < SHORTEST_WRAPPED && !(length < stated)) break;
    if (!isMoves(text, isPromised && before !== "") && !/^[lurd\d()*]+$/i.test(text)) break;
    end = next + 1;
    length += text.length;
  }
  return end;
}

export function scriptName(label: string): string {
  return label.replace(/^;\s*|[\s:=-]+$/g, "");
}

function scriptOf(source: Source, lines: readonly NoteLine[], label?: NoteLine): Script {
  const solution = label && /solution/i.test(label.text) ? label : undefined;
  const counts = solution && (COUNTS.exec(solution.text) ?? NAMED_COUNTS.exec(solution.text));
  const [moves, pushes] = counts?.slice(1).filter(Boolean) ?? [];
  // Under a label, moves may be written as comments.
  const stretches: Range[] = lines.some(({ text }) => text.startsWith(";"))
    ? lines.map(({ start, end }) => ({
      start: start + source.raw(start, end).indexOf(";") + 1,
      end,
    }))
    : lines.slice(0, 1).map(({ start }) => ({ start, end: lines[lines.length - 1].end }));
  // A `*` marks where a saved game stands. The moves after it are only there to be redone.
  const mark =
    stretches.map(({ start, end }) => start + source.bytes.subarray(start, end).indexOf(0x2a))
      .find((at, i) => at >= stretches[i].start) ?? Infinity;
  const played = stretches.filter(({ start }) => start <= mark)
    .map(({ start, end }) => ({ start, end: Math.min(end, mark) }));
  const undone = stretches.filter(({ end }) => end > mark)
    .map(({ start, end }) => ({ start: Math.max(start, mark + 1), end }));
  return {
    source,
    bodies: solution ? [...played, ...undone] : played,
    undone: solution ? undefined : undone,
    expects: [],
    alphabet: "lurd",
    wrapped: true,
    solution,
    stated: moves === undefined ? undefined : { moves: Number(moves), pushes: Number(pushes) },
    reverse: !solution && JUMP.test(lines[0]?.text ?? "") ? lines[0] : undefined,
    name: label && scriptName(label.text) || undefined,
  };
}
