import { type Finding, Findings, NOT_UTF8, SAVE_AS_UTF8 } from "../core/finding.ts";
import { EXIT_FAILED, UserError } from "../core/user_error.ts";
import { counted, printable, quoted } from "../core/words.ts";
import { listMoves } from "../engine/list_moves.ts";
import { ALPHABETS, type Move } from "../formats/script/notation.ts";
import type { Script } from "../formats/script/outline.ts";
import type { Level } from "../games/game.ts";
import { findingLines } from "../report/text.ts";
import { type Input, type LevelRef, nameOf, nameOfRef, requireOneLevel } from "../system/input.ts";
import {
  levelOfScript,
  type LoadedLevel,
  loadLevel,
  loadScript,
  scriptsBeside,
} from "../system/load.ts";
import { stderr } from "../system/streams.ts";
import type { Arguments } from "./arguments.ts";
import { paintFor } from "./options.ts";

/** Ends a command that needs this one file to be sound. */
export function refuse(args: Arguments, file: string, diagnostics: readonly Finding[]): never {
  showFindings(args, file, diagnostics);
  throw new UserError(`${file} has errors`, undefined, EXIT_FAILED);
}

export function requireLevel(args: Arguments, ref: LevelRef): Level {
  return levelOrRefuse(args, loadLevel(requireOneLevel(ref)));
}

export function levelOrRefuse(args: Arguments, { ref, file, errors }: LoadedLevel): Level {
  return file?.level ?? refuse(args, nameOf(ref.input), errors);
}

/** Reports the levels with errors and goes on without them, unless no other is left. */
export function soundLevels(
  args: Arguments,
  pack: readonly LoadedLevel[],
): (LoadedLevel & { readonly level: Level })[] {
  const broken = pack.filter(({ file }) => !file);
  for (const { ref, errors } of broken) showFindings(args, nameOf(ref.input), errors);
  if (broken.length > 0) {
    if (broken.length === pack.length) {
      throw new UserError("every level has errors, so nothing is written", undefined, EXIT_FAILED);
    }
    stderr.write(`Going on without the ${counted(broken.length, "level")} with errors.\n`);
  }
  return pack.flatMap((loaded) => loaded.file ? { ...loaded, level: loaded.file.level } : []);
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

/** `named` replaces the script's own level. */
export function requireScript(
  args: Arguments,
  named: LevelRef | undefined,
  input: Input,
  most?: number,
): ScriptedGame {
  const findings = new Findings();
  const fail = (): never => refuse(args, nameOf(input), findings.list());
  const script = loadScript(input, findings) ?? fail();
  const ref = named ?? levelOfScript(input, script, findings) ?? fail();
  return requireMoves(args, ref, script, nameOf(input), most);
}

/** The first script that a collection holds for one of its levels, or else the one beside it. */
export function requireOwnScript(args: Arguments, ref: LevelRef, most?: number): ScriptedGame {
  const [held] = loadLevel(requireOneLevel(ref)).draft?.scripts?.() ?? [];
  const [own] = held ? [{ path: nameOf(ref.input), script: held }] : scriptsBeside(ref);
  if (!own) {
    throw new UserError(
      `${nameOfRef(ref)} holds no moves`,
      "name a script, or give moves with `--moves`",
    );
  }
  return requireMoves(args, ref, own.script, own.path, most);
}

function requireMoves(
  args: Arguments,
  ref: LevelRef,
  script: Script,
  file: string,
  most?: number,
): ScriptedGame {
  const findings = new Findings();
  const level = requireLevel(args, ref);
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
