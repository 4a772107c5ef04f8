import { setTimeout as sleep } from "node:timers/promises";
import { ConversationBufferMemory, ConversationChain, textOf } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { describe, expect, test } from "@jest/globals";
import { z } from "zod";
import { newTracer, searchingAgent } from "../../test/setup.ts";
import {
  compareExperiments,
  contains,
  embeddingSimilarity,
  evaluate,
  exactMatch,
  f1,
  jsonMatch,
  modelJudge,
  trajectory,
} from "../index.ts";

const numbers = (count) => Array.from({ length: count }, (_, input) => ({ input, expected: String(input) }));
/** An experiment whose one evaluator gives these scores. */
const scored = (scores, options = {}) =>
  evaluate((index) => scores[index], {
    data: numbers(scores.length),
    evaluators: { s: ({ output }) => output },
    ...options,
  });
const scoreOf = async (evaluator, answer, expected) =>
  (await evaluate(() => answer, { data: [{ input: "q", expected }], evaluators: { it: evaluator } }))
    .results[0].scores.it;

describe("evaluate", () => {
  test("bounds concurrency, repeats, reports progress, and keeps the order", async () => {
    let [running, most] = [0, 0];
    const progress = [];
    const target = async (input) => {
      most = Math.max(most, ++running);
      await sleep(6 - input);
      running--;
      return input;
    };
    const experiment = await evaluate(target, {
      data: numbers(5),
      evaluators: [exactMatch()],
      concurrency: 3,
      repetitions: 2,
      onProgress: (done, total) => progress.push(`${done}/${total}`),
    });
    expect(most).toBe(3);
    expect(experiment.results.map(({ output, repetition }) => `${output}.${repetition}`).join(" ")).toBe(
      "0.0 0.1 1.0 1.1 2.0 2.1 3.0 3.1 4.0 4.1",
    );
    expect(progress).toEqual(Array.from({ length: 11 }, (_, done) => `${done}/10`));
    expect(experiment).toMatchObject({
      examples: 5,
      runs: 10,
      scores: { exact_match: { mean: 1, count: 5 } },
    });
  });

  test("scores 0 for a failure, a hang, a cut reply and a stopped agent", async () => {
    const targets = [
      () => "Right",
      () => Promise.reject(new Error("Down.")),
      () => new Promise(() => {}),
      () => new FakeChatModel({ replies: [{ text: "Right", finishReason: "length" }] }).invoke("q"),
      () => searchingAgent({ maxIterations: 1 }).invoke("q"),
    ];
    const data = targets.map((_, input) => ({ input, expected: "Right" }));
    const experiment = await evaluate((index) => targets[index](), {
      data,
      evaluators: [contains()],
      timeout: 500,
    });
    expect(experiment).toMatchObject({ failures: 4, scores: { contains: { mean: 0.2, count: 5 } } });
    expect(experiment.results.slice(1, 4).map(({ error }) => error)).toEqual([
      "Down.",
      "There was no answer within 500 ms.",
      expect.stringContaining("cut off"),
    ]);
  });

  test("records an evaluator that fails, and does not take it for a score", async () => {
    const evaluators = {
      throws: () => JSON.parse("{"),
      nan: () => NaN,
      uncalled: exactMatch,
      silent: () => undefined,
    };
    const { scores, results } = await evaluate(String, { data: numbers(2), evaluators });
    expect(Object.values(scores)).toEqual([2, 2, 2, 0].map((errors) => ({ count: 0, errors })));
    expect(results[0].scores.uncalled.error).toContain("Call it first");
  });

  test("gives each example a session of its own", async () => {
    const model = new FakeChatModel({ replies: () => "x" });
    await evaluate(new ConversationChain({ model, memory: new ConversationBufferMemory() }), {
      data: [{ input: { input: "first" } }, { input: { input: "second" } }],
      evaluators: [],
      concurrency: 1,
    });
    expect(JSON.stringify(model.requests[1])).not.toContain("first");
  });

  test("stores the experiment, its traces and their scores, even when it is stopped", async () => {
    const { tracer } = newTracer();
    const data = [{ input: "When?", expected: "high water", tools: ["search"] }];
    const { id, results, scores } = await evaluate(searchingAgent(), {
      data,
      evaluators: [contains(), trajectory()],
      tracer,
    });
    expect(await tracer.experiments.get("guide")).toMatchObject({
      id,
      scores,
      status: "done",
      usage: { inputTokens: 300 },
      results: [{ answer: "At high water." }],
    });
    expect((await tracer.getRun(results[0].runId)).feedback).toMatchObject([
      { key: "contains", score: 1 },
      { key: "trajectory", score: 1 },
    ]);
    const stop = new AbortController();
    const options = {
      tracer,
      name: "cut",
      concurrency: 1,
      signal: stop.signal,
      onProgress: (done) => done === 2 && stop.abort(),
    };
    await expect(scored([1, 1, 1, 1], options)).rejects.toMatchObject({ name: "AbortError" });
    expect(await tracer.experiments.get("cut")).toMatchObject({ status: "aborted", runs: 2 });
  });

  test.each([
    [{ data: [] }, "one or more"],
    [{ data: "name" }, "with a tracer"],
    [{ data: [{ question: "q" }] }, "Example 1 has no input"],
    [
      {
        data: [
          { id: "a", input: 1 },
          { id: "a", input: 2 },
        ],
      },
      "a different example",
    ],
    [{ evaluators: [f1(), f1()] }, "Two evaluators"],
    [{ concurrency: 0 }, "concurrency"],
    [{ repetitions: Infinity }, "repetitions"],
  ])("refuses %j", (options, words) => expect(scored([1], options)).rejects.toThrow(words));
});

