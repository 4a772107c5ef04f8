import { HawserError, preview } from "@hawser/core";
import { warn } from "../options.ts";
import { isValue } from "./cells.ts";
import { filled, type Grid, placeOf, type Row, unsavedFormula } from "./grid.ts";
import { isRemark } from "./header.ts";
import { findLayouts, type Layout } from "./layout.ts";
import type { Table } from "./table.ts";
import { findTotals } from "./totals.ts";
import { type TableOptions, typeTable } from "./typing.ts";

/** More cells than this above a header are more than a title, so the caller hears of them. */
const TITLE_CELLS = 3;

const refuse = (message: string) => new HawserError("ambiguous_table", `${message}.`);
const shown = (row: Row | undefined) => preview(row?.cells.join(" | "));

/** Refuses a table whose header is missing, in doubt or too short. */
function checkHeader(grid: Grid, layout: Layout, headerRow: number | undefined): void {
  const { above, header, rival, body } = layout;
  const place = (row: Row | undefined) => placeOf(grid, row?.number);
  if (!header) {
    if (headerRow === 0) return;
    if (headerRow) throw refuse(`${placeOf(grid, headerRow)} is empty, so it cannot be the headerRow`);
    throw refuse(
      `${place(body[0])} holds values where a header is expected: ${shown(body[0])}. Set headerRow to the header's number, or to 0 for none`,
    );
  }
  if (rival)
    throw refuse(
      `${place(rival)} and ${grid.unit} ${header.number} could each be the header: ${shown(rival)} or ${shown(header)}. Set headerRow to ${rival.number} or ${header.number}`,
    );
  const [title] = above;
  const underName = above.length === 1 && title?.cells.length === 1 && !isRemark(title) && !header.apart;
  if (underName && headerRow === undefined && header === grid.rows[1])
    if (!body.some((row) => filled(row).some(isValue)))
      throw refuse(
        `${place(title)} could be a title, or the header of one column: ${shown(title)}. Set headerRow to ${header.number}, or put quotes round the values that hold the delimiter`,
      );
  const wide = body.find(({ cells }) => cells.slice(header.cells.length).some((cell) => cell !== ""));
  if (wide)
    throw refuse(
      `${place(wide)} has more fields than the header. Put quotes round a value that holds the delimiter`,
    );
}

/** The typed tables of a grid. The first has the `name`, and the others are numbered after it. */
export function toTables(grid: Grid, name: string, options: TableOptions & { source: string }): Table[] {
  const tell = (message: string) => warn(options, `${options.source}: ${message}.`);
  const place = (row: Row | undefined) => placeOf(grid, row?.number);
  const skipped = new Set(options.skipRows);
  const rows = grid.rows.filter(({ number }) => !skipped.has(number));
  return findLayouts(rows, options.headerRow).map((layout, index) => {
    const { above, header } = layout;
    const unsaved = header?.unsaved ? header : layout.body.find((row) => row.unsaved);
    if (unsaved) throw refuse(unsavedFormula(grid, unsaved));
    const { totals, doubtful, unmatched } = findTotals(layout.body);
    const body = totals.size > 0 ? layout.body.filter((row) => !totals.has(row)) : layout.body;
    checkHeader(grid, { ...layout, body }, options.headerRow);
    if (doubtful)
      throw refuse(
        `${place(doubtful)} could be a total or a row of data: ${shown(doubtful)}. List it in skipRows if it is a total, and reword its label if not`,
      );
    const table = {
      name: index === 0 ? name : `${name}_${index + 1}`,
      ...typeTable(grid, { ...layout, body }, options, tell),
    };
    if (unmatched)
      tell(
        `${place(unmatched)} is labelled as a total but does not add up, so it is kept. skipRows leaves it out`,
      );
    if (index > 0) tell(`${place(header)} begins another table, which is named ${preview(table.name)}`);
    else if (options.headerRow === undefined && above.flatMap(filled).length > TITLE_CELLS)
      tell(
        `${place(header)} is taken as the header, and the rows above it are left out. headerRow sets another`,
      );
    return table;
  });
}
