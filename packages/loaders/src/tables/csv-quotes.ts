/** Whether the quote at `at` is the first thing in its field. */
export function opensField(text: string, at: number, delimiter: string): boolean {
  let start = at;
  while (text[start - 1] === " " && delimiter !== " ") start--;
  return start === 0 || text[start - 1] === "\n" || text.endsWith(delimiter, start);
}

/** The place of the quote that closes the one at `open`, or -1. */
export function closingQuote(text: string, open: number): number {
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  return close;
}

/**
 * Escapes each opening quote that is part of its value, and would swallow the rows after it. Such a quote
 * spans lines that are whole rows of `width` fields. That is proof enough between tabs, which most programs
 * write with no quoting. Elsewhere the field must also close badly, as in `6" wide`.
 */
export function escapeStrayQuotes(text: string, delimiter: string, width: number): string {
  if (width < 2) return text;
  const unquoted = delimiter === "\t" && !/^\n*"[^"\n]*"\t"/.test(text);
  const endOf = (mark: string, from: number) => {
    const at = text.indexOf(mark, from);
    return at < 0 ? text.length : at;
  };
  const isStray = (open: number, close: number, lineEnd: number) => {
    if (close < 0 && !unquoted) return false;
    const end = close < 0 ? lineEnd : endOf("\n", close);
    const rest = text.slice(close + 1, end).split(delimiter, 1)[0];
    if (!unquoted && !rest?.trim()) return false;
    return text
      .slice(text.lastIndexOf("\n", open) + 1, end)
      .split("\n")
      .every((line) => line === "" || line.split(delimiter).length === width);
  };
  let [result, copied, from, lineEnd] = ["", 0, 0, -1];
  for (let open = text.indexOf('"'); open >= 0; open = text.indexOf('"', from)) {
    from = open + 1;
    if (!opensField(text, open, delimiter)) continue;
    if (lineEnd < open) lineEnd = endOf("\n", open);
    const close = closingQuote(text, open);
    if ((close < 0 || close > lineEnd) && isStray(open, close, lineEnd)) {
      from = Math.min(lineEnd, endOf(delimiter, open));
      result += `${text.slice(copied, open)}"${text.slice(open, from).replaceAll('"', '""')}"`;
      copied = from;
    } else if (close < 0) break;
    else from = close + 1;
  }
  return result + text.slice(copied);
}
