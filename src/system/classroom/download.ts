import { parse, posix } from "node:path";
import { decodeText } from "../../core/bytes.ts";
import { LIMITS } from "../../core/limits.ts";
import { sumOf } from "../../core/numbers.ts";
import { UserError } from "../../core/user_error.ts";
import { compareNaturally, counted, firstFew, printable } from "../../core/words.ts";
import type { ReadFailure } from "../../formats/text/encoding.ts";
import { displayPath, exists, isFolder } from "../paths.ts";
import { readFile, reasonOf } from "../read_file.ts";
import { anyMatches, isExcluded, type Patterns, searchFolders } from "../walk.ts";
import { isFromPlatform, isWholeClass, type Label, labelsOf } from "./platforms.ts";
import { Allowance, isZip, OTHER_ARCHIVE, unzip } from "./zip.ts";

export interface HandedFile {
  /** Within the student's hand-in. */
  readonly path: string;
  /** The path of its first upload, where the platform may have numbered a later one. */
  readonly firstPath?: string;
  /** Where it is, which may be inside a zip. */
  readonly file: string;
  /** Set for a file from a zip. */
  readonly bytes?: Uint8Array;
  /** Set for what is no plain file, and so is never read. */
  readonly isLink?: boolean;
}

export type Student = Pick<Label, "student" | "id">;

export interface HandIn extends Student, Pick<Label, "platform" | "isLate"> {
  /** Their folder, or else their first file. */
  readonly file: string;
  readonly files: readonly HandedFile[];
}

export interface Download {
  readonly handIns: readonly HandIn[];
  /** The files that are no student's. */
  readonly loose: readonly string[];
  readonly earlierAttempts: number;
}

const LAYOUT = "a class is a folder or a zip: a learning platform's download, " +
  "or one that holds a folder or a zip for each student";
/** Hidden files, and what macOS and Windows add. A name such as `.NET team` is a group's. */
const CLUTTER = /(^|\/)(\._|(\.[^/ ]*|__MACOSX|desktop\.ini|Thumbs\.db)(\/|$))/i;

/** The same at the top of a class, where a platform's name for a hand-in may start with a dot. */
function isClutter(top: string): boolean {
  return CLUTTER.test(top) && (top.startsWith("._") || !isFromPlatform(top));
}

/** A student may zip what was already zipped. */
const DEEPEST_ZIP = 2;

/** Reads a class from one download, or from one for each section. Students' zips stay closed. */
export async function readClass(
  paths: readonly string[],
  exclude: readonly Patterns[] = [],
): Promise<Download> {
  const downloads: Download[] = [];
  for (const path of new Set(paths.map(displayPath))) {
    downloads.push(await readDownload(path, exclude));
  }
  const all = downloads.flatMap(({ handIns }) => handIns);
  const handIns = [...Map.groupBy(all, fullName).values()].flatMap((alike): HandIn[] =>
    // A platform's name is one person's. Two sections that were sorted by hand may each have an Ann.
    alike.length === 1 || isFromPlatform(posix.basename(alike[0].file))
      ? [{ ...alike[0], files: alike.flatMap(({ files }) => files) }]
      : alike.map((one) => ({ ...one, student: one.file }))
  );
  const sortKey = (one: Student): string => fullName(one).normalize("NFD");
  return {
    handIns: handIns.sort((a, b) => compareNaturally(sortKey(a), sortKey(b))),
    loose: downloads.flatMap(({ loose }) => loose),
    earlierAttempts: sumOf(downloads, (one) => one.earlierAttempts),
  };
}

