import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, jest, test } from "@jest/globals";
import {
  AutonomousAgent,
  docstoreTools,
  InMemoryDocstore,
  initializeAgent,
  strategies,
} from "@hawser/agents";
import { ConversationBufferMemory, textMessage, textOf, tool, transcriptOf } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { z } from "zod";
import { collect, never, recorder } from "../../../test/runs.ts";

const call = (name, input = { input: "x" }) => ({ toolCalls: [{ name, input }] });
const make = (name, run, options = {}) => tool({ name, description: name, run, ...options });
const echo = make("echo", (text) => `echo ${text}`);
const lastPrompt = (model) => transcriptOf(model.requests.at(-1).messages);
function setUp(replies, options = {}) {
  const model = new FakeChatModel({ replies, capabilities: options.capabilities });
  return { model, agent: initializeAgent({ model, tools: [echo], ...options }) };
}

describe("construction", () => {
  test.each([
    [{ agent: "react" }, /Unknown agent "react". Use one of: tool-calling/],
    [{ agent: "constructor" }, /Unknown agent/],
    [{ tools: [echo, echo] }, /Duplicate tool name "echo"/],
    [{ agent: "react-docstore" }, /"Search" and "Lookup".*docstoreTools/],
    [{ agent: "self-ask-with-search" }, /Intermediate Answer.*as\(/],
    [{ agent: "tool-calling", capabilities: { tools: false } }, /zero-shot-react-description/],
    [{ maxIterations: 0 }, /maxIterations/],
    [{ budget: { maxTokens: 5 } }, /Use: tokens/],
    [{ budget: { cost: 1 } }, /prices/],
  ])("refuses %j, with the fix", (options, message) => {
    expect(() => setUp([], options)).toThrow(message);
  });

  test("picks ReAct for a model without tools", () => {
    expect(setUp([], { capabilities: { tools: false } }).agent.name).toBe(
      "zero-shot-react-description agent",
    );
  });
});

describe.each([
  ["tool-calling", ["echo"], call("echo"), "done"],
  ["zero-shot-react-description", ["echo"], "Action: echo\nAction Input: x", "Final Answer: done"],
  ["react-docstore", ["Search", "Lookup"], "Action: Search[x]", "Action: Finish[done]"],
  ["self-ask-with-search", ["Intermediate Answer"], "Follow up: x", "So the final answer is: done"],
  ["conversational-react-description", ["echo"], "Action: echo\nAction Input: x", "AI: done"],
  [
    "chat-conversational-react-description",
    ["echo"],
    '{"action": "echo", "action_input": "x"}',
    '{"action": "Final Answer", "action_input": "done"}',
  ],
])("%s", (type, names, action, answer) => {
  const options = { agent: type, tools: names.map((name) => echo.as({ name })) };

  test("calls a tool, streams the answer, and remembers the turn", async () => {
    const log = recorder();
    const memory = new ConversationBufferMemory();
    const { agent, model } = setUp([action, answer, answer], {
      ...options,
      memory,
      instructions: "Be {brief}.",
    });
    const stream = agent.stream("first", log);
    expect((await collect(stream)).map((event) => event.type)).toEqual(["tool-call", "tool-result", "text"]);
    expect(await stream.result).toMatchObject({
      status: "done",
      output: "done",
      steps: [{ calls: [{ output: "echo x" }] }, {}],
    });
    log.expectAllClosed();
    await agent.run("second");
    expect(lastPrompt(model)).toMatch(/^System: Be \{brief\}.*first.*echo x.*done.*second$/s);
    expect((await memory.messages()).map(({ role }) => role).join()).toBe(
      "user,assistant,tool,assistant,user,assistant",
    );
  });

  test("stops at maxIterations, and stores no turn", async () => {
    const { agent, model } = setUp(() => action, {
      ...options,
      maxIterations: 3,
      memory: new ConversationBufferMemory(),
    });
    await expect(agent.run("q")).rejects.toMatchObject({
      code: "agent_stopped",
      result: { reason: "max-iterations" },
    });
    expect([model.requests.length, await agent.memory.messages()]).toEqual([3, []]);
  });

  test("takes neither an answer nor an action from a cut reply", async () => {
    for (const reply of [action, answer]) {
      const { agent } = setUp(
        [{ ...(typeof reply === "string" ? { text: reply } : reply), finishReason: "length" }],
        options,
      );
      expect(await agent.invoke("q")).toMatchObject({
        status: "stopped",
        reason: "length",
        steps: [{ calls: [] }],
      });
    }
  });
});

describe("the loop", () => {
  test("runs the calls of one reply at once, and reports them in order", async () => {
    const gate = Promise.withResolvers();
    const tools = [make("a", () => gate.promise), make("b", () => (gate.resolve("first"), "second"))];
    const { agent, model } = setUp(
      [{ toolCalls: [...call("a").toolCalls, ...call("b").toolCalls] }, "done"],
      { tools },
    );
    await agent.run("q");
    expect(model.requests[1].messages.at(-1).content.map(({ output }) => output)).toEqual([
      "first",
      "second",
    ]);
    expect(model.requests[0].messages).toHaveLength(1);
  });

  test.each([
    [call("nope"), 'There is no tool "nope". Use one of: typed, broken, stuck, big'],
    [call("typed", { n: "1" }), 'Invalid input for "typed": n: '],
    [{ toolCalls: [{ name: "typed", arguments: '{"n": 1' }] }, "not complete, valid JSON"],
    [call("broken"), "failed: disk full"],
    [call("stuck"), "did not finish within 5 ms"],
    [call("big"), "xx\n[Cut: this is the first 200 of 9000 characters.]"],
    ["", "Your reply was empty"],
  ])("tells the model what was wrong with %j", async (reply, feedback) => {
    const typed = jest.fn();
    const tools = [
      make("typed", typed, { schema: z.object({ n: z.number() }) }),
      make("broken", () => Promise.reject(new Error("disk full"))),
      make("stuck", never),
      make("big", () => "x".repeat(9_000)),
    ];
    const { agent, model } = setUp([reply, "done"], { tools, toolTimeout: 5, maxToolResultLength: 200 });
    expect(await agent.run("q")).toBe("done");
    expect(lastPrompt(model)).toContain(feedback);
    expect(typed).not.toHaveBeenCalled();
  });

  test("notices the same failure, and in the end stops for it", async () => {
    const { agent, model } = setUp(() => call("nope"));
    expect(await agent.invoke("q")).toMatchObject({ status: "stopped", reason: "repeated-failure" });
    expect(model.requests).toHaveLength(4);
    expect(lastPrompt(model)).toContain("Do something different");
  });

  test("takes back talk that came before a tool call", async () => {
    const { agent } = setUp([{ text: "Checking.", ...call("echo") }, "done"]);
    expect((await collect(agent.stream("q"))).map(({ type }) => type)).toEqual([
      "text",
      "discard",
      "thought",
      "tool-call",
      "tool-result",
      "text",
    ]);
  });

  test("returns a returnDirect tool's result, but not its error", async () => {
    const direct = make("direct", (text) => (text === "x" ? Promise.reject(new Error("no")) : text), {
      returnDirect: true,
    });
    const stream = setUp([call("direct"), call("direct", { input: "answer" })], {
      tools: [direct],
    }).agent.stream("q");
    expect((await collect(stream)).at(-1)).toEqual({ type: "text", text: "answer" });
    expect((await stream.result).output).toBe("answer");
  });

  test("gives typed output, and sends back an answer that does not fit", async () => {
    const output = z.object({ n: z.number().transform(BigInt) });
    const { agent, model } = setUp(["seven", '{"n": "7"}', '```json\n{"n": 7}\n```'], {
      output,
      capabilities: { structuredOutput: true },
    });
    expect(await agent.run("q")).toEqual({ n: 7n });
    expect(model.requests.map(({ responseFormat }) => Boolean(responseFormat))).toEqual([false, true, true]);
  });

  test("takes a parser of the user's, whose errors go back to the model", async () => {
    const parse = (text) =>
      text.startsWith("!") ? { tool: "echo", input: text.slice(1) } : { output: /^=(.*)/.exec(text)[1] };
    const { agent, model } = setUp(["what", "!hi", "=bye"], {
      agent: "zero-shot-react-description",
      outputParser: { parse, formatInstructions: "Use ! or =." },
    });
    expect(await agent.run("q")).toBe("bye");
    expect(lastPrompt(model)).toMatch(/could not be read.*Use ! or =.*AI: !hi.*echo hi/s);
  });

  test("takes a strategy of the user's", async () => {
    const agent = (setup) => ({
      ...strategies["tool-calling"](setup),
      name: "mine",
      open: () => [textMessage("user", "fixed")],
    });
    const made = setUp(["done"], { agent });
    await made.agent.run("q");
    expect(lastPrompt(made.model)).toBe("Human: fixed");
  });

  test("holds a model that can be constrained to the tools that exist", async () => {
    const { agent, model } = setUp(['{"thought": "", "action": "Final Answer", "action_input": "ok"}'], {
      agent: "zero-shot-react-description",
      capabilities: { structuredOutput: true },
    });
    expect(await agent.run("q")).toBe("ok");
    expect(JSON.stringify(model.requests[0].responseFormat.schema)).toContain(
      '"enum":["echo","Final Answer"]',
    );
  });

  test("holds a constrained model that repeats a step to the final answer", async () => {
    const { agent, model } = setUp(() => '{"action": "echo", "action_input": "x"}', {
      agent: "zero-shot-react-description",
      maxIterations: 3,
      capabilities: { structuredOutput: true },
    });
    await agent.invoke("q");
    expect(
      model.requests.map(({ responseFormat }) => responseFormat.schema.properties.action.enum.length),
    ).toEqual([2, 2, 1]);
  });

  test("stops reading a model that invents the tool's result", async () => {
    const { agent, model } = setUp(
      ["Action: echo\nAction Input: x\nObservation: invented\nand on and on", "Final Answer: ok"],
      { agent: "zero-shot-react-description" },
    );
    const { steps } = await agent.invoke("q");
    expect(textOf(steps[0].reply)).not.toContain("and on and on");
    expect(lastPrompt(model)).not.toContain("invented");
  });

  test("passes an abort to the tool, closes every run, and leaves the next turn valid", async () => {
    const log = recorder();
    const controller = new AbortController();
    let signal;
    const stuck = make("stuck", (_, context) => ((signal = context.signal), controller.abort(), never()));
    const { agent, model } = setUp([call("stuck"), "done"], {
      tools: [stuck],
      memory: new ConversationBufferMemory(),
    });
    await expect(agent.invoke("q", { ...log, signal: controller.signal })).rejects.toMatchObject({
      name: "AbortError",
    });
    expect(signal.aborted).toBe(true);
    log.expectAllClosed();
    await agent.run("next");
    expect(lastPrompt(model)).toBe("Human: next");
  });

  test("keeps a sub-agent's memory apart for each outer session, and counts its usage", async () => {
    const usage = { inputTokens: 2, outputTokens: 1 };
    const memory = new ConversationBufferMemory();
    const inner = setUp(({ messages }) => ({ text: `saw ${messages.length}`, usage }), { memory }).agent;
    const tools = [inner.asTool({ name: "inner", description: "" })];
    const { agent } = setUp(
      ({ messages }) => ({
        usage,
        ...(messages.at(-1).role === "tool" ? { text: messages.at(-1).content[0].output } : call("inner")),
      }),
      { tools, memory },
    );
    expect(await agent.invoke("q", { sessionId: "ann" })).toMatchObject({
      output: "saw 1",
      usage: { inputTokens: 6, outputTokens: 3 },
    });
    expect(await agent.run("q", { sessionId: "bob" })).toBe("saw 1");
    await memory.history.delete("ann");
    expect(await memory.history.sessions()).toEqual(["bob", "bob\u001finner"]);
  });
});

describe("a budget", () => {
  const spending = () => ({ ...call("echo"), usage: { inputTokens: 90, outputTokens: 10 } });

  test("of tokens is checked before each call", async () => {
    const { agent, model } = setUp(spending, { budget: { tokens: 250 } });
    expect(await agent.invoke("q")).toMatchObject({
      status: "stopped",
      reason: "token-budget",
      usage: { inputTokens: 180 },
    });
    expect(model.requests[1].maxTokens).toBeLessThan(150);
  });

  test("holds when the provider reports no usage, and cuts a reply that runs on", async () => {
    const stream = setUp(["word ".repeat(50_000)], { budget: { tokens: 10_000 } }).agent.stream("q");
    expect((await collect(stream)).length).toBeLessThan(10_000);
    expect(await stream.result).toMatchObject({ status: "stopped", reason: "token-budget" });
  });

  test("of money covers sub-agents, and refuses a model with no price", async () => {
    const inner = setUp(spending);
    const tools = [inner.agent.asTool({ name: "inner", description: "" })];
    const budget = { cost: 0.35, prices: { scripted: { input: 1_000, output: 1_000 } } };
    expect(await setUp([call("inner")], { tools, budget }).agent.invoke("q")).toMatchObject({
      reason: "cost-budget",
    });
    expect(inner.model.requests.length).toBeLessThan(4);
    await expect(setUp([], { budget: { cost: 1, prices: {} } }).agent.invoke("q")).rejects.toThrow(
      'no price for "scripted"',
    );
  });

  test("of time stops a stuck model or tool", async () => {
    for (const replies of [never, [call("stuck")]]) {
      const log = recorder();
      const { agent } = setUp(replies, { tools: [make("stuck", never)], budget: { time: 20 } });
      expect(await agent.invoke("q", log)).toMatchObject({ status: "stopped", reason: "time-budget" });
      log.expectAllClosed();
    }
  });
});

describe("docstore tools", () => {
  const docstore = new InMemoryDocstore({
    "Barn owl": "It hunts mice. It is pale. Mice fear it.",
    Heron: "It hunts fish.",
    黄山: "它很高。它很美。",
  });
  /** Makes the actions that the question lists, and gives their results. */
  async function results(agent, actions) {
    return (await agent.invoke(actions.join("|"))).steps.flatMap(({ calls }) =>
      calls.map(({ output }) => output),
    );
  }
  const replies = async ({ messages }) =>
    `Action: ${await sleep(1, textOf(messages[1]).slice(10).split("|")[messages.length / 2 - 1] ?? "Finish[x]")}`;
  const { agent } = setUp(replies, { agent: "react-docstore", tools: docstoreTools(docstore) });

  test("offer similar titles, and step through the matches", async () => {
    expect(
      await results(agent, [
        "Lookup[x]",
        "Search[barn owls]",
        "Search[barn OWL]",
        "Lookup[mice]",
        "Lookup[mice]",
        "Lookup[mice]",
        "Search[黄山]",
        "Lookup[美]",
      ]),
    ).toEqual([
      "No page is open. Use Search first.",
      'Could not find barn owls. Similar: ["Barn owl"].',
      "It hunts mice. It is pale. Mice fear it.",
      "(Result 1 / 2) It hunts mice.",
      "(Result 2 / 2) Mice fear it.",
      "No more results.",
      "它很高。 它很美。",
      "(Result 1 / 1) 它很美。",
    ]);
  });

  test("keep an open page for each run", async () => {
    const both = await Promise.all(
      ["Barn owl", "Heron"].map((title) => results(agent, [`Search[${title}]`, "Lookup[hunts]"])),
    );
    expect(both.map((outputs) => outputs[1])).toEqual([
      "(Result 1 / 1) It hunts mice.",
      "(Result 1 / 1) It hunts fish.",
    ]);
  });
});

describe("an autonomous agent", () => {
  const plan = (...tasks) => JSON.stringify({ tasks });

  test("plans, reorders, recalls earlier results, and answers", async () => {
    const model = new FakeChatModel({
      replies: [
        plan("find rope", "tie", "cut"),
        "It is in the shed.",
        plan("Find rope.", "cut", "tie"),
        call("recall", { input: "rope" }),
        "Cut.",
        plan(),
        "All set.",
      ],
    });
    const stream = new AutonomousAgent({ model }).stream("Moor the boat");
    const events = await collect(stream);
    expect(events.filter(({ type }) => type === "plan").map(({ tasks }) => tasks)).toEqual([
      ["find rope", "tie", "cut"],
      ["cut", "tie"],
      [],
    ]);
    expect(events.find(({ type }) => type === "tool-result").output).toContain("in the shed");
    expect(await stream.result).toMatchObject({
      status: "done",
      output: "All set.",
      results: [{ task: "find rope" }, { task: "cut" }],
    });
  });

  test.each([
    [{ maxTasks: 2 }, "max-iterations"],
    [{ budget: { tokens: 900 } }, "token-budget"],
  ])("stops at %j, and keeps its results", async (options, reason) => {
    let count = 0;
    const model = new FakeChatModel({
      replies: ({ messages }) =>
        transcriptOf(messages).includes("JSON Schema") ? plan(`task ${count++}`) : "ok",
    });
    const result = await new AutonomousAgent({ model, ...options }).invoke("Go on for ever");
    expect(result).toMatchObject({ status: "stopped", reason });
    expect(result.results.length).toBeGreaterThan(0);
  });
});

test("a tool that changes its argument leaves the model's reply as it was", async () => {
  const sort = make("sort", ({ lists }) => lists[0].sort((a, b) => a - b), {
    schema: z.object({ lists: z.any() }),
    needsApproval: ({ lists }) => lists.push([]) === 0,
  });
  const { model, agent } = setUp([call("sort", { lists: [[3, 1, 2]] }), "done"], { tools: [sort] });
  const { steps } = await agent.invoke("q");
  expect(steps[0].calls[0].output).toBe("[1,2,3]");
  expect(model.requests[1].messages[1].content[0].input).toEqual({ lists: [[3, 1, 2]] });
});

test("a sub-agent runs right beneath its tool", async () => {
  const inner = setUp(["inner"]).agent.asTool({ name: "inner", description: "Helps." });
  const { callbacks, ofType } = recorder();
  await setUp([call("inner"), "done"], { tools: [inner] }).agent.invoke("q", { callbacks });
  expect(ofType("start").map(({ kind }) => kind)).toEqual([
    "agent",
    "model",
    "tool",
    "agent",
    "model",
    "model",
  ]);
});
