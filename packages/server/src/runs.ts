import type { Decision } from "@hawser/agents";
import {
  type Cancellation,
  HawserError,
  invokeStep,
  type Message,
  type Run,
  type RunOptions,
  type RunStream,
  streamStep,
  textOf,
} from "@hawser/core";
import type { Account } from "./account.ts";
import { notFound } from "./http/errors.ts";
import { checkedChat, fromClient, soleVariable, takesMessages } from "./input.ts";
import type { HandlerOptions } from "./options.ts";
import { type Outcome, toOutcome } from "./outcome.ts";
import { parse } from "./routes/route.ts";
import { hideIn, shownOutcome } from "./tool-errors.ts";

/** One request, once its user is known. */
export interface Visit {
  readonly request: Request;
  readonly options: HandlerOptions;
  readonly account: Account;
  readonly cancellation: Cancellation;
  /** Hears of a failure that the client is not shown. */
  readonly report: (error: unknown) => void;
}

/** A run that is about to start or resume. */
export interface Job {
  readonly runId: string;
  readonly sessionId: string | undefined;
  /** Runs it, and hands each chunk to `onChunk`. */
  perform(onChunk?: (chunk: unknown) => void): Promise<Outcome>;
}

/** The headers that name a job. A header holds only ASCII, so the session's id is percent-encoded. */
export function headersOf({ runId, sessionId }: Job): Record<string, string> {
  return {
    "x-run-id": encodeURIComponent(runId),
    ...(sessionId && { "x-session-id": encodeURIComponent(sessionId) }),
  };
}

async function runOptions({ request, options, account, cancellation }: Visit): Promise<RunOptions> {
  const { tracer, callbacks = [] } = options;
  return {
    userId: account.userId,
    signal: cancellation.signal,
    callbacks: tracer ? [...callbacks, tracer] : callbacks,
    context: await options.context?.(request, account.userId),
  };
}

async function drain(
  { options }: Visit,
  stream: RunStream<unknown, unknown>,
  onChunk: (chunk: unknown) => void,
): Promise<unknown> {
  for await (const chunk of stream) onChunk(options.toolErrors ? chunk : hideIn(chunk));
  return stream.result;
}

/** A new run. It always has a session, or a memory anywhere in a chain would be shared by every user. */
export async function newJob(
  visit: Visit,
  input: unknown,
  sessionId: string = crypto.randomUUID(),
): Promise<Job> {
  const { account } = visit;
  const { agent } = visit.options;
  const runId = await account.newRunId();
  const options = { ...(await runOptions(visit)), runId, sessionId: account.sessionKey(sessionId) };
  await account.addSession(sessionId);
  const { name, kind, streams, verbose } = agent;
  let root: Run<unknown> | undefined;
  // A runnable checks its own input. Holding the run gives a chain's usage with no listener.
  const execute = (given: unknown, run: Run<unknown>) => agent.execute(given as never, (root = run));
  const step = { name, kind, streams, verbose, execute };
  const perform: Job["perform"] = async (onChunk) => {
    const output = await (onChunk
      ? drain(visit, streamStep(step, input, options), onChunk)
      : invokeStep(step, input, options));
    const outcome = toOutcome(output, root?.usage);
    if (outcome.status === "paused" && !agent.resume) {
      throw new HawserError(
        "invalid_option",
        "An agent paused for an approval inside a chain, which cannot be resumed. Serve the agent itself, or put it in a workflow.",
      );
    }
    if (outcome.status === "paused") await account.setPaused(runId, true);
    return shownOutcome(outcome, visit.options, visit.report);
  };
  return { runId, sessionId, perform };
}

/** The rest of one of this user's stored runs. */
export async function resumedJob(visit: Visit, runId: string, decisions: readonly Decision[]): Promise<Job> {
  const { account } = visit;
  const { agent } = visit.options;
  const { sessionId } = await account.storedRun(runId);
  const options = await runOptions(visit);
  const perform: Job["perform"] = async (onChunk) => {
    if (!agent.resume || !agent.resumeStream) throw notFound("run");
    const outcome = toOutcome(
      await (onChunk
        ? drain(visit, agent.resumeStream(runId, decisions, options), onChunk)
        : agent.resume(runId, decisions, options)),
    );
    await account.setPaused(runId, outcome.status === "paused");
    return shownOutcome(outcome, visit.options, visit.report);
  };
  return { runId, sessionId, perform };
}

/**
 * A run for a client that sends the whole conversation each time. Where a session remembers it, only
 * the last message is new.
 */
export async function chatJob(visit: Visit, given: Message[], sessionId: string | undefined): Promise<Job> {
  const { agent, fromChat, input: schema } = visit.options;
  const messages = fromClient(given, visit.options);
  const last = messages.slice(-1);
  if (fromChat) return newJob(visit, await fromChat(messages), sessionId);
  const fresh = agent.memory && sessionId ? last : messages;
  if (takesMessages(agent))
    return newJob(visit, schema ? await checkedChat(fresh, schema) : fresh, sessionId);
  const variable = soleVariable(agent);
  const inputOf = async (message: Message) => {
    const input = variable ? { [variable]: textOf(message) } : textOf(message);
    return schema ? parse(schema, input, "input") : input;
  };
  const asked = (agent.memory ? fresh : last).filter(({ role }) => role === "user");
  const job = await newJob(visit, (await Promise.all(asked.map(inputOf))).at(-1), sessionId);
  if (!agent.memory || sessionId || !job.sessionId) return job;
  // A chain takes no messages, so its new session is given the earlier ones as turns.
  let turn: Message[] = [];
  for (const message of messages.slice(0, -1)) {
    turn.push(message);
    if (message.role !== "assistant") continue;
    await agent.memory.history.append(visit.account.sessionKey(job.sessionId), turn);
    turn = [];
  }
  return job;
}
