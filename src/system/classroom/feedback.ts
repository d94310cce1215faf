import { decodeText } from "../../core/bytes.ts";
import { MEBIBYTE } from "../../core/limits.ts";
import { UserError } from "../../core/user_error.ts";
import { printable } from "../../core/words.ts";
import { exists, isWithin } from "../paths.ts";
import { readPlainFile } from "../read_file.ts";
import { checkWritable, writeAtomically } from "../write_file.ts";
import { fullName, type Student } from "./download.ts";

/** Only a file that starts so is ever replaced. */
const OPENING = "Feedback for ";
/** In characters. At four bytes each, a name is still within the usual limit of 255 bytes. */
const LONGEST_NAME = 60;

/** Checks the folder before any work is done, and returns the way to write a student's file. */
export function openFeedback(
  folder: string,
  classPaths: readonly string[],
  students: readonly Student[],
): (student: Student, lines: readonly string[]) => void {
  if (classPaths.some((path) => isWithin(path, folder))) {
    const message = `\`--feedback\` cannot be ${folder}, which is within the class`;
    throw new UserError(message, "name a folder beside it");
  }
  const taken = new Set<string>();
  const paths = new Map(students.map((student) => {
    const safe = fullName(student).replace(/[\p{C}<>:"/\\|?*]|^\./gu, "_");
    const stem = [...safe].slice(0, LONGEST_NAME).join("");
    let name = stem;
    // On most computers, names that differ only in case are one file.
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
    taken.add(name.toLowerCase());
    return [fullName(student), `${folder}/${name}.txt`];
  }));
  const other = paths.values().find((path) => exists(path) && !isFeedback(path));
  if (other) throw new UserError(`${other} is there, and is not feedback`, "name another folder");
  paths.values().take(1).forEach(checkWritable);
  return (student, lines) => {
    const text = [OPENING + printable(fullName(student)), "", ...lines].join("\n").trimEnd();
    writeAtomically(paths.get(fullName(student)) ?? "", `${text}\n`);
  };
}

function isFeedback(path: string): boolean {
  const bytes = readPlainFile(path, MEBIBYTE);
  return bytes instanceof Uint8Array && decodeText(bytes).startsWith(OPENING);
}
