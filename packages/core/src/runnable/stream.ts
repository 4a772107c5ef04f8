import type { MaybePromise } from "./cancellation.ts";
import { completeRun, createRun } from "./lifecycle.ts";
import type { Run, RunOptions, Step } from "./run.ts";

/** A run's chunks as they come. It starts at once, and leaving the loop early aborts it. */
export interface RunStream<out C, out O> extends AsyncIterable<C> {
  /** The whole output. It rejects if the run fails or is aborted. */
  readonly result: Promise<O>;
  readonly runId: string;
}

const DONE = { done: true, value: undefined } as const;

class ChunkQueue<I, O, C> implements RunStream<C, O>, AsyncIterator<C> {
  readonly result: Promise<O>;
  readonly #run: Run<C>;
  readonly #settled: Promise<void>;
  #chunks: C[] = [];
  #read = 0;
  /** Calls of `next` that wait, which they do only while no chunk does. */
  readonly #readers: ((next: MaybePromise<IteratorResult<C>>) => void)[] = [];
  #ended = false;
  #left = false;

  constructor(step: Step<I, O, C>, input: I, options: RunOptions | undefined) {
    this.#run = createRun(step, options, (chunk) => {
      const reader = this.#left ? undefined : this.#readers.shift();
      if (reader) reader({ done: false, value: chunk });
      else this.#chunks.push(chunk);
    });
    const { cancellation } = this.#run.scope;
    this.#abort = (reason) => cancellation?.abort(reason);
    this.result = completeRun(step, input, this.#run);
    const end = () => {
      this.#ended = true;
      for (const reader of this.#readers.splice(0)) reader(this.next());
    };
    this.#settled = this.result.then(end, end);
  }

  readonly #abort: (reason: unknown) => void;

  get runId(): string {
    return this.#run.runId;
  }

  [Symbol.asyncIterator](): AsyncIterator<C> {
    return this;
  }

  next(): Promise<IteratorResult<C>> {
    if (this.#left) return Promise.resolve(DONE);
    if (this.#read < this.#chunks.length) {
      // The index is within the array.
      const value = this.#chunks[this.#read++] as C;
      if (this.#read === this.#chunks.length) {
        this.#chunks = [];
        this.#read = 0;
      }
      return Promise.resolve({ done: false, value });
    }
    if (this.#ended) return this.result.then(() => DONE);
    return new Promise((resolve) => this.#readers.push(resolve));
  }

  async return(): Promise<IteratorResult<C>> {
    this.#left = true;
    if (!this.#ended) this.#abort(new DOMException("The stream was closed before its end.", "AbortError"));
    await this.#settled;
    return DONE;
  }
}

/** Runs `step` as `stream` does. */
export function streamStep<I, O, C>(step: Step<I, O, C>, input: I, options?: RunOptions): RunStream<C, O> {
  return new ChunkQueue(step, input, options);
}
