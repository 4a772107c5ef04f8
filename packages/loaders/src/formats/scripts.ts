/** Ordinal endings, and marks that cannot be taken for part of a number or a word. */
const PLAIN = /^(?:st|nd|rd|th|er|re|ère|ème|e|[ºª]|\[.*\]|[^\p{L}\p{N}]+)$/u;

/** Whether two pieces of text would read as one number if nothing stood between them. */
export function wouldFuse(before: string, after: string): boolean {
  return /\d[.,]?$/.test(before.slice(-2)) && /^\d/.test(after);
}

/** Text in brackets, unless it is one number or one word. */
export function grouped(text: string): string {
  return /^(?:[-−+]?\d+(?:[.,]\d+)*|\p{L}+|\([^()]*\))$/u.test(text) ? text : `(${text})`;
}

/**
 * A superscript or subscript as plain text that stays apart from its neighbours: 10^6, x^(n+1), 101_2.
 * A subscript after a letter is left as people type it, as in H2O.
 */
export function markScript(kind: "sup" | "sub", before: string, text: string, after: string): string {
  const plain = kind === "sup" ? PLAIN.test(text) : !wouldFuse(before, text);
  if (plain) return wouldFuse(text, after) ? `${text} ` : text;
  return `${kind === "sup" ? "^" : "_"}${grouped(text)}${/^[\p{L}\p{N}]/u.test(after) ? " " : ""}`;
}
