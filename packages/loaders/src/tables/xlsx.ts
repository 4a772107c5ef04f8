import { HawserError, preview } from "@hawser/core";
import { mainPartOf, readParts, walkXml } from "../formats/office.ts";
import { type ReadOptions, warn } from "../options.ts";
import type { Grid } from "./grid.ts";
import { builtInFormat, type NumberFormat, readFormat } from "./xlsx-formats.ts";
import { cellText, readSheet, type Workbook } from "./xlsx-sheet.ts";

const isOn = (flag: string | undefined) => flag === "1" || flag === "true";

function readStrings(xml: string): string[] {
  const strings: string[] = [];
  let pieces = "";
  walkXml(xml, {
    close(name, text) {
      if (name === "t") pieces += text;
      if (name !== "si") return;
      strings.push(cellText(pieces));
      pieces = "";
    },
  });
  return strings;
}

function readFormats(xml: string, from1904: boolean): NumberFormat[] {
  const codes = new Map<string, string>();
  const formats: NumberFormat[] = [];
  let ofCells = false;
  walkXml(xml, {
    open(name, { numFmtId = "0", formatCode = "" }) {
      if (name === "numFmt") codes.set(numFmtId, formatCode.slice(0, 255));
      if (name === "cellXfs" || name === "cellStyleXfs") ofCells = name === "cellXfs";
      if (name === "xf" && ofCells)
        formats.push(readFormat(codes.get(numFmtId) ?? builtInFormat(Number(numFmtId)), from1904));
    },
  });
  return formats;
}

/** The rows of the sheets that `sheets` names, or else of all that are not hidden. A formula gives its saved value. */
export async function readXlsxGrids(
  bytes: Buffer,
  options: ReadOptions & { source: string; sheets?: readonly string[] },
): Promise<Grid[]> {
  const parts = await readParts(bytes, options);
  const { main, relations } = mainPartOf(parts, "xl/workbook.xml");
  const partOfType = (wanted: string) =>
    parts.get(relations.find(({ type }) => type === wanted)?.path ?? "") ?? "";
  const sheets: { name: string; hidden: boolean; path?: string }[] = [];
  let [from1904, uncalculated] = [false, false];
  walkXml(parts.get(main) ?? "", {
    open(name, attributes) {
      if (name === "workbookPr") from1904 ||= isOn(attributes.date1904);
      if (name === "calcPr") uncalculated = isOn(attributes.fullCalcOnLoad);
      if (name !== "sheet") return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
      const { path } = relations.find((relation) => relation.id === id) ?? {};
      sheets.push({ name: attributes.name ?? "", hidden: /hidden/i.test(attributes.state ?? ""), path });
    },
  });
  if (sheets.length === 0) throw new Error("it has no sheets");
  const unknown = options.sheets?.find((wanted) => !sheets.some(({ name }) => name === wanted));
  if (unknown !== undefined)
    throw new HawserError(
      "invalid_option",
      `it has no sheet ${preview(unknown)}. Use one of: ${sheets.map(({ name }) => name).join(", ")}.`,
    );
  const book: Workbook = {
    strings: readStrings(partOfType("sharedStrings")),
    formats: readFormats(partOfType("styles"), from1904),
    uncalculated,
    span: 0,
  };
  return sheets.flatMap(({ name, hidden, path = "" }): Grid[] => {
    const tell = (message: string) => warn(options, `${options.source}: sheet ${preview(name)} ${message}.`);
    if (hidden && !options.sheets) tell("is hidden, so it is left out");
    if (!(options.sheets?.includes(name) ?? !hidden)) return [];
    const xml = parts.get(path);
    if (xml === undefined) throw new Error(`sheet ${preview(name)} is missing`);
    const { rows, mergedAmounts } = readSheet(xml, book);
    if (mergedAmounts.length > 0)
      tell(
        `has a number merged over rows, as in ${mergedAmounts[0]}. It is in the first of them only, so that a sum counts it once`,
      );
    return [{ sheet: name, unit: "row", rows }];
  });
}
