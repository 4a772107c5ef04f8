import type { JsonSchema } from "@hawser/core";
import { either, literal, repeat } from "./notation.ts";

/** Digits as many as `low` has, from `low` to `high`. */
function digits(low: string, high: string): string {
  if (low === high) return literal(low);
  const [first, last] = [Number(low[0]), Number(high[0])];
  const rest = low.length - 1;
  const [zeros, nines] = ["0".repeat(rest), "9".repeat(rest)];
  if (low.endsWith(zeros) && high.endsWith(nines)) return `[${first}-${last}] ${repeat("[0-9]", rest, rest)}`;
  if (first === last) return `"${first}" ${digits(low.slice(1), high.slice(1))}`;
  const between = last - first > 1 ? [digits(`${first + 1}${zeros}`, `${last - 1}${nines}`)] : [];
  return either([digits(low, `${first}${nines}`), ...between, digits(`${last}${zeros}`, high)]);
}

/** The whole numbers from `low` to `high`, neither of which is negative. */
function naturals(low: number, high: number): string {
  const [from, to] = [String(low), String(high)];
  const lengths = Array.from({ length: to.length - from.length + 1 }, (_, index) => from.length + index);
  return either(
    lengths.map((length) =>
      digits(
        length === from.length ? from : "1".padEnd(length, "0"),
        length === to.length ? to : "9".repeat(length),
      ),
    ),
  );
}

const FRACTION = '("." [0-9]{1,17})?';
/** A fraction that is more than nothing. */
const SOME_FRACTION = '"." "0"{0,16} [1-9] [0-9]{0,16}';
const EXPONENT = "([eE] [-+]? [0-9]{1,2})?";
const LIMIT = Number.MAX_SAFE_INTEGER;

/** One end of a range, which the range does not include if it is open. */
interface Bound {
  value: number;
  isOpen: boolean;
}

const negated = ({ value, isOpen }: Bound): Bound => ({ value: -value, isOpen });

/** The whole numbers within the bounds that are at least `least`, which is not negative. */
function wholes(low: Bound, high: Bound, least: number): string[] {
  const from = Math.max(least, low.isOpen ? Math.floor(low.value) + 1 : Math.ceil(low.value));
  const to = Math.min(LIMIT, high.isOpen ? Math.ceil(high.value) - 1 : Math.floor(high.value));
  return from > to ? [] : [naturals(from, to)];
}

/** The numbers within the bounds that have no sign. A fraction is held to the whole numbers round its bounds. */
function unsigned(low: Bound, high: Bound): string[] {
  if (high.value < 0) return [];
  if (low.value >= LIMIT || (low.value <= 0 && high.value >= LIMIT)) {
    const belowOne = low.value === 0 && low.isOpen ? SOME_FRACTION : FRACTION;
    return [`("0" ${belowOne} | [1-9] [0-9]{0,20} ${FRACTION}) ${EXPONENT}`];
  }
  let first = Math.max(0, Math.floor(low.value));
  const top = Math.min(LIMIT, Math.ceil(high.value));
  const options = top === high.value && !high.isOpen ? [`"${top}" ".0"?`] : [];
  if (first < top && first === low.value && low.isOpen) options.push(`"${first++}" ${SOME_FRACTION}`);
  return first < top ? [...options, `${naturals(first, top - 1)} ${FRACTION}`] : options;
}

/** The grammar of a `number` or, if `whole`, an `integer`. Undefined if no number is within the bounds. */
export function numberGrammar(schema: JsonSchema, whole: boolean): string | undefined {
  const bound = (key: string, otherwise: number) =>
    typeof schema[key] === "number" ? schema[key] : otherwise;
  const [above, minimum] = [bound("exclusiveMinimum", -Infinity), bound("minimum", -Infinity)];
  const [below, maximum] = [bound("exclusiveMaximum", Infinity), bound("maximum", Infinity)];
  const low = { value: Math.max(above, minimum), isOpen: above >= minimum };
  const high = { value: Math.min(below, maximum), isOpen: below <= maximum };
  if (low.value > high.value || (low.value === high.value && (low.isOpen || high.isOpen))) return undefined;
  const mirrored = [negated(high), negated(low)] as const;
  const negatives = whole ? wholes(...mirrored, 1) : low.value < 0 ? unsigned(...mirrored) : [];
  const options = [
    ...negatives.map((option) => `"-" ${option}`),
    ...(whole ? wholes(low, high, 0) : unsigned(low, high)),
  ];
  return options.length === 0 ? undefined : either(options);
}
