// deno task bench [NAME...]: every figure of docs/performance.md, from inputs that it makes itself.
import { BENCHMARKS } from "./benchmarks.ts";

const unknown = Deno.args.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(BENCHMARKS).join(", ")}`);

for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(BENCHMARKS)) {
  const folder = Deno.makeTempDirSync({ prefix: "dozo-bench-" });
  try {
    for (const figure of BENCHMARKS[name](folder)) console.log(`${name}: ${figure}`);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
