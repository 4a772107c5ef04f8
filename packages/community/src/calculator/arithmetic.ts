import { HawserError } from "@hawser/core";

/** A fraction in its lowest terms, with a positive denominator. */
export interface Fraction {
  n: bigint;
  d: bigint;
}

/** Numbers are kept as exact fractions until something, such as a root, makes that impossible. */
export type Value = number | Fraction;

/** An exact result may have about 3,000 digits. */
const MOST_BITS = 10_000;
const MOST_DENOMINATOR_BITS = 1_000;
/** A result with this many decimal places or fewer is shown in full. */
const MOST_PLACES = 15;
/** Beyond this, the digits of a rounded number say nothing of its remainder. */
const LARGEST_QUOTIENT = 1e12;
/** A difference that is this much smaller than its terms is only their rounding. */
export const NOISE = 1e-15;

/** A sum that cannot be worked out. */
export const invalidSum = (problem: string): HawserError => new HawserError("invalid_expression", problem);

/** A whole number as a value. */
export const whole = (n: bigint): Fraction => ({ n, d: 1n });

const size = (value: bigint) => (value < 0n ? -value : value);
const bitsOf = (value: bigint) => size(value).toString(2).length;
const floorOf = (n: bigint, d: bigint) => (n - (((n % d) + d) % d)) / d;

/** Returns `value` if it is a finite number. */
export function checked(value: number): number {
  if (Math.abs(value) === Infinity) throw invalidSum("The result is too large.");
  if (Number.isNaN(value)) throw invalidSum("The result is not a real number.");
  return value;
}

/** The nearest floating-point number. */
export function toNumber(value: Value): number {
  if (typeof value === "number") return value;
  const places = Math.max(0, Math.ceil((bitsOf(value.d) - bitsOf(value.n)) * Math.log10(2)) + 25);
  return checked(Number(`${(value.n * 10n ** BigInt(places)) / value.d}e-${places}`));
}

function fraction(n: bigint, d: bigint): Value {
  let [divisor, rest] = [size(n), size(d)];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  if (d < 0n) divisor = -divisor;
  const value = { n: n / divisor, d: d / divisor };
  return bitsOf(value.n) > MOST_BITS || bitsOf(value.d) > MOST_DENOMINATOR_BITS ? toNumber(value) : value;
}

/** A number as it is written, such as `12.5e-3`. */
export function fromDigits(text: string): Value {
  const [mantissa = "", exponent = "0"] = text.toLowerCase().split("e");
  const [before = "", decimals = ""] = mantissa.split(".");
  return operate(
    "*",
    whole(BigInt(before + decimals)),
    operate("^", whole(10n), whole(BigInt(exponent) - BigInt(decimals.length))),
  );
}

function exact(operator: string, a: Fraction, b: Fraction): Value | undefined {
  if (operator === "+") return fraction(a.n * b.d + b.n * a.d, a.d * b.d);
  if (operator === "-") return fraction(a.n * b.d - b.n * a.d, a.d * b.d);
  if (operator === "*") return fraction(a.n * b.n, a.d * b.d);
  if (operator === "/") return fraction(a.n * b.d, a.d * b.n);
  if (operator !== "^") {
    const quotient = floorOf(a.n * b.d, a.d * b.n);
    return operator === "//" ? whole(quotient) : fraction(a.n * b.d - quotient * b.n * a.d, a.d * b.d);
  }
  const [top, bottom] = b.n < 0n ? [a.d, a.n] : [a.n, a.d];
  const fits = (base: bigint, bits: number) => (bitsOf(base) - 1) * Number(size(b.n)) <= bits;
  if (b.d === 1n && fits(top, MOST_BITS) && fits(bottom, MOST_DENOMINATOR_BITS)) {
    return fraction(top ** size(b.n), bottom ** size(b.n));
  }
  // A high power of a base near 1, as in compound interest, would magnify the rounding of that base.
  const rate = toNumber(fraction(a.n - a.d, a.d));
  return Math.abs(rate) < 0.1 ? checked(Math.exp(Math.log1p(rate) * toNumber(b))) || undefined : undefined;
}

function approximate(operator: string, a: number, b: number): number {
  if (operator === "*") return a * b;
  if (operator === "/") return a / b;
  if (operator === "//") return Math.floor(tidy(a / b));
  if (operator === "^") return a ** b;
  if (operator === "%" && Math.abs(a / b) > LARGEST_QUOTIENT)
    throw invalidSum("The remainder cannot be known, since the number is too large and is not exact.");
  const result = operator === "+" ? a + b : operator === "-" ? a - b : a - b * Math.floor(tidy(a / b));
  return Math.abs(result) < NOISE * Math.abs(a) ? 0 : result;
}

const isZero = (value: Value) => (typeof value === "number" ? value === 0 : value.n === 0n);

/** Applies one of `+ - * / // % ^`. The remainder has the sign of the divisor. */
export function operate(operator: string, a: Value, b: Value): Value {
  const divides = operator === "^" ? isZero(a) && toNumber(b) < 0 : /[/%]/.test(operator) && isZero(b);
  if (divides) throw invalidSum("Division by zero.");
  const known = typeof a === "object" && typeof b === "object" ? exact(operator, a, b) : undefined;
  if (known !== undefined) return known;
  const result = checked(approximate(operator, toNumber(a), toNumber(b)));
  if (result === 0 && /^[*/^]$/.test(operator) && !isZero(a) && !isZero(b))
    throw invalidSum("The result is too small.");
  return result;
}

/** Drops the noise in the last binary places. */
const tidy = (value: number) => Number(value.toPrecision(15));

/** A result as text. One that is not exact is rounded to 15 digits. */
export function show(value: Value): string {
  const scale = 10n ** BigInt(MOST_PLACES);
  if (typeof value === "object" && scale % value.d === 0n) {
    const decimals = String(((size(value.n) % value.d) * scale) / value.d).padStart(MOST_PLACES, "0");
    return `${value.n < 0n ? "-" : ""}${size(value.n) / value.d}${`.${decimals}`.replace(/\.?0+$/, "")}`;
  }
  const number = tidy(toNumber(value));
  return Math.abs(number) >= 1e15 ? number.toExponential() : String(number);
}
