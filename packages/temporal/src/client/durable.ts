import type {
  AgentEvent,
  AgentExecutor,
  AgentInput,
  AgentResult,
  Decision,
  StoredRun,
  Workflow,
  WorkflowEvent,
  WorkflowResult,
} from "@hawser/agents";
import {
  checkCount,
  HawserError,
  invokeStep,
  type LogStore,
  type Memory,
  type Run,
  type RunKind,
  Runnable,
  type RunOptions,
  type RunStream,
  sleep,
  type Step,
  streamStep,
} from "@hawser/core";
import { type Client, isGrpcDeadlineError, WithStartWorkflowOperation } from "@temporalio/client";
import { ADVANCE, cameTooLate, faultOf, type Job } from "../protocol.ts";
import { AgentRun } from "../runs/agent-run.ts";
import { isAgent, shared, type Target } from "../runs/target.ts";
import { WorkflowRun } from "../runs/workflow-run.ts";
import { eventReader } from "./events.ts";
import { checkPayload, toError } from "./failures.ts";

/** Options of `onTemporal`. */
export interface TemporalOptions {
  client: Client;
  taskQueue: string;
  /** For an agent or workflow with no persistent store of its own. Workers must give the same. */
  store?: LogStore;
  /** How long a worker may be silent before another takes its step over, in milliseconds. The default is 15,000. */
  heartbeatTimeout?: number;
}

const WORKFLOW = "hawserRun";
const POLL = 100;
const CANCEL_DEADLINE = 2_000;
/** A call that times out sooner has met a deadline of the caller's own. */
const SHORTEST_WAIT = 1_000;
/** Temporal's limit on one payload is 2 MB. */
const MOST_DECISION_BYTES = 1_000_000;
/** Each activity carries them, a hundred may start at once, and Temporal's limit on one message is 4 MB. */
const MOST_LABEL_BYTES = 32_000;

/** An agent or a workflow whose runs are done by Temporal's workers. Make one with `onTemporal`. */
export class Durable<Input, Result, Event> extends Runnable<Input, Result, Event> {
  override readonly streams = true;
  override readonly name: string;
  override readonly kind: RunKind;
  readonly memory: Memory | undefined;
  readonly config: { readonly store: LogStore };
  readonly #target: Target;
  readonly #client: Client;
  readonly #taskQueue: string;
  readonly #heartbeatTimeout: number;

  constructor(given: Target, { client, taskQueue, store, heartbeatTimeout = 15_000 }: TemporalOptions) {
    super();
    if (!client?.workflow || !taskQueue)
      throw new HawserError(
        "invalid_option",
        "onTemporal needs a client and a task queue: onTemporal(agent, { client, taskQueue }).",
      );
    const target = shared(given, store);
    this.name = target.name;
    this.kind = target.kind;
    this.memory = isAgent(target) ? target.memory : undefined;
    this.config = target.config;
    this.#target = target;
    this.#client = client;
    this.#taskQueue = taskQueue;
    this.#heartbeatTimeout = checkCount("heartbeatTimeout", heartbeatTimeout, 2_000);
  }

