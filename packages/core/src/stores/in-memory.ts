import type { LogEntry, LogName, LogRange, LogStore } from "./store.ts";

/** A store that lasts as long as the process. */
export class InMemoryStore implements LogStore {
  readonly persistent: boolean = false;
  readonly #spaces = new Map<string, Map<string, string[]>>();
  readonly #leases = new Map<string, { owner: string; until: number }>();

  async append({ space, key }: LogName, value: string, at?: number): Promise<number | undefined> {
    const logs = this.#spaces.get(space) ?? new Map<string, string[]>();
    const values = logs.get(key) ?? [];
    if (at !== undefined && at !== values.length) return undefined;
    this.#spaces.set(space, logs.set(key, values));
    return values.push(value) - 1;
  }

  async read({ space, key }: LogName, { from = 0, limit = Infinity }: LogRange = {}): Promise<LogEntry[]> {
    const values = this.#spaces.get(space)?.get(key) ?? [];
    const start = from < 0 ? Math.max(0, values.length + from) : from;
    return values.slice(start, start + limit).map((value, index) => ({ position: start + index, value }));
  }

  async keys(space: string, prefix = ""): Promise<string[]> {
    return [...(this.#spaces.get(space)?.keys() ?? [])].filter((key) => key.startsWith(prefix));
  }

  async remove({ space, key }: LogName): Promise<void> {
    const logs = this.#spaces.get(space);
    if (logs?.delete(key) && logs.size === 0) this.#spaces.delete(space);
  }

  async lease({ space, key }: LogName, owner: string, ttl: number): Promise<string> {
    const name = JSON.stringify([space, key]);
    const held = this.#leases.get(name);
    if (held && held.owner !== owner && held.until > Date.now()) return held.owner;
    this.#leases.set(name, { owner, until: Date.now() + ttl });
    return owner;
  }

  async release({ space, key }: LogName, owner: string): Promise<void> {
    const name = JSON.stringify([space, key]);
    if (this.#leases.get(name)?.owner === owner) this.#leases.delete(name);
  }
}
