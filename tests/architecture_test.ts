import { basename, dirname, join, relative } from "node:path";
import { GAME_NAMES } from "../src/games/registry.ts";
import { THEMES } from "../src/games/themes.ts";
import { equal } from "./support/assert.ts";
import { ROOT } from "./support/cli.ts";

/** Each imports only from those before it. */
const LAYERS =
  "core formats search games engine report system cli terminal features mod.ts commands.ts"
    .split(" ");
const SOURCE = join(ROOT, "src");

const isSource = (path) => path.endsWith(".ts");

function sourceFiles(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? sourceFiles(join(folder, name)) : [join(folder, name)]
  );
}

const modules = new Map(
  sourceFiles(SOURCE).filter(isSource).map((path) => {
    const code = Deno.readTextFileSync(path).replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "");
    const imports = [...code.matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, target]) => relative(SOURCE, join(dirname(path), target))).filter(isSource);
    const loads = imports.filter((to) =>
      !new RegExp(`import type [^;]*/${basename(to)}"`).test(code)
    );
    return [relative(SOURCE, path), { code, imports, loads }];
  }),
);
const edges = [...modules].flatMap(([from, { imports }]) => imports.map((to) => [from, to]));
const offenders = (pattern, isAllowed) =>
  [...modules.keys()].filter((path) => pattern.test(modules.get(path).code) && !isAllowed(path));
const gameOf = (path) => GAME_NAMES.find((name) => path.startsWith(`games/${name}/`));
const featureOf = (path) => /^features\/(\w+)/.exec(path)?.[1];
const layerOf = (path) => LAYERS.indexOf(path.split("/")[0]);

function reachedFrom(path, by = "imports", reached = new Set()) {
  if (reached.has(path)) return reached;
  reached.add(path);
  for (const next of modules.get(path)[by]) reachedFrom(next, by, reached);
  return reached;
}

Deno.test("every game can be drawn", () => {
  equal(Object.keys(THEMES), GAME_NAMES);
});

Deno.test("imports run one way through the layers", () => {
  equal([...modules.keys()].filter((path) => layerOf(path) < 0), []);
  equal(edges.filter(([from, to]) => !modules.has(to) || layerOf(to) > layerOf(from)), []);
});

Deno.test("there is no import cycle, even of types", () => {
  equal(edges.filter(([from, to]) => reachedFrom(to).has(from)), []);
});

Deno.test("a feature uses only the doors of another", () => {
  const isForeign = ([from, to]) =>
    featureOf(from) && featureOf(to) && featureOf(from) !== featureOf(to);
  const isDoor = ([, to]) => /^features\/\w+\/(run|on_screen|background|with_search)\.ts$/.test(to);
  equal(edges.filter((edge) => isForeign(edge) && !isDoor(edge)), []);
});

Deno.test("the library, the page and each `run.ts` have no I/O", () => {
  const entries = [...modules.keys()]
    .filter((path) => /^mod\.ts$|\/run\.ts$|^features\/export\/player\//.test(path));
  const reached = entries.reduce((all, path) => reachedFrom(path, "loads", all), new Set());
  equal(offenders(/\bDeno\.|"node:/, (path) => !reached.has(path)), []);
  // Node has no `Worker`, so there the library asks for its threads as it runs.
  equal(offenders(/getBuiltinModule/, (path) => !reached.has(path)), [
    "features/solve/ask_worker.ts",
  ]);
});

Deno.test("the games and the screens have no clock or randomness of their own", () => {
  const impure = /\bDate\.now|new Date|performance\.|Math\.random|crypto\.|setTimeout/;
  const isFree = (path) => layerOf(path) > LAYERS.indexOf("games") && !path.endsWith("/screen.ts");
  equal(offenders(impure, isFree), []);
});

Deno.test("only the tables and a game's own features import it", () => {
  const own = {
    coins: ["suggest"],
    connect: ["connect", "campaign"],
    sokoban: ["replay", "convert"],
  };
  const isTable = (path) =>
    /^games\/(registry|solvers|generators|themes|writers)\.ts$|^(mod|engine\/read)\.ts$/.test(
      path,
    ) ||
    path === "features/test_engine/command.ts";
  const strangers = edges.filter(([from, to]) => {
    const game = gameOf(to);
    return game && game !== gameOf(from) && !isTable(from) && !own[game]?.includes(featureOf(from));
  });
  equal(strangers, []);
});

Deno.test("only a format and its games know its cells, its header and its extensions", () => {
  // Rule docs and the examples in help are text for the reader, and decide nothing.
  const isInside = (path) =>
    gameOf(path) ||
    /^(formats|games)\/dim\/|^games\/writers|^(games\/lint_|engine\/|formats\/)rules\.ts$/.test(
      path,
    );
  equal(edges.filter(([from, to]) => /^(formats|games)\/dim\//.test(to) && !isInside(from)), []);
  equal(offenders(/\bDim\b|\\bdim|\*dim/, isInside), []);
  // A platform's receipt and a student's feedback are plain text, and no levels.
  const isText = (path) => /classroom\/(platforms|feedback)/.test(path);
  equal(offenders(/["`}\\]\.(txt|sok|xsb|sol)\b/, (path) => isInside(path) || isText(path)), []);
  const namesKeys = (path) => /connect\/|level_view\.ts|terminal\/key\w*\.ts$/.test(path);
  equal(
    offenders(/"[RBO@$]"|\b0x(40|52|42|24)\b/, (path) => isInside(path) || namesKeys(path)),
    [],
  );
});

Deno.test("the source names each package at the version that npm installs", () => {
  const { dependencies } = JSON.parse(Deno.readTextFileSync(join(ROOT, "package.json")));
  const named = [...modules.values()].flatMap(({ code }) =>
    code.match(/(?<="npm:)@?[^@]+@[\d.]+/g) ?? []
  );
  equal(new Set(named), new Set(Object.entries(dependencies).map((entry) => entry.join("@"))));
});
