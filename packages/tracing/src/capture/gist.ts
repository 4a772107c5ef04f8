import { isRecord, type Json } from "@hawser/core";
import { isAgentResult } from "./snapshot.ts";

/** Whether `value` has the shape of a message. */
export function isMessage(value: unknown): value is { role: Json; content: Json } {
  return isRecord(value) && typeof value.role === "string" && value.content !== undefined;
}

/** Whether `input` is what an agent's or a workflow's `resume` was given. */
export function isResumption(input: unknown): input is { runId: string } {
  return isRecord(input) && typeof input.runId === "string" && Array.isArray(input.decisions);
}

function waiting(pending: Json | undefined): string | null {
  if (!Array.isArray(pending)) return null;
  const calls = pending.flatMap((call) => (isRecord(call) ? `${gist(call.tool)} ${gist(call.input)}` : []));
  return `Paused for approval: ${calls.join(", ")}`;
}

/** The answer inside a stored output: an agent's output, a chain's `answer`, or the text of a reply. */
export function storedAnswer(output: Json): Json {
  if (isMessage(output)) return gist(output);
  if (!isRecord(output)) return output;
  if (isAgentResult(output)) return output.output ?? output.message ?? waiting(output.pending);
  return typeof output.answer === "string" && Array.isArray(output.sources) ? output.answer : output;
}

/** What a person would call the text of a stored value. For a prompt, that is its last message. */
export function gist(value: Json | undefined): string {
  if (typeof value === "string") return value;
  if (value == null) return "";
  if (Array.isArray(value) && isMessage(value.at(-1))) return gist(value.at(-1));
  if (!isRecord(value)) return JSON.stringify(value);
  if (Array.isArray(value.messages)) return gist(value.messages);
  if (isResumption(value)) return `Resumes ${value.runId}`;
  if (isMessage(value)) {
    const parts = Array.isArray(value.content) ? value.content : [{ type: "text", text: value.content }];
    return parts.map((part) => (isRecord(part) && part.type === "text" ? gist(part.text) : "")).join("");
  }
  const [only, ...others] = Object.values(value);
  return typeof only === "string" && others.length === 0 ? only : JSON.stringify(value);
}
