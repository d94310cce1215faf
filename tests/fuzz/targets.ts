import { Findings } from "../../src/core/finding.ts";
import { rowsOf } from "../../src/core/grid.ts";
import { Random } from "../../src/core/random.ts";
import { printLevel } from "../../src/engine/level_text.ts";
import { readScript, splitLevels } from "../../src/engine/read.ts";
import { decodeSave, encodeSave, PUZZLE_SAVE, SaveFault } from "../../src/engine/saves.ts";
import { newRun } from "../../src/features/campaign/new_run.ts";
import { overviewOf } from "../../src/features/campaign/overview.ts";
import { RUN_SAVE } from "../../src/features/campaign/run_save.ts";
import { DUEL_SAVE } from "../../src/features/connect/terminal/session.ts";
import { playScript } from "../../src/features/replay/run.ts";
import { compileMoves } from "../../src/formats/script/compile_moves.ts";
import { PLAIN } from "../../src/report/paint.ts";
import { findingLines } from "../../src/report/text.ts";
import { doesNotMatch, equal, has, ok } from "../support/assert.ts";
import { playModel } from "../support/dozo_model.ts";
import { formatted, levelFrom, lint, SAMPLE, SAMPLE_ROWS } from "../support/levels.ts";

const LEVELS = [
  `Title: One\n; note\nPar: 4\nIgnore: sealed-box\n${SAMPLE}`,
  "Game: coins\nCoin A: 250\nDim 4 3\n@.#A\n.5..\n..#9\n",
  "Game: connect\nConnect: 3\nDim 4 2\nO...\nXX..\n",
];
const [DOZO, COINS, CONNECT] = LEVELS.map(levelFrom);
const COLLECTIONS = [
  "A set\n\n; One\n\n  #####\n  #@$.#\n  #####\nAuthor: A\n\nSolution 1/1\nR\n\nTwo\n######\n#pb.B#\n######\n",
  "7#|#@$2-.#|7#\r\nTitle: Packed\r\nPar: 3\r\nComment:\r\ndull\r\nComment-End:\r\nSaved game\r\n2\r\nR*R\r\n",
  "_#\n-\n5#\n#+$-#\n#2(-)-#\n#####\nIgnore: sealed-box\nSolution: drruL",
];
const SCRIPTS = [
  `# note\nLevel: a.txt\nExpect: solved, moves=4\n2(l u) left ←<\nBoard:\n${
    SAMPLE_ROWS.join("\n")
  }\n`,
  "2(ud 3(l r)) 3l, d2r",
  "Notation: wasd\n*2d save s\n",
  "1 2 34\n",
];
const SAVES = [
  [PUZZLE_SAVE, { level: COINS, moves: [4, 2, 3] }],
  [DUEL_SAVE, {
    level: CONNECT,
    moves: [3],
    computer: { skill: "hard", side: "X", seed: "1" },
    clocks: { X: 9, O: 50 },
  }],
  [RUN_SAVE, newRun("1", 2).withVisit({ level: DOZO, moves: [0, 0] })],
].map(([format, value]) => [format, encodeSave(format, value)]);

const TOKENS = [
  ...'$+|_>\n\r\t :;#.,()@RBXOlurdwas*0129{}[]"\\-=\0\x1b\u00a0\ufeff…←😀',
  ...[
    "Dim ",
    "Game: ",
    "Comment:",
    "Title: ",
    "Board:\n",
    "Expect: ",
    "```\n",
    "null",
    "99999999999",
    "1e9",
    "down",
    "\\n",
  ],
].map((token) => new TextEncoder().encode(token));

function mutate(random: Random, text: string) {
  let bytes = [...new TextEncoder().encode(text)];
  for (let edits = random.between(1, 3); edits > 0; edits--) {
    const at = random.below(bytes.length + 1);
    const length = random.below(12);
    const [removed, added] = random.pick([
      [0, random.pick(TOKENS)],
      [1, random.pick(TOKENS)],
      [1, [random.below(256)]],
      [length, []],
      [0, bytes.slice(random.below(bytes.length + 1)).slice(0, length)],
    ]);
    bytes = bytes.toSpliced(at, removed, ...added);
  }
  return Uint8Array.from(bytes);
}

/** Each level of a collection, with how its scripts end. */
function readCollection(content) {
  return [...splitLevels(content, "a.sok")].map((draft) => {
    const findings = new Findings();
    const level = draft.check(findings).file?.level;
    const endings = level && draft.scripts().map((script) => {
      if (compileMoves(script, level.notation, "lurd", new Findings()).length > 1e4) return "long";
      const own = new Findings();
      const { status, board } = playScript(level, script, {}, own);
      checkFindings(own.list());
      return { status, board };
    });
    return { level, endings, findings: findings.list() };
  });
}

