import { HawserError, preview } from "@hawser/core";

/** A number that a workbook shows with a unit. 5% has the `value` 5, and is `stored` as 0.05. */
export class Quantity {
  readonly value: number;
  readonly unit: string;
  readonly stored: number;

  constructor(value: number, unit: string, stored: number) {
    this.value = value;
    this.unit = unit;
    this.stored = stored;
  }

  toString(): string {
    if (/^\p{Sc}$/u.test(this.unit)) return `${this.value < 0 ? "-" : ""}${this.unit}${Math.abs(this.value)}`;
    return `${this.value}${this.unit === "%" ? "" : " "}${this.unit}`;
  }
}

/** A cell as a file holds it. An empty one is `""`. A date in a workbook is given as ISO text. */
export type RawCell = string | number | boolean | Quantity;

/** A row that has something in it, with its line or row in the file. */
export interface Row {
  number: number;
  cells: RawCell[];
  /** Whether the row before it is empty. */
  apart: boolean;
  /** The address of a formula in it that has no saved value. */
  unsaved?: string;
}

/** The rows of a CSV file or a sheet, before anything is known of their meaning. */
export interface Grid {
  sheet?: string;
  unit: "line" | "row";
  rows: Row[];
  /** The decimal mark that the format implies, unless the values show another. */
  decimal?: ".";
}

/** The most cells in a file, empty ones between the others included. */
export const MAX_CELLS = 20_000_000;

/** Throws if a file has too many cells. */
export function checkCells(count: number): void {
  if (count > MAX_CELLS)
    throw new HawserError("too_large", `it has more than the limit of ${MAX_CELLS} cells. Split it.`);
}

/** The cells of a row that are not empty. */
export function filled(row: Row | undefined): RawCell[] {
  return row?.cells.filter((cell) => cell !== "") ?? [];
}

/** Where a row is, for a message. */
export function placeOf({ sheet, unit }: Grid, number: number | undefined): string {
  return `${sheet === undefined ? "" : `sheet ${preview(sheet)}, `}${unit} ${number}`;
}

/** What to say of a row with an `unsaved` formula. */
export function unsavedFormula(grid: Grid, row: Row): string {
  return `${placeOf(grid, row.number)}: the formula in ${row.unsaved} has no saved value. Recalculate the workbook in Excel or LibreOffice, and save it`;
}
