import type { Arguments, Command } from "../../cli/arguments.ts";
import { gather, type Gathered, PATTERN_OPTIONS } from "../../cli/gather.ts";
import { LIMIT_OPTIONS, openPack, PACK_OPTIONS, readLimits } from "../../cli/options.ts";
import { showFindings, warnOfStrayBytes } from "../../cli/require_valid.ts";
import { JOBS_OPTION, nextTurn, runAll } from "../../cli/runner.ts";
import { NOT_UTF8 } from "../../core/finding.ts";
import { EXIT_FAILED, EXIT_INTERRUPTED, EXIT_OK, UserError } from "../../core/user_error.ts";
import { counted, listed, printable } from "../../core/words.ts";
import type { LevelText } from "../../engine/moves.ts";
import { inPlayOrder } from "../../engine/read.ts";
import { type Limits, startBudget } from "../../engine/search_limits.ts";
import { jsonReport } from "../../report/formats.ts";
import { filesOf, selectionsOf } from "../../system/pack.ts";
import { isFolder } from "../../system/paths.ts";
import { stderr, stdout } from "../../system/streams.ts";
import type { Task } from "../../system/workers.ts";
import { type Copy, TURNS } from "./copy.ts";
import { openTarget } from "./outputs.ts";
import { Conversion, type ConvertSummary, rate, textOfCopy } from "./run.ts";

/** Errors are shown for this many levels. The rest are only counted. */
const MOST_SHOWN = 100;
/** The loop yields after this many levels, so that Ctrl-C is heard. */
const LEVELS_A_TURN = 1_000;

export const command: Command = {
  usage: ["convert PATH... --output TARGET [OPTIONS]"],
  description:
    "Copy levels into another form, in the order named, with their credits and solutions.\n" +
    "`FILE#1-5,9` is part of a collection. What the target cannot hold is counted.",
  options: {
    "--output TARGET": "a file, whose extension gives the form, or a folder ending in `/`",
    "--force": "replace the target; in a folder, the levels that the new pack holds too",
    "--turn DEGREES": "turn clockwise by 90, 180 or 270",
    "--mirror": "mirror left to right, before any turn",
    "--unique": "leave out duplicates, even turned or mirrored ones",
    "--sort difficulty": "put the easiest level first",
    ...PACK_OPTIONS,
    ...LIMIT_OPTIONS,
    ...JOBS_OPTION,
    ...PATTERN_OPTIONS,
    "--json": "give the report as JSON",
  },
  examples: {
    "Take part of a collection": "convert set.slc#1-5,9 --output part.sok",
    "Merge two, without duplicates": "convert a.sok b.sok --unique --output both.sok",
    "Put a pack in order": "convert drafts/ --sort difficulty --output pack/",
    "Make a data set": "convert levels/ --output levels.jsonl",
  },

  async run(args) {
    args.requires("sort", LIMIT_OPTIONS);
    const isSorted = args.choice("sort", ["difficulty"]) !== undefined;
    const limits = readLimits(args);
    const conversion = new Conversion({
      turn: Number(args.choice("turn", TURNS) ?? 0),
      mirror: args.has("mirror"),
      unique: args.has("unique"),
    });
    const { pack, selections, skipped } = await gatherInOrder(args);
    const passedOver = new Set(skipped);
    using output = await openTarget(args, filesOf(selections), conversion.losses);

    const held: Copy[] = [];
    let [count, shown] = [0, 0];
    let garbled: string | undefined;
    for (const selection of selections) {
      for (const original of pack.selected(selection)) {
        if (!original.level && shown++ < MOST_SHOWN) {
          showFindings(args, original.file, original.errors);
        }
        const copy = conversion.take(original);
        for (const { file = "" } of original.scripts) passedOver.delete(file);
        if (copy && isSorted) held.push(copy);
        else if (copy) output.add(copy);
        if (copy) garbled ??= textsOf(copy).find((text) => text?.includes(NOT_UTF8));
        if (++count % LEVELS_A_TURN === 0) await nextTurn();
      }
    }
    if (isSorted) {
      const job = { task, settings: limits, items: held.map(textOfCopy), load: "long" } as const;
      const { replies, interrupted } = await runAll(args, job);
      if (interrupted) {
        stderr.write("The rating was interrupted, so nothing is written.\n");
        return EXIT_INTERRUPTED;
      }
      for (const copy of conversion.sorted(held, replies)) output.add(copy);
    }
    if (conversion.summary().levels === 0) {
      throw new UserError("every level has errors, so nothing is written", undefined, EXIT_FAILED);
    }
    const remark = output.finish();
    if (remark) stderr.write(`${printable(remark)}.\n`);
    warnOfStrayBytes([garbled]);
    const summary = conversion.summary();
    const target = args.text("output") ?? "";
    const report = { command: "convert", output: target, ...summary, skipped: passedOver.size };
    stdout.write(args.has("json") ? jsonReport(report) : summaryText(report));
    return summary.ok ? EXIT_OK : EXIT_FAILED;
  },
};

/** Unlike other commands, this keeps the order in which levels are named, and any that is named twice. */
async function gatherInOrder(args: Arguments): Promise<Gathered> {
  const pack = openPack(args);
  const parts: Omit<Gathered, "pack">[] = [];
  for (const name of args.take(["PATH"], Infinity)) {
    parts.push(
      isFolder(name)
        ? await gather(args, [name], { pack })
        : { selections: selectionsOf(pack.named(name)), skipped: [] },
    );
  }
  return {
    pack,
    selections: parts.flatMap(({ selections }) => inPlayOrder(selections, ({ file }) => file)),
    skipped: parts.flatMap(({ skipped }) => skipped),
  };
}

export const task: Task<Limits, number | undefined, LevelText> = {
  url: import.meta.url,
  prepare: (limits, signals) => (request) => rate(request, startBudget(limits, signals)),
};

function textsOf({ title, author, note, comments, credits }: Copy): (string | undefined)[] {
  return [title, author, note, ...comments, credits?.title, credits?.author, credits?.notes];
}

function summaryText(report: ConvertSummary & { output: string; skipped: number }): string {
  const { output, levels, duplicates, invalid, skipped, unrated, lost } = report;
  const losses = Object.entries(lost).map(([noun, count]) => counted(count, noun));
  return [
    `Wrote ${counted(levels, "level")} to ${printable(output)}.`,
    duplicates > 0 && `Left out ${counted(duplicates, "duplicate")}.`,
    invalid > 0 && `Left out ${counted(invalid, "level")} with errors.`,
    skipped > 0 && `Passed over ${counted(skipped, "other file")}.`,
    unrated > 0 && `Put ${counted(unrated, "level")} with no rating last.`,
    losses.length > 0 && `Could not take along ${listed(losses, "and")}.`,
  ].filter(Boolean).join("\n") + "\n";
}
