// Tells how a script's moves are laid out as a list, and whether that layout is ambiguous.

import type { Fault, Problem } from "../../core/finding.ts";
import { DIRECTIONS } from "../../core/moves.ts";
import type { Notation } from "./notation.ts";
import type { Script } from "./outline.ts";

/** How much of a script shows its style. The rest is read in the same way. */
const HEAD_BYTES = 65_536;

// These patterns match raw text, as `Source.raw` gives it, so `\xe2\x86\x92` is `→`.
const ARROW = /[-=]{0,3}>|[<^]|\xe2\x86[\x90-\x93]/g;
export const RIGHT_ARROW = /^(?:[-=]{0,3}>|\xe2\x86\x92)/;
const ANGLE_BRACKETS =
  /<+[a-z\d][^<>\r\n]*(?<=[a-z)*])>+|^[ \t]*<+[^<>]*[a-z][^<>a-z]*>+[ \t]*$/gim;
const LAST_WHOLE_ITEM = /[a-z][^a-z]{0,80}$|\d\D{0,80}$/i;
const COMMENT_OR_FENCE = /(?<=^|\s)(?:[#;][^\r\n]*|[`~]{3}[`~\w-]*(?=\s|$))|\xc2?\xa0/g;

/** For each byte, whether it starts a number, an arrow or a bullet. */
const IS_MARK = Array.from(
  { length: 256 },
  (_, byte) => /[\d<^>*\xe2]/.test(String.fromCharCode(byte)),
);

/** A mark that the grammar would play, but that a person may have meant as punctuation. */
interface Doubt extends Problem {
  readonly mark: RegExpExecArray;
}

interface ListStyle {
  /** Whether right arrows only stand between moves, as in `left → up`. */
  readonly arrowsSeparate: boolean;
  /** What lets the script be read in two ways, if anything does. */
  readonly doubt?: Fault;
}

export function listStyle(script: Script, notation: Notation): ListStyle {
  if (!hasMarks(script)) return { arrowsSeparate: false };
  const text = headOf(script);
  // `v` is the arrow for down, so it is no sign of letters.
  const isMixed = notation.kind === "columns" || /[a-uw-z]/i.test(text);
  const arrows = isMixed ? [...text.matchAll(ARROW)] : [];
  const arrowsSeparate = arrows.length > 0 && standBetweenMoves(arrows, text, notation);
  const doubt = numbering(text, notation) ?? starredList(text, notation) ??
    (arrowsSeparate || notation.kind === "columns" ? undefined : strayArrow(arrows, text));
  if (!doubt) return { arrowsSeparate };
  const { mark, message, help } = doubt;
  const start = startOf(script) + mark.index;
  const place = script.source.place(start, start + mark[0].length);
  return { arrowsSeparate, doubt: { message, help, place } };
}

/** Most scripts are only letters, and looking at their bytes is far quicker than making a text. */
function hasMarks(script: Script): boolean {
  const { bytes } = script.source, first = startOf(script);
  const end = Math.min(bytes.length, first + HEAD_BYTES);
  for (let offset = first; offset < end; offset++) if (IS_MARK[bytes[offset]]) return true;
  return false;
}

function startOf({ bodies }: Script): number {
  return bodies.find(({ start, end }) => end > start)?.start ?? 0;
}

/** The first moves as raw text. Keys and comments become blanks, so that offsets stay the same. */
function headOf(script: Script): string {
  const first = startOf(script);
  let text = "";
  for (const { start, end } of script.bodies) {
    if (end <= start) continue;
    if (start - first > HEAD_BYTES) break;
    const stop = Math.min(end, first + HEAD_BYTES);
    text = text.padEnd(start - first, "\n") + script.source.raw(start, stop);
    if (stop < end) text = text.slice(0, text.search(LAST_WHOLE_ITEM) + 1);
  }
  return text.replace(COMMENT_OR_FENCE, (blank) => " ".repeat(blank.length));
}

/** Whether all arrows point right and have one move, or one run of letters, on each side. */
function standBetweenMoves(arrows: RegExpExecArray[], text: string, { kind }: Notation): boolean {
  const move = kind === "columns" ? /\d+/g : /[a-z*]+/gi;
  const holdsOneMove = (item: string): boolean => {
    const counts = item.split(/[\r\n]+/).map((line) => line.match(move)?.length ?? 0);
    return counts.includes(1) && counts.every((count) => count <= 1);
  };
  return arrows.every(([arrow]) => RIGHT_ARROW.test(arrow)) &&
    text.split(ARROW).every(holdsOneMove);
}

/** Arrows among letters are moves, unless they could all be something else. */
function strayArrow(arrows: RegExpExecArray[], text: string): Doubt | undefined {
  if (arrows.length === 0) return undefined;
  const meaning = arrows.every(([arrow]) => RIGHT_ARROW.test(arrow))
    ? "punctuation"
    : text.replace(ANGLE_BRACKETS, "").search(ARROW) < 0
    ? "a bracket"
    : repeatWords(text)
    ? "a picture of the move beside it"
    : undefined;
  return meaning && {
    mark: arrows[0],
    message: `this arrow may be a move, or only ${meaning}`,
    help: "remove the arrows, or write them as the other moves are written",
  };
}

/** Whether the arrows spell the same moves as the words do, as in `up ↑, left ←`. */
function repeatWords(text: string): boolean {
  const words = (text.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => word !== "v")
    .map((word) => DIRECTIONS.findIndex((name) => name === word || name[0] === word));
  const arrows = (text.match(/[<^>]|\bv\b|(?<=\xe2\x86)[\x90-\x93]/g) ?? [])
    .map((arrow) => "<^>v\x90\x91\x92\x93".indexOf(arrow) % DIRECTIONS.length);
  return words.join() === arrows.join();
}

/** Finds numbers that count up from 0 or 1, as in `1 left 2 up`: they may only number the moves. */
function numbering(text: string, { kind }: Notation): Doubt | undefined {
  const isColumns = kind === "columns";
  const countsUp = (numbers: readonly RegExpExecArray[], total = 0): boolean =>
    numbers.length === total && total >= (isColumns ? 3 : 2) && Number(numbers[0][0]) <= 1 &&
    numbers.every(([digits], i) => Number(digits) === Number(numbers[0][0]) + i);
  const starting = [...text.matchAll(/(?<=^[ \t]{0,80})\d+(?=[ \t,]+[^\s,])/gm)];
  const spaced = isColumns ? [] : [...text.matchAll(/(?<!\d)\d+(?=[ \t,])/g)];
  const numbers = countsUp(starting, text.match(/\S[^\r\n]*/g)?.length)
    ? starting
    : countsUp(spaced, text.match(/\d+/g)?.length)
    ? spaced
    : undefined;
  return numbers && {
    mark: numbers[1],
    message: `\`${numbers[1][0]}\` may be ${isColumns ? "a column" : "a count"}, ` +
      "or only the number of a step",
    help: "number steps as in `2.`, " +
      (isColumns ? "or write the columns on one line" : "or write counts as in `2l`"),
  };
}

/** Where `*` is a move, Markdown's bullets and bold type could be played. */
function starredList(text: string, notation: Notation): Doubt | undefined {
  const action = notation.kind === "steps" && notation.actions.find(({ symbol }) => symbol === "*");
  const mark = action && /\*/.exec(text);
  if (!mark) return undefined;
  const lines = text.match(/\S[^\r\n]*/g) ?? [];
  const isBulleted = lines.length > 1 && lines.every((line) => /^\* +[a-z]+\s*$/i.test(line)) &&
    /left|up|right|down/i.test(text);
  if (!isBulleted && !lines.some((line) => /^\*\*[^*]+\*\*\s*$/.test(line))) return undefined;
  return {
    mark,
    message: `this \`*\` may be the move \`${action.word}\`, or only Markdown`,
    help: `remove the stars, or write \`${action.word}\``,
  };
}
