import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { initializeAgent } from "@hawser/agents";
import { FakeChatModel } from "@hawser/core/testing";
import { expect, test } from "@jest/globals";
import { newPath } from "../../test/scratch.ts";
import { tableTools } from "@hawser/core";
import { SqliteTables } from "../index.ts";

function newDatabase(sql) {
  const path = newPath();
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
  return path;
}

const path = newDatabase(`
  CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT);
  CREATE TABLE "order ""lines""" (person INTEGER REFERENCES people, total REAL);
  INSERT INTO people VALUES (1, 'Ada'), (2, 'Борис'), (3, NULL);
  CREATE TABLE gone (a); CREATE VIEW broken AS SELECT a FROM gone; DROP TABLE gone`);
const toolsWith = (options) => tableTools(new SqliteTables({ path }), options);
const [schema, query] = toolsWith();
const ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";

test("the schema has columns, keys and sample rows", async () => {
  expect(await schema.run("*")).toBe(
    'Table "order ""lines""" ("person" INTEGER REFERENCES "people", "total" REAL)\nIt has no rows.\n\n' +
      'Table "people" ("id" INTEGER PRIMARY KEY, "name" TEXT)\nSome of its rows:\n[1,"Ada"]\n[2,"Борис"]\n[3,null]',
  );
  expect(await schema.run("'PEOPLE'")).not.toContain("order");
});

test("many tables are listed by name first", async () => {
  const many = newDatabase(Array.from({ length: 30 }, (_, index) => `CREATE TABLE t${index} (a);`).join(""));
  const [list] = tableTools(new SqliteTables({ path: many }), { sampleRows: 0 });
  expect(await list.run("")).toMatch(/^Name some.*"t29"/);
  expect(await list.run("t1, t2")).toBe('Table "t1" ("a")\n\nTable "t2" ("a")');
});

test.each([
  ["```sql\nSELECT id FROM people ORDER BY id DESC;\n```", 'Columns: ["id"]\n[3]\n[2]\n[1]'],
  ["-- why\nselect 'я;' AS a; -- done\n;", 'Columns: ["a"]\n["я;"]'],
  ["SELECT name FROM people WHERE 0", 'Columns: ["name"]\nNo rows.'],
  [
    'SELECT 1 AS a, 2 AS a, 3 AS "2024", 4 AS __proto__',
    'Columns: ["a","a:1","2024","__proto__"]\n[1,2,3,4]',
  ],
  [
    "SELECT 9007199254740993 a, x'0102' b, 9e999 c",
    'Columns: ["a","b","c"]\n["9007199254740993","<2 bytes>","Infinity"]',
  ],
  ["SELECT printf('%.5000c', 'x') a", `Columns: ["a"]\n["${"x".repeat(1_000)}…[cut]"]`],
])("runs %j", async (sql, result) => {
  expect(await query.run(sql)).toBe(result);
});

test.each([
  "DROP TABLE people",
  "WITH a AS (SELECT 1) DELETE FROM people RETURNING *",
  "SELECT 1; DELETE FROM people",
  "PRAGMA query_only = OFF",
  `ATTACH '${path}.other' AS other`,
  `VACUUM INTO '${path}.copy'`,
  `SELECT load_extension('${path}')`,
  `SELECT readfile('${path}')`,
  'SELECT "misspelt" FROM people',
  "",
])("refuses %j, and changes no file", async (sql) => {
  const before = readFileSync(path);
  await expect(query.run(sql)).rejects.toMatchObject({ code: "invalid_query" });
  expect([readdirSync(dirname(path)), readFileSync(path).equals(before)]).toEqual([["store.db"], true]);
});

test("an endless result is cut at the row limit, and says so", async () => {
  const result = await toolsWith({ maxRows: 2 })[1].run(`${ENDLESS} SELECT i FROM n`);
  expect(result).toMatch(/^Only the first 2 rows.*\nColumns: \["i"\]\n\[1\]\n\[2\]$/);
});

