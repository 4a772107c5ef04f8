import { HawserError, messageOf } from "@hawser/core";
import { type Options, parse } from "csv-parse/sync";
import { decodeText } from "../formats/text.ts";
import type { ReadOptions } from "../options.ts";
import { isValue } from "./cells.ts";
import { closingQuote, escapeStrayQuotes, opensField } from "./csv-quotes.ts";
import { checkCells, type Grid, MAX_CELLS, type Row } from "./grid.ts";

/** In order of preference: a comma that parts the rows no better than a semicolon does is a decimal comma. */
const DELIMITERS = ["\t", ";", ",", "|"];
/** Decoded text has no control characters, so this parts nothing. */
const NO_DELIMITER = "\u001f";
const SAMPLE_ROWS = 100;

function records(text: string, options: Options): string[][] {
  return parse(text, {
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    ...options,
  });
}

/** The commonest number of fields in the first rows, if that is two or more, and how many rows have it. */
function fit(text: string, delimiter: string): { delimiter: string; width: number; count: number } {
  let sample: string[][] = [];
  try {
    if (text.includes(delimiter)) sample = records(text, { delimiter, to: SAMPLE_ROWS });
  } catch {
    // A stray quote is ordinary between tabs. With another delimiter, it tells against the delimiter.
    if (delimiter === "\t") sample = records(text, { delimiter, to: SAMPLE_ROWS, quote: false });
  }
  let best = { delimiter, width: 1, count: 0 };
  for (const [width, { length: count }] of Map.groupBy(sample, (record) => record.length))
    if (width > 1 && count > best.count) best = { delimiter, width, count };
  return best;
}

/** Whether the delimiter is only punctuation in the values of one column, as in `Smith, John` and `1,5`. */
function isOneColumn(text: string, delimiter: string): boolean {
  const lines = text.split("\n", SAMPLE_ROWS).map((line) => line.trim());
  const parted = lines.filter((line) => line.includes(delimiter));
  const [first = "", ...rest] = parted;
  if (delimiter === "\t" || !lines[lines.indexOf(first) - 1]) return false;
  const hasValue = (line: string) => line.split(delimiter).some((field) => isValue(field.trim()));
  const isProse = (line: string) => !line.replaceAll(`${delimiter} `, "").includes(delimiter);
  // Words over values are a header, and the line above them is a title.
  if (!hasValue(first) && rest.length > 0 && rest.filter(hasValue).length >= rest.length / 2) return false;
  return parted.every((line) => !line.includes(`${delimiter} "`) && (isValue(line) || isProse(line)));
}

/** Counts the cells without making them, which takes a small part of the time and no memory. */
function checkExtent(text: string, delimiter: string): void {
  let [rows, widest, width, empty] = [0, 1, 1, true];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === "\n") {
      if (!empty) checkCells(++rows * widest);
      width = 1;
      empty = true;
    } else if (char === delimiter[0] && (delimiter.length === 1 || text.startsWith(delimiter, at))) {
      widest = Math.max(widest, ++width);
    } else {
      if (char === '"' && opensField(text, at, delimiter)) at = Math.max(at, closingQuote(text, at));
      empty = false;
    }
  }
  checkCells(Math.max(1, rows) * widest);
}

/** The rows of a CSV or TSV file. */
export function readCsvGrid(bytes: Uint8Array, options: ReadOptions): Grid {
  // A code fence round the table and Excel's "sep=" line are blanked, so that lines keep their numbers.
  const whole = decodeText(bytes, options.encoding).replace(/^```\w*(\n[^]*\n)```\s*$/, "$1");
  const [hint = "", declared] = /^"?sep=(.)"?(?=\n)/i.exec(whole) ?? [];
  const written = whole.slice(hint.length);
  const given = options.delimiter ?? declared;
  const best = (given ? [given] : DELIMITERS)
    .map((candidate) => fit(written, candidate))
    .reduce((one, other) => (other.count > one.count ? other : one));
  const found = best.count > 0 ? best.delimiter : ",";
  const delimiter = given ?? (isOneColumn(written, found) ? NO_DELIMITER : found);
  const text = escapeStrayQuotes(written, delimiter, best.width);
  if (text.length > MAX_CELLS) checkExtent(text, delimiter);
  let all: string[][];
  try {
    all = records(text, { delimiter });
  } catch (cause) {
    throw new HawserError("damaged_file", `it is not valid CSV. ${messageOf(cause)}`, { cause });
  }
  const rows: Row[] = [];
  let [number, widest, apart] = [1, 0, false];
  for (const record of all) {
    const cells = record.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ number, cells, apart });
    apart = !cells.some(Boolean);
    widest = Math.max(widest, cells.length);
    number += record.join("").split("\n").length;
  }
  checkCells(rows.length * widest);
  return { unit: "line", rows, decimal: delimiter === "," && widest > 1 ? "." : undefined };
}
