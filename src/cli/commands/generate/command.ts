import { EXIT_INTERRUPTED, EXIT_OK } from "../../../core/exit_codes.ts";
import { printable } from "../../../core/printable.ts";
import { UserError } from "../../../core/user_error.ts";
import { capitalised, counted, listed } from "../../../core/words.ts";
import { DIFFICULTIES, type Difficulty } from "../../../games/generator.ts";
import { DEFAULT_GAME, gameNamed } from "../../../games/registry.ts";
import { SCRIPT_EXTENSION } from "../../../operations/file_kinds.ts";
import { GENERATED_GAMES, type GeneratedLevel } from "../../../operations/generate.ts";
import { jsonDocument, REPORT_VERSION } from "../../../report/json.ts";
import { displayPath } from "../../../system/paths.ts";
import { exists, holdsText, isFolder } from "../../../system/read_file.ts";
import { stdout } from "../../../system/streams.ts";
import { writeAtomically } from "../../../system/write_file.ts";
import { runSearches } from "../../batch/long_run.ts";
import { JOBS_OPTION, threadCount } from "../../batch/run.ts";
import type { Command } from "../../command.ts";
import { readSeed, SEED_OPTION } from "../../seed.ts";
import { task } from "./task.ts";

interface Pack {
  readonly game: string;
  readonly difficulty: Difficulty;
  readonly seed: string;
  readonly count: number;
}

const NAMES: readonly string[] = GENERATED_GAMES.map(({ name }) => name);

export const command: Command = {
  usage: ["generate [OPTIONS]"],
  description: "Make levels that are proved solvable, each with its par and its solution.\n" +
    "Without `--out`, one level is printed.",
  options: {
    game: { value: "GAME", help: listed(NAMES) },
    difficulty: { value: "LEVEL", help: `${listed(DIFFICULTIES)}; medium by default` },
    count: { value: "N", help: "how many levels to make" },
    ...SEED_OPTION,
    out: { value: "FOLDER", help: "write each level and its solution there" },
    json: { help: "print a JSON report" },
    ...JOBS_OPTION,
  },
  examples: [
    ["Print an easy level", "generate --difficulty easy"],
    ["Make a pack", "generate --seed 7 --count 10 --out pack/"],
  ],

  async run(args) {
    args.take([]);
    const pack: Pack = {
      game: args.choice("game", NAMES) ?? DEFAULT_GAME.name,
      difficulty: args.choice("difficulty", DIFFICULTIES) ?? "medium",
      seed: readSeed(args),
      count: args.integer("count", 1, 1000) ?? 1,
    };
    const folder = args.text("out");
    if (folder === undefined && pack.count > 1 && !args.has("json")) {
      throw new UserError("a file holds one level, so several need a folder", "add `--out FOLDER`");
    }
    if (folder !== undefined && exists(folder) && !isFolder(folder)) {
      throw new UserError(
        `${folder} is not a folder`,
        "`--out` names a folder; without it, one level is printed",
      );
    }
    const levels = await makePack(pack, threadCount(args));
    const files = folder === undefined ? [] : writePack(pack, levels, folder);
    const ok = levels.length === pack.count;

    if (args.has("json")) {
      const results = levels.map(({ text, par, script }, i) => ({
        file: files[i],
        par,
        level: text,
        script,
      }));
      stdout.write(
        jsonDocument({ version: REPORT_VERSION, command: "generate", ok, ...pack, results }),
      );
    } else if (folder === undefined) stdout.write(levels[0]?.text ?? "");
    else {
      levels.forEach(({ par }, i) =>
        stdout.write(`${printable(files[i])}${par ? `  par ${par}` : ""}\n`)
      );
      stdout.write(`Made ${counted(levels.length, "level")} from seed ${pack.seed}.\n`);
    }
    return ok ? EXIT_OK : EXIT_INTERRUPTED;
  },
};

/** Each level depends only on those before it, so a larger count makes the same pack and more. */
async function makePack(
  { game, difficulty, seed, count }: Pack,
  threads: number,
): Promise<GeneratedLevel[]> {
  const order = (index: number, retry: number) => ({
    seed: `${seed}/${index}/${retry}`,
    difficulty,
    title: `${capitalised(difficulty)} ${index + 1} of seed ${seed}`,
  });
  const first = await runSearches(
    task,
    { game },
    Array.from({ length: count }, (_, i) => order(i, 0)),
    threads,
  );
  const levels = new Map<string, GeneratedLevel>();
  for (let level of first.replies) {
    for (let retry = 1; level && levels.has(level.shape); retry++) {
      [level] = (await runSearches(task, { game }, [order(levels.size, retry)], 1)).replies;
    }
    if (!level) break;
    levels.set(level.shape, level);
  }
  return [...levels.values()];
}

/** Writes nothing if any file is already there with other content. Returns the levels' paths. */
function writePack(
  { game, difficulty, seed }: Pack,
  levels: readonly GeneratedLevel[],
  folder: string,
): string[] {
  const [extension] = (gameNamed(game) ?? DEFAULT_GAME).format.extensions;
  const stems = levels.map((_, i) =>
    displayPath(`${folder}/${game}-${difficulty}-${seed}-${String(i + 1).padStart(3, "0")}`)
  );
  const files = levels.flatMap(({ text, script }, i) => [
    { path: `${stems[i]}${extension}`, text },
    ...script ? [{ path: stems[i] + SCRIPT_EXTENSION, text: script }] : [],
  ]);
  const taken = files.find(({ path, text }) => exists(path) && !holdsText(path, text));
  if (taken) {
    throw new UserError(
      `${taken.path} is there with other content`,
      "use another `--seed` or `--out`",
    );
  }
  for (const { path, text } of files) writeAtomically(path, text);
  return stems.map((stem) => `${stem}${extension}`);
}
