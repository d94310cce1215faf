import type { ClassResult } from "../../cli/marking.ts";
import { decodeText } from "../../core/bytes.ts";
import type { Finding, Findings } from "../../core/finding.ts";
import type { Script } from "../../formats/script/outline.ts";
import type { Level } from "../../games/game.ts";
import { type Facts, NOT_PLAYED, playScript, type ReplayOptions } from "../replay/run.ts";

const COLON = 0x3a;

/** How one student did on one level. A script that was played also has its game's counts. */
export interface Mark extends Omit<Facts, "player" | "saved"> {
  readonly level: string;
  readonly ok: boolean;
  /** A replay's, or `missing`. */
  readonly status: string;
  readonly moves: number | null;
  /** Why it did not pass. */
  readonly reason: string | null;
  readonly script: string | null;
  /** Whether the hand-in's form, such as a typing slip, may have cost the mark, and not the play. */
  readonly review: boolean;
  /** Only for a script that was played and did not pass: where it ended. */
  readonly board?: readonly string[];
}

export interface GradeResult extends ClassResult {
  readonly levels: readonly Mark[];
}

/** A mark that does not yet name its level and file. `finding` is the error that failed it. */
export type Marked = Omit<Mark, "level" | "script"> & { readonly finding?: Finding };

/** Plays a student's script. If it could not be read, `findings` has the reason. */
export function markScript(
  level: Level,
  script: Script | undefined,
  options: ReplayOptions,
  findings: Findings,
): Marked {
  const { status, moves, blocked, facts, board } = script
    ? playScript(level, script, options, findings)
    : NOT_PLAYED;
  const counts = Object.fromEntries(level.game.counts.map((name) => [name, facts[name]]));
  const finding = findings.list().find(({ severity }) => severity === "error");
  if (!finding) return { ok: true, status, moves, ...counts, reason: null, review: false };
  const isInvalid = status === "invalid";
  const isEmpty = script !== undefined && moves + blocked === 0;
  const [stop] = finding.related ?? [];
  // A right answer may have been read in a way that its author did not mean.
  const firstBlocked = stop &&
    `the move at line ${stop.line}, column ${stop.column} is ${stop.message}`;
  const reason = isInvalid
    ? `line ${finding.line}: ${finding.message}`
    : isEmpty
    ? whyNoMoves(script)
    : [finding.message, firstBlocked].filter(Boolean).join("; ");
  return {
    ok: false,
    status,
    ...isInvalid ? { moves: null } : { moves, ...counts, board },
    reason,
    review: isInvalid || isEmpty && /\S/.test(decodeText(script.source.bytes)),
    finding,
  };
}

function whyNoMoves({ source }: Script): string {
  return source.bytes.includes(COLON)
    ? "the script has no moves; a line that starts with a word and a colon is only a note"
    : "the script has no moves";
}
