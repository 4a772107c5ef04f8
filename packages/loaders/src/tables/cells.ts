import { readDate } from "./dates.ts";
import { Quantity, type RawCell } from "./grid.ts";
import { readNumber, type WrittenNumber } from "./numbers.ts";

/** What people and spreadsheets write where a value is missing. */
const MISSING =
  /^(?:|-+|[–—?]|n\/?a|n\.a\.|nan|null|none|nil|#(?:N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!))$/i;

/** Whether a cell stands for no value, in a column that is not text. */
export function isMissing(cell: RawCell): boolean {
  return typeof cell === "string" && MISSING.test(cell);
}

/** Whether a cell is a number or a date, however it is written. */
export function isValue(cell: RawCell): boolean {
  return typeof cell !== "string" || (readNumber(cell) ?? readDate(cell)) !== undefined;
}

/** Whether a cell could be a year. */
export function isYear(cell: RawCell): boolean {
  return /^(?:19|20)\d\d$/.test(String(cell));
}

/** The number in a cell, if it holds one. */
export function toNumber(cell: RawCell): WrittenNumber | undefined {
  if (typeof cell === "string") return readNumber(cell);
  if (cell instanceof Quantity) return { ".": cell.value, ",": cell.value, unit: cell.unit };
  return typeof cell === "number" ? { ".": cell, ",": cell, unit: "" } : undefined;
}
