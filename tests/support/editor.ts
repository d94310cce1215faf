import { Buffer } from "node:buffer";
import { pathToFileURL } from "node:url";
import { TextDocument } from "npm:vscode-languageserver-textdocument@1.0.16";
import { ROOT } from "./cli.ts";

const PATIENCE_MILLISECONDS = 30_000;

/** A client of `dozo lsp`, which runs with the permissions of its own task. */
export class EditorClient {
  readonly inbox = [];
  readonly texts = new Map();
  readonly server;
  #box;
  #writer;
  #count = 0;
  #wake = () => {};
  #listening;

  constructor(box) {
    const allowed = Deno.readTextFileSync(`${ROOT}bin/allow/lsp`).trim().split(" ");
    this.#box = box;
    this.server = box.spawn([
      Deno.execPath(),
      "run",
      "-q",
      ...allowed,
      `${ROOT}main.ts`,
      "lsp",
      "--stdio",
    ], { stderr: "inherit" });
    this.#writer = this.server.stdin.getWriter();
    this.#listening = this.#listen();
  }

  static async start(box, capabilities = {}) {
    const client = new EditorClient(box);
    client.able =
      (await client.ask("initialize", { processId: Deno.pid, rootUri: null, capabilities }))
        .capabilities;
    return client;
  }

  async #listen() {
    let bytes = Buffer.alloc(0);
    for await (const chunk of this.server.stdout) {
      bytes = Buffer.concat([bytes, chunk]);
      for (
        let head;
        (head = /^Content-Length: (\d+)\r\n\r\n/.exec(bytes.toString("latin1", 0, 40)));
      ) {
        const end = head[0].length + Number(head[1]);
        if (bytes.length < end) break;
        this.inbox.push(JSON.parse(bytes.toString("utf8", head[0].length, end)));
        bytes = bytes.subarray(end);
      }
      this.#wake();
    }
  }

  tell(method, params, id?) {
    const body = JSON.stringify({ jsonrpc: "2.0", id, method, params });
    this.#writer.write(Buffer.from(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`));
  }

  /** Takes the first message that fits out of the inbox, and drops those before it. */
  async until(fits) {
    for (;;) {
      const found = this.inbox.findIndex(fits);
      if (found >= 0) return this.inbox.splice(0, found + 1).at(-1);
      const { promise, resolve, reject } = Promise.withResolvers();
      const timer = setTimeout(
        () => reject(new Error(`not among ${JSON.stringify(this.inbox).slice(-900)}`)),
        PATIENCE_MILLISECONDS,
      );
      this.#wake = resolve;
      await promise.finally(() => clearTimeout(timer));
    }
  }

  async ask(method, params) {
    const id = ++this.#count;
    this.tell(method, params, id);
    const { result, error } = await this.until((message) => message.id === id && !message.method);
    if (error) throw new Error(error.message);
    return result;
  }

  uri(name) {
    return pathToFileURL(`${this.#box.path}/${name}`).href;
  }

  about(name, method, params = {}) {
    return this.ask(`textDocument/${method}`, { textDocument: { uri: this.uri(name) }, ...params });
  }

  /** Opens a file with this text, or changes it to that. */
  type(name, text) {
    const textDocument = { uri: this.uri(name), version: ++this.#count };
    if (this.texts.has(name)) {
      this.tell("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
    } else {this.tell("textDocument/didOpen", {
        textDocument: { ...textDocument, languageId: "dozo", text },
      });}
    this.texts.set(name, text);
    return textDocument.version;
  }

  /** Waits until a file's findings are of just these rules. */
  async findings(name, ...rules) {
    const { params } = await this.until(({ params }) =>
      params?.uri === this.uri(name) &&
      params.diagnostics.map(({ code }) => code).join() === rules.join()
    );
    return params.diagnostics;
  }

  edited(name, edits) {
    return TextDocument.applyEdits(
      TextDocument.create("", "", 0, this.texts.get(name) ?? ""),
      edits,
    );
  }

  async [Symbol.asyncDispose]() {
    await this.#writer.close().catch(() => {});
    await this.server.status;
    await this.#listening;
  }
}
