import { catching, UserError } from "../core/user_error.ts";
import { type Briefing, Signals, type Task, type WorkerMessage } from "./workers.ts";

// What each worker of a `WorkerPool` runs.

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

scope.onmessage = async ({ data: { url, settings, signals } }: MessageEvent<Briefing>) => {
  const early: unknown[] = [];
  scope.onmessage = ({ data }) => early.push(data);
  const { task }: { task: Task<unknown, unknown, unknown> } = await import(url);
  const work = await task.prepare(settings, new Signals(signals));
  const answer = (item: unknown): void => {
    const reply = catching(UserError, () => work(item));
    const message: WorkerMessage = reply instanceof UserError
      ? { refusal: [reply.message, reply.help] }
      : { reply };
    scope.postMessage(message);
  };
  scope.postMessage({});
  early.forEach(answer);
  scope.onmessage = ({ data }) => answer(data);
};
