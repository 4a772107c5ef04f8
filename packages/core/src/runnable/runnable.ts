import type { RunKind } from "../callbacks/events.ts";
import { checkCount, HawserError, preview } from "../errors.ts";
import { isRecord } from "../json.ts";
import { isReply, wholeTextOf } from "../messages/text.ts";
import { type AsToolOptions, runnableTool, type Tool } from "../tools/tool.ts";
import { withAmbientRun } from "./ambient.ts";
import { isPromise, type MaybePromise } from "./cancellation.ts";
import { invokeStep, runAll, runStep } from "./lifecycle.ts";
import type { Run, RunContext, RunOptions, Step } from "./run.ts";
import { type RunStream, streamStep } from "./stream.ts";

/** Options of `batch`. */
export interface BatchOptions extends RunOptions {
  /** How many inputs run at once. The default is 8. */
  concurrency?: number;
}

/** A plain function as a step. */
export type StepFunction<I, O> = (input: I, context: RunContext) => O;

/** What `pipe` accepts after a step that gives `I`: a runnable, a function, or an object of them. */
export type Pipeable<I> =
  | Step<I, unknown, unknown>
  | StepFunction<I, unknown>
  | { readonly [key: string]: Step<I, unknown, unknown> | StepFunction<I, unknown> };

/** What a step, function or object of them gives. */
export type OutputOf<N> =
  N extends Step<never, infer O, unknown>
    ? O
    : N extends (...args: never[]) => infer O
      ? Awaited<O>
      : { -readonly [K in keyof N]: OutputOf<N[K]> };

/** What a step, function or object of them streams. */
export type ChunkOf<N> = N extends Step<never, unknown, infer C> ? C : OutputOf<N>;

/** Turns the chunks of the step before into a parser's own, as they pass. */
export interface ChunkFilter<in O> {
  push(chunk: unknown): void;
  /** Emits whatever is still owed, now that the whole output is known. */
  end(output: O): void;
}

/** The base of every prompt, model, parser, chain and agent. A subclass implements `execute` alone. */
export abstract class Runnable<in I, out O, out C = O> implements Step<I, O, C> {
  readonly name: string = this.constructor.name;
  readonly kind: RunKind = "chain";
  /** True if `execute` emits its own chunks. Otherwise the output is the only chunk. */
  readonly streams: boolean = false;
  /** True prints this run and those beneath it, on stderr. */
  readonly verbose: boolean = false;
  /** Never set. It makes the compiler check `I` strictly, which it does not do for a method. */
  declare readonly "~input"?: (input: I) => void;

  /** Does the work. Hawser calls this, and you call `invoke`. Start inner steps with `runStep`. */
  abstract execute(input: I, run: Run<C>): MaybePromise<O>;

  /** Runs once, and gives the whole output. */
  invoke(input: I, options?: RunOptions): Promise<O> {
    return invokeStep(this, input, options);
  }

  /** Runs once, and gives chunks as they come. */
  stream(input: I, options?: RunOptions): RunStream<C, O> {
    return streamStep(this, input, options);
  }

  /** Runs for each input, and gives the outputs in order. The first failure aborts the rest. */
  async batch(inputs: readonly I[], { concurrency = 8, ...options }: BatchOptions = {}): Promise<O[]> {
    checkCount("concurrency", concurrency);
    const execute = (all: readonly I[], run: Run) =>
      runAll(all, run, concurrency, (input, scope) => runStep(this, input, run, undefined, scope));
    return invokeStep({ name: `${this.name} batch`, kind: "chain", execute }, inputs, options);
  }

  /** Hands this output to `next`. The entries of an object run in parallel, each on that output. */
  pipe<N extends Pipeable<O>>(next: N): Runnable<I, OutputOf<N>, ChunkOf<N>> {
    return new Sequence([...stepsOf(this), ...stepsOf(toStep(next))]);
  }

  /** Offers this runnable to an agent. Unless it takes a string, give the `schema` of its input. */
  asTool(options: AsToolOptions<I>): Tool {
    return runnableTool(options, async (input: I, context) => {
      const output = await this.invoke(input, context);
      return isReply(output) ? wholeTextOf(output) : output;
    });
  }
}

