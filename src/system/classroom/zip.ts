import { Buffer, isUtf8 } from "node:buffer";
import { MEBIBYTE } from "../../core/limits.ts";
import { UserError } from "../../core/user_error.ts";
import { grouped } from "../../core/words.ts";
import type { ReadFailure } from "../../formats/text/decode.ts";

/** How each record of the list of files at a zip's end starts, and where it has its flags. */
const DIRECTORY_RECORD = "PK\x01\x02";
const FLAGS_OFFSET = 8;

/** How much more may be unpacked. Zips that share one cannot together unpack past it. */
export class Allowance {
  readonly #most: { readonly bytes: number; readonly files: number };
  #bytes = 0;
  #files = 0;

  constructor(bytes: number, files: number) {
    this.#most = { bytes, files };
  }

  get tooLarge(): UserError {
    return new UserError(`it holds more than ${grouped(this.#most.bytes / MEBIBYTE)} MiB`);
  }

  take(bytes: number): void {
    if ((this.#bytes += bytes) > this.#most.bytes) throw this.tooLarge;
    if (++this.#files > this.#most.files) {
      throw new UserError(`it holds more than ${grouped(this.#most.files)} files`);
    }
  }
}

/** What a student may well hand in, and dozo cannot unpack. */
export const OTHER_ARCHIVE = /\.(rar|7z|tar(\.\w+)?|tgz)$/i;

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/**
 * A zip's files by their paths, in which a folder's ends in `/`. No path can lead out of the zip,
 * and a link is only a file that holds its target's name.
 *
 * @throws {UserError} with the reason as a clause.
 */
export async function unzip(
  zip: Uint8Array | ReadFailure,
  allowance: Allowance,
): Promise<Map<string, Uint8Array>> {
  if ("failure" in zip) throw "reason" in zip ? new UserError(zip.reason) : allowance.tooLarge;
  const { unzipSync } = await import("npm:fflate@0.8.4");
  try {
    // All sizes are counted before any work is done. No file is unpacked past the size it states.
    let entries = 0;
    unzipSync(zip, {
      filter({ size, originalSize }) {
        allowance.take(Math.max(size, originalSize));
        entries++;
        return false;
      },
    });
    if (isEncrypted(zip, entries)) throw new UserError("it has a password");
    return new Map(Object.entries(unzipSync(zip)).map(([name, bytes]) => [pathOf(name), bytes]));
  } catch (error) {
    throw error instanceof UserError ? error : new UserError("it is damaged, or is no zip");
  }
}

/** fflate would unpack an encrypted file as noise, and does not tell of the flag for that. */
function isEncrypted({ buffer, byteOffset, length }: Uint8Array, entries: number): boolean {
  const zip = Buffer.from(buffer, byteOffset, length);
  // From the end, since a zip within the zip has records too.
  for (let at = length; entries-- > 0;) {
    at = zip.lastIndexOf(DIRECTORY_RECORD, at - 1);
    if (zip[at + FLAGS_OFFSET] & 1) return true;
  }
  return false;
}

function pathOf(name: string): string {
  // macOS writes names in UTF-8 without the flag that says so.
  const bytes = Buffer.from(name, "latin1");
  const text = bytes.toString("latin1") === name && isUtf8(bytes) ? bytes.toString() : name;
  const steps = text.split(/[/\\]/).filter((step) => !/^(\.{0,2}|[a-z]:)$/i.test(step));
  return steps.join("/") + (/[/\\]$/.test(text) ? "/" : "");
}
