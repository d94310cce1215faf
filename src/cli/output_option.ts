import type { Arguments, Options } from "./arguments.ts";

export const FORCE_OPTION: Options = {
  force: { help: "let `--output` replace what may be a level or a script, unless it is an input" },
};

/** The `--output` file, unless that is standard output by one of its names. */
export function outputPath(args: Arguments): string | undefined {
  args.requires("output", "force");
  const path = args.text("output");
  return /^(-|\/dev\/stdout|\/(dev|proc\/self)\/fd\/1)$/.test(path ?? "-") ? undefined : path;
}
