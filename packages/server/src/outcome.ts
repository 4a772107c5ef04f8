import type { AgentEvent, AgentStep, PendingCall } from "@hawser/agents";
import { IncompleteReplyError, isIncomplete, isRecord, isReply, textOf, type Usage } from "@hawser/core";

/** How a run came out, in one form for agents, workflows, chains and models. */
export type Outcome = Ending & { steps?: Omit<AgentStep, "reply">[] };

type Ending = { usage: Usage } & (
  | { status: "done"; output: unknown }
  | { status: "paused"; pending: PendingCall[] }
  | { status: "stopped"; reason: string; message: string }
);

const STATUSES: unknown[] = ["done", "paused", "stopped"];

function isResult(value: unknown): value is Ending & { steps?: AgentStep[] } {
  return (
    isRecord(value) &&
    typeof value.runId === "string" &&
    isRecord(value.usage) &&
    STATUSES.includes(value.status)
  );
}

/** The outcome that a runnable's output amounts to. A reply that was cut off is no answer. */
export function toOutcome(output: unknown, usage: Usage = {}): Outcome {
  if (isResult(output))
    return {
      ...output,
      steps: output.steps?.map(({ thought, calls, problem }) => ({ thought, calls, problem })),
    };
  if (!isReply(output) || !isIncomplete(output)) return { status: "done", output, usage };
  return {
    status: "stopped",
    reason: output.finishReason,
    message: new IncompleteReplyError(output).message,
    usage,
  };
}

/** An output as a chat shows it. */
export function answerOf(output: unknown): string {
  if (typeof output === "string" || isReply(output)) return textOf(output);
  if (isRecord(output) && typeof output.answer === "string" && "sources" in output) return output.answer;
  return JSON.stringify(output) ?? "";
}

const EVENTS: unknown[] = ["text", "thought", "discard", "tool-call", "tool-result"];

function toEvent(chunk: unknown): AgentEvent | undefined {
  if (typeof chunk === "string") return { type: "text", text: chunk };
  if (!isRecord(chunk)) return undefined;
  if (chunk.type === "reasoning") return { type: "thought", text: String(chunk.text) };
  if (chunk.type === "agent") {
    // What an agent inside a workflow says is not the workflow's answer.
    const event = toEvent(chunk.event);
    if (event && "id" in event) return { ...event, id: `${String(chunk.key)}/${event.id}` };
    return event?.type === "thought" ? event : undefined;
  }
  // A model's chunks of these types have the same fields as an agent's.
  return EVENTS.includes(chunk.type) ? (chunk as AgentEvent) : undefined;
}

/** Turns any runnable's chunks into an agent's events, whose text adds up to the answer. */
export class ChatEvents {
  readonly #emit: (event: AgentEvent) => void;
  #sent = "";

  constructor(emit: (event: AgentEvent) => void) {
    this.#emit = emit;
  }

  readonly push = (chunk: unknown): void => {
    const event = toEvent(chunk);
    if (event?.type === "text") this.#sent += event.text;
    if (event?.type === "discard") this.#sent = "";
    if (event) this.#emit(event);
  };

  /** Emits what is still owed of the answer. */
  settle(outcome: Outcome): void {
    if (outcome.status !== "done") return;
    const answer = answerOf(outcome.output);
    if (!answer.startsWith(this.#sent)) this.push({ type: "discard" });
    if (answer !== this.#sent) this.push(answer.slice(this.#sent.length));
  }
}
