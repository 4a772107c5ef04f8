import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { calculate } from "./index.ts";

test.each([
  ["5 raised to the power 3.07", "139.906506830539"],
  ["29 raised to the 0.23 power", "2.16945946249156"],
  ["7 to the 4th power", "2401"],
  ["2 to the tenth", "1024"],
  ["2 to the -2 power", "0.25"],
  ["3 raised to 9", "19683"],
  ["16 to the power of 1/2", "4"],
  ["16 to the 1/2 power", "4"],
  ["10 divided by 1/2", "20"],
  ["3/2 squared", "2.25"],
  ["12/3/2 plus 1", "3"],
  ["What is the square root of 1849?", "43"],
  ["2 times the Cube Root of 4913", "34"],
  ["square root of (9 + 16) + 1", "6"],
  ["(square root of 9) plus 16", "19"],
  ["the square root of the sum of 9 and 16", "5"],
  ["10 divided by half of 4", "5"],
  ["half of 3,5", "1.75"],
  ["the square of -3", "9"],
  ["the average of 1, 2, and 6", "3"],
  ["the product of 2 and 3 and 4", "24"],
  ["the difference between 3 and 10", "7"],
  ["the sine of 30 degrees", "0.5"],
  ["natural logarithm of e", "1"],
  ["18 percent of 350", "63"],
  ["200 plus 10 percent of 200", "220"],
  ["200 * (1 + 10%)", "220"],
  ["5% + 10%", "0.15"],
  ["5 + 10 % -3", "3"],
  ["391 over 17", "23"],
  ["1234 modulo 97", "70"],
  ["9 factorial", "362880"],
  ["2 factorial(3)", "12"],
  ["4 times negative 2.5", "-10"],
  ["twelve times fourteen", "168"],
  ["sixty-six minus seventeen", "49"],
  ["two thousand and five plus nineteen hundred", "3905"],
  ["the product of two thousand and three thousand", "6000000"],
  ["10 divided by 2.5 million", "0.000004"],
])("%s is %s", (sum, result) => expect(calculate(sum)).toBe(result));

test.each([
  "the square root of 9 plus 16",
  "half of 4 squared",
  "half of 4 factorial",
  "the sum of 2 and 3 times 4",
  "the sum of 3,5 and 2,5",
  "the sum of two hundred and five",
  "the difference of 3 and 10",
  "negative 3 squared",
  "negative 30 squared",
  "two thousand million",
  "nineteen eighty-four",
  "two and a half",
  "20 degrees plus 5 degrees",
  "log of 100",
  "200 plus 10 percent",
  "200 - 10% + 5",
  "3 million 500",
  "2 to the twenty-first power",
])("%s is refused, not guessed at", (sum) => {
  expect(() => calculate(sum)).toThrow(expect.objectContaining({ code: "invalid_expression" }));
});

test("an error holds no sum of its own, which a small model would take for the question", () => {
  expect(() => calculate("some words")).toThrow(/^\D+$/);
});

test("any number reads the same in words as in digits", async () => {
  const small =
    ",one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen";
  const tens = ",,twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety";
  const say = (n, and) => {
    const [size, name] =
      [
        [1e9, "billion"],
        [1e6, "million"],
        [1e3, "thousand"],
        [100, "hundred"],
      ].find(([least]) => n >= least) ?? [];
    if (!size)
      return n < 20 ? small.split(",")[n] : `${tens.split(",")[Math.floor(n / 10)]} ${say(n % 10)}`.trim();
    const rest = n % size;
    return `${say(Math.floor(n / size), and)} ${name} ${and && rest > 0 && rest < 100 ? "and " : ""}${say(rest, and)}`.trim();
  };
  const group = fc.oneof(fc.constant(0), fc.nat(99), fc.nat(999));
  const number = fc
    .tuple(group, group, group, group)
    .map((groups) => groups.reduce((a, b) => a * 1_000 + b) || 1);
  await fc.assert(
    fc.property(number, fc.boolean(), (n, and) => calculate(say(n, and)) === String(n)),
    { seed: 7, numRuns: 1_000 },
  );
});
