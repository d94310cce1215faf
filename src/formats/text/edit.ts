import type { Range } from "../script/outline.ts";
import { CR, LF, type Source } from "./source.ts";

export interface Edit extends Range {
  readonly text: string;
}

/** The source with each range replaced. All else stays byte for byte. Ranges must not overlap. */
export function applyEdits({ bytes }: Source, edits: readonly Edit[]): Uint8Array {
  const parts: Uint8Array[] = [];
  let offset = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    parts.push(bytes.subarray(offset, start), new TextEncoder().encode(text));
    offset = end;
  }
  return concatenate([...parts, bytes.subarray(offset)]);
}

export function concatenate(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** The line end that the file already uses. */
export function lineEndOf(source: Source): string {
  const end = source.lineEnd(0);
  if (source.bytes[end] !== CR) return "\n";
  return source.bytes[end + 1] === LF ? "\r\n" : "\r";
}
