import { Parser } from "htmlparser2";
import { ServiceError } from "../service/errors.ts";

const UNSEEN = /^(script|style|noscript|template|svg|iframe|select|title)$/;
const PARAGRAPHS = /^(p|h[1-6]|pre|blockquote|table|section|article|hr)$/;
const LINES =
  /^(br|div|li|[uod]l|d[td]|tr|caption|header|footer|nav|main|aside|fig\w+|form|address|summary)$/;
/** The parser's time for each tag grows with the depth. Browsers stop nesting at 512. */
const DEEPEST = 1_000;

/** Spans are followed this many columns in, since a few bytes of them can stand for a great many cells. */
const WIDEST = 40;

const struck = (text: string) => `~~${text}~~`;
/** A footnote in brackets, a sign or the end of an ordinal reads well as it is. */
const raised = (text: string) =>
  /^(\[.*|st|nd|rd|th|[^\p{L}\d]+)$/u.test(text) ? text : /^[-−]?\w+$/.test(text) ? `^${text}` : `^(${text})`;
/** The tags without which text would mean something else, as 106 does for a million. */
const MARKS = new Map(Object.entries({ sup: raised, del: struck, s: struck, strike: struck }));

/** The rows of one table, in which each cell stays under its heading. */
class Grid {
  /** For each column, the first row that no cell above covers. */
  readonly #freeFrom: number[] = [];
  #row = 0;
  #column = 0;
  #next = 0;

  startRow(): void {
    this.#row++;
    this.#column = this.#next = 0;
  }

  /** Places a cell, and gives how many borders come before it. */
  startCell({ colspan, rowspan }: Record<string, string>): number {
    const previous = this.#column;
    for (this.#column = this.#next; (this.#freeFrom[this.#column] ?? 0) > this.#row;) this.#column++;
    const end = Math.min(this.#column + (Number.parseInt(colspan ?? "") || 1), WIDEST);
    for (let at = this.#column; at < end; at++) this.#freeFrom[at] = this.#row + (Number(rowspan) || 1);
    this.#next = Math.max(end, this.#column + 1);
    return this.#column - previous;
  }
}

interface Element {
  name: string;
  hidden: boolean;
  inCell: boolean;
  href: string | undefined;
  /** The number of a list's next item. */
  item: number;
  grid: Grid;
  /** Where its text starts among the parts. */
  from: number;
}

/** What `readHtml` gives. */
export interface HtmlText {
  title: string;
  text: string;
}

/** The text that a page shows, with its headings, lists and table rows. With `links`, their addresses too. */
export function readHtml(html: string, links?: { base: URL }): HtmlText {
  const parts: string[] = [];
  const open: Element[] = [];
  let [title, breaks, gap, verbatim] = ["", 0, "", 0];
  const write = (text: string) => {
    parts.push(parts.length === 0 ? "" : "\n".repeat(breaks) || gap, text);
    [breaks, gap] = [0, ""];
  };
  let marker = "";
  const border = (name: string) => {
    const wanted = PARAGRAPHS.test(name) ? 2 : LINES.test(name) ? 1 : 0;
    // A row stays on one line, though its cells hold paragraphs.
    if (open.at(-1)?.inCell && /^(p|div|br)$/.test(name)) gap = " ";
    else breaks = Math.max(breaks, wanted);
  };
  new Parser({
    onopentag(name, attributes) {
      if (open.length > DEEPEST)
        throw new ServiceError("too_large", `The page nests over ${DEEPEST} levels.`);
      const parent = open.at(-1);
      const isStyledAway = /display:\s*none/i.test(attributes.style ?? "");
      // What is hidden until found is only folded.
      const isHidden = attributes.hidden !== undefined && attributes.hidden !== "until-found";
      const hidden = Boolean(parent?.hidden) || UNSEEN.test(name) || isHidden || isStyledAway;
      const inCell = Boolean(parent?.inCell) || /^t[dh]$/.test(name);
      const href = name === "a" ? attributes.href : undefined;
      const item = /^-?\d+$/.test(attributes.start ?? "") ? Number(attributes.start) : 1;
      const grid = parent && name !== "table" ? parent.grid : new Grid();
      open.push({ name, hidden, inCell, href, item, grid, from: parts.length });
      if (hidden) return;
      border(name);
      if (name === "pre") verbatim++;
      else if (name === "li") marker = parent?.name === "ol" ? `${parent.item++}. ` : "- ";
      else if (/^h[1-6]$/.test(name)) marker = `${"#".repeat(Number(name[1]))} `;
      else if (name === "tr") grid.startRow();
      else if (/^t[dh]$/.test(name)) {
        const borders = grid.startCell(attributes);
        if (borders === 0) return;
        gap = " ";
        write("| ".repeat(borders).trimEnd());
        gap = " ";
      }
    },
    ontext(text) {
      const inside = open.at(-1);
      if (inside?.name === "title" && !open.at(-2)?.hidden) title += text;
      if (inside?.hidden) return;
      const shown = verbatim > 0 ? text : text.replace(/\s+/g, " ").trim();
      if (verbatim === 0 && /^\s/.test(text)) gap = " ";
      if (shown === "") return;
      write(marker + shown);
      marker = "";
      if (verbatim === 0 && /\s/.test(text.slice(-1))) gap = " ";
    },
    onclosetag(name) {
      const { hidden, href, from = parts.length } = open.pop() ?? {};
      if (hidden) return;
      const mark = MARKS.get(name);
      // The first part is the gap before the text.
      if (mark && parts.length > from + 1 && !open.some((outer) => outer.name === name))
        parts.push(mark(parts.splice(from + 1).join("")));
      if (name === "pre") verbatim--;
      if (/^(li|h[1-6])$/.test(name)) marker = "";
      const target = links && href && !href.startsWith("#") ? URL.parse(href, links.base.href) : null;
      if (target && /^https?:$/.test(target.protocol)) parts.push(` (${target.href})`);
      border(name);
    },
  }).end(html);
  return { title: title.replace(/\s+/g, " ").trim(), text: parts.join("").trim() };
}
