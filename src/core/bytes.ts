import { sumOf } from "./numbers.ts";

export function concatenate(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(sumOf(parts, (part) => part.length));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

export function isSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

const ENCODER = new TextEncoder();

/** Text as UTF-8. Bytes stay as they are. */
export function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? ENCODER.encode(content) : content;
}

const SLAB_BYTES = 65_536;
let slab = new ArrayBuffer(SLAB_BYTES);
let used = 0;

/** Zeroed bytes. Small arrays share a buffer, since a new one costs more than checking a level. */
export function newBytes(length: number): Uint8Array {
  if (length > SLAB_BYTES / 8) return new Uint8Array(length);
  if (used + length > SLAB_BYTES) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  used += length;
  return new Uint8Array(slab, used - length, length);
}

export function copyOfBytes(bytes: Uint8Array): Uint8Array {
  const copy = newBytes(bytes.length);
  copy.set(bytes);
  return copy;
}

/** `bytesOf` for very many short texts: ASCII goes into the buffer that `newBytes` shares. */
export function sharedBytesOf(text: string): Uint8Array {
  const bytes = newBytes(text.length);
  return ENCODER.encodeInto(text, bytes).read === text.length ? bytes : bytesOf(text);
}

/** How many items two lists share at their start, and how many others at their end. */
export function sharedEnds<T>(a: ArrayLike<T>, b: ArrayLike<T>): { before: number; after: number } {
  const most = Math.min(a.length, b.length);
  let [before, after] = [0, 0];
  while (before < most && a[before] === b[before]) before++;
  while (before + after < most && a[a.length - 1 - after] === b[b.length - 1 - after]) after++;
  return { before, after };
}

const UTF8 = new TextDecoder();

/** A byte that is not UTF-8 shows as U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return UTF8.decode(bytes);
}
