import { bytesOf, concatenate, decodeText } from "../core/bytes.ts";
import { ignoringFailure, UserError } from "../core/user_error.ts";
import { grouped, quoted } from "../core/words.ts";
import { exitOnSignals } from "./environment.ts";
import { reasonOf } from "./read_file.ts";

/** What came of starting an engine once. */
export interface Reply {
  readonly output: string;
  /** Set where it did not end well, with what happened as a clause. */
  readonly failure?: { readonly kind: "crash" | "hang" | "flood"; readonly reason: string };
  readonly seconds: number;
  /** The end of what it wrote to its standard error. */
  readonly errors?: string;
}

const MOST_OUTPUT_BYTES = 1 << 20;
/** Of output that never ends, or of an error, only so much is kept. */
const KEPT_BYTES = 2_000;
/** Java and Node put the exception above its frames, which would crowd it out. The first one stays. */
const DEEP_FRAMES = /^([ \t]+at .*\r?\n)(?:[ \t]+(?:at |\.\.\. \d).*\r?\n)+/gm;
/** A process that has left its group can hold a pipe open after the rest have ended. */
const DRAIN_MILLISECONDS = 500;

const TICK_MILLISECONDS = 50;

/** What programs need to start. All else may be a secret of whoever runs the test. */
const START_UP_VARIABLES = new RegExp(
  "^(" + [
    "PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|TMPDIR|TE?MP|LANG|LANGUAGE|LC_\\w+|XDG_\\w+_(HOME|DIRS)",
    "PATHEXT|COMSPEC|SYSTEM(ROOT|DRIVE)|WINDIR|USERPROFILE|(LOCAL)?APPDATA|PROGRAM(DATA|FILES.*)",
    "(DY)?LD_LIBRARY_PATH|PYTHON(PATH|HOME)|VIRTUAL_ENV|CONDA_PREFIX|CLASSPATH|JAVA_HOME|NODE_PATH",
    "DENO_DIR|GO(PATH|ROOT|CACHE|MODCACHE)|(CARGO|RUSTUP|GEM)_HOME|GEM_PATH|RUBYLIB|PERL5LIB",
    "DOTNET_ROOT|LUA_C?PATH|R_LIBS(_USER)?|JULIA_(LOAD|DEPOT)_PATH|(PYENV|RBENV)_(ROOT|VERSION)",
  ].join("|") + ")$",
  "i",
);

/** The variables for a program that is not trusted: those to start with, and those `named`. */
export function environmentWith(named: readonly string[]): Record<string, string> {
  const entries = Object.entries(Deno.env.toObject());
  return Object.fromEntries(
    entries.filter(([name]) => START_UP_VARIABLES.test(name) || named.includes(name)),
  );
}

const IS_UNIX = Deno.build.os !== "windows";

/** A command, which gets no shell. */
export interface Program {
  readonly command: readonly string[];
  /** Where it runs, if not here. */
  readonly folder?: string;
  /** How long it may take. It is asked for as each run starts. */
  seconds(): number;
}

/** Runs programs, some at a time, and leaves no process behind. */
export class ProgramRunner implements Disposable {
  readonly #env: Record<string, string>;
  readonly #running: Set<Deno.ChildProcess> = new Set();
  readonly #waiting: (() => Promise<void>)[] = [];
  #free: number;
  #isClosed = false;

  constructor(env: Record<string, string>, atATime: number) {
    this.#env = env;
    this.#free = atATime;
    // Each has a process group of its own, which a signal from the terminal does not reach.
    globalThis.addEventListener("unload", this[Symbol.dispose]);
    exitOnSignals();
  }

  /** Kills the running programs. The promises of unfinished runs then never settle. */
  readonly [Symbol.dispose] = (): void => {
    this.#isClosed = true;
    this.#running.forEach(killGroup);
  };

