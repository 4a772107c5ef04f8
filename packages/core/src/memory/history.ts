import { checkCount, HawserError, preview } from "../errors.ts";
import type { Message, MessageInput } from "../messages/message.ts";
import { toMessages } from "../messages/normalize.ts";
import type { Cancellation } from "../runnable/cancellation.ts";
import { SUB_SESSION } from "../runnable/run.ts";
import { InMemoryStore } from "../stores/in-memory.ts";
import { withLock } from "../stores/lock.ts";
import { checkId, decodeRecord, encodeRecord } from "../stores/records.ts";
import type { LogName, LogRange, LogStore } from "../stores/store.ts";

/** One exchange: the user's message, any tool calls with their results, and the answer. */
export interface Turn {
  position: number;
  /** Milliseconds since the epoch. */
  time: number;
  /** The run that made it, which is how a resumed run knows that its turn is already stored. */
  runId?: string;
  messages: Message[];
}

/** A summary of the first `turns` turns of a session. */
export interface Summary {
  turns: number;
  text: string;
}

/** Everything said in one session. */
export interface SessionExport {
  format: "hawser-session";
  version: 1;
  sessionId: string;
  turns: Turn[];
  summary?: Summary;
}

/** The log that holds the steps of an agent's run. */
export function runLog(runId: string): LogName {
  return { space: "run", key: checkId("A run id", runId) };
}

/** Each database would make something else of a fraction or a negative limit. */
function checkRange(range: LogRange = {}): LogRange {
  const { from = 0, limit = Infinity } = range;
  if (typeof range !== "object" || typeof from !== "number" || Math.trunc(from) !== from) {
    throw new HawserError(
      "invalid_option",
      `A range is { from, limit } in whole numbers, such as { from: -3 }, but is ${preview(range)}.`,
    );
  }
  checkCount("limit", limit, 0);
  return range;
}

/** Every conversation in a store. Turns are only ever appended, each one whole. */
export class ChatHistory {
  readonly store: LogStore;

  constructor(store: LogStore) {
    this.store = store;
  }

  /** The session that `sessionId` means. Only a history in memory has a default one. */
  resolve(sessionId: string | undefined): string {
    if (sessionId !== undefined) return checkId("A sessionId", sessionId);
    if (!this.store.persistent) return "default";
    throw new HawserError(
      "missing_session",
      "A persistent history needs a sessionId, or all users would share one conversation. Pass { sessionId } as the run's options.",
    );
  }

  /** Everything ever said in a session, oldest first. */
  async messages(sessionId?: string): Promise<Message[]> {
    return (await this.turns(sessionId)).flatMap((turn) => turn.messages);
  }

  /** Some or all of a session's turns. `{ from: -3 }` gives the last three. */
  async turns(sessionId?: string, range?: LogRange): Promise<Turn[]> {
    const log = this.turnsLog(sessionId);
    return (await this.store.read(log, checkRange(range))).map((entry) => {
      const { time, runId, messages } = decodeRecord<Turn>(log, entry);
      return { position: entry.position, time, runId, messages };
    });
  }

  /** Adds one turn: all of its messages or, if it fails, none. */
  async append(
    sessionId: string | undefined,
    messages: readonly MessageInput[],
    runId?: string,
  ): Promise<void> {
    const record = { time: Date.now(), runId, messages: toMessages(messages) };
    await this.store.append(this.turnsLog(sessionId), encodeRecord(record));
  }

  /** The latest summary of a session, if it has one. */
  async summary(sessionId?: string): Promise<Summary | undefined> {
    const log = this.#log("summaries", sessionId);
    const [entry] = await this.store.read(log, { from: -1 });
    if (!entry) return undefined;
    const { turns, text } = decodeRecord<Summary>(log, entry);
    return { turns, text };
  }

  /** Records a newer summary. The turns that it covers stay. */
  async addSummary(sessionId: string | undefined, summary: Summary): Promise<void> {
    await this.store.append(this.#log("summaries", sessionId), encodeRecord(summary));
  }

  /** Notes that an agent's stored run belongs to a session, so that it is deleted with it. */
  async addRun(sessionId: string | undefined, runId: string): Promise<void> {
    await this.store.append(this.#log("session-runs", sessionId), encodeRecord({ runId }));
  }

  /** The ids of a session's stored runs, oldest first. */
  async runs(sessionId?: string, range?: LogRange): Promise<string[]> {
    const log = this.#log("session-runs", sessionId);
    return (await this.store.read(log, checkRange(range))).map(
      (entry) => decodeRecord<{ runId: string }>(log, entry).runId,
    );
  }

  /** The ids of all sessions that hold anything and start with `prefix`, sorted. */
  async sessions(prefix = ""): Promise<string[]> {
    const ids = [
      ...(await this.store.keys("turns", prefix)),
      ...(await this.store.keys("session-runs", prefix)),
    ];
    // What is listed here may be deleted, so a store that ignores the prefix must not be believed.
    return [...new Set(ids)].filter((id) => id.startsWith(prefix)).sort();
  }

  /** A session as plain JSON. */
  async export(sessionId: string): Promise<SessionExport> {
    const summary = await this.summary(sessionId);
    const turns = await this.turns(sessionId);
    return { format: "hawser-session", version: 1, sessionId, turns, ...(summary && { summary }) };
  }

  /** Erases a session with its summaries, runs and sub-agents' sessions, once any turn in progress has ended. */
  async delete(sessionId: string): Promise<void> {
    await this.exclusively(sessionId, undefined, async () => {
      for (const other of await this.sessions(sessionId + SUB_SESSION)) await this.delete(other);
      // The turns go last, so that a deletion that is cut short leaves the session listed.
      for (const runId of await this.runs(sessionId)) await this.store.remove(runLog(runId));
      for (const space of ["summaries", "session-runs", "turns"])
        await this.store.remove(this.#log(space, sessionId));
    });
  }

  /** Runs `work` while no other turn of the session runs, in any process. */
  exclusively<T>(
    sessionId: string,
    cancellation: Cancellation | undefined,
    work: () => Promise<T>,
  ): Promise<T> {
    return withLock(this.store, this.turnsLog(sessionId), cancellation, work);
  }

  /** The log of a session's turns. Whoever has its lease has the session. */
  turnsLog(sessionId: string | undefined): LogName {
    return this.#log("turns", sessionId);
  }

  #log(space: string, sessionId: string | undefined): LogName {
    return { space, key: this.resolve(sessionId) };
  }
}

/** A history that lasts as long as the process. It is the default of every memory. */
export class InMemoryChatHistory extends ChatHistory {
  constructor() {
    super(new InMemoryStore());
  }
}
