import { error, type Findings, type Problem, type Rule, warning } from "../core/finding.ts";
import { type Point, pointText } from "../core/grid.ts";
import { quoted, splitList, suggestion } from "../core/words.ts";
import { corridor, good, levelExample } from "../formats/rules.ts";

/** The rules that more than one game applies to its boards. */
export const BOARD_RULES = {
  noPlayer: error("no-dozo", {
    summary: "The board has no `@`.",
    details: "`@` marks where the player starts.",
    bad: levelExample(corridor("#.R.RR#")),
    good,
  }),
  multiplePlayers: error("multiple-dozos", {
    summary: "The board has more than one `@`.",
    details: "There is one player.",
    bad: levelExample(corridor("#@R@RR#")),
    good,
  }),
  openBoard: error("open-board", {
    summary: "The player can reach the edge of the board.",
    details: "Walls must close the room. Boxes do not, since they move. A diagonal gap does not " +
      "leak, and cells outside the walls may be empty.",
    bad: levelExample("Dim 7 3 / ###.### / #@R.RR# / #######"),
    good,
  }),
  sealedBox: warning("sealed-box", {
    summary: "A box is walled off from the player.",
    details: "Neither the player nor another box can ever touch it, so the level cannot be solved.",
    bad: levelExample(corridor("#@R.RR#R#")),
    good,
  }),
} as const;

/** The message of `open-board`. `aboutBox` is added to the help, for a gap with a box in it. */
export function leakFault(
  who: string,
  gap: Point,
  isPlayerThere: boolean,
  aboutBox: string,
): Problem {
  if (isPlayerThere) {
    const help = "surround the room with `#`";
    return { message: `${who} stands on the edge of the board`, help };
  }
  const message = `${who} can reach the edge of the board at ${pointText(gap)}`;
  return { message, help: `close the gap with \`#\`${aboutBox}` };
}

/** Silences the rules that a level's `Ignore` key lists. `reject` reports each bad entry. */
export function applyIgnoreKey(
  list: string,
  rules: readonly Rule[],
  findings: Findings,
  reject: (message: string, help: string) => void,
): void {
  for (const id of new Set(splitList(list.toLowerCase()))) {
    const rule = rules.find((known) => known.id === id);
    if (!rule) {
      const help = suggestion(id, rules.map(({ id }) => id), "`dozo explain` lists the rules");
      reject(`${quoted(id)} is not a rule`, help);
    } else if (rule.severity === "error" && !rule.intended) {
      reject(
        `\`${id}\` is an error, which a level cannot ignore`,
        "`Ignore` takes warnings, and `unsolvable`",
      );
    } else findings.ignore(id);
  }
}