  /** @throws {UserError} if the program cannot be started. */
  run(program: Program, input: string): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#waiting.push(async () => {
        try {
          const reply = await this.#watch(this.#start(program), input, program.seconds());
          if (!this.#isClosed) resolve(reply);
        } catch (error) {
          reject(error);
        }
      });
      if (this.#free > 0) this.#runWaiting();
    });
  }

  /** A caller gets its reply before the next run starts, since that may shorten the time limit. */
  async #runWaiting(): Promise<void> {
    this.#free--;
    while (!this.#isClosed && this.#waiting.length > 0) await this.#waiting.shift()?.();
    this.#free++;
  }

  #start({ command: [program, ...args], folder: cwd }: Program): Deno.ChildProcess {
    try {
      const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
      const options = { args, cwd, ...pipes, env: this.#env, clearEnv: true, detached: IS_UNIX };
      return new Deno.Command(program, options).spawn();
    } catch (error) {
      const help = /\s/.test(program)
        ? "there is no shell, so write each word of the command apart, with no quotes around them all"
        : "name a program on the PATH, or an executable file by its path, as in `./engine`";
      const reason = error instanceof Deno.errors.NotFound
        ? "there is no such program"
        : reasonOf(error);
      throw new UserError(`cannot start ${quoted(program)}: ${reason}`, help);
    }
  }

  async #watch(child: Deno.ChildProcess, input: string, seconds: number): Promise<Reply> {
    this.#running.add(child);
    const started = performance.now();
    let failure: Reply["failure"];
    const stop = (kind: "hang" | "flood", reason: string): void => {
      failure ??= { kind, reason };
      killGroup(child);
    };
    const timer = afterRunning(
      () => stop("hang", `it had not ended after ${seconds} s`),
      1000 * seconds,
    );
    const flooded = (): void =>
      stop("flood", `it printed over ${grouped(MOST_OUTPUT_BYTES)} bytes`);
    const abandon = new AbortController();
    const { signal } = abandon;
    // A program is free to end without reading its input.
    ReadableStream.from([bytesOf(input)]).pipeTo(child.stdin, { signal }).catch(() => {});
    const reading = Promise.all(
      [child.stdout, child.stderr].map((stream) => collect(stream, signal, flooded)),
    );

    const status = await child.status;
    clearInterval(timer);
    killGroup(child);
    this.#running.delete(child);
    const drain = afterRunning(() => abandon.abort(), DRAIN_MILLISECONDS);
    const [output, errors] = await reading;
    clearInterval(drain);
    if (!status.success) {
      const ending = status.signal ?? `exit code ${status.code}`;
      failure ??= { kind: "crash", reason: `it ended with ${ending}` };
    }

    return {
      output: decodeText(failure ? output.subarray(0, KEPT_BYTES) : output),
      failure,
      seconds: (performance.now() - started) / 1000,
      errors: decodeText(errors).replace(DEEP_FRAMES, "$1").slice(-KEPT_BYTES).toWellFormed() ||
        undefined,
    };
  }
}

/** Like `setTimeout`, but time for which dozo was suspended, as by Ctrl-Z, does not count. */
function afterRunning(act: () => void, milliseconds: number): ReturnType<typeof setInterval> {
  let last = performance.now();
  return setInterval(() => {
    const now = performance.now();
    milliseconds -= Math.min(now - last, 2 * TICK_MILLISECONDS);
    last = now;
    if (milliseconds <= 0) act();
  }, TICK_MILLISECONDS);
}

async function collect(
  stream: ReadableStream<Uint8Array>,
  signal: AbortSignal,
  flooded: () => void,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      if ((size += chunk.length) > MOST_OUTPUT_BYTES) flooded();
      else chunks.push(chunk);
    },
  });
  await stream.pipeTo(sink, { signal }).catch(() => {});
  return concatenate(chunks);
}

function killGroup(child: Deno.ChildProcess): void {
  // Windows has no process groups, and a Deno before 2.4 starts none, so the child is named too.
  // Either may have ended already.
  if (IS_UNIX) ignoringFailure(() => Deno.kill(-child.pid, "SIGKILL"));
  ignoringFailure(() => child.kill("SIGKILL"));
}
