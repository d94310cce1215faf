import { setImmediate } from "node:timers";
import { counted, grouped } from "../core/words.ts";
import { exitOnSignals } from "../system/environment.ts";
import { stderr, stdout } from "../system/streams.ts";
import { type Task, type Work, WorkerPool } from "../system/workers.ts";
import { type Arguments, type Options, SHARED, under } from "./arguments.ts";

export const JOBS_OPTION: Options = under(SHARED.other, {
  "--jobs N": "worker threads; by default, used only where they pay",
});

const MOST_USUAL_THREADS = 8;

export function threadCount(args: Arguments): number {
  // Without `--jobs`, `--memory-limit` is for the whole run, so only one search may run at a time.
  if (args.has("memory-limit") && !args.has("jobs")) return 1;
  const usual = Math.min(navigator.hardwareConcurrency, MOST_USUAL_THREADS);
  return args.integer("jobs", 1, 256) ?? usual;
}

export interface Job<Settings, Reply, Item> {
  readonly task: Task<Settings, Reply, Item>;
  readonly settings: Settings;
  readonly items: Iterable<Item> | AsyncIterable<Item>;
  /** `long` items may each take minutes. `many` quick ones are worth the start of workers. */
  readonly load: "few" | "many" | "long";
  /** Whether an item is done sooner than it could be sent. */
  isSmall?(item: Item): boolean;
  /** What the progress of long work counts, and how many there are. */
  readonly noun?: string;
  readonly total?: number;
  /** Hears of each reply as soon as it is known, in whatever order. */
  onReply?(reply: Reply): void;
}

/** How far each thread may get ahead of the reply that is due. One long item must not stall all. */
const ITEMS_AHEAD = { few: 1, many: 24, long: 2_000 };

/**
 * Runs a task on each item, on as many threads as pay, and delivers the replies in order. Items are
 * taken only as replies go out, so a slow reader slows the run. Long work is always on workers,
 * which leaves this thread free to show progress and to hear Ctrl-C. `deliver` may `run` more items.
 */
export async function runJob<Settings, Reply, Item>(
  args: Arguments,
  job: Job<Settings, Reply, Item>,
  deliver: (reply: Reply, run: Work<Item, Reply | Promise<Reply>>) => unknown,
): Promise<{ interrupted: boolean; isCutOff: boolean }> {
  const { task, settings, items, load, isSmall, noun = "level", total = 0, onReply } = job;
  const threads = load === "few" ? 1 : threadCount(args);
  using pool = new WorkerPool(task, settings, load === "long" ? threads : threads - 1);
  const { signals } = pool;
  const run = load === "long"
    ? (item: Item) => pool.run(item, true)
    : await task.prepare(settings, signals);
  let [taken, done, states] = [0, 0, 0];
  const answer = async (item: Item): Promise<Reply> => {
    const isOffered = load === "many" && taken++ > 0 && !isSmall?.(item);
    const reply =
      await (load === "long" ? pool.run(item) : isOffered && pool.offer(item) || run(item));
    done++;
    onReply?.(reply);
    return reply;
  };

  /** Settles when the run must end early: with a fault, or because the reader has left. */
  const ending = Promise.withResolvers<true>();
  let isOver = false;
  async function runItems(): Promise<false> {
    const due: Promise<void>[] = [];
    for await (const item of items) {
      if (isOver) break;
      const delivery = Promise.all([answer(item), due.at(-1)]).then(async ([reply]) => {
        if (stdout.closed) ending.resolve(true);
        else await deliver(reply, run);
      });
      delivery.catch(ending.reject);
      if (due.push(delivery) > ITEMS_AHEAD[load] * threads) await due.shift();
      if (load !== "long") await nextTurn();
    }
    await due.at(-1);
    return false;
  }

  const work = Promise.race([ending.promise, runItems()]).finally(() => isOver = true);
  if (load !== "long") return { isCutOff: await work, interrupted: false };
  exitOnSignals(() => signals.stop());
  const describe = (): string =>
    `${grouped(Math.min(done, total))} of ${counted(total, noun)}` +
    ((states += signals.takeStates()) > 0 ? `, ${counted(states, "state")}` : "");
  return { isCutOff: await showProgress(describe, work), interrupted: signals.stopped };
}

/** Replies and signals are heard only while this thread waits. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** `runJob`, for replies that are all needed at once. */
export async function runAll<Settings, Reply, Item>(
  args: Arguments,
  job: Job<Settings, Reply, Item> & { readonly items: readonly Item[] },
): Promise<{ replies: Reply[]; interrupted: boolean }> {
  const replies: Reply[] = [];
  const deliver = (reply: Reply): number => replies.push(reply);
  return { replies, ...await runJob(args, { total: job.items.length, ...job }, deliver) };
}

export function secondsSince(started: number): number {
  return Math.round(performance.now() - started) / 1000;
}

const PROGRESS_MILLISECONDS = 250;
/** Work that ends sooner than this shows no progress at all. */
const QUIET_MILLISECONDS = 700;
const CLEAR_LINE = "\r\x1b[K";

let isShown = false;

/** Keeps one line of a terminal up to date until some work is done. */
export async function showProgress<T>(describe: () => string, work: Promise<T>): Promise<T> {
  const started = performance.now();
  const show = (): void => {
    const elapsed = performance.now() - started;
    if (elapsed < QUIET_MILLISECONDS) return;
    isShown = true;
    stderr.write(`${CLEAR_LINE}${describe()}, ${Math.round(elapsed / 1000)} s`);
  };
  const timer = stderr.takesEscapes ? setInterval(show, PROGRESS_MILLISECONDS) : undefined;
  // A signal can end the process in the middle of the work.
  globalThis.addEventListener("unload", clearProgress);
  try {
    return await work;
  } finally {
    globalThis.removeEventListener("unload", clearProgress);
    clearInterval(timer);
    clearProgress();
  }
}

/** Call it before printing anything while progress may be shown. */
export function clearProgress(): void {
  if (isShown) stderr.write(CLEAR_LINE);
  isShown = false;
}
