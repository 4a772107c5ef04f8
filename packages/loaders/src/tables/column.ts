import { isMissing, toNumber } from "./cells.ts";
import { holdsCodes, isCode } from "./codes.ts";
import { type DateOrder, readDate, type WrittenDate } from "./dates.ts";
import { Quantity, type RawCell } from "./grid.ts";
import type { WrittenNumber } from "./numbers.ts";

/** With this share of its cells typed, a column is meant to be of that type, and the others are faults. */
const MOSTLY = 0.6;

/** The cells of a column, each read in every way that it could be meant. Null is a missing value. */
export type Survey =
  | { kind: "text"; units?: string[] }
  | { kind: "boolean" }
  | { kind: "number"; values: (WrittenNumber | null)[]; unit: string }
  | { kind: "date"; values: (WrittenDate | null)[] }
  | { kind: "mixed"; expected: string; at: number };

/** A workbook's formats may differ down a column, as where one row is a margin. What it stores is on one scale. */
function onOneScale(cells: readonly RawCell[]): readonly RawCell[] {
  if (!cells.some((cell) => cell instanceof Quantity)) return cells;
  const units = new Set(cells.flatMap((cell) => (cell instanceof Quantity ? cell.unit : [])));
  const uneven = units.size > 1 || cells.some((cell) => typeof cell === "number" && cell !== 0);
  units.delete("%");
  return uneven && units.size < 2
    ? cells.map((cell) => (cell instanceof Quantity ? cell.stored : cell))
    : cells;
}

/** Numbers can be added up only if they share a unit. `at` is the first cell that is no number, or -1. */
function surveyNumbers(values: (WrittenNumber | null)[], at: number): Survey {
  const units = new Set<string>();
  // Beside "5%", a bare 0.05 could be either of two amounts. A zero could not.
  const isBare = (value: WrittenNumber | null) => value !== null && !value.unit && value["."] !== 0;
  let [bare, marked] = [0, 0];
  for (const value of values) {
    if (isBare(value)) bare++;
    if (!value?.unit) continue;
    units.add(value.unit);
    marked++;
  }
  const [unit = ""] = units;
  if (unit && bare >= marked)
    return { kind: "mixed", expected: "a plain number", at: values.findIndex((value) => value?.unit) };
  if (units.size > 1) return { kind: "text", units: [...units] };
  if (unit && bare > 0)
    return { kind: "mixed", expected: `a number in ${unit}`, at: values.findIndex(isBare) };
  return at < 0 ? { kind: "number", values, unit } : { kind: "mixed", expected: "a number", at };
}

/** Finds what a column holds. */
export function survey(written: readonly RawCell[]): Survey {
  const cells = onOneScale(written);
  const present = cells.filter((cell) => !isMissing(cell));
  if (present.length === 0 || holdsCodes(present)) return { kind: "text" };
  if (present.every((cell) => /^(?:true|false)$/i.test(String(cell)))) return { kind: "boolean" };
  const attempt = <T>(read: (cell: RawCell) => T | undefined) => {
    const values: (T | null)[] = [];
    let [faults, at] = [0, -1];
    for (const cell of cells) {
      const value = isMissing(cell) ? null : read(cell);
      if (value === undefined && faults++ === 0) at = values.length;
      if (faults > present.length * (1 - MOSTLY)) return undefined;
      values.push(value ?? null);
    }
    return { values, at };
  };

  const numbers = attempt((cell) => (isCode(cell) ? undefined : toNumber(cell)));
  if (numbers) return surveyNumbers(numbers.values, numbers.at);
  const dates = attempt((cell) => (typeof cell === "string" ? readDate(cell) : undefined));
  if (!dates) return { kind: "text" };
  return dates.at < 0
    ? { kind: "date", values: dates.values }
    : { kind: "mixed", expected: "a date", at: dates.at };
}

/** Those of `ways` that make sense of every value. */
export function waysOf<Way extends "." | "," | DateOrder>(
  values: readonly (Partial<Record<Way, unknown>> | null)[],
  ways: readonly Way[],
): Way[] {
  return ways.filter((way) => values.every((value) => !value || value[way] !== undefined));
}
