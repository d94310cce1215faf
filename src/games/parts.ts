import { importOnDemand } from "../core/on_demand.ts";
import type { Art } from "./art.ts";
import type { Game } from "./game.ts";
import type { Generator } from "./generator.ts";
import type { Look } from "./look.ts";
import type { Manual } from "./manual.ts";
import type { Solver } from "./solver.ts";

/** What a game's folder holds besides its rules: each part is exported by the file of its name. */
export interface Parts {
  readonly look: Look;
  readonly art: Art;
  readonly manual: Manual;
  readonly solver: Solver;
  readonly generator: Generator;
}

export async function loadPart<Name extends keyof Parts>(
  game: Game,
  name: Name,
): Promise<Parts[Name]> {
  return (await importOnDemand<Parts>(`./${game.name}/${name}.ts`, import.meta.url))[name];
}
