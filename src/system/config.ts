// `dozo.config.json`: what a pack asks of its levels, for the hook, CI and the editor alike.

import { join, relative } from "node:path";
import { MEBIBYTE } from "../core/limits.ts";
import { catching, UserError } from "../core/user_error.ts";
import { quoted, suggestion } from "../core/words.ts";
import { ownSymbols } from "../engine/level_record.ts";
import { type Config, whyNotOfKind } from "../engine/library.ts";
import { REQUIREMENTS, RULE_IDS } from "../engine/rules.ts";
import { SEARCH_OPTIONS } from "../engine/search_limits.ts";
import { ALPHABETS } from "../formats/script/notation.ts";
import { splitLines } from "../formats/text/characters.ts";
import { displayPath, exists, foldersUpToRepository } from "./paths.ts";
import { readText } from "./read_file.ts";

export const CONFIG_FILE = "dozo.config.json";

export const SETTINGS = {
  $schema: "string",
  require: REQUIREMENTS,
  solvable: "boolean",
  strict: "boolean",
  ignore: RULE_IDS,
  notation: ALPHABETS,
  cells: "string",
  ...SEARCH_OPTIONS,
} as const;

/**
 * The nearest settings at or above a folder, as far up as the root of its repository.
 *
 * @throws {UserError} if that file has a fault.
 */
export function findConfig(start: string): Config {
  const folder = foldersUpToRepository(start).find((above) => exists(join(above, CONFIG_FILE)));
  if (folder === undefined) return {};
  const path = displayPath(relative(".", join(folder, CONFIG_FILE)));
  return { ...parseConfig(path, readText(path, MEBIBYTE)), folder };
}

function parseConfig(path: string, text: string): Config {
  const fault = (offset: number, message: string, help?: string): UserError => {
    const lines = splitLines(text.slice(0, offset));
    const column = lines[lines.length - 1].length + 1;
    return new UserError(`${path}:${lines.length}:${column}: ${message}`, help);
  };
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch (error) {
    const offset = Number(
      /position (\d+)/.exec(String(error))?.[1] ??
        text.search(/,\s*\]|\/[/*]|['“”]|True|False|\s*$/),
    );
    const help = "JSON has double quotes, no comments, and no comma after a last item";
    throw fault(offset, "the settings are not JSON", help);
  }
  if (typeof fields !== "object" || !fields || Array.isArray(fields)) {
    throw fault(0, "the settings are not an object", 'write them as in `{ "solvable": true }`');
  }
  const keys = [...text.matchAll(/("(?:[^"\\]|\\.)*")\s*(:?)/g)].filter((match) => match[2]);
  for (const [name, value] of Object.entries(fields)) {
    const [first, second] = keys.filter((match) => JSON.parse(match[1]) === name);
    if (second) throw fault(second.index, `${quoted(name)} is set twice`, "keep one");
    const error = catching(UserError, () => checkSetting(name, value));
    if (error instanceof UserError) throw fault(first.index, error.message, error.help);
  }
  const { require = [], ignore = [] }: Config = fields;
  return { ...fields, require: [require].flat(), ignore: [ignore].flat() };
}

function checkSetting(name: string, value: unknown): void {
  if (!Object.hasOwn(SETTINGS, name)) {
    throw new UserError(
      `${quoted(name)} is not a setting`,
      suggestion(name, Object.keys(SETTINGS)),
    );
  }
  const fault = whyNotOfKind(
    name === "notation" && Array.isArray(value) ? JSON.stringify(value) : value,
    SETTINGS[name as keyof typeof SETTINGS],
  );
  if (fault) throw new UserError(`\`${name}\` ${fault.message}`, fault.help);
  if (name === "cells") ownSymbols(String(value));
}
