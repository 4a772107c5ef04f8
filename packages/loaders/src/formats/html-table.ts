import type { TextWriter } from "./html-writer.ts";

/** As in the HTML standard. */
const MAX_COLSPAN = 1000;

/** Keeps a table's cells in their columns. A cell that spans rows is repeated, and one that spans columns is padded. */
export class HtmlTable {
  readonly #writer: TextWriter;
  /** By column: the cell that reaches down from above, and the row before which it ends. */
  #spans: ({ text: string; end: number } | undefined)[] = [];
  #row = 0;
  #column = 0;
  #open: { columns: number; rows: number } | undefined;
  #inRow = false;

  constructor(writer: TextWriter) {
    this.#writer = writer;
  }

  /** Also ends the row before, whose end tags a page may leave out. */
  openRow(): void {
    this.closeRow();
    this.#inRow = true;
  }

  /** A `rows` of 0 reaches to the end of the group. */
  openCell(columns: number, rows: number): void {
    while (this.#spanAt(this.#column)) this.#cover();
    this.#open = { columns: Math.min(Math.max(1, columns), MAX_COLSPAN), rows: rows || Infinity };
    this.#writer.startCell(this.#column === 0);
  }

  closeCell(): void {
    if (!this.#open) return;
    const { columns, rows } = this.#open;
    this.#open = undefined;
    const text = this.#writer.endCell();
    for (let index = 0; index < columns; index++, this.#column++) {
      if (rows > 1) this.#spans[this.#column] = { text: index === 0 ? text : "", end: this.#row + rows };
      if (index > 0) this.#writer.spannedCell(false, "");
    }
  }

  closeRow(): void {
    this.closeCell();
    if (!this.#inRow) return;
    this.#inRow = false;
    while (this.#spans.length > 0 && !this.#spanAt(this.#spans.length - 1)) this.#spans.pop();
    while (this.#column < this.#spans.length) this.#cover();
    this.#row++;
    this.#column = 0;
  }

  /** No span reaches past the end of a `thead` or `tbody`. */
  closeGroup(): void {
    this.closeRow();
    this.#spans = [];
  }

  #spanAt(column: number) {
    const span = this.#spans[column];
    return span && span.end > this.#row ? span : undefined;
  }

  #cover(): void {
    this.#writer.spannedCell(this.#column === 0, this.#spanAt(this.#column)?.text ?? "");
    this.#column++;
  }
}
