import {
  after,
  checkCount,
  HawserError,
  invokeStep,
  isRecord,
  type Listener,
  messageOf,
  newRunId,
  preview,
  type Run,
  type RunContext,
  type RunOptions,
  type Usage,
  wholeTextOf,
  withAmbientRun,
} from "@hawser/core";
import { isMessage } from "../capture/gist.ts";
import { isAgentResult } from "../capture/snapshot.ts";
import type { Tracer } from "../tracer.ts";
import { byName, type Evaluator, type EvaluatorInput, type Evaluators, scoreWith } from "./evaluator.ts";
import { copyOf, type Example, identify } from "./examples.ts";
import { type ExampleResult, type Experiment, type ExperimentSummary, summarize } from "./experiment.ts";
import { drawProgress } from "./progress.ts";

/** What is evaluated: a model, chain or agent, or a function. */
export type Target<Input, Output> =
  | { readonly name?: string; invoke(input: Input, options?: RunOptions): Promise<Output> }
  | ((input: Input, context: RunContext) => Output | Promise<Output>);

/** Options of `evaluate`. */
export interface EvaluateOptions<Input, Output, Expected> {
  /** Examples, or the name of one of the tracer's datasets. */
  data: readonly Example<Input, Expected>[] | string;
  evaluators: Evaluators<NoInfer<Input>, NoInfer<Output>, NoInfer<Expected>>;
  /** Stores the experiment, and traces each run with its scores as feedback. */
  tracer?: Tracer;
  /** The default is the target's. */
  name?: string;
  /** What to call `data`, if it is not a dataset of the tracer. */
  dataset?: string;
  metadata?: Readonly<Record<string, unknown>>;
  /** How many examples are in hand at once, their evaluators included. The default is 4. */
  concurrency?: number;
  /** How many times each example is run. The default is 1. */
  repetitions?: number;
  /** The limit on one run of the target, and on each evaluator of it, in milliseconds. The default is ten minutes. */
  timeout?: number;
  /** Stops the experiment, which rejects. The results so far stay stored. */
  signal?: AbortSignal;
  callbacks?: readonly Listener[];
  /** The default draws a bar on stderr, if that is a terminal. */
  onProgress?: (done: number, total: number) => void;
}

/** The answer inside an output. It throws if there is none, so that a limit is never scored as an answer. */
function answerOf(output: unknown): unknown {
  if (isAgentResult(output)) {
    if (output.status === "done") return output.output;
    throw new Error(
      typeof output.message === "string" ? output.message : "The agent paused for an approval.",
    );
  }
  // isMessage has seen the role and the content.
  if (isMessage(output) && Array.isArray(output.content)) return wholeTextOf(output as never);
  return isRecord(output) && typeof output.answer === "string" && Array.isArray(output.sources)
    ? output.answer
    : output;
}

/** Hears the tool calls and the usage of one run. */
class Watcher {
  readonly toolCalls: EvaluatorInput["toolCalls"] = [];
  usage: Usage | undefined;
  readonly #inTools = new Set<string | undefined>();

  readonly listener: Listener = (event) => {
    if (event.type === "end" || event.type === "error") this.usage = event.usage;
    if (event.type !== "start") return;
    const isNested = this.#inTools.has(event.parentId);
    if (isNested || event.kind === "tool") this.#inTools.add(event.runId);
    if (!isNested && event.kind === "tool") this.toolCalls.push({ name: event.name, input: event.input });
  };
}

function invoke<I, O>(target: Target<I, O>, input: I, options: RunOptions): Promise<O> {
  if (typeof target !== "function") return target.invoke(input, options);
  const execute = (_: I, run: Run) => withAmbientRun(run, () => target(input, run));
  return invokeStep<I, O, never>(
    { name: target.name || "target", kind: "function", execute },
    input,
    options,
  );
}

