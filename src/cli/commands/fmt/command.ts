import { EXIT_OK } from "../../../core/exit_codes.ts";
import { UserError } from "../../../core/user_error.ts";
import { formatLevel } from "../../../operations/format_level.ts";
import type { Input } from "../../../system/input.ts";
import { loadLevel } from "../../../system/load_level.ts";
import { stdout } from "../../../system/streams.ts";
import type { Arguments } from "../../arguments.ts";
import { gather } from "../../batch/gather.ts";
import { BATCH_OPTIONS, runBatch } from "../../batch/run.ts";
import type { Command } from "../../command.ts";
import { refuse } from "../../require_valid.ts";
import { fmtReport } from "./report.ts";
import { task } from "./task.ts";

export const command: Command = {
  usage: ["fmt PATH... [OPTIONS]"],
  description: "Rewrite levels in their clean form, keeping comments and metadata.\n" +
    "A file with errors is left alone. `-` goes from standard input to standard output.",
  options: {
    check: { help: "change nothing, and fail if a file is not clean" },
    ...BATCH_OPTIONS,
  },
  examples: [["Tidy a pack", "fmt levels/"], ["Check it in CI", "fmt --check levels/"]],

  run(args) {
    const check = args.has("check");
    const gathered = gather(args, args.positionals, ".txt");
    if (!check && gathered.inputs.some((input) => typeof input !== "string")) {
      return filter(args, gathered.inputs);
    }
    return runBatch(args, {
      ...gathered,
      task,
      settings: { check },
      command: fmtReport,
      writes: !check,
    });
  },
};

function filter(args: Arguments, inputs: readonly Input[]): number {
  if (inputs.length > 1 || ["json", "format", "output"].some((option) => args.has(option))) {
    throw new UserError(
      "a piped level is printed, not reported on",
      "give `-` alone, or add `--check`",
    );
  }
  const { name, file, errors } = loadLevel(inputs[0]);
  stdout.write(formatLevel(file ?? refuse(args, name, errors)));
  return EXIT_OK;
}
