import { sharedBytesOf } from "../../../core/bytes.ts";
import { Findings } from "../../../core/finding.ts";
import { firstFew, nearest, quoted } from "../../../core/words.ts";
import { ANY_STATUS, parseTerms, withStatus } from "../../../engine/expectations.ts";
import { atLine, badRecord, parOf, scriptTextOf } from "../../../engine/level_record.ts";
import {
  DATA_SET_FIELDS,
  isGiven,
  LEVEL_FIELDS,
  RecordFault,
  type RecordFields,
  textOf,
} from "../../../formats/record.ts";
import { type Alphabet, isMoveText } from "../../../formats/script/notation.ts";
import { commentsOf, outlineScript, type Script } from "../../../formats/script/outline.ts";
import type { Level } from "../../../games/game.ts";
import type { Position } from "../../../games/position.ts";
import { THEMES } from "../../../games/themes.ts";
import { NOT_PLAYED, playScript, type ReplayOptions, type ReplayResult } from "../run.ts";
import { type Extractor, type FieldPaths, movesPathIn, pathsIn } from "./log.ts";

export const STATUSES: readonly string[] = [...ANY_STATUS, "invalid"];

export interface AttemptOptions extends ReplayOptions {
  readonly lost: boolean;
  readonly fields: FieldPaths;
  readonly extractor?: Extractor;
  readonly usualAlphabet?: Alphabet;
}

/** A level that a record names or holds. */
export interface FoundLevel {
  readonly level: Level;
  /** Set only for a level in a file. */
  readonly name?: string;
  readonly index?: number;
}

/** A record's level, or why it has none. */
export type Found = FoundLevel | RecordFault;

/** The key of what the totals need of an attempt. It is a symbol so that JSON leaves it out. */
export const TALLY = Symbol();

export interface AttemptResult extends ReplayResult {
  readonly line: number;
  readonly id: unknown;
  /** Whether it met the expectation of its record or of the run, which by default is `solved`. */
  readonly passed: boolean;
  /** The moves that were played, as the record or the reply had them. */
  readonly script: string | null;
  readonly lost?: boolean;
  /** The keys that, with `board`, make the level on which the game goes on. */
  readonly settings?: readonly string[];
  /** The record's other fields. */
  readonly extra: RecordFields;
  /** Its values in the fields to group by, and with `--pass-at` its level's `puzzleId`. */
  [TALLY]?: { readonly values: readonly unknown[]; readonly level?: string };
}

type Origin = Pick<AttemptResult, "file" | "line">;

/** Plays one record of a table. Whatever is wrong with it is a finding at its line. */
export function replayRecord(
  origin: Origin,
  record: RecordFields,
  given: Found,
  options: AttemptOptions,
): AttemptResult {
  const found = given instanceof RecordFault || given.name
    ? given
    : withRecordsFacts(given, record);
  if (found instanceof RecordFault) return invalid(origin, record, found);
  const { level } = found;
  const extra = extraOf(record, found);
  const findings = new Findings();
  const text = misspeltExpect(record, extra) ?? movesIn(record, level, extra, options);
  if (text instanceof RecordFault) return invalid(origin, record, text, found);
  const script = scriptOf(text, findings);
  if (script instanceof RecordFault) return invalid(origin, record, script, found);
  script.usualAlphabet = options.usualAlphabet;
  const expect = options.expect ?? expectOf(record);
  const settings = expect === options.expect ? options : { ...options, expect };
  const played = playScript(level, script, settings, findings);
  const { status, end, facts } = played;
  // One literal, since an object that grows a field at a time is three times slower to print.
  return {
    file: origin.file,
    line: origin.line,
    id: record.id ?? null,
    index: found.index,
    title: titleOf(found),
    game: level.game.name,
    ok: !findings.faulty,
    diagnostics: findings.list().map((finding) => atLine(finding, origin.line, "moves")),
    level: found.name ?? null,
    status,
    passed: !findings.faulty &&
      (status === "solved" || expect !== undefined && withStatus(expect) === expect),
    script: text,
    par: level.par ?? null,
    moves: played.moves,
    blocked: played.blocked,
    unplayed: played.unplayed,
    lost: options.lost && end && status !== "invalid" ? isPlainlyLost(level, end) : undefined,
    settings: level.settings.length > 0 ? level.settings : undefined,
    board: played.board,
    trace: played.trace,
    traceCut: played.traceCut,
    extra,
    ...facts,
  };
}

/** A blank `expect` is none, or else every attempt would meet it. */
function expectOf({ expect }: RecordFields): string | undefined {
  const list = isGiven(expect) ? [expect].flat().map(textOf).join() : "";
  return /[^\s,]/.test(list) ? list : undefined;
}

/** A result has a title for a level of a collection, and for a board that was given one. */
function titleOf({ level, name, index }: FoundLevel): string | null | undefined {
  if (index !== undefined) return level.title ?? null;
  return name === undefined ? level.title : undefined;
}

/** Uses the quick checks for deadlocks with which `play` warns a player. */
function isPlainlyLost({ game }: Level, position: Position): boolean {
  return THEMES[game.name].terminalTheme.scene(position).lossReason?.() !== undefined;
}

