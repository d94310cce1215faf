// The one model of a pack: which level a name stands for, and which scripts are a level's.

import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { Findings, type Problem, WHOLE_FILE } from "../core/finding.ts";
import { LIMITS } from "../core/limits.ts";
import { sumOf } from "../core/numbers.ts";
import { remembering } from "../core/remembering.ts";
import { EXIT_FAILED, UserError } from "../core/user_error.ts";
import { counted, grouped } from "../core/words.ts";
import { RECORDS_FORMAT } from "../engine/level_record.ts";
import type { Config } from "../engine/library.ts";
import {
  FOREIGN_SCRIPT_EXTENSIONS,
  formatOf,
  hasExtension,
  inPlayOrder,
  isLevelName,
  isScriptName,
  LEVEL_EXTENSIONS,
  readScript,
  sizeLimitOf,
  splitLevels,
  stemOf,
} from "../engine/read.ts";
import { PackLevel } from "../engine/result.ts";
import { RULES } from "../formats/rules.ts";
import { levelPathOf, placeOfRange, type Script } from "../formats/script/outline.ts";
import { type Content, textBytes } from "../formats/text/encoding.ts";
import { type Draft, faultyDraft } from "../games/game.ts";
import type { RacePlace } from "../search/racer.ts";
import { findConfig } from "./config.ts";
import { displayPath, entriesIn, exists, infoOf, isFolder, isSpecial, mayBeFile } from "./paths.ts";
import { readFile, readStream } from "./read_file.ts";
import { isStandardInput, NULL_DEVICE, STANDARD_INPUT } from "./streams.ts";

/** A level file. `index` picks one level of it, and `ranges` several, each as its first and last. */
export interface LevelRef {
  readonly file: string;
  readonly index?: number;
  readonly ranges?: readonly (readonly [number, number])[];
}

/** Every `step`-th level of a file, from `first` up to `last`, counted from 1. */
export interface Selection {
  readonly file: string;
  readonly first: number;
  readonly last: number;
  readonly step: number;
  /** Set where several threads get the same one level, and search it together. */
  readonly place?: RacePlace;
}

/** All that a worker needs to see the same pack. */
export interface PackSetup {
  /** Text that stands in for a file, by its path: piped input, or an editor's buffer. */
  readonly held: Map<string, Content>;
  /** Set where no other file counts, as in a git commit. */
  readonly isClosed?: boolean;
  /** The files that the run was given. A script among them finds its level in any folder. */
  inputs: readonly string[];
  /** What the command line says, in place of the settings. With `noConfig`, no settings are read. */
  readonly cells?: string;
  readonly noConfig?: boolean;
  /** The file that standard input stands for. */
  readonly stdinName?: string;
}

/** Splits `FILE#N` or `FILE#1-5,9,12-`. A file that really has such a name wins. */
export function parseRef(name: string): LevelRef {
  const [, file, list] = /^(.+)#(\d+(?:-\d*)?(?:, ?\d+(?:-\d*)?)*)$/s.exec(name) ?? [];
  if (file === undefined || infoOf(name)) return { file: name };
  const ranges = list.split(",").map((range) => {
    const [first, last = first] = range.split("-");
    return [Number(first), Number(last || Infinity)] as const;
  });
  const [[first, last]] = ranges;
  return ranges.length === 1 && first === last ? { file, index: first } : { file, ranges };
}

/** In the order in which they are named. */
export function selectionsOf({ file, index, ranges }: LevelRef): Selection[] {
  const picked = ranges ?? [[index ?? 1, index ?? Infinity]];
  return picked.map(([first, last]) => ({ file, first, last, step: 1 }));
}

export function picks({ first, last, step }: Selection, index = 1): boolean {
  return index >= first && index <= last && (index - first) % step === 0;
}

export function filesOf(refs: readonly LevelRef[]): string[] {
  return refs.map(({ file }) => file);
}

/** Why a name does not stand for exactly one of a file's `count` levels, if it does not. */
export function whyNotOneLevel({ file, index }: LevelRef, count: number): Problem | undefined {
  if (index === undefined ? count === 1 : index >= 1 && index <= count) return undefined;
  const holds = `${file} holds ${counted(count, "level")}`;
  return {
    message: index === undefined ? holds : `${holds}, so it has no level ${index}`,
    help: count > 1
      ? `name one, from \`${file}#1\` to \`${file}#${count}\``
      : `leave out \`#${index}\``,
  };
}

