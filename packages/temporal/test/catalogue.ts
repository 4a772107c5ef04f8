import { appendFileSync } from "node:fs";
import { initializeAgent, workflow } from "@hawser/agents";
import { ConversationBufferMemory, ModelError, sleep, textOf, tool } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { PostgresChatHistory } from "@hawser/postgres";
import { z } from "zod";

/** The agents and workflows of the tests, for workers and clients alike. Each effect adds a line to `ledger`. */
export function catalogue(pool, ledger) {
  const note = (line) => appendFileSync(ledger, `${line}\t${process.pid}\n`);
  const history = new PostgresChatHistory({ pool });
  const usage = { inputTokens: 100, outputTokens: 10 };
  const failed = new Set();

  // A question is JSON: an id, and for each step the calls to make. The answer is the last results.
  const model = new FakeChatModel({
    maxRetries: 0,
    replies({ messages }) {
      const asked = messages.findLastIndex(({ role }) => role === "user");
      const { id, steps = [], answer, fail, always } = JSON.parse(textOf(messages[asked]));
      const step = messages.slice(asked).filter(({ role }) => role === "assistant").length;
      note(`model ${id} ${step}`);
      if (fail && (always || !failed.has(id)) && failed.add(id))
        return new ModelError(fail, `No: ${fail}`, { retryAfter: 10 });
      const toolCalls = steps[step]?.map(([name, input], index) => ({
        id: `c${step}-${index}`,
        name,
        input,
      }));
      const results = messages.at(-1).content.map((part) => part.output?.slice(0, 200));
      return toolCalls
        ? { toolCalls, usage }
        : { text: answer ?? (results.join() || `${asked} before`), usage };
    },
  });
  const schema = z.object({ ms: z.number().default(0), size: z.number().default(0) });
  const work = tool({
    name: "work",
    description: "Works.",
    schema,
    async run({ ms, size }, { idempotencyKey, signal, context, userId }) {
      note(`tool ${idempotencyKey}`);
      signal.addEventListener("abort", () => note(`aborted ${idempotencyKey}`));
      await sleep(ms);
      return `worked for ${userId} in ${String(context)}${"x".repeat(size)}`;
    },
  });
  const refund = work.as({ name: "refund", needsApproval: true });
  const consult = initializeAgent({ model }).asTool({ name: "consult", description: "Asks another agent." });
  const memory = new ConversationBufferMemory({ history });
  const reenter = tool({
    name: "reenter",
    description: "Starts a turn of its own session.",
    schema,
    run: (_, { sessionId }) => initializeAgent({ model, memory }).run("{}", { sessionId }),
  });
  const agent = (name, options = {}) =>
    initializeAgent({ name, model, tools: [work, refund, consult], ...options });

  const agents = {
    plain: agent("plain", { maxIterations: 1_000, maxToolResultLength: Infinity }),
    brief: agent("brief", { maxIterations: 2 }),
    remembering: agent("remembering", { memory }),
    nesting: agent("nesting", { memory, tools: [reenter] }),
    thrifty: agent("thrifty", { budget: { tokens: 700 } }),
    hurried: agent("hurried", { budget: { time: 400 } }),
    typed: agent("typed", { output: z.object({ when: z.iso.date().transform((day) => new Date(day)) }) }),
  };
  const workflows = {
    order: workflow({
      name: "order",
      async run({ id, question }, { step, agent: ask, pause }) {
        const done = (key) => step(key, () => (note(`step ${id} ${key}`), key));
        const parts = await Promise.all(["a", "b", "c"].map(done));
        const answer = await ask("help", agents.plain, question).catch((error) => `caught ${error.code}`);
        const verdict = await pause("ship", { parts });
        return { answer, shipped: verdict.approved && (await done("ship it")) };
      },
    }),
    engaged: workflow({
      name: "engaged",
      run: (_, { step }) =>
        step("dial", () => Promise.reject(Object.assign(new Error("The line is busy."), { code: "busy" }))),
    }),
    flaky: workflow({
      name: "flaky",
      run: async (id: string, { step }) => [
        await step("first", () => (note(`step ${id} first`), 1)),
        await step("second", () =>
          failed.has(id) || !failed.add(id) ? 2 : Promise.reject(new Error("not yet")),
        ),
      ],
    }),
  };
  return { agents, workflows, history, store: history.store, note };
}
