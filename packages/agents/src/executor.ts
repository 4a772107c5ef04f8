import {
  type AsToolOptions,
  HawserError,
  invokeStep,
  type LogStore,
  type Memory,
  type MessageInput,
  type OpenTurn,
  type Run,
  type RunKind,
  runLog,
  Runnable,
  runnableTool,
  type RunOptions,
  type RunStream,
  type Step,
  streamStep,
  textOf,
  type Tool,
  withLock,
} from "@hawser/core";
import { type AgentConfig, type AgentOptions, toConfig } from "./config.ts";
import { newDecisions } from "./run/decisions.ts";
import { type AgentResult, Driver, replay } from "./run/driver.ts";
import type { Decision, StartEntry } from "./run/entries.ts";
import type { AgentEvent } from "./run/events.ts";
import { Journal } from "./run/journal.ts";
import { loadRun, toStart } from "./run/start.ts";
import type { PendingCall } from "./run/state.ts";

/** A question, or messages that end with one. */
export type AgentInput = string | readonly MessageInput[];

/** Where a stored run stands. An `unfinished` one is still running, or was cut short and can be resumed. */
export interface StoredRun {
  runId: string;
  sessionId: string | undefined;
  userId: string | undefined;
  status: "done" | "stopped" | "paused" | "unfinished";
  pending: PendingCall[];
}

/** Thrown by `run` when there is no answer. Its code is `agent_paused` or `agent_stopped`. */
export class NoAnswerError<Result = AgentResult<unknown>> extends HawserError {
  /** What `invoke` would have given. */
  readonly result: Result;

  constructor(status: "paused" | "stopped", message: string, result: Result) {
    super(`agent_${status}`, message);
    this.result = result;
  }
}

/** An agent: a model that uses tools until it has an answer. Make one with `initializeAgent`. */
export class AgentExecutor<Output = string> extends Runnable<AgentInput, AgentResult<Output>, AgentEvent> {
  override readonly kind: RunKind = "agent";
  override readonly streams = true;
  override readonly name: string;
  override readonly verbose: boolean;
  /** The options, checked and with their defaults. */
  readonly config: AgentConfig<Output>;
  readonly #options: AgentOptions<Output>;

  constructor(options: AgentOptions<Output>) {
    super();
    this.config = toConfig(options);
    this.#options = options;
    this.name = options.name ?? `${this.config.protocol.name} agent`;
    this.verbose = options.verbose ?? false;
  }

  get memory(): Memory | undefined {
    return this.config.memory;
  }

  /** The same agent with its runs in `store`. One with memory keeps them beside its history, and throws. */
  withStore(store: LogStore): AgentExecutor<Output> {
    return new AgentExecutor({ ...this.#options, store });
  }

  /** Gives the answer alone. It throws `NoAnswerError` if the run pauses or stops. */
  async run(input: AgentInput, options?: RunOptions): Promise<Output> {
    const result = await this.invoke(input, options);
    if (result.status === "done") return result.output;
    const message =
      result.status === "stopped"
        ? result.message
        : `The agent needs approval to call ${result.pending.map(({ tool }) => tool).join(", ")}. Use invoke, then resume.`;
    throw new NoAnswerError(result.status, message, result);
  }

  /**
   * Continues a run that paused, or with no decisions one that was cut short. If `options` name a session
   * or a user, the run must be theirs. Repeating a call is safe: no tool runs twice.
   */
  resume(
    runId: string,
    decisions: readonly Decision[] = [],
    options?: RunOptions,
  ): Promise<AgentResult<Output>> {
    return invokeStep(this.#resumption, { runId, decisions }, options);
  }

  /** `resume`, as a stream. */
  resumeStream(
    runId: string,
    decisions: readonly Decision[] = [],
    options?: RunOptions,
  ): RunStream<AgentEvent, AgentResult<Output>> {
    return streamStep(this.#resumption, { runId, decisions }, options);
  }

  /** Where a run stands, or undefined if the store has no such run. */
  async getRun(runId: string): Promise<StoredRun | undefined> {
    const entries = await Journal.read(this.config.store, runId);
    const [start] = entries;
    if (start?.type !== "start") return undefined;
    const state = replay(start, entries);
    const next = state.next(this.config.maxIterations);
    const status =
      next.type === "pause"
        ? "paused"
        : next.type === "end" && state.ended
          ? next.ending.status
          : "unfinished";
    return {
      runId,
      sessionId: start.sessionId,
      userId: start.userId,
      status,
      pending: next.type === "pause" ? next.pending : [],
    };
  }

  /** Offers this agent to another. The tool's result is the answer, and no answer is an error. */
  override asTool(options: AsToolOptions<AgentInput>): Tool {
    const guarded = [...this.config.tools.values()].find((tool) => tool.mayNeedApproval);
    if (guarded) {
      throw new HawserError(
        "invalid_option",
        `A sub-agent cannot pause, but its tool "${guarded.name}" needs approval. ` +
          "Give that tool to the outer agent, or move needsApproval to asTool({ … }).",
      );
    }
    return runnableTool({ timeout: Infinity, ...options }, (input: AgentInput, context) =>
      this.run(input, context),
    );
  }

  execute(input: AgentInput, run: Run<AgentEvent>): Promise<AgentResult<Output>> {
    const { memory, store } = this.config;
    const { runId } = run;
    const start = toStart(this.config, input, run);
    const begin = (turn?: OpenTurn) =>
      new Driver(this.config, run, { runId, start, stored: [], turn }).advance([]);
    if (!memory && !store.persistent) return begin();
    return this.#exclusively(run, runId, start, async (turn) => {
      if (turn) {
        const [last] = (await memory?.history.turns(turn.sessionId, { from: -1 })) ?? [];
        Object.assign(start, { sessionId: turn.sessionId, turns: last ? last.position + 1 : 0 });
      }
      return begin(turn);
    });
  }

  get #resumption(): Step<
    { runId: string; decisions: readonly Decision[] },
    AgentResult<Output>,
    AgentEvent
  > {
    const { name, kind, verbose } = this;
    return {
      name,
      kind,
      verbose,
      streams: true,
      execute: ({ runId, decisions }, run) => this.#resume(runId, decisions, run),
    };
  }

  async #resume(
    runId: string,
    decisions: readonly Decision[],
    run: Run<AgentEvent>,
  ): Promise<AgentResult<Output>> {
    const { start } = await loadRun(this.config, runId, run);
    run.scope = { ...run.scope, sessionId: start.sessionId, userId: start.userId };
    return this.#exclusively(run, runId, start, async (turn) => {
      // Another holder may have moved the run on while this one waited.
      const { stored } = await loadRun(this.config, runId, run);
      const driver = new Driver(this.config, run, { runId, start, stored, turn });
      return driver.advance(await newDecisions(decisions, driver.state, this.config.tools));
    });
  }

  /** Runs `work` as a turn of the session or, with no memory, as the only holder of the run. */
  #exclusively<T>(
    run: Run,
    runId: string,
    { input }: StartEntry,
    work: (turn?: OpenTurn) => Promise<T>,
  ): Promise<T> {
    const { memory, store } = this.config;
    if (memory) return memory.turn(run, input.map(textOf).join("\n"), work);
    return withLock(store, runLog(runId), run.scope.cancellation, work);
  }
}

/** Makes an agent. A mistake in the options throws here, with its fix. */
export function initializeAgent<Output = string>(options: AgentOptions<Output>): AgentExecutor<Output> {
  return new AgentExecutor(options);
}
