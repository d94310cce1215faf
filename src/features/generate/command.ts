import { type Arguments, badOption, type Command, SHARED, under } from "../../cli/arguments.ts";
import { gather, type Gathered, readShard, SHARD_OPTION } from "../../cli/gather.ts";
import { readSeed, SEED_OPTION } from "../../cli/options.ts";
import { FORCE_OPTION, openOutputFor } from "../../cli/output.ts";
import { chooseFormat } from "../../cli/reporter.ts";
import { requireLevel } from "../../cli/require_valid.ts";
import { clearProgress, JOBS_OPTION, runJob } from "../../cli/runner.ts";
import type { Bounds } from "../../core/numbers.ts";
import { fingerprint } from "../../core/random.ts";
import { EXIT_CUT_OFF, EXIT_INTERRUPTED, EXIT_OK, UserError } from "../../core/user_error.ts";
import { counted, listed, printable } from "../../core/words.ts";
import { duplicateKey } from "../../engine/identity.ts";
import { SCRIPT_EXTENSION } from "../../engine/read.ts";
import { startBudget } from "../../engine/search_limits.ts";
import { DIFFICULTIES } from "../../games/generator.ts";
import { GENERATORS } from "../../games/generators.ts";
import { DEFAULT_GAME, gameNamed } from "../../games/registry.ts";
import { jsonReport } from "../../report/formats.ts";
import { filesOf } from "../../system/pack.ts";
import { displayPath, exists, isFolder } from "../../system/paths.ts";
import { stdout } from "../../system/streams.ts";
import type { Task } from "../../system/workers.ts";
import { writeNewFiles } from "../../system/write_file.ts";
import { fillOrder, type GeneratedLevel, packOf, type PackOrder, refusal } from "./run.ts";
import { LARGEST_SIDE, MOST_BOXES, SMALLEST_SIDE } from "./to_order.ts";

/** The most levels of one run: where all are held for files or a report, and as JSON Lines. */
const MOST_HELD = 1_000;
const MOST_STREAMED = 1_000_000;

const NAMES: readonly string[] = Object.keys(GENERATORS);

export const command: Command = {
  usage: ["generate [OPTIONS]"],
  description: "Make levels that are proved solvable, each with its solution, and with a par\n" +
    "where the fewest moves can be proved. Dozo and Sokoban levels can be made to a size.\n" +
    "Without `--out`, one level is printed.",
  options: {
    "--game GAME": listed(NAMES),
    "--difficulty LEVEL": `${listed(DIFFICULTIES)}; medium by default`,
    ...under("Size", {
      "--width N": `the board's width with its walls, up to ${LARGEST_SIDE}`,
      "--height N": "its height",
      "--boxes N": `its number of boxes, up to ${MOST_BOXES}`,
      "--par N-M": "make levels whose fewest moves are in this range",
    }),
    "--unlike PATH...": "make no duplicate of a level there, as for a clean test set",
    "--count N": "how many levels to make",
    ...SEED_OPTION,
    ...under("Where they go", {
      "--out FOLDER": "write each level and its solution there",
      "--format FORMAT": "text, json, or jsonl for a line with each level and its solution",
      "--json": "short for `--format json`",
      "--output FILE": "write the JSON or the JSON Lines there",
      ...FORCE_OPTION,
    }),
    ...under(SHARED.other, SHARD_OPTION),
    ...JOBS_OPTION,
  },
  examples: {
    "Print an easy level": "generate --difficulty easy",
    "Make a pack": "generate --seed 7 --count 10 --out pack/",
    "Make a large level": "generate --width 16 --height 12 --boxes 14 --out pack/",
    "Make a data set": "generate --game sokoban --seed 7 --count 1000 --output levels.jsonl",
  },

  async run(args) {
    args.take([]);
    const options = {
      game: args.choice("game", NAMES),
      difficulty: args.choice("difficulty", DIFFICULTIES),
      width: args.integer("width", SMALLEST_SIDE, LARGEST_SIDE),
      height: args.integer("height", SMALLEST_SIDE, LARGEST_SIDE),
      boxes: args.integer("boxes", 1, MOST_BOXES),
    };
    const format = chooseFormat(args, ["text", "json", "jsonl"]);
    const folder = args.text("out");
    const isHeld = folder !== undefined || format !== "jsonl";
    const seed = readSeed(args);
    const count = args.integer("count", 1, isHeld ? MOST_HELD : MOST_STREAMED) ?? 1;
    const pack = packOf(options, seed, count, readPar(args));
    if (args.has("shard") && !args.has("seed")) {
      throw new UserError("the shards of a pack must have the same seed", "add `--seed`");
    }
    if (format === "text" && args.has("output")) {
      throw new UserError(
        "`--output` takes JSON or JSON Lines",
        "end its name in `.jsonl`; `--out FOLDER` writes level files",
      );
    }
    if (folder === undefined && pack.count > 1 && format === "text") {
      throw new UserError(
        "a file holds one level, so several need a folder",
        "add `--out FOLDER`, or `--format jsonl`",
      );
    }
    if (folder !== undefined && exists(folder) && !isFolder(folder)) {
      throw new UserError(
        `${folder} is not a folder`,
        "`--out` names a folder; without it, one level is printed",
      );
    }
    const known = args.has("unlike")
      ? await gather(args, args.all("unlike"), { shard: [1, 1] })
      : undefined;
    const shapes = known ? shapesIn(args, known) : new Set<string>();
    using file = await openOutputFor(args, format, () => filesOf(known?.selections ?? []));
    const output = file ?? stdout;
    const levels: NumberedLevel[] = [];
    const { made, exitCode } = await makePack(args, pack, shapes, (level) => {
      if (isHeld) levels.push(level);
      clearProgress();
      if (format === "jsonl") output.write(`${JSON.stringify(level.record)}\n`);
    });
    const files = folder === undefined ? [] : writePack(pack, levels, folder);
    if (format === "json") {
      const results = levels.map(({ text, par, script }, i) => ({
        file: files[i],
        par,
        level: text,
        script,
      }));
      const ok = exitCode === EXIT_OK;
      output.write(jsonReport({ command: "generate", ok, ...pack, results }));
    }
    file?.finish();
    if (format === "text" && folder === undefined) stdout.write(levels[0]?.text ?? "");
    else if (format === "text" || file) {
      files.forEach((path, i) => stdout.write(`${printable(path)}${lengthNote(levels[i])}\n`));
      stdout.write(`Made ${counted(made, "level")} from seed ${pack.seed}.\n`);
    }
    return exitCode;
  },
};