/** `pipe` has checked that neighbours fit, so inside a sequence the types are erased. */
type AnyStep = Step<unknown, unknown, unknown> & {
  readonly steps?: readonly AnyStep[];
  filter?(emit: (chunk: unknown) => void): ChunkFilter<unknown>;
};

function stepsOf(step: Step<never, unknown, unknown>): readonly AnyStep[] {
  // See AnyStep.
  const erased = step as AnyStep;
  return erased.name === "Sequence" && erased.steps ? erased.steps : [erased];
}

function isStep(value: unknown): value is AnyStep {
  return isRecord(value) && typeof value.execute === "function" && typeof value.kind === "string";
}

function toStep(next: unknown, name?: string): AnyStep {
  if (isStep(next)) return next;
  if (typeof next === "function") {
    const execute = (input: unknown, run: Run) => withAmbientRun(run, (): unknown => next(input, run));
    return { name: next.name || (name ?? "function"), kind: "function", execute };
  }
  if (!isRecord(next) || "then" in next) {
    throw new HawserError(
      "invalid_option",
      `Cannot pipe into ${preview(next)}. Give a runnable, a function, or an object of them.`,
    );
  }
  const branches = Object.entries(next).map(([key, branch]) => [key, toStep(branch, key)] as const);
  const execute = async (input: unknown, run: Run) =>
    Object.fromEntries(
      await runAll(branches, run, Infinity, async ([key, step], scope) => [
        key,
        await runStep(step, input, run, undefined, scope),
      ]),
    );
  return { name: "Parallel", kind: "chain", execute };
}

class Sequence<I, O, C> extends Runnable<I, O, C> {
  override readonly name = "Sequence";
  override readonly streams = true;
  readonly steps: readonly AnyStep[];
  /** The step whose chunks are streamed: the last that is not a parser. */
  readonly #source: number;

  constructor(steps: readonly AnyStep[]) {
    super();
    this.steps = steps;
    this.#source = Math.max(
      0,
      steps.findLastIndex((step) => !step.filter),
    );
  }

  execute(input: I, run: Run<C>): MaybePromise<O> {
    const filters: (ChunkFilter<unknown> | undefined)[] = [];
    // See AnyStep, for this cast and the next.
    let sink = run.sink && ((chunk: unknown) => run.emit(chunk as C));
    for (let index = this.steps.length - 1; sink && index > this.#source; index--) {
      const filter = (filters[index] = this.steps[index]?.filter?.(sink));
      sink = (chunk) => filter?.push(chunk);
    }
    const from = (index: number, value: unknown): unknown => {
      filters[index - 1]?.end(value);
      const step = this.steps[index];
      if (!step) return value;
      const output = runStep(step, value, run, index === this.#source ? sink : undefined);
      return isPromise(output) ? output.then((whole) => from(index + 1, whole)) : from(index + 1, output);
    };
    return from(0, input) as MaybePromise<O>;
  }
}

/** One step, as a runnable. */
class Single<I, O> extends Runnable<I, O> {
  override readonly name: string;
  override readonly kind: RunKind;
  readonly #step: AnyStep;

  constructor(step: AnyStep) {
    super();
    this.name = step.name;
    this.kind = step.kind;
    this.#step = step;
  }

  execute(input: I, run: Run<O>): MaybePromise<O> {
    // See AnyStep.
    return this.#step.execute(input, run as Run<unknown>) as MaybePromise<O>;
  }
}

/** Starts a chain from a function. */
export function runnable<I, O>(run: StepFunction<I, O>): Runnable<I, Awaited<O>> {
  return new Single(toStep(run));
}

/** Starts a chain from an object of runnables or functions, which run in parallel on one input. */
export function parallel<I, N extends Record<string, Step<I, unknown, unknown> | StepFunction<I, unknown>>>(
  branches: N & Record<string, Step<I, unknown, unknown> | StepFunction<I, unknown>>,
): Runnable<I, OutputOf<N>> {
  return new Single(toStep(branches));
}
