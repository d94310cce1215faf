#!/usr/bin/env node
// Starts dozo on the Deno that npm installed with it. It runs that package's binary itself, because
// going through the package's own launcher would leave Deno running after a SIGTERM.
const { Buffer } = require("node:buffer");
const { spawn } = require("node:child_process");
const { existsSync, readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { constants } = require("node:os");
const { dirname, join, resolve } = require("node:path");
const process = require("node:process");
const { pathToFileURL } = require("node:url");
const { tasks } = require("../deno.json");
const { dependencies } = require("../package.json");

/** The modules that dozo imports from within a package, each with its file there. */
const SUBPATHS = {
  "@exodus/bytes": ["encoding-lite.js", "encoding-lite.js"],
  "csv-parse": ["sync", "lib/sync.js"],
};

/** The pinned Deno, or else the one on the PATH. */
function findDeno() {
  const executable = process.platform === "win32" ? "deno.exe" : "deno";
  const platform = `@deno/${process.platform}-${process.arch}`;
  for (const name of [platform, `${platform}-glibc`]) {
    try {
      const paths = [dirname(require.resolve("deno/package.json"))];
      const binary = join(dirname(require.resolve(`${name}/package.json`, { paths })), executable);
      if (existsSync(binary)) return binary;
    } catch (error) {
      if (error.code !== "MODULE_NOT_FOUND") throw error;
    }
  }
  return executable;
}

/**
 * An import map to the packages that npm installed for the one in `folder`. Deno would download
 * them again, and if told to use `node_modules` it would refuse dozo's own TypeScript there.
 */
function importsOf(folder) {
  const manifest = join(folder, "package.json");
  const finder = createRequire(manifest);
  return Object.keys(require(manifest).dependencies ?? {}).flatMap((name) => {
    const home = finder.resolve.paths(name).map((path) => join(path, name)).find(existsSync);
    if (!home) return []; // In a clone, Deno gets them itself.
    const { version, module = finder.resolve(name) } = require(join(home, "package.json"));
    const url = pathToFileURL(`${home}/`);
    const entry = pathToFileURL(resolve(home, module));
    return [
      [name, entry],
      [`${name}/`, url],
      [`npm:${name}@${version}`, entry],
      ...name in SUBPATHS
        ? [[`npm:${name}@${version}/${SUBPATHS[name][0]}`, new URL(SUBPATHS[name][1], url)]]
        : [],
      ...importsOf(home),
    ];
  });
}

/**
 * The editors' protocol comes as CommonJS that hands on the exports of other packages, which Deno
 * cannot follow through an import map. So each of its modules gets one that names them all.
 */
function protocolImports() {
  const name = "vscode-languageserver";
  if (!require.resolve.paths(name).some((path) => existsSync(join(path, name)))) return [];
  return ["", "/node"].map((subpath) => {
    const names = Object.keys(require(name + subpath)).join();
    const [file, here] = [require.resolve(name + subpath), __filename].map((path) =>
      JSON.stringify(path)
    );
    const source = `import { createRequire } from "node:module";
      export const { ${names} } = createRequire(${here})(${file});`;
    return [`npm:${name}@${dependencies[name]}${subpath}`, dataUrl("text/javascript", source)];
  });
}

function dataUrl(type, text) {
  return `data:${type};base64,${Buffer.from(text).toString("base64")}`;
}

const args = process.argv.slice(2);
// Each command gets the permissions of its task, and no more.
const isCommand = Object.hasOwn(tasks, args[0]) && tasks[args[0]].endsWith(`main.ts ${args[0]}`);
const [, list] = /allow\/(\w+)/.exec(tasks[isCommand ? args[0] : "dozo"]);
const permissions = readFileSync(join(__dirname, "allow", list), "utf8").trim().split(/\s+/);
const main = join(__dirname, "..", "main.ts");
const imports = Object.fromEntries([
  ...importsOf(dirname(main)),
  ...args[0] === "lsp" ? protocolImports() : [],
]);
const options = [
  "--quiet",
  "--no-config",
  "--no-lock",
  "--unstable-detect-cjs",
  `--import-map=${dataUrl("application/json", JSON.stringify({ imports }))}`,
];
const child = spawn(findDeno(), ["run", ...options, ...permissions, main, ...args], {
  stdio: "inherit",
  env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" },
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  // On Windows the console has sent Ctrl-C to Deno too, and any signal from here would kill it.
  const hasHeard = process.platform === "win32" && signal === "SIGINT";
  process.on(signal, () => hasHeard || child.kill(signal));
}
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
child.on("error", (error) => {
  console.error(`error: cannot start Deno: ${error.message}`);
  console.error(
    "help: install dozo again with its optional dependencies, or put `deno` on the PATH",
  );
  process.exit(2);
});
