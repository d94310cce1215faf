import type { Signals, Task } from "./task.ts";
import { Thread } from "./thread.ts";
import type { Order } from "./worker.ts";

export function startWorker<Reply>(): Thread<Order, Reply[]> {
  return new Thread(new URL("./worker.ts", import.meta.url));
}

export interface Spread<Reply> {
  readonly threads: number;
  /** How many items a worker takes at a time. */
  readonly portion: number;
  readonly signals: Signals;
  onReplies?(replies: readonly Reply[], firstIndex: number): void;
}

/** Runs a task on worker threads. The replies are in the items' order, whichever ends first. */
export async function runInWorkers<Settings, Reply, Item>(
  { url }: Task<Settings, Reply, Item>,
  settings: Settings,
  items: readonly Item[],
  { threads, portion, signals, onReplies }: Spread<Reply>,
): Promise<Reply[]> {
  const portions: Reply[][] = [];
  const count = Math.ceil(items.length / portion);
  const workers = Array.from({ length: Math.min(threads, count) }, startWorker<Reply>);
  let next = 0;
  try {
    await Promise.all(workers.map(async (worker) => {
      while (next < count) {
        const index = next++;
        const part = items.slice(index * portion, (index + 1) * portion);
        portions[index] = await worker.ask({ url, settings, signals: signals.buffer, items: part });
        onReplies?.(portions[index], index * portion);
      }
    }));
  } finally {
    for (const worker of workers) worker.close();
  }
  return portions.flat();
}
