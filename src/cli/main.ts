import { EXIT_BUG, EXIT_OK, EXIT_USAGE, UserError } from "../core/user_error.ts";
import { printable, quoted, suggestion } from "../core/words.ts";
import type { Paint } from "../report/paint.ts";
import { VERSION } from "../report/report.ts";
import { dropPermission, variable } from "../system/environment.ts";
import { exists, expandWildcards } from "../system/paths.ts";
import { stderr, stdout } from "../system/streams.ts";
import { Arguments, type Command, type Options, optionsIn, SHARED } from "./arguments.ts";
import { COMMON_OPTIONS, paintFor } from "./options.ts";

/** A command as the overview lists it. Its code is loaded only when it is called. */
export interface CatalogueEntry {
  readonly name: string;
  readonly group: string;
  readonly summary: string;
  load(): Promise<Command>;
}

type Catalogue = readonly CatalogueEntry[];
type HelpRow = Readonly<Record<"heading" | "form" | "help", string>>;

/** A command of two words is listed in the help of its first. */
function overview(all: Catalogue, paint: Paint): string {
  const commands = all.filter(({ name }) => !name.includes(" "));
  return [
    `dozo ${VERSION}: make, check, grade and play grid puzzles`,
    "",
    `${paint("bold", "Usage:")} dozo COMMAND [OPTIONS]`,
    "",
    ...tables(commands.map((entry) => rowOf(entry, entry.group)), paint),
    "`dozo COMMAND --help` gives a command's options and examples; `dozo --version` its version.",
    "",
  ].join("\n");
}

function commandHelp(
  command: Command,
  options: Options,
  forms: Catalogue,
  paint: Paint,
): string {
  const rows = optionsIn(options).filter(({ name }) => name !== "color" || !command.isColourless);
  const rank = ({ heading }: HelpRow): number =>
    heading === "Options" ? -2 : Object.values(SHARED).indexOf(heading);
  const examples = Object.entries(command.examples)
    .flatMap(([purpose, line]) => [paint("dim", `  # ${purpose}`), `  dozo ${line}`]);
  return [
    command.description,
    "",
    ...section("Usage", command.usage.map((usage) => `  dozo ${usage}`), paint),
    ...tables(forms.map((entry) => rowOf(entry, "Commands for a script")), paint),
    ...tables(rows.toSorted((a, b) => rank(a) - rank(b)), paint),
    ...section("Examples", examples, paint),
  ].join("\n");
}

/** A section with no lines is left out. */
function section(heading: string, lines: readonly string[], paint: Paint): string[] {
  return lines.length > 0 ? [paint("bold", `${heading}:`), ...lines, ""] : [];
}

function rowOf({ name, summary }: CatalogueEntry, heading: string): HelpRow {
  return { heading, form: name, help: summary };
}

/** A section for each heading. Their columns line up. */
function tables(rows: readonly HelpRow[], paint: Paint): string[] {
  const width = Math.max(...rows.map(({ form }) => form.length));
  const lineOf = ({ form, help }: HelpRow): string =>
    `  ${paint("cyan", form.padEnd(width))}  ${help}`;
  const groups = [...Map.groupBy(rows, ({ heading }) => heading)];
  return groups.flatMap(([heading, own]) => section(heading, own.map(lineOf), paint));
}

/** Runs a command line, and returns its exit code. */
export async function main(
  catalogue: Catalogue,
  words: readonly string[],
): Promise<number> {
  try {
    returnToCallersFolder();
    return await dispatch(catalogue, words);
  } catch (error) {
    const paint = paintFor(undefined, stderr);
    const known = error instanceof UserError;
    const message = known ? error.message : `internal error: ${error}`;
    const help = known ? error.help : "this is a bug in dozo; please report it with its input";
    stderr.write(`${paint("red", "error:")} ${printable(message)}\n`);
    if (help) stderr.write(`${paint("cyan", "help:")} ${printable(help)}\n`);
    return known ? error.exitCode : EXIT_BUG;
  }
}

async function dispatch(
  catalogue: Catalogue,
  words: readonly string[],
): Promise<number> {
  const [first, ...rest] = words;
  if ([first, rest[0]].some((word) => word === "--version" || word === "-V")) {
    stdout.write(`dozo ${VERSION}\n`);
    return EXIT_OK;
  }
  if (first === undefined || ["help", "--help", "-h"].includes(first)) {
    if (rest.length > 0 && !rest[0].startsWith("-")) {
      return await dispatch(catalogue, [...rest, "--help"]);
    }
    const stream = first === undefined ? stderr : stdout;
    stream.write(overview(catalogue, paintFor(undefined, stream)));
    return first === undefined ? EXIT_USAGE : EXIT_OK;
  }

  const [{ name, load }, tail] = findCommand(catalogue, words);
  const command = await load();
  // An installed dozo has one list of permissions for all its commands.
  if (!command.runsPrograms) dropPermission("run");
  const options = { ...command.options, ...COMMON_OPTIONS };
  const args = new Arguments(name, tail, options);
  if (!command.runsPrograms) args.positionals = args.positionals.flatMap(expandWildcards);
  if (!args.has("help")) return await command.run(args);
  const forms = catalogue.filter((entry) => entry.name.startsWith(`${name} `));
  stdout.write(commandHelp(command, options, forms, paintFor(args)));
  return EXIT_OK;
}

/** The command, whose name may be two words, and the words after it. */
function findCommand(
  catalogue: Catalogue,
  [first, ...rest]: readonly string[],
): [CatalogueEntry, string[]] {
  const names = catalogue.map(({ name }) => name);
  const form = catalogue[names.indexOf(`${first} ${rest[0]}`)];
  if (form) return [form, rest.slice(1)];
  const forms = names.flatMap((name) => name.startsWith(`${first} `) ? name.split(" ")[1] : []);
  if (forms.length > 0 && /^[^-]/.test(rest[0] ?? "")) {
    throw new UserError(
      `${quoted(rest[0])} is not a form of \`${first}\``,
      suggestion(rest[0], forms),
    );
  }
  if (names.includes(first)) return [catalogue[names.indexOf(first)], rest];
  if ([first, ...rest].includes("--play")) {
    return findCommand(catalogue, ["play", first, ...rest].filter((word) => word !== "--play"));
  }
  const isOption = first.startsWith("-");
  const help = suggestion(
    first,
    isOption ? ["--help", "--version", "--play"] : names,
    `${isOption ? "the command comes first; " : ""}\`dozo --help\` lists the commands`,
  );
  throw new UserError(`${quoted(first)} is not a command`, help);
}

/** `deno task` runs in the checkout, and leaves the caller's folder in `INIT_CWD`. */
function returnToCallersFolder(): void {
  const folder = variable("DOZO_TASK") && variable("INIT_CWD");
  if (folder && exists(folder)) Deno.chdir(folder);
}
