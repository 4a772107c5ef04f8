/**
 * What a column holds. A `date` is the text `YYYY-MM-DD`, and a `datetime` is `YYYY-MM-DD HH:MM:SS`
 * (with `.sss` if it has milliseconds), so both sort and compare as text.
 */
export type ColumnType = "integer" | "number" | "boolean" | "date" | "datetime" | "text";

/** One value of a table. An empty cell is null. */
export type Cell = string | number | boolean | null;

/** A column. Its name is never empty, and differs from the table's others even with case ignored. */
export interface Column {
  name: string;
  type: ColumnType;
}

/** A table of a CSV file or a sheet, as plain data. Every row has one cell for each column. */
export interface Table {
  /** The file's name without its extension or, in a workbook, the sheet's name. A second table there adds `_2`. */
  name: string;
  columns: Column[];
  rows: Cell[][];
}