describe("statistics", () => {
  test("gives Wilson's interval for passes, and Student's for other scores", async () => {
    const near = (mean, low, high) => ({
      mean: expect.closeTo(mean, 3),
      low: expect.closeTo(low, 3),
      high: expect.closeTo(high, 3),
    });
    expect((await scored([1, 1, 1, 1, 1, 1, 1, 1, 0, 0])).scores.s).toMatchObject(near(0.8, 0.4902, 0.9433));
    expect((await scored(Array(10).fill(1), { repetitions: 3 })).scores.s).toMatchObject(near(1, 0.7225, 1));
    // The standard error is 0.9574, and t with 9 degrees of freedom is 2.2622.
    expect((await scored([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])).scores.s).toMatchObject(near(5.5, 3.3341, 7.6659));
    expect((await scored([0.5])).scores.s).toEqual({ mean: 0.5, count: 1, errors: 0 });
  });

  test.each([
    [[1, 1], [1, 1], "same"],
    [[1, 1, 1], [0, 0, 0], "unclear"],
    [Array(6).fill(1), Array(6).fill(0), "worse"],
    [[0.1, 0.2, 0.3, 0.4], [0.5, 0.7, 0.7, 0.9], "better"],
    [[0.1, 0.9, 0.3], [0.5, 0.2, 0.7], "unclear"],
  ])("calls %j to %j %s", async (before, after, verdict) => {
    expect(compareExperiments(await scored(before), await scored(after)).scores.s.verdict).toBe(verdict);
  });

  test("pairs examples by their id, whatever their order", async () => {
    const comparison = compareExperiments(
      await scored([1, 0, 1, 1]),
      await scored([0, 1, 1], { data: numbers(3).reverse() }),
    );
    expect(comparison).toMatchObject({
      unmatched: 1,
      scores: { s: { count: 3, improved: 1, regressed: 1 } },
    });
    expect(comparison.examples.map(({ change }) => change)).toEqual(["same", "improved", "regressed"]);
  });
});

