import type { Finding, Findings } from "../../core/finding.ts";
import type { Result } from "../../engine/result.ts";
import type { Script } from "../../formats/script/outline.ts";
import type { Level } from "../../games/game.ts";
import type { Student } from "../../system/classroom/download.ts";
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
}

export interface GradeResult extends Result, Student {
  readonly passed: number;
  readonly total: number;
  readonly levels: readonly Mark[];
  /** The student's files that were not played. */
  readonly unread: readonly string[];
}

/** `finding` is why it failed. */
export type Marked = Omit<Mark, "level" | "script"> & { readonly finding?: Finding };

/** Plays a student's script. If it could not be read, `findings` has the reason. */
export function markScript(
  level: Level,
  script: Script | undefined,
  options: ReplayOptions,
  findings: Findings,
): Marked {
  const { status, moves, blocked, facts } = script
    ? playScript(level, script, options, findings)
    : NOT_PLAYED;
  const counts = Object.fromEntries(level.game.counts.map((name) => [name, facts[name]]));
  const finding = findings.list().find(({ severity }) => severity === "error");
  if (!finding) return { ok: true, status, moves, ...counts, reason: null };
  const isInvalid = status === "invalid";
  const reason = isInvalid
    ? `line ${finding.line}: ${finding.message}`
    : script && moves + blocked === 0
    ? whyNoMoves(script)
    : finding.message + likelyCause(finding);
  return {
    ok: false,
    status,
    ...isInvalid ? { moves: null } : { moves, ...counts },
    reason,
    finding,
  };
}

function whyNoMoves({ source }: Script): string {
  return source.bytes.includes(COLON)
    ? "the script has no moves; a line that starts with a word and a colon is only a note"
    : "the script has no moves";
}

/** A right answer may have been read in a way that its author did not mean. */
function likelyCause({ related: [blocked] = [] }: Finding): string {
  return blocked
    ? `; the move at line ${blocked.line}, column ${blocked.column} is ${blocked.message}`
    : "";
}
