import type { Listener, RunEvent, RunKind } from "../callbacks/events.ts";
import type { Subscription } from "../callbacks/subscription.ts";
import type { Usage } from "../messages/message.ts";
import { addUsage } from "../messages/usage.ts";
import type { Meter } from "../models/contract.ts";
import { Cancellation, type MaybePromise } from "./cancellation.ts";
import { newRunId, SiblingIds } from "./run-id.ts";

/** Options of `invoke`, `stream` and `batch`. All but `runId` pass down to the steps inside. */
export interface RunOptions {
  /** Stops every request, tool and wait of the run, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** The conversation that memory reads and appends to. */
  sessionId?: string;
  /** Whose long-term memory is used. */
  userId?: string;
  /** An id of your own for this run. */
  runId?: string;
  callbacks?: readonly Listener[];
  tags?: readonly string[];
  metadata?: Readonly<Record<string, unknown>>;
  /** Anything that your tools and functions need. It is never stored or shown to a model. */
  context?: unknown;
}

/** What your function or tool is given. Pass it as the options of a nested `invoke` to nest that run. */
export interface RunContext {
  readonly runId: string;
  readonly signal: AbortSignal;
  readonly sessionId: string | undefined;
  readonly userId: string | undefined;
  readonly tags: readonly string[];
  readonly metadata: Readonly<Record<string, unknown>>;
  readonly context: unknown;
}

/** Joins a session's id to a tool's name, to name the session of a sub-agent in that tool. */
export const SUB_SESSION = "\u001f";

/** What a run hands down to the runs beneath it. */
export interface Scope {
  readonly cancellation: Cancellation | undefined;
  readonly subscriptions: readonly Subscription[];
  readonly meter: Meter | undefined;
  readonly sessionId: string | undefined;
  /** Inside a tool: the caller's session and the tool's name, which keep a sub-agent's memory apart. */
  readonly outerSession: string | undefined;
  readonly userId: string | undefined;
  readonly tags: readonly string[];
  readonly metadata: Readonly<Record<string, unknown>>;
  readonly context: unknown;
}

/** Anything that can be run: it takes `I`, returns `O`, and may push chunks of `C` meanwhile. */
export interface Step<in I, out O, out C = O> {
  readonly name: string;
  readonly kind: RunKind;
  /** True if `execute` emits its own chunks. Otherwise the output is the only chunk. */
  readonly streams?: boolean;
  readonly verbose?: boolean;
  readonly execute: (input: I, run: Run<C>) => MaybePromise<O>;
}

const wantsEveryChunk = ({ listener }: Subscription) =>
  typeof listener === "function" || !listener.firstChunkOnly;

/** One execution of one step. */
export class Run<in C = never> implements RunContext {
  readonly name: string;
  readonly kind: RunKind;
  readonly parent: Run | undefined;
  /** Replace it before starting steps, to change what they inherit. */
  scope: Scope;
  /** Where chunks go, if the caller is streaming. */
  readonly sink: ((chunk: C) => void) | undefined;
  /** The total of the model calls at or beneath this run. */
  usage: Usage | undefined;
  /** The text so far, which the `error` event reports. */
  partial: (() => string) | undefined;
  /** Set it once the run's effects are being stored: from then on, an abort waits for its outcome. */
  committed = false;
  /** The session whose turn this is, so that a run beneath it does not wait for it for ever. */
  holds: { store: unknown; sessionId: string } | undefined;
  /** The open runs beneath this one, which an abort lets close first. */
  waiting: Map<Run, Promise<unknown>> | undefined;
  closed = false;
  #id: string | undefined;
  #childIds: SiblingIds | undefined;
  #hasChunked = false;

  constructor(
    step: { name: string; kind: RunKind },
    parent: Run | undefined,
    scope: Scope,
    sink?: (chunk: C) => void,
    id?: string,
  ) {
    this.name = step.name;
    this.kind = step.kind;
    this.parent = parent;
    this.scope = scope;
    this.sink = sink;
    this.#id = id;
  }

  get runId(): string {
    return (this.#id ??= this.parent?.newChildId() ?? newRunId());
  }
  get signal(): AbortSignal {
    return (this.scope.cancellation ?? new Cancellation()).signal;
  }
  get sessionId(): string | undefined {
    return this.scope.sessionId;
  }
  get userId(): string | undefined {
    return this.scope.userId;
  }
  get tags(): readonly string[] {
    return this.scope.tags;
  }
  get metadata(): Readonly<Record<string, unknown>> {
    return this.scope.metadata;
  }
  get context(): unknown {
    return this.scope.context;
  }
  /** Whether any listener will hear of this run. */
  get observed(): boolean {
    return this.scope.subscriptions.length > 0;
  }
  /** Whether any listener will hear of each of its chunks. */
  get wantsChunks(): boolean {
    return this.scope.subscriptions.some(wantsEveryChunk);
  }
  get parentId(): string | undefined {
    return this.parent?.observed ? this.parent.runId : undefined;
  }

  /** A UUID for a run beneath this one. */
  newChildId(): string {
    return (this.#childIds ??= new SiblingIds()).next();
  }

  /** Pushes a chunk to the caller's stream and to the listeners. */
  emit(chunk: C): void {
    if (this.closed) return;
    if (this.observed && ((this.kind === "model" && !this.#hasChunked) || this.wantsChunks)) {
      this.#hasChunked = true;
      const { runId, parentId, name, kind } = this;
      this.publish({ type: "chunk", runId, parentId, name, kind, time: Date.now(), chunk });
    }
    this.sink?.(chunk);
  }

  /** Tells the listeners of a failure that the run outlives. */
  report(
    details:
      | { type: "warning"; message: string; error: unknown }
      | { type: "retry"; delay: number; error: unknown },
  ): void {
    if (this.closed || !this.observed) return;
    if (details.type === "retry") this.#hasChunked = false;
    const { runId, parentId, name, kind } = this;
    this.publish({ ...details, runId, parentId, name, kind, time: Date.now() });
  }

  publish(event: RunEvent): void {
    for (const subscription of this.scope.subscriptions) subscription.deliver(event);
  }

  /** Counts one model call toward this run and all above it. */
  addUsage(usage: Usage): void {
    addUsage((this.usage ??= {}), usage);
    this.parent?.addUsage(usage);
  }

  throwIfAborted(): void {
    const { cancellation } = this.scope;
    if (cancellation?.aborted) throw cancellation.reason;
  }
}
