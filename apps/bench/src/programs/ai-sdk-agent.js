import { createOpenAI } from "@ai-sdk/openai";
import { isStepCount, tool, ToolLoopAgent } from "ai";
import * as z from "zod";

export function createAgent(baseURL, name) {
  const inputSchema = z.object({ a: z.number(), b: z.number() });
  const tools = {
    add: tool({ description: "Adds two numbers.", inputSchema, execute: ({ a, b }) => String(a + b) }),
  };
  const model = createOpenAI({ baseURL, apiKey: "none" }).chat(name);
  const agent = new ToolLoopAgent({ model, tools, stopWhen: isStepCount(15) });
  return async (prompt) => (await agent.generate({ prompt })).text;
}