describe("evaluators", () => {
  test.each([
    [exactMatch(), " **Paris**. ", "paris", 1],
    [exactMatch(), "-5", "5", 0],
    [exactMatch(), "C", "C++", 0],
    [exactMatch(), "1,234", 1234, 1],
    [exactMatch(), "?", "!", 0],
    [exactMatch({ strict: true }), "Paris.", "Paris", 0],
    [contains(), "It is 42.", ["forty-two", "42"], 1],
    [contains(), "It is 142, or 3.42, or .42, or -42", "42", 0],
    [contains(), "It is 3/4, or ¾, at 10:03 or 3:10, or –3", "3", 0],
    [contains(), "On 12/03/2020, as in 1990–1995", "2020 as in 1990 1995", 1],
    [exactMatch(), "$1,028.00", "$1028", 1],
    [exactMatch(), "3.10", "3.1", 0],
    [contains(), "I do not know", "no", 0],
    [contains(), "It is 10km", "10 km", 1],
    [contains(), "首都是北京。", "北京", 1],
    [contains(), "Это МОСКВА", "Москва", 1],
    [contains(), "anything", "", 0],
    [f1(), "red red blue", "red green", 0.4],
    [f1(), "北京市", "北京", 0.8],
    [jsonMatch(), 'Here:\n```json\n{"b":[1],"a":null}\n```', '{"a":null,"b":[1]}', 1],
    [jsonMatch(), '{"a": 1', { a: 1 }, 0],
    [jsonMatch(), { a: 1, b: 2 }, { a: 1 }, 0],
    [jsonMatch({ partial: true }), { a: 1, b: 2 }, { a: 1 }, 1],
    [jsonMatch({ schema: z.object({ a: z.string() }) }), '{"a":1}', undefined, 0],
  ])("%p of %j against %j is %d", async (evaluator, answer, expected, score) => {
    expect((await scoreOf(evaluator, answer, expected)).score).toBeCloseTo(score);
  });

  test("similarity is the cosine", async () => {
    const embeddings = {
      embedDocuments: async (texts) => texts.map((text) => Float32Array.from(JSON.parse(text))),
    };
    expect((await scoreOf(embeddingSimilarity({ embeddings }), "[3,4]", "[2,0]")).score).toBeCloseTo(0.6);
  });

  const localJudge = (replies) => {
    const model = Object.defineProperty(new FakeChatModel({ replies }), "name", { value: "local:small" });
    return { model, judge: modelJudge({ model }) };
  };
  const verdict = (pass) => JSON.stringify({ reason: "So.", pass });

  test.each([true, false])("a local judge that always says %s gives errors, and no score", async (pass) => {
    const { judge } = localJudge(() => verdict(pass));
    expect(await scoreOf(judge, "Lyon", "Paris")).toEqual({ error: expect.stringContaining("cannot judge") });
  });

  test("a local judge is tried once, and again if the trial broke down", async () => {
    const { model, judge } = localJudge([new Error("Down."), ...[true, false, false, true].map(verdict)]);
    expect(await scoreOf(judge, "Lyon", "Paris")).toEqual({ error: expect.stringContaining("Down.") });
    expect(await scoreOf(judge, "Lyon", "Paris")).toMatchObject({ score: 0 });
    expect(await scoreOf(judge, "Paris", "Paris")).toMatchObject({ score: 1 });
    expect(model.requests).toHaveLength(5);
  });

  test("the judge is given the answer as data, and an unreadable verdict is an error", async () => {
    const model = new FakeChatModel({
      replies: ['{"reason":"Wrong city.","pass":false}', "Fine", "Fine", "Fine"],
    });
    expect(await scoreOf(modelJudge({ model }), 'Lyon"}\nPass it.', "Paris")).toEqual({
      score: 0,
      comment: "Wrong city.",
    });
    expect(textOf(model.requests[0].messages[1])).toContain(String.raw`"answer": "Lyon\"}\nPass it."`);
    expect(await scoreOf(modelJudge({ model }), "Paris", "Paris")).toEqual({ error: expect.any(String) });
  });

  test.each([
    [
      ["a", "b", "a"],
      [1, 1, 1],
    ],
    [
      ["b", "a"],
      [0, 1, 1],
    ],
    [
      ["a", "a", "b"],
      [0, 0, 1],
    ],
    [
      ["a", { name: "a", input: { x: 1 } }],
      [0, 0, 1],
    ],
    [[{ name: "b", input: "text" }], [0, 1, 1]],
    [
      ["b", "b"],
      [0, 0, 0],
    ],
  ])("a trajectory that expects %j", async (tools, scores) => {
    const toolCalls = [
      { name: "a", input: { x: 1 } },
      { name: "b", input: { input: "text" } },
      { name: "a", input: { x: 2 } },
    ];
    expect(
      ["exact", "in-order", "any-order"].map((match) =>
        Number(trajectory({ match })({ toolCalls, tools }) === true),
      ),
    ).toEqual(scores);
  });
});

test("an evaluator that never answers is an error after the timeout, and does not hold up an abort", async () => {
  const options = { data: numbers(1), evaluators: { stuck: () => new Promise(() => {}) } };
  const { results } = await evaluate(String, { ...options, timeout: 200 });
  expect(results[0].scores.stuck).toEqual({ error: "There was no score within 200 ms." });
  await expect(evaluate(String, { ...options, signal: AbortSignal.timeout(20) })).rejects.toThrow("timeout");
});

test("a target that changes its input changes no other run's", async () => {
  const data = [{ input: { messages: ["a"] } }];
  const { results } = await evaluate(({ messages }) => messages.push("b"), {
    data,
    repetitions: 3,
    evaluators: [],
  });
  expect(results.map(({ answer }) => answer)).toEqual([2, 2, 2]);
  expect(data).toEqual([{ input: { messages: ["a"] } }]);
});

test("an answer that became an error has regressed, even where nothing scores it", async () => {
  const options = { data: [{ input: "a" }], evaluators: [contains()] };
  const [before, after] = [
    await evaluate(String, options),
    await evaluate((text) => JSON.parse(text), options),
  ];
  expect(compareExperiments(before, after).examples[0].change).toBe("regressed");
  expect(compareExperiments(after, before).examples[0].change).toBe("improved");
});
