import type { Score } from "../../cli/marking.ts";
import { isSameBytes } from "../../core/bytes.ts";
import { type Finding, Findings } from "../../core/finding.ts";
import { LIMITS } from "../../core/limits.ts";
import { remembering } from "../../core/remembering.ts";
import { firstFew } from "../../core/words.ts";
import { puzzleId } from "../../engine/identity.ts";
import { trustedLevel } from "../../engine/level_text.ts";
import { isLevelText, readScript, sizeLimitOf, splitLevels } from "../../engine/read.ts";
import { compileMoves } from "../../formats/script/compile_moves.ts";
import type { Alphabet } from "../../formats/script/notation.ts";
import type { Script } from "../../formats/script/outline.ts";
import { type Content, textBytes } from "../../formats/text/encoding.ts";
import type { Level } from "../../games/game.ts";
import type { HandedFile, HandIn } from "../../system/classroom/download.ts";
import { readFile } from "../../system/read_file.ts";
import type { Task } from "../../system/workers.ts";
import type { ReplayOptions } from "../replay/run.ts";
import { type Exercise, LevelNames, wordsOf } from "./assignment.ts";
import { type GradeResult, type Mark, type Marked, markScript } from "./run.ts";

export interface GradeSettings extends ReplayOptions {
  readonly exercises: readonly Exercise[];
}

/** Its `files` may be scripts, and its `collections` may hold some. `unread` names the rest. */
export interface Work extends HandIn {
  readonly collections: readonly HandedFile[];
  readonly unread: readonly string[];
}

/** A student's file, once read. It has `bytes` only if it is text. */
interface Answer {
  readonly source: HandedFile;
  readonly content: Content;
  readonly bytes?: Uint8Array;
}

/** A student's result before its levels are weighed. */
type Unweighed = Omit<GradeResult, keyof Score | "review" | "doubts">;

/** The mark of a level for which no script is played, less its name and its reason. */
const UNPLAYED = { ok: false, status: "missing", moves: null, script: null, review: true };

export const task: Task<GradeSettings, Unweighed, Work> = {
  url: import.meta.url,
  prepare(settings) {
    const { exercises } = settings;
    const levels = exercises.map(({ text }) => trustedLevel(text));
    const boards = levels.map(puzzleId);
    const names = new LevelNames(exercises.map(({ keys }) => keys));

    return ({ student, id, isLate = false, file, files, collections, unread }) => {
      const answers = files.map((source) => read(source, LIMITS.scriptBytes));
      const { scripts = [], copies = [] } = Object.groupBy(
        answers,
        ({ bytes, source }) => bytes && isLevelText(bytes, source.path) ? "copies" : "scripts",
      );
      const exact = Map.groupBy(scripts, ({ source }) => names.exactly(source));
      const loose = Map.groupBy(exact.get(undefined) ?? [], ({ source }) => names.loosely(source));
      const named = exercises.map((_, i) =>
        withoutNotes(exact.get(i) ?? loose.get(i) ?? [], levels[i], settings)
      );
      const stored = storedSolutions(
        [...copies, ...collections.map((source) => read(source, sizeLimitOf(source.path)))],
        new Set(boards.filter((_, i) => named[i].length === 0)),
      );
      const used = new Set([...named, ...stored.values()].flat().map(({ source }) => source));
      const strays = [...files, ...collections].filter((source) => !used.has(source))
        .map(({ path }) => path).concat(unread).sort();

      const habits = notationHabits(named, levels);
      const diagnostics: Finding[] = [];
      const markOf = (level: string, source: HandedFile, { finding, ...mark }: Marked): Mark => {
        if (finding) diagnostics.push({ ...finding, file: source.file });
        return { level, ...mark, script: source.file };
      };
      const marks = exercises.map(({ name: level }, i): Mark => {
        const own = distinct(named[i]);
        if (own.length > 1) {
          return { level, ...UNPLAYED, status: "invalid", reason: whyRivals(own) };
        }
        const [first] = own;
        if (first) {
          const played = markAnswer(first, levels[i], settings, habits[i] ?? exercises[i].notation);
          const mark = markOf(level, first.source, played);
          // A browser numbers a second download, which may be the better one.
          const passedOver = exact.has(i) && loose.get(i)?.map(({ source }) => source.path);
          if (!mark.reason || !passedOver) return mark;
          const reason = `${mark.reason}; not played: ${firstFew(passedOver)}`;
          return { ...mark, review: true, reason };
        }
        // A program keeps a level's best solution by moves and its best by pushes. Either will do.
        const tries = (stored.get(boards[i]) ?? []).map(({ source, script }) => ({
          source,
          played: markScript(levels[i], script, settings, new Findings()),
        }));
        const best = tries.find(({ played }) => played.ok) ?? tries[0];
        if (best) return markOf(level, best.source, best.played);
        const copy = copies.find(({ source }) => names.exactly(source) === i);
        const reason = copy
          ? `${copy.source.path} holds a level, not moves`
          : whyMissing(level, strays);
        // A student with no script at all may have typed the answer into the platform.
        return { level, ...UNPLAYED, reason, review: strays.length > 0 || used.size === 0 };
      });

      return {
        file,
        game: null,
        diagnostics: diagnostics.slice(0, LIMITS.findingsPerFile),
        student,
        id,
        late: isLate,
        levels: marks,
        unread: strays,
      };
    };
  },
};

