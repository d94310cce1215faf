/**
 * Every state that play can reach, each with its `steps` and the fewest `moves` and `pushes` that
 * solve it from there. Nothing if there are more than `most`.
 */
export function stateGraph(start, { keyOf, stepsFrom, isSolved }, most: number) {
  const nodeOf = (state) => ({ state, steps: [], before: [], moves: Infinity, pushes: Infinity });
  const nodes = new Map([[keyOf(start), nodeOf(start)]]);
  for (const node of nodes.values()) {
    if (nodes.size > most) return undefined;
    for (const { state, pushed } of isSolved(node.state) ? [] : stepsFrom(node.state)) {
      const key = keyOf(state);
      if (!nodes.has(key)) nodes.set(key, nodeOf(state));
      node.steps.push({ node: nodes.get(key), pushed });
      nodes.get(key).before.push({ node, pushed });
    }
  }
  const all = [...nodes.values()];
  for (const metric of ["moves", "pushes"]) {
    let layer = all.filter(({ state }) => isSolved(state));
    for (let cost = 0; layer.length > 0; cost++) {
      const later = [];
      for (const node of layer) {
        if (node[metric] < Infinity) continue;
        node[metric] = cost;
        for (const step of node.before) {
          (step.pushed || metric === "moves" ? later : layer).push(step.node);
        }
      }
      layer = later;
    }
  }
  return all;
}

/** The nodes that the player can walk to from one, itself included. */
export function walksFrom(node) {
  const reached = new Set([node]);
  for (const { steps } of reached) {
    for (const step of steps) if (!step.pushed) reached.add(step.node);
  }
  return [...reached];
}
