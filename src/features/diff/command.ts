import { dirname, join, relative } from "node:path";
import { type Arguments, type Command, SHARED, under } from "../../cli/arguments.ts";
import { gather, PATTERN_OPTIONS, readPatterns } from "../../cli/gather.ts";
import { LIMIT_OPTIONS, openPack, PACK_OPTIONS, readLimits } from "../../cli/options.ts";
import { REPORT_OPTIONS, Reporter } from "../../cli/reporter.ts";
import { JOBS_OPTION, runAll } from "../../cli/runner.ts";
import { isSameBytes } from "../../core/bytes.ts";
import { EXIT_OK, exitCodeOf, UserError } from "../../core/user_error.ts";
import { listed } from "../../core/words.ts";
import { inPlayOrder, isLevelName, isScriptName } from "../../engine/read.ts";
import { type Limits, startBudget } from "../../engine/search_limits.ts";
import { FORMATS } from "../../report/formats.ts";
import { CONFIG_FILE } from "../../system/config.ts";
import { dropPermission } from "../../system/environment.ts";
import { readCommit } from "../../system/git.ts";
import { filesOf, Pack, parseRef, type Selection, selectionsOf } from "../../system/pack.ts";
import { displayPath, exists, expandWildcards, isFolder, isWithin } from "../../system/paths.ts";
import { isExcluded } from "../../system/walk.ts";
import type { Task } from "../../system/workers.ts";
import { pairLevels, type Placed, withoutSharedEnds } from "./pairing.ts";
import { diffReport } from "./report.ts";
import { type PairRequest, type PairVerdicts, requestFor, resultFor, searchPair } from "./run.ts";

export const command: Command = {
  usage: ["diff OLD NEW [OPTIONS]", "diff --base COMMIT [PATH...] [OPTIONS]"],
  description: "Say what changed in play between two files or folders, or since a git commit.\n" +
    "Only new and edited levels are searched. With no other limit, each gets 60 seconds.",
  options: {
    "--base COMMIT": "compare the files as they are now with this commit",
    ...LIMIT_OPTIONS,
    ...REPORT_OPTIONS,
    ...under(SHARED.report, { "--format FORMAT": listed([...FORMATS, "markdown"]) }),
    ...PATTERN_OPTIONS,
    ...PACK_OPTIONS,
    ...JOBS_OPTION,
  },
  examples: {
    "Review a branch": "diff --base main levels/",
    "Compare two versions of a collection": "diff old.sok new.sok",
    "Write a summary for a pull request": "diff --base origin/main --format markdown",
  },
  runsPrograms: true,
  async run(args) {
    const [limits, base] = [readLimits(args), args.text("base")];
    const [old, now] = base === undefined ? await sidesOnDisk(args) : await sidesSince(args, base);
    dropPermission("run");
    const inputs = (): string[] =>
      [old, now].flatMap(({ files }) => filesOf([...files.values()].flat()));
    using reporter = await Reporter.open(args, diffReport, inputs);
    const pairs = pairLevels(...changedLevels(old, now));
    const searched = pairs.filter(({ change }) => change === "added" || change === "edited");
    const job = { task, settings: limits, items: searched.map(requestFor), load: "long" } as const;
    const { replies, interrupted } = await runAll(args, job);
    const verdicts = new Map(searched.map((pair, i) => [pair, replies[i]]));
    reporter.addResults(pairs.map((pair) => resultFor(pair, verdicts.get(pair) ?? [])));
    const exitCode = exitCodeOf(reporter.sums, interrupted);
    await reporter.finish(exitCode === EXIT_OK, now.files.size, 0);
    return exitCode;
  },
};

export const task: Task<Limits, PairVerdicts, PairRequest> = {
  url: import.meta.url,
  prepare: (limits, signals) => (pair) => searchPair(pair, () => startBudget(limits, signals)),
};

/** One version of a pack, with its files by the names that both versions share. */
interface Side {
  readonly pack: Pack;
  readonly files: ReadonlyMap<string, readonly Selection[]>;
}

