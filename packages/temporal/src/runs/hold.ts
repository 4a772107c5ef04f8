import { HawserError, type LogName, type LogStore, preview } from "@hawser/core";

/** It must outlast the gap between two activities. Should it run out, another turn may come between them. */
const LEASE_TTL = 60_000;

/** Another has the lease. A class tells this from an error of the user's with the same code. */
export class Busy extends HawserError {
  constructor(log: LogName) {
    super("busy", `Waiting for another turn of ${preview(log.key)}.`);
  }
}

/**
 * The lease that `withLock` takes, held by a run and not by a process. Each activity renews it, so
 * turns on Temporal and turns in a plain process wait for each other.
 */
export class Hold {
  readonly #store: LogStore;
  readonly #log: LogName;
  readonly #owner: string;

  constructor(store: LogStore, log: LogName, runId: string) {
    this.#store = store;
    this.#log = log;
    this.#owner = `temporal:${encodeURIComponent(runId)}`;
  }

  /** Runs `work` under the lease, and keeps it. If another has it, this throws `Busy`: waiting would use up a worker's slot. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    const take = () => this.#store.lease(this.#log, this.#owner, LEASE_TTL);
    if ((await take()) !== this.#owner) throw new Busy(this.#log);
    let renewal: Promise<unknown> | undefined;
    const timer = setInterval(() => {
      renewal = take().catch(() => {});
    }, LEASE_TTL / 4);
    try {
      return await work();
    } finally {
      clearInterval(timer);
      await renewal;
    }
  }

  release(): Promise<void> {
    return this.#store.release(this.#log, this.#owner);
  }
}
