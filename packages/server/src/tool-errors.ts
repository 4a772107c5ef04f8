// What a tool throws may hold a path, a query or a key. The model is told, and a client is not.
import { HawserError, isRecord, type Turn } from "@hawser/core";
import type { HandlerOptions } from "./options.ts";
import type { Outcome } from "./outcome.ts";

const HIDDEN = "The call failed, or was not run.";

/** A streamed chunk or a part of a message, without the text of a tool's failure. */
export function hideIn<T>(chunk: T): T {
  if (!isRecord(chunk)) return chunk;
  if (chunk.type === "agent") return { ...chunk, event: hideIn(chunk.event) };
  return chunk.type === "tool-result" && chunk.isError ? { ...chunk, output: HIDDEN } : chunk;
}

/** A stored turn, as a client may see it. */
export function shownTurn(turn: Turn, { toolErrors }: HandlerOptions): Turn {
  if (toolErrors) return turn;
  const messages = turn.messages.map((message) => ({ ...message, content: message.content.map(hideIn) }));
  return { ...turn, messages };
}

/** An outcome as a client may see it. `report` hears of each failure that is hidden. */
export function shownOutcome(
  outcome: Outcome,
  { toolErrors }: HandlerOptions,
  report: (error: unknown) => void,
): Outcome {
  if (toolErrors) return outcome;
  const steps = outcome.steps?.map((step) => ({
    ...step,
    calls: step.calls.map((call) => {
      if (!call.isError || call.problem !== undefined || call.decision?.decision === "reject") return call;
      report(new HawserError("tool_failed", `The tool "${call.tool}" failed: ${call.output}`));
      return { ...call, output: HIDDEN };
    }),
  }));
  // A run that gives up quotes the last failure.
  return outcome.status === "stopped" && outcome.reason === "repeated-failure"
    ? { ...outcome, steps, message: "The agent gave up, since it kept failing in the same way." }
    : { ...outcome, steps };
}