function sidesOnDisk(args: Arguments): Promise<Side[]> {
  const paths = args.take(["OLD", "NEW"]);
  const bothExist = paths.every((path) => exists(parseRef(path).file));
  if (bothExist && isFolder(paths[0]) !== isFolder(paths[1])) {
    throw new UserError(
      "one of the two is a folder, and the other is not",
      "name two files, or two folders",
    );
  }
  return Promise.all(paths.map(async (path) => {
    const { pack, selections } = await gather(args, [path], { mayBeEmpty: path === paths[0] });
    const files = Map.groupBy(selections, ({ file }) => isFolder(path) ? relative(path, file) : "");
    return { pack, files };
  }));
}

async function sidesSince(args: Arguments, base: string): Promise<Side[]> {
  const paths = (args.positionals.length > 0 ? args.positionals.flatMap(expandWildcards) : ["."])
    .map((path) => displayPath(relative(".", path) || "."));
  const { pack, selections } = paths.some(exists)
    ? await gather(args, paths.filter(exists), { mayBeEmpty: true })
    : { pack: openPack(args), selections: [] };
  const files = Map.groupBy(selections, ({ file }) => file);
  // A level's scripts may lie beside it, or anywhere below its settings.
  const folders = paths.map((path) =>
    pack.configOf(isFolder(path) ? join(path, CONFIG_FILE) : path).folder ??
      (isFolder(path) ? path : dirname(path))
  );
  const isNamed = (file: string): boolean => files.has(file) || paths.includes(file);
  const isWanted = (file: string): boolean =>
    isNamed(file) || isLevelName(file) || isScriptName(file);
  const held = await readCommit(base, folders, isWanted);
  const { exclude } = await readPatterns(args);
  const before = new Map<string, Selection[]>();
  for (const file of held.keys()) {
    const folder = paths.find((path) => isWithin(path, file));
    const isRemoved = folder !== undefined && !exists(file) &&
      isLevelName(file) && !/(^|[/\\])\./.test(relative(folder, file)) &&
      !await isExcluded(file, exclude);
    if (isNamed(file) || isRemoved) before.set(file, selectionsOf({ file }));
  }
  const missing = paths.find((path) =>
    !exists(path) && !before.keys().some((file) => isWithin(path, file))
  );
  if (missing !== undefined || before.size + files.size === 0) {
    throw new UserError(
      `${missing ?? listed(paths)} holds no level, now or in ${base}`,
      `paths start from ${Deno.cwd()}`,
    );
  }
  const committed = new Pack({ ...pack.setup, held, inputs: [], isClosed: true });
  return [{ pack: committed, files: before }, { pack, files }];
}

/** Text that the two sides share is never checked, so a large pack with one edit is quick. */
function changedLevels(old: Side, now: Side): [Placed[], Placed[]] {
  const changed: [Placed[], Placed[]] = [[], []];
  const names = new Set([...now.files.keys(), ...old.files.keys()]);
  for (const file of inPlayOrder([...names], (name) => name)) {
    const sides = [old, now].map(({ pack, files }) => {
      const selections = files.get(file) ?? [];
      const content = selections.length > 0 ? pack.read(selections[0].file) : "";
      return { pack, selections, content };
    });
    const isWhole = sides.every(({ selections: [one, other] }) =>
      one?.first === 1 && one.last === Infinity && !other
    );
    const [a, b] = sides.map(({ content }) => content);
    if (isWhole && a instanceof Uint8Array && b instanceof Uint8Array && isSameBytes(a, b)) {
      continue;
    }
    const versions = sides.map(({ pack, selections, content }) => ({
      content,
      levels: pack.all(selections),
    }));
    const levels = isWhole ? withoutSharedEnds(versions) : versions.map(({ levels }) => levels);
    levels.forEach((own, side) => own.forEach((opened) => changed[side].push({ opened, file })));
  }
  return changed;
}
