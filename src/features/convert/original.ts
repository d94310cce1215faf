import { bytesOf } from "../../core/bytes.ts";
import { type Finding, Findings } from "../../core/finding.ts";
import {
  badRecord,
  DATA_SET_FIELDS,
  levelOfRecord,
  parOf,
  scriptTextOf,
  type Symbols,
  withKnownNames,
} from "../../engine/level_record.ts";
import type { NamedDraft } from "../../engine/result.ts";
import { LINT_ONLY_IDS } from "../../engine/rules.ts";
import { isGiven, parseRecord, RecordFault, textOf } from "../../formats/record.ts";
import { outlineScript, type Script } from "../../formats/script/outline.ts";
import { splitLines } from "../../formats/text/characters.ts";
import { asUtf8, type Content } from "../../formats/text/encoding.ts";
import { Source } from "../../formats/text/source.ts";
import type { Credits, Level } from "../../games/game.ts";

/** A level as it was found, with all that its file says of it. */
export interface Original {
  readonly file: string;
  readonly index?: number;
  /** Not set where there are `errors`. */
  readonly level?: Level;
  readonly errors: readonly Finding[];
  readonly credits?: Credits;
  readonly comments: readonly string[];
  readonly scripts: readonly Script[];
  /** How many fields of its record mean nothing to a level. */
  readonly strayFields?: number;
  readonly formatRemarks?: number;
}

export function originalOf({ name: file, draft, scripts }: NamedDraft): Original {
  const findings = new Findings(LINT_ONLY_IDS);
  const level = draft.check(findings).file?.level;
  return {
    file,
    index: draft.index,
    level,
    errors: level ? [] : findings.list(),
    credits: draft.credits?.(),
    comments: level && draft.comments?.() || [],
    scripts: level ? scripts() : [],
    formatRemarks: level && draft.formatRemarks?.(),
  };
}

/** From a line of JSON Lines. */
export function originalOfRecord(
  file: string,
  line: number,
  text: string,
  symbols?: Symbols,
): Original {
  const refuse = (fault: RecordFault): Original => ({
    file,
    errors: [badRecord(fault, line)],
    comments: [],
    scripts: [],
  });
  const parsed = parseRecord(text);
  if (parsed instanceof RecordFault) return refuse(parsed);
  const record = withKnownNames(parsed);
  if (isGiven(record.level) && !isGiven(record.board)) {
    return refuse(
      new RecordFault(
        "the record names its level, and holds none",
        "convert the files that `level` names",
      ),
    );
  }
  const level = levelOfRecord(record, symbols);
  if (level instanceof RecordFault) return refuse(level);
  const [par = level.par, moves] = [
    parOf(record),
    scriptTextOf(record.solution ?? record.moves, level),
  ];
  if (par instanceof RecordFault) return refuse(par);
  if (moves instanceof RecordFault) return refuse(moves);
  const [title, author, note] = (["title", "author", "note"] as const).map((name) =>
    isGiven(record[name]) ? textOf(record[name]).trim() : level[name]
  );
  const comments = isGiven(record.comments)
    ? [record.comments].flat().map(textOf).flatMap(splitLines)
    : [];
  return {
    file,
    level: { ...level, title, author, note, par },
    errors: [],
    comments,
    scripts: moves === "" ? [] : [outlineScript(bytesOf(moves), new Findings())],
    strayFields:
      Object.keys(record).filter((name) => name !== "moves" && !DATA_SET_FIELDS.includes(name))
        .length,
  };
}

/** Whether a text starts as JSON Lines does, which no level file does. */
export function isJsonLines(content: Content): content is Uint8Array {
  return content instanceof Uint8Array && /^\s*\{\s*"/.test(new Source(asUtf8(content)).raw(0, 80));
}
