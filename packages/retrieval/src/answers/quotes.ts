import type { Span } from "../splitters/spans.ts";

/** A number is one piece, so that "15" is found neither in "1.5" nor in "150". */
const PIECES = /(\p{N}+(?:[.,]\p{N}+)*)|\p{L}\p{M}*/gu;

/** A text's letters and numbers alone, with the place in the text of each. */
function skeletonOf(text: string): { letters: string; spans: Span[] } {
  let letters = "";
  const spans: Span[] = [];
  for (const { 0: piece, 1: number, index } of text.matchAll(PIECES)) {
    const folded = piece.normalize("NFKC").toLowerCase();
    letters += number ? `<${folded}>` : folded;
    while (spans.length < letters.length) spans.push({ start: index, end: index + piece.length });
  }
  return { letters, spans };
}

/** Where `quote` stands in `text`, with case, spacing and punctuation ignored. An ellipsis may skip words. */
export function findQuote(text: string, quote: string): Span | undefined {
  const { letters, spans } = skeletonOf(text);
  let [first, next] = [-1, 0];
  for (const part of quote.split(/\.{3}|…/)) {
    const wanted = skeletonOf(part).letters;
    if (wanted === "") continue;
    const at = letters.indexOf(wanted, next);
    if (at < 0) return undefined;
    if (first < 0) first = at;
    next = at + wanted.length;
  }
  const [from, to] = [spans[first], spans[next - 1]];
  // A number's sign and currency go with it, as does the mark that closes the last word.
  const before = text.slice(Math.max(0, (from?.start ?? 0) - 3), from?.start);
  const signs = /(?:(?<![\p{L}\p{N}])[-−–]\p{Sc}?|\p{Sc}[-−–]?)$/u.exec(before)?.[0] ?? "";
  return (
    from &&
    to && {
      start: from.start - signs.length,
      end: to.end + (/^[%.!?。！？)]*/.exec(text.slice(to.end, to.end + 3))?.[0].length ?? 0),
    }
  );
}
