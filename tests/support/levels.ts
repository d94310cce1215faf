import { Findings } from "../../src/core/finding.ts";
import { readScript, splitLevels } from "../../src/engine/read.ts";
import { formatText } from "../../src/features/format/run.ts";
import { NOT_PLAYED, playScript } from "../../src/features/replay/run.ts";
import { SOLVERS } from "../../src/games/solvers.ts";
import { ok } from "./assert.ts";

export const SAMPLE_ROWS = [
  "..########..",
  "..#.B.#R..#.",
  "..#BB.B.R.@#",
  "..#....R..#.",
  "...#######..",
];

export function levelText(rows: string[], preamble = "") {
  return `${preamble}Dim ${rows[0].length} ${rows.length}\n${rows.join("\n")}\n`;
}

export const SAMPLE = levelText(SAMPLE_ROWS);

export function lint(content) {
  const findings = new Findings();
  const [draft] = splitLevels(content);
  const { file } = draft.check(findings);
  return { file, level: file?.level, findings: findings.list(), omitted: findings.omitted };
}

/** Each finding as `rule line:column`. */
export function places(findings) {
  return findings.map(({ rule, line, column }) => `${rule} ${line}:${column}`);
}

export function levelFrom(text: string) {
  const { level, findings } = lint(text);
  ok(level, JSON.stringify(findings));
  return level;
}

export function play(content, text = SAMPLE, options = {}) {
  const findings = new Findings();
  const script = readScript(content, findings);
  const played = script ? playScript(levelFrom(text), script, options, findings) : NOT_PLAYED;
  return { ...played, ...played.facts, findings: findings.list() };
}

export function utf16(text: string, littleEndian = true) {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), littleEndian);
  return new Uint8Array(view.buffer);
}

export function latin1(text: string) {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** What `fmt` makes of a file. */
export function formatted(content, name = "") {
  return formatText(content, name, {}).bytes;
}

/** Runs `test` while Dozo has another solver. */
export function withSolver(solver, test) {
  const own = SOLVERS.dozo;
  SOLVERS.dozo = solver;
  try {
    return test();
  } finally {
    SOLVERS.dozo = own;
  }
}
