import {
  checked,
  fromDigits,
  invalidSum,
  NOISE,
  operate,
  toNumber,
  type Value,
  whole,
} from "./arithmetic.ts";

type Entry = [least: number, most: number, apply: (...values: Value[]) => Value];

const [ZERO, ONE, HALF] = [whole(0n), whole(1n), fromDigits("0.5")];

const LARGEST_FACTORIAL = 1_000;

/** n! */
export function factorial(value: Value): Value {
  const n = toNumber(value);
  if (!Number.isInteger(n) || n < 0) throw invalidSum("A factorial needs a whole number of 0 or more.");
  if (n > LARGEST_FACTORIAL) throw invalidSum("The result is too large.");
  let product = 1n;
  for (let factor = 2n; factor <= n; factor++) product *= factor;
  return whole(product);
}

const isNegative = (value: Value) => (typeof value === "number" ? value < 0 : value.n < 0n);
const isBelow = (a: Value, b: Value) => isNegative(operate("-", a, b));
const negated = (value: Value) => operate("-", ZERO, value);
const floor = (value: Value) => operate("//", value, ONE);
const absolute = (value: Value) => (isNegative(value) ? negated(value) : value);
const sum = (...values: Value[]) => values.reduce((a, b) => operate("+", a, b));
/** Applies `change` to a value's size, and keeps its sign. */
const bySize = (value: Value, change: (size: Value) => Value) =>
  isNegative(value) ? negated(change(negated(value))) : change(value);

function round(value: Value, places: Value = ZERO): Value {
  if (!Number.isInteger(toNumber(places))) throw invalidSum("round needs a whole number of places.");
  const scale = operate("^", whole(10n), places);
  return bySize(value, (size) => operate("/", floor(operate("+", operate("*", size, scale), HALF)), scale));
}

/** π is not exact, so the sine of a multiple of it would not be 0. */
const wave = (apply: (x: number) => number) => (x: number) =>
  Math.abs(apply(x)) < NOISE * Math.abs(x) && Math.abs(x) < 1e6 ? 0 : apply(x);

const inexact = (least: number, most: number, apply: (...values: number[]) => number): Entry => [
  least,
  most,
  (...values) => checked(apply(...values.map(toNumber))),
];

const UNARY = [
  "sqrt",
  "cbrt",
  "exp",
  "log2",
  "log10",
  "sign",
  "asin",
  "acos",
  "atan",
  "sinh",
  "cosh",
  "tanh",
] as const;

const FUNCTIONS = new Map<string, Entry>([
  ...UNARY.map((name): [string, Entry] => [name, inexact(1, 1, Math[name])]),
  ["sin", inexact(1, 1, wave(Math.sin))],
  ["cos", inexact(1, 1, wave(Math.cos))],
  ["tan", inexact(1, 1, (x) => wave(Math.sin)(x) / (wave(Math.cos)(x) || NaN))],
  ["ln", inexact(1, 1, Math.log)],
  ["log", inexact(1, 2, (x, base = Math.E) => Math.log(x) / Math.log(base || NaN))],
  ["atan2", inexact(2, 2, Math.atan2)],
  ["hypot", inexact(1, Infinity, Math.hypot)],
  ["abs", [1, 1, absolute]],
  ["floor", [1, 1, floor]],
  ["ceil", [1, 1, (x) => negated(floor(negated(x)))]],
  ["trunc", [1, 1, (x) => bySize(x, floor)]],
  ["round", [1, 2, round]],
  ["pow", [2, 2, (x, y) => operate("^", x, y)]],
  ["min", [1, Infinity, (...values) => values.reduce((a, b) => (isBelow(b, a) ? b : a))]],
  ["max", [1, Infinity, (...values) => values.reduce((a, b) => (isBelow(a, b) ? b : a))]],
  ["factorial", [1, 1, factorial]],
  ["sum", [2, Infinity, sum]],
  ["product", [2, Infinity, (...values) => values.reduce((a, b) => operate("*", a, b))]],
  ["mean", [2, Infinity, (...values) => operate("/", sum(...values), whole(BigInt(values.length)))]],
  ["distance", [2, 2, (x, y) => absolute(operate("-", x, y))]],
  ["half", [1, 1, (x) => operate("*", x, HALF)]],
  ["square", [1, 1, (x) => operate("^", x, whole(2n))]],
  ["cube", [1, 1, (x) => operate("^", x, whole(3n))]],
]);

/** The named numbers. */
export const CONSTANTS: ReadonlyMap<string, number> = new Map(
  Object.entries({ pi: Math.PI, π: Math.PI, e: Math.E }),
);

/** Whether the function called `name` takes more than one value. */
export const takesSeveral = (name: string): boolean => (FUNCTIONS.get(name)?.[1] ?? 1) > 1;

/** Applies the function called `name`. */
export function applyFunction(name: string, values: Value[]): Value {
  const entry = FUNCTIONS.get(name);
  if (!entry)
    throw invalidSum(`Unknown function "${name}". Use one of: ${[...FUNCTIONS.keys()].join(", ")}.`);
  const [least, most, apply] = entry;
  if (values.length < least || values.length > most)
    throw invalidSum(`${name} cannot take ${values.length} values.`);
  return apply(...values);
}
