import { describe, expect, test } from "@jest/globals";
import { javascriptTool, runJavaScript } from "./index.ts";

describe("JavaScript", () => {
  test("gives what is printed and the last value, after promises and timers", async () => {
    const code = `console.log("é世🌍\\0", { big: 2n ** 64n, set: new Set([1]) });
      const base = await new Promise((resolve) => setTimeout(resolve, 5, 6));
      setTimeout(() => console.error("late"), 5);
      base * 7`;
    const output = 'é世🌍\0 {"big":"18446744073709551616","set":[1]}\nlate\n';
    expect(await runJavaScript(code)).toEqual({ status: "done", value: "42", output });
  });

  test("prints what JSON would lose, and fills in a format", async () => {
    const code = `const [ring, twice] = [new Set(), {}]; ring.add({ ring });
      console.log([undefined, new Error("no"), /a/, new Uint8Array(2), twice, twice], ring);
      console.log("%d%% of %s", 5, "all", "%s"); console.assert(true); console.assert(false, "here")`;
    expect((await runJavaScript(code)).output).toBe(
      '["undefined","Error: no","/a/",[0,0],{},{}] [{"ring":"[Circular]"}]\n5% of all %s\nAssertion failed here\n',
    );
  });

  test("runs thousands of timers in order, within the time limit", async () => {
    const code = `const ran = [];
      clearTimeout(setTimeout(() => ran.push("cleared")));
      for (let at = 0; at < 5000; at++) setTimeout(() => ran.push(at));
      await new Promise((resolve) => setTimeout(resolve, 1));
      ran.length === 5000 && ran.every((value, at) => value === at)`;
    expect(await runJavaScript(code)).toMatchObject({ status: "done", value: "true" });
  });

  test("lets the code declare the name of a built-in", async () => {
    const code =
      "const JSON = 1, String = 2, Date = 3; class Set {}; setTimeout(() => console.log([4])); ({ JSON })";
    expect(await runJavaScript(code)).toMatchObject({ output: "[4]\n", value: '{"JSON":1}' });
  });

  test.each([
    ['throw new Error("the cache is out of memory")', /the cache/],
    ['console.log("so far");\nnull.x', /TypeError.*line 2/],
    ["let let", /SyntaxError/],
    ["await new Promise(() => {})", /never settles/],
    ['async function main() { await 1; throw new Error("inside") }\nmain()', /inside/],
    ["const down = () => down() + 1; down()", /stack/],
    ['await import("node:fs")', /could not load|not defined/],
  ])("reports the failure of %s", async (code, error) => {
    expect(await runJavaScript(code)).toMatchObject({ status: "error", error: expect.stringMatching(error) });
  });

  test("has nothing of the host's", async () => {
    const code = `[typeof process, typeof require, typeof fetch, typeof std, typeof os,
      console.log.constructor("return typeof process")()].join()`;
    expect((await runJavaScript(code)).value).toBe(Array(6).fill("undefined").join());
  });

  test.each([
    ["time", "while (true) {}", { timeout: 300 }],
    ["time", '/(a+)+b/.test("a".repeat(64))', { timeout: 300 }],
    ["memory", "const all = []; while (true) all.push(new Array(1e5).fill(1))", { memory: 16 }],
    ["memory", "const all = []; while (true) all.push({})", { memory: 16 }],
    ["output", 'while (true) console.log("x")', { maxOutput: 100 }],
    ["output", '"x".repeat(1000)', { maxOutput: 100 }],
  ])("stops at the limit on %s: %s", async (limit, code, limits) => {
    const result = await runJavaScript(`console.log("begun"); ${code}`, limits);
    expect(result).toMatchObject({ status: "stopped", limit, output: expect.stringMatching(/^begun/) });
    expect(result.output.length).toBeLessThanOrEqual(100);
  });

  test("stops on an abort", async () => {
    const run = runJavaScript("while (true) {}", { signal: AbortSignal.timeout(200), timeout: Infinity });
    await expect(run).rejects.toMatchObject({ name: "TimeoutError" });
  });
});

describe("a code tool", () => {
  test("takes fenced code, and keeps nothing between calls", async () => {
    const tool = javascriptTool();
    expect(await tool.invoke("```js \nglobalThis.kept = 1;\nconsole.log(kept + 1)\n```")).toBe("2");
    expect(await tool.invoke("globalThis.kept")).toContain("printed nothing");
  });

  test("fails with the output so far and the limit", async () => {
    const call = javascriptTool({ timeout: 300 }).invoke("console.log(1); for (;;);");
    await expect(call).rejects.toThrow("1\nThe code was stopped: it ran for over 300 ms.");
  });

  test("refuses a limit in the wrong unit", () => {
    expect(() => javascriptTool({ memory: 64_000_000 })).toThrow("in megabytes");
  });
});
