import { concatenate } from "../../core/bytes.ts";
import { type Findings, WHOLE_FILE } from "../../core/finding.ts";
import { MEBIBYTE } from "../../core/limits.ts";
import { RULES } from "../rules.ts";

/** A file's content, or what kept it from being read. */
export type Content = string | Uint8Array | ReadFailure;
export type ReadFailure =
  | { readonly failure: "too-large" }
  | { readonly failure: "unreadable"; readonly reason: string };

const UTF8 = new TextDecoder();
const SAVE_AS_TEXT = "save it as plain text, in UTF-8";
const SIGNATURES: readonly (readonly [string, string])[] = [
  ["PK\x03\x04", "a zip archive, such as a .docx file"],
  ["%PDF-", "a PDF document"],
  ["{\\rtf", "a Rich Text document"],
  ["\x89PNG", "a PNG image"],
  ["\xff\xfe\0\0", "UTF-32"],
  ["\0\0\xfe\xff", "UTF-32"],
];
/** Halving so often isolates each line of any file that a person wrote, and bounds the work. */
const MOST_SPLITS = 12;
const SNIFFED_BYTES = 4096;

/** UTF-8 where it is valid, and otherwise Windows-1252, in which any bytes are text. */
export function decodeText(bytes: Uint8Array, depth = 0): string {
  const text = UTF8.decode(bytes);
  if (!text.includes("\ufffd") || isUtf8(bytes)) return text;
  // A line that was pasted in from elsewhere must not garble the others.
  const end = bytes.indexOf(0x0a, bytes.length >> 1) + 1;
  const cut = end > 0 && end < bytes.length ? end : bytes.lastIndexOf(0x0a, -2) + 1;
  if (cut === 0 || bytes.length === 1 || ++depth > MOST_SPLITS) {
    return new TextDecoder("windows-1252").decode(bytes);
  }
  return decodeText(bytes.subarray(0, cut), depth) + decodeText(bytes.subarray(cut), depth);
}

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/**
 * The content as bytes in which ASCII stands for itself, with no byte order mark. Reports content
 * that is missing, too large or not text.
 */
export function textBytes(
  content: Content,
  limit: number,
  findings: Findings,
): Uint8Array | undefined {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  if (!(bytes instanceof Uint8Array)) {
    if (bytes.failure === "too-large") return reportTooLarge(limit, findings);
    const help = "check the file's name and its permissions";
    return reportUnreadable(`cannot be read: ${bytes.reason}`, help, findings);
  }
  if (bytes.length > limit) return reportTooLarge(limit, findings);

  const signed = SIGNATURES.find(([signature]) => startsWith(bytes, signature));
  if (signed) return reportUnreadable(`is ${signed[1]}`, SAVE_AS_TEXT, findings);
  const text = withoutMark(bytes);
  if (!text) return reportUnreadable("is UTF-16 that is damaged", SAVE_AS_TEXT, findings);
  const binary = binaryKind(text);
  return binary ? reportUnreadable(`is ${binary}`, SAVE_AS_TEXT, findings) : text;
}

/** The reverse of `textBytes`: gives `bytes` the byte order mark and the encoding of `original`. */
export function encodeLike(original: Uint8Array, bytes: Uint8Array): Uint8Array {
  const littleEndian = startsWith(original, "\xff\xfe");
  if (!littleEndian && !startsWith(original, "\xfe\xff")) {
    return startsWith(original, "\xef\xbb\xbf")
      ? concatenate([original.subarray(0, 3), bytes])
      : bytes;
  }
  const text = `\ufeff${new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes)}`;
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), littleEndian);
  return new Uint8Array(view.buffer);
}

function withoutMark(bytes: Uint8Array): Uint8Array | undefined {
  if (bytes[0] < 0xef) return bytes;
  if (startsWith(bytes, "\xef\xbb\xbf")) return bytes.subarray(3);
  const littleEndian = startsWith(bytes, "\xff\xfe");
  if (!littleEndian && !startsWith(bytes, "\xfe\xff")) return bytes;
  try {
    const decoder = new TextDecoder(littleEndian ? "utf-16le" : "utf-16be", { fatal: true });
    return new TextEncoder().encode(decoder.decode(bytes));
  } catch {
    return undefined;
  }
}

/** Like git, this judges by the start alone. A later NUL is reported where it stands. */
function binaryKind(bytes: Uint8Array): string | undefined {
  const length = Math.min(bytes.length, SNIFFED_BYTES);
  let nuls = 0;
  let controls = 0;
  for (let i = 0; i < length; i++) {
    if (bytes[i] >= 9) continue;
    controls++;
    if (bytes[i] === 0) nuls++;
  }
  if (nuls === 0 && controls * 10 <= length) return undefined;
  const alternating = length > 3 && (bytes[0] === 0) !== (bytes[1] === 0) &&
    Math.abs(nuls / length - 0.5) < 0.1;
  return alternating ? "UTF-16 without a byte order mark" : "binary data, not text";
}

function startsWith(bytes: Uint8Array, signature: string): boolean {
  for (let i = 0; i < signature.length; i++) {
    if (bytes[i] !== signature.charCodeAt(i)) return false;
  }
  return true;
}

function reportUnreadable(what: string, help: string, findings: Findings): undefined {
  findings.add(RULES.unreadable, () => ({ message: `the file ${what}`, help, place: WHOLE_FILE }));
}

function reportTooLarge(limit: number, findings: Findings): undefined {
  findings.add(RULES.tooLarge, () => ({
    message: `the file is larger than ${limit / MEBIBYTE} MiB`,
    help: "check that this is the right file, or make it smaller",
    place: WHOLE_FILE,
  }));
}