async function readDownload(path: string, exclude: readonly Patterns[]): Promise<Download> {
  if (!exists(path)) throw new UserError(`${path} does not exist`, LAYOUT);
  const isZipped = !isFolder(path);
  if (isZipped && !isZip(path)) throw new UserError(`${path} is not a folder or a zip`, LAYOUT);
  const all = await (isZipped ? listZip(path, exclude) : listFolder(path, exclude));
  const wrapper = wrapperOf(topsOf(all), isZipped ? path : undefined);
  const beside = wrapper ? [...topsOf(all).keys()].filter(isFile) : [];
  const tops = topsOf(all, wrapper);
  const textOf = (name: string): string => {
    const [file] = tops.get(name) ?? [];
    const bytes = !file.isLink && bytesIn(file, LIMITS.levelBytes);
    return bytes instanceof Uint8Array ? decodeText(bytes) : "";
  };
  const labels = [...labelsOf([...tops.keys()].sort(), textOf)];
  const labelled = labels.flatMap(([top, label]) => label ? { top, ...label } : []);
  if (labelled.length === 0) throw new UserError(`${path} holds no student's hand-in`, LAYOUT);
  let earlierAttempts = 0;
  const byStudent = Map.groupBy(labelled, ({ student, id }) => `${student.normalize()}/${id}`);
  const handIns = [...byStudent.values()].map((own): HandIn => {
    const attempts = [...new Set(own.flatMap(({ attempt }) => attempt ?? []))].sort();
    earlierAttempts += attempts.slice(1).length;
    const latest = own.filter(({ attempt }) => !attempt || attempt === attempts.at(-1));
    const [{ student, id, top, platform }] = latest;
    return {
      student: student.normalize(),
      id,
      platform,
      isLate: latest.some(({ isLate }) => isLate),
      file: displayPath(`${path}/${wrapper}${top}`).replace(/\/$/, ""),
      files: latest.flatMap((label) => asHandedIn(tops.get(label.top) ?? [], label)),
    };
  });
  if (areSections(handIns)) {
    throw new UserError(
      `${firstFew(handIns.map(({ student }) => student))} look like sections, with students inside`,
      `name each section, as in \`${path.replace(/\.zip$|\/$/i, "")}/*\`` +
        `${isZipped ? " once it is unpacked" : ""}; if they are students, leave each one version`,
    );
  }
  return {
    handIns,
    loose: [...beside, ...labels.flatMap(([top, label]) => label ? [] : top)],
    earlierAttempts,
  };
}

/**
 * Whether the hand-ins are really sections, as with `monday/ann/a.moves` and `monday/bo/a.moves`.
 * Their subfolders are then named after people, so those names seldom repeat, unlike `src`. The
 * names of the files inside do repeat.
 */
function areSections(handIns: readonly HandIn[]): boolean {
  const sections = handIns.map(({ files }) =>
    files.map(({ path }) => path).filter((path) => path.includes("/") || !DOCUMENT.test(path))
  );
  const members = sections.flatMap((paths) => [...new Set(paths.map(topOf))]);
  const hasRepeats = (paths: string[]): boolean =>
    paths.filter(isZip).length > 1 ||
    new Set(paths.map((path) => posix.basename(path))).size < paths.length;
  return handIns.length > 1 && !isFromPlatform(posix.basename(handIns[0].file)) &&
    members.every((name) => !isFile(name) || isZip(name)) &&
    members.length > 1.5 * handIns.length && new Set(members).size > members.length / 2 &&
    sections.some(hasRepeats);
}

/** What is handed in beside the work, or typed on the platform. */
export const DOCUMENT = /\.(pdf|docx?|odt|md|txt|html|png|jpe?g)$/i;

/** Two students may have one name. */
export function fullName({ student, id }: Student): string {
  return id === undefined ? student : `${student} (${id})`;
}

/**
 * What a report says of the files that count for no student, as sentences. An archive often unpacks
 * into one more folder, so a lone hand-in that `isCrowded` may be the whole class.
 */
export function passedOverIn(
  { handIns, loose, earlierAttempts }: Download,
  isCrowded: boolean,
): string[] {
  return [
    ...loose.length > 0 ? [`Passed over ${printable(firstFew(loose))}, as no student's`] : [],
    ...earlierAttempts > 0 ? [`Passed over ${counted(earlierAttempts, "earlier attempt")}`] : [],
    ...handIns.length === 1 && isCrowded
      ? [`If ${printable(handIns[0].file)} is the class, name that folder`]
      : [],
  ];
}

/** A student's files, with their zips unpacked in place. `unread` tells of those that cannot be. */
export async function openHandIn(
  handIn: HandIn,
): Promise<{ files: HandedFile[]; unread: string[] }> {
  const allowance = new Allowance(LIMITS.handInBytes, LIMITS.handInFiles);
  const files: HandedFile[] = [];
  const unread: string[] = [];
  async function add(one: HandedFile, depth: number): Promise<unknown> {
    if (one.isLink) return unread.push(`${one.path} (a link)`);
    if (OTHER_ARCHIVE.test(one.path)) {
      return unread.push(`${one.path} (only a zip can be unpacked)`);
    }
    if (!isZip(one.path) || depth === DEEPEST_ZIP) return files.push(one);
    const inner = await unzip(bytesIn(one, LIMITS.handInBytes), allowance);
    if (typeof inner === "string") return unread.push(`${one.path} (${inner})`);
    for (const [path, bytes] of inner) {
      if (!isFile(path) || CLUTTER.test(path)) continue;
      const place = posix.join(posix.dirname(one.path), path);
      await add({ path: place, file: `${one.file}/${path}`, bytes }, depth + 1);
    }
  }
  for (const one of handIn.files) await add(one, 0);
  if (!isFromPlatform(posix.basename(handIn.file)) && isWholeClass(files.map(({ path }) => path))) {
    const message = `${handIn.file} holds the hand-ins of several students`;
    throw new UserError(message, "name it as the class, and not the folder that it is in");
  }
  return { files, unread };
}

