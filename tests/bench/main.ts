// deno task bench [NAME...]: every figure of docs/performance.md.
import { BENCHMARKS } from "./benchmarks.ts";
import { HARD_LEVELS } from "./hard_levels.ts";

const GROUPS = { ...BENCHMARKS, ...HARD_LEVELS };

const unknown = Deno.args.find((name) => !(name in GROUPS));
if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(GROUPS).join(", ")}`);

for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(GROUPS)) {
  const folder = Deno.makeTempDirSync({ prefix: "dozo-bench-" });
  try {
    for (const figure of GROUPS[name](folder)) console.log(`${name}: ${figure}`);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
