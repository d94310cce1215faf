import type { Arguments } from "../../cli/arguments.ts";
import { gather, LEVEL_FILES, type Sought } from "../../cli/gather.ts";
import { LIMITS } from "../../core/limits.ts";
import { UserError } from "../../core/user_error.ts";
import {
  hasExtension,
  inPlayOrder,
  LARGEST_LEVEL_FILE,
  LEVEL_EXTENSIONS,
  SCRIPT_EXTENSIONS,
} from "../../engine/file_kinds.ts";
import { inUsualSymbols, type Symbols } from "../../engine/level_record.ts";
import { splitLevels } from "../../engine/read.ts";
import { JSON_LINES_EXTENSIONS } from "../../formats/record.ts";
import type { Draft } from "../../games/game.ts";
import {
  type Input,
  inputAt,
  type LevelRef,
  nameOf,
  openStream,
  readInput,
  requireLevels,
  type Selection,
  selectionsOf,
  sibling,
  splitIndex,
} from "../../system/input.ts";
import { LevelLoader } from "../../system/load.ts";
import { exists, isFolder } from "../../system/read_file.ts";
import { readLineBatches } from "../../system/streams.ts";
import { isJsonLines, type Original, originalOf, originalOfRecord } from "./original.ts";

/** Some levels to copy. Those of a file that is read as it comes are in several such batches. */
export type Batches = AsyncIterable<Iterable<Original>> | Iterable<Iterable<Original>>;

/** A script goes along with its level, and so is not passed over. */
const LEVELS_WITH_SCRIPTS: Sought = {
  ...LEVEL_FILES,
  judge: (path, matches) =>
    hasExtension(path, SCRIPT_EXTENSIONS) && exists(sibling(path, LEVEL_EXTENSIONS))
      ? "belongs"
      : LEVEL_FILES.judge(path, matches),
};

/** What the command line names: its files, and their levels in the order named. */
export async function readInputs(
  args: Arguments,
  symbols: Symbols | undefined,
): Promise<{ inputs: Input[]; skipped: number; batches: Batches }> {
  const split = (input: Input): Iterable<Draft> =>
    splitLevels(inUsualSymbols(readInput(input, LARGEST_LEVEL_FILE), symbols), nameOf(input));
  const loader = new LevelLoader(split);
  function* levelsAt(selections: readonly Selection[]): Generator<Original> {
    for (const selection of selections) {
      const { input, first, last } = selection;
      let next = first;
      for (const level of loader.selected(selection)) {
        next++;
        yield originalOf(level);
      }
      // Only a range that its file cannot fill is worth reading the file again for.
      if (first < 1 || next === first || (next <= last && last < Infinity)) {
        const count = Iterator.from(split(input)).reduce((count) => count + 1, 0);
        requireLevels({ input, ranges: [[first, last]] }, count);
      }
    }
  }

  const inputs: Input[] = [];
  const parts: Batches[] = [];
  let skipped = 0;
  for (const name of args.take(["PATH"], Infinity)) {
    if (isFolder(name)) {
      const found = await gather(args, [name], LEVELS_WITH_SCRIPTS);
      for (const { input } of found.selections) inputs.push(input);
      parts.push([levelsAt(inPlayOrder(found.selections, ({ input }) => nameOf(input)))]);
      skipped += found.skipped;
      continue;
    }
    const { path, ...picked } = splitIndex(name);
    const ref = { input: inputAt(path), ...picked };
    inputs.push(ref.input);
    const { input } = ref;
    if (
      typeof input === "string"
        ? hasExtension(input, JSON_LINES_EXTENSIONS)
        : isJsonLines(input.content)
    ) {
      parts.push(recordsAt(ref, symbols));
    } else {
      parts.push([levelsAt(selectionsOf(ref))]);
    }
  }
  async function* batches(): AsyncGenerator<Iterable<Original>> {
    for (const part of parts) yield* part;
  }
  return { inputs, skipped, batches: batches() };
}

/** JSON Lines has no limit on its size, so it is never held whole. */
async function* recordsAt(ref: LevelRef, symbols: Symbols | undefined): AsyncGenerator<Original[]> {
  const { input } = ref;
  let count = 0;
  for (const { first, last } of selectionsOf(ref)) {
    const stream = typeof input === "string"
      ? openStream(input, "check its permissions")
      : ReadableStream.from([input.content as Uint8Array]);
    let line = count = 0;
    for await (const lines of readLineBatches(stream, LIMITS.record)) {
      yield lines.flatMap((text) => {
        line++;
        const isPicked = /\S/.test(text) && ++count >= first && count <= last;
        return isPicked ? originalOfRecord(nameOf(input), line, text, symbols) : [];
      });
    }
  }
  if (count === 0) {
    throw new UserError(`${nameOf(input)} holds no record`, "give each level a line");
  }
  requireLevels(ref, count);
}
