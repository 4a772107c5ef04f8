import { copyJson, isHawserError, type Json, messageOf, type Run } from "@hawser/core";
import type { AgentConfig } from "../config.ts";
import type { ResultEntry } from "./entries.ts";
import type { AgentEvent } from "./events.ts";
import type { AgentState, StepCall } from "./state.ts";
import { fitAnswer } from "./think.ts";

const UNKNOWN_OUTCOME =
  "This call was interrupted, and may or may not have taken effect. It was not run again. Check before you repeat it.";

function toText(value: unknown): string {
  if (typeof value === "string") return value;
  if (value === undefined) return "Done.";
  try {
    return (
      JSON.stringify(value, (_, item: unknown) => {
        if (typeof item === "bigint") return String(item);
        return item instanceof Map || item instanceof Set ? [...item] : item;
      }) ?? "Done."
    );
  } catch (error) {
    // The tool did run, so this must not look like a failure that invites another call.
    return `Done, but the result cannot be shown: ${messageOf(error)}`;
  }
}

function capped(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit).toWellFormed()}\n[Cut: this is the first ${limit} of ${text.length} characters.]`;
}

/** Runs one tool call. A tool's failure is a result for the model; only an abort or a budget ends the run. */
export async function act(
  config: AgentConfig,
  run: Run<AgentEvent>,
  runId: string,
  { toolState }: AgentState,
  call: StepCall,
  interrupted: boolean,
): Promise<ResultEntry> {
  const { id, tool: name, decision } = call;
  const tool = config.tools.get(name);
  const entry: ResultEntry = { type: "result", id, output: UNKNOWN_OUTCOME, isError: true };
  if (!tool) entry.output = `The tool "${name}" is no longer available.`;
  else if (!interrupted || tool.idempotent) {
    const input = decision?.decision === "edit" ? decision.input : call.input;
    const state: Record<string, Json> = { ...toolState };
    const before = Object.entries(state);
    try {
      const value = await tool.call(
        // A tool that sorts its argument in place must not rewrite what the model said.
        copyJson(input),
        run,
        { idempotencyKey: `${runId}:${id}`, state },
        config.toolTimeout,
      );
      const text = toText(value);
      entry.output = text;
      entry.isError = false;
      if (tool.returnDirect) entry.answer = config.output ? await fitDirect(config, text) : text;
    } catch (error) {
      run.throwIfAborted();
      if (isHawserError(error, "budget")) throw error;
      entry.output = messageOf(error) || "The tool failed.";
    }
    entry.output = capped(entry.output, config.maxToolResultLength);
    if (decision?.decision === "edit")
      entry.output = `(A person changed the input to ${JSON.stringify(input)}.)\n${entry.output}`;
    const changed = Object.entries(state).filter(
      ([key, value]) => !before.some((old) => old[0] === key && old[1] === value),
    );
    if (changed.length > 0) entry.state = Object.fromEntries(changed);
  }
  run.emit({ type: "tool-result", id, name, output: entry.output, isError: entry.isError ?? false });
  return entry;
}

/** A direct result that does not fit the typed output goes to the model like any other. */
async function fitDirect({ output }: AgentConfig, text: string): Promise<Json | undefined> {
  const fitted = output && (await fitAnswer(output, text));
  return fitted && fitted.problem === undefined ? fitted.value : undefined;
}
