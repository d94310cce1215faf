import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";

const compilerOptions: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  allowJs: true,
  skipLibCheck: true,
  types: [],
  lib: ["es2023", "es2024.string", "esnext.disposable", "dom", "dom.iterable"].map((name) =>
    `lib.${name}.d.ts`
  ),
};

/** Throws if some modules use more of the language's library than Node 20 has. */
export function checkForNode(entries: readonly string[]): void {
  const program = ts.createProgram(entries, { ...compilerOptions, noEmit: true });
  const faults = ts.getPreEmitDiagnostics(program).filter(({ messageText }) =>
    // Only Deno can follow an `npm:` name, so what a package hands back has no type here.
    !/^Cannot find module 'npm:|implicitly has an 'any' type/.test(String(messageText))
  );
  if (faults.length > 0) throw new Error(ts.formatDiagnostics(faults, ts.createCompilerHost({})));
}

/** The types of a module and of all that they name, as one file. */
export async function declarationsOf(input: string): Promise<string> {
  const build = await rollup({ input, plugins: [dts({ compilerOptions })] });
  const { output: [{ code }] } = await build.generate({ format: "es" });
  return code;
}
