import { markScript, wouldFuse } from "./scripts.ts";

/** A piece of text as PDF.js gives it. `transform` is its matrix on the page. */
export interface TextRun {
  str: string;
  transform: readonly number[];
  width: number;
}

/** Fractions of the font's size. */
const WORD_GAP = 0.2;
const SCRIPT_SHIFT = 0.1;
const SCRIPT_SIZE = 0.9;
const LINE_SHIFT = 0.6;
const PARAGRAPH_SHIFT = 1.6;
const UNSPACED = "[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}，；：（）]";
const WRAPPED_UNSPACED = new RegExp(`(?<=${UNSPACED})(?<!。)\\n(?=${UNSPACED})`, "gu");

/** Joins runs by where they stand: a word that a PDF draws in several pieces is one word. */
export function joinRuns(runs: readonly TextRun[]): string {
  let text = "";
  /** The last run that stood on its line. `end` is that of any script after it. */
  let previous: { str: string; end: number; baseline: number; size: number } | undefined;
  let script: { kind: "sup" | "sub"; text: string } | undefined;
  let spaced = false;
  const endScript = (next: string) => {
    if (script) text += markScript(script.kind, previous?.str ?? "", script.text, next);
    script = undefined;
  };
  for (const { str, transform, width } of runs) {
    if (str.trim() === "") {
      spaced ||= str !== "";
      continue;
    }
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = transform;
    // Positions are taken along and across the direction of writing, so that a turned page reads the same.
    const scale = Math.hypot(a, b) || 1;
    const [start, baseline, size] = [(x * a + y * b) / scale, (y * a - x * b) / scale, Math.hypot(c, d)];
    let joint = "";
    if (previous) {
      const em = Math.max(size, previous.size);
      // A page may be drawn upside down, and its letters flipped back.
      const rise = (baseline - previous.baseline) * Math.sign(a * d - b * c);
      const shift = Math.abs(rise);
      const gap = start - previous.end;
      const offLine = shift > em * SCRIPT_SHIFT;
      if (shift > em * PARAGRAPH_SHIFT) joint = "\n\n";
      else if (shift > em * LINE_SHIFT) joint = "\n";
      else if (spaced || gap > em * WORD_GAP) joint = " ";
      else if (offLine && size < previous.size * SCRIPT_SIZE) {
        const kind = rise > 0 ? "sup" : "sub";
        if (script?.kind !== kind) endScript("");
        script = { kind, text: (script?.text ?? "") + str };
        previous.end = start + width;
        continue;
      } else if (offLine && !script && wouldFuse(previous.str, str)) joint = " ";
    }
    endScript(joint + str);
    text += joint + str;
    previous = { str, end: start + width, baseline, size };
    spaced = false;
  }
  endScript("");
  // Word and LibreOffice draw a bullet from a symbol font, where it has no Unicode meaning.
  return text
    .replace(/^\p{Co}(?= )/gmu, "•")
    .replace(/ {2,}/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();
}

/** Undoes the line breaks that only wrap a sentence. The file's own words decide whether a hyphen stays. */
export function unwrapLines(pages: readonly string[]): string[] {
  const broken = /(?<![\p{L}])(\p{L}+)([-\u00ad\u2010])\n(\p{Ll}+)/gu;
  const known = new Set<string>();
  for (const page of pages)
    for (const [word] of page
      .replace(broken, " ")
      .toLowerCase()
      .matchAll(/\p{L}+(?:-\p{L}+)?/gu))
      known.add(word);
  const has = (word: string) => known.has(word.toLowerCase());
  return pages.map((page) =>
    page
      .replace(broken, (_, head: string, hyphen: string, tail: string) => {
        const compound = has(`${head}-${tail}`) || (has(head) && has(tail) && !has(head + tail));
        return hyphen !== "\u00ad" && compound ? `${head}-${tail}` : head + tail;
      })
      .replace(/(?<=[^\n])\n(?=\p{Ll}(?![.)] ))/gu, " ")
      .replace(WRAPPED_UNSPACED, ""),
  );
}
