import { type Embeddings, preview } from "@hawser/core";
import { type Evaluator, named } from "./evaluator.ts";

/** A value as text to compare. */
export const asText = (value: unknown): string =>
  typeof value === "string" ? value : preview(value ?? "", Infinity);

/** Scripts that put no spaces between words are compared by character. */
const UNSPACED = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]`;
const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}])`;
/** A number keeps its sign and its point, so that 3.14 does not hold 14, and -5 is not 5. */
const NUMBER = String.raw`(?:(?<!${LETTER}|-)-)?(?:(?<!${LETTER}|\.)\.)?\d+(?:[.,]\d+)*`;
/** A time or a fraction is one word, so that 3/4 does not hold 3. The parts of a date stay apart. */
const RATIO = String.raw`\d\d?(?::\d\d)+(?!\d)|(?:(?<!${LETTER}|-)-)?(?<![\d/])\d{1,3}/\d{1,3}(?![\d/])`;
const TOKEN = new RegExp(String.raw`${RATIO}|${NUMBER}|${UNSPACED}|${LETTER}+(?:\+\+|#)?|\p{S}`, "gu");

/** The words of a text, without case or punctuation. */
function tokensOf(text: string): string[] {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replaceAll("⁄", "/")
    .replaceAll("`", " ");
  return (plain.match(TOKEN) ?? []).map((token) => {
    const bare = /^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/.test(token) ? token.replaceAll(",", "") : token;
    // Other zeros may count: 3.10 can be a version, and 1.000 a thousand.
    return bare.replace(/^(-?\d+)\.00?$/, "$1");
  });
}

/** An evaluator that gives the best score against any of the expected answers. */
function textEvaluator(
  name: string,
  score: (answer: string, expected: string) => number | boolean,
): Evaluator {
  return named(name, ({ answer, expected }) => {
    const choices = choicesOf(answer, expected);
    return choices.length === 0
      ? undefined
      : Math.max(...choices.map((choice) => Number(score(asText(answer), choice))));
  });
}

function choicesOf(answer: unknown, expected: unknown): string[] {
  if (expected == null) return [];
  return (Array.isArray(expected) && !Array.isArray(answer) ? expected : [expected]).map(asText);
}

/** The words of a text between spaces, or the text itself if it has none. */
const phrase = (text: string) => ` ${tokensOf(text).join(" ") || text.trim()} `;

/** `exact_match`: the answer is the expected one. Case, punctuation and spacing count only if `strict`. */
export function exactMatch({ strict = false }: { strict?: boolean } = {}): Evaluator {
  return textEvaluator("exact_match", (answer, expected) =>
    strict ? answer === expected : phrase(answer) === phrase(expected),
  );
}

/** `contains`: the answer holds the expected words, whole and in order. "142" does not hold "42". */
export function contains(): Evaluator {
  return textEvaluator("contains", (answer, expected) => phrase(answer).includes(phrase(expected)));
}

/** `f1`: the harmonic mean of the precision and the recall of the answer's words. */
export function f1(): Evaluator {
  return textEvaluator("f1", (answer, expected) => {
    const [given, wanted] = [tokensOf(answer), tokensOf(expected)];
    if (given.length === 0 || wanted.length === 0) return answer.trim() === expected.trim();
    const unmatched = Map.groupBy(wanted, (token) => token);
    const shared = given.filter((token) => unmatched.get(token)?.pop() !== undefined).length;
    return (2 * shared) / (given.length + wanted.length);
  });
}

const dot = (a: Float32Array, b: Float32Array) =>
  a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);

/** `similarity`: the cosine of the embeddings of the answer and of the expected one. */
export function embeddingSimilarity({ embeddings }: { embeddings: Embeddings }): Evaluator {
  return named("similarity", async ({ answer, expected, signal }) => {
    const [text, choices] = [asText(answer), choicesOf(answer, expected)];
    if (choices.length === 0) return undefined;
    if (text.trim() === "") return 0;
    const [own = new Float32Array(), ...others] = await embeddings.embedDocuments([text, ...choices], {
      signal,
    });
    return Math.max(
      ...others.map((other) =>
        Math.min(1, dot(own, other) / Math.sqrt(dot(own, own) * dot(other, other)) || 0),
      ),
    );
  });
}
