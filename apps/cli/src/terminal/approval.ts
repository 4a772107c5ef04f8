import type { AgentExecutor, Decision, PendingCall } from "@hawser/agents";
import { type Json, messageOf } from "@hawser/core";
import type { Input } from "./input.ts";
import { note } from "./output.ts";

/** Characters that could hide or reorder part of what is being approved. */
const INVISIBLE = /[\p{Cf}\p{Cc}\u2028\u2029]/gu;

async function edited(agent: AgentExecutor, call: PendingCall, input: Input): Promise<Json | undefined> {
  const tool = agent.config.tools.get(call.tool);
  const takesText = tool?.inputSchema.type === "string";
  const text = await input.line(takesText ? "New input: " : "New input, as JSON: ");
  if (text === undefined) return undefined;
  try {
    const value: Json = takesText ? text : JSON.parse(text);
    const problem = (await tool?.check(value))?.problem;
    if (problem === undefined) return value;
    note(`That input is invalid: ${problem}.`);
  } catch (error) {
    note(`That is not JSON: ${messageOf(error)}`);
  }
  return undefined;
}

/** Asks the user about one call. It gives undefined if they put it off, or the input ends. */
export async function askApproval(
  agent: AgentExecutor,
  call: PendingCall,
  input: Input,
): Promise<Decision | undefined> {
  const { id } = call;
  const shown = JSON.stringify(call.input).replace(
    INVISIBLE,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
  for (;;) {
    note(`The agent wants to call ${call.tool} with ${shown}\nApprove? (y)es, (n)o, (e)dit, (l)ater`);
    const line = await input.line("? ");
    if (line === undefined) return undefined;
    const answer = line.trim().toLowerCase();
    if (answer === "l" || answer === "later") return undefined;
    if (answer === "y" || answer === "yes") return { id, decision: "approve" };
    if (answer === "n" || answer === "no") return { id, decision: "reject" };
    const edits = answer === "e" || answer === "edit";
    // A script cannot see the question, so any other line of it is its next message.
    if (!edits && !process.stdin.isTTY) {
      input.unread(line);
      return undefined;
    }
    const value = edits ? await edited(agent, call, input) : undefined;
    if (value !== undefined) return { id, decision: "edit", input: value };
  }
}
