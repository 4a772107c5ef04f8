import { HawserError, preview } from "@hawser/core";

/** Measures the spans of one text. */
export interface Ruler {
  /** About the furthest end of a span from `start` that is within `size`. */
  forward(start: number, size: number): number;
  /** About the earliest start, from `start` on, of a span to `end` that is within `size`. */
  backward(start: number, end: number, size: number): number;
  /** The exact length of a span. */
  measure(start: number, end: number): number;
}

/** Measures in UTF-16 units, as `length` does. */
export function characterRuler(text: string): Ruler {
  return {
    forward: (start, size) => Math.min(text.length, start + size),
    backward: (start, end, size) => Math.max(start, end - size),
    measure: (start, end) => end - start,
  };
}

/** The largest number up to `most` that `fits`, looked for from `guess` so that the cost follows the answer. */
export function largest(most: number, guess: number, fits: (length: number) => boolean): number {
  let [low, high] = [0, Math.min(most, Math.max(1, guess))];
  while (fits(high)) {
    if (high === most) return most;
    [low, high] = [high, Math.min(most, high * 2)];
  }
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** Measures with any function. */
export function functionRuler(text: string, lengthOf: (text: string) => number): Ruler {
  const measure = (start: number, end: number) => {
    const length: unknown = lengthOf(text.slice(start, end));
    if (typeof length === "number" && length >= 0) return length;
    throw new HawserError(
      "invalid_option",
      `lengthFunction must return a number at once, but gave ${length instanceof Promise ? "a promise" : preview(length)}.`,
    );
  };
  return {
    forward: (start, size) =>
      start + largest(text.length - start, size, (length) => measure(start, start + length) <= size),
    backward: (start, end, size) =>
      end - largest(end - start, size, (length) => measure(end - length, end) <= size),
    measure,
  };
}
