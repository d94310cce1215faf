import { getBOMEncoding, legacyHookDecode } from "npm:@exodus/bytes@1.16.0/encoding-lite.js";
import { bytesOf, concatenate, decodeText } from "../../core/bytes.ts";
import { Findings, type Rule, WHOLE_FILE } from "../../core/finding.ts";
import { MEBIBYTE } from "../../core/limits.ts";
import { RULES } from "../rules.ts";

/** A file's text, as a string or as its bytes, or what kept it from being read. */
export type Content = string | Uint8Array | ReadFailure;

export type ReadFailure =
  | { readonly failure: "too-large" }
  | { readonly failure: "unreadable"; readonly reason: string };

export function isRead(content: Content): content is string | Uint8Array {
  return typeof content === "string" || content instanceof Uint8Array;
}

/** Like git, this judges a file by its start alone. A later NUL is reported where it stands. */
const SNIFFED_BYTES = 4096;

/** The content as `asUtf8` gives it. Reports content that is missing, too large or not text. */
export function textBytes(
  content: Content,
  limit: number,
  findings = new Findings(),
): Uint8Array | undefined {
  const refuse = (rule: Rule, what: string, help: string): undefined =>
    void findings.add(rule, () => ({ message: `the file ${what}`, help, place: WHOLE_FILE }));
  const bytes = isRead(content) ? asUtf8(bytesOf(content)) : content;
  if ("reason" in bytes) {
    const help = "check the file's name and its permissions";
    return refuse(RULES.unreadable, `cannot be read: ${bytes.reason}`, help);
  }
  if ("failure" in bytes || bytes.length > limit) {
    const help = "check that this is the right file, or make it smaller";
    return refuse(RULES.tooLarge, `is larger than ${limit / MEBIBYTE} MiB`, help);
  }
  if (bytes.lastIndexOf(0, SNIFFED_BYTES) < 0) return bytes;
  return refuse(RULES.unreadable, "is not plain text", "save it as plain text, in UTF-8");
}

const UTF8_MARK = /* @__PURE__ */ bytesOf("\ufeff");

/** A file's text with no byte order mark. Only UTF-16 is decoded, so a rewrite keeps stray bytes. */
export function asUtf8(bytes: Uint8Array): Uint8Array {
  const encoding = getBOMEncoding(bytes);
  if (!encoding) return bytes;
  return asUtf8(
    encoding === "utf-8" ? bytes.subarray(UTF8_MARK.length) : bytesOf(legacyHookDecode(bytes)),
  );
}

/** Whether a text's encoding is beyond doubt, whatever the text itself declares. */
export function isUnicode(content: string | Uint8Array): boolean {
  return typeof content === "string" || getBOMEncoding(content) !== null;
}

/** The reverse of `asUtf8`: gives `bytes` the byte order mark and the encoding of `original`. */
export function encodeLike(original: Uint8Array, bytes: Uint8Array): Uint8Array {
  const encoding = getBOMEncoding(original);
  if (!encoding) return bytes;
  if (encoding === "utf-8") {
    return concatenate([original.subarray(0, original.length - asUtf8(original).length), bytes]);
  }
  const text = `\ufeff${decodeText(bytes)}`;
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) {
    view.setUint16(2 * i, text.charCodeAt(i), encoding === "utf-16le");
  }
  return new Uint8Array(view.buffer);
}

/** For a stream that starts with these bytes. */
export function decoderFor(start: Uint8Array): TextDecoder {
  return new TextDecoder(getBOMEncoding(start) ?? "utf-8");
}
