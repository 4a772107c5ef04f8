import { execFile } from "node:child_process";
import { HawserError, type QueryLimits, type QueryResult } from "@hawser/core";
import { storeError } from "../errors.ts";

const MEMORY_LIMIT = 2 ** 29;
const OUTPUT_LIMIT = 2 ** 26;

/**
 * The program of the child process, as text so that it survives bundling. Making the query a view has
 * SQLite's own parser refuse all but a SELECT, and so ATTACH, PRAGMA and VACUUM INTO too.
 */
const PROGRAM = String.raw`
const { path, sql, rows: most, cellLength, timeout, parent } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
// A thread of its own ends a query that takes too much memory, or that has outlived its parent.
const watch = "setInterval(() => {" +
  "try { process.kill(" + parent + ", 0); if (process.memoryUsage.rss() < ${MEMORY_LIMIT}) return } catch {}" +
  "process.kill(process.pid, 'SIGKILL') }, 20)";
new (require("node:worker_threads").Worker)(watch, { eval: true }).unref();
const toCell = (value) =>
  typeof value === "string" ? value.slice(0, cellLength ?? undefined)
  : value instanceof Uint8Array ? "<" + value.length + " bytes>"
  : typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value)
  : value === null || Number.isFinite(value) ? value
  : String(value);
let answer;
try {
  const database = new (require("node:sqlite").DatabaseSync)(path, { readOnly: true });
  database.exec("PRAGMA busy_timeout = " + timeout + "; PRAGMA temp_store = MEMORY; PRAGMA trusted_schema = OFF");
  const text = "CREATE TEMP VIEW hawser_query AS " + sql.toWellFormed();
  const view = database.prepare(text);
  const rest = text.slice(view.sourceSQL.length).replace(/--.*|\/\*[^]*?\*\/|[\s;]/g, "");
  if (rest) throw { errcode: 1, message: "there is a second statement" };
  view.run();
  database.exec("PRAGMA query_only = ON");
  const columns = database.prepare("PRAGMA temp.table_info(hawser_query)").all().map(({ name }) => name);
  const select = database.prepare("SELECT * FROM temp.hawser_query LIMIT " + (most ?? -1));
  select.setReadBigInts(true);
  answer = { columns, rows: select.all().map((row) => columns.map((name) => toCell(row[name]))) };
} catch ({ errcode, message }) {
  answer = { errcode, message: message.slice(0, 500) };
}
process.stdout.write(JSON.stringify(answer));`;

/** SQLITE_ERROR, NOMEM, TOOBIG and MISMATCH are the query's fault. The other codes are the file's. */
const QUERY_FAULTS = [1, 7, 18, 20];

/** Runs one SELECT in a child process. `node:sqlite` cannot be interrupted, not even in a worker. */
export async function readInChild(
  path: string,
  sql: string,
  { signal, ...limits }: QueryLimits,
): Promise<QueryResult> {
  signal.throwIfAborted();
  const timeout = Math.min(limits.timeout, 2 ** 30);
  const output = await new Promise<string>((resolve, reject) => {
    const env = { ...process.env, NODE_OPTIONS: "", ELECTRON_RUN_AS_NODE: "1" };
    const stop = () => child.kill("SIGKILL");
    const options = { env, timeout, killSignal: "SIGKILL", maxBuffer: OUTPUT_LIMIT } as const;
    const child = execFile(
      process.execPath,
      ["--no-warnings", "-e", PROGRAM],
      options,
      (error, stdout, stderr) => {
        signal.removeEventListener("abort", stop);
        if (!error) resolve(stdout);
        else if (signal.aborted) reject(signal.reason);
        else if (error.killed)
          reject(
            new HawserError("query_timeout", `The query was stopped after ${timeout} ms. Try a simpler one.`),
          );
        else if (error.signal || error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER")
          reject(
            new HawserError(
              "query_too_large",
              "The query was stopped because it took too much memory. Try a simpler one.",
            ),
          );
        else
          reject(
            new HawserError(
              "store_unavailable",
              `The process that runs queries failed: ${stderr || error.code}`,
            ),
          );
      },
    );
    signal.addEventListener("abort", stop);
    // A child that ends early is reported above.
    child.stdin
      ?.on("error", () => {})
      .end(JSON.stringify({ path, sql, ...limits, timeout, parent: process.pid }));
  });
  const answer: QueryResult | { errcode?: number; message: string } = JSON.parse(output);
  if ("rows" in answer) return answer;
  if (answer.errcode && !QUERY_FAULTS.includes(answer.errcode & 0xff)) throw storeError(path, answer);
  const hint = /^no such (table|column)/.test(answer.message)
    ? " Check the names with sql_schema."
    : /syntax error|second statement/.test(answer.message)
      ? " Only one SELECT statement can be run."
      : "";
  throw new HawserError("invalid_query", `The query failed: ${answer.message}.${hint}`);
}
