import { Uint8ArrayReader, ZipReader } from "npm:@zip.js/zip.js@2.25.1";
import { MEBIBYTE } from "../../core/limits.ts";
import { grouped } from "../../core/words.ts";
import type { ReadFailure } from "../../formats/text/encoding.ts";

/** How much more may be unpacked. Zips that share one cannot together unpack past it. */
export class Allowance {
  readonly #most: { readonly bytes: number; readonly files: number };
  #bytes = 0;
  #files = 0;

  constructor(bytes: number, files: number) {
    this.#most = { bytes, files };
  }

  get tooLarge(): string {
    return `it holds more than ${grouped(this.#most.bytes / MEBIBYTE)} MiB`;
  }

  /** Counts a file, and says why it does not fit, if it does not. */
  take(bytes: number): string | undefined {
    if ((this.#bytes += bytes) > this.#most.bytes) return this.tooLarge;
    if (++this.#files <= this.#most.files) return undefined;
    return `it holds more than ${grouped(this.#most.files)} files`;
  }
}

/** What a student may well hand in, and dozo cannot unpack. */
export const OTHER_ARCHIVE = /\.(rar|7z|tar(\.\w+)?|tgz)$/i;

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/**
 * A zip's files by their paths, in which a folder's ends in `/`, or else why it cannot be unpacked.
 * No path can lead out of the zip, and a link is only a file that holds its target's name.
 */
export async function unzip(
  zip: Uint8Array | ReadFailure,
  allowance: Allowance,
): Promise<Map<string, Uint8Array> | string> {
  if ("failure" in zip) return "reason" in zip ? zip.reason : allowance.tooLarge;
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    checkCrc32: true,
    filenameValidation: "tolerant",
    useWebWorkers: false,
  });
  try {
    // All sizes are counted before any work is done. No file is unpacked past the size it states.
    const entries = [];
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.encrypted) return "it has a password";
      const refusal = allowance.take(Math.max(entry.compressedSize, entry.uncompressedSize));
      if (refusal) return refusal;
      entries.push(entry);
    }
    const files = new Map<string, Uint8Array>();
    for (const entry of entries) {
      const bytes = new Uint8Array(entry.directory ? [] : await entry.arrayBuffer());
      files.set(pathOf(entry.filename), bytes);
    }
    return files;
  } catch {
    return "it is damaged, or is no zip";
  }
}

function pathOf(name: string): string {
  const steps = name.split(/[/\\]/).filter((step) => !/^(\.{0,2}|[a-z]:)$/i.test(step));
  return steps.join("/") + (/[/\\]$/.test(name) ? "/" : "");
}
