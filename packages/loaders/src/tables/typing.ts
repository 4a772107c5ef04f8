import { HawserError, preview } from "@hawser/core";
import type { ReadOptions } from "../options.ts";
import { isMissing } from "./cells.ts";
import { survey, type Survey, waysOf } from "./column.ts";
import type { DateOrder } from "./dates.ts";
import { type Grid, placeOf, type RawCell } from "./grid.ts";
import { columnNames, type Layout } from "./layout.ts";
import type { Cell, ColumnType, Table } from "./table.ts";

/** Words such as "day" count only alone, since "visits per day" may well be 45,000. */
const DATE_NAME =
  /(?:^|[^a-z])(?:date|datum|fecha|дата)(?![a-z])|日[期付]|^(?:day|jour|d[ií]a|tag|день|deadline|birthday|dob)$/i;

/** How a table is read. Each option settles something that a file can leave open. */
export interface TableOptions extends ReadOptions {
  /** The decimal mark, for numbers such as 1,234. */
  decimal?: "." | ",";
  /** For dates such as 01/02/2024. */
  dateOrder?: DateOrder;
  /** The number of the header's line or row, or 0 if there is none. */
  headerRow?: number;
  /** The numbers of lines or rows to leave out. */
  skipRows?: readonly number[];
  /** The names of columns to keep as they were written. */
  textColumns?: readonly string[];
  /** The names of the sheets to read. The default is all that are not hidden. */
  sheets?: readonly string[];
}

const MARKS = [".", ","] as const;
const ORDERS = ["dmy", "mdy", "ymd"] as const;
/** Spreadsheets count days from 1900 or from 1904. These are the years 1954 to 2064. */
const isDayCount = (value: Cell) => value === null || (Number(value) >= 20_000 && Number(value) <= 60_000);

/** The "m" in "amount" is not a unit. */
const namesUnit = (name: string, unit: string) =>
  /^\p{L}+$/u.test(unit) ? name.split(/\P{L}+/u).includes(unit) : name.includes(unit);

interface Source {
  name: string;
  cells: RawCell[];
  found: Survey;
  /** An error about one of the cells. */
  refuse(at: number, problem: string): HawserError;
}

/** The way to read a column: the one given, the only one that fits, or the one that its neighbours show. */
function settle<Way extends (typeof MARKS | typeof ORDERS)[number], T>(
  column: Source,
  values: readonly (Partial<Record<Way, T>> | null)[],
  { all, given, shown, option }: { all: readonly Way[]; given?: Way; shown: readonly Way[]; option: string },
): (T | null)[] {
  const allowed = given ? [given] : all;
  const fitting = waysOf(values, allowed);
  const hinted = fitting.filter((way) => shown.includes(way));
  const [way, ...others] = hinted.length > 0 ? hinted : fitting;
  if (!way) {
    // The first value by which every way has been ruled out.
    const at = Math.max(
      ...allowed.map((one) => values.findIndex((value) => value && value[one] === undefined)),
    );
    throw column.refuse(
      at,
      given
        ? `does not fit ${option} ${preview(given)}`
        : "is written in another way than the values above it",
    );
  }
  for (const other of others) {
    const at = values.findIndex((value) => value && value[way] !== value[other]);
    if (at < 0) continue;
    const meanings = `${String(values[at]?.[way])} or ${String(values[at]?.[other])}`;
    throw column.refuse(at, `could mean ${meanings}. Set ${option} to "${way}" or "${other}"`);
  }
  return values.map((value) => value?.[way] ?? null);
}

function typeColumn(
  column: Source,
  options: TableOptions,
  shown: { marks: ("." | ",")[]; orders: DateOrder[] },
): { name: string; type: ColumnType; values: Cell[] } {
  const { name, cells, found } = column;
  switch (found.kind) {
    case "text":
      return { name, type: "text", values: cells.map((cell) => (cell === "" ? null : String(cell))) };
    case "boolean":
      return {
        name,
        type: "boolean",
        values: cells.map((cell) => (isMissing(cell) ? null : /^t/i.test(String(cell)))),
      };
    case "mixed":
      throw column.refuse(
        found.at,
        `is not ${found.expected}, as the others are. Correct it, or list the row in skipRows or the column in textColumns`,
      );
    case "number": {
      const values = settle<"." | ",", number>(column, found.values, {
        all: MARKS,
        given: options.decimal,
        shown: shown.marks,
        option: "decimal",
      });
      if (DATE_NAME.test(name) && values.every(isDayCount))
        throw column.refuse(
          values.findIndex(Boolean),
          "looks like a spreadsheet's serial number for a date. Format the column as dates, or list it in textColumns",
        );
      const whole = values.every((value) => value === null || Number.isSafeInteger(value));
      return {
        name: found.unit && !namesUnit(name, found.unit) ? `${name} (${found.unit})` : name,
        type: whole ? "integer" : "number",
        values,
      };
    }
    case "date": {
      const values = settle<DateOrder, string>(column, found.values, {
        all: ORDERS,
        given: options.dateOrder,
        shown: shown.orders,
        option: "dateOrder",
      });
      if (values.every((value) => !value || value.length === 10)) return { name, type: "date", values };
      return {
        name,
        type: "datetime",
        values: values.map((value) => (value?.length === 10 ? `${value} 00:00:00` : value)),
      };
    }
  }
}

/** The typed columns and rows of a table. What could be read in two ways is an error that names the option to set. */
export function typeTable(
  grid: Grid,
  layout: Layout,
  options: TableOptions,
  tell: (message: string) => void,
): Omit<Table, "name"> {
  const { body } = layout;
  const columns = Array.from(columnNames(layout), ([index, column]): Source => {
    const cells = body.map((row) => row.cells[index] ?? "");
    const found: Survey = options.textColumns?.includes(column) ? { kind: "text" } : survey(cells);
    if (found.kind === "text" && found.units)
      tell(
        `column ${preview(column)} is kept as text and cannot be added up, since it mixes units: ${found.units.slice(0, 5).join(", ")}`,
      );
    return {
      name: column,
      cells,
      found,
      refuse: (at, problem) =>
        new HawserError(
          "ambiguous_table",
          `${placeOf(grid, body[at]?.number)}, column ${preview(column)}: ${preview(String(cells[at]))} ${problem}.`,
        ),
    };
  });
  const only = <Way>(ways: Way[]) => (ways.length === 1 ? ways : []);
  const marks = columns.flatMap(({ found }) =>
    found.kind === "number" ? only(waysOf(found.values, MARKS)) : [],
  );
  const orders = columns.flatMap(({ found }) =>
    found.kind === "date" ? only(waysOf(found.values, ORDERS)) : [],
  );
  const typed = columns.map((column) => {
    // Between commas a bare point is a decimal point, but a quoted "1,234" can still be either.
    const implied =
      grid.decimal && marks.length === 0 && !column.cells.some((cell) => String(cell).includes(","));
    return typeColumn(column, options, { marks: implied ? ["."] : marks, orders });
  });
  const names = typed.map((column) => column.name.toLowerCase());
  const distinct = new Set(names).size === names.length;
  return {
    columns: typed.map(({ name: withUnit, type }, index) => ({
      name: distinct ? withUnit : (columns[index]?.name ?? withUnit),
      type,
    })),
    rows: body.map((_, row) => typed.map(({ values }) => values[row] ?? null)),
  };
}
