import { walkXml } from "../formats/office.ts";
import { cleanText } from "../formats/text.ts";
import { isYear } from "./cells.ts";
import { checkCells, Quantity, type RawCell, type Row } from "./grid.ts";
import { dateText, type NumberFormat, plainNumber } from "./xlsx-formats.ts";

/** What the sheets of a workbook share. */
export interface Workbook {
  strings: string[];
  /** By the number of a cell's style. */
  formats: NumberFormat[];
  /** Whether the program that wrote it left the formulas for Excel to work out. */
  uncalculated: boolean;
  /** How many cells the sheets that have been read span. */
  span: number;
}

/** The text of a cell, with Excel's `_x000D_` escapes written out. */
export function cellText(xml: string): string {
  const text = xml.replace(/_x([\da-f]{4})_/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return cleanText(text).trim();
}

/** The column of an address such as AB12, from 0. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++) column = column * 26 + address.charCodeAt(at) - 64;
  return column - 1;
}

function toCell(value: string, type: string | undefined, style: number, book: Workbook): RawCell {
  if (value === "") return "";
  if (type === "b") return value === "1" || value === "true";
  if (type === "d" && /^\d{4}-/.test(value)) return dateText(Date.parse(value.replace(/T[\d:.]+$/, "$&Z")));
  if (type !== undefined && type !== "n" && type !== "s") return cellText(value);
  const number = Number(value);
  const cell = type === "s" ? book.strings[number] : (book.formats[style] ?? plainNumber)(number);
  if (cell === undefined || Number.isNaN(number)) throw new Error(`a cell has the invalid value ${value}`);
  return cell;
}

/** Repeats a merged label in each row that it covers. It gives the ranges of amounts, which a sum would count twice. */
function fillMerged(rows: readonly Row[], ranges: readonly string[]): string[] {
  if (ranges.length === 0) return [];
  const places = new Map(rows.map(({ number }, index) => [number, index]));
  let filledCells = 0;
  return ranges.filter((range) => {
    const [top = 0, bottom = 0] = range.match(/\d+/g)?.map(Number) ?? [];
    const [start, column] = [places.get(top) ?? rows.length, columnOf(range)];
    const cells = rows[start]?.cells ?? [];
    const cell = cells[column] ?? "";
    const isKey =
      isYear(cell) || (Number.isInteger(cell) && cells.slice(0, column).every((one) => one === ""));
    const isAmount = (typeof cell === "number" && !isKey) || cell instanceof Quantity;
    for (let at = start + 1; cell !== ""; at++) {
      const row = rows[at];
      if (!row || row.number > bottom) break;
      if (isAmount) return true;
      checkCells(++filledCells);
      row.cells[column] = cell;
    }
    return false;
  });
}

/** The rows of a sheet, and the ranges where an amount is merged over several. */
export function readSheet(xml: string, book: Workbook): { rows: Row[]; mergedAmounts: string[] } {
  const rows: Row[] = [];
  const merged: string[] = [];
  const unsaved: { row: Row; column: number; address: string; formula: string }[] = [];
  const zeros: typeof unsaved = [];
  let row: Row = { number: 0, cells: [], apart: false };
  let cell: Record<string, string | undefined> = {};
  let [column, widest, calculated] = [-1, 0, false];
  let [value, formula]: (string | undefined)[] = [];

  function endCell(): void {
    let content = toCell(value ?? "", cell.t, Number(cell.s ?? 0), book);
    if (formula !== undefined) {
      const place = { row, column, address: cell.r ?? `column ${column + 1}`, formula };
      // A formula may well give empty text, and is then saved with the type of text.
      if (value === undefined || (value === "" && cell.t !== "str")) {
        unsaved.push(place);
        content = "=";
      } else if (value === "0" && book.uncalculated) zeros.push(place);
      else calculated = true;
    }
    if (content === "") return;
    widest = Math.max(widest, column + 1);
    checkCells(book.span + Math.max(row.number, rows.length) * widest);
    if (row.cells.length === 0) {
      row.apart = row.number > (rows.at(-1)?.number ?? 0) + 1;
      rows.push(row);
    }
    while (row.cells.length < column) row.cells.push("");
    row.cells[column] = content;
  }

  walkXml(xml, {
    open(name, attributes) {
      if (name === "c") {
        cell = attributes;
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        value = formula = undefined;
      } else if (name === "row") {
        row = { number: Number(attributes.r ?? row.number + 1), cells: [], apart: false };
        column = -1;
      } else if (name === "mergeCell" && attributes.ref) merged.push(attributes.ref);
    },
    close(name, text) {
      if (name === "c") endCell();
      else if (name === "v") value = text;
      else if (name === "t") value = (value ?? "") + text;
      else if (name === "f") formula = text;
    },
  });
  book.span += (rows.at(-1)?.number ?? 0) * widest;
  // Some writers save a 0 for every formula.
  for (const place of calculated ? unsaved : unsaved.concat(zeros)) {
    place.row.unsaved ??= place.address;
    place.row.cells[place.column] = `=${place.formula}`;
  }
  for (const { cells } of rows) while (cells.length < widest) cells.push("");
  return { rows, mergedAmounts: fillMerged(rows, merged) };
}
