import { type Command, under } from "../../cli/arguments.ts";
import { BATCH_OPTIONS, runBatch, searchWork } from "../../cli/batch.ts";
import { type BatchTask, batchTask, eachLevel } from "../../cli/batch_task.ts";
import { gather, gatherToRewrite } from "../../cli/gather.ts";
import { LIMIT_OPTIONS, readLimits } from "../../cli/options.ts";
import { secondsSince } from "../../cli/runner.ts";
import { METRICS } from "../../core/moves.ts";
import { UserError } from "../../core/user_error.ts";
import type { PackLevel } from "../../engine/result.ts";
import { type Limits, startBudget } from "../../engine/search_limits.ts";
import { statedPar } from "../../games/game.ts";
import type { Goal } from "../../games/solver.ts";
import { SOLVERS } from "../../games/solvers.ts";
import { racePlaces, Racer } from "../../search/racer.ts";
import type { Selection } from "../../system/pack.ts";
import { solveReport } from "./report.ts";
import { solveOpened } from "./run.ts";
import { LevelWriter, type SaveSettings, saving, type SearchedLevel } from "./write.ts";

interface SolveSettings extends SaveSettings {
  readonly limits: Limits;
  readonly stats: boolean;
}

/** No race has more lanes than this, so more threads could not help. */
const MOST_LANES = 4;

export const command: Command = {
  usage: ["solve PATH... [OPTIONS]"],
  description: "Find a solution for each level, or prove that there is none.\n" +
    "With no other limit, each level gets 60 seconds. Ctrl-C reports what is known.",
  options: {
    "--optimal moves|pushes": "find the shortest solution and prove it, or else say `unknown`",
    "--improve moves|pushes":
      "shorten the best known solution until a limit, for a level too large to prove",
    "--best": "where a level cannot be solved, find the moves that get nearest",
    ...under("Saving", {
      "--write": "save each solution beside its level, unless the one there is as good",
      "--write-par": "set each level's `Par` to the best count known, proved if it can be",
    }),
    ...LIMIT_OPTIONS,
    ...BATCH_OPTIONS,
    "--force": "replace a script that someone wrote or recorded, or any `--output` file",
  },
  examples: {
    "Solve a level": "solve level.txt",
    "Give a pack its pars and solutions": "solve levels/ --write --write-par",
    "Shorten a collection's solutions": "solve set.sok --improve moves --time-limit 10 --write",
    "Get the same answer on any machine": "solve levels/ --optimal pushes --max-states 1000000",
  },

  async run(args) {
    args.exclusive("best", "optimal", "write-par");
    args.exclusive("improve", "optimal", "best");
    const improve = args.choice("improve", METRICS);
    const [write, writePar] = [args.has("write"), args.has("write-par")];
    const optimal = args.choice("optimal", METRICS);
    if (writePar && (optimal ?? improve) === "pushes") {
      const help = "leave out `pushes`; a level with `Par unit: pushes` gets its par in those";
      throw new UserError("`Par` is the fewest moves, not pushes", help);
    }
    const writes = write || writePar;
    const gathered = await (writes ? gatherToRewrite(args) : gather(args));
    const { pack, selections } = gathered;
    if (writes && selections.some(({ file }) => pack.isHeld(file))) {
      throw new UserError("a piped level has no file to write to", "name the level's file");
    }
    const settings: SolveSettings = {
      goal: { optimal, improve, best: args.has("best") },
      limits: readLimits(args),
      write,
      writePar,
      force: args.has("force"),
      stats: args.has("stats"),
    };

    const share = (level: Selection, threads: number): Selection[] =>
      racePlaces(Math.min(threads, MOST_LANES)).map((place) => ({ ...level, place }));
    const writer = writes ? new LevelWriter(pack) : undefined;
    return runBatch(args, searchWork(args, gathered, improve ? undefined : share), {
      task,
      settings,
      writes,
      onResult: writer?.add.bind(writer),
      amend: writer?.saved.bind(writer),
    });
  },
};

export const task: BatchTask<SolveSettings, SearchedLevel> = batchTask(
  import.meta.url,
  () => solveReport,
  (settings, pack, signals) =>
    eachLevel(pack, (opened, { place }) => {
      const { limits, stats } = settings;
      const goal = settings.writePar ? goalForPar(opened, settings.goal) : settings.goal;
      const started = performance.now();
      const budget = startBudget(limits, signals);
      const racer = budget.racer = place && new Racer(place);
      try {
        if (racer?.index && !SOLVERS[opened.level?.game.name ?? ""]?.races) return [];
        const { result, solution } = solveOpened(opened, goal, budget);
        if (racer?.hasTheAnswer() === false) return [];
        if (!solution) return [result];
        const timing = stats && { states: budget.states, seconds: secondsSince(started) };
        return [{ ...saving(result, pack, opened, solution, { ...settings, goal }), ...timing }];
      } finally {
        // The other threads wait for this one to have left the race.
        racer?.hasTheAnswer();
      }
    }),
);

/** A par needs the fewest in its own unit. Unless a proof is asked for, the best known will do. */
function goalForPar({ level }: PackLevel, { optimal, improve }: Goal): Goal {
  const metric = level ? statedPar(level).metric : "moves";
  return improve ? { improve: metric } : { optimal: metric, settles: !optimal };
}
