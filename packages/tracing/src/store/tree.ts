import { HawserError, isRecord, type Json, preview } from "@hawser/core";
import type { SqliteFile } from "@hawser/sqlite/file";
import type { TracedRun } from "../run.ts";
import { unpacker } from "./contents.ts";
import { feedbackOf } from "./feedback.ts";
import { mergeRecords, type RunRecord, type StoredRecord } from "./record.ts";

/** The prompts of a longer trace are put together when they are read, since all of them would be quadratic. */
const MOST_EAGER_RUNS = 200;

/** The newest trace that has a run of this id. Only outermost runs are indexed, which keeps writing cheap. */
export function findTrace(database: SqliteFile, runId: string): number | undefined {
  const outermost = "SELECT trace FROM traces WHERE id = ? ORDER BY trace DESC LIMIT 1";
  const inner = `SELECT trace FROM run_ids WHERE instr(ids, ?) AND ? IN (SELECT value FROM json_each(ids))
    ORDER BY segment DESC LIMIT 1`;
  const id = String(runId);
  return (
    database.get<{ trace: number }>(outermost, id) ??
    database.get<{ trace: number }>(inner, JSON.stringify(id), id)
  )?.trace;
}

/** The error for an id that no stored run has. */
export function runNotFound(database: SqliteFile, runId: string): HawserError {
  return new HawserError(
    "run_not_found",
    `There is no run ${preview(runId)} in "${database.path}". Check that it was traced there, and has not been pruned.`,
  );
}

function recordsOf(database: SqliteFile, trace: number): RunRecord[] {
  const sql = `SELECT records, coalesce(ids, '[]') AS ids FROM segments LEFT JOIN run_ids USING (segment)
    WHERE segments.trace = ? ORDER BY segment`;
  const segments = database.all<{ records: string; ids: string }>(sql, trace);
  return mergeRecords(
    segments.flatMap(({ records }): StoredRecord[] => JSON.parse(records)),
    segments.flatMap(({ ids }): string[] => JSON.parse(ids)),
  );
}

/** Gives the whole input of a record, with the messages of the prompts that it follows. */
function inputReader(records: RunRecord[], unpack: (value: Json) => Json): (n: number) => Json {
  const own: Json[] = [];
  const inputOf = (n: number) => (own[n] ??= unpack(records[n]?.input ?? null));
  const replies: Json[] = [];
  const replyOf = (n: number) => {
    const output = records[n]?.output;
    return (replies[n] ??= unpack({
      role: "assistant",
      content: (isRecord(output) && output.content) || [],
    }));
  };
  return (n) => {
    const input = inputOf(n);
    if (records[n]?.follows === undefined || !isRecord(input)) return input;
    const parts: Json[] = [];
    for (let record: RunRecord | undefined = records[n]; record; record = records[record.follows ?? -1]) {
      const part = inputOf(record.n);
      parts.push((isRecord(part) && part.messages) || []);
      if (record.replied) parts.push([replyOf(record.follows ?? -1)]);
    }
    return { ...input, messages: parts.reverse().flatMap((messages) => messages) };
  };
}

/** The run of this id, with the runs beneath it. */
export function readRun(database: SqliteFile, runId: string): TracedRun | undefined {
  const trace = findTrace(database, runId);
  if (trace === undefined) return undefined;
  const { project = "", time = 0 } =
    database.get<{ project: string; time: number }>(
      "SELECT project, start_time AS time FROM traces WHERE trace = ?",
      trace,
    ) ?? {};
  const records = recordsOf(database, trace);
  const unpack = unpacker(database, trace);
  const feedback = Map.groupBy(feedbackOf(database, trace), (item) => item.runId);
  const inputOf = inputReader(records, unpack);
  const runs: TracedRun[] = [];
  for (const {
    n,
    parent: parentIndex,
    sessionId,
    metadata,
    input: _,
    follows: __,
    replied: ___,
    start,
    end,
    output,
    ...record
  } of records) {
    const parent = runs[parentIndex ?? -1];
    const { id } = record;
    const own: Json | undefined = metadata === undefined ? parent?.metadata : unpack(metadata);
    const session = sessionId === undefined ? parent?.sessionId : sessionId;
    const run: TracedRun = {
      rootId: parent?.rootId ?? id,
      project,
      status: end === undefined ? "running" : "done",
      startTime: time + start,
      ...(end !== undefined && { endTime: time + end }),
      ...(session != null && { sessionId: session }),
      tags: parent?.tags ?? [],
      metadata: isRecord(own) ? own : {},
      input: null,
      ...(output !== undefined && { output: unpack(output) }),
      events: [],
      ...record,
      feedback: feedback.get(id) ?? [],
      children: [],
    };
    if (records.length <= MOST_EAGER_RUNS) run.input = inputOf(n);
    else Object.defineProperty(run, "input", { get: () => inputOf(n) });
    runs[n] = run;
    parent?.children.push(run);
  }
  return runs.find((run) => run.id === runId);
}
