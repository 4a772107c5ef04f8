import {
  after,
  Cancellation,
  ChatHistory,
  checkCount,
  checkStorable,
  HawserError,
  type LogEntry,
  type LogName,
  type LogRange,
  type LogStore,
} from "@hawser/core";
import { storeError } from "./errors.ts";
import { SCRIPTS } from "./scripts.ts";

/** What Hawser uses of a client from `redis` 5 or later. */
export interface RedisClient {
  readonly isReady: boolean;
  sendCommand(args: string[], options: { abortSignal: AbortSignal; typeMapping: {} }): Promise<unknown>;
  on(event: "error", listener: () => void): unknown;
  listenerCount(event: "error"): number;
}

/** Options of `RedisStore` and `RedisChatHistory`. */
export interface RedisOptions {
  /** From `createClient` in `redis`. It stays yours to connect and to close. */
  client: RedisClient;
  /** Starts each key. The default is "hawser". */
  prefix?: string;
  /** How long to wait for each answer from the server, in milliseconds. The default is 5,000. */
  timeout?: number;
}

const LONGEST_LOG = 2 ** 32;

/** Logs in Redis or Valkey. They are durable with `appendonly yes`, `appendfsync always` and no eviction. */
export class RedisStore implements LogStore {
  readonly persistent: boolean = true;
  readonly #client: RedisClient;
  readonly #prefix: string;
  readonly #timeout: number;
  /** The last call's failure. While the client stays offline, turns that queued behind it need not wait too. */
  #failure: HawserError | undefined;

  constructor({ client, prefix = "hawser", timeout = 5_000 }: RedisOptions) {
    if (typeof client?.isReady !== "boolean") {
      throw new HawserError(
        "invalid_option",
        'client must come from "redis": await createClient(…).connect().',
      );
    }
    checkStorable(prefix);
    this.#client = client;
    this.#prefix = prefix;
    this.#timeout = checkCount("timeout", timeout);
    // A client with no listener ends the process when the server goes away.
    if (client.listenerCount("error") === 0) client.on("error", () => {});
  }

  async append(log: LogName, value: string, at?: number): Promise<number | undefined> {
    const position = await this.#run<number>(
      "append",
      log,
      log.key,
      value,
      ...(at === undefined ? [] : [at]),
    );
    return position < 0 ? undefined : position;
  }

  async read(log: LogName, { from = 0, limit = Infinity }: LogRange = {}): Promise<LogEntry[]> {
    const range = [Math.max(-LONGEST_LOG, Math.min(from, LONGEST_LOG)), Math.min(limit, LONGEST_LOG)];
    const [start, values] = await this.#run<[number, string[]]>("read", log, ...range);
    return values.map((value, index) => ({ position: start + index, value }));
  }

  keys(space: string, prefix = ""): Promise<string[]> {
    return this.#run("keys", { space, key: "" }, prefix);
  }

  async remove(log: LogName): Promise<void> {
    await this.#run("remove", log, log.key);
  }

  lease(log: LogName, owner: string, ttl: number): Promise<string> {
    return this.#run("lease", log, owner, Math.max(1, Math.ceil(ttl)));
  }

  async release(log: LogName, owner: string): Promise<void> {
    await this.#run("release", log, owner);
  }

  async #run<Reply>(script: keyof typeof SCRIPTS, { space, key }: LogName, ...values: (string | number)[]) {
    const args = values.map(String);
    checkStorable(space, key, ...args);
    if (this.#failure && !this.#client.isReady) throw this.#failure;
    const name = JSON.stringify([space, key]);
    const keys = ["format", `log:${name}`, `keys:${JSON.stringify(space)}`, `lease:${name}`];
    const command = ["EVAL", SCRIPTS[script], "4", ...keys.map((part) => `${this.#prefix}:${part}`), ...args];
    const wait = new Cancellation();
    const cancel = after(this.#timeout, () => {
      const message = `Redis did not answer within ${this.#timeout} ms. Check that the server is up, or raise timeout.`;
      wait.abort(new HawserError("store_unavailable", message));
    });
    try {
      // The signal takes a command out of the offline queue, so that it is not sent after it has failed.
      const reply = await wait.race(
        this.#client.sendCommand(command, { abortSignal: wait.signal, typeMapping: {} }),
      );
      this.#failure = undefined;
      // Each script gives one shape of reply.
      return reply as Reply;
    } catch (cause) {
      const error = storeError(`${this.#prefix}:format`, wait.aborted ? wait.reason : cause);
      this.#failure = wait.aborted ? error : undefined;
      throw error;
    } finally {
      cancel();
    }
  }
}

/** Conversations in Redis or Valkey. */
export class RedisChatHistory extends ChatHistory {
  constructor(options: RedisOptions) {
    super(new RedisStore(options));
  }
}
