import type { Usage } from "../messages/message.ts";

/** What sort of step a run is. */
export type RunKind = "chain" | "prompt" | "model" | "parser" | "tool" | "agent" | "retriever" | "function";

interface EventBase {
  runId: string;
  /** Absent on the outermost run that is listened to. */
  parentId: string | undefined;
  name: string;
  kind: RunKind;
  /** Milliseconds since the epoch. */
  time: number;
}

/** A run begins. For a model, `toModelRequest(input)` gives the exact prompt. */
export interface StartEvent extends EventBase {
  type: "start";
  input: unknown;
  sessionId: string | undefined;
  tags: readonly string[];
  metadata: Readonly<Record<string, unknown>>;
}

/** A run produced part of its output. A model reports these under `invoke` too. */
export interface ChunkEvent extends EventBase {
  type: "chunk";
  chunk: unknown;
}

/** A model call failed and will be made again. Its chunks so far no longer count. */
export interface RetryEvent extends EventBase {
  type: "retry";
  error: unknown;
  delay: number;
}

/** Something failed without failing the run, such as a summary of the history. */
export interface WarningEvent extends EventBase {
  type: "warning";
  message: string;
  error: unknown;
}

/** A run succeeded. `usage` totals the model calls at or beneath it. */
export interface EndEvent extends EventBase {
  type: "end";
  output: unknown;
  usage: Usage | undefined;
}

/** A run failed or was aborted. For a model, `partial` is the text that had arrived. */
export interface ErrorEvent extends EventBase {
  type: "error";
  error: unknown;
  aborted: boolean;
  partial: string | undefined;
  usage: Usage | undefined;
}

/** Each run reports one `start`, and later exactly one `end` or `error`. */
export type RunEvent = StartEvent | ChunkEvent | RetryEvent | WarningEvent | EndEvent | ErrorEvent;

/**
 * Observes a run and all runs beneath it. If it throws, the run goes on. If it returns promises,
 * the run waits up to five seconds for them before it resolves.
 */
export type Listener =
  | ((event: RunEvent) => unknown)
  | {
      onEvent(event: RunEvent): unknown;
      /** True says that it only times the first chunk of each attempt of a model, so no other need be sent. */
      readonly firstChunkOnly?: boolean;
    };
