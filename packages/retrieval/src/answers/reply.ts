import { extractJson, isRecord, type JsonSchema } from "@hawser/core";

/** A citation as the model wrote it, not yet checked. Passages are numbered from 1. */
export interface Citation {
  passage: number;
  quote?: string;
}

/** A stretch of the answer, and what the model cited for it. */
export interface Claim {
  text: string;
  citations: Citation[];
  /** Whether the citations stood in the text, as `[1]`. */
  inline: boolean;
}

/** The shape of a reply. A model that is held to it can name no passage but those that it was given. */
export function replySchema(passages: number): JsonSchema {
  const object = (properties: JsonSchema) => ({
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  const passage = { type: "integer", enum: Array.from({ length: passages }, (_, index) => index + 1) };
  // The limits keep a small model from running on until its reply is cut.
  const citation = object({ quote: { type: "string", maxLength: 300 }, passage });
  return object({
    answer: { type: "string" },
    citations: { type: "array", items: citation, maxItems: Math.max(2, passages - 1) },
  });
}

const MARKER = String.raw`\[(?:passages? |sources? )?(\d+(?:\s*,\s*\d+)*)(?::\s*["“«]([^\n]{0,1000}?)["”»])?\]`;
/** Code is matched only to be passed over, since `list[0]` there cites nothing. */
const MARKERS = new RegExp(`\`\`\`[^]*?\`\`\`|\`[^\`\\n]*\`|((?:[ \\t]?${MARKER})+)([.!?。！？]?)`, "gi");
/** Words in quotation marks just before a marker are given as that passage's own. */
const QUOTED = /["“«「]([^"“”«»「」]{8,1000})["”»」][\s.,。]{0,3}$/;

const BRACKETED = /(\p{L}{0,20}[ \t]?)\[(\d+(?:\s*,\s*\d+)*)\]/gu;
const squeezed = (text: string) => text.replace(/\s/g, "");

/** Blanks the bracketed numbers that are the passages' own words, such as `[80, 443]` or `argv[2]`. */
function withoutOwnBrackets(text: string, passages: readonly string[]): string {
  const own = squeezed(passages.join("|"));
  return text.replace(BRACKETED, (whole, word: string, list: string) => {
    const numbers = list.split(",").map(Number);
    const isNoPassage = numbers.some((number) => number > Math.max(99, passages.length));
    const couldCite =
      numbers.every((number) => number >= 1 && number <= passages.length) && !/\p{L}$/u.test(word);
    const isOwn = isNoPassage
      ? own.includes(squeezed(`[${list}]`))
      : !couldCite && word.trim() !== "" && own.includes(squeezed(whole));
    return isOwn ? "_".repeat(whole.length) : whole;
  });
}

function claimsOf(text: string, passages: readonly string[]): Claim[] {
  const claims: Claim[] = [];
  let start = 0;
  for (const { 0: whole, 1: markers, 4: stop = "", index } of withoutOwnBrackets(text, passages).matchAll(
    MARKERS,
  )) {
    if (!markers) continue;
    const said = text.slice(start, index);
    const given = text.slice(index, index + markers.length);
    const citations = Array.from(given.matchAll(new RegExp(MARKER, "gi"))).flatMap(
      ([, numbers = "", quote]) =>
        numbers
          .split(",")
          .map((number) => ({ passage: Number(number), quote: quote ?? QUOTED.exec(said)?.[1] })),
    );
    claims.push({ text: said + stop, citations, inline: true });
    start = index + whole.length;
  }
  if (text.slice(start).trim() !== "") claims.push({ text: text.slice(start), citations: [], inline: false });
  // A marker may open the reply, before what it supports.
  const [first, second] = claims;
  if (first?.text.trim() === "" && second)
    claims.splice(0, 2, {
      ...first,
      text: second.text,
      citations: [...first.citations, ...second.citations],
    });
  return claims;
}

function toCitation(given: unknown): Citation {
  const { passage, quote } = isRecord(given) ? given : { passage: given, quote: undefined };
  return {
    passage: Number(passage),
    quote: typeof quote === "string" && quote.trim() !== "" ? quote : undefined,
  };
}

/** Reads a reply, whether it is JSON of `replySchema` or prose with `[1]` markers. */
export function readReply(text: string, structured: boolean, passages: readonly string[]): Claim[] {
  // A server may ignore the schema, and a model that was asked for prose may answer in JSON.
  const isJson = structured
    ? /^\s*(?:```\w*\s*)?\{/.test(text)
    : /^\s*(?:```\w*\s*)?\{\s*"answer"/.test(text);
  const reply = isJson ? extractJson(text) : undefined;
  if (!isRecord(reply)) return claimsOf(text, passages);
  const claims = claimsOf(typeof reply.answer === "string" ? reply.answer : "", passages);
  const citations = Array.isArray(reply.citations) ? reply.citations.map(toCitation) : [];
  if (citations.length === 0) return claims;
  return [{ text: claims.map((claim) => claim.text).join(""), citations, inline: false }];
}
