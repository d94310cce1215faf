import type { Script } from "../../../formats/script/outline.ts";
import type { Range, Source } from "../../../formats/text/source.ts";
import type { NoteLine } from "./notes.ts";

/** `[` and `]` are jumps of reverse play. They are taken in, so that they are refused by name. */
const ONLY_MOVES = /^[lurd\d()[\]*]+$/i;
const LABEL = /solution|saved? ?game|snapshot/i;
/** A line that promises moves below it, so that a slip in them must not make them a note. */
const PLAIN_LABEL = /^(best |my )?(solution|saved? ?game|snapshot)\b(?! ?(name|comment|title))/i;
/** A line with more of a label's facts, such as `Date: 2020-01-01`. */
const KEY = /^[\w -]+:\s*\S/;
/** In a shorter line, a slip makes a word. */
const SHORTEST_WITH_SLIP = 8;
const INLINE =
  /^([^:]*\b(?:solution|saved? ?game|snapshot)\b(?! ?(?:name|comment|title))[^:]*):\s*(?=.*[lurd])([lurd\d()[\]*]+)$/i;

/**
 * Whether a line that stands where a title could is moves. `dlUR` is, unless it is right on a
 * board.
 */
export function holdsMoves(lines: readonly NoteLine[], index: number): boolean {
  const { text } = lines[index];
  if (INLINE.test(text)) return true;
  if (!startsMoves(text)) return false;
  return PLAIN_LABEL.test(lines[labelAbove(lines, index)]?.text ?? "") ||
    !(/^(?=.*u)[LURDlurd][lurd]{1,4}$|^\dD$/.test(text) ||
      (index === lines.length - 1 && index > 0));
}

function startsMoves(text: string): boolean {
  return ONLY_MOVES.test(text) && /[lurd]/i.test(text) && !/^\D{0,2}\d+$/.test(text);
}

/** Whether a line is moves but for spaces, or a slip or two. */
function isMostlyMoves(text: string): boolean {
  const letters = text.replace(/[^lurd]/gi, "").length;
  const strays = text.replace(/[lurd\d()[\]*\s]/gi, "").length;
  return letters > 0 && strays <= (text.length < SHORTEST_WITH_SLIP ? 0 : 2) &&
    letters >= 2 * strays && !/^;|:/.test(text);
}

/** The nearest line of text above, or a label above that with only keys between. */
function labelAbove(lines: readonly NoteLine[], index: number): number {
  while (--index >= 0 && lines[index].text === "");
  let label = index;
  while (label >= 0 && KEY.test(lines[label].text) && !PLAIN_LABEL.test(lines[label].text)) label--;
  return PLAIN_LABEL.test(lines[label]?.text ?? "") ? label : index;
}

/** The moves among the lines below a board. Each run of them is a script. */
export function scriptsIn(source: Source, lines: readonly NoteLine[]): Script[] {
  const scripts: Script[] = [];
  for (let first = 0, taken = -1; first < lines.length; first++) {
    const { text, quoted, start, end } = lines[first];
    if (quoted || text === "") continue;
    const inline = INLINE.exec(text);
    const above = labelAbove(lines, first);
    const nearest = above > taken && !lines[above].quoted ? lines[above] : undefined;
    const isPromised = nearest !== undefined && PLAIN_LABEL.test(nearest.text);
    if (
      !inline &&
      !(isPromised
        ? isMostlyMoves(text) || /^\d+$/.test(text) && startsMoves(lines[first + 1]?.text ?? "")
        : startsMoves(text))
    ) continue;

    let last = first;
    for (let next = first + 1; next < lines.length; next++) {
      const more = lines[next].text;
      if (!ONLY_MOVES.test(more) && !isMostlyMoves(more)) break;
      // Digits at the end of a line are part of a count only if moves follow them.
      if (/\D$/.test(more)) last = next;
    }
    // Any line right above the moves names them. One further up must say that it does.
    const label = inline ? lines[first] : isPromised ||
        (nearest && !KEY.test(nearest.text) && (above === first - 1 || LABEL.test(nearest.text)))
      ? nearest
      : undefined;
    const body = {
      start: inline ? start + source.raw(start, end).indexOf(":") + 1 : start,
      end: lines[last].end,
    };
    scripts.push(scriptOf(source, body, label, inline?.[1] ?? label?.text));
    first = taken = last;
  }
  return scripts;
}

function scriptOf(source: Source, body: Range, label: Range | undefined, name = ""): Script {
  const solution = label && /solution/i.test(name) ? label : undefined;
  // A `*` marks where a saved game stands. The moves after it are only there to be redone.
  const mark = source.bytes.subarray(body.start, body.end).indexOf(0x2a);
  const bodies = mark < 0 ? [body] : [
    { start: body.start, end: body.start + mark },
    ...solution ? [{ start: body.start + mark + 1, end: body.end }] : [],
  ];
  return {
    source,
    bodies,
    expects: [],
    alphabet: "lurd",
    wrapped: true,
    solution,
    name: name.replace(/^;\s*|\s*:$/g, "") || undefined,
  };
}
