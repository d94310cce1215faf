import { UserError } from "../core/user_error.ts";
import type { StopSignals } from "../engine/search_limits.ts";

export type Work<Item, Reply> = (item: Item) => Reply;

/** Work in a form that any thread can load and run. All that it takes and gives is plain data. */
export interface Task<Settings, Reply, Item> {
  /** The `import.meta.url` of the module that exports this as `task`. */
  readonly url: string;
  /** Runs once on each thread. */
  prepare(settings: Settings, signals: Signals): Work<Item, Reply> | Promise<Work<Item, Reply>>;
}

/** A worker's first message. Each later one is an item. */
export interface Briefing {
  readonly url: string;
  readonly settings: unknown;
  readonly signals: SharedArrayBuffer;
}

/** What a worker sends for each item, after an empty one that says it is ready. */
export interface WorkerMessage {
  readonly reply?: unknown;
  /** The message and the help of a `UserError`. */
  readonly refusal?: readonly [string, string | undefined];
}

/** Memory that the main thread shares with its workers, since a searching one reads no messages. */
export class Signals implements StopSignals {
  readonly buffer: SharedArrayBuffer;
  readonly #words: Int32Array;

  constructor(buffer: SharedArrayBuffer = new SharedArrayBuffer(8)) {
    this.buffer = buffer;
    this.#words = new Int32Array(buffer);
  }

  stop(): void {
    Atomics.store(this.#words, 0, 1);
  }

  /** Call it only while no worker has an item. */
  resume(): void {
    Atomics.store(this.#words, 0, 0);
  }

  get stopped(): boolean {
    return Atomics.load(this.#words, 0) === 1;
  }

  addStates(count: number): void {
    Atomics.add(this.#words, 1, count);
  }

  /** The states searched since this was last called. */
  takeStates(): number {
    return Atomics.exchange(this.#words, 1, 0);
  }
}

/** A worker, which answers its messages in order. */
class Thread {
  /** Whether it has loaded its task. */
  isReady = false;
  readonly #worker = new Worker(new URL("./worker_entry.ts", import.meta.url), { type: "module" });
  readonly #waiting: Pick<PromiseWithResolvers<unknown>, "resolve" | "reject">[] = [];
  #failure?: Error;

  constructor(briefing: Briefing) {
    this.#worker.onmessage = ({ data: { reply, refusal } }: MessageEvent<WorkerMessage>) => {
      if (refusal) this.#waiting.shift()?.reject(new UserError(...refusal));
      else if (this.isReady) this.#waiting.shift()?.resolve(reply);
      this.isReady = true;
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.isReady = true;
      this.#failure = new Error(event.message);
      for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
    };
    this.#worker.postMessage(briefing);
  }

  /** The items that it has not answered yet. */
  get load(): number {
    return this.#waiting.length;
  }

  send(item: unknown): Promise<unknown> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#worker.postMessage(item);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  end(): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
  }
}

/** How many quick items a worker may have queued, so that it need not wait for a busy main thread. */
const ITEMS_IN_HAND = 16;

/** Does a task's work on other threads, which it starts when they are first needed. */
export class WorkerPool<Settings, Reply, Item> {
  signals: Signals = new Signals();
  readonly threads: number;
  readonly #url: string;
  readonly #settings: Settings;
  #started: Thread[] = [];
  #queue: ((thread: Thread) => void)[] = [];

  constructor({ url }: Task<Settings, Reply, Item>, settings: Settings, threads = 1) {
    this.#url = url;
    this.#settings = settings;
    this.threads = threads;
  }

  get busy(): boolean {
    return this.#started.some(({ load }) => load > 0);
  }

  /** Gives an item to the next worker that has nothing to do. */
  run(item: Item, isUrgent = false): Promise<Reply> {
    const reply = new Promise<unknown>((resolve) =>
      this.#queue[isUrgent ? "unshift" : "push"]((thread) =>
        resolve(thread.send(item).finally(() => this.#handOut()))
      )
    );
    this.#handOut();
    return reply as Promise<Reply>;
  }

  /** Gives an item to a worker, unless all are still starting or have enough to do. */
  offer(item: Item): Promise<Reply> | undefined {
    const thread = this.#started.find(({ isReady, load }) => isReady && load < ITEMS_IN_HAND);
    if (!thread) this.#start();
    return thread?.send(item) as Promise<Reply> | undefined;
  }

  /** Like `run`, but first cancels any item under way, whose promise then never settles. */
  ask(item: Item): Promise<Reply> {
    if (this.busy) this.close();
    return this.run(item);
  }

  /** A worker that is searching goes on after `terminate`, so it is told to stop as well. */
  close(): void {
    this.signals.stop();
    for (const thread of this.#started) thread.end();
    this.signals = new Signals();
    [this.#started, this.#queue] = [[], []];
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #handOut(): void {
    if (this.#queue.length === 0) return;
    const thread = this.#started.find(({ load }) => load === 0) ?? this.#start();
    if (thread) this.#queue.shift()?.(thread);
  }

  #start(): Thread | undefined {
    if (this.#started.length === this.threads) return undefined;
    const briefing = { url: this.#url, settings: this.#settings, signals: this.signals.buffer };
    this.#started.push(new Thread(briefing));
    return this.#started.at(-1);
  }
}
