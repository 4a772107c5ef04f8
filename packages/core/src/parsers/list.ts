import { extractJson, OutputParserError } from "./json/extract.ts";
import { OutputParser } from "./parser.ts";
import { afterReasoningEnd, withoutEndTokens, withoutReasoning } from "./reply-text.ts";

const MARKER = /^(?:[-*+•]\s+|\d+[.)]\s+|\d+、|\[\d+\]\s+)/;
/** An item of a one-line list: quoted, or up to a comma that does not group a number's digits. */
const ITEM = /\s*(?:"([^"]*)"\s*(?=[,，、]|$)|((?:[^,，、]|(?<=\d),(?=\d{3}(?!\d)))+))/g;

/** How a JSON array starts, where the reply opens with it. */
const OPENS_ARRAY = /^\[[\s[]*(?:["'\]]|-?\d|\{\s*(?:["']|$)|(?:true|false|null)\s*[,\]]|$)/;
/** The same after talk, where `[1]` or `[]` is more likely an item. */
const PLAINLY_ARRAY = /^\[\s*(?:["']|\{\s*(?:["']|$)|$)/;

const indentOf = (line: string) => line.length - line.trimStart().length;

/** One marked line among plain ones is a name such as "1. FC Köln", unless the line before announces it. */
function isMarked(lines: readonly string[]): boolean {
  const count = lines.filter((line) => MARKER.test(line)).length;
  const first = lines.findIndex((line) => MARKER.test(line));
  if (count !== 1 || !/^\d/.test(lines[first] ?? "")) return count > 0;
  return lines.length === 1 || /[:：]$/.test(lines[first - 1] ?? "");
}

/** The marked lines, each with the indented ones after it. Other lines are talk round the list. */
function markedItems(lines: readonly string[]): string[] {
  const items: string[] = [];
  let indent = Infinity;
  for (const line of lines) {
    const text = line.trim();
    if (MARKER.test(text)) {
      items.push(text);
      indent = indentOf(line);
    } else if (indentOf(line) > indent) items.push(`${items.pop()} ${text}`);
    else indent = Infinity;
  }
  const [only = ""] = items;
  const inline = items.length === 1 ? only.split(/[,;]?\s+(?=\d+[.)]\s)/) : [];
  const isCounted = inline.length > 1 && inline.every((item, index) => parseInt(item) === index + 1);
  return (isCounted ? inline : items).map((item) => item.replace(MARKER, ""));
}

/** The text from the start of a JSON array on, if the list is given as one. */
function fromArray(lines: readonly string[]): string | undefined {
  const start = lines.findIndex((line, index) => (index === 0 ? OPENS_ARRAY : PLAINLY_ARRAY).test(line));
  if (start >= 0) return lines.slice(start).join("\n");
  const announced = lines.length === 1 ? /^[^[]*[:：]\s*(\[.*)/.exec(lines.join())?.[1] : undefined;
  return announced && PLAINLY_ARRAY.test(announced) ? announced : undefined;
}

/** Reads a list: bulleted, numbered, one item a line, separated by commas, or a JSON array. */
export class ListOutputParser extends OutputParser<string[]> {
  /** A sentence for the prompt. */
  readonly formatInstructions = "Reply with the list only, one item on each line, each starting with a dash.";

  parse(reply: string): string[] {
    const answer = withoutReasoning(reply);
    if (answer === undefined)
      throw new OutputParserError("The reply ends inside its reasoning, before any list.", reply);
    const written = withoutEndTokens(afterReasoningEnd(answer))
      .split("\n")
      .filter((line) => line.trim() !== "" && !line.trimStart().startsWith("```"));
    const lines = written.map((line) => line.trim());
    if (isMarked(lines)) return markedItems(written);
    if (lines.length > 1 && /[:：]$/.test(lines[0] ?? "")) lines.shift();
    const array = fromArray(lines);
    if (array) {
      const items = extractJson(array);
      if (Array.isArray(items))
        return items.map((item) => (typeof item === "string" ? item : JSON.stringify(item)));
    }
    if (lines.length !== 1) return lines;
    return Array.from(lines.join().matchAll(ITEM), ([, quoted, bare = ""]) => quoted ?? bare.trim()).filter(
      Boolean,
    );
  }
}
