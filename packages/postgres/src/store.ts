import { createHash } from "node:crypto";
import {
  ChatHistory,
  checkStorable,
  type LogEntry,
  type LogName,
  type LogRange,
  type LogStore,
} from "@hawser/core";
import { Connections, type PostgresPool } from "./connection.ts";
import { checkName, setUpOnce } from "./format.ts";

/** Options of `PostgresStore` and `PostgresChatHistory`. */
export interface PostgresOptions {
  /** From `pg`. It stays yours to end. */
  pool: PostgresPool;
  /** Starts the name of each table. The default is "hawser". */
  prefix?: string;
  /** How long to wait for each answer from the server, in milliseconds. The default is 10,000. */
  timeout?: number;
}

const LONGEST_LOG = 2 ** 31 - 1;

/** A digest, since a name can be longer than an index allows. */
function idOf({ space, key }: LogName): Buffer {
  checkStorable(space, key);
  return createHash("sha256").update(`${space}\0${key}`).digest();
}

/** Logs in Postgres. Each call is one statement, so no connection is held while a model or a tool works. */
export class PostgresStore implements LogStore {
  readonly persistent: boolean = true;
  readonly #connections: Connections;
  readonly #prefix: string;
  readonly #setUp: () => Promise<void>;

  constructor({ pool, prefix = "hawser", timeout = 10_000 }: PostgresOptions) {
    this.#connections = new Connections(pool, timeout);
    this.#prefix = checkName("prefix", prefix);
    this.#setUp = setUpOnce(this.#connections, {
      name: "store",
      version: 1,
      marker: `${prefix}_format`,
      tables: [`${prefix}_logs`, `${prefix}_entries`, `${prefix}_leases`],
      schema: `
        CREATE TABLE ${prefix}_logs (id bytea PRIMARY KEY, space text NOT NULL, key text NOT NULL, length integer NOT NULL);
        CREATE INDEX ON ${prefix}_logs (space);
        CREATE TABLE ${prefix}_entries (
          log bytea REFERENCES ${prefix}_logs ON DELETE CASCADE, position integer, value text NOT NULL,
          PRIMARY KEY (log, position)
        );
        CREATE TABLE ${prefix}_leases (log bytea PRIMARY KEY, owner text NOT NULL, expires timestamptz NOT NULL)`,
    });
  }

  async append(log: LogName, value: string, at?: number): Promise<number | undefined> {
    checkStorable(value);
    const logs = `${this.#prefix}_logs`;
    // The lock on the log's row puts its writers in order.
    const [grow, ...values] = at
      ? [`UPDATE ${logs} SET length = length + 1 WHERE id = $1 AND length = $3`, at]
      : [
          `INSERT INTO ${logs} VALUES ($1, $3, $4, 1) ON CONFLICT (id)
           DO ${at === 0 ? "NOTHING" : `UPDATE SET length = ${logs}.length + 1`}`,
          log.space,
          log.key,
        ];
    const [entry] = await this.#query<LogEntry>(
      `WITH grown AS (${grow} RETURNING length)
       INSERT INTO ${this.#prefix}_entries SELECT $1, length - 1, $2 FROM grown RETURNING position`,
      idOf(log),
      value,
      ...values,
    );
    return entry?.position;
  }

  async read(log: LogName, { from = 0, limit = Infinity }: LogRange = {}): Promise<LogEntry[]> {
    const start = from < 0 ? `(SELECT length FROM ${this.#prefix}_logs WHERE id = $1) + $2` : "$2";
    return this.#query<LogEntry>(
      `SELECT position, value FROM ${this.#prefix}_entries
       WHERE log = $1 AND position >= ${start} ORDER BY position LIMIT $3`,
      idOf(log),
      Math.max(-LONGEST_LOG, Math.min(from, LONGEST_LOG)),
      Math.min(limit, LONGEST_LOG),
    );
  }

  async keys(space: string, prefix = ""): Promise<string[]> {
    checkStorable(space, prefix);
    const sql = `SELECT key FROM ${this.#prefix}_logs WHERE space = $1 AND starts_with(key, $2)`;
    const rows = await this.#query<LogName>(sql, space, prefix);
    return rows.map(({ key }) => key);
  }

  async remove(log: LogName): Promise<void> {
    await this.#query(`DELETE FROM ${this.#prefix}_logs WHERE id = $1`, idOf(log));
  }

  async lease(log: LogName, owner: string, ttl: number): Promise<string> {
    checkStorable(owner);
    const free = "held.owner = $2 OR held.expires <= now()";
    const [lease] = await this.#query<{ owner: string }>(
      `INSERT INTO ${this.#prefix}_leases AS held VALUES ($1, $2, now() + $3 * interval '1 millisecond')
       ON CONFLICT (log) DO UPDATE SET
         owner = CASE WHEN ${free} THEN excluded.owner ELSE held.owner END,
         expires = CASE WHEN ${free} THEN excluded.expires ELSE held.expires END
       RETURNING owner`,
      idOf(log),
      owner,
      ttl,
    );
    return lease?.owner ?? "";
  }

  async release(log: LogName, owner: string): Promise<void> {
    checkStorable(owner);
    await this.#query(`DELETE FROM ${this.#prefix}_leases WHERE log = $1 AND owner = $2`, idOf(log), owner);
  }

  async #query<Row>(text: string, ...values: unknown[]): Promise<Row[]> {
    await this.#setUp();
    return this.#connections.query<Row>(text, ...values);
  }
}

/** Conversations in Postgres. */
export class PostgresChatHistory extends ChatHistory {
  constructor(options: PostgresOptions) {
    super(new PostgresStore(options));
  }
}
