import { setTimeout as sleep } from "node:timers/promises";
import { tableTools } from "@hawser/core";
import { beforeAll, expect, test } from "@jest/globals";
import { usePostgres } from "../test/server.ts";
import { PostgresTables } from "./index.ts";

const postgres = usePostgres();
const poolOf = (role) =>
  postgres.newPool({ connectionString: postgres.service.url.replace("postgres@", `${role}@`), max: 1 });
let pool;
const toolsWith = (options) => tableTools(new PostgresTables({ pool }), options);
const query = (sql) => toolsWith()[1].run(sql);

/** Waits until `sql` gives no row. */
async function untilNone(sql) {
  while ((await postgres.pool.query(sql)).rowCount > 0) await sleep(20);
}

beforeAll(async () => {
  // The role may write, so that it is the transaction that is seen to refuse.
  await postgres.pool.query(`
    CREATE TABLE people (id serial PRIMARY KEY, name text, born date);
    CREATE TABLE "Orders" (person integer REFERENCES people, total numeric(8, 2));
    INSERT INTO people (name, born) VALUES ('Ada', '1815-12-10'), ('Борис', NULL);
    CREATE FUNCTION wipe() RETURNS void LANGUAGE sql AS 'DELETE FROM people';
    CREATE ROLE app LOGIN;
    GRANT ALL ON ALL TABLES IN SCHEMA public TO app;
    GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO app;
    CREATE TABLE salaries (amount integer);
    CREATE ROLE deputy LOGIN NOINHERIT IN ROLE postgres;
    CREATE ROLE filer LOGIN;
    GRANT EXECUTE ON FUNCTION pg_read_file(text) TO filer`);
  pool = poolOf("app");
});

test("the schema has the tables that the role may read, with keys and sample rows", async () => {
  expect(await toolsWith()[0].run("*")).toBe(
    'Table "Orders" (person integer REFERENCES people, total numeric(8,2))\nIt has no rows.\n\n' +
      'Table people (id integer PRIMARY KEY, name text, born date)\nSome of its rows:\n[1,"Ada","1815-12-10"]\n[2,"Борис",null]',
  );
});

test.each([
  ["SELECT id, id FROM people ORDER BY 1 DESC; -- done", 'Columns: ["id","id"]\n[2,2]\n[1,1]'],
  ["SELECT '; --' AS a -- why", 'Columns: ["a"]\n["; --"]'],
  ["SELECT name FROM people WHERE false", 'Columns: ["name"]\nNo rows.'],
  [
    "SELECT 9007199254740993 a, 1.50 b, 100.00 c, true d, '7' e, 'NaN'::float f",
    'Columns: ["a","b","c","d","e","f"]\n["9007199254740993",1.5,100,true,"7","NaN"]',
  ],
  ["SELECT repeat('x', 5000000) a", `Columns: ["a"]\n["${"x".repeat(1_000)}…[cut]"]`],
])("runs %j", async (sql, result) => {
  expect(await query(sql)).toBe(result);
});

test.each([
  "DROP TABLE people",
  "SELECT 1; COMMIT; DELETE FROM people",
  "WITH gone AS (DELETE FROM people RETURNING *) SELECT * FROM gone",
  "SELECT wipe()",
  "SELECT set_config('transaction_read_only', 'off', false), wipe()",
  "SELECT nextval('people_id_seq')",
  "SELECT * INTO copied FROM people",
  "COPY people TO STDOUT",
  "SELECT pg_read_file('PG_VERSION')",
  "SELECT * FROM salaries",
  "SELECT 1) AS a, (SELECT 2",
])("refuses %j", async (sql) => {
  await expect(query(sql)).rejects.toMatchObject({ code: "invalid_query" });
  expect((await postgres.pool.query("SELECT FROM people")).rowCount).toBe(2);
});

test.each(["postgres", "deputy", "filer"])("refuses the role %s, which can reach files", async (role) => {
  const [, select] = tableTools(new PostgresTables({ pool: poolOf(role) }));
  await expect(select.run("SELECT 1")).rejects.toMatchObject({ code: "unsafe_role" });
});

test("an endless result is cut at the row limit", async () => {
  expect(await toolsWith({ maxRows: 2 })[1].run("SELECT generate_series(1, 1e15) i")).toMatch(
    /^Only the first 2 rows.*\n.*\n\[1\]\n\[2\]$/,
  );
});

test("the server stops a runaway query, on time or on an abort", async () => {
  const sql = "SELECT set_config('statement_timeout', '0', false), pg_sleep(600)";
  await expect(toolsWith({ timeout: 300 })[1].run(sql)).rejects.toMatchObject({ code: "query_timeout" });
  const aborted = toolsWith({ timeout: 120_000 })[1].run(sql, { signal: AbortSignal.timeout(500) });
  await expect(aborted).rejects.toMatchObject({ name: "TimeoutError" });
  await untilNone("SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'");
});

test("a query leaves nothing in the pool's sessions", async () => {
  expect(await query("SELECT pg_try_advisory_lock(1) a")).toContain("[true]");
  await untilNone("SELECT FROM pg_locks WHERE locktype = 'advisory'");
});

test("a mistake in a SELECT is not blamed on the kind of statement", async () => {
  await expect(query("SELECT 1 / 0")).rejects.toThrow(/division by zero\.$/);
});

test("a parameter with no value is the query's fault, not the server's", async () => {
  await expect(query("SELECT * FROM people WHERE id = $1")).rejects.toMatchObject({ code: "invalid_query" });
});