const gistOf = ({ level, endings }) => [level && printLevel(level), endings];

function checkFindings(findings) {
  for (const { message, help, line, column, endColumn } of findings) {
    ok(message && help && line >= 1 && column >= 1 && endColumn > column - 1);
  }
  doesNotMatch(findingLines([{ file: "f", diagnostics: findings }], PLAIN).join(""), /\p{Cc}/u);
}

/** Multiplies out a script of letters, counts and brackets as text, if it is one and is short. */
function expand(text: string) {
  if (!/^[lurd\d() ,]*$/.test(text) || /\d{3}/.test(text)) return undefined;
  let flat = text.replace(/[ ,]/g, "").replace(
    /(\d+)([lurd])/g,
    (_, count, move) => move.repeat(count),
  );
  while (flat.includes("(") && flat.length < 2000) {
    flat = flat.replace(/(\d*)\(([lurd]*)\)/, (_, count, moves) => moves.repeat(count || 1));
  }
  return flat.length < 2000 ? flat : undefined;
}

/**
 * Each makes an input, and then checks what it is read as. The check returns whether it was
 * accepted.
 */
export const TARGETS = {
  level(random: Random) {
    const input = mutate(random, random.pick(LEVELS));
    return [input, () => {
      const { file, findings } = lint(input);
      checkFindings(findings);
      equal(!file, findings.some(({ severity }) => severity === "error"));
      if (!file) return false;
      const written = new TextDecoder().decode(input).toUpperCase();
      for (const row of rowsOf(file.level.grid)) ok(written.includes(row));
      const clean = formatted(input);
      const again = lint(clean).file;
      equal([formatted(clean), printLevel(again.level)], [clean, printLevel(file.level)]);
      return true;
    }];
  },

  collection(random: Random) {
    const input = mutate(random, random.pick(COLLECTIONS));
    return [input, () => {
      const before = readCollection(input);
      for (const { findings, level } of before) {
        checkFindings(findings);
        equal(
          !level,
          findings.some(({ severity, rule }) => severity === "error" && rule !== "dead-box"),
        );
        if (level) equal(printLevel(levelFrom(printLevel(level))), printLevel(level));
      }
      if (before.some(({ level }) => !level)) return false;
      const clean = formatted(input, "a.sok");
      equal(formatted(clean, "a.sok"), clean);
      equal(readCollection(clean).map(gistOf), before.map(gistOf));
      return true;
    }];
  },

  script(random: Random) {
    const input = mutate(random, random.pick(SCRIPTS));
    const level = random.pick([DOZO, DOZO, COINS, CONNECT]);
    return [input, () => {
      const findings = new Findings();
      const script = readScript(input, findings);
      // Playing up to 500 million moves is right, but takes too long here.
      if (
        script && compileMoves(script, level.notation, script.alphabet, new Findings()).length > 1e4
      ) return false;
      const played = script && playScript(level, script, { strict: true, update: true }, findings);
      checkFindings(findings.list());
      if (!played || played.status === "invalid") return ok(findings.faulty), false;
      const flat = level === DOZO ? expand(new TextDecoder().decode(input)) : undefined;
      if (flat !== undefined) has({ ...played, ...played.facts }, playModel(SAMPLE_ROWS, flat));
      const updated = played.update && readScript(played.update.bytes, new Findings());
      if (updated) {
        has(playScript(level, updated, { update: true }, new Findings()), {
          board: played.board,
          update: undefined,
        });
      }
      return true;
    }];
  },

  save(random: Random) {
    const [format, text] = random.pick(SAVES);
    const input = mutate(random, text);
    return [input, () => {
      let value;
      try {
        value = decodeSave(format, new TextDecoder().decode(input));
      } catch (error) {
        if (error instanceof SaveFault) return false;
        throw error;
      }
      const again = encodeSave(format, value);
      equal(encodeSave(format, decodeSave(format, again)), again);
      if (format === RUN_SAVE) {
        ok(overviewOf(value).choices.length > 0 || overviewOf(value).finished);
      }
      return true;
    }];
  },
};

/** Returns how many of the inputs were accepted. A failure names its input. */
export async function fuzz(target: string, count: number, seed = "0") {
  const random = new Random(target, seed);
  let accepted = 0;
  for (let i = 0; i < count; i++) {
    const [input, check] = TARGETS[target](random);
    try {
      accepted += Number(await check());
    } catch (cause) {
      throw new Error(`${target} ${i}: ${JSON.stringify(new TextDecoder().decode(input))}`, {
        cause,
      });
    }
  }
  return accepted;
}
