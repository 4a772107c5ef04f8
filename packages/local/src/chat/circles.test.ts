import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { watchForCircles } from "./circles.ts";

const distinct = (length, from = 0) => Array.from({ length }, (_, index) => from + index);
const stopIn = (tokens) => tokens.findIndex(watchForCircles());

test("a phrase that comes again and again is noticed after 256 tokens, wherever it starts", async () => {
  await fc.assert(
    fc.property(fc.nat(300), fc.integer({ min: 1, max: 64 }), (before, size) => {
      const tokens = [...distinct(before, 100), ...distinct(600).map((index) => index % size)];
      expect(stopIn(tokens)).toBe(before + size + 255);
    }),
    { seed: 1 },
  );
});

test("rows that differ in one token are no circle", () => {
  expect(stopIn(distinct(100, 100).flatMap((row) => [row, ...Array(20).fill(0)]))).toBe(-1);
});
