import { Quantity, type RawCell } from "./grid.ts";

/** Turns a stored number into the cell that a number format makes of it. */
export type NumberFormat = (stored: number) => RawCell;

const DAY = 86_400_000;
/** A time of day with fewer days than this before it is a length of time, and not a date in 1900. */
const MAX_ELAPSED_DAYS = 1000;
/** Quoted and escaped text, padding, and a colour, condition or currency in brackets. */
const TOKENS = /"[^"]*"|[\\_*].|\[[^\]]*\]|General|[eE][-+]|./gisu;

/** Excel shows 15 digits, and beyond those is only the noise of binary fractions. */
export const plainNumber = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toPrecision(15));

/** A code of the same kind as a format that a workbook names only by its number. */
export function builtInFormat(id: number): string {
  const within = (...ranges: [number, number][]) => ranges.some(([low, high]) => id >= low && id <= high);
  if (within([9, 10], [67, 68])) return "0%";
  if (within([46, 46], [79, 79])) return "[h]:mm:ss";
  if (within([18, 21], [32, 33], [45, 47])) return "h:mm:ss";
  return within([14, 22], [27, 36], [50, 58], [71, 81]) ? "yyyy-mm-dd" : "General";
}

/** Milliseconds since the epoch as a date, with its time unless that is midnight. */
export function dateText(time: number): string {
  return new Date(time)
    .toISOString()
    .replace("T", " ")
    .replace(/( 00:00:00)?(\.000)?Z$/, "");
}

const millisecondsIn = (days: number) => Math.round(days * DAY);

function elapsedText(days: number): string {
  const time = millisecondsIn(Math.abs(days));
  const hours = String(Math.floor(time / 3_600_000)).padStart(2, "0");
  const rest = new Date(time % DAY).toISOString().slice(13, 23).replace(".000", "");
  return `${days < 0 ? "-" : ""}${hours}${rest}`;
}

function timeFormat(symbols: string, elapsed: boolean, from1904: boolean): NumberFormat {
  const clockOnly = /[hs]/i.test(symbols) && !/[dy]/i.test(symbols);
  return (days) => {
    // Excel has no date past the year 9999.
    if (Math.abs(days) >= 2_958_466) return plainNumber(days);
    if (elapsed || (days >= 0 && days < 1) || (clockOnly && days < MAX_ELAPSED_DAYS))
      return elapsedText(days);
    // Excel counts a 29 February 1900, which there was not.
    const zero = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, days > 0 && days < 60 ? 31 : 30);
    return dateText(zero + millisecondsIn(days));
  };
}

/** The text that a token shows whatever the number is. */
function literalOf(token: string): string {
  if (token.startsWith('"')) return token.slice(1, -1);
  if (token.startsWith("\\")) return token.slice(1);
  if (token.startsWith("[")) return /^\[\$([^-\]]*)/.exec(token)?.[1] ?? "";
  return /^(?:[_*].|general|e[-+]|[0#?.,@])$/iu.test(token) ? "" : token;
}

/** Lays digits into a pattern such as 00000-0000, from the right. */
function codeFormat(tokens: readonly string[]): NumberFormat {
  const first = tokens.findIndex((token) => /^[0#]$/.test(token));
  return (stored) => {
    if (!Number.isSafeInteger(stored) || stored < 0) return plainNumber(stored);
    const digits = String(stored).split("");
    return tokens.reduceRight((text, token, index) => {
      if (!/^[0#]$/.test(token)) return literalOf(token) + text;
      return (digits.splice(index === first ? 0 : -1).join("") || (token === "0" ? "0" : "")) + text;
    }, "");
  };
}

/** Reads what a format code says of a number's meaning. Its rounding and grouping are ignored. */
export function readFormat(code: string, from1904: boolean): NumberFormat {
  const sections: string[][] = [[]];
  for (const [token] of code.matchAll(TOKENS))
    if (token === ";") sections.push([]);
    else sections.at(-1)?.push(token);
  const [tokens = [], negative = tokens] = sections;
  const symbols = tokens.filter((token) => token.length === 1).join("");
  const elapsed = tokens.some((token) => /^\[(?:h+|m+|s+)\]$/i.test(token));
  if (elapsed || (/[dmyhs]/i.test(symbols) && !/[#?]|(?<!s\.0*)0/i.test(symbols)))
    return timeFormat(symbols, elapsed, from1904);
  if (/^[^#.,%?]*00[^.,%?]*$/.test(symbols) && !/\[[<>=]|e[-+]/i.test(code)) return codeFormat(tokens);
  if (symbols.includes("%"))
    return (stored) => new Quantity(plainNumber(stored * 100), "%", plainNumber(stored));
  const unitOf = (section: string[]) =>
    section
      .map(literalOf)
      .join("")
      .replace(/^[-+()\s]+|[-+()\s]+$/g, "");
  const unit = unitOf(tokens);
  // A trailing comma shows thousands, so the "K" after it is not the unit of the stored number.
  const scaled = /[0#?],+(?![0#?,])/.test(symbols);
  if (scaled || unit !== unitOf(negative) || !/[\p{L}\p{Sc}%°]/u.test(unit)) return plainNumber;
  return (stored) => new Quantity(plainNumber(stored), unit, plainNumber(stored));
}
