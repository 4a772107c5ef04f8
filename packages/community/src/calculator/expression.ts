import { preview } from "@hawser/core";
import { fromDigits, invalidSum, operate, show, toNumber, type Value, whole } from "./arithmetic.ts";
import { applyFunction, CONSTANTS, factorial, takesSeveral } from "./functions.ts";
import { withoutWords } from "./spoken.ts";

const LONGEST = 2_000;
const DEEPEST = 100;

const SYNONYMS = new Map(
  Object.entries({
    "**": "^",
    "×": "*",
    "·": "*",
    "⋅": "*",
    x: "*",
    of: "*",
    "÷": "/",
    "−": "-",
    "–": "-",
    mod: "%",
    "[": "(",
    "]": ")",
  }),
);
const NUMBER = /(?:\d[\d_]*\.?\d*|\.\d+)(?:e[-+]?\d+)?/iy;
const NUMBER_WITH_COMMAS = /\d+(?:,\d+)+(?:\.\d+)?/y;
const GROUPED = /[1-9]\d{0,2}(?:,\d{3})+(?!\d)/y;
/** The whole of a call that needs several values, so that its commas can only part them. */
const SEVERAL = /(?<=(?:min|max|pow|hypot|atan2)\s*\(\s*)[1-9]\d{0,2}(?:,[1-9]\d\d)+\s*\)/iy;
/** A term that is only a percentage. */
const SHARE = /[\d.]+\s*%\s*(?:$|[+)]|-(?!\d)|(?<=%)-)/y;
const WORD = /(?:math\.)?(x(?![a-z])|[a-z][a-z\d]*|π)|\*\*|\/\/|\S/iy;

/** Outside a function's brackets a comma belongs to its number, where it can mean two things. */
function withoutCommas(text: string): string {
  const grouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text);
  const decimal = /^\d+,\d+$/.test(text);
  if (grouped === decimal) {
    throw invalidSum(
      `The comma in ${text} is ambiguous. Write the number with a decimal point and no commas.`,
    );
  }
  return text.replaceAll(",", grouped ? "" : ".");
}

/** Works out a sum as it reads it, by recursive descent. */
class Reader {
  readonly #text: string;
  #index = 0;
  #depth = 0;
  #inArguments = false;
  /** Commas before this index are known to part values. */
  #listEnd = 0;

  constructor(text: string) {
    this.#text = text;
  }