async function attempt<I, O, E>(
  target: Target<I, O>,
  example: Example<I, E> & { id: string },
  evaluators: Map<string, Evaluator<I, O, E>>,
  { timeout, ...options }: RunOptions & { signal: AbortSignal; timeout: number },
): Promise<Omit<ExampleResult<I, O, E>, "repetition">> {
  const { id: exampleId, input, expected } = example;
  const runId = newRunId();
  const watcher = new Watcher();
  const deadline = new AbortController();
  const cancelTimer = after(timeout, () =>
    deadline.abort(new Error(`There was no answer within ${timeout} ms.`)),
  );
  const started = performance.now();
  const facts = () => ({
    exampleId,
    runId,
    input,
    expected,
    latency: performance.now() - started,
    usage: watcher.usage,
  });
  let output: O | undefined;
  try {
    const given = (output = await invoke(target, copyOf(input), {
      ...options,
      runId,
      // With one session, a target that has memory would show each example the ones before.
      sessionId: `eval-${runId}`,
      signal: AbortSignal.any([options.signal, deadline.signal]),
      callbacks: [...(options.callbacks ?? []), watcher.listener],
    }));
    const result: Omit<ExampleResult<I, O, E>, "repetition"> = {
      ...facts(),
      output,
      answer: answerOf(output),
      scores: {},
    };
    const seen = { ...example, output: given, answer: result.answer, toolCalls: watcher.toolCalls };
    for (const [name, evaluator] of evaluators) {
      const score = await scoreWith(evaluator, seen, options.signal, timeout);
      if (score) result.scores[name] = score;
    }
    return result;
  } catch (cause) {
    const scores = Object.fromEntries([...evaluators.keys()].map((name) => [name, { score: 0 }]));
    return { ...facts(), output, error: messageOf(cause), scores };
  } finally {
    cancelTimer();
  }
}

async function examplesOf<I, E>(data: readonly Example<I, E>[] | string, tracer: Tracer | undefined) {
  // A stored dataset has no static type, so it is taken to fit the target.
  const examples =
    typeof data === "string" && tracer ? ((await tracer.datasets.get(data)) as Example<I, E>[]) : data;
  if (typeof examples !== "string" && examples?.length > 0) return identify(examples);
  throw new HawserError(
    "invalid_option",
    `data must be a list of one or more { input, expected }, or with a tracer the name of a dataset, but is ${preview(data)}.`,
  );
}

/** Runs `target` on each example, and scores what it gives. An example that fails is kept, and scores 0. */
export async function evaluate<Input, Output, Expected = unknown>(
  target: Target<Input, Output>,
  options: EvaluateOptions<Input, Output, Expected>,
): Promise<Experiment<Input, Output, Expected>> {
  const {
    data,
    tracer,
    metadata = {},
    signal = new AbortController().signal,
    onProgress = drawProgress,
  } = options;
  if (typeof target !== "function" && typeof target?.invoke !== "function")
    throw new HawserError(
      "invalid_option",
      `The target must be a runnable or a function, not ${preview(target)}.`,
    );
  const concurrency = checkCount("concurrency", options.concurrency ?? 4);
  const repetitions = checkCount("repetitions", options.repetitions ?? 1);
  if (repetitions === Infinity)
    throw new HawserError("invalid_option", "repetitions must be a finite number.");
  const timeout = checkCount("timeout", options.timeout ?? 600_000);
  const evaluators = byName(options.evaluators ?? []);
  const examples = await examplesOf(data, tracer);
  const name = options.name || target.name || "experiment";
  const dataset = typeof data === "string" ? data : options.dataset;
  const header = { id: crypto.randomUUID().slice(-12), name, dataset, time: Date.now(), metadata };
  const results: ExampleResult<Input, Output, Expected>[] = [];
  const unsaved = new Map<number, ExampleResult>();
  let savedAt = 0;

  async function save(status: ExperimentSummary["status"]): Promise<Experiment<Input, Output, Expected>> {
    savedAt = Date.now();
    const [finished, batch] = [results.filter(Boolean), [...unsaved]];
    const summary = { ...header, status, ...summarize(finished, [...evaluators.keys()]) };
    try {
      await tracer?.flush();
      await tracer?.experiments.save(summary, batch);
      for (const [position] of batch) unsaved.delete(position);
    } catch (error) {
      if (status !== "running") console.warn(`hawser: the experiment was not stored. ${messageOf(error)}`);
    }
    return { ...summary, results: finished };
  }

  const jobs = examples.flatMap((example) =>
    Array.from({ length: repetitions }, (_, repetition) => ({ example, repetition })),
  );
  const queue = jobs.entries();
  const callbacks = [...(tracer ? [tracer] : []), ...(options.callbacks ?? [])];
  let done = 0;
  onProgress(done, jobs.length);
  const work = async () => {
    for (const [position, { example, repetition }] of queue) {
      if (signal.aborted) return;
      const labels = {
        tags: ["eval"],
        metadata: { experiment: name, experimentId: header.id, exampleId: example.id },
      };
      const result = await attempt(target, example, evaluators, { ...labels, callbacks, signal, timeout });
      if (signal.aborted) return;
      unsaved.set(position, (results[position] = { ...result, repetition }));
      onProgress(++done, jobs.length);
      if (tracer && Date.now() - savedAt > 1_000) await save("running");
    }
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, jobs.length) }, work));
  const experiment = await save(signal.aborted ? "aborted" : "done");
  signal.throwIfAborted();
  return experiment;
}
