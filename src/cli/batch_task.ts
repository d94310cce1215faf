// The part of a batch that runs on each thread: it checks inputs, and makes pieces of the report.

import { LIMITS } from "../core/limits.ts";
import { type PackLevel, type Result, withoutExcerpts } from "../engine/result.ts";
import { type Piece, PieceMaker, type ReportForm } from "../report/piece.ts";
import type { CommandReport } from "../report/report.ts";
import { Pack, type PackSetup, type Selection } from "../system/pack.ts";
import type { Signals, Task } from "../system/workers.ts";

const RESULTS_AT_A_TIME = 5_000;

export interface Results<R> {
  /** `undefined` counts a clean level that the report does not list. */
  add(result: R | undefined): void;
  readonly isFull: boolean;
}

/** Checks part of an input. It may stop once `results` is full, and then returns what is left. */
export type Check<Part, R> = (part: Part, results: Results<R>) => Part | undefined;

/** What came of some parts: a piece of the report, or else the results themselves. */
interface Outcome<Part, R extends Result> {
  readonly piece?: Piece<R>;
  readonly results: R[];
  /** The names of the inputs that gave a result. */
  readonly files: string[];
  readonly rest: Part[];
}

export interface BatchTask<Settings, R extends Result, Part = Selection>
  extends
    Task<{ own: Settings; pack: PackSetup; form?: ReportForm }, Outcome<Part, R>, readonly Part[]> {
  report(settings: Settings): CommandReport<R>;
}

/** `url` is that of the module that exports this as `task`. `prepare` runs once on each thread. */
export function batchTask<Settings, R extends Result, Part extends { file: string } = Selection>(
  url: string,
  report: (settings: Settings) => CommandReport<R>,
  prepare: (
    settings: Settings,
    pack: Pack,
    signals: Signals,
  ) => Check<Part, R> | Promise<Check<Part, R>>,
): BatchTask<Settings, R, Part> {
  return {
    url,
    report,
    async prepare({ own, pack, form }, signals) {
      const [command, check] = [report(own), await prepare(own, new Pack(pack), signals)];
      return (parts) => {
        const maker = form && new PieceMaker(command, form);
        const [results, files, rest]: [R[], string[], Part[]] = [[], [], []];
        let name = "";
        const taker = {
          isFull: false,
          add(result: R | undefined): void {
            if (name !== files.at(-1)) files.push(name);
            if (maker) maker.add(result);
            else if (result) results.push(result);
            taker.isFull = maker?.isFull ?? results.length >= RESULTS_AT_A_TIME;
          },
        };
        for (const part of parts) {
          name = part.file;
          const left = taker.isFull ? part : check(part, taker);
          if (left) rest.push(left);
        }
        return { piece: maker?.finish(), results, files, rest };
      };
    },
  };
}

/** Checks each selected level by itself, which gives any number of results. */
export function eachLevel<R extends Result>(
  pack: Pack,
  check: (level: PackLevel, selection: Selection) => Iterable<R | undefined>,
): Check<Selection, R> {
  return (selection, results) => {
    let shown = 0;
    for (const level of pack.selected(selection)) {
      if (results.isFull) return { ...selection, first: level.draft.index ?? 1 };
      for (const result of check(level, selection)) {
        // Each level keeps its findings, but a picture with each of a million would fill memory.
        results.add(result && shown >= LIMITS.findingsPerFile ? withoutExcerpts(result) : result);
        shown += result?.diagnostics.length ?? 0;
      }
    }
  };
}
