import { type Finding, Findings, NOT_UTF8, SAVE_AS_UTF8 } from "../core/finding.ts";
import type { Move } from "../core/moves.ts";
import { EXIT_FAILED, UserError } from "../core/user_error.ts";
import { counted, printable, quoted } from "../core/words.ts";
import { interpret, parseTerms } from "../engine/expectations.ts";
import { listMoves } from "../engine/moves.ts";
import { levelName, type PackLevel } from "../engine/result.ts";
import { ALPHABETS } from "../formats/script/notation.ts";
import type { Level } from "../games/game.ts";
import { findingLines } from "../report/text.ts";
import type { LevelRef, Pack } from "../system/pack.ts";
import { stderr } from "../system/streams.ts";
import type { Arguments, Options } from "./arguments.ts";
import { paintFor } from "./options.ts";

/** Ends a command that needs this one file to be sound. */
export function refuse(args: Arguments, file: string, diagnostics: readonly Finding[]): never {
  showFindings(args, file, diagnostics);
  throw new UserError(`${file} has errors`, undefined, EXIT_FAILED);
}

export function requireLevel(args: Arguments, { file, level, errors }: PackLevel): Level {
  return level ?? refuse(args, file, errors);
}

/** Reports the levels with errors and goes on without them, unless no other is left. */
export function soundLevels(
  args: Arguments,
  all: readonly PackLevel[],
): { found: PackLevel; level: Level }[] {
  const broken = all.filter(({ level }) => !level);
  for (const { file, errors } of broken) showFindings(args, file, errors);
  if (broken.length === all.length && broken.length > 0) {
    throw new UserError("every level has errors, so nothing is written", undefined, EXIT_FAILED);
  }
  if (broken.length > 0) {
    stderr.write(`Going on without the ${counted(broken.length, "level")} with errors.\n`);
  }
  return all.flatMap((found) => found.level ? { found, level: found.level } : []);
}

/** Text that is published keeps no bytes, so a person must hear that some could not be read. */
export function warnOfStrayBytes(texts: readonly (string | undefined)[]): void {
  const line = texts.join("\n").split("\n").find((text) => text.includes(NOT_UTF8));
  if (line === undefined) return;
  stderr.write(
    `warning: ${printable(quoted(line))} has bytes that are not UTF-8; ${SAVE_AS_UTF8}\n`,
  );
}

/** A script as a game: its level, and its moves that take effect. */
export interface ScriptedGame {
  readonly level: Level;
  readonly ref: LevelRef;
  readonly moves: Move[];
}

/**
 * Plays the script at `path`, on the `named` level or else on its own. Without a path, it plays
 * the first of the named level's own scripts.
 */
export function requireScript(
  args: Arguments,
  pack: Pack,
  named?: LevelRef,
  path?: string,
  most?: number,
): ScriptedGame {
  const findings = new Findings();
  const script = path !== undefined
    ? pack.script(path, findings)
    : named && pack.level(pack.requireOne(named)).scripts[0];
  if (!script && path === undefined) {
    throw new UserError(
      `${named && levelName(named)} holds no moves`,
      "name a script, or give moves with `--moves`",
    );
  }
  const file = script?.file ?? path ?? named?.file ?? "";
  const ref = named ?? (script && pack.levelOfScript(script, findings));
  if (!script || !ref) refuse(args, file, findings.list());
  const level = requireLevel(args, pack.level(pack.requireOne(ref)));
  const notation = args.choice("notation", ALPHABETS);
  const moves = listMoves(level, script, findings, { notation, most }) ??
    refuse(args, file, findings.list());
  if (!findings.isEmpty) showFindings(args, file, findings.list());
  return { level, ref, moves };
}

export function showFindings(args: Arguments, file: string, diagnostics: readonly Finding[]): void {
  const lines = findingLines([{ file, diagnostics }], paintFor(args, stderr));
  stderr.write(`${lines.join("\n")}\n`);
}

// The options of the commands that play scripts.

export const MOVES_OPTION: Options = { "--moves TEXT": "give the script here" };

export const NOTATION_OPTION: Options = {
  "--notation lurd|wasd": "say whether `d` is down or right",
};

/** The script given with `--moves`. */
export function inlineScript(args: Arguments, pack: Pack): string | undefined {
  const content = args.text("moves");
  if (content === undefined) return undefined;
  pack.setup.held.set("<moves>", content);
  return "<moves>";
}

export function readExpect(args: Arguments): string | undefined {
  if (!args.has("expect")) return undefined;
  const list = args.all("expect").join(",");
  if (parseTerms(list).length > 0) return list;
  throw new UserError("`--expect` is empty", "write `--expect 'solved, moves<=4'`");
}

/**
 * A fault in `--expect` is the user's, and must not be blamed on every script. Without a level, the
 * game and so its counts are known only script by script.
 */
export function checkExpect(list: string, level: Level | undefined, where = ""): void {
  for (const term of parseTerms(list)) {
    const meant = interpret(term, level);
    if (!("help" in meant)) continue;
    const message = `\`--expect\`${term.kind === "bad" ? "" : where}: ${meant.message}`;
    throw new UserError(message, meant.help);
  }
}