/** The files of a run, as levels and scripts. It remembers what it has read, so make a new one to see a change. */
export class Pack {
  readonly setup: PackSetup;
  /** The file that `selected` is going through. */
  #open?: { readonly file: string; readonly rest: Iterator<Draft>; index: number; draft?: Draft };
  /** The collections that were read whole, and the latest file of one level. */
  readonly #whole = new Map<string, readonly PackLevel[]>();
  #latestSingle = "";
  readonly #counts = new Map<string, number>();
  readonly #configIn = remembering((folder: string): Config => {
    const found = this.setup.noConfig ? {} : findConfig(folder || ".");
    return { ...found, cells: this.setup.cells ?? found.cells };
  });
  /** The folders and the scripts that are indexed, and for each level file its levels' scripts. */
  readonly #indexed = new Set<string>();
  readonly #scriptPaths = new Map<string, Map<number | undefined, string[]>>();
  #inputsByStem?: Map<string, string[]>;

  constructor(setup: Partial<PackSetup> = {}) {
    this.setup = { held: new Map(), inputs: [], ...setup };
  }

  /** Takes a path from the command line, and returns its name. A pipe is read now, and once. */
  open(path: string): string {
    const isPiped = isStandardInput(path);
    if (!isPiped && isFolder(path)) throw new UserError(`${path} is a folder`, "name a file");
    const name = displayPath(isPiped ? this.setup.stdinName ?? STANDARD_INPUT : path);
    if (this.isHeld(name)) return name;
    if (path === NULL_DEVICE) this.setup.held.set(name, new Uint8Array());
    else if (isPiped || isSpecial(path)) {
      this.setup.held.set(name, readStream(isPiped ? undefined : path, sizeLimitOf(name)));
    } else if (!exists(path)) {
      throw new UserError(
        `${path || "an empty path"} does not exist`,
        `paths start from ${Deno.cwd()}`,
      );
    }
    return name;
  }

  /** `open`, for a name that may pick levels. Each must be there. */
  named(name: string): LevelRef {
    const written = parseRef(name);
    const ref = { ...written, file: this.open(written.file) };
    for (const { file, first, last } of written.file === name ? [] : selectionsOf(ref)) {
      if (first > last) {
        throw new UserError(
          `the range ${first}-${last} runs backwards`,
          `write \`${last}-${first}\``,
        );
      }
      for (const index of last < Infinity ? [first, last] : [first]) {
        this.requireOne({ file, index });
      }
    }
    return ref;
  }

  requireOne(ref: LevelRef): LevelRef {
    const fault = whyNotOneLevel(ref, this.count(ref.file));
    if (fault) throw new UserError(fault.message, fault.help);
    return ref;
  }

  /** Takes some text in a file's place, and forgets what was known of that file. */
  hold(path: string, content: Content): void {
    this.setup.held.set(path, content);
    this.#open = undefined;
    this.#whole.delete(path);
    this.#counts.delete(path);
    if (!isScriptName(path)) return;
    this.#whole.clear();
    this.#indexed.clear();
    this.#scriptPaths.clear();
  }

  /** The settings that hold for a file. Piped text has those of the working folder. */
  configOf(file: string): Config {
    return this.#configIn(NO_PLACE.test(file) ? "" : file.slice(0, file.lastIndexOf("/") + 1));
  }

  /** Whether its text is not that of a file on the disk, so that it cannot be rewritten. */
  isHeld(path: string): boolean {
    return this.setup.held.has(path);
  }

  has(path: string): boolean {
    return this.isHeld(path) || (!this.setup.isClosed && mayBeFile(path));
  }

  read(path: string, limit = sizeLimitOf(path)): Content {
    return this.setup.held.get(path) ?? readFile(path, limit);
  }

  /** Whether it is a level file, by its name or by its content. */
  holdsLevels(path: string): boolean {
    if (isLevelName(path) || RECORDS_FORMAT.claims(path)) return true;
    const bytes = this.has(path) &&
      textBytes(this.read(path, LIMITS.levelBytes), LIMITS.levelBytes);
    return bytes instanceof Uint8Array && formatOf(bytes, path) !== undefined;
  }

  drafts(file: string, content = this.read(file)): Iterable<Draft> {
    return splitLevels(content, file, this.configOf(file).cells);
  }

  count(file: string): number {
    const count = this.#counts.get(file) ??
      Iterator.from(this.drafts(file)).reduce((sum) => sum + 1, 0);
    this.#counts.set(file, count);
    return count;
  }

  /** Keeps no level in memory. A later selection of the same file resumes where this one stopped. */
  *selected({ file, first, last, step }: Selection): Generator<PackLevel> {
    if (this.#open?.file !== file || this.#open.index > first) {
      this.#open = { file, rest: this.drafts(file)[Symbol.iterator](), index: 0 };
    }
    const open = this.#open;
    for (let wanted = first; wanted <= last; wanted += step) {
      for (; open.index < wanted; open.index++) {
        if (!(open.draft = open.rest.next().value)) return void (this.#open = undefined);
      }
      if (open.draft) yield this.levelOf(file, open.draft);
    }
  }

  levelOf(file: string, draft: Draft): PackLevel {
    return new PackLevel(file, draft, this.#scriptsApart);
  }

  /** All that are selected, in the order in which they are played. */
  all(selections: readonly Selection[], most = Infinity): PackLevel[] {
    const count = most < Infinity ? this.countSelected(selections) : 0;
    if (count > most) {
      const message = `that is ${counted(count, "level")}, and this takes ${grouped(most)}`;
      throw new UserError(message, "name fewer, or one level as `FILE#N`", EXIT_FAILED);
    }
    return inPlayOrder(selections, ({ file }) => file).flatMap((one) => [...this.selected(one)]);
  }

  countSelected(selections: readonly Selection[]): number {
    return sumOf(
      selections,
      ({ file, first, last, step }) =>
        Math.max(0, Math.floor((Math.min(last, this.count(file)) - first) / step) + 1),
    );
  }

  levelsIn(file: string): readonly PackLevel[] {
    let levels = this.#whole.get(file);
    if (levels) return levels;
    this.#whole.delete(this.#latestSingle);
    this.#whole.set(file, levels = this.all(selectionsOf({ file })));
    if (levels.length === 1) this.#latestSingle = file;
    return levels;
  }

  /** Where the name stands for no level or for several, this one has an error that says so. */
  level(ref: LevelRef): PackLevel {
    const levels = this.levelsIn(ref.file);
    const fault = whyNotOneLevel(ref, levels.length);
    if (!fault) return levels[(ref.index ?? 1) - 1];
    return new PackLevel(ref.file, faultyDraft(RULES.unreadable, { ...fault, place: WHOLE_FILE }));
  }

  script(path: string, findings = new Findings()): Script | undefined {
    const script = readScript(this.read(path, LIMITS.scriptBytes), findings, path);
    return script &&
      Object.assign(script, { file: path, usualAlphabet: this.configOf(path).notation });
  }

  /** A script in another program's format counts only beside a level of its name, or if it names one. */
  isScript(path: string): boolean {
    return !hasExtension(path, FOREIGN_SCRIPT_EXTENSIONS) ||
      this.sibling(path, LEVEL_EXTENSIONS) !== undefined ||
      (this.has(path) && this.script(path)?.level !== undefined);
  }

  /** The file of the same name with one of some extensions, in either case. */
  sibling(path: string, extensions: readonly string[]): string | undefined {
    return extensions.flatMap((extension) => [extension, extension.toUpperCase()])
      .map((extension) => stemOf(path) + extension).find((name) => this.has(name));
  }

  /** The level in a script's `Level` line, or else the level file of its name. */
  levelOfScript(script: Script, findings = new Findings()): LevelRef | undefined {
    const { file: own = STANDARD_INPUT, level } = script;
    const ref = this.#meantBy(own, level && levelPathOf(level));
    if (ref && this.has(ref.file)) return ref;
    findings.add(RULES.unreadable, () => ({
      message: ref
        ? `there is no level file at ${ref.file}`
        : "the script does not say which level it is for",
      help: level
        ? "`Level` is a path from the script's own folder"
        : "add a `Level:` line, or name the level first: `dozo replay LEVEL SCRIPT`",
      place: placeOfRange(script, level),
    }));
  }

  /** The level that a script means, whether or not it is there. `written` is its `Level` line. */
  #meantBy(script: string, written: string | undefined): LevelRef | undefined {
    const isPlaced = !NO_PLACE.test(script);
    if (written !== undefined) {
      const path = isAbsolute(written) || !isPlaced ? written : join(dirname(script), written);
      return parseRef(displayPath(path));
    }
    if (isPlaced) return { file: this.#namesake(script) ?? stemOf(script) + LEVEL_EXTENSIONS[0] };
  }

  /** The level file beside a script, or else the run's only one of that name. */
  #namesake(script: string): string | undefined {
    const beside = this.sibling(script, LEVEL_EXTENSIONS);
    if (beside) return beside;
    const stem = (path: string): string => stemOf(basename(path));
    this.#inputsByStem ??= Map.groupBy(new Set(this.setup.inputs.filter(isLevelName)), stem);
    const [only, other] = this.#inputsByStem.get(stem(script)) ?? [];
    return other ? undefined : only;
  }

  /** The script files of some levels, as against the scripts inside their own file. */
  scriptPaths(ref: LevelRef): string[] {
    const selections = selectionsOf(ref);
    return [...this.#scriptPathsIn(ref.file) ?? []]
      .filter(([index = 0]) => selections.some((one) => picks(one, index)))
      .flatMap(([, paths]) => paths);
  }

  readonly #scriptsApart = ({ file, draft: { index = 1 } }: PackLevel): Script[] =>
    this.#scriptPathsIn(file)?.get(index)?.toSorted().flatMap((path) => this.script(path) ?? []) ??
      [];

  /**
   * A file's scripts, by level number. They are looked for among the run's inputs, and in the file's
   * folder or, where it has a `dozo.config.json`, anywhere below that.
   */
  #scriptPathsIn(file: string): Map<number | undefined, string[]> | undefined {
    if (NO_PLACE.test(file)) return undefined;
    if (this.#indexed.size === 0) this.#index([...this.setup.inputs, ...this.setup.held.keys()]);
    const root = this.configOf(file).folder;
    const folder = root ?? dirname(file);
    if (!this.#indexed.has(folder)) {
      this.#indexed.add(folder);
      const start = root && !isAbsolute(file) ? relative(".", root) || "." : folder;
      this.#index(filesIn(start, root !== undefined));
    }
    const paths = this.#scriptPaths.get(resolve(file));
    const unnumbered = paths?.get(undefined);
    // A script for a file of several levels must say which.
    if (paths && unnumbered && this.count(file) === 1) {
      paths.set(1, [...unnumbered, ...paths.get(1) ?? []]).delete(undefined);
    }
    return paths;
  }

  #index(paths: readonly string[]): void {
    for (const path of paths) {
      if (!isScriptName(path) || this.#indexed.has(resolve(path))) continue;
      this.#indexed.add(resolve(path));
      const script = this.has(path) &&
        readScript(this.read(path, LIMITS.scriptBytes), new Findings(), path);
      const ref = script && this.levelOfScript({ ...script, file: path });
      if (!ref) continue;
      const own = this.#scriptPaths.get(resolve(ref.file)) ??
        new Map<number | undefined, string[]>();
      this.#scriptPaths.set(resolve(ref.file), own);
      if (!own.get(ref.index)?.push(path)) own.set(ref.index, [path]);
    }
  }
}

/** All but hidden files and packages. It follows no link to a folder. */
function filesIn(folder: string, isDeep: boolean): string[] {
  return entriesIn(folder).flatMap(({ name, isDirectory }) => {
    if (/^\.|^node_modules$/.test(name) || (isDirectory && !isDeep)) return [];
    const path = displayPath(join(folder, name));
    return isDirectory ? filesIn(path, true) : path;
  });
}

/** Piped text has a name, but lies in no folder. */
const NO_PLACE = /^(<\w+>$|\/dev\/(null|fd\/)|\/proc\/)/;
