import { dirname, join, relative } from "node:path";
import { equal } from "./support/assert.ts";
import { ROOT } from "./support/cli.ts";

/** Each imports only from those before it. Up to `mod.ts` they are pure. */
const LAYERS =
  "core formats search games operations saves campaign report mod.ts system workers tui cli".split(
    " ",
  );
const SOURCE = join(ROOT, "src");

function sourceFiles(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? sourceFiles(join(folder, name)) : [join(folder, name)]
  );
}

const modules = new Map(
  sourceFiles(SOURCE).map((path) => {
    const code = Deno.readTextFileSync(path).replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "");
    const imports = [...code.matchAll(/(?:from |import\(|OnDemand\S*\(\s*)"(\.[^"]+)"/g)]
      .map(([, target]) => relative(SOURCE, join(dirname(path), target)));
    return [relative(SOURCE, path), { code, imports }];
  }),
);
const edges = [...modules].flatMap(([from, { imports }]) => imports.map((to) => [from, to]));
const layerOf = (path) => LAYERS.indexOf(path.split("/")[0]);

Deno.test("imports run one way through the layers", () => {
  equal([...modules.keys()].filter((path) => layerOf(path) < 0), []);
  equal(edges.filter(([from, to]) => !modules.has(to) || layerOf(to) > layerOf(from)), []);
});

Deno.test("no game imports another", () => {
  const gameOf = (path) => /^games\/(\w+)\//.exec(path)?.[1];
  equal(
    edges.filter(([from, to]) => gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to)),
    [],
  );
});

Deno.test("there is no import cycle", () => {
  const done = new Set();
  const visit = (path, trail) => {
    equal(trail.includes(path), false, [...trail, path].join(" -> "));
    if (done.has(path)) return;
    for (const next of modules.get(path).imports) visit(next, [...trail, path]);
    done.add(path);
  };
  for (const path of modules.keys()) visit(path, []);
});

Deno.test("the layers below system have no I/O, clock or randomness of their own", () => {
  const impure =
    /\bDeno\.|"node:|\bDate\.now|new Date|performance\.|Math\.random|crypto\.|setTimeout/;
  const offenders = [...modules]
    .filter(([path, { code }]) => layerOf(path) < LAYERS.indexOf("system") && impure.test(code));
  equal(offenders.map(([path]) => path), []);
});