  /** Starts a run and gives its id, without waiting for it. `resume(runId)` waits. */
  start(input: Input, options?: RunOptions): Promise<string> {
    const execute = async (_: Input, run: Run) => {
      await this.#create(input, run);
      await this.#client.workflow
        .start(WORKFLOW, this.#execution(run.runId, run, true))
        .catch((error: unknown) => {
          throw toError(error, run.runId);
        });
      return run.runId;
    };
    return invokeStep({ name: this.name, kind: this.kind, execute }, input, options);
  }

  /** Decides on a paused run and continues it. With no decisions, waits for a run, and restarts one that failed. */
  resume(runId: string, decisions: readonly Decision[] = [], options?: RunOptions): Promise<Result> {
    return invokeStep(this.#resumption, { runId, decisions }, options);
  }

  /** `resume`, as a stream. */
  resumeStream(
    runId: string,
    decisions: readonly Decision[] = [],
    options?: RunOptions,
  ): RunStream<Event, Result> {
    return streamStep(this.#resumption, { runId, decisions }, options);
  }

  /** Where a run stands, or undefined if the store has no such run. */
  getRun(runId: string): Promise<StoredRun | undefined> {
    return this.#target.getRun(runId);
  }

  /** The id of the Temporal workflow that does a run. */
  workflowId(runId: string): string {
    return `hawser/${this.name}/${runId}`;
  }

  async execute(input: Input, run: Run<Event>): Promise<Result> {
    await this.#create(input, run);
    return this.#follow(run.runId, [], run);
  }

  get #resumption(): Step<{ runId: string; decisions: readonly Decision[] }, Result, Event> {
    const { name, kind } = this;
    return {
      name,
      kind,
      streams: true,
      execute: ({ runId, decisions }, run) => this.#follow(runId, decisions, run),
    };
  }

  async #create(input: Input, run: Run): Promise<void> {
    const target = this.#target;
    checkOptions(run);
    // onTemporal has tied Input to the target.
    if (isAgent(target)) await AgentRun.create(target.config, run.runId, input as AgentInput, run);
    else await WorkflowRun.create(target.config, run.runId, input, run);
  }

  #execution(runId: string, { tags, metadata }: Run, begin: boolean) {
    const kind = isAgent(this.#target) ? "agent" : "workflow";
    const job: Job = {
      name: this.name,
      kind,
      runId,
      heartbeatTimeout: this.#heartbeatTimeout,
      tags,
      metadata,
    };
    return {
      workflowId: this.workflowId(runId),
      taskQueue: this.#taskQueue,
      args: [job, begin],
      workflowIdConflictPolicy: "USE_EXISTING" as const,
    };
  }

  async #follow(runId: string, given: readonly Decision[], own: Run<Event>): Promise<Result> {
    const target = this.#target;
    // onTemporal has tied Event and Result to the target.
    const run = own as Run<unknown>;
    checkOptions(run);
    if (!Array.isArray(given))
      throw new HawserError("invalid_decision", "The decisions must be an array. Nothing was decided.");
    checkPayload("invalid_decision", "Decisions", given, MOST_DECISION_BYTES);
    const stored = await (isAgent(target)
      ? AgentRun.load(target.config, runId, run)
      : WorkflowRun.load(target.config, runId, run));
    const eventsOf = eventReader();
    stored.entries.forEach(eventsOf);
    let seen = stored.entries.length;
    const catchUp = async () => {
      await stored.refresh();
      for (const entry of stored.entries.slice(seen)) for (const event of eventsOf(entry)) run.emit(event);
      seen = stored.entries.length;
    };
    // An abort then waits until Temporal has been told, so that it cannot cancel a later resume.
    run.committed = true;
    for (let decisions = given; ;) {
      // The update that follows reports an outage, if it lasts.
      const timer = run.sink && setInterval(() => void catchUp().catch(() => {}), POLL);
      const counted = await this.#advance(runId, decisions, run).finally(() => clearInterval(timer));
      await catchUp();
      const result = counted ? await stored.result(run) : undefined;
      if (result) return result as Result;
      if (counted) decisions = [];
      else await sleep(POLL);
    }
  }

  /** Sends the decisions, and waits until the run ends, pauses or moves to a new history. */
  async #advance(runId: string, decisions: readonly Decision[], run: Run): Promise<boolean> {
    const { workflow } = this.#client;
    try {
      run.throwIfAborted();
      return await workflow.withAbortSignal(run.signal, () => this.#update(runId, decisions, run));
    } catch (error) {
      if (run.signal.aborted) {
        const cancel = () => workflow.getHandle(this.workflowId(runId)).cancel();
        // It may have ended, or never begun.
        await workflow.withDeadline(Date.now() + CANCEL_DEADLINE, cancel).catch(() => {});
        run.throwIfAborted();
      }
      // A run's own failure comes first, since its message may be any text.
      if (!faultOf(error) && cameTooLate(error)) return false;
      throw toError(error, runId);
    }
  }

  /** The server ends a call that waits long, as for a busy worker, while the run goes on. So it is made again. */
  async #update(runId: string, decisions: readonly Decision[], run: Run): Promise<boolean> {
    // Temporal takes an update with one id once, so no decision is applied twice.
    const updateId = crypto.randomUUID();
    for (;;) {
      const startWorkflowOperation = new WithStartWorkflowOperation(
        WORKFLOW,
        this.#execution(runId, run, false),
      );
      const sentAt = performance.now();
      try {
        return await this.#client.workflow.executeUpdateWithStart(ADVANCE, {
          updateId,
          args: [decisions],
          startWorkflowOperation,
        });
      } catch (error) {
        const hasWaited = performance.now() - sentAt >= SHORTEST_WAIT;
        if (run.signal.aborted || !hasWaited || !isGrpcDeadlineError(error)) throw error;
      }
    }
  }
}

function checkOptions({ context, tags, metadata }: Run): void {
  checkPayload("invalid_option", "A run's tags and metadata", { tags, metadata }, MOST_LABEL_BYTES);
  if (context === undefined) return;
  throw new HawserError(
    "invalid_option",
    "A run's context is never stored, so it cannot reach a worker. Give createWorker a context function.",
  );
}

/** The same agent, run by the workers of a task queue. */
export function onTemporal<Output>(
  agent: AgentExecutor<Output>,
  options: TemporalOptions,
): Durable<AgentInput, AgentResult<Output>, AgentEvent>;
/** The same workflow, run by the workers of a task queue. */
export function onTemporal<Input, Output>(
  workflow: Workflow<Input, Output>,
  options: TemporalOptions,
): Durable<Input, WorkflowResult<Output>, WorkflowEvent>;
export function onTemporal(target: Target, options: TemporalOptions): Durable<never, unknown, unknown> {
  return new Durable(target, options);
}
