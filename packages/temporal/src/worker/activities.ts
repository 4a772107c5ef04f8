import type { AgentExecutor, Workflow } from "@hawser/agents";
import {
  checkCount,
  HawserError,
  invokeStep,
  type Listener,
  type LogStore,
  preview,
  type Run,
} from "@hawser/core";
import { Context } from "@temporalio/activity";
import { LRUCache } from "lru-cache";
import type { Activities, Job } from "../protocol.ts";
import { AgentRun, type Trace } from "../runs/agent-run.ts";
import { isAgent, shared, type Target } from "../runs/target.ts";
import { WorkflowRun } from "../runs/workflow-run.ts";
import { asActivity } from "./activity.ts";

/** What a worker runs, and how. */
export interface ActivityOptions {
  /** Clients ask for each by its `name`. */
  agents?: readonly AgentExecutor<unknown>[];
  workflows?: readonly Workflow<never, unknown>[];
  /** For those that have no persistent store of their own. Clients must give the same. */
  store?: LogStore;
  /** They hear of each model call, tool call and step as a trace with `durableRunId` in its metadata. */
  callbacks?: readonly Listener[];
  /** Makes the `context` that tools and steps are given. */
  context?: (run: { runId: string; sessionId: string | undefined; userId: string | undefined }) => unknown;
  /** How often a model call is made while it fails in a way that may pass, each with the model's own retries. The default is 5. */
  modelAttempts?: number;
}

/** The runs that a worker keeps folded, so that a step need not read the whole log. */
const RUNS_KEPT = 500;
const KEPT_FOR = 60_000;

/** The activities that Hawser's workflow calls, for a worker of your own. */
export function createActivities(options: ActivityOptions): Activities {
  const { agents = [], workflows = [], store, callbacks } = options;
  const modelAttempts = checkCount("modelAttempts", options.modelAttempts ?? 5);
  const targets = new Map<string, Target>();
  for (const target of [...agents, ...workflows].map((one) => shared(one, store))) {
    if (targets.has(target.name))
      throw new HawserError(
        "invalid_option",
        `Two agents or workflows are named "${target.name}". Give each a name of its own.`,
      );
    targets.set(target.name, target);
  }
  const kept = new LRUCache<string, { target: Target; run: AgentRun | WorkflowRun }>({
    max: RUNS_KEPT,
    ttl: KEPT_FOR,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  async function load({ step, ...job }: Job): Promise<{ target: Target; run: AgentRun | WorkflowRun }> {
    if (step !== undefined) {
      const outer = ofKind(WorkflowRun, (await find({ ...job, leg: undefined })).run);
      await outer.reach(step);
      const { agent, runId } = outer.progress.agentCall(step);
      return { target: shared(agent, undefined), run: await AgentRun.load(agent.config, runId) };
    }
    const target = targets.get(job.name);
    if (target)
      return {
        target,
        run: await (isAgent(target)
          ? AgentRun.load(target.config, job.runId)
          : WorkflowRun.load(target.config, job.runId)),
      };
    const known = [...targets.keys()].join(", ") || "nothing";
    throw new HawserError(
      "invalid_option",
      `This task queue's worker does not run ${preview(job.name)}. It runs: ${known}.`,
    );
  }

  async function find(job: Job) {
    const key = JSON.stringify([Context.current().info.workflowExecution?.runId, job.step, job.leg]);
    const known = kept.get(key);
    await known?.run.refresh();
    const found = known ?? (await load(job));
    kept.set(key, found);
    return found;
  }

  /** Runs `work` on the job's run, as the log has it now. */
  function activity<T>(
    job: Job,
    work: (run: AgentRun | WorkflowRun, trace: Trace<unknown>) => Promise<T>,
  ): Promise<T> {
    return asActivity(modelAttempts, async (signal) => {
      const { target, run } = await find(job);
      const { name, kind, verbose } = target;
      const { sessionId, userId } = run.start;
      const trace: Trace<unknown> = async (input, traced) => {
        const context = await options.context?.({ runId: job.runId, sessionId, userId });
        const metadata = { ...job.metadata, durableRunId: job.runId };
        const execute = (_: unknown, own: Run<unknown>) => {
          // A turn of the same session beneath this run is then refused, and does not wait for ever.
          const history = isAgent(target) ? target.memory?.history : undefined;
          if (history) own.holds = { store: history.store, sessionId: history.resolve(sessionId) };
          return traced(own);
        };
        return invokeStep({ name, kind, verbose, execute }, input, {
          sessionId,
          userId,
          signal,
          callbacks,
          context,
          tags: job.tags,
          metadata,
        });
      };
      return work(run, trace);
    });
  }

  /** The same, once no other turn holds the run's session. That turn may have been of this very run. */
  const held: typeof activity = (job, work) =>
    activity(job, (run, trace) => run.hold.during(() => run.refresh().then(() => work(run, trace))));

  return {
    hawserThink: (job) => held(job, (run, trace) => ofKind(AgentRun, run).think(trace)),
    hawserAct: (job, id) => held(job, (run, trace) => ofKind(AgentRun, run).act(id, trace)),
    hawserReady: (job) => held(job, (run) => ofKind(WorkflowRun, run).progress.ready()),
    hawserStep: (job, key, fault) =>
      held(job, (run, trace) => ofKind(WorkflowRun, run).step(key, fault, trace)),
    hawserDecide: (job, decisions) => activity(job, (run) => run.decide(decisions)),
    hawserConclude: (job) =>
      held(job, async (run, trace) => {
        const status = await run.conclude(trace);
        if (status !== "unfinished") await run.hold.release();
        return status;
      }),
    hawserRelease: (job) => activity(job, (run) => run.hold.release()),
  };
}

function ofKind<T>(kind: new (...args: never[]) => T, run: unknown): T {
  if (run instanceof kind) return run;
  throw new HawserError(
    "run_conflict",
    "The client and the worker differ on whether this name is an agent or a workflow.",
  );
}
