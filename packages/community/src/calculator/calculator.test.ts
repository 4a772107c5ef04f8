import { describe, expect, test } from "@jest/globals";
import { FakeChatModel } from "@hawser/core/testing";
import * as fc from "fast-check";
import { calculate, calculator, llmMath } from "./index.ts";

describe("the calculator", () => {
  test.each([
    ["(2+3)^2", "25"],
    ["2**3**2", "512"],
    ["-2^2", "-4"],
    ["2^-2", "0.25"],
    ["6 × 7", "42"],
    ["6x7", "42"],
    ["77 times 13 minus 1", "1000"],
    ["4096 divided by 8 squared plus 1", "65"],
    ["2 raised to the power of 10", "1024"],
    ["12 ÷ 4 − 1", "2"],
    ["1e3 + 1", "1001"],
    ["2.5E-2", "0.025"],
    ["0.1 + 0.2", "0.3"],
    ["2^64", "18446744073709551616"],
    ["20!", "2432902008176640000"],
    ["15% of 80", "12"],
    ["10 % 3", "1"],
    ["10 % sqrt(9)", "1"],
    ["10 % pi", "0.575222039230621"],
    ["10% x 50", "5"],
    ["-7 mod 3", "2"],
    ["2(3+4)", "14"],
    ["√16 + 3²", "13"],
    ["Math.sqrt(2) * math.sqrt(2)", "2"],
    ["max(1,2,3)", "3"],
    ["max(100,300,200) + pow(1,100)", "301"],
    ["round(2.675, 2)", "2.68"],
    ["log(8, 2)", "3"],
    ["sin(30°)", "0.5"],
    ["1,234,567 + 1", "1234568"],
    ["3,5 * 2", "7"],
    ["（１＋２）＊３", "9"],
    ["6 * 7 = ?", "42"],
    ["`6 * 7`", "42"],
    ["$12.50 * 4", "50"],
    ["7 // 2", "3"],
    ["pow(2, 64)", "18446744073709551616"],
    ["1.1 - 1", "0.1"],
    ["100.1 - 100", "0.1"],
    ["0.1 + 0.2 - 0.3", "0"],
    ["sin(pi)", "0"],
    ["5.5 % 0.1", "0"],
    ["floor(4.35 * 100)", "435"],
    ["abs(-9007199254740993)", "9007199254740993"],
    ["1e20 + 1 - 1e20", "1"],
    ["2⁴", "16"],
    ["1/3", "0.333333333333333"],
    ["1/3*3", "1"],
    ["-7 // 2", "-4"],
    ["7 % -2", "-1"],
    ["1000 * 1.05^10", "1628.89462677744"],
    ["1.0001^100000", "22015.4560485522"],
    ["sqrt(2)^2 - 2", "0"],
    ["round(-2.5)", "-3"],
    ["12345678901234.56 + 0.01", "12345678901234.57"],
    ["6.6e-34 * 2", "1.32e-33"],
    ["2³²", "4294967296"],
    ["10⁻²", "0.01"],
  ])("%s is %s", (sum, result) => expect(calculate(sum)).toBe(result));

  test.each([
    ["1/0", "Division by zero"],
    ["sqrt(-1)", "not a real number"],
    ["9^9^9", "too large"],
    ["99999999!", "too large"],
    ["1,234 + 1", "ambiguous"],
    ["round(12,500 * 1.2)", "ambiguous"],
    ["round(1,234.56)", "ambiguous"],
    ["max(1,200,000, 950,000)", "ambiguous"],
    ["min($1,200, $950)", "ambiguous"],
    ["log(10,000)", "ambiguous"],
    ["round(1, 0.5)", "whole number of places"],
    ["2 +", "at its end"],
    ["0^-1", "Division by zero"],
    ["1e-999", "too small"],
    ["1e99999999999", "too large"],
    ["", "at its end"],
    ["1 2", "cannot be read"],
    ["0x10", "Hexadecimal"],
    ["sqrt(16)^40 % 7", "remainder cannot be known"],
    ["5!!", "cannot be read"],
    ["tan(90°)", "not a real number"],
    ["(".repeat(200), "nests"],
    ["1+".repeat(2_000), "characters long"],
  ])("refuses %s", (sum, problem) => expect(() => calculate(sum)).toThrow(problem));

  test.each([
    "globalThis.ran = 1",
    "constructor(1)",
    "(1).constructor",
    "__proto__",
    "toString(1)",
    "Math.constructor('globalThis.ran = 1')()",
    "import os",
  ])("runs no code, as in CVE-2023-29374: %s", async (code) => {
    await expect(calculator().invoke(code)).rejects.toMatchObject({ code: "invalid_expression" });
    expect(globalThis.ran).toBeUndefined();
  });

  test("agrees with exact arithmetic, and meets any text with a number or its own error", async () => {
    const whole = fc.bigInt({ min: -(10n ** 30n), max: 10n ** 30n });
    await fc.assert(
      fc.property(
        whole,
        whole,
        whole,
        (a, b, c) => calculate(`${a} - ${b} * (${c} + 1)`) === String(a - b * (c + 1n)),
      ),
      { seed: 7 },
    );
    const cents = fc.integer({ min: 0, max: 1e9 });
    await fc.assert(
      fc.property(cents, cents, (a, b) => Number(calculate(`${a / 100} - ${b / 100}`)) === (a - b) / 100),
      { seed: 7 },
    );
    const text = fc.string({ unit: fc.constantFrom(..."0123456789.,e+-*/^%()! x√²".split("")) });
    const isSound = (sum) => {
      try {
        return /^-?\d/.test(calculate(sum));
      } catch (error) {
        return error.code === "invalid_expression";
      }
    };
    await fc.assert(fc.property(text, isSound), { seed: 7, numRuns: 2_000 });
  });
});

describe("llm-math", () => {
  const ask = (replies, question = "Six sevens?") =>
    llmMath({ model: new FakeChatModel({ replies }) }).invoke(question);

  test("works the sum out itself, whatever result the model adds", async () => {
    expect(await ask(["Here:\n```text\n6 * 7 = 41\n```"])).toBe("42");
  });

  test("needs no model for an expression", async () => expect(await ask([], "6*7")).toBe("42"));

  test("asks once more after a reply that is not a sum, and never runs it", async () => {
    expect(await ask(["import os", "6*7"])).toBe("42");
    await expect(ask(["import os", "process.exit()"])).rejects.toThrow("cannot be read");
  });

  test("says when there is no sum, or no model", async () => {
    await expect(ask(["NONE"])).rejects.toThrow("There is no sum");
    expect(() => llmMath({})).toThrow("needs a model");
  });
});

test.each(["2³!", "2³^2", "2³ ** 2"])("%s is refused, since it could be read in two ways", (sum) => {
  expect(() => calculate(sum)).toThrow("Add brackets");
});
