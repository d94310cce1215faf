import process from "node:process";
import { TextDocument } from "npm:vscode-languageserver-textdocument@1.0.16";
import * as lsp from "npm:vscode-languageserver@11.0.2";
import { createProtocolConnection } from "npm:vscode-languageserver@11.0.2/node";
import type { Command } from "../../cli/arguments.ts";
import { openPack, PACK_OPTIONS } from "../../cli/options.ts";
import { EXIT_FAILED, EXIT_OK } from "../../core/user_error.ts";
import { VERSION } from "../../report/report.ts";
import { dropPermission } from "../../system/environment.ts";
import type { PackSetup } from "../../system/pack.ts";
import { actionsAt, type Caption, captionsOf, formatting, hoverAt, symbolsOf } from "./answers.ts";
import type { OpenFile } from "./open_file.ts";
import { Workspace } from "./workspace.ts";

export const command: Command = {
  usage: ["lsp"],
  description:
    "Run a language server for levels, collections and scripts, on standard input and output.\n" +
    "An editor starts it. It writes no file, and starts no program.",
  options: { "--stdio": "changes nothing; editors add it", ...PACK_OPTIONS },
  isColourless: true,
  examples: { "What an editor runs": "lsp" },
  run(args) {
    args.take([]);
    dropPermission("write");
    return serve(openPack(args).setup);
  },
};

/** The input can end while its last messages, such as `shutdown`, still wait in the queue. */
const LAST_MESSAGES_MILLISECONDS = 1000;
const INCREMENTAL = lsp.TextDocumentSyncKind.Incremental;

/** Returns the exit code, once the editor has said `exit` or has gone. */
async function serve(setup: PackSetup): Promise<number> {
  const ended = Promise.withResolvers<number>();
  // The package's own watch on the editor's process would need the right to signal any program.
  const watchDog = { shutdownReceived: false, initialize() {}, exit: ended.resolve };
  const connection = lsp.createConnection(
    (logger) => createProtocolConnection(process.stdin, process.stdout, logger),
    watchDog,
  );
  const leave = (): void => ended.resolve(watchDog.shutdownReceived ? EXIT_OK : EXIT_FAILED);
  process.stdin.on("end", () => setTimeout(leave, LAST_MESSAGES_MILLISECONDS));
  const documents = new lsp.TextDocuments(TextDocument);
  /** Set where the editor can be told to ask for the captions again. */
  let refresh: string | undefined;
  using workspace = new Workspace(setup, {
    publish: (uri, version, diagnostics) =>
      void connection.sendDiagnostics({ uri, version, diagnostics }),
    hasVerdict: () => void (refresh && connection.sendRequest(refresh).catch(() => {})),
  });
  let mayCreateFiles = false;

  connection.onInitialize(({ capabilities: { textDocument, workspace: able } }) => {
    mayCreateFiles = able?.workspaceEdit?.resourceOperations?.includes("create") ?? false;
    const hasLenses = textDocument?.codeLens !== undefined || !textDocument?.inlayHint;
    const captions = hasLenses ? "codeLens" : "inlayHint";
    if (able?.[captions]?.refreshSupport) refresh = `workspace/${captions}/refresh`;
    return {
      serverInfo: { name: "dozo", version: VERSION },
      capabilities: {
        textDocumentSync: { openClose: true, change: INCREMENTAL, save: true },
        codeActionProvider: true,
        documentFormattingProvider: true,
        documentSymbolProvider: true,
        hoverProvider: true,
        ...hasLenses ? { codeLensProvider: {} } : { inlayHintProvider: true },
      },
    };
  });
  documents.onDidChangeContent(({ document }) => workspace.change(document));
  documents.onDidSave(() => workspace.reread());
  documents.onDidClose(({ document }) => workspace.close(document.uri));
  connection.onDidChangeWatchedFiles(() => workspace.reread());

  const about =
    <P extends { textDocument: { uri: string } }, R>(answer: (file: OpenFile, params: P) => R) =>
    async (params: P): Promise<R | null> => {
      const file = await workspace.current(params.textDocument.uri);
      return file ? answer(file, params) : null;
    };
  connection.onHover(about((file, { position }) => hoverAt(file, position)));
  connection.onCodeAction(about((file, { range }) => actionsAt(file, range, mayCreateFiles)));
  connection.onDocumentFormatting(about(formatting));
  connection.onDocumentSymbol(about(symbolsOf));
  const captions = async (params: { textDocument: { uri: string } }): Promise<Caption[]> => {
    const file = await workspace.current(params.textDocument.uri);
    // An editor that asks only once for each version must wait for the answer.
    if (!refresh) await workspace.searched();
    return file ? captionsOf(file) : [];
  };
  connection.onCodeLens(captions);
  connection.languages.inlayHint.on(async (params) =>
    (await captions(params)).map(({ range, command }) => ({
      position: range.end,
      label: command.title,
      paddingLeft: true,
    }))
  );

  documents.listen(connection);
  connection.listen();
  return await ended.promise;
}
