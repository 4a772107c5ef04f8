import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  DatabaseSync,
  type SQLInputValue,
  type StatementResultingChanges,
  type StatementSync,
} from "node:sqlite";
import { checkCount, HawserError, isHawserError, isRecord, preview, sleep } from "@hawser/core";
import { storeError } from "../errors.ts";

/** Where a SQLite store is kept. */
export interface SqliteOptions {
  /** The file. It and its folder are made on first use, for their owner alone. */
  path: string;
  /** How long to wait while another process writes, in milliseconds. The default is 10,000. */
  timeout?: number;
}

/** One kind of file that Hawser keeps. */
export interface FileFormat {
  name: string;
  applicationId: number;
  version: number;
  schema: string;
  /** Run each time that the file is opened, after the defaults, which favour safety over speed. */
  pragmas?: string;
}

/** Thrown where SQLite reports a lock in a result, to look like one that it throws. */
const LOCKED = Object.assign(new Error("database is locked"), { errcode: 5 });

/** A SQLite file of one format, opened on first use. Queries run only inside `use`, `read` or a `write`. */
export class SqliteFile {
  readonly path: string;
  readonly #format: FileFormat;
  readonly #timeout: number;
  readonly #statements = new Map<string, StatementSync>();
  #open: DatabaseSync | undefined;

  constructor(format: FileFormat, { path, timeout = 10_000 }: SqliteOptions) {
    if (typeof path !== "string" || path === "") {
      throw new HawserError("invalid_option", `path must name a SQLite file, but is ${preview(path)}.`);
    }
    this.path = path === ":memory:" ? path : resolve(path);
    this.#format = format;
    this.#timeout = checkCount("timeout", timeout, 0);
  }

  /** Runs `work`, and again while the file is locked. SQLite's own wait would block the event loop. */
  async use<T>(work: () => T): Promise<T> {
    const attempts = this.#attempts(work);
    for (let next = attempts.next(); ; next = attempts.next()) {
      if (next.done) return next.value;
      await sleep(next.value);
    }
  }

  /** Like `use`, for the moment of exit, when nothing can be awaited. */
  useBlocking(work: () => void): void {
    for (const pause of this.#attempts(work))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  }

  /** Runs `work` as one transaction, at once. It throws `store_busy` if the file is locked. */
  writeNow<T>(work: () => T): T {
    return this.#explained(() => transaction(this.#database, "BEGIN IMMEDIATE", work));
  }

  /** Runs `work` on one snapshot. */
  read<T>(work: () => T): Promise<T> {
    return this.use(() => transaction(this.#database, "BEGIN", work));
  }

  /** Runs `work` as one transaction, which is on the disk when this resolves. */
  write<T>(work: () => T): Promise<T> {
    return this.use(() => this.writeNow(work));
  }

  /** Like `write`, for what need not outlast a power cut. It does not wait for the disk. */
  writeUnsynced<T>(work: () => T): Promise<T> {
    return this.use(() => {
      this.exec("PRAGMA synchronous = NORMAL");
      try {
        return transaction(this.#database, "BEGIN IMMEDIATE", work);
      } finally {
        this.exec("PRAGMA synchronous = FULL");
      }
    });
  }

  /** Empties the write-ahead log, which keeps earlier copies of pages. */
  checkpoint(): Promise<void> {
    return this.use(() => {
      if (this.get<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")?.busy) throw LOCKED;
    });
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  run(sql: string, ...values: SQLInputValue[]): StatementResultingChanges {
    return this.#prepare(sql).run(...values);
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    // The tables are STRICT, so a query says what its rows hold.
    return this.#prepare(sql).all(...values) as Row[];
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** A later call opens the file again. */
  close(): void {
    this.#statements.clear();
    this.#open?.close();
    this.#open = undefined;
  }

  /** Yields how long to wait before each new attempt. */
  *#attempts<T>(work: () => T): Generator<number, T> {
    let deadline: number | undefined;
    for (let pause = 2; ; pause = Math.min(pause * 2, 25)) {
      try {
        return this.#explained(work);
      } catch (error) {
        deadline ??= performance.now() + this.#timeout;
        if (!isHawserError(error, "store_busy") || performance.now() >= deadline) throw error;
      }
      yield Math.random() * pause;
    }
  }

  #explained<T>(work: () => T): T {
    try {
      return work();
    } catch (cause) {
      throw storeError(this.path, cause);
    }
  }

  #prepare(sql: string): StatementSync {
    return this.#statements.getOrInsertComputed(sql, () => this.#database.prepare(sql));
  }

  get #database(): DatabaseSync {
    if (this.#open) return this.#open;
    if (this.path !== ":memory:") createPrivately(this.path);
    const database = new DatabaseSync(this.path);
    try {
      const blank = this.#isBlank(database);
      database.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON");
      database.exec(this.#format.pragmas ?? "");
      if (blank) {
        const { applicationId, version, schema } = this.#format;
        database.exec("PRAGMA journal_mode = WAL");
        transaction(database, "BEGIN IMMEDIATE", () => {
          if (!this.#isBlank(database)) return;
          database.exec(
            `PRAGMA application_id = ${applicationId}; PRAGMA user_version = ${version}; ${schema}`,
          );
        });
      }
    } catch (error) {
      database.close();
      throw error;
    }
    return (this.#open = database);
  }

  /** Whether the file holds nothing yet. It throws unless it is that, or ours. */
  #isBlank(database: DatabaseSync): boolean {
    const { name, applicationId, version } = this.#format;
    const found = database
      .prepare(
        `SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_schema) AS used
         FROM pragma_application_id, pragma_user_version`,
      )
      .get();
    if (!found?.application_id && !found?.user_version && !found?.used) return true;
    if (found.application_id !== applicationId) {
      throw new HawserError(
        "store_foreign",
        `The SQLite file "${this.path}" is not a Hawser ${name}, and was left as it is. Give another path.`,
      );
    }
    if (found.user_version === version) return false;
    throw new HawserError(
      "store_version",
      `The SQLite file "${this.path}" has format version ${preview(found.user_version)}, and this release reads up to ${version}. Upgrade Hawser.`,
    );
  }
}

function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // Only a new file is opened: closing any descriptor of a file drops this process's locks on it.
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if (!isRecord(error) || error.code !== "EEXIST") throw error;
  }
}

function transaction<T>(database: DatabaseSync, begin: string, work: () => T): T {
  database.exec(begin);
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    try {
      database.exec("ROLLBACK");
    } catch {
      // After some faults, such as a full disk, SQLite has rolled back already.
    }
    throw error;
  }
}
