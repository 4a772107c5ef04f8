import type { AgentEvent, AgentInput, AgentResult, Decision } from "@hawser/agents";
import {
  act,
  type AgentConfig,
  type AgentState,
  BudgetMeter,
  Driver,
  type Ending,
  type Entry,
  Journal,
  loadRun,
  newDecisions,
  type Owner,
  replay,
  type StartEntry,
  Thinker,
  toStart,
} from "@hawser/agents/engine";
import { addUsage, type Message, refuseNestedTurn, type Run, runLog, textOf } from "@hawser/core";
import type { Outline, Status } from "../protocol.ts";
import { Hold } from "./hold.ts";
import { SharedLog } from "./shared-log.ts";

/** Does `work` as a traced run. What finds nothing left to do never calls it, and so leaves no trace. */
export type Trace<Event> = <T>(input: unknown, work: (run: Run<Event>) => Promise<T>) => Promise<T>;

/** One run of an agent, as any worker or client finds it in the store. */
export class AgentRun {
  readonly start: StartEntry;
  readonly hold: Hold;
  readonly #config: AgentConfig;
  readonly #runId: string;
  readonly #state: AgentState;
  readonly #log: SharedLog<Entry>;
  /** What memory shows. The session is held, so it stays the same until the run pauses. */
  #past: Message[] | undefined;

  /** Stores the start of a new run. */
  static async create(config: AgentConfig, runId: string, input: AgentInput, run: Run): Promise<void> {
    const { memory, store } = config;
    const start = toStart(config, input, run);
    if (memory && (await store.read(runLog(runId), { limit: 1 })).length === 0) {
      const sessionId = memory.sessionOf(run);
      refuseNestedTurn(run, memory.history.store, sessionId);
      const [last] = await memory.history.turns(sessionId, { from: -1 });
      Object.assign(start, { sessionId, turns: last ? last.position + 1 : 0 });
      await memory.history.addRun(sessionId, runId);
    }
    await Journal.create(store, runId, start);
  }

  static async load(config: AgentConfig, runId: string, caller: Owner = {}): Promise<AgentRun> {
    return new AgentRun(config, runId, await loadRun(config, runId, caller));
  }

  constructor(config: AgentConfig, runId: string, { start, stored }: { start: StartEntry; stored: Entry[] }) {
    const { memory, store } = config;
    this.start = start;
    this.hold = new Hold(store, memory ? memory.history.turnsLog(start.sessionId) : runLog(runId), runId);
    this.#config = config;
    this.#runId = runId;
    this.#state = replay(start, stored);
    this.#log = new SharedLog(store, runId, stored, (entry) => this.#state.apply(entry));
  }

  get entries(): readonly Entry[] {
    return this.#log.entries;
  }

  refresh(): Promise<void> {
    return this.#log.refresh();
  }

  /** Calls the model if that is what comes next, and says where the run then stands. */
  async think(trace: Trace<AgentEvent>): Promise<Outline> {
    const [config, state] = [this.#config, this.#state];
    const { input } = this.start;
    const steps = state.steps.length;
    if (this.#next.type === "think") {
      await trace(input, async (run) => {
        const past = (this.#past ??=
          (await config.memory?.beginTurn(run, input.map(textOf).join("\n"))) ?? []);
        const thinker = new Thinker(config, run, past, input);
        return this.#metered(
          run,
          () => thinker.think(state),
          () => state.steps.length === steps,
        );
      });
    }
    const open = state.steps.at(-1)?.calls.filter(({ output }) => output === undefined) ?? [];
    return {
      ended: this.#next.type === "end",
      calls: open.map(({ id, tool, needsApproval = false, decision }) => ({
        id,
        tool,
        needsApproval: needsApproval && !decision,
      })),
      oneAtATime: (config.budget?.tokens ?? config.budget?.cost) !== undefined,
    };
  }

  /** Calls a tool, unless the log has its result. If the log has only its start, the outcome is unknown. */
  async act(id: string, trace: Trace<AgentEvent>): Promise<void> {
    const state = this.#state;
    const next = this.#next;
    const call = next.type === "act" ? next.calls.find((one) => one.id === id) : undefined;
    if (!call) return;
    await trace({ tool: call.tool, input: call.input }, async (run) => {
      const isFirst = await this.#log.record(() => (call.started ? undefined : { type: "call", id }));
      if (call.output !== undefined) return undefined;
      return this.#metered(
        run,
        () => act(this.#config, run, this.#runId, state, call, !isFirst),
        () => call.output === undefined,
      );
    });
  }

  async decide(given: readonly Decision[]): Promise<void> {
    await this.#log.record(async () => {
      const decisions = await newDecisions(given, this.#state, this.#config.tools);
      return decisions.length > 0 ? { type: "decisions", decisions } : undefined;
    });
  }

  /** Stores the turn and the end of a run that has come to it. */
  async conclude(trace: Trace<AgentEvent>): Promise<Status> {
    if (this.#next.type === "end" && !this.#state.ended) {
      await trace(this.start.input, (run) => this.#finish(run));
      await this.refresh();
    }
    return this.#status;
  }

  /** The result, if the run has ended or paused. */
  async result(run: Run<AgentEvent>): Promise<AgentResult<unknown> | undefined> {
    return this.#status === "unfinished" ? undefined : this.#finish(run);
  }

  get #next() {
    return this.#state.next(this.#config.maxIterations);
  }

  get #status(): Status {
    return this.#state.ended ? "ended" : this.#next.type === "pause" ? "paused" : "unfinished";
  }

  /** With no model or tool left to call, the driver of a plain process does the rest. */
  #finish(run: Run<AgentEvent>): Promise<AgentResult<unknown>> {
    const { memory } = this.#config;
    const { start } = this;
    const turn = memory && {
      sessionId: memory.history.resolve(start.sessionId),
      messages: [],
      save: (messages: readonly Message[], runId?: string) => memory.saveTurn(run, messages, runId),
    };
    return new Driver(this.#config, run, { runId: this.#runId, start, stored: this.entries, turn }).advance(
      [],
    );
  }

  #latest<Key extends "usage" | "spent">(key: Key): Entry[Key] | undefined {
    return this.entries.findLast((entry) => entry[key])?.[key];
  }

  /** Runs one effect within the budget, and records its entry if `isWanted` still holds. */
  async #metered(run: Run, effect: () => Promise<Entry>, isWanted: () => boolean): Promise<Entry> {
    const { budget } = this.#config;
    const meter = budget && new BudgetMeter(budget, undefined, this.#latest("spent"));
    const made: Entry | Ending = await (meter ? meter.enforce(run, effect) : effect());
    const entry: Entry = "status" in made ? { type: "end", ending: made } : made;
    await this.#log.record(() => {
      if (!isWanted() || (this.#state.ended && entry.type !== "result")) return undefined;
      // Totals are added up only now, since a neighbouring call may have been recorded meanwhile.
      const usage = { ...this.#latest("usage") };
      const spent = meter && {
        ...meter.spent,
        time: Math.max(meter.spent.time, this.#latest("spent")?.time ?? 0),
      };
      return { ...entry, usage: run.usage ? addUsage(usage, run.usage) : usage, spent };
    });
    return entry;
  }
}
