import { isValue } from "./cells.ts";
import { filled, type Row } from "./grid.ts";
import { findHeader, HEAD_ROWS, headsAnother, isLabels, isRemark } from "./header.ts";

/** The parts of a table. */
export interface Layout {
  /** A title, or the details of an export. */
  above: Row[];
  /** Absent if the first row is data. */
  header: Row | undefined;
  /** A row of `above` that could be the header just as well. */
  rival?: Row;
  body: Row[];
  /** Footnotes. */
  below: Row[];
}

const isLone = (row: Row | undefined) => filled(row).length === 1 && !filled(row).some(isValue);

/** The rows from `start` to the next empty one, as far as they are needed to tell what they hold. */
function blockAt(rows: readonly Row[], start: number): Row[] {
  const block = rows.slice(start, start + HEAD_ROWS);
  const end = block.findIndex(({ apart }) => apart);
  return end < 0 ? block : block.slice(0, end);
}

/** The body that begins at `start`, and where the next table's title and header are, if there is one. */
function readBody(rows: readonly Row[], start: number, header: Row | undefined) {
  const body: Row[] = [];
  const names = filled(header).join("\n");
  for (let at = start; at < rows.length; at++) {
    const row = rows[at];
    if (!row) break;
    if (header && row.apart && body.length > 0) {
      // A long report repeats its header on each page.
      if (filled(row).join("\n") === names) continue;
      let next = at;
      while (next < at + 3 && isLone(rows[next])) next++;
      const candidate = rows[next];
      const below = candidate && rows[next + 1]?.apart === false ? blockAt(rows, next + 1) : [];
      if (candidate && headsAnother(candidate, header, body.slice(-HEAD_ROWS), below))
        return { body, next: { start: at, index: next } };
    }
    body.push(row);
  }
  return { body };
}

/** Takes from a body the lone remarks that an empty row parts from it. */
function takeNotes(body: Row[]): Row[] {
  const last = body.findLastIndex((row) => !isLone(row));
  const note = body.findIndex((row, at) => at > last && last >= 0 && row.apart && isRemark(row));
  return note < 0 ? [] : body.splice(note);
}

/** The tables of a grid, from the top. `headerRow` gives the first header's number or, as 0, says that there is none. */
export function findLayouts(rows: readonly Row[], headerRow?: number): Layout[] {
  const first =
    headerRow === undefined
      ? findHeader(rows)
      : { index: rows.findIndex(({ number }) => number === headerRow) };
  const layouts: Layout[] = [];
  let place: { start: number; index: number; rival?: Row } | undefined = { start: 0, ...first };
  while (place) {
    const index: number = Math.max(0, place.index);
    const header = headerRow !== undefined || isLabels(rows[index]) ? rows[place.index] : undefined;
    const { body, next } = readBody(rows, header ? index + 1 : index, header);
    const below = takeNotes(body);
    layouts.push({ above: rows.slice(place.start, index), header, rival: place.rival, body, below });
    place = next;
  }
  return layouts;
}

/** A name for each column that has a header or a value, by its place in a row. No two differ only in case. */
export function columnNames({ header, body }: Layout): Map<number, string> {
  const used = new Set<number>();
  for (const { cells } of header ? [header, ...body] : body)
    for (let index = 0; index < cells.length; index++) if (cells[index] !== "") used.add(index);
  const names = new Map<number, string>();
  const taken = new Map<string, number>();
  for (const index of [...used].sort((a, b) => a - b)) {
    const wanted = String(header?.cells[index] ?? "").replace(/\s+/g, " ") || `column ${names.size + 1}`;
    let [name, count] = [wanted, taken.get(wanted.toLowerCase()) ?? 1];
    while (taken.has(name.toLowerCase())) name = `${wanted} ${++count}`;
    taken.set(name.toLowerCase(), 1).set(wanted.toLowerCase(), count);
    names.set(index, name);
  }
  return names;
}
