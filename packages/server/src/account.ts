import type { StoredRun } from "@hawser/agents";
import { type ChatHistory, encodeRecord, type LogStore, newRunId } from "@hawser/core";
import { z } from "zod";
import { notFound } from "./http/errors.ts";
import type { Servable } from "./options.ts";

/** A session's id as a client writes it. With no slash in it, `user/session` splits in only one way. */
export const SessionId = z
  .string()
  .max(128)
  .regex(/^[^/\p{Cc}\p{Cs}]+$/u, "a session id is text with no slash or control character");

const RUN_ID = /^[^\p{Cc}\p{Cs}]{1,256}$/u;
const UUID_LENGTH = 36;
const encoder = new TextEncoder();

/** What belongs to one user. Every id from a request comes through here. */
export class Account {
  readonly userId: string;
  readonly #agent: Servable;
  readonly #store: LogStore | undefined;

  constructor(agent: Servable, userId: string) {
    this.userId = userId;
    this.#agent = agent;
    this.#store = agent.memory?.history.store ?? agent.config?.store;
  }

  /** The id under which the history keeps this user's session. */
  sessionKey(sessionId: string): string {
    return `${this.userId}/${sessionId}`;
  }

  /** Lists a session as this user's, so that listing theirs need not read everybody's. */
  async addSession(sessionId: string): Promise<void> {
    if (this.#agent.memory) await this.#add("user-sessions", sessionId);
  }

  async sessions(): Promise<string[]> {
    return (await this.#list("user-sessions")).sort();
  }

  /** The history that holds this session. It throws a 404 unless the session is this user's. */
  async historyOf(sessionId: string): Promise<ChatHistory> {
    const history = this.#agent.memory?.history;
    const isListed =
      SessionId.safeParse(sessionId).success &&
      (await history?.store.read(this.#log("user-sessions", sessionId)))?.length;
    if (history && isListed) return history;
    throw notFound("session");
  }

  async deleteSession(sessionId: string): Promise<void> {
    const history = await this.historyOf(sessionId);
    await history.delete(this.sessionKey(sessionId));
    await history.store.remove(this.#log("user-sessions", sessionId));
    // A turn that began meanwhile found the session listed, and must not be left out of the list.
    if ((await history.turns(this.sessionKey(sessionId), { limit: 1 })).length > 0)
      await this.addSession(sessionId);
  }

  /** A new run's id. It ends in a digest of its owner, so whose it is can be told with nothing stored. */
  async newRunId(uuid = newRunId()): Promise<string> {
    const digest = await crypto.subtle.digest("SHA-256", encoder.encode(uuid + this.userId));
    const view = new DataView(digest);
    return `${uuid}-${[0, 8].map((at) => view.getBigUint64(at).toString(36)).join("")}`;
  }

  /** Throws a 404 unless the run, stored or not, is this user's. */
  async requireRun(runId: string): Promise<void> {
    if (runId !== (await this.newRunId(runId.slice(0, UUID_LENGTH)))) await this.storedRun(runId);
  }

  /** A stored run, with its session as the client knows it. It throws a 404 unless the run is this user's. */
  async storedRun(runId: string): Promise<Omit<StoredRun, "userId">> {
    const run = await this.#find(runId);
    if (run) return run;
    throw notFound("run");
  }

  /** Lists a run among those that wait for this user, or takes it off that list. */
  async setPaused(runId: string, paused: boolean): Promise<void> {
    await (paused ? this.#add("user-paused", runId) : this.#store?.remove(this.#log("user-paused", runId)));
  }

  async pausedRuns(): Promise<Omit<StoredRun, "userId">[]> {
    const runs = [];
    for (const runId of (await this.#list("user-paused")).sort()) {
      const run = await this.#find(runId);
      if (run?.status === "paused") runs.push(run);
      else if (run?.status !== "unfinished") await this.setPaused(runId, false);
    }
    return runs;
  }

  async #find(runId: string): Promise<Omit<StoredRun, "userId"> | undefined> {
    const run = RUN_ID.test(runId) ? await this.#agent.getRun?.(runId) : undefined;
    if (run?.userId !== this.userId) return undefined;
    const prefix = this.sessionKey("");
    const sessionId = run.sessionId?.startsWith(prefix) ? run.sessionId.slice(prefix.length) : undefined;
    return { runId, sessionId, status: run.status, pending: run.pending };
  }

  #log(list: string, key: string) {
    return { space: `${list}:${this.userId}`, key };
  }

  async #add(list: string, key: string): Promise<void> {
    await this.#store?.append(this.#log(list, key), encodeRecord({ time: Date.now() }), 0);
  }

  async #list(list: string): Promise<string[]> {
    return (await this.#store?.keys(this.#log(list, "").space)) ?? [];
  }
}
