export const MEBIBYTE = 2 ** 20;

/** Past one of these the answer is `too-large`, before the work or the memory is spent. */
export const LIMITS = {
  side: 2_000,
  levelBytes: 16 * MEBIBYTE,
  collectionBytes: 128 * MEBIBYTE,
  scriptBytes: 128 * MEBIBYTE,
  /** A file of levels in JSON Lines. */
  dataSetBytes: 1024 * MEBIBYTE,
  /** One record of a table, in characters. */
  record: 16 * MEBIBYTE,
  /** A table that is one JSON document, and so is held whole. */
  document: 256 * MEBIBYTE,
  /** A class's zip once it is unpacked, and all the zips of one student. */
  classBytes: 1024 * MEBIBYTE,
  classFiles: 500_000,
  handInBytes: 128 * MEBIBYTE,
  handInFiles: 20_000,
  moves: 500_000_000,
  nesting: 64,
  findingsPerFile: 100,
  /** GitHub's code scanning rejects a run with more. */
  sarifResults: 25_000,
} as const;
