import type { Document } from "@hawser/core";
import { MarkedText } from "../formats/marked-text.ts";
import { type ReadOptions, warn } from "../options.ts";
import { filled, type Grid, unsavedFormula } from "./grid.ts";
import { columnNames, findLayouts, type Layout } from "./layout.ts";

function addTable(content: MarkedText, layout: Layout): void {
  const { above, header, body, below } = layout;
  const names = columnNames(layout);
  const oneLine = (text: string) => text.replace(/\s+/g, " ");
  for (const row of header && body.length === 0 ? [...above, header] : above)
    content.add("\n", oneLine(filled(row).join(" | ")), row.number);
  for (const { number, cells } of body) {
    // A header as long as a paragraph would multiply the size of the text.
    const named = cells.flatMap((cell, index) =>
      cell === ""
        ? []
        : header
          ? `${names.get(index)?.slice(0, 100).toWellFormed()}: ${String(cell)}`
          : String(cell),
    );
    content.add("\n", oneLine(named.join(" | ")), number);
  }
  for (const row of below) content.add("\n", oneLine(filled(row).join(" | ")), row.number);
}

/** A grid as text, a row to a line. Each value is as it was written, after its column's name, so any chunk can be read alone. */
export function gridToDocument(grid: Grid, options: ReadOptions & { source: string }): Document {
  const { sheet, unit, rows } = grid;
  const unsaved = rows.find((row) => row.unsaved);
  if (unsaved) warn(options, `${options.source}: ${unsavedFormula(grid, unsaved)}.`);
  const content = new MarkedText(unit);
  for (const layout of findLayouts(rows)) addTable(content, layout);
  return {
    pageContent: content.text,
    metadata: { ...(sheet !== undefined && { sheet }), marks: content.marks },
  };
}
