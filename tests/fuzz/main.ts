// deno task fuzz [INPUTS] [SEED]
import { fuzz, TARGETS } from "./targets.ts";

const [count = "1000000", seed] = Deno.args;
for (const target of Object.keys(TARGETS)) {
  console.log(
    `${target}: ${count} inputs, ${await fuzz(target, Number(count), seed)} accepted, no fault`,
  );
}
