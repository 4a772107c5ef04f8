import { HawserError, preview } from "@hawser/core";

/**
 * Where a text may be cut: after each match of a pattern, or after a string. A string that starts
 * with a line break, such as `"\n## "`, cuts at that break, so that the rest opens the next chunk.
 */
export type Separator = string | RegExp;

/** A blank line. */
export const PARAGRAPH: RegExp = /\n[ \t\r]*\n/;
/** A line break. */
export const LINE: RegExp = /\n/;
/** The end of a sentence, in scripts with spaces and without. */
export const SENTENCE: RegExp = /[.!?…؟۔։።]["'”’»)\]]?\s|[。！？｡।॥။។][”’」』）]?/;
/** A space, or the end of a clause in a script that has no spaces. */
export const WORD: RegExp = /[ \t\n\r\u200b\u3000，、；：。！？]/;

/** How far past a window a pattern may look. */
const LOOKAHEAD = 32;

/** A separator as a global pattern. */
export function toPattern(separator: Separator): RegExp {
  if (typeof separator !== "string")
    return new RegExp(separator.source, `${separator.flags.replace(/[gy]/g, "")}g`);
  const escaped = (text: string) =>
    text
      .split("\n")
      .map((line) => RegExp.escape(line))
      .join("\\r?\\n");
  const opens = separator.startsWith("\n") && separator.trim() !== "";
  return new RegExp(opens ? `\\n(?=${escaped(separator.slice(1))})` : escaped(separator), "g");
}

/** The end of the first match, or with `last` of the last, that ends after `from` and by `to`. Otherwise -1. */
function scan(text: string, pattern: RegExp, from: number, to: number, last: boolean): number {
  // A slice keeps a pattern that never matches from reading on to the end of the text.
  const base = Math.max(0, from - LOOKAHEAD);
  const window = text.slice(base, to + LOOKAHEAD);
  let found = -1;
  pattern.lastIndex = 0;
  for (let previous = -1; pattern.test(window); previous = pattern.lastIndex) {
    const end = base + pattern.lastIndex;
    if (end > to) break;
    if (end > from && !isInsidePair(text, end)) found = end;
    if (found >= 0 && !last) break;
    // Steps past an empty match, by a whole code point, or a Unicode pattern would step back.
    if (pattern.lastIndex === previous) pattern.lastIndex += isInsidePair(text, end + 1) ? 2 : 1;
  }
  return found;
}

/** The first cut after `from` and by `to`, or -1. */
export function firstCut(text: string, pattern: RegExp, from: number, to: number): number {
  return scan(text, pattern, from, to, false);
}

/** The last cut after `from` and by `to`, or -1. It looks near `to` first. */
export function lastCut(text: string, pattern: RegExp, from: number, to: number): number {
  for (let reach = 32; to > from; to -= reach, reach *= 8) {
    const found = scan(text, pattern, Math.max(from, to - reach), to, true);
    if (found >= 0) return found;
  }
  return -1;
}

function isInsidePair(text: string, at: number): boolean {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff;
}

let graphemes: Intl.Segmenter | undefined;

/** The character, with its accents and joined emoji, that holds `at`. `start` is a known edge before it. */
export function characterAt(text: string, start: number, at: number): [from: number, to: number] {
  if (text.charCodeAt(at - 1) < 0x300 && text.charCodeAt(at) < 0x300) return [at, at + 1];
  graphemes ??= new Intl.Segmenter();
  const found = graphemes.segment(text.slice(start, at + LOOKAHEAD)).containing(at - start);
  return found ? [start + found.index, start + found.index + found.segment.length] : [at, at + 1];
}

/** The last place after `floor` and by `limit` that is between characters, or at worst between code points. */
export function characterCut(text: string, floor: number, limit: number): number {
  const [edge] = characterAt(text, floor, limit);
  const cut = edge > floor ? edge : limit - Number(isInsidePair(text, limit));
  if (cut > floor) return cut;
  const character = String.fromCodePoint(text.codePointAt(floor) ?? 0);
  throw new HawserError(
    "invalid_option",
    `chunkSize is too small to hold the character ${preview(character)}. Raise it.`,
  );
}

/** Whether the character at `at` is a space or a line break. */
export function isSpace(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code === 32 || (code >= 9 && code <= 13) || (code > 127 && /\s/.test(text.charAt(at)));
}
