import { UserError } from "../../../core/user_error.ts";
import { listed, quoted, suggestion } from "../../../core/words.ts";
import { splitLines } from "../../../formats/text/characters.ts";

const USUAL = "#@+$*.-_ ";
/** The symbols of two benchmarks, as their sources define them. RAGEN also numbers its cells. */
const PRESETS: Readonly<Record<string, string>> = {
  "ragen": "O=.,√=*,X=$,P=@,S=+,0=#,1=_,2=.,3=*,4=$,5=@,6=+",
  "reasoning-gym": "+=#,*=@,%=+,@=$,X=.,$=*",
};
/** What may stand between cells, as in a printed list or a table. */
const GAP = /[\s,;|[\]'"]/;
const FEWEST_ROWS = 3;

/**
 * Reads a course's or a benchmark's own symbols as the usual ones. Only the rows of boards change,
 * and titles, notes and moves stay as they are.
 */
export function translator(list: string): (text: string) => string {
  const usualOf = readPairs(list);
  const translated = (cells: Iterable<string>): string =>
    Array.from(cells, (own) => usualOf.get(own) ?? own).join("");
  const cellsIn = (line: string): string[] =>
    [...line].filter((sign) => usualOf.has(sign) && sign !== " " || !GAP.test(sign));

  /** Rows of numbers are told apart, so that a title such as `100` joins no board. */
  function kindOf(line: string): "numbers" | "signs" | "text" {
    const row = translated(cellsIn(line));
    // One slip leaves a row a row, so that it is reported there.
    const strays = [...row].filter((cell) => !USUAL.includes(cell)).length;
    if (!row.includes("#") || strays > 1 || /^\s*;|:/.test(line)) return "text";
    return /^[\d\s,;|[\]]+$/.test(line) ? "numbers" : "signs";
  }

  /** A board with a usual wall or player in place of its own is not translated again. */
  const isUsual = (board: string): boolean =>
    [...usualOf].some(([, usual]) =>
      "#@+".includes(usual) && !usualOf.has(usual) && board.includes(usual)
    ) &&
    ![...usualOf].some(([own, usual]) =>
      "#@+".includes(usual) && !USUAL.includes(own) && board.includes(own)
    );

  function translateBoard(rows: string[], kind: string): string[] {
    const isWhole = rows.length >= FEWEST_ROWS;
    if (kind === "text" || (kind === "numbers" && !isWhole) || isUsual(rows.join())) return rows;
    const hasGaps = isWhole && !rows.some((row) => /[^\s,;|[\]'"]{2}/u.test(row));
    if (!hasGaps) {
      return rows.map((row) => translated(/^\W*["']/.test(row) ? row.split(/["']/)[1] : row));
    }
    // Where one space parts the cells, a space in a cell's place is floor.
    const indent = rows[0].search(/\S/) % 2;
    const isSpaced = rows.every((row) =>
      [...row].every((sign, x) => x % 2 === indent ? !/[\t,[]/.test(sign) : sign === " ")
    );
    return rows.map((row) =>
      translated(isSpaced ? [...row].filter((_, x) => x % 2 === indent) : cellsIn(row))
    );
  }

  return (text) => {
    const lines = splitLines(text);
    const kinds = lines.map(kindOf);
    const starts = [...kinds.keys()].filter((y) => kinds[y] !== kinds[y - 1]);
    const changed = starts.flatMap((y, i) =>
      translateBoard(lines.slice(y, starts[i + 1]), kinds[y])
    );
    return changed.some((line, y) => line !== lines[y]) ? changed.join("\n") : text;
  };
}

/** @throws {UserError} unless `list` is a preset's name, or pairs such as `&=@,B=$`. */
function readPairs(list: string): Map<string, string> {
  const pairs = Object.hasOwn(PRESETS, list.toLowerCase()) ? PRESETS[list.toLowerCase()] : list;
  const refuse = (why: string, help: string): never => {
    throw new UserError(`\`--cells\` cannot be ${quoted(list)}${why}`, help);
  };
  const matches = [...pairs.matchAll(/(.)=(.)(?:, ?(?=.=)|$)/guy)];
  if (pairs === "" || matches.map(([pair]) => pair).join("") !== pairs) {
    const presets = Object.keys(PRESETS);
    const form = `write pairs such as \`&=@,B=$\`, or ${listed(presets.map(quoted))}`;
    refuse("", suggestion(list, presets, form));
  }
  const usualOf = new Map<string, string>();
  for (const [, own, usual] of matches) {
    if (usualOf.has(own)) refuse(`: ${quoted(own)} stands twice`, "give it one meaning");
    if (!USUAL.includes(usual)) {
      refuse(
        `: ${quoted(usual)} is not a usual symbol`,
        "your symbol comes first, and then one of `#@+$*.-`",
      );
    }
    usualOf.set(own, usual);
  }
  return usualOf;
}