function readPar(args: Arguments): Bounds | undefined {
  const text = args.text("par");
  if (text === undefined) return undefined;
  const [, least, most = least] = /^(\d{1,6})(?:-(\d{1,6}))?$/.exec(text) ?? [];
  if (Number(least) >= 1 && Number(least) <= Number(most)) return [Number(least), Number(most)];
  throw badOption("par", text, "give a number of moves, or a range such as `8-10`");
}

/** The shapes of the `--unlike` levels. An unreadable one might be made again, so it is refused. */
function shapesIn(args: Arguments, { pack, selections }: Gathered): Set<string> {
  const shapes = new Set<string>();
  for (const selection of selections) {
    for (const opened of pack.selected(selection)) {
      shapes.add(fingerprint(duplicateKey(requireLevel(args, opened))));
    }
  }
  return shapes;
}

type NumberedLevel = GeneratedLevel & { readonly index: number };

/** A small specification has only so many different levels. */
const MOST_RETRIES = 50;

/**
 * Makes this shard's levels of a pack, and hands each on in order. None has one of the `shapes`, to which
 * its own are added.
 *
 * @throws {UserError} where the specification cannot be met.
 */
async function makePack(
  args: Arguments,
  pack: PackOrder,
  shapes: Set<string>,
  take: (level: NumberedLevel) => void,
): Promise<{ made: number; exitCode: number }> {
  const [part, parts] = readShard(args);
  const total = Math.max(0, Math.floor((pack.count - part) / parts) + 1);
  const indexOf = (place: number): number => part - 1 + place * parts;
  function* items(): Generator<Item> {
    for (let place = 0; place < total && !isOver; place++) yield [indexOf(place), 0];
  }
  let [made, isOver] = [0, false];
  const job = { task, settings: pack, items: items(), load: "long", total } as const;
  const { interrupted, isCutOff } = await runJob(args, job, async (level, run) => {
    const index = indexOf(made);
    for (let retry = 1; !isOver && level && shapes.has(fingerprint(level.shape)); retry++) {
      level = retry > MOST_RETRIES ? undefined : await run([index, retry]);
    }
    if (!level) isOver = true;
    if (!level || isOver) return;
    shapes.add(fingerprint(level.shape));
    made++;
    take({ ...level, index });
  });
  if (isOver && !interrupted) throw refusal(pack, made);
  const exitCode = isCutOff ? EXIT_CUT_OFF : isOver ? EXIT_INTERRUPTED : EXIT_OK;
  return { made, exitCode };
}

type Item = [index: number, retry: number];

export const task: Task<PackOrder, GeneratedLevel | undefined, Item> = {
  url: import.meta.url,
  prepare(pack, signals) {
    let isRefused = false;
    return ([index, retry]) => {
      // A pack ends at the first order that fails, so the later ones are not worth a try.
      const level = isRefused ? undefined : fillOrder(pack, startBudget({}, signals), index, retry);
      isRefused = !level;
      return level;
    };
  },
};

function lengthNote({ par, script, length }: GeneratedLevel): string {
  if (par) return `  par ${par}`;
  return script ? `  ${counted(length, "move")}; no par, since the fewest are not proved` : "";
}

/** Writes nothing if any file is already there with other content. Returns the levels' paths. */
function writePack(
  { game, difficulty, seed, specification: size }: PackOrder,
  levels: readonly NumberedLevel[],
  folder: string,
): string[] {
  const [extension] = (gameNamed(game) ?? DEFAULT_GAME).format.extensions;
  const kind = size ? `${difficulty}-${size.width}x${size.height}-${size.boxes}` : difficulty;
  const stems = levels.map(({ index }) =>
    displayPath(`${folder}/${game}-${kind}-${seed}-${String(index + 1).padStart(3, "0")}`)
  );
  const files = levels.flatMap(({ text, script }, i) => [
    { path: `${stems[i]}${extension}`, text },
    ...script ? [{ path: stems[i] + SCRIPT_EXTENSION, text: script }] : [],
  ]);
  writeNewFiles(folder, files, "use another `--seed` or `--out`");
  return stems.map((stem) => `${stem}${extension}`);
}
