import { Findings } from "../../../core/finding.ts";
import { LIMITS } from "../../../core/limits.ts";
import { outlineScript } from "../../../formats/script/outline.ts";
import { NOT_PLAYED, replay, type ReplayOptions } from "../../../operations/replay/replay.ts";
import { type ReplayResult, replayResult } from "../../../operations/replay/result.ts";
import { type Input, nameOf, readInput } from "../../../system/input.ts";
import { levelOfScript, type LoadedLevel, loadLevel } from "../../../system/load_level.ts";
import type { Task } from "../../../workers/task.ts";
import { rewrite } from "../../batch/rewrite.ts";

export interface ReplaySettings extends ReplayOptions {
  /** The level named on the command line, which wins over a script's own. */
  readonly level?: Input;
}

export const task: Task<ReplaySettings, ReplayResult, Input> = {
  url: import.meta.url,
  prepare(settings) {
    let latest: LoadedLevel | undefined;
    const load = (input: Input): LoadedLevel =>
      latest = latest?.name === nameOf(input) ? latest : loadLevel(input);
    return (input) => replayInput(input, settings, load);
  },
};

function replayInput(
  input: Input,
  settings: ReplaySettings,
  load: (level: Input) => LoadedLevel,
): ReplayResult {
  const findings = new Findings();
  const script = outlineScript(readInput(input, LIMITS.scriptBytes), findings);
  const source = settings.level ?? (script && levelOfScript(input, script, findings));
  const loaded = source === undefined ? undefined : load(source);
  const level = loaded?.file?.level;

  let played = script && level ? replay(level, script, settings, findings) : NOT_PLAYED;
  const { update } = played;
  if (update && !(typeof input === "string" && rewrite(input, update.bytes, findings))) {
    played = { ...played, update: undefined };
  }

  const names = { file: nameOf(input), level: loaded?.name, name: script?.name };
  const result = replayResult(names, level ?? { game: loaded?.game }, played, findings);
  if (!loaded || level) return result;
  const levelErrors = loaded.errors.map((finding) => ({ ...finding, file: loaded.name }));
  const diagnostics = [...levelErrors, ...result.diagnostics].slice(0, LIMITS.findingsPerFile);
  return { ...result, ok: false, diagnostics };
}