test("a runaway query is stopped by time, by an abort or by its memory", async () => {
  const sql = `${ENDLESS} SELECT count(*) FROM n`;
  await expect(toolsWith({ timeout: 200 })[1].run(sql)).rejects.toMatchObject({ code: "query_timeout" });
  const [, patient] = toolsWith({ timeout: 30_000 });
  await expect(patient.run(sql, { signal: AbortSignal.timeout(200) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
  await expect(
    patient.run(`${ENDLESS} SELECT count(DISTINCT hex(zeroblob(1e5)) || i) FROM n`),
  ).rejects.toMatchObject({
    code: "query_too_large",
  });
});

test("only a review that says true lets a query run, and no sample goes round it", async () => {
  const verdicts = { "SELECT 1": true, "SELECT 2": "Not that one." };
  const [columns, reviewed] = toolsWith({ review: (sql) => verdicts[sql] });
  expect(await reviewed.run("SELECT 1")).toContain("[1]");
  await expect(reviewed.run("SELECT 2")).rejects.toThrow("not allowed. Not that one.");
  await expect(reviewed.run("SELECT 3")).rejects.toMatchObject({ code: "query_refused" });
  expect(await columns.run("*")).not.toContain("Ada");
});

test("an agent hears of a mistake, and can pause for approval", async () => {
  const ask = (input) => ({ toolCalls: [{ name: "sql_query", input: { input } }] });
  const model = new FakeChatModel({ replies: [ask("SELECT * FROM persons"), "Sorry.", ask("SELECT 1")] });
  await initializeAgent({ model, tools: toolsWith() }).run("Who?");
  expect(JSON.stringify(model.requests[1].messages.at(-1))).toMatch(/no such table.*persons.*sql_schema/);
  const paused = await initializeAgent({ model, tools: toolsWith({ needsApproval: true }) }).invoke("Who?");
  expect(paused.status).toBe("paused");
});

test("names a file that is missing or no database", async () => {
  const other = newPath();
  const [list] = tableTools(new SqliteTables({ path: other }));
  await expect(list.run("*")).rejects.toThrow(other);
  expect(readdirSync(dirname(other))).toEqual([]);
  writeFileSync(other, "name,age\nAda,36\n");
  await expect(list.run("*")).rejects.toThrow("is not a database");
});

test("loaded tables keep their types and their odd names", async () => {
  const types = { zip: "text", 'net "€"': "number", count: "integer", day: "date", paid: "boolean" };
  const columns = Object.entries(types).map(([name, type]) => ({ name, type }));
  const rows = [
    ["007", 9, 9, "2023-12-31", true],
    ["010", 10, 10, "2024-01-02", false],
    [null, null, null, null, null],
  ];
  const source = await SqliteTables.fromTables(
    ["Sales", "sales", "sqlite_x"].map((name) => ({ name, columns, rows })),
  );
  const [list, select] = tableTools(source, { sampleRows: 0 });
  expect((await list.run("*")).match(/Table \S+/g)).toEqual([
    'Table "Sales"',
    'Table "_sqlite_x"',
    'Table "sales_2"',
  ]);
  const sql = `SELECT min(zip), sum("net ""€""") / 2, max(count), sum(day >= '2024'), sum(paid = true) FROM sales`;
  expect((await select.run(sql)).split("\n")[1]).toBe('["007",9.5,10,1,1]');
  source.close();
  await expect(select.run(sql)).rejects.toMatchObject({ code: "store_unavailable" });
  await expect(SqliteTables.fromTables([{ name: "t", columns, rows: [[1]] }])).rejects.toThrow(
    "row 1 has 1 cells",
  );
});

test("a mistake in a SELECT is not blamed on the kind of statement", async () => {
  await expect(query.run("SELECT year(name) FROM people")).rejects.toThrow(/no such function: year\.$/);
});

test("a whole number in a column of text keeps its digits", async () => {
  const source = await SqliteTables.fromTables([
    { name: "t", columns: [{ name: "code", type: "text" }], rows: [[5]] },
  ]);
  expect(await tableTools(source)[1].run("SELECT * FROM t")).toBe('Columns: ["code"]\n["5"]');
  source.close();
});
