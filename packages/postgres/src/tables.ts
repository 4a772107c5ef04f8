import {
  Cancellation,
  HawserError,
  messageOf,
  preview,
  type QueryLimits,
  type QueryResult,
  type TableSource,
} from "@hawser/core";
import { Connections, type PostgresClient, type PostgresPool } from "./connection.ts";
import { codeOf, storeError } from "./errors.ts";

type Cell = QueryResult["rows"][number][number];

/**
 * What a read-only transaction does not stop: reading and writing the server's files, running programs,
 * and writing through another connection. A query can take on any role that its own belongs to.
 */
const POWERS = `
  SELECT session_user AS role, pg_backend_pid() AS pid, EXISTS (
    SELECT FROM pg_roles r WHERE pg_has_role(session_user, r.oid, 'MEMBER') AND (
      rolsuper OR rolreplication
      OR rolname IN ('pg_read_server_files', 'pg_write_server_files', 'pg_execute_server_program', 'pg_signal_backend')
      OR EXISTS (
        SELECT FROM pg_proc p WHERE has_function_privilege(r.oid, p.oid, 'EXECUTE') AND proname IN (
          'pg_read_file', 'pg_read_binary_file', 'pg_ls_dir', 'lo_import', 'lo_export', 'dblink', 'dblink_exec'
        )
      )
    )
  ) AS powerful`;

/** How much longer than the server's own limit to wait for it. */
const GRACE = 2_000;
const LARGEST = 2 ** 30;
/** A syntax error, a write in a read-only transaction, and a write inside a cursor. */
const NOT_A_SELECT = ["42601", "25006", "0A000"];
const BOOLEAN = 16;
const NUMBERS = [20, 21, 23, 700, 701, 1700];

/** Values come as text, so that no date moves to another zone. A number stays text if it would lose digits. */
function toCell(text: string | null, type: number): Cell {
  if (text === null) return null;
  if (type === BOOLEAN) return text === "true";
  const exact =
    NUMBERS.includes(type) &&
    Number.isFinite(Number(text)) &&
    String(Number(text)) === text.replace(/\.0+$|(?<=\.\d*[1-9])0+$/, "");
  return exact ? Number(text) : text;
}

function queryError(cause: unknown, timeout: number): HawserError {
  const state = codeOf(cause);
  if (state === "57014")
    return new HawserError("query_timeout", `The query was stopped after ${timeout} ms. Try a simpler one.`);
  // Classes 08, 53, 57, 58 and XX are faults of the connection or the server. But 08P01 is a $1 with no value.
  if (!/^(?!08(?!P01)|5[378]|XX|EP)[\dA-Z]{5}$/.test(state)) return storeError(cause);
  const hint = ["42P01", "42703"].includes(state)
    ? " Check the names with sql_schema."
    : NOT_A_SELECT.includes(state)
      ? " Only one SELECT statement can be run."
      : "";
  return new HawserError("invalid_query", `The query failed: ${messageOf(cause).slice(0, 500)}.${hint}`, {
    cause,
  });
}

/** The tables that a pool's role may read, for `tableTools`. Give it a role of its own that can only read. */
export class PostgresTables implements TableSource {
  readonly dialect = "PostgreSQL";
  readonly catalog = `
    SELECT t.oid::regclass::text, string_agg(
      quote_ident(attname) || ' ' || format_type(atttypid, atttypmod) || coalesce((
        SELECT string_agg(CASE contype WHEN 'p' THEN ' PRIMARY KEY' ELSE ' REFERENCES ' || confrelid::regclass END, '')
        FROM pg_constraint WHERE conrelid = t.oid AND contype IN ('p', 'f') AND conkey = ARRAY[attnum]
      ), ''), ', ' ORDER BY attnum
    )
    FROM pg_class t JOIN pg_namespace n ON n.oid = relnamespace JOIN pg_attribute ON attrelid = t.oid
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT relispartition AND attnum > 0 AND NOT attisdropped
      AND nspname !~ '^(pg_|information_schema$)' AND has_schema_privilege(n.oid, 'USAGE')
      AND has_column_privilege(t.oid, attnum, 'SELECT')
    GROUP BY t.oid ORDER BY 1`;

  readonly #pool: PostgresPool;
  readonly #connections: Connections;

  constructor({ pool }: { pool: PostgresPool }) {
    this.#pool = pool;
    this.#connections = new Connections(pool, 10_000);
  }

  /** Runs one SELECT in a read-only transaction, on a connection that is closed afterwards. */
  async query(sql: string, limits: QueryLimits): Promise<{ columns: string[]; rows: Cell[][] }> {
    const timeout = Math.min(limits.timeout, LARGEST);
    const waiting = new Connections(this.#pool, timeout + GRACE);
    const client = await waiting.connect();
    const cancellation = new Cancellation(undefined, limits.signal);
    const send: PostgresClient["query"] = (config) => waiting.inTime(cancellation.race(client.query(config)));
    let pid: number | undefined;
    client.on("error", () => {});
    try {
      await send({ text: `BEGIN READ ONLY; SET LOCAL statement_timeout = ${timeout}` });
      // The statement says what its row holds.
      const [session] = (await send({ text: POWERS })).rows as [
        { role: string; pid: number; powerful: boolean },
      ];
      if (session.powerful) {
        throw new HawserError(
          "unsafe_role",
          `The Postgres role ${preview(session.role)} can reach files, programs or other sessions even from a SELECT. ` +
            "Connect as one that can only read: CREATE ROLE reader LOGIN PASSWORD '…'; GRANT SELECT ON ALL TABLES IN SCHEMA public TO reader.",
        );
      }
      pid = session.pid;
      return await select(send, sql, limits);
    } catch (error) {
      if (!cancellation.aborted) throw queryError(error, timeout);
      // The server does not notice a closed connection while it works. If this fails, its time limit holds.
      if (pid) this.#connections.query("SELECT pg_cancel_backend($1)", pid).catch(() => {});
      throw cancellation.reason;
    } finally {
      cancellation.dispose();
      // A SELECT can leave things in a session, such as advisory locks.
      client.release(true);
    }
  }
}

async function select(send: PostgresClient["query"], given: string, { rows: most, cellLength }: QueryLimits) {
  const sql = given.replace(/;[\s;]*(--[^'"\n]*\s*)?$/, "");
  // The server takes only one statement if it has a name, and only a query as a cursor.
  await send({ name: "hawser_check", text: `DECLARE hawser_query NO SCROLL CURSOR FOR ${sql}` });
  const { fields } = await send({ text: "FETCH 0 FROM hawser_query" });
  // It is whole, so it can be wrapped. The server then cuts what is too long before it is sent.
  const names = fields.map((_, index) => `c${index}`);
  const cells = names.map((name) => `left(${name}::text, ${Math.min(cellLength, LARGEST)}) AS ${name}`);
  const text = `SELECT ${cells.join()} FROM (${sql}\n) AS q (${names.join()}) LIMIT ${Math.min(most, LARGEST)}`;
  // Each of its columns is text.
  const rows = (await send({ name: "hawser_query", text })).rows as Record<string, string | null>[];
  return {
    columns: fields.map(({ name }) => name),
    rows: rows.map((row) =>
      fields.map(({ dataTypeID }, index) => toCell(row[`c${index}`] ?? null, dataTypeID)),
    ),
  };
}