function read(source: HandedFile, limit: number): Answer {
  const { file, bytes } = source;
  const content = bytes ?? readFile(file, limit);
  return { source, content, bytes: textBytes(content, limit) };
}

/** Leaves out a second copy of the same script. */
function distinct(answers: readonly Answer[]): Answer[] {
  return answers.filter(({ bytes }, i) =>
    !answers.slice(0, i).some((other) => bytes && other.bytes && isSameBytes(other.bytes, bytes))
  );
}

/** Where several files are named after a level, drops those with no moves, unless all are such. */
function withoutNotes(answers: Answer[], level: Level, settings: ReplayOptions): Answer[] {
  const scripts = answers.length > 1
    ? answers.filter((one) => markAnswer(one, level, settings).moves)
    : [];
  return scripts.length > 0 ? scripts : answers;
}

function scriptIn({ content, source }: Answer, findings: Findings): Script | undefined {
  return readScript(content, findings, source.path, true);
}

function markAnswer(
  answer: Answer,
  level: Level,
  options: ReplayOptions,
  habit?: Alphabet,
): Marked {
  const findings = new Findings();
  const script = scriptIn(answer, findings);
  if (script) script.usualAlphabet = habit;
  return markScript(level, script, options, findings);
}

/**
 * `dd` is down in `lurd` and right in `wasd`, so a student's other scripts must tell which is meant.
 * For each level, returns the alphabet that the student used in games with the same usual alphabet
 * as its own, or `undefined` if those scripts disagree.
 */
function notationHabits(
  answers: readonly Answer[][],
  levels: readonly Level[],
): (Alphabet | undefined)[] {
  const usual = levels.map(({ notation }) => notation.kind === "steps" && notation.alphabet);
  const shown = answers.map((own, i) => own.flatMap((one) => alphabetOf(one, levels[i]) ?? []));
  const habitIn = remembering((alphabet: Alphabet | false) => {
    const [only, other] = new Set(shown.filter((_, i) => usual[i] === alphabet).flat());
    return other ? undefined : only;
  });
  return usual.map(habitIn);
}

/** The alphabet that a script shows by itself, if it has no error. */
function alphabetOf(answer: Answer, { notation }: Level): Alphabet | undefined {
  const findings = new Findings();
  const script = scriptIn(answer, findings);
  const program = script && compileMoves(script, notation, script.alphabet, findings);
  return findings.faulty ? undefined : program?.alphabet;
}

/** The solutions that a student's collections hold for some boards, by `puzzleId`. */
function storedSolutions(
  collections: readonly Answer[],
  boards: ReadonlySet<string>,
): Map<string, { source: HandedFile; script: Script }[]> {
  const found = collections.flatMap(({ source, content }) =>
    Iterator.from(splitLevels(content, source.path)).flatMap((draft) => {
      // A game that was played backwards cannot be replayed, so it earns no mark.
      const scripts = draft.scripts?.().filter(({ reverse }) => !reverse) ?? [];
      const level = scripts.length > 0 && draft.check(new Findings()).file?.level;
      const board = level ? puzzleId(level) : "";
      return boards.has(board) ? scripts.map((script) => ({ board, source, script })) : [];
    }).toArray()
  );
  return Map.groupBy(found, ({ board }) => board);
}

function whyRivals(answers: readonly Answer[]): string {
  // Files of one name differ in the zip that they came in.
  const isNamesake = answers.slice(1).some(({ source }) => source.path === answers[0].source.path);
  const paths = answers.map(({ source: { path, file } }) =>
    isNamesake ? file.split("/").slice(-1 - path.split("/").length).join("/") : path
  );
  return `${firstFew(paths)} are for the same level, and differ`;
}

/** The files that were not played may hold the work under another name, or in another form. */
function whyMissing(name: string, strays: readonly string[]): string {
  const missing = `no script is named ${name}`;
  if (strays.length === 0) return missing;
  const wanted = wordsOf(name);
  const likely = strays.filter((path) => wordsOf(path).includes(wanted));
  const others = strays.filter((path) => !wordsOf(path).includes(wanted));
  return `${missing}; not read: ${firstFew([...likely, ...others])}`;
}
