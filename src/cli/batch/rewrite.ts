import { type Findings, WHOLE_FILE } from "../../core/finding.ts";
import { OPERATION_RULES } from "../../operations/rules.ts";
import { writeAtomically, WriteError } from "../../system/write_file.ts";

/** Writes a file of a batch, where a failure must not stop the rest. Returns whether it did. */
export function rewrite(path: string, content: string | Uint8Array, findings: Findings): boolean {
  try {
    writeAtomically(path, content);
    return true;
  } catch (error) {
    if (!(error instanceof WriteError)) throw error;
    const { message, help = "" } = error;
    findings.add(OPERATION_RULES.unwritable, () => ({ message, help, place: WHOLE_FILE }));
    return false;
  }
}
