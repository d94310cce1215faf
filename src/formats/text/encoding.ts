import { getBOMEncoding, legacyHookDecode } from "npm:@exodus/bytes@1.16.0/encoding-lite.js";
import { bytesOf, concatenate } from "../../core/bytes.ts";
import { decodeText } from "./decode.ts";

const UTF8_MARK = bytesOf("\ufeff");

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
