import { isMissing, isValue, isYear } from "./cells.ts";
import { readDate } from "./dates.ts";
import { filled, type RawCell, type Row } from "./grid.ts";

/** How far down a header is looked for, and how many rows show what a column holds. */
export const HEAD_ROWS = 30;

const columnOf = (rows: readonly Row[], index: number) => rows.map(({ cells }) => cells[index] ?? "");
/** Whether a cell could name a column of values, and does not stand in for one of them. */
const isName = (cell: RawCell) =>
  !isMissing(cell) && !isValue(cell) && !/^(?:tb[acd]|unknown)$/i.test(String(cell));

function holdsValues(rows: readonly Row[], index: number): boolean {
  const present = columnOf(rows, index).filter((cell) => !isMissing(cell));
  return present.length > 0 && present.every(isValue);
}

/** Whether a row has a name where `rows` have numbers or dates, as a row of data would not. */
function namesValues({ cells }: Row, rows: readonly Row[]): boolean {
  return cells.some((cell, index) => isName(cell) && holdsValues(rows, index));
}

/** Whether a row is a sentence or a note, and not a name. */
export function isRemark(row: Row): boolean {
  return /[.:*。：]|\s.*\s/.test(filled(row).join());
}

/** Whether a row could name columns. Years and, after a word, dates do so in a table of periods. */
export function isLabels(row: Row | undefined): boolean {
  const cells = filled(row);
  const values = cells.filter(isValue);
  if (values.length === 0) return cells.length > 0;
  return (
    values.length > 1 &&
    values.length < (row?.cells.length ?? 0) &&
    (values.every(isYear) || (values.length > 2 && values.every((cell) => readDate(String(cell)))))
  );
}

/** Whether a row names adjacent columns. A title names one, and the names of groups leave gaps. */
function isHeaderLike(row: Row): boolean {
  const { cells } = row;
  const names = filled(row);
  const span = cells.findLastIndex((cell) => cell !== "") - cells.findIndex((cell) => cell !== "") + 1;
  return names.length > 1 && span === names.length && !/[:：]$/.test(String(names[0])) && isLabels(row);
}

/** Whether rows are a table of their own. The details of an export are pairs, with values of any kind. */
function isTable([header, ...body]: readonly Row[], ended: boolean): boolean {
  if (!header || body.length === 0 || !isHeaderLike(header)) return false;
  const last = header.cells.findLastIndex((cell) => cell !== "");
  const typed = namesValues(header, body) || filled(header).some(isValue);
  if (filled(header).length > 2) return typed || ended;
  const values = columnOf(body, last);
  const [first = ""] = values;
  if (body.length === 1) return typed && !isYear(first) && !readDate(String(first));
  return typed || (ended && !values.some(isValue));
}

/** Finds the header in the first rows. `rival` is a row above it that could be the header just as well. */
export function findHeader(rows: readonly Row[]): { index: number; rival?: Row } {
  const head = rows.slice(0, HEAD_ROWS);
  const widths = head.map((row) => filled(row).length);
  const widest = Math.max(...widths);
  let found: { index: number; rival?: Row } = { index: 0 };
  for (const [next, row] of head.entries()) {
    const [before, current, width = 0] = [head[next - 1], head[found.index], widths[next]];
    if (!before || !current) continue;
    const { apart } = row;
    if (apart && isTable(head.slice(found.index, next), true)) break;
    if (!isLabels(row) || isTable(head.slice(found.index, next), false)) continue;
    const below = head.slice(next + 1);
    const widestAbove = Math.max(...widths.slice(0, next));
    const overValues = !filled(row).some(isValue) && namesValues(row, below.slice(0, 1));
    const first = row.cells.findIndex((cell) => cell !== "");
    const title = widestAbove === 1 && before.cells[first] !== "";
    const wider = widestAbove < width && (apart || overValues || title || widestAbove <= widest / 2);
    // Details of an export come in pairs, which is as wide as a table of two columns.
    const afterPairs = widestAbove === 2 && width === 2 && apart && overValues;
    if (!wider && !afterPairs) continue;
    if (!isHeaderLike(current) || (apart && overValues)) {
      found = { index: next };
      continue;
    }
    // A header may leave out the name of the rows' labels, and those of columns of occasional notes.
    const unnamed = [...row.cells.keys()].filter((at) => row.cells[at] !== "" && !current.cells[at]);
    const isUsed = (at: number) =>
      columnOf(below, at).filter((cell) => cell !== "").length > below.length / 2;
    if (!unnamed.some((at) => at !== first && isUsed(at))) continue;
    const close = unnamed.length === 1 && current.cells.length >= row.cells.length;
    found = { index: next, rival: close ? current : undefined };
  }
  return found;
}

/** Whether `row`, which follows an empty row, heads the rows `below` and is not more of the rows `above`. */
export function headsAnother(row: Row, header: Row, above: readonly Row[], below: readonly Row[]): boolean {
  if (below.length === 0 || !isHeaderLike(row) || filled(row).length < filled(below[0]).length - 1)
    return false;
  const repeatsPeriod = row.cells.filter((cell, at) => isValue(cell) && cell === header.cells[at]).length > 1;
  const reshaped = row.cells.length !== header.cells.length && row.cells.length === below[0]?.cells.length;
  const isNew = (at: number) => [header, ...above].every(({ cells }) => (cells[at] ?? "") === "");
  return (
    repeatsPeriod ||
    namesValues(row, above) ||
    namesValues(row, below) ||
    (reshaped && above.every(({ cells }) => cells.length === header.cells.length)) ||
    row.cells.some((cell, at) => cell !== "" && isNew(at) && !columnOf(below, at).includes(""))
  );
}
