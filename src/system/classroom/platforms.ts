import { isZip, OTHER_ARCHIVE } from "./zip.ts";

export type Platform = "Moodle" | "Canvas" | "Blackboard";

/** What the name of a file or folder at the top of a class says of it. */
export interface Label {
  readonly student: string;
  /** The platform's number for the student. */
  readonly id?: string;
  /** The name that the student gave it. Empty for a folder or a receipt of the platform's own. */
  readonly file: string;
  /** The name of its first upload, where the platform may have numbered a later one. */
  readonly firstFile?: string;
  /** Sorts by time. */
  readonly attempt?: string;
  readonly platform?: Platform;
  readonly isLate?: boolean;
}

const MOODLE = /^(?<student>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z\d]+(?:_(?<file>.*))?$/;
/** The word before the time is `attempt` in the teacher's language. */
const BLACKBOARD = /^(?<student>.+?)_\p{L}+_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/u;
const CANVAS =
  /^(?:LATE_)?(?:(?<student>.+?)_(?:LATE_)?(?<id>\d+)|(?<anonymous>anon_[a-z\d]{5}))_(?:\d{3,}_(?<file>.+)|(?<page>(?:text|link)\.html))$/i;

const CANVAS_QUIZ = /^(?<student>.+?)(?<id>\d+)_question_\d+_\d+_(?<file>.+)$/;
/** What Canvas adds to the name of a later upload: a number, or from the ninth on a UUID. */
const UPLOAD_SUFFIX = /-(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d+)(?=(?:\.\w+)*$)/;
/** Like Canvas's names, but with a year where those have the file's number. */
const DATED = /_\d+_20\d\d_/;

/** A folder's name may end in `/`. */
export function isFromPlatform(name: string): boolean {
  return [MOODLE, BLACKBOARD].some((pattern) => pattern.test(name.replace(/\/$/, ""))) ||
    isFromCanvas(name);
}

/** Canvas makes no folders, so one like `group_1_204_ann` is its work only beside its files. */
function isFromCanvas(name: string): boolean {
  return !name.endsWith("/") && (CANVAS_QUIZ.test(name) || CANVAS.test(name) && !DATED.test(name));
}

/** Whether most of some paths lie in a platform's hand-ins, and those are of several students. */
export function isWholeClass(paths: readonly string[]): boolean {
  const names = paths.flatMap((path) => path.split(/(?<=\/)/).find(isFromPlatform) ?? []);
  const students = labelsOf(names, () => "").values().map((one) => `${one?.student}/${one?.id}`);
  return 2 * names.length > paths.length && new Set(students).size > 1;
}

/**
 * Labels the names at the top of a class, where a folder's ends in `/`. A loose file gets none.
 * `textOf` reads one of them.
 */
export function labelsOf(
  names: readonly string[],
  textOf: (name: string) => string,
): Map<string, Label | undefined> {
  const isCanvas = names.some(isFromCanvas);
  const title = blackboardTitle(names, textOf);

  function labelOf(entry: string): Label | undefined {
    const name = entry.replace(/\/$/, "");
    const own = MOODLE.exec(name)?.groups ?? BLACKBOARD.exec(name)?.groups;
    if (own) {
      const { student, id, attempt, file = "" } = own;
      return attempt
        ? { student: student.slice(title.length), attempt, file, platform: "Blackboard" }
        : { student, id, file, platform: "Moodle" };
    }
    const canvas = isCanvas ? (CANVAS_QUIZ.exec(name) ?? CANVAS.exec(name))?.groups : undefined;
    if (canvas) {
      const { anonymous, student = anonymous, id, page, file = page } = canvas;
      const isLate = /(^|_)late_/i.test(name.slice(0, -file.length).replace(student, ""));
      return {
        student,
        id,
        file,
        firstFile: file.replace(UPLOAD_SUFFIX, ""),
        platform: "Canvas",
        isLate,
      };
    }
    if (entry !== name) return { student: name, file: "" };
    const student = name.replace(isZip(name) ? /\.\w+$/ : OTHER_ARCHIVE, "");
    return student === name ? undefined : { student, file: name };
  }
  return new Map(names.map((name) => [name, labelOf(name)]));
}

/**
 * Blackboard joins title and user with `_`, which either may hold. A receipt's first line ends with
 * the user. With no receipt, the title is what all names share.
 */
function blackboardTitle(names: readonly string[], textOf: (name: string) => string): string {
  const matches = names.map((name) => BLACKBOARD.exec(name)).filter((match) => match !== null);
  const joined = matches.map(({ groups }) => groups?.student ?? "");
  const receipt = matches.find(({ groups }) => !groups?.file);
  const user = receipt && /^.*\((.+)\)/.exec(textOf(receipt.input))?.[1];
  const words = joined[0]?.match(/[^_]*_/g) ?? [];
  const shared = words.map((_, i) => words.slice(0, i + 1).join(""))
    .filter((start) => joined.every((name) => name.startsWith(start)));
  return shared.find((start) => start + user === receipt?.groups?.student) ?? shared.at(-1) ?? "";
}
