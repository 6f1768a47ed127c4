// Calls Python functions from the page. Nothing is downloaded before the first `start` or `call`.

import { mayKeepSpare, mayStartUnasked } from "./device.ts";
import { PythonError, Stopped } from "./errors.ts";
import { decode, encode } from "./json.ts";
import { earliestWorker, newWorker, pythonStartedEarly } from "./launch.ts";
import { Process } from "./process.ts";

export { mayStartUnasked } from "./device.ts";
export { onProgress } from "./download.ts";
export { Crashed, LoadError, PackageError, PythonError, Stopped } from "./errors.ts";

export interface CallOptions<Event = unknown> {
  /** Receives what Python gives to `course_core.runtime.events.emit`. */
  onEvent?: (event: Event) => void;
  /** Called when the waiting (for Python, packages and earlier calls) is over. */
  onStart?: () => void;
  /** Written in the working folder first. */
  files?: Record<string, Uint8Array | string>;
  /** Loaded first, once for each interpreter. What the site ships needs no mention: its import fetches it. */
  packages?: string[];
  /** Replaces the interpreter first if it has run any call without this mark, which may have changed the library. */
  untouched?: boolean;
  /** Rejects the call with `Stopped`. If `readerWorker` is running it, the interpreter is replaced. */
  signal?: AbortSignal;
}

type Answer<T> = { value: T } | { error: { type: string; message: string; traceback: string } };

/** Other interpreters start after the reader's call, so as not to slow it down, or once it has lasted this long (ms). */
const LONG_CALL = 1000;

/** What most cells import. A spare has the time to do it in advance. */
const SPARE_IMPORTS = [
  "numpy.random",
  ...["sandbox.cells", "bases", "datasets", "regression", "optimize", "classification", "svm"]
    .map((name) => `course_core.${name}`),
];

export class PythonWorker {
  #process?: Process;
  #spare?: Process;
  /** Calls run one at a time, in order. */
  #queue: Promise<unknown> = Promise.resolve();
  #stop = new AbortController();
  #calls = 0;
  /** Unlike `#calls`, it counts a stopped call until the interpreter is done with it. */
  #queued = 0;
  #touched?: Process;

  constructor(private readonly stoppable: boolean) {}

  /** Whether Python is up, so that a call needs no loading. */
  get ready(): boolean {
    return this.#process?.ready ?? false;
  }

  /** Whether a call is under way, so that another one would wait. */
  get busy(): boolean {
    return this.#calls > 0;
  }

  /** Starts Python, if need be. After a `LoadError`, calling it again tries again. */
  start(): Promise<void> {
    return this.#current().started;
  }

  /** Rejects every call under way with `Stopped`. The next call gets a fresh interpreter. */
  stop(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
    this.#process?.end();
  }

  /** Calls `target` ("module:function") with `args` as keyword arguments. */
  call<T, Event = unknown>(target: string, args: object = {}, options: CallOptions<Event> = {}): Promise<T> {
    const json = encode(args);
    const signals = options.signal ? [this.#stop.signal, options.signal] : [this.#stop.signal];
    const aborted = new AbortController();
    let abort: () => void;
    this.#calls++;
    return new Promise<T>((resolve, reject) => {
      abort = () => {
        aborted.abort();
        reject(new Stopped());
      };
      if (options.signal?.aborted) return abort();
      for (const signal of signals) signal.addEventListener("abort", abort);
      const run = () => this.#run<T, Event>(target, json, options, aborted.signal);
      // With nothing before it, Python gets to work while the caller goes on with the page.
      const answer = this.#queued++ ? this.#queue.then(run) : run();
      this.#queue = answer.finally(() => this.#queued--).then(resolve, reject);
    }).finally(() => {
      this.#calls--;
      for (const signal of signals) signal.removeEventListener("abort", abort);
    });
  }

  #current(): Process {
    if (!this.#process || this.#process.ended) {
      if (this.#spare && !this.#spare.ended) this.#process = this.#spare;
      else if (this.stoppable) this.#process = new Process(earliestWorker, []);
      else this.#process = new Process(newWorker, [], this.#turn());
      this.#spare = undefined;
    }
    return this.#process;
  }

  /** The reader's interpreter gets the processor first, up to a first result: scenes have their still picture. */
  async #turn(): Promise<void> {
    if (pythonStartedEarly()) warmUp(); // the cells' own script may not be there yet
    await readerWorker.#process?.started.catch(() => {});
    await Promise.race([readerWorker.#queue, new Promise((resolve) => setTimeout(resolve, LONG_CALL))]);
  }

  #prepareSpare(): void {
    if (this.stoppable && mayKeepSpare() && (!this.#spare || this.#spare.ended)) {
      this.#spare = new Process(newWorker, SPARE_IMPORTS);
    }
  }

  async #run<T, Event>(target: string, args: string, options: CallOptions<Event>, signal: AbortSignal) {
    signal.throwIfAborted();
    if (options.untouched) this.#touched?.end();
    const process = this.#current();
    if (!options.untouched) this.#touched = process;
    if (!process.ready) await process.started;
    signal.throwIfAborted();
    if (this.stoppable) signal.addEventListener("abort", () => process.end());
    for (const name of options.packages ?? []) await process.load(name);
    options.onStart?.();
    const timer = this.stoppable ? setTimeout(() => this.#prepareSpare(), LONG_CALL) : undefined;
    const json = await process.call(
      { type: "call", target, args, files: options.files ?? {} },
      (event) => signal.aborted || options.onEvent?.(decode(event)),
    ).finally(() => clearTimeout(timer));
    this.#prepareSpare();
    const answer = decode<Answer<T>>(json);
    if ("value" in answer) return answer.value;
    throw new PythonError(answer.error.type, answer.error.message, answer.error.traceback);
  }
}

/** Runs the course's own code: scenes. */
export const courseWorker = new PythonWorker(false);
/** Runs readers' code and long jobs. */
export const readerWorker = new PythonWorker(true);

/** Starts the reader's interpreter if the device can afford it. A failure is told by the first run. */
export function warmUp(): void {
  if (mayStartUnasked()) readerWorker.start().catch(() => {});
}
