// Makes the library for Node and bundlers, and the two scripts that run as text. `--check` writes
// nothing, and fails if one is stale.
import * as esbuild from "esbuild";
import { fileURLToPath } from "node:url";
import { checkForNode, declarationsOf } from "./declarations.ts";

const ROOT = fileURLToPath(new URL("../", import.meta.url));
const BANNER = "// Made by `deno task build`.\n";
const isCheck = Deno.args.includes("--check");
const stale: string[] = [];

function save(name: string, text: string): void {
  const path = ROOT + name;
  if (!isCheck) Deno.writeTextFileSync(path, BANNER + text);
  else if (Deno.readTextFileSync(path) !== BANNER + text) stale.push(name);
}

/** Packages stay outside a bundle, under the names that npm gives them. An unused one is dropped. */
const packagesApart: esbuild.Plugin = {
  name: "packages-apart",
  setup: (build) =>
    build.onResolve({ filter: /^npm:/ }, ({ path }) => ({
      path: path.replace(/^npm:(@?[^@]+)@[^/]+/, "$1"),
      external: true,
      sideEffects: false,
    })),
};

async function bundle(entry: string, options: esbuild.BuildOptions): Promise<string> {
  const { outputFiles = [] } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    write: false,
    target: "es2022",
    inject: ["tools/dispose_symbol.ts"],
    plugins: [packagesApart],
    ...options,
  });
  return outputFiles[0].text;
}

const packagesForPage: esbuild.Plugin = {
  name: "packages-for-page",
  setup: (build) =>
    build.onResolve(
      { filter: /^npm:/ },
      () => ({ path: `${ROOT}src/features/export/editor/packages.ts` }),
    ),
};

async function saveAsText(name: string, entry: string, packages = packagesApart): Promise<void> {
  const script = await bundle(entry, { format: "iife", minify: true, plugins: [packages] });
  if (/<\/script|<!--/i.test(script)) throw new Error(`${entry} could end its own script element`);
  if (/Dynamic require/.test(script)) throw new Error(`${entry} needs a package`);
  save(name, `export default ${JSON.stringify(script)};\n`);
}

checkForNode([`${ROOT}src/mod.ts`, `${ROOT}src/features/export/player/main.ts`]);
// The worker comes first, since the others hold its text.
await saveAsText(
  "src/features/solve/built/search_worker.js",
  "src/features/solve/search_worker.ts",
);
await saveAsText(
  "src/features/export/built/player.js",
  "src/features/export/player/main.ts",
  packagesForPage,
);
save("dist/dozo.mjs", await bundle("src/mod.ts", { format: "esm" }));
save("dist/dozo.d.mts", await declarationsOf(`${ROOT}src/mod.ts`));
await esbuild.stop();

if (stale.length > 0) {
  console.error(`${stale.join(", ")}: stale. Run \`deno task build\`, and commit the result.`);
  Deno.exit(1);
}
