import { parse } from "node:path";
import { HawserError } from "@hawser/core";
import { readBytes } from "../files/file.ts";
import { formatOf } from "../formats/format.ts";
import { checkSize, naming } from "../options.ts";
import type { Table } from "./table.ts";
import { toTables } from "./to-tables.ts";
import type { TableOptions } from "./typing.ts";

/** The tables in the bytes of a CSV, TSV or XLSX file. `source` is the file's name. */
export function parseTables(bytes: Uint8Array, options: TableOptions & { source: string }): Promise<Table[]> {
  const { source } = options;
  return naming(source, async () => {
    checkSize(bytes.length, "maxBytes", options);
    const format = formatOf(source);
    if (format !== "csv" && format !== "xlsx")
      throw new HawserError(
        "unsupported_format",
        "tables are read from .csv, .tsv and .xlsx files. Save it as one.",
      );
    const grids = await (await import("./grids.ts")).readGrids(bytes, format, options);
    return grids
      .filter(({ rows }) => rows.length > 0)
      .flatMap((grid) => toTables(grid, grid.sheet ?? parse(source).name, options));
  });
}

/** The tables in a CSV, TSV or XLSX file, in order of sheet and from the top, with numbers and dates typed. */
export async function readTables(path: string, options: TableOptions = {}): Promise<Table[]> {
  return parseTables(await readBytes(path, path, options), { ...options, source: path });
}
