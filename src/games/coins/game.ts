import { error, type Example, type Findings, warning } from "../../core/finding.ts";
import { pointAt } from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import { quoted } from "../../core/words.ts";
import { FLOOR, PLAYER, symbolTable } from "../../formats/dim/cells.ts";
import type { Header } from "../../formats/dim/header.ts";
import type { Rows } from "../../formats/dim/rows.ts";
import { levelExample } from "../../formats/rules.ts";
import type { Notation } from "../../formats/script/notation.ts";
import { DIM_FORMAT, type DimGame, findPlayer } from "../dim/format.ts";
import type { RoomCells } from "../game.ts";
import { CoinsPosition, isCoin, SAVE } from "./position.ts";
import { accessOf } from "./sweeps.ts";

const coinsLevel = (row: string, keys = ""): Example =>
  levelExample(`Game: coins / ${keys}Dim ${row.length} 1 / ${row}`);
const good = coinsLevel("@.A", "Coin A: 250 / ");

const RULES = {
  undefinedCoin: error("undefined-coin", {
    summary: "A letter on a Coins board has no value.",
    details: "A digit is a coin of its own value. A letter needs a `Coin` key.",
    bad: coinsLevel("@.A"),
    good,
  }),
  unusedCoin: warning("unused-coin", {
    summary: "A `Coin` key gives a value to a letter that is not on the board.",
    details: "The letter may be mistyped, or its coin may have been removed.",
    bad: coinsLevel("@.5", "Coin A: 250 / "),
    good,
  }),
  unreachableCoin: warning("unreachable-coin", {
    summary: "A coin can be neither walked to nor swept.",
    details:
      "A coin behind walls can be had only if some walk from a save first makes a rectangle " +
      "of 9 cells or more with the coin inside it.",
    bad: coinsLevel("@.#5"),
    good: levelExample("Game: coins / Dim 3 3 / @.. / ##. / 5#."),
  }),
  noCoins: warning("no-coins", {
    summary: "A Coins board has no coins.",
    details: "Such a level is solved before the first move.",
    bad: coinsLevel("@.."),
    good,
  }),
} as const;

/** With this on each of the largest board's cells, the score is still an exact number. */
export const LARGEST_VALUE = 1_000_000_000;
const COIN_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const NOTATION: Notation = {
  kind: "steps",
  alphabet: "wasd",
  actions: [{ move: SAVE, symbol: "*", word: "save" }],
};

export const COINS_ROOM: RoomCells = {
  floor: FLOOR,
  underPlayer: { [PLAYER]: FLOOR },
  walkable: [FLOOR],
  mattersOutside: isCoin,
};

export const coins: DimGame = {
  name: "coins",
  title: "Coins",
  format: DIM_FORMAT,
  cells: {
    symbols: symbolTable(`.#@123456789${COIN_LETTERS}`),
    legend:
      "Coins' cells are `.` floor, `#` wall, `@` the player, `1` to `9` and letters for coins",
    maxSide: LIMITS.side,
  },
  keys: [{ name: "Coin", bare: /^coin [a-z][\s=]+\d+$/i }],
  rules: Object.values(RULES),
  statuses: ["solved", "unsolved"],
  counts: ["score", "maxScore"],
  signs: /[1-9]/,
  progress: { fact: "score", better: ">=" },
  obstacles: "#",
  room: COINS_ROOM,
  palette: [
    [".", "floor"],
    ["#", "wall"],
    ["@", "player"],
    ...[..."123456789"].map((digit) => [digit, `coin of ${digit}`] as const),
  ],
  answerForm:
    "Write each step as `a`, `w`, `d` or `s`, for left, up, right or down, and a save as `*`, as in `*ddss`.",
  colours: { "@": "green", ".": "dim" },

  check(rows, header, findings) {
    const player = findPlayer(rows, findings);
    const values = readValues(header);
    checkLetters(rows, header, values, findings);
    const { grid } = rows;
    if (!player || !grid || findings.faulty) return undefined;

    const valuation = (symbol: number): number =>
      values.get(String.fromCharCode(symbol)) ?? symbol - 0x30;
    const start = (): CoinsPosition =>
      new CoinsPosition(grid, player.y * grid.width + player.x, valuation);
    checkCoins(rows, start(), findings);
    const settings = [...values].sort().map(([letter, value]) => `Coin ${letter}: ${value}`);
    return { grid, notation: NOTATION, settings, start };
  },
};

/** Each letter's value. A bad one is reported, and stands as 0 so that it is not missed as well. */
function readValues(header: Header): Map<string, number> {
  const values = new Map<string, number>();
  for (const entry of header.entries) {
    const name = /^coin(?: (\S+))?$/i.exec(entry.key);
    const letter = name?.[1]?.toUpperCase() ?? "";
    if (!name || values.has(letter)) continue;
    if (/^[A-Z]$/.test(letter)) {
      values.set(letter, header.number(`Coin ${letter}`, 1, LARGEST_VALUE, 250) ?? 0);
    } else {
      const message = `${quoted(entry.key)} does not name one letter`;
      header.reject(entry, message, "write `Coin A: 250`");
    }
  }
  return values;
}

function checkLetters(
  rows: Rows,
  header: Header,
  values: Map<string, number>,
  findings: Findings,
): void {
  const met = new Set<string>();
  rows.texts.forEach((text, y) => {
    // A row with an unknown cell may be prose, whose letters are no coins.
    if (rows.doubtful.has(y)) return;
    for (const { 0: written, index: x } of text.matchAll(/[a-z]/gi)) {
      const letter = written.toUpperCase();
      if (!met.has(letter) && !values.has(letter)) {
        findings.add(RULES.undefinedCoin, () => ({
          message: `the coin \`${letter}\` has no value`,
          help: `add a line such as \`Coin ${letter}: 10\`, or write a digit from 1 to 9`,
          place: rows.place({ x, y }),
        }));
      }
      met.add(letter);
    }
  });
  for (const letter of values.keys()) {
    if (met.has(letter) || findings.faulty) continue;
    findings.add(RULES.unusedCoin, () => ({
      message: `no coin \`${letter}\` is on the board`,
      help: "place one, or remove this line",
      place: header.placeOf(header.all(`Coin ${letter}`)[0]),
    }));
  }
}

function checkCoins(rows: Rows, position: CoinsPosition, findings: Findings): void {
  if (position.coinsLeft === 0) {
    findings.add(RULES.noCoins, () => ({
      message: "the board has no coins, so there is nothing to do",
      help: "add a coin: a digit from 1 to 9",
      place: rows.place({ x: 0, y: 0 }, position.width),
    }));
  }
  // This takes a walk over the board, which `replay` and `play` have no use for.
  if (findings.ignores(RULES.unreachableCoin)) return;
  for (const cell of accessOf(position).lost) {
    findings.add(RULES.unreachableCoin, () => ({
      message: "this coin can be neither walked to nor swept",
      help: "open a way to it, or leave room to walk round it after a save",
      place: rows.place(pointAt(cell, position.width)),
    }));
  }
}
