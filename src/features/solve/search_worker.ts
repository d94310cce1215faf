// The entry of the worker that `solve` starts. `deno task build` bundles it into one string.
import { trustedLevel } from "../../engine/level_text.ts";
import { scriptOfText } from "../../engine/moves.ts";
import { startBudget } from "../../engine/search_limits.ts";
import { type SearchJob, type Solution, solveLevel } from "./search.ts";

interface Port {
  onmessage: ((event: { data: SearchJob }) => void) | null;
  postMessage(message: Solution): void;
}

/** Node's workers have no global port, so `ask_worker.ts` gives them this one. */
const scope = globalThis as unknown as Port & { parentPort?: Port };
const port = scope.parentPort ?? scope;
port.onmessage = ({ data: { level, goal, limits, scripts, stop } }) => {
  const budget = startBudget(limits, {
    addStates() {},
    get stopped() {
      return stop !== undefined && Atomics.load(stop, 0) === 1;
    },
  });
  port.postMessage(solveLevel(trustedLevel(level), goal, budget, scripts.map(scriptOfText)));
};
