import { type Briefing, Signals, type Task } from "./workers.ts";

// What each worker of a `WorkerPool` runs.

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

scope.onmessage = async ({ data: { url, settings, signals } }: MessageEvent<Briefing>) => {
  const early: unknown[] = [];
  scope.onmessage = ({ data }) => early.push(data);
  const { task }: { task: Task<unknown, unknown, unknown> } = await import(url);
  const work = await task.prepare(settings, new Signals(signals));
  scope.postMessage("ready");
  for (const item of early) scope.postMessage(work(item));
  scope.onmessage = ({ data }) => scope.postMessage(work(data));
};