  all(): Value {
    const value = this.#sum();
    if (this.#peek() !== "") throw this.#unexpected();
    return value;
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    while (/\s/.test(this.#text.charAt(this.#index))) this.#index++;
    pattern.lastIndex = this.#index;
    return pattern.exec(this.#text);
  }

  #peek(): string {
    const match = this.#match(WORD);
    const word = (match?.[1] ?? match?.[0] ?? "").toLowerCase();
    return SYNONYMS.get(word) ?? word;
  }

  #take(...words: string[]): string | undefined {
    const word = this.#peek();
    if (!words.includes(word)) return undefined;
    this.#index += this.#match(WORD)?.[0].length ?? 0;
    return word;
  }

  #unexpected(): Error {
    const rest = this.#text.slice(this.#index);
    const place = rest ? `at ${preview(rest, 30)}` : "at its end, where something is missing";
    // It gives no example, since a small model would answer that in place of the question.
    return invalidSum(`The sum cannot be read ${place}. Give only numbers and operators.`);
  }

  #sum(): Value {
    const isShare = () => this.#match(SHARE) !== null;
    const isOfShares = isShare();
    let value = this.#product();
    for (let operator; (operator = this.#take("+", "-"));) {
      // "200 + 10%" is 220 in a shop and 200.1 on paper. "1 + 5%" is the same in both.
      if (!isOfShares && isShare() && toNumber(value) !== 1)
        throw invalidSum("Adding a percentage is ambiguous. Say what it is a percentage of.");
      value = operate(operator, value, this.#product());
    }
    return value;
  }

  #product(): Value {
    for (let value = this.#signed(); ;) {
      const implied = /^[(√π]$|^[a-z]/.test(this.#peek()) ? "*" : undefined;
      const operator = this.#take("*", "/", "//", "%") ?? implied;
      if (!operator) return value;
      value = operate(operator, value, this.#signed());
    }
  }

  #signed(): Value {
    if (++this.#depth > DEEPEST) throw invalidSum(`The sum nests over ${DEEPEST} levels.`);
    const sign = this.#take("+", "-");
    const value = sign ? operate(sign, whole(0n), this.#signed()) : this.#power();
    this.#depth--;
    return value;
  }

  #power(): Value {
    let value = this.#atom();
    for (let mark; (mark = this.#isPercent() ? this.#take("%") : this.#take("!", "°"));) {
      // Two marks are a double factorial, not a factorial of one.
      if (mark === "!" && this.#peek() === "!") throw this.#unexpected();
      if (mark === "!") value = factorial(value);
      else if (mark === "%") value = operate("/", value, whole(100n));
      else value = operate("*", value, Math.PI / 180);
    }
    return this.#take("^") ? operate("^", value, this.#signed()) : value;
  }

  /** `%` is a remainder only when a value follows it. */
  #isPercent(): boolean {
    return this.#match(/%(?!\s*(?:[\d([√π]|\.\d|(?!of\b|mod\b|x(?![a-z]))[a-z])|\s+-\d)/iy) !== null;
  }

  #atom(): Value {
    // It would be read as a product with 0.
    if (this.#match(/0x[\da-f]/iy)) throw invalidSum("Hexadecimal is not read. Write the number in decimal.");
    const [grouped] = (this.#inArguments && this.#index >= this.#listEnd && this.#match(GROUPED)) || [];
    if (grouped && !this.#match(SEVERAL)) {
      throw invalidSum(
        `The comma in ${grouped} is ambiguous. Write numbers with no commas, and put a space after a comma between values.`,
      );
    }
    if (grouped) this.#listEnd = this.#index + grouped.length;
    const number = (this.#inArguments ? null : this.#match(NUMBER_WITH_COMMAS)) ?? this.#match(NUMBER);
    if (number) {
      this.#index += number[0].length;
      const digits = number[0].includes(",") ? withoutCommas(number[0]) : number[0].replaceAll("_", "");
      return fromDigits(digits);
    }
    if (this.#take("√")) return applyFunction("sqrt", [this.#signed()]);
    if (this.#take("(")) return this.#closed(() => this.#sum());
    const name = this.#peek();
    const start = this.#index;
    if (/^[a-zπ]/.test(name) && this.#take(name)) {
      const constant = CONSTANTS.get(name);
      if (constant !== undefined) return constant;
      if (this.#match(/of\b/y) && this.#take("*")) return this.#worded(name);
      if (this.#take("("))
        return applyFunction(
          name,
          this.#closed(() => this.#arguments()),
        );
    }
    this.#index = start;
    throw this.#unexpected();
  }

  /** The rest of "sqrt of 9" or "sum of 1, 2 and 3". Words do not say where such a call ends, so the sum must. */
  #worded(name: string): Value {
    if (name === "log") throw invalidSum('The base of "log of" is ambiguous. Use ln or log10.');
    if (takesSeveral(name) && this.#match(/.*\d,\d/y))
      throw invalidSum(`A comma after "${name} of" is ambiguous. Write numbers with no commas.`);
    const values: Value[] = [];
    let [isBracketed, isRaised] = [false, false];
    do {
      const start = this.#index;
      isBracketed = this.#peek() === "(";
      values.push(this.#signed());
      isRaised ||= /[\^!]|\*\*/.test(this.#text.slice(start, this.#index).replace(/\(.*\)/, ""));
    } while (takesSeveral(name) && [this.#take(","), this.#take("and")].some(Boolean));
    if (isRaised || !(isBracketed || ["", ")"].includes(this.#peek())))
      throw invalidSum(`It is not clear where "${name} of" ends. Add brackets.`);
    return applyFunction(name, values);
  }

  #arguments(): Value[] {
    const outer = this.#inArguments;
    this.#inArguments = true;
    const values = [this.#sum()];
    while (this.#take(",")) values.push(this.#sum());
    this.#inArguments = outer;
    return values;
  }

  #closed<T>(read: () => T): T {
    const value = read();
    if (!this.#take(")")) throw this.#unexpected();
    return value;
  }
}

/** Works out a sum as people and models write it, and gives the result as text. It never runs code. */
export function calculate(expression: string): string {
  if (expression.length > LONGEST) throw invalidSum(`The sum is over ${LONGEST} characters long.`);
  if (/[⁰¹²³⁴-⁹]\s*(?:[!^]|\*\*)/.test(expression))
    throw invalidSum("It is not clear what the sign after the raised digits applies to. Add brackets.");
  const plain = expression
    .replace(/[！-～]/g, (character) => character.normalize("NFKC"))
    .replace(/[`$€£¥]/g, "")
    .replace(/[\s=?]+$/, "")
    .replace(/⁻?[⁰¹²³⁴-⁹]+/g, (power) => `^(${power.normalize("NFKC")})`);
  return show(new Reader(withoutWords(plain)).all());
}
