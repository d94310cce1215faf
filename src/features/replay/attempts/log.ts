// Turns the records of a harness's log into attempts, by `--field` and `--extract`.

import { UserError } from "../../../core/user_error.ts";
import { parseValue, type RecordFields, withKnownNames } from "../../../formats/record.ts";

/** What `--field` gives: each field's name, and the path that it is taken from. */
export type FieldPaths = readonly (readonly [name: string, path: string])[];

/** In a path, it stands for each item of a list. */
const EACH = "*";

/** What a path such as `doc.rows.0` leads to. A name may hold dots, and may be in any case. */
export function valueAt(value: unknown, path: string): unknown {
  // A spreadsheet has a list or an object as text.
  if (typeof value === "string" && /^[[{]/.test(value)) value = parseValue(value);
  if (typeof value !== "object" || value === null) return undefined;
  const fields = value as RecordFields;
  if (!Array.isArray(value) && Object.hasOwn(fields, path)) return fields[path];
  const [step] = path.split(".", 1);
  const onward = (item: unknown, name = step): unknown =>
    name.length < path.length ? valueAt(item, path.slice(name.length + 1)) : item;
  if (Array.isArray(value)) {
    if (step === EACH) return value.map((item) => onward(item));
    return /^-?\d+$/.test(step) ? onward(value.at(Number(step))) : undefined;
  }
  const key = Object.hasOwn(fields, step)
    ? step
    : Object.keys(fields).find((key) => startsAt(path, key));
  return key === undefined ? undefined : onward(fields[key], key);
}

/** Whether a path starts with a whole name, in any case: `doc.board` does with `Doc`, not `do`. */
export function startsAt(path: string, name: string): boolean {
  return (path[name.length] ?? ".") === "." &&
    path.slice(0, name.length).toLowerCase() === name.toLowerCase();
}

export function hasPath(record: RecordFields, path: string): boolean {
  return itemsAt(record, path).some((item) => item !== undefined);
}

/** The one value at a path, or all that its stars lead to. */
export function itemsAt(value: unknown, path: string): unknown[] {
  return [valueAt(value, path)].flat(path.split(".").filter((step) => step === EACH).length);
}

/** The paths that a message suggests: to each wanted value, but only through a list's first item. */
export function pathsIn(
  value: unknown,
  isWanted = (item: unknown) => typeof item !== "object" || Object.keys(item ?? {}).length === 0,
  depth = 4,
): string[] {
  const entries = Array.isArray(value)
    ? [...value.entries()].slice(0, 1)
    : Object.entries(Object(value));
  return entries.flatMap(([key, item]) =>
    isWanted(item)
      ? String(key)
      : typeof item === "object" && depth > 1
      ? pathsIn(item, isWanted, depth - 1).map((path) => `${key}.${path}`)
      : []
  );
}

export function movesPathIn(fields: FieldPaths): string | undefined {
  return fields.find(([name]) => name === "moves")?.[1];
}

/** A record's attempts: one, or one for each item that a star in the path of `moves` leads to. */
export function attemptsIn(record: RecordFields, fields: FieldPaths): RecordFields[] {
  if (fields.length === 0) return [withKnownNames(record)];
  const attempt: Record<string, unknown> = { ...withKnownNames(record) };
  // A log's own `level` may be a difficulty, and its `board` something else.
  if (fields.some(([name]) => name === "level" || name === "board")) {
    attempt.level = attempt.board = undefined;
  }
  const taken = {
    ...attempt,
    ...Object.fromEntries(fields.map(([name, path]) => [name, valueAt(record, path)])),
  };
  const path = movesPathIn(fields);
  const replies = path === undefined ? [taken.moves] : itemsAt(record, path);
  return (replies.length > 0 ? replies : [undefined]).map((moves) => ({ ...taken, moves }));
}

/** Returns the moves in a model's reply, or `undefined` if it has no answer. */
export type Extractor = (reply: string) => string | undefined;

/** @throws {UserError} unless `extract` is `answer`, or a regular expression with a group. */
export function extractorOf(extract: string): Extractor {
  if (extract === "answer") return markedAnswer;
  const help =
    "give `answer`, or a regular expression with the moves in brackets, as in `MOVES = (\\w+)`";
  // Python puts a pattern's flags at its start.
  const [, flags = "", source] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(extract) ?? [];
  let pattern: RegExp;
  try {
    pattern = new RegExp(source, `g${flags}`);
  } catch (error) {
    throw new UserError(`\`--extract\`: ${(error as Error).message}`, help);
  }
  // With an empty alternative it matches anything, and a match has an item for each group.
  if (new RegExp(`${source}|`).exec("")?.length === 1) {
    throw new UserError("`--extract` has no group", help);
  }
  return (reply) => [...reply.matchAll(pattern)].at(-1)?.[1];
}

/** A match gives up at the next opening, so the time is linear. */
const OPENING = /<answer>([^<]*(?:<(?!\/?answer>)[^<]*)*)<\/answer>|\\boxed\s*\{/gi;
const LATEX = /\\[a-z]+\s*\{|\\[,; ]|[{}$]/g;

/** What is in the last whole `<answer>…</answer>` or `\boxed{…}`. */
function markedAnswer(reply: string): string | undefined {
  let end = reply.length;
  for (const { 0: whole, 1: element, index } of [...reply.matchAll(OPENING)].reverse()) {
    const answer = element ?? untilClosed(reply.slice(index + whole.length, end));
    if (answer !== undefined) {
      return answer.replace(LATEX, " ").trim().replace(/^\*\*(.+)\*\*$/s, "$1");
    }
    end = index;
  }
}

/** The text up to the first brace that closes none of its own. */
function untilClosed(text: string): string | undefined {
  let depth = 0;
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    if ((depth += brace === "{" ? 1 : -1) < 0) return text.slice(0, index);
  }
}
