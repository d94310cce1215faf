import { Findings } from "../core/finding.ts";
import { LIMITS } from "../core/limits.ts";
import { suggestion } from "../core/spelling.ts";
import { quoted, splitList } from "../core/words.ts";
import { Header, type KeySyntax } from "../formats/dim/header.ts";
import { type Outline, outlineLevel } from "../formats/dim/outline.ts";
import { readRows, type Rows } from "../formats/dim/rows.ts";
import { type Content, decodeText, textBytes } from "../formats/text/decode.ts";
import type { Game, Level } from "../games/game.ts";
import { DEFAULT_GAME, GAME_NAMES, gameNamed, GAMES } from "../games/registry.ts";
import { ALL_RULES, OPERATION_RULES, RULE_IDS } from "./rules.ts";

/** A level with no error, and the text that it was read from. */
export interface LevelFile {
  readonly level: Level;
  readonly outline: Outline;
  readonly header: Header;
  readonly rows: Rows;
}

export const LEVEL_KEYS: readonly KeySyntax[] = [
  { name: "Title" },
  { name: "Author" },
  // Known so that it is not taken for a slip of `Game`.
  { name: "Name" },
  { name: "Game", bare: new RegExp(`^game[\\s=]+(${GAME_NAMES.join("|")})$`, "i") },
  { name: "Par", bare: /^par[\s=]+\d+$/i },
  { name: "Ignore", bare: new RegExp(`^ignore[\\s=]+(${RULE_IDS.join("|")})\\b`, "i") },
  ...GAMES.flatMap((game) => game.keys),
];

function isBareKey(text: string): boolean {
  return LEVEL_KEYS.some(({ bare }) => bare?.test(text));
}

/** Parses and checks a level. Never throws: whatever is wrong goes to `findings`. */
export function readLevel(
  content: Content,
  findings: Findings,
): { game?: Game; file?: LevelFile } {
  const bytes = textBytes(content, LIMITS.levelBytes, findings);
  if (!bytes) return {};
  const outline = outlineLevel(decodeText(bytes), isBareKey);
  const header = new Header(outline, findings);
  applyIgnores(header, findings);
  header.checkSpelling(LEVEL_KEYS);

  const game = readGame(header);
  const rows = game && readRows(outline, game.cells, findings);
  const setup = game && rows && game.check(rows, header, findings);
  // Read last, so that a bad par does not hold back the warnings about a sound board.
  const par = header.number("Par", 0, LIMITS.moves, 12);
  if (!game || !rows || !setup || findings.faulty) return { game };

  const { grid, notation, settings, start } = setup;
  const level = { grid, notation, settings, start, game, par, title: titleOf(header, outline) };
  return { game, file: { level, outline, header, rows } };
}

/** Reads back a level that the product itself has printed. */
export function trustedLevel(text: string): Level {
  const level = readLevel(text, new Findings()).file?.level;
  if (!level) throw new Error("a level that was printed cannot be read back");
  return level;
}

function readGame(header: Header): Game | undefined {
  const entry = header.single("Game");
  if (!entry) return DEFAULT_GAME;
  const game = gameNamed(entry.value);
  if (game) return game;
  header.reject(entry, `${quoted(entry.value)} is not a game`, suggestion(entry.value, GAME_NAMES));
}

function applyIgnores(header: Header, findings: Findings): void {
  for (const entry of header.all("Ignore")) {
    for (const id of new Set(splitList(entry.value.toLowerCase()))) {
      const rule = ALL_RULES.find((known) => known.id === id);
      if (!rule) {
        const help = suggestion(id, RULE_IDS, "`dozo explain` lists the rules");
        header.reject(entry, `${quoted(id)} is not a rule`, help);
      } else if (rule.severity === "error" && rule !== OPERATION_RULES.unsolvable) {
        const help = "`Ignore` takes warnings, and `unsolvable`";
        header.reject(entry, `\`${id}\` is an error, which a level cannot ignore`, help);
      } else {
        findings.ignore(id);
      }
    }
  }
}

/** The `Title` key, or else the first note, less any Markdown heading mark. */
function titleOf(header: Header, { lines, notes }: Outline): string | undefined {
  const entry = header.all("Title")[0] ?? header.all("Name")[0];
  if (entry) return entry.value || undefined;
  return notes.length > 0 ? lines[notes[0]].trim().replace(/^#+\s+/, "") : undefined;
}
