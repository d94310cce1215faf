interface NodeWorker {
  on(event: "message" | "error", listener: (value: never) => void): void;
  postMessage(message: unknown): void;
  terminate(): void;
}

declare const process: {
  getBuiltinModule(
    name: "worker_threads",
  ): { Worker: new (source: string, options: { eval: true; execArgv: string[] }) => NodeWorker };
};

/**
 * Starts a worker, sends it one message, and ends it at its reply. Returns `undefined` if `signal`
 * is aborted first. The script is run from its text, which needs no file, no permission and no help
 * from a bundler.
 */
export async function askWorker<Reply>(
  source: string,
  question: unknown,
  signal?: AbortSignal,
): Promise<Reply | undefined> {
  // An import of this module would fail in a browser's bundle.
  const threads = typeof Worker === "undefined"
    ? process.getBuiltinModule("worker_threads")
    : undefined;
  if (signal?.aborted) return undefined;
  // Node 20 has no `Promise.withResolvers`.
  let end = (): void => {};
  return await new Promise<Reply | undefined>((resolve, reject) => {
    const url = threads ? "" : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const port = 'globalThis.parentPort = require("worker_threads").parentPort;';
    // A page that is opened from a file may start only a classic worker, and Deno only a module.
    const worker = threads
      ? new threads.Worker(port + source, { eval: true, execArgv: [] })
      : new Worker(url, { type: "Deno" in globalThis ? "module" : "classic" });
    const abort = (): void => resolve(undefined);
    end = () => {
      signal?.removeEventListener("abort", abort);
      worker.terminate();
      if (url) URL.revokeObjectURL(url);
    };
    if ("on" in worker) {
      worker.on("message", resolve);
      worker.on("error", reject);
    } else {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`the search's worker failed: ${event.message}`));
      };
    }
    signal?.addEventListener("abort", abort);
    worker.postMessage(question);
  }).finally(() => end());
}
