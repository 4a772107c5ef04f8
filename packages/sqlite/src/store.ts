import {
  ChatHistory,
  checkStorable,
  isHawserError,
  type LogEntry,
  type LogName,
  type LogRange,
  type LogStore,
} from "@hawser/core";
import { type FileFormat, SqliteFile, type SqliteOptions } from "./file/index.ts";

const FORMAT: FileFormat = {
  name: "store",
  applicationId: 0x4877734c, // "HwsL"
  version: 1,
  schema: `
    CREATE TABLE entries (id INTEGER PRIMARY KEY, space TEXT, key TEXT, position INTEGER, value TEXT) STRICT;
    CREATE UNIQUE INDEX entries_in_order ON entries (space, key, position) WHERE space IS NOT NULL;
    CREATE INDEX first_entries ON entries (space, position, key) WHERE position = 0;
    CREATE TABLE leases (
      space TEXT, key TEXT, owner TEXT NOT NULL, expires REAL NOT NULL, PRIMARY KEY (space, key)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE erased (bytes INTEGER NOT NULL) STRICT;
    INSERT INTO erased VALUES (0);`,
};

const IN_LOG = "space = ?1 AND key = ?2";
const LENGTH = `(SELECT coalesce(max(position) + 1, 0) FROM entries WHERE ${IN_LOG})`;

/** Logs in one SQLite file, which any number of processes on one machine may share. */
export class SqliteStore implements LogStore {
  readonly persistent: boolean;
  readonly #file: SqliteFile;

  constructor(options: SqliteOptions) {
    this.#file = new SqliteFile(FORMAT, options);
    this.persistent = options.path !== ":memory:";
  }

  async append({ space, key }: LogName, value: string, at?: number): Promise<number | undefined> {
    checkStorable(space, key, value);
    const file = this.#file;
    return file.write(() => {
      const next = file.get<{ next: number }>(`SELECT ${LENGTH} AS next`, space, key)?.next ?? 0;
      if (at !== undefined && at !== next) return undefined;
      file.run("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?)", space, key, next, value);
      return next;
    });
  }

  async read({ space, key }: LogName, { from = 0, limit = Infinity }: LogRange = {}): Promise<LogEntry[]> {
    checkStorable(space, key);
    const sql = `SELECT position, value FROM entries
      WHERE ${IN_LOG} AND position >= ${from < 0 ? `${LENGTH} + ?` : "?"} ORDER BY position LIMIT ?`;
    const most = Math.min(limit, Number.MAX_SAFE_INTEGER);
    const rows = await this.#file.use(() => this.#file.all<LogEntry>(sql, space, key, from, most));
    return Array.from(rows, ({ position, value }) => ({ position, value }));
  }

  async keys(space: string, prefix = ""): Promise<string[]> {
    checkStorable(space, prefix);
    // No byte of UTF-8 is as high as FF.
    const sql = "SELECT key FROM entries WHERE space = ? AND position = 0 AND key >= ? AND key < ? || x'ff'";
    const rows = await this.#file.use(() => this.#file.all<LogName>(sql, space, prefix, prefix));
    return Array.from(rows, ({ key }) => key);
  }

  /**
   * Rows are blanked where they lie. A DELETE makes SQLite move their neighbours between pages, and
   * `secure_delete` never finds the copies that those leave behind.
   */
  async remove({ space, key }: LogName): Promise<void> {
    checkStorable(space, key);
    const file = this.#file;
    await file.write(() => {
      file.run(
        `UPDATE erased SET bytes = bytes + (SELECT total(octet_length(value)) FROM entries WHERE ${IN_LOG})`,
        space,
        key,
      );
      file.run(
        `UPDATE entries SET space = NULL, key = NULL, position = NULL, value = NULL WHERE ${IN_LOG}`,
        space,
        key,
      );
    });
    await this.#compact();
    await file.checkpoint();
  }

  async lease({ space, key }: LogName, owner: string, ttl: number): Promise<string> {
    checkStorable(space, key, owner);
    const file = this.#file;
    return file.writeUnsynced(() => {
      const now = Date.now();
      const sql = `SELECT owner FROM leases WHERE ${IN_LOG} AND owner <> ? AND expires > ?`;
      const held = file.get<{ owner: string }>(sql, space, key, owner, now);
      if (!held) file.run("REPLACE INTO leases VALUES (?, ?, ?, ?)", space, key, owner, now + ttl);
      return held?.owner ?? owner;
    });
  }

  async release({ space, key }: LogName, owner: string): Promise<void> {
    checkStorable(space, key, owner);
    const sql = `DELETE FROM leases WHERE ${IN_LOG} AND owner = ?`;
    await this.#file.writeUnsynced(() => this.#file.run(sql, space, key, owner));
  }

  /** Lets go of the file. A later call opens it again. */
  close(): void {
    this.#file.close();
  }

  /** Rewrites the file once a third of it is blank, which keeps the cost in step with what was erased. */
  async #compact(): Promise<void> {
    const file = this.#file;
    const due =
      "SELECT 1 FROM erased, pragma_page_count, pragma_page_size WHERE bytes * 3 > page_count * page_size";
    try {
      await file.use(() => {
        if (!file.get(due)) return;
        file.exec("DELETE FROM entries WHERE space IS NULL; VACUUM; UPDATE erased SET bytes = 0");
      });
    } catch (error) {
      // The log is erased all the same, and the next removal tries again.
      if (!isHawserError(error, "store_full")) throw error;
    }
  }
}

/** Conversations in a SQLite file. */
export class SqliteChatHistory extends ChatHistory {
  declare readonly store: SqliteStore;

  constructor(options: SqliteOptions) {
    super(new SqliteStore(options));
  }

  /** Lets go of the file. A later call opens it again. */
  close(): void {
    this.store.close();
  }
}
