import type { Move } from "../core/moves.ts";
import { ignoringFailure } from "../core/user_error.ts";
import { quoted } from "../core/words.ts";
import type { Level } from "../games/game.ts";
import { printLevel, readLevel } from "./level_text.ts";
import { readTranscript, writeMoves } from "./moves.ts";

const SAVE_VERSION = 1;

/** Why a save cannot be opened, as the end of a sentence that starts with its name. */
export class SaveFault extends Error {}

/** One kind of saved thing. `read` throws `SaveFault` for anything that `write` would not write. */
export interface SaveFormat<T> {
  readonly kind: string;
  write(value: T): object;
  read(fields: Fields): T;
}

export function encodeSave<T>(format: SaveFormat<T>, value: T): string {
  const fields = { version: SAVE_VERSION, kind: format.kind, ...format.write(value) };
  return `${JSON.stringify(fields, null, 2)}\n`;
}

export function decodeSave<T>(format: SaveFormat<T>, text: string): T {
  const json: unknown = ignoringFailure(() => JSON.parse(text));
  if (json === undefined) throw new SaveFault("is damaged: it is not whole JSON");
  const fields = new Fields(json, "");
  const version = fields.integer("version", 1);
  if (version > SAVE_VERSION) {
    throw new SaveFault(`is from a newer dozo: it has version ${version}, not ${SAVE_VERSION}`);
  }
  const kind = fields.text("kind");
  if (kind !== format.kind) {
    throw new SaveFault(`holds a ${quoted(kind)}, not a \`${format.kind}\``);
  }
  return format.read(fields);
}

/** Reads an object of a save, and names the field that is wrong. */
export class Fields {
  readonly #values: ReadonlyMap<string, unknown>;
  readonly #path: string;

  constructor(value: unknown, path: string) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw new SaveFault(`is damaged: ${path ? `\`${path}\`` : "it"} should be an object`);
    }
    this.#values = new Map(Object.entries(value));
    this.#path = path && `${path}.`;
  }

  fail(name: string, wanted: string): never {
    throw new SaveFault(`is damaged: \`${this.#path}${name}\` should be ${wanted}`);
  }

  /** Whether the field is something other than `null`. It must be there either way. */
  isSet(name: string): boolean {
    return this.#values.get(name) !== null;
  }

  isNumber(name: string): boolean {
    return typeof this.#values.get(name) === "number";
  }

  text(name: string): string {
    const value = this.#values.get(name);
    return typeof value === "string" ? value : this.fail(name, "text");
  }

  integer(name: string, least: number, most = Number.MAX_SAFE_INTEGER): number {
    const value = this.#values.get(name);
    const fits = typeof value === "number" && Number.isInteger(value) && value >= least &&
      value <= most;
    return fits ? value : this.fail(name, `a whole number in its range`);
  }

  choice<T extends string>(name: string, choices: readonly T[]): T {
    return choices.find((choice) => choice === this.#values.get(name)) ??
      this.fail(name, `one of ${choices.join(", ")}`);
  }

  object(name: string): Fields {
    return new Fields(this.#values.get(name), this.#path + name);
  }

  /** Reads each item of a list as a field of its own. */
  list<T>(name: string, read: (items: Fields, index: string) => T): T[] {
    const value = this.#values.get(name);
    if (!Array.isArray(value)) return this.fail(name, "a list");
    const items = new Fields({ ...value }, this.#path + name);
    return value.map((_, index) => read(items, String(index)));
  }

  level(name: string): Level {
    return readLevel(this.text(name)) ?? this.fail(name, "a valid level");
  }

  moves(name: string, level: Level): Move[] {
    return readTranscript(level, this.text(name)) ?? this.fail(name, "moves that can be played");
  }
}

/** A level and the moves made on it: a game to resume, or a best result. */
export interface Attempt {
  readonly level: Level;
  readonly moves: readonly Move[];
}

export const PUZZLE_SAVE: SaveFormat<Attempt> = {
  kind: "puzzle",
  write: ({ level, moves }) => ({ level: printLevel(level), moves: writeMoves(level, moves) }),
  read(fields) {
    const level = fields.level("level");
    return { level, moves: fields.moves("moves", level) };
  },
};

export const BEST_SAVE: SaveFormat<Attempt> = { ...PUZZLE_SAVE, kind: "best" };
