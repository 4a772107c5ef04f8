import type { Decision, StoredRun } from "@hawser/agents";
import {
  checkCount,
  HawserError,
  type Listener,
  type LogStore,
  type MaybePromise,
  type Memory,
  type Message,
  preview,
  type RunOptions,
  type RunStream,
  type Schema,
  type Step,
} from "@hawser/core";

/** What can be served: any runnable. Sessions need its `memory`, and approvals the methods that resume. */
export interface Servable extends Step<never, unknown, unknown> {
  readonly memory?: Memory | undefined;
  readonly config?: { readonly store: LogStore };
  getRun?(runId: string): Promise<StoredRun | undefined>;
  resume?(runId: string, decisions: readonly Decision[], options: RunOptions): Promise<unknown>;
  resumeStream?(
    runId: string,
    decisions: readonly Decision[],
    options: RunOptions,
  ): RunStream<unknown, unknown>;
}

/** A listener that also keeps feedback, as `Tracer` does. */
export type FeedbackTracer = Listener & {
  addFeedback(
    runId: string,
    feedback: { id: string; key: string; score?: number; comment?: string },
  ): MaybePromise<unknown>;
  /** Called when a user erases a session. */
  deleteSession?(sessionId: string): MaybePromise<unknown>;
};

/** What the server refuses to go past. */
export interface Limits {
  /** The default is 4 MiB. */
  maxBodyBytes: number;
  /** How deep a body's JSON may nest. The default is 64. */
  maxDepth: number;
  /** Of all users together. A stream counts until its client has read it. The default is 2,000. */
  maxConcurrentRuns: number;
  /** Of one user. The default is `maxConcurrentRuns`. */
  maxRunsPerUser: number;
  /** How many characters of a stream may wait for a slow client. The default is 4 Mi. */
  maxBacklog: number;
  /** How long a client may send or read nothing while we wait for it, in milliseconds. The default is 30,000. */
  stallTimeout: number;
}

/** Options of `createHandler`. */
export interface HandlerOptions {
  /** An agent, a workflow, a chain or a model. */
  agent: Servable;
  /**
   * Gives the id of the user who made the request, or undefined for a 401. Without it there is one
   * user, and only requests to a loopback name, from no other origin, are answered.
   */
  authenticate?: (request: Request) => MaybePromise<string | null | undefined>;
  /** The path that the handler is mounted under, such as "/api/agent", if requests still carry it. */
  basePath?: string;
  /** The model's id in `/v1/models`. The default is "hawser". */
  name?: string;
  /** Checks the input on every route, unless `fromChat` has made it, and describes it in OpenAPI. */
  input?: Schema;
  /** Makes the input from a chat's messages, for a chain or workflow that does not take the last one's text. */
  fromChat?: (messages: Message[]) => unknown;
  /** True lets clients send system messages. By default they reach the model as the user's own words. */
  systemMessages?: boolean;
  /** True shows clients what a failed tool threw. By default only the model and `onError` are told. */
  toolErrors?: boolean;
  /** Makes the `context` that tools are given. */
  context?: (request: Request, userId: string) => unknown;
  /** Traces every run, and keeps what is sent to `/runs/{id}/feedback`. */
  tracer?: FeedbackTracer;
  callbacks?: readonly Listener[];
  /** True serves a chat page at the root. */
  page?: boolean;
  limits?: Partial<Limits>;
  /** Hears of each failure whose details a client is not shown. The default prints it. */
  onError?: (error: unknown) => void;
}

const MEBI = 1024 * 1024;

/** Checks the options, so that a mistake fails at the start, and gives the limits. */
export function checkOptions({ agent, authenticate, basePath = "", limits = {} }: HandlerOptions): Limits {
  const invalid = (problem: string) => new HawserError("invalid_option", problem);
  if (typeof agent?.execute !== "function")
    throw invalid(`The server needs an agent, a workflow or a chain, but was given ${preview(agent)}.`);
  if (authenticate !== undefined && typeof authenticate !== "function")
    throw invalid(
      `authenticate must be a function from a request to a user's id, but is ${preview(authenticate)}.`,
    );
  if (!/^(\/[\w.~-]+)*\/?$/.test(basePath))
    throw invalid(`basePath must be a path such as "/api/agent", but is ${preview(basePath)}.`);
  const limit = (name: keyof Limits, usual: number) => checkCount(`limits.${name}`, limits[name] ?? usual);
  const checked = {
    maxBodyBytes: limit("maxBodyBytes", 4 * MEBI),
    maxDepth: limit("maxDepth", 64),
    maxConcurrentRuns: limit("maxConcurrentRuns", 2_000),
    maxRunsPerUser: limit("maxRunsPerUser", Infinity),
    maxBacklog: limit("maxBacklog", 4 * MEBI),
    stallTimeout: limit("stallTimeout", 30_000),
  };
  const unknown = Object.keys(limits).find((name) => !Object.hasOwn(checked, name));
  if (unknown) throw invalid(`Unknown limit "${unknown}". Use: ${Object.keys(checked).join(", ")}.`);
  return checked;
}
