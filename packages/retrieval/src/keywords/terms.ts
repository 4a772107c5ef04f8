/** Raise it when a word's terms or the layout of `SavedKeywords` change, so that saved indexes are made again. */
export const TERMS_VERSION = 1;

/** Scripts whose syllables are searched singly and in pairs, since they mark no words or join endings to them. */
const SYLLABIC = "\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{sc=Hangul}";
/** Alphabets written with no spaces, whose words ICU finds by dictionary. */
const UNSPACED = "\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const SCRIPT_RUNS = new RegExp(`([${SYLLABIC}]+)|([${UNSPACED}]+)|[^${SYLLABIC}${UNSPACED}]+`, "gu");
const WORDS = /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad\u200c\u200d]*/gu;
/** Accents, Hebrew and Arabic vowel points, tatweel, nukta and invisible joiners, which writers often leave out. */
const OPTIONAL_MARKS =
  /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0670|\u0640|\u093c|\u00ad|\u200c|\u200d/g;
const VARIANTS: Record<string, string> = {
  ß: "ss",
  ı: "i",
  ς: "σ",
  ø: "o",
  ł: "l",
  đ: "d",
  æ: "ae",
  œ: "oe",
  ى: "ي",
  ی: "ي",
  ک: "ك",
  ة: "ه",
};
const VARIANT = new RegExp(`[${Object.keys(VARIANTS).join("")}]`, "g");
/** Most languages inflect at the end of a word, so its start stands for all of its forms. */
const STEM_LENGTH = 5;
/** A shorter word has to lose its ending to meet its other forms. */
const SUFFIX = /(?<=...)(?:ing|ed|s|σ)$/u;
const VOWEL = "[aeiouyаеиоуыьэюяіαεηιουω]";
const LAST_VOWELS = new RegExp(`(?<=....|..[^a-z])${VOWEL}{2}$|(?<=...)${VOWEL}$|(?<=..)\\p{M}+$`, "u");
const COMPOUND_LENGTH = 11;

let dictionary: Intl.Segmenter | undefined;

/** The runs of letters and digits in a text. */
export function wordsOf(text: string): string[] {
  return text.match(WORDS) ?? [];
}

function grams(letters: readonly string[], size: number): string[] {
  return letters.slice(size - 1).map((_, index) => letters.slice(index, index + size).join(""));
}

/** Arabic, Persian and Devanagari digits as ASCII. Each of those sets starts at a multiple of 16 or 6 past one. */
const toAsciiDigit = (digit: string) => String((digit.charCodeAt(0) % 16) - (digit >= "०" ? 6 : 0));

function fold(word: string): string {
  const bare = word.normalize("NFD").replace(OPTIONAL_MARKS, "");
  return bare.replace(VARIANT, (letter) => VARIANTS[letter] ?? letter).replace(/[٠-٩۰-۹०-९]/g, toAsciiDigit);
}

function stemOf(bare: string): string {
  if (/\d/.test(bare)) return bare;
  const start = bare.slice(0, STEM_LENGTH + 5);
  return start.replace(SUFFIX, "").replace(LAST_VOWELS, "").slice(0, STEM_LENGTH).toWellFormed();
}

/** Arabic and Hebrew join articles and prepositions to the front of a word, and inflect inside it. */
function semiticTerms(bare: string): string[] {
  const stem = bare
    .replace(/^(?:[وفبك]?ال|و?لل)(?=..)|^و(?=...)/, "")
    .replace(/(?<=...)(?:ها|ان|ات|ون|ين|يه|ه|ي|ים|ות)$/, "");
  return [stem, ...grams(Array.from(stem), 3).map((gram) => `~${gram}`)];
}

function alphabeticTerms(word: string): string[] {
  const lower = word.toLowerCase().replaceAll("i\u0307", "i");
  const bare = fold(lower);
  if (/^[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(bare)) return [`=${bare}`, ...semiticTerms(bare)];
  const stem = stemOf(bare);
  // The word as written also counts, so that its own form outranks the others.
  const terms = stem === lower ? [stem] : [stem, `=${lower}`];
  const parts = word.split(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})/u);
  if (parts.length > 1 && parts.length <= 8)
    terms.push(...parts.map((part) => stemOf(fold(part.toLowerCase()))));
  return terms;
}

/** What a word is indexed under and searched by, in any language. */
export function termsOf(word: string): string[] {
  const terms: string[][] = [];
  for (const [run, syllabic, unspaced] of word.normalize("NFKC").matchAll(SCRIPT_RUNS)) {
    const letters = Array.from(run);
    if (syllabic) terms.push(letters, grams(letters, 2));
    else if (unspaced)
      terms.push(
        dictionaryWords(run),
        grams(letters, 3).map((gram) => `~${gram}`),
      );
    else terms.push(alphabeticTerms(run));
  }
  return terms.flat();
}

function dictionaryWords(run: string): string[] {
  dictionary ??= new Intl.Segmenter(undefined, { granularity: "word" });
  // A segmenter slows down on a long text, and no real run between spaces is this long.
  const pieces = run.match(/.{1,2000}/gu) ?? [];
  return pieces.flatMap((piece) => Array.from(dictionary?.segment(piece) ?? [], ({ segment }) => segment));
}

/** More terms to index a long word under, so that "Vertrag" finds "Mietvertrag". A query does not use them. */
export function innerTermsOf(word: string): string[] {
  if (word.length < COMPOUND_LENGTH || word.length > 40 || !/^[\p{sc=Latin}]+$/u.test(word)) return [];
  return grams(Array.from(fold(word.toLowerCase())).slice(3, -1), STEM_LENGTH);
}