export function bytesIn({ bytes, file }: HandedFile, limit: number): Uint8Array | ReadFailure {
  return bytes ?? readFile(file, limit);
}

async function listZip(zip: string, exclude: readonly Patterns[]): Promise<HandedFile[]> {
  const allowance = new Allowance(LIMITS.classBytes, LIMITS.classFiles);
  const files = await unzip(readFile(zip, LIMITS.classBytes), allowance);
  if (typeof files === "string") {
    const help = "download it again, or unpack it yourself and name the folder";
    throw new UserError(`cannot unpack ${zip}: ${files}`, help);
  }
  return [...files].filter(([path]) => path && !anyMatches(exclude, path))
    .map(([path, bytes]) => ({ path, bytes, file: displayPath(`${zip}/${path}`) }));
}

/** The top of the folder is the teacher's, so only there do links and ignore files count. */
async function listFolder(folder: string, exclude: readonly Patterns[]): Promise<HandedFile[]> {
  let names: string[];
  try {
    names = [...Deno.readDirSync(folder)].map(({ name }) => name);
  } catch (error) {
    throw new UserError(`cannot read ${folder}: ${reasonOf(error)}`);
  }
  const lists = names.filter((name) => !isClutter(name)).map(async (name) => {
    const top = displayPath(`${folder}/${name}`);
    if (await isExcluded(top, exclude)) return [];
    if (!isFolder(top)) return [{ path: name, file: top, isLink: !Deno.lstatSync(top).isFile }];
    const found = await searchFolders([top], { include: [], exclude, isForeign: true });
    const at = (file: string): HandedFile => ({ path: name + file.slice(top.length), file });
    return [
      ...[`${top}/`, ...found.files].map(at),
      ...found.passedOver.map((file) => ({ ...at(file), isLink: true })),
    ];
  });
  return (await Promise.all(lists)).flat();
}

/** The files below a folder, by the name at its top that each is under. */
function topsOf(files: readonly HandedFile[], folder = ""): Map<string, HandedFile[]> {
  const inner = files.filter(({ path }) => path.startsWith(folder) && path !== folder)
    .map((one) => ({ ...one, path: one.path.slice(folder.length) }));
  return Map.groupBy(
    inner.filter(({ path }) => !isClutter(topOf(path))),
    ({ path }) => topOf(path),
  );
}

/** The one folder that holds the whole class, as when a folder is zipped or a zip unpacked. */
function wrapperOf(tops: ReadonlyMap<string, HandedFile[]>, zip: string | undefined): string {
  const mayBeStudent = (name: string): boolean =>
    !isFile(name) || isZip(name) || isFromPlatform(name);
  const [top, other] = [...tops.keys()].filter(mayBeStudent);
  if (!top || other || isFile(top) || isFromPlatform(top)) return "";
  const inner = [...topsOf(tops.get(top) ?? [], top).keys()].filter(mayBeStudent);
  const isWrapper = inner.some(isFromPlatform) ||
    (zip !== undefined && inner.length > (top === `${parse(zip).name}/` ? 0 : 1));
  return isWrapper ? top : "";
}

/** The files under one name at the top of the class, by the names that their student gave them. */
function asHandedIn(files: readonly HandedFile[], { file, firstFile }: Label): HandedFile[] {
  return files.flatMap((one) => {
    const rest = one.path.slice(topOf(one.path).length);
    const path = posix.join(file, rest);
    if (path === "." || !isFile(one.path) || CLUTTER.test(path)) return [];
    return { ...one, path, firstPath: firstFile && posix.join(firstFile, rest) };
  }).sort((a, b) => a.path < b.path ? -1 : 1);
}

function topOf(path: string): string {
  return path.replace(/\/.*/s, "/");
}

function isFile(path: string): boolean {
  return path !== "" && !path.endsWith("/");
}
