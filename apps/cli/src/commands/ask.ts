import { fstatSync } from "node:fs";
import { text } from "node:stream/consumers";
import { type AgentResult, AutonomousAgent, type AutonomousResult } from "@hawser/agents";
import type { ChatModel, RunOptions } from "@hawser/core";
import { buildAgent } from "../agent.ts";
import { countFlag, type Flags, type Invocation, UsageError } from "../flags.ts";
import { chooseModel } from "../model.ts";
import { decideAndResume, showRun } from "../terminal/answer.ts";
import { Input } from "../terminal/input.ts";
import { listenersFor, note, writeJson } from "../terminal/output.ts";
import { documentsAlone, toolsFor } from "../tools.ts";

async function pursue(
  goal: string,
  model: ChatModel,
  flags: Flags,
  options: RunOptions & { signal: AbortSignal },
): Promise<AutonomousResult> {
  if (flags.session !== undefined)
    throw new UsageError("An autonomous agent has no conversation. Leave out --session.");
  const maxIterations = countFlag("max-iterations", flags["max-iterations"]);
  const tools = await toolsFor(model, flags, options.signal);
  const agent = new AutonomousAgent({ model, tools, maxIterations, instructions: flags.instructions });
  return showRun(agent.stream(goal, options), flags);
}

async function answer(
  question: string,
  model: ChatModel,
  flags: Flags,
  options: RunOptions & { signal: AbortSignal },
): Promise<AgentResult> {
  const agent = await buildAgent(model, flags, options.signal);
  const result = await showRun(agent.stream(question, options), flags);
  if (result.status !== "paused" || !process.stdin.isTTY) return result;
  const input = new Input(options.signal);
  try {
    return (await decideAndResume(agent, result, input, flags, options)) ?? result;
  } finally {
    input.close();
  }
}

/** The words, and then standard input if they end in a lone dash, or if there are none. */
async function questionOf(words: string[], signal: AbortSignal): Promise<string> {
  if (words.length > 0 ? words.at(-1) !== "-" : process.stdin.isTTY) {
    // It is not read unasked, since it may belong to a loop round this command, or never end.
    const stdin = fstatSync(0);
    if (stdin.isFIFO() || stdin.isFile())
      note('Standard input is not read. To use it, add a "-" after the question.');
    return words.join(" ");
  }
  signal.addEventListener("abort", () => process.stdin.destroy());
  return [words.slice(0, -1).join(" "), await text(process.stdin)].join("\n\n");
}

/** `hawser ask`. */
export async function run({ flags, words, signal }: Invocation): Promise<void> {
  const question = (await questionOf(words, signal)).trim();
  if (question === "") throw new UsageError('ask needs a question: hawser ask "What is 6 * 7?"');

  const model = await chooseModel(flags);
  const options = { signal, sessionId: flags.session, callbacks: listenersFor(flags) };
  const fromDocuments = await documentsAlone(model, flags, signal);
  if (fromDocuments) return fromDocuments(question, options);
  const result = await (flags.agent === "autonomous" ? pursue : answer)(question, model, flags, options);
  if (flags.json) writeJson(result);
  if (result.status === "stopped") throw new Error(result.message);
  if (result.status === "paused") {
    const tools = result.pending.map(({ tool }) => tool).join(", ");
    const where =
      flags.session === undefined
        ? "Ask at a terminal, or with --session"
        : `Decide in "hawser chat --session ${flags.session}"`;
    throw new Error(`Calling ${tools} needs approval, so it has not run. ${where}.`);
  }
}
