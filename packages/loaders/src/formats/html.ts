import { HawserError } from "@hawser/core";
import { Parser } from "htmlparser2";
import { HtmlTable } from "./html-table.ts";
import { type Look, TextWriter } from "./html-writer.ts";
import type { MarkedText } from "./marked-text.ts";
import { numeral } from "./numerals.ts";
import { cleanText } from "./text.ts";

const names = (list: string) => new Set(list.split(" "));
const UNSEEN = names("script style template noscript svg title iframe select datalist");
const BLOCKS = names(
  "p div section article aside header footer main nav blockquote pre table ul ol dl figure form fieldset address details hr h1 h2 h3 h4 h5 h6",
);
const LINES = names("br li tr dt dd caption figcaption summary legend");
const ROW_GROUPS = names("thead tbody tfoot");
const STRUCK = names("s del strike");
const MAX_DEPTH = 5000;

type Attributes = Record<string, string | undefined>;

/** An open element, with what it hands down. */
interface Open extends Look {
  name: string;
  hidden: boolean;
  pre: boolean;
  cell: boolean;
  table?: HtmlTable;
  /** Of an ordered list: its last number, and its kind of numeral. */
  list?: { count: number; type?: string };
}

function isHidden(name: string, { hidden, style = "" }: Attributes): boolean {
  // What is hidden until found is a folded section, such as an answer in a list of questions.
  return (
    UNSEEN.has(name) || (hidden !== undefined && hidden !== "until-found") || /display:\s*none/i.test(style)
  );
}

function lookOf(name: string, { style = "" }: Attributes, parent: Look | undefined): Look {
  const position = /vertical-align:\s*(su[pb])/i.exec(style)?.[1]?.toLowerCase() ?? name;
  return {
    struck: parent?.struck || STRUCK.has(name) || /text-decoration[^;]*line-through/i.test(style),
    script: position === "sup" || position === "sub" ? position : parent?.script,
  };
}

function integer(text: string | undefined, otherwise: number): number {
  const value = Number.parseInt(text ?? "");
  return Number.isNaN(value) ? otherwise : value;
}

/** The visible text of a page, with Markdown's marks for headings and lists, and its title. */
export function readHtml(html: string, unit: "line" | "paragraph"): { content: MarkedText; title: string } {
  const writer = new TextWriter(unit);
  const open: Open[] = [];
  let [title, line] = ["", 1];
  let nextBreak = html.indexOf("\n");

  function separate(name: string): void {
    const parent = open.at(-1);
    if (parent?.hidden || !(BLOCKS.has(name) || LINES.has(name))) return;
    writer.endScript();
    // A table row stays on one line, whatever its cells hold.
    writer.widen(parent?.cell ? " " : LINES.has(name) ? "\n" : "\n\n");
  }

  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      const parent = open.at(-1);
      const hidden = parent?.hidden || isHidden(name, attributes);
      const isCell = name === "td" || name === "th";
      const table =
        name === "table" || (name === "tr" && !parent?.table) ? new HtmlTable(writer) : parent?.table;
      if (!hidden) {
        if (ROW_GROUPS.has(name)) table?.closeGroup();
        if (name === "tr") table?.openRow();
        separate(name);
        const list = parent?.list;
        if (/^h[1-6]$/.test(name) && !parent?.cell) writer.prefix = `${"#".repeat(Number(name[1]))} `;
        if (name === "li" && list) list.count = integer(attributes.value, list.count + 1);
        if (name === "li") writer.prefix = list ? `${numeral(list.count, list.type)}. ` : "- ";
        if (isCell) table?.openCell(integer(attributes.colspan, 1), integer(attributes.rowspan, 1));
      }
      const depth = open.push({
        name,
        hidden,
        pre: name === "pre" || parent?.pre === true,
        cell: isCell || (parent?.cell === true && name !== "table" && !ROW_GROUPS.has(name)),
        table,
        list: name === "ol" ? { count: integer(attributes.start, 1) - 1, type: attributes.type } : undefined,
        ...lookOf(name, attributes, parent),
      });
      if (depth > MAX_DEPTH)
        throw new HawserError("too_large", `its elements nest more than ${MAX_DEPTH} deep.`);
    },
    onclosetag(name) {
      const closed = open.pop();
      if (closed?.hidden) return;
      if (name === "td" || name === "th") closed?.table?.closeCell();
      if (name === "tr") closed?.table?.closeRow();
      if (ROW_GROUPS.has(name)) closed?.table?.closeGroup();
      separate(name);
      if (/^(?:h[1-6]|li|tr)$/.test(name)) writer.prefix = "";
    },
    ontext(raw) {
      const parent = open.at(-1);
      if (parent?.name === "title" && !open.at(-2)?.hidden) title += raw;
      if (parent?.hidden) return;
      for (; nextBreak >= 0 && nextBreak < parser.startIndex; nextBreak = html.indexOf("\n", nextBreak + 1))
        line++;
      for (const [index, piece] of cleanText(raw).split("\n").entries()) {
        if (index > 0) writer.widen(parent?.pre ? "\n" : " ");
        const text = parent?.pre ? piece : piece.replace(/\s+/g, " ");
        if (!parent?.pre && text.startsWith(" ")) writer.widen(" ");
        const shown = parent?.pre ? text : text.trim();
        if (shown) writer.write(shown, parent, line + index);
        if (!parent?.pre && text.endsWith(" ")) writer.widen(" ");
      }
    },
  });
  parser.end(html);
  return { content: writer.end(), title: cleanText(title).replace(/\s+/g, " ").trim() };
}

/** The visible text of an HTML page, with no scripts, styles or hidden elements. */
export function htmlToText(html: string): string {
  return readHtml(html, "line").content.text;
}
