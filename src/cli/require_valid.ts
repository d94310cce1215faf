import { EXIT_FAILED } from "../core/exit_codes.ts";
import { type Finding, Findings } from "../core/finding.ts";
import { LIMITS } from "../core/limits.ts";
import { UserError } from "../core/user_error.ts";
import { ALPHABETS, type Move } from "../formats/script/notation.ts";
import { outlineScript } from "../formats/script/outline.ts";
import type { Level } from "../games/game.ts";
import { listMoves } from "../operations/list_moves.ts";
import { findingLines } from "../report/text.ts";
import { type Input, nameOf, readInput } from "../system/input.ts";
import { levelOfScript, loadLevel } from "../system/load_level.ts";
import { stderr } from "../system/streams.ts";
import type { Arguments } from "./arguments.ts";
import { paintFor } from "./colour.ts";

/** Ends a command that needs this one file to be sound. */
export function refuse(args: Arguments, file: string, diagnostics: readonly Finding[]): never {
  const lines = findingLines([{ file, diagnostics }], paintFor(args, stderr));
  stderr.write(`${lines.join("\n")}\n`);
  throw new UserError(`${file} has errors`, undefined, EXIT_FAILED);
}

export function requireLevel(args: Arguments, input: Input): Level {
  const { name, file, errors } = loadLevel(input);
  return file?.level ?? refuse(args, name, errors);
}

/** A script's level, which `named` replaces, and its moves that take effect. */
export function requireScript(
  args: Arguments,
  named: Input | undefined,
  input: Input,
  most?: number,
): { level: Level; path: string; moves: Move[] } {
  const findings = new Findings();
  const fail = (): never => refuse(args, nameOf(input), findings.list());
  const script = outlineScript(readInput(input, LIMITS.scriptBytes), findings) ?? fail();
  const source = named ?? levelOfScript(input, script, findings) ?? fail();
  const level = requireLevel(args, source);
  const notation = args.choice("notation", ALPHABETS);
  const moves = listMoves(level, script, findings, { notation, most }) ?? fail();
  return { level, path: nameOf(source), moves };
}
