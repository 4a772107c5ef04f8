import { isRecord, type Json, messageOf, preview } from "@hawser/core";
import { findName, plain, type Row } from "./columns.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** How many rows may stand above the header. */
const MOST_TITLE_ROWS = 20;

/** The objects of JSON Lines, or of a JSON list. */
export function jsonRows(text: string, isLines: boolean): Row[] {
  const rowOf = (place: string, read: () => Json): Row => {
    try {
      const fields = read();
      if (isRecord(fields)) return { place, fields };
      throw new Error(`it is ${preview(fields)}`);
    } catch (error) {
      throw new Error(`${place} is not a JSON object: ${messageOf(error)}`);
    }
  };
  if (!isLines) {
    const items: Json[] = JSON.parse(text);
    return items.map((item, index) => rowOf(`item ${index + 1}`, () => item));
  }
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() ? [rowOf(`line ${index + 1}`, () => JSON.parse(line))] : []));
}

/**
 * The header is the first row that names both the input and what is expected, or else the input alone.
 * The delimiter is the one that gives it the most cells.
 */
export async function csvRows(
  text: string,
  inputs: readonly string[],
  expected: readonly string[],
): Promise<Row[]> {
  const { parse } = await import("csv-parse/sync");
  const options = { relax_column_count: true, relax_quotes: true, record_delimiter: ["\r\n", "\n", "\r"] };
  const holds = (cells: string[], wanted: readonly string[]) =>
    findName(
      cells.map((cell) => cell.replaceAll('"', "")),
      wanted,
    ) !== undefined;
  const headers = DELIMITERS.flatMap((delimiter) => {
    const top: string[][] = parse(text, {
      ...options,
      delimiter,
      skip_records_with_error: true,
      to: MOST_TITLE_ROWS,
    });
    const naming = top.filter((cells) => holds(cells, inputs));
    const cells = naming.find((one) => holds(one, expected)) ?? naming[0];
    return cells ? [{ delimiter, width: cells.length, isFull: holds(cells, expected) }] : [];
  });
  const [best] = headers.sort((a, b) => b.width - a.width);
  if (!best)
    throw new Error(
      `no header names the input column (${inputs.join(", ")}). Add one, or say which column it is`,
    );
  let header: string[] | undefined;
  const rows: Row[] = [];
  const onRecord = (cells: string[], { lines }: { lines: number }) => {
    if (!header) header = holds(cells, inputs) && holds(cells, expected) === best.isFull ? cells : undefined;
    else if (cells.some(Boolean) && cells.join() !== header.join()) {
      const names = header;
      if (cells.slice(names.length).some(Boolean))
        throw new Error(
          `line ${lines} has more cells than the header. Put quotes round text that holds ${preview(best.delimiter)}`,
        );
      const filled = names.map((name, index) => [
        name || `column ${index + 1}`,
        cells[index]?.replaceAll("\r\n", "\n") || null,
      ]);
      rows.push({ place: `line ${lines}`, fields: Object.fromEntries(filled) });
    }
    return null;
  };
  const { delimiter } = best;
  try {
    parse(text, { ...options, delimiter, trim: true, on_record: onRecord });
  } catch (error) {
    // The parser cannot both trim cells and read one that only starts with a quotation: "Hamlet" is by whom?
    if (!isRecord(error) || error.code !== "CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE") throw error;
    [header, rows.length] = [undefined, 0];
    parse(text, { ...options, delimiter, ltrim: true, cast: (cell) => cell.trim(), on_record: onRecord });
  }
  const twice = header?.find(
    (name, index, all) => name && all.findIndex((other) => plain(other) === plain(name)) < index,
  );
  if (twice) throw new Error(`two columns are named ${preview(twice)}. Rename one`);
  return rows;
}