/** It still tells of the level, so that the failure counts in the right group of `--group-by`. */
function invalid(
  { file, line }: Origin,
  record: RecordFields,
  fault: RecordFault,
  found?: FoundLevel,
): AttemptResult {
  const { facts: _, ...unplayed } = NOT_PLAYED;
  return {
    file,
    line,
    id: record.id ?? null,
    index: found?.index,
    title: found && titleOf(found),
    game: found?.level.game.name ?? null,
    ok: false,
    diagnostics: [badRecord(fault, line)],
    level: found?.name ?? (isGiven(record.level) ? textOf(record.level) : null),
    passed: false,
    script: null,
    par: found?.level.par ?? null,
    ...unplayed,
    extra: extraOf(record, found),
  };
}

/** The fields of a record that play no part in the replay, such as `model`. */
export function extraOf(record: RecordFields, found?: FoundLevel): RecordFields {
  const hasBoard = isGiven(record.board);
  const extra: Record<string, unknown> = {};
  for (const name in record) {
    const value = record[name];
    const isUsed = name === "id" || name === "level" || name === "moves" || name === "expect" ||
      (name === "saved" && hasBoard && found?.level.start().resume !== undefined) ||
      (name === "solution" && isDataSetRow(record)) ||
      (LEVEL_FIELDS.includes(name) &&
        (!isGiven(value) ||
          (hasBoard
            ? name !== "author" && name !== "note" && name !== "comments"
            : name === "title" && textOf(value).trim() === found?.level.title)));
    if (isUsed) continue;
    if (name === "__proto__") Object.defineProperty(extra, name, { value, enumerable: true });
    else extra[name] = value;
  }
  return extra;
}

/** Adds what a record gives beside its `board`: the title, the par, and in Coins the saved place. */
function withRecordsFacts({ level }: FoundLevel, record: RecordFields): Found {
  const par = parOf(record) ?? level.par;
  if (par instanceof RecordFault) return par;
  const position = level.start();
  const wrong = position.resume?.(record);
  if (wrong) {
    const help = "send it back as the result gave it";
    return new RecordFault(`\`${wrong}\` does not fit this board`, help);
  }
  const title = isGiven(record.title) ? textOf(record.title) : level.title;
  return { level: { ...level, title, par, start: () => position } };
}

/** Any other field may hold a model's reply, which must not be scored by the row's `solution`. */
function isDataSetRow(record: RecordFields): boolean {
  return Object.keys(record).every((name) => DATA_SET_FIELDS.includes(name));
}

function movesIn(
  record: RecordFields,
  level: Level,
  extra: RecordFields,
  { extractor, fields }: AttemptOptions,
): string | RecordFault {
  const { moves, solution } = record;
  const path = movesPathIn(fields);
  if (moves === undefined && path !== undefined) {
    return new RecordFault(`the record has nothing at \`${path}\``, "see whether its run failed");
  }
  if (moves === undefined && (extractor || !isDataSetRow(record))) {
    return new RecordFault("the record has no `moves`", helpAmong(extra, "moves"));
  }
  if (!extractor) return scriptTextOf(moves === undefined ? solution : moves, level);
  const replies = typeof moves === "object" ? pathsIn(moves, (one) => typeof one === "string") : [];
  if (replies.length > 0) {
    const endings = replies.map((path) => `\`.${path.replace(/(?<![^.])0(?![^.])/g, "*")}\``);
    return new RecordFault(
      `\`moves\` is ${Array.isArray(moves) ? "a list" : "an object"}, and not one reply`,
      `add to its path the place of the reply; it has text at ${firstFew(endings, 8)}`,
    );
  }
  return typeof moves === "string" && extractor(moves)?.trim() ||
    new RecordFault("the reply has no answer in it", "`--extract` says how an answer is marked");
}

function scriptOf(text: string, findings: Findings): Script | RecordFault {
  const script = outlineScript(sharedBytesOf(text), findings);
  // Models mark their answer with `####`, which in a script starts a comment.
  const comments = /[#;]/.test(text) ? commentsOf(script) : [];
  const hidden = comments.find((comment) => isMoveText(comment.replace(/^.*:/, ""))) ??
    (/^[ \t]*[^#;\s]/m.test(text) ? undefined : comments.at(0));
  if (hidden === undefined) return script;
  return new RecordFault(
    `${quoted(hidden.replace(/^[#;\s]+/, ""))} in \`moves\` is in a comment, but may be the answer`,
    "take out the `#` or `;` before the moves",
  );
}

/** A slip in the name of `expect` would let the record pass unchecked. */
function misspeltExpect(record: RecordFields, extra: RecordFields): RecordFault | undefined {
  for (const name in extra) {
    if (!/^ex[pec]{2}/i.test(name) || isGiven(record.expect) || !isGiven(extra[name])) continue;
    const [first] = parseTerms(textOf(extra[name]).slice(0, 80).toLowerCase());
    if (first?.kind !== "count" && !STATUSES.includes(first?.text)) continue;
    return new RecordFault(`${quoted(name)} would not be checked`, "rename it to `expect`");
  }
}

/** The help for a missing field. It names the one among `fields` that may have been meant. */
export function helpAmong(fields: RecordFields, wanted: string): string {
  const names = Object.keys(fields).filter((name) => fields[name] !== undefined);
  const near = nearest(wanted, names.filter((name) => name !== wanted), 1);
  if (near) return `rename ${quoted(near)} to \`${wanted}\``;
  const others = names.length > 0 ? `; the record has ${firstFew(names.map(quoted), 6)}` : "";
  return `add it, or name its place with \`--field ${wanted}=PATH\`${others}`;
}
