import { splitList } from "../../core/words.ts";
import { validateLayout } from "../../report/validate_layout.ts";
import { gather } from "../batch/gather.ts";
import { BATCH_OPTIONS, runBatch } from "../batch/run.ts";
import type { Command } from "../command.ts";
import { ruleNamed } from "../rule_names.ts";
import { task } from "../tasks/validate.ts";

export const command: Command = {
  usage: ["validate PATH... [OPTIONS]"],
  description: "Lint level files. A folder is searched for `.txt` files; `-` is standard input.",
  options: {
    strict: { help: "fail on warnings too" },
    ignore: { value: "RULE,...", help: "do not report these rules" },
    ...BATCH_OPTIONS,
  },
  examples: [
    ["Check a pack", "validate levels/"],
    ["Fail on any warning but one", "validate levels/ --strict --ignore sealed-box"],
    ["Keep a report for another program", "validate levels/ --output report.json"],
  ],

  run(args) {
    const ignored = args.all("ignore").flatMap(splitList).map(ruleNamed);
    return runBatch(args, {
      ...gather(args, args.positionals, ".txt"),
      task,
      settings: { ignored, strict: args.has("strict") },
      layout: validateLayout,
      writes: false,
    });
  },
};
