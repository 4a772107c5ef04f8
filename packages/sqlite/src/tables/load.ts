import { DatabaseSync } from "node:sqlite";
import { setImmediate as breathe } from "node:timers/promises";
import { HawserError, messageOf, preview } from "@hawser/core";

/** A table as plain data, as `readTables` in `@hawser/loaders` gives it. */
export interface TableData {
  name: string;
  columns: readonly { name: string; type: keyof typeof SQL_TYPES }[];
  rows: readonly (readonly (string | number | boolean | null)[])[];
}

/** A bare DATE column would compare `'2024'` as a number, which is below every date. */
const SQL_TYPES = {
  integer: "INTEGER",
  number: "REAL",
  boolean: "BOOLEAN",
  date: "DATE TEXT",
  datetime: "DATETIME TEXT",
  text: "TEXT",
};

const ROWS_AT_ONCE = 2_000;

const quote = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** A JavaScript number is bound as a REAL, which a column of text would keep as "5.0". */
const toValue = (cell: TableData["rows"][number][number]) =>
  typeof cell === "boolean" || (typeof cell === "number" && Number.isSafeInteger(cell)) ? BigInt(cell) : cell;

/** Two files may have one name, and SQLite keeps names that start with `sqlite_` for itself. */
function freeName(wanted: string, taken: Set<string>): string {
  const base = wanted.replace(/^(?=sqlite_|hawser_query$)/i, "_");
  let name = base;
  for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${base}_${count}`;
  taken.add(name.toLowerCase());
  return name;
}

/** Writes `tables` to a new database. */
export async function loadTables(path: string, tables: readonly TableData[]): Promise<void> {
  const database = new DatabaseSync(path);
  const taken = new Set<string>();
  let place = "the tables";
  try {
    database.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN");
    for (const { name, columns, rows } of tables) {
      place = `the table ${preview(name)}`;
      const table = quote(freeName(name, taken));
      const definitions = columns.map(({ name, type }) => {
        if (!Object.hasOwn(SQL_TYPES, type)) throw new Error(`${preview(type)} is not a type of column`);
        return `${quote(name)} ${SQL_TYPES[type]}`;
      });
      database.exec(`CREATE TABLE ${table} (${definitions.join()})`);
      const insert = database.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => "?").join()})`);
      for (const [index, row] of rows.entries()) {
        if (row.length !== columns.length)
          throw new Error(`row ${index + 1} has ${row.length} cells for ${columns.length} columns`);
        insert.run(...row.map(toValue));
        if (index % ROWS_AT_ONCE === 0) await breathe();
      }
    }
    database.exec("COMMIT");
  } catch (cause) {
    throw new HawserError("invalid_input", `Could not load ${place}: ${messageOf(cause)}.`, { cause });
  } finally {
    database.close();
  }
}
