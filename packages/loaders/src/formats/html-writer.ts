import { HawserError } from "@hawser/core";
import { MarkedText } from "./marked-text.ts";
import { markScript } from "./scripts.ts";

/** What can stand between two pieces of text. The widest that is asked for wins. */
const GAPS = ["", " ", " | ", "\n", "\n\n"] as const;
const [SPACE, CELL, LINE] = [1, 2, 3];
/** How much of a cell is repeated in the rows that it spans. */
const MAX_REPEAT = 200;
/** A few bytes of spans can stand for a great many cells. */
const MAX_SPANNED = 5_000_000;

/** The styles that change what text means. */
export interface Look {
  struck: boolean;
  script: "sup" | "sub" | undefined;
}

/** Joins the pieces of a page's text, and marks those that are struck out, raised or lowered. */
export class TextWriter {
  /** Goes before the next text, as a list's number does. */
  prefix = "";
  readonly #content: MarkedText;
  #gap = 0;
  #paragraph = 0;
  #line = 1;
  #last = "";
  #struck = false;
  #spanned = 0;
  /** The text of the table cell that is open. */
  #cell = "";
  /** Held back, since how it is marked depends on all of it and on what follows. */
  #script: { kind: "sup" | "sub"; before: string; text: string } | undefined;

  constructor(unit: "line" | "paragraph") {
    this.#content = new MarkedText(unit);
  }

  /** Asks for at least this gap before the next text. */
  widen(gap: (typeof GAPS)[number]): void {
    this.#gap = Math.max(this.#gap, GAPS.indexOf(gap));
  }

  /** Adds text that is from this line of the file. */
  write(text: string, look?: Look, line = this.#line): void {
    const { struck = false, script } = look ?? {};
    if (this.#script && this.#script.kind === script && this.#gap <= SPACE && struck === this.#struck) {
      this.#script.text += GAPS[this.#gap] + text;
      this.#gap = 0;
      return;
    }
    this.endScript(this.#gap === 0 && !script ? text : "");
    if (this.#struck && (!struck || this.#gap > SPACE)) {
      this.#endStrike();
      if (!/^[.,;:!?)]/.test(text)) this.widen(" ");
    }
    if (this.#gap >= LINE || this.#paragraph === 0) this.#paragraph++;
    const gap = GAPS[this.#gap] ?? "";
    const shown = `${this.prefix}${struck && !this.#struck ? "~~" : ""}${script ? "" : text}`;
    if (script) this.#script = { kind: script, before: gap || this.#last, text };
    this.#content.add(gap, shown, this.#content.marks.unit === "line" ? line : this.#paragraph);
    if (this.#cell.length < MAX_REPEAT)
      this.#cell += this.#cell ? gap + shown : shown.slice(this.prefix.length);
    this.prefix = "";
    this.#gap = 0;
    this.#line = line;
    this.#last = text;
    this.#struck = struck;
  }

  /** Writes out a script that is held back. `next` is the text that touches it. */
  endScript(next = ""): void {
    const script = this.#script;
    if (script) this.#append(markScript(script.kind, script.before, script.text, next));
    this.#script = undefined;
  }

  /** Begins a cell. An empty one keeps its place, so that the cells after it stay under their headings. */
  startCell(first: boolean): void {
    this.#cell = "";
    if (first) return;
    if (this.#gap >= CELL) this.prefix += "| ";
    this.widen(" | ");
  }

  /** Ends a cell, and gives the start of its text. */
  endCell(): string {
    this.endScript();
    this.#endStrike();
    return this.#cell.slice(0, MAX_REPEAT).toWellFormed();
  }

  /** Adds a cell that a span covers. */
  spannedCell(first: boolean, text: string): void {
    if ((this.#spanned += 1 + text.length / 10) > MAX_SPANNED)
      throw new HawserError("too_large", "the rowspan and colspan of its tables cover too many cells.");
    this.startCell(first);
    if (text) this.write(text);
  }

  /** All that was written. */
  end(): MarkedText {
    this.endCell();
    return this.#content;
  }

  #endStrike(): void {
    if (this.#struck) this.#append("~~");
    this.#struck = false;
  }

  #append(text: string): void {
    this.#content.text += text;
    if (this.#cell.length < MAX_REPEAT) this.#cell += text;
  }
}
