import { type Finding, Findings, WHOLE_FILE } from "../core/finding.ts";
import { LIMITS } from "../core/limits.ts";
import { RULES } from "../formats/rules.ts";
import { outlineScript, placeOfRange, type Script } from "../formats/script/outline.ts";
import type { Game } from "../games/game.ts";
import { type LevelFile, readLevel } from "../operations/read_level.ts";
import { WARNING_IDS } from "../operations/rules.ts";
import { PLAIN } from "../report/style.ts";
import { findingLines } from "../report/text.ts";
import { type Input, nameOf, peekInput, readInput, sibling } from "./input.ts";
import { displayPath, isSamePath, paths } from "./paths.ts";
import { exists, isSpecial } from "./read_file.ts";

/** A level that is wanted for playing, so that its warnings do not matter. */
export interface LoadedLevel {
  readonly name: string;
  readonly game?: Game;
  readonly file?: LevelFile;
  readonly errors: readonly Finding[];
}

export function loadLevel(input: Input): LoadedLevel {
  const findings = new Findings(WARNING_IDS);
  const { game, file } = readLevel(peekInput(input, LIMITS.levelBytes), findings);
  return { name: nameOf(input), game, file, errors: findings.list() };
}

/** A level's errors as the lines of a text report. */
export function describeErrors({ name, errors }: LoadedLevel): string[] {
  return findingLines([{ file: name, diagnostics: errors }], PLAIN);
}

/** The script of a level's own name, if it can be read and is not for another level. */
export function scriptBeside(levelPath: string): Script | undefined {
  const path = sibling(levelPath, ".moves");
  if (!exists(path) || isSpecial(path)) return undefined;
  const script = outlineScript(readInput(path, LIMITS.scriptBytes), new Findings());
  const own = script && levelOfScript(path, script, new Findings());
  return own !== undefined && isSamePath(own, levelPath) ? script : undefined;
}

/** The path in a script's `Level` line, or else the `.txt` file of its own name. */
export function levelOfScript(
  input: Input,
  script: Script,
  findings: Findings,
): string | undefined {
  const own = typeof input === "string" ? input : undefined;
  const written = script.level?.text.replaceAll("\\", "/");
  const path = written === undefined ? own && sibling(own, ".txt") : displayPath(
    paths().isAbsolute(written) ? written : paths().join(paths().dirname(own ?? "."), written),
  );
  // Reading a pipe that a script names could wait for ever.
  if (path !== undefined && exists(path) && !isSpecial(path)) return path;

  findings.add(RULES.unreadable, () => ({
    message: path === undefined
      ? "the script does not say which level it is for"
      : `there is no level file at ${path}`,
    help: script.level
      ? "`Level` is a path from the script's own folder"
      : "add a `Level:` line, or name the level first: `dozo replay LEVEL SCRIPT`",
    place: script.level ? placeOfRange(script, script.level) : WHOLE_FILE,
  }));
}
