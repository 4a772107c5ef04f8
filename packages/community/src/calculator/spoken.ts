const UNITS = (
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen " +
  "seventeen eighteen nineteen"
).split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES = "thousand million billion trillion".split(" ");
const ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

const oneOf = (words: readonly string[]) => String.raw`(?:${words.join("|")})\b`;
const DIGIT = oneOf(UNITS.slice(1, 10));
const BELOW_100 = `(?:${oneOf(TENS)}(?:[ -]${DIGIT})?|${oneOf(UNITS)})`;
const BELOW_1000 = String.raw`${BELOW_100}(?: hundred\b(?:(?: and)? ${BELOW_100})?)?`;
/** An "and" belongs to a number only before its last two digits, so that it can part two large ones. */
const NUMBER_IN_WORDS = new RegExp(
  String.raw`\b${BELOW_1000}(?: ${oneOf(SCALES)}(?:(?: and(?= ${BELOW_100}(?![ -](?:hundred|${oneOf(SCALES)}|${DIGIT}))))? ${BELOW_1000})?)*`,
  "g",
);

/** The digits of a number in words. One whose scales do not fall, as in "two thousand million", is left. */
function digitsOf(text: string): string {
  let [total, group, lastScale] = [0n, 0n, Infinity];
  for (const word of text.split(/[ -]/)) {
    const scale = SCALES.indexOf(word);
    if (scale >= lastScale) return text;
    if (scale >= 0) [total, group, lastScale] = [total + group * 1_000n ** BigInt(scale + 1), 0n, scale];
    else if (word === "hundred") group *= 100n;
    else if (TENS.includes(word)) group += BigInt(20 + 10 * TENS.indexOf(word));
    else if (word !== "and") group += BigInt(UNITS.indexOf(word));
  }
  return String(total + group);
}

/** Each is applied to what those before it leave. */
const PHRASES: [RegExp, string][] = [
  [/^(?:what is|what's|how much is|calculate|compute|evaluate) /, ""],
  // Between words, a fraction is one number: "10 divided by 1/2" is 20.
  [/(?<=^|[a-z] )-?\d+\/\d+(?= [a-z]|$)/g, "($&)"],
  [/\b(?:raised )?to the (?:power|exponent)(?: of)?\b/g, "^"],
  [/\b(?:raised )?to the ([\d.()/-]+)(?:(?:st|nd|rd|th)(?: power)?| power)\b/g, "^$1"],
  [/\braised to\b/g, "^"],
  [/\bthe\b/g, ""],
  [/\bplus\b/g, "+"],
  [/\bminus\b/g, "-"],
  [/\b(?:times|multiplied by)\b/g, "*"],
  [/\b(?:divided by|over)\b/g, "/"],
  [/\bmodulo\b/g, "mod"],
  [/\bsquared\b/g, "^2"],
  [/\bcubed\b/g, "^3"],
  [/\bper ?cent\b/g, "%"],
  [/(?<=[\d)] )factorial\b(?! ?\(| of\b)/g, "!"],
  // "Negative 3 squared" is 9 to some and -9 to others, so it stays unread.
  [/\bnegative (?=[\d.]+(?![\d.]| ?\^))/g, "-"],
  [/\bsquare root\b/g, "sqrt"],
  [/\bcube root\b/g, "cbrt"],
  [/\bnatural log(?:arithm)?\b/g, "ln"],
  [/\babsolute value\b/g, "abs"],
  [/\b(sin|cos|tan)(?:e|ine|gent)\b/g, "$1"],
  [/(?<=\b(?:sin|cos|tan)(?: of | ?\()-?[\d.]+ )degrees?\b/g, "°"],
  [/\b(min|max)imum\b/g, "$1"],
  [/\baverage\b/g, "mean"],
  // "The difference of 3 and 10" is -7 to some, so only "between" is read.
  [/\bdifference between\b/g, "distance of"],
];

/** Puts signs, digits and functions' names in the place of English words. Small models pass on a question's own. */
export function withoutWords(text: string): string {
  const numbered = text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace(NUMBER_IN_WORDS, digitsOf)
    .replace(/(?<=to the )[a-z]+/g, (word) =>
      ORDINALS.includes(word) ? `${ORDINALS.indexOf(word)}th` : word,
    )
    .replace(
      /(?<=\d) (?:thousand|[mb]illion|trillion)\b/g,
      (word) => `e${3 + 3 * SCALES.indexOf(word.trim())}`,
    );
  return PHRASES.reduce((sum, [words, sign]) => sum.replace(words, sign), numbered);
}
