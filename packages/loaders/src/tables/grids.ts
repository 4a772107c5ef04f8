import type { ReadOptions } from "../options.ts";
import { readCsvGrid } from "./csv.ts";
import type { Grid } from "./grid.ts";
import { readXlsxGrids } from "./xlsx.ts";

/** The grids of a file: one for a CSV file, and one for each sheet of a workbook. */
export async function readGrids(
  bytes: Uint8Array,
  format: "csv" | "xlsx",
  options: ReadOptions & { source: string; sheets?: readonly string[] },
): Promise<Grid[]> {
  return format === "csv" ? [readCsvGrid(bytes, options)] : readXlsxGrids(Buffer.from(bytes), options);
}
