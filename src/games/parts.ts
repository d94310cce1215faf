import { importOnDemand } from "../core/on_demand.ts";
import type { Game } from "./game.ts";
import type { Generator } from "./generator.ts";
import type { RuleDocs } from "./rule_docs.ts";
import type { Solver } from "./solver.ts";
import type { SvgTheme } from "./svg_theme.ts";
import type { TerminalTheme } from "./terminal_theme.ts";

/** What a game's folder holds besides its rules: each part is exported by the file of its name. */
export interface Parts {
  readonly terminalTheme: TerminalTheme;
  readonly svgTheme: SvgTheme;
  readonly ruleDocs: RuleDocs;
  readonly solver: Solver;
  readonly generator: Generator;
}

export async function loadPart<Name extends keyof Parts>(
  game: Game,
  name: Name,
): Promise<Parts[Name]> {
  const file = name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  return (await importOnDemand<Parts>(`./${game.name}/${file}.ts`, import.meta.url))[name];
}
