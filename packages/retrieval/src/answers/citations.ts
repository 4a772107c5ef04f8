import type { Document } from "@hawser/core";
import { locationOf } from "../splitters/location.ts";
import type { Span } from "../splitters/spans.ts";
import { numbersAsIn } from "./numbers.ts";
import { findQuote } from "./quotes.ts";
import type { Citation, Claim } from "./reply.ts";
import { type Evidence, Support } from "./support.ts";

/** A passage that an answer rests on. */
export interface Source extends Document {
  /** Where to look it up, such as `contract.pdf, page 3`. It narrows to the quotes, if there are any. */
  location: string;
  /** The words that support the answer, exactly as the passage has them. */
  quotes: string[];
}

/** What a model says when the passages do not answer, in the words that it is told to use or much like them. */
const DECLINES =
  /^\W*I (?:do not|don['’]t) know|^\W*the (?:passages?|texts?|context) (?:do|does)(?: not|n['’]t) (?:say|mention|contain|provide|specify)[^.]*\.?\s*$/i;
/** These decline too, unless they are what the cited words say, as in "Fee: none". */
const BARE_WORD = /^\W*(unknown|none|n\/a)\W*$/i;

/** A quote under the wrong number is still a true quote, and is given its own passage. */
function verify({ passage, quote }: Citation, texts: readonly string[]): Evidence | undefined {
  const cited = passage - 1;
  if (texts[cited] === undefined) return undefined;
  if (quote === undefined) return { index: cited };
  for (const index of [cited, ...texts.keys()]) {
    const span = findQuote(texts[index] ?? "", quote);
    if (span) return { index, span };
  }
  return undefined;
}

function toSource(passage: Document, found: readonly Span[]): Source {
  const spans: Span[] = [];
  for (const span of found.toSorted((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else spans.push({ ...span });
  }
  return {
    ...passage,
    location: locationOf(passage, spans[0]?.start, spans.at(-1)?.end),
    quotes: spans.map(({ start, end }) => passage.pageContent.slice(start, end)),
  };
}

/**
 * Keeps the claims that the passages support, and gives their sources. Markers in the answer are
 * renumbered to match. `refused` has the citations of passages that were not given, or of words that they lack.
 */
export function checkClaims(
  claims: readonly Claim[],
  passages: readonly Document[],
  question: string,
): { answer: string; sources: Source[]; refused: Citation[] } {
  const texts = passages.map(({ pageContent }) => pageContent);
  const whole = ({ index }: Evidence) => texts[index] ?? "";
  const quoted = (evidence: Evidence) => whole(evidence).slice(evidence.span?.start, evidence.span?.end);
  const respell = numbersAsIn(texts);
  const refused: Citation[] = [];
  const used = new Map<number, Span[]>();
  let answer = "";

  for (const { text, citations, inline } of claims) {
    if (DECLINES.test(text)) continue;
    const checked = citations.map((citation) => verify(citation, texts));
    const valid = checked.filter((evidence) => evidence !== undefined);
    const word = BARE_WORD.exec(text)?.[1];
    if (word && !valid.some((one) => new RegExp(`\\b${word}\\b`, "i").test(quoted(one)))) continue;
    refused.push(...citations.filter((_, index) => !checked[index]));
    const support = new Support(respell(text), question);
    let evidence = valid.filter((one) => support.isIn(quoted(one)));
    if (evidence.length === 0) {
      // A small model often answers rightly and then points at the wrong place, or at none.
      const found = support.isIn(valid.map(quoted).join("\n")) ? undefined : support.find(texts);
      evidence = found ? [found] : support.couldFollow(valid.map(whole).join("\n")) ? valid : [];
    }
    // A closing remark cites nothing, and stays if it follows from what was cited before it.
    const closes =
      citations.length === 0 &&
      used.size > 0 &&
      support.couldFollow([...used.keys()].map((index) => texts[index]).join("\n"));
    if (evidence.length === 0 && !closes) continue;
    for (const { index, span } of evidence)
      used.set(index, [...(used.get(index) ?? []), ...(span ? [span] : [])]);
    const numbers = [...used.keys()].flatMap((index, at) =>
      evidence.some((one) => one.index === index) ? `[${at + 1}]` : [],
    );
    answer += inline ? text.replace(/[.!?。！？]?$/, (stop) => ` ${numbers.join("")}${stop}`) : text;
  }
  const sources = [...used].flatMap(([index, spans]) =>
    passages[index] ? toSource(passages[index], spans) : [],
  );
  return { answer: answer.trim(), sources, refused };
}
