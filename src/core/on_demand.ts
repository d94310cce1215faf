/**
 * Imports a module only when this is called. Deno reads and analyses every module that an
 * `import("...")` names before it runs anything, so a literal there would slow each start.
 */
export function importOnDemand<Module>(specifier: string, base: string): Promise<Module> {
  return import(new URL(specifier, base).href);
}

/**
 * An import to be made later. Give it `typeof import(specifier)`, which costs nothing at a start.
 */
export function onDemand<Module>(specifier: string, base: string): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () => loading ??= importOnDemand(specifier, base);
}
