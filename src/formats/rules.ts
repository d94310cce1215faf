import { error, type Example, warning } from "../core/finding.ts";

/** A level, in the file that `run` names. Its lines are written with ` / ` between them. */
export function levelExample(lines: string, run = "dozo validate level.txt"): Example {
  const [name] = /level\.\w+/.exec(run) ?? [""];
  return { files: { [name]: `${lines.replaceAll(" / ", "\n")}\n` }, run };
}

/** A level of one row between walls, as `levelExample` takes it. */
export function corridor(row: string): string {
  const wall = "#".repeat(row.length);
  return `Dim ${row.length} 3 / ${wall} / ${row} / ${wall}`;
}

export const LEVEL = corridor("#@R.RR#");
const ROWS = "####### / #@R.RR# / #######";
const CONNECT = "Game: connect / Dim 4 4 / .... / .... / .... / ....";
export const good = levelExample(LEVEL);

export function scriptExample(script: string, options = "", level = LEVEL): Example {
  const files = { ...levelExample(level).files, "level.moves": script };
  return { files, run: `dozo replay level.moves ${options}`.trim() };
}

/** The rules of the level and script formats, whatever the game. */
export const RULES = {
  missingHeader: error("missing-header", {
    summary: "The level has no `Dim` line.",
    details: "`Dim WIDTH HEIGHT` parts the notes above it from the rows below it.",
    bad: levelExample(ROWS),
    good,
  }),
  badHeader: error("bad-header", {
    summary: "A `Dim` line or a key has a bad value.",
    details: "`Dim` stands once, with two positive whole numbers. A known key must have a value " +
      "that it can take. In a script an unknown key is an error too, so that a mistyped `Expect` " +
      "cannot pass.",
    bad: levelExample(`Dim 7 / ${ROWS}`),
    good,
  }),
  dimMismatch: error("dim-mismatch", {
    summary: "The rows agree with each other, but not with `Dim`.",
    details: "`Dim` gives the width first, then the height.",
    bad: levelExample(`Dim 3 7 / ${ROWS}`),
    good,
  }),
  rowLength: error("row-length", {
    summary: "A row is not as long as the others.",
    details: "A board is a rectangle. Fill the space outside the walls with `.`.",
    bad: levelExample("Dim 7 3 / ####### / #@R.RR# / ######"),
    good,
  }),
  unknownCell: error("unknown-cell", {
    summary: "A row holds a character that is no cell of its game.",
    details: "The usual causes are a space meant as floor, Sokoban's `$`, `*` and `+`, a word " +
      "processor's `…`, a note in the margin, and an invisible character.",
    bad: levelExample(corridor("#@R RR#")),
    good,
  }),
  tooLarge: error("too-large", {
    summary: "A file, a board or a script is past a limit.",
    details:
      "A side is at most 2,000 cells, or 100 in Connect X. A level is at most 16 MiB, a collection 128 MiB. A " +
      "script is at most 128 MiB, 500 million moves and 64 brackets deep.",
    bad: scriptExample("9999(9999(9999r))"),
    good: scriptExample("r"),
  }),
  unreadable: error("unreadable", {
    summary: "A file is not text, or cannot be read.",
    details: "Files may be UTF-8, or UTF-16 with its byte order mark. A script's " +
      "`Level` is a path from the script's own folder.",
    bad: scriptExample("Level: levle.txt\nr"),
    good: scriptExample("Level: level.txt\nr"),
  }),
  mergeConflict: error("merge-conflict", {
    summary: "A level file holds the markers of a merge conflict.",
    details: "Both sides could be read as notes or as levels, so none of the file is checked.",
    bad: levelExample(`<<<<<<< HEAD / Par: 1 / ======= / Par: 2 / >>>>>>> other / ${LEVEL}`),
    good: levelExample(`Par: 1 / ${LEVEL}`),
  }),
  misspeltKey: warning("misspelt-key", {
    summary: "A key is one slip away from a known one.",
    details: "An unknown key is kept but has no effect, and a line with no colon is only a note.",
    bad: levelExample(`Parr: 1 / ${LEVEL}`),
    good: levelExample(`Par: 1 / ${LEVEL}`),
  }),
  badMove: error("bad-move", {
    summary: "A script holds something that is no move.",
    details: "A count comes before its move, brackets must match, and a comment starts with `#` " +
      "or `;`. Nothing is played until the whole script is sound.",
    bad: scriptExample("r2"),
    good: scriptExample("2r"),
  }),
  doubtfulMove: error("doubtful-move", {
    summary: "A script can be read in two ways.",
    details: "In `1 left` and `2 right`, the numbers may count moves or number them. In `<RR>`, " +
      "the arrows may be moves or brackets. Nothing is played until only one reading is left.",
    bad: scriptExample("1 left\n2 right\n3 right"),
    good: scriptExample("1. left\n2. right\n3. right"),
  }),
  mixedNotation: error("mixed-notation", {
    summary: "A script has both `lurd` and `wasd` moves.",
    details: "`d` is down in one and right in the other, so a script must keep to one of them.",
    bad: scriptExample("wr"),
    good: scriptExample("wd"),
  }),
  illegalMove: error("illegal-move", {
    summary: "A Connect X move names a column that is full or missing.",
    details: "Columns count from 1. On a board up to 9 wide, each digit is one move.",
    bad: scriptExample("11111", "", CONNECT),
    good: scriptExample("11112", "", CONNECT),
  }),
} as const;
