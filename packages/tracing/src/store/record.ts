import { isRecord, type Json, type RunKind, type Usage } from "@hawser/core";
import type { RunStatus, TracedError, TracedRun } from "../run.ts";
import { messageFromRow, replyFromRow } from "./messages.ts";

/** What most runs lack. */
export interface Rest {
  /** These three are left out where they are the parent's. `null` is no session. */
  sessionId?: string | null;
  tags?: string[];
  metadata?: Json;
  /** The kind of a turn that is not a model's own run, but that of its fallbacks. */
  kind?: RunKind;
  /** A turn's settings, such as its temperature. */
  settings?: Json;
  /** Left out for a run that is done. */
  status?: RunStatus;
  /** Given if there is more to it than the two counts. */
  usage?: Usage;
  cost?: number;
  error?: TracedError;
  partial?: string;
  events?: TracedRun["events"];
}

/** The input of a `turn`, which is a loop's call of a model. Its prompt starts with that of the run it follows. */
export type StoredTurn = [follows: number | null, replied: 0 | 1, tools: Json, ...messages: Json[]];

/**
 * The start of the `n`th run of a trace, its end, or both. Times are milliseconds after the start of the trace.
 * It is a list, since names would be most of the bytes and most of the time.
 */
export type StoredRecord = [
  n: number,
  rest: Rest | null,
  parent: number | null,
  name: string | null,
  kind: RunKind | "turn" | null,
  start: number | null,
  input: Json,
  end?: number,
  timeToFirstToken?: number | null,
  inputTokens?: number | null,
  outputTokens?: number | null,
  output?: Json,
];

/** All that is stored of one run. */
export interface RunRecord extends Omit<Rest, "settings"> {
  n: number;
  parent?: number;
  id: string;
  name: string;
  kind: RunKind;
  start: number;
  input: Json;
  /** The run whose prompt this one starts with. `input.messages` then holds only the rest. */
  follows?: number;
  /** Set if that run's reply comes between the two. */
  replied?: boolean;
  end?: number;
  timeToFirstToken?: number;
  output?: Json;
}

function started(stored: StoredRecord, id = ""): RunRecord {
  const [n, rest, parent, name, kind, start, input] = stored;
  const record = { n, parent: parent ?? undefined, id, name: name ?? "", start: start ?? 0 };
  if (kind !== "turn") return { ...record, kind: kind ?? "function", input };
  // The kind says what the input is.
  const [follows, replied, tools, ...added] = input as StoredTurn;
  // A long list of messages is one reference.
  const messages = typeof added[0] === "string" ? added[0] : added.map(messageFromRow);
  return {
    ...record,
    kind: "model",
    input: { messages, ...(tools !== null && { tools }), ...(isRecord(rest?.settings) && rest.settings) },
    follows: follows ?? undefined,
    replied: replied === 1,
  };
}

/** The runs that a trace's records describe. Both they and `ids` go by `n`. */
export function mergeRecords(records: StoredRecord[], ids: string[]): RunRecord[] {
  const runs: RunRecord[] = [];
  const turns = new Set<number>();
  for (const stored of records) {
    const [n, rest, , , kind, , , end, timeToFirstToken, inputTokens, outputTokens, output] = stored;
    const { settings: _, ...more } = rest ?? {};
    const run = Object.assign((runs[n] ??= started(stored, ids[n])), more);
    if (kind === "turn" && run.kind === "model") turns.add(n);
    if (end === undefined) continue;
    run.end = end;
    if (timeToFirstToken != null) run.timeToFirstToken = timeToFirstToken;
    if (inputTokens != null && outputTokens != null) run.usage = { inputTokens, outputTokens };
    run.output = turns.has(n) && Array.isArray(output) ? replyFromRow(output, run.usage) : output;
  }
  return runs;
}
