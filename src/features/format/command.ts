import type { Arguments, Command } from "../../cli/arguments.ts";
import { BATCH_OPTIONS, quickWork, runBatch } from "../../cli/batch.ts";
import { type BatchTask, batchTask, eachLevel } from "../../cli/batch_task.ts";
import { type Gathered, gatherToRewrite } from "../../cli/gather.ts";
import { refuse } from "../../cli/require_valid.ts";
import { isSameBytes } from "../../core/bytes.ts";
import { EXIT_OK, UserError } from "../../core/user_error.ts";
import { counted, printable } from "../../core/words.ts";
import { levelName, withErrors } from "../../engine/result.ts";
import { asUtf8, type Content, encodeLike } from "../../formats/text/encoding.ts";
import type { Draft } from "../../games/game.ts";
import { type CommandReport, resultTable } from "../../report/report.ts";
import { filesOf, type Pack, picks, type Selection } from "../../system/pack.ts";
import { stderr, stdout } from "../../system/streams.ts";
import { rewriteText, writeErrors } from "../../system/write_file.ts";
import { checkFormat, type FormatResult, formatText } from "./run.ts";

export const command: Command = {
  usage: ["fmt PATH... [OPTIONS]"],
  description: "Rewrite levels in their clean form, keeping comments and metadata.\n" +
    "A level with errors is left alone. `-` goes from standard input to standard output.",
  options: {
    "--check": "change nothing, and fail if a file is not clean",
    "--fix": "first mend a missing or wrong size, and blanks outside the walls",
    ...BATCH_OPTIONS,
  },
  examples: {
    "Tidy a pack": "fmt levels/",
    "Mend a rough draft": "fmt --fix draft.txt",
    "Check it in CI": "fmt --check levels/",
  },

  async run(args) {
    args.exclusive("check", "fix");
    const check = args.has("check");
    const gathered = await gatherToRewrite(args);
    if (!check && filesOf(gathered.selections).some((file) => gathered.pack.isHeld(file))) {
      return formatPiped(args, gathered);
    }
    const settings = { check, fix: args.has("fix") };
    return runBatch(args, quickWork(args, gathered), { task, settings, writes: !check });
  },
};

function formatPiped(args: Arguments, { pack, selections }: Gathered): number {
  if (selections.length > 1 || args.firstOf("json", "format", "output")) {
    throw new UserError(
      "a piped level is printed, not reported on",
      "give `-` alone, or add `--check`",
    );
  }
  const [{ file }] = selections;
  const original = pack.read(file);
  const { bytes, results, fixes } = formatSelected(pack, selections[0], original, args.has("fix"));
  const errors = results.flatMap(({ diagnostics }) => diagnostics);
  if (errors.length > 0 || !(original instanceof Uint8Array)) refuse(args, file, errors);
  for (const change of fixes) stderr.write(`${fixLine(file, change)}\n`);
  stdout.write(encodeLike(original, bytes));
  return EXIT_OK;
}

export const task: BatchTask<{ check: boolean; fix: boolean }, FormatResult> = batchTask(
  import.meta.url,
  () => fmtReport,
  ({ check, fix }, pack) =>
    check
      ? eachLevel(pack, (level) => [checkFormat(level)])
      : (selection, results) => void formatFile(pack, selection, fix).forEach(results.add),
);

function formatSelected(
  pack: Pack,
  selection: Selection,
  content: Content,
  fix: boolean,
): ReturnType<typeof formatText> {
  const split = (text: Content): Iterable<Draft> =>
    Iterator.from(pack.drafts(selection.file, text)).filter(({ index }) => picks(selection, index));
  return formatText(content, selection.file, { fix, split });
}

/** Its results are held until it is known whether the file could be written. */
function formatFile(pack: Pack, selection: Selection, fix: boolean): FormatResult[] {
  const path = selection.file;
  const read = pack.read(path);
  const { bytes, results } = formatSelected(pack, selection, read, fix);
  if (!results.some(({ changed }) => changed)) return results;
  // Another job may have rewritten other levels of the file meanwhile.
  const tidy = (now: Uint8Array): Uint8Array =>
    read instanceof Uint8Array && isSameBytes(now, asUtf8(read))
      ? bytes
      : formatSelected(pack, selection, now, fix).bytes;
  // With its file named, a finding that many levels share is shown once.
  const errors = writeErrors(() => rewriteText(path, tidy)).map((one) => ({ ...one, file: path }));
  if (errors.length === 0) return results;
  const unwritten = (result: FormatResult): FormatResult => ({
    ...withErrors(result, errors),
    changed: false,
    fixes: result.fixes && [],
  });
  return results.map((result) => result.changed ? unwritten(result) : result);
}

const REWRITTEN = "rewritten";
const MENDED = "mended in part";
const UNTIDY = "to rewrite";
const CLEAN = "already clean";
const FAULTY = "left alone because of errors";
const OUTCOMES = [REWRITTEN, MENDED, UNTIDY, CLEAN, FAULTY];

const fmtReport: CommandReport<FormatResult> = {
  name: "fmt",
  body: (results) =>
    results.flatMap(({ ok, changed, fixes = [], file, index }) => {
      const name = levelName({ file, index });
      if (fixes.length > 0) return fixes.map((change) => fixLine(name, change));
      return ok && changed ? [`Rewrote ${printable(name)}`] : [];
    }),

  count({ ok, changed, fixes }, add) {
    if (!changed) add(ok ? CLEAN : FAULTY);
    else if (ok) add(REWRITTEN);
    else add(fixes ? MENDED : UNTIDY);
  },
  shows: ({ diagnostics, changed }) => changed || diagnostics.length > 0,
  closing: ({ total, counts }) =>
    `Checked ${counted(total, "level")}: ${counts.named(OUTCOMES).join(", ") || "nothing to do"}`,
  table: resultTable(["changed"]),
};

function fixLine(file: string, change: string): string {
  return printable(`Fixed ${file}: ${change}`);
}
