import type { RawCell } from "./grid.ts";
import { readNumber } from "./numbers.ts";

const CODE = /^0\d+$|^\d{16,}$|^\+\d[\d ]{7,}$|^[A-Z]{1,4}-?\d{3,}[A-Z]?$|^\d{3,}[A-Z]{1,2}$/;
/** These have the shape of a code, and are amounts: 00, 250K and USD500. */
const AMOUNT = /^0+$|^\d{3,4}[KM]$|^(?:USD|EUR|GBP|CHF)-?\d+$/;
/** A code of this many digits is a telephone or account number, whose length varies. */
const LONG = 7;

const digitsIn = (cell: RawCell) => String(cell).replace(/\D/g, "").length;

/** Whether digits name something and do not count it, so that a number would lose part of them. */
export function isCode(cell: RawCell): boolean {
  return typeof cell === "string" && CODE.test(cell) && !AMOUNT.test(cell);
}

/** Whether a column is of codes: it has some, and the numbers beside them look like more of the same. */
export function holdsCodes(cells: readonly RawCell[]): boolean {
  const codes = cells.filter(isCode);
  if (codes.length === 0) return false;
  const numbers = cells
    .filter((cell) => !isCode(cell))
    .map(String)
    .filter((text) => readNumber(text));
  if (codes.length >= numbers.length) return true;
  if (numbers.some((text) => /^-|[.,%\p{Sc}]/u.test(text))) return false;
  const lengths = new Set(codes.map(digitsIn));
  const hasLong = [...lengths].some((length) => length >= LONG);
  return hasLong || numbers.filter((text) => lengths.has(digitsIn(text))).length > numbers.length / 2;
}
