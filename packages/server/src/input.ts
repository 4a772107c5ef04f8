import { isRecord, type Message, type Schema, textOf, toMessages, validate } from "@hawser/core";
import { HttpError } from "./http/errors.ts";
import type { HandlerOptions, Servable } from "./options.ts";
import { parse } from "./routes/route.ts";

/** The step that a chain starts with, or the runnable itself. */
function firstStep(agent: Servable): Record<string, unknown> {
  const first: unknown = "steps" in agent && Array.isArray(agent.steps) ? agent.steps[0] : agent;
  return isRecord(first) ? first : {};
}

/** Whether its input is a conversation: it is an agent, or it is or starts with a model. */
export function takesMessages(agent: Servable): boolean {
  const first = firstStep(agent);
  const isModel = first.kind === "model" || "withFallbacks" in first || first.name === "StructuredOutput";
  return isModel || (agent.kind === "agent" && "getRun" in agent);
}

/** The one variable of the prompt that a chain starts with, if there is such a thing. */
export function soleVariable(agent: Servable): string | undefined {
  const { kind, inputVariables: names } = firstStep(agent);
  return kind === "prompt" && Array.isArray(names) && names.length === 1 ? String(names[0]) : undefined;
}

/** A client's messages, which speak with no more authority than the user has. */
export function fromClient(messages: Message[], { systemMessages }: HandlerOptions): Message[] {
  return messages.map((message) =>
    message.role === "system" && !systemMessages ? { ...message, role: "user" } : message,
  );
}

/** A chat as `schema` gives it back: as a whole if it takes messages, or else by the text of each of the user's. */
export async function checkedChat(messages: Message[], schema: Schema): Promise<Message[]> {
  const given = messages.map(({ role, content }) => ({
    role,
    content: content.every(({ type }) => type === "text") ? textOf({ role, content }) : content,
  }));
  const whole = await validate(schema, given);
  // toMessages checks what it is given.
  if (whole.problem === undefined) return toMessages(whole.value as Message[]);
  const checked: Message[] = [];
  for (const message of messages) {
    const text = textOf(message);
    const value = message.role === "user" ? await parse(schema, text, "input") : text;
    const media = message.content.filter(({ type }) => type !== "text");
    const isChanged = typeof value === "string" && value !== text;
    checked.push(isChanged ? { ...message, content: [{ type: "text", text: value }, ...media] } : message);
  }
  return checked;
}

/** A chain may hand any list in its input to a model, so none may hold a message that is not the client's to write. */
export function refuseForged(input: unknown, options: HandlerOptions): void {
  if (typeof input !== "object" || input === null) return;
  for (const item of Array.isArray(input) ? input : []) {
    const [role, content]: unknown[] = Array.isArray(item)
      ? item
      : isRecord(item)
        ? [item.role, item.content]
        : [];
    const parts: unknown[] = Array.isArray(content) ? content : [];
    const isTool = parts.some(
      (part) => isRecord(part) && (part.type === "tool-call" || part.type === "tool-result"),
    );
    if (isTool || (role === "system" && content !== undefined && !options.systemMessages)) {
      const what = isTool ? "a tool's call or result" : "a system message";
      throw new HttpError(
        400,
        "invalid_request",
        `The input holds ${what}, which is not a client's to write.`,
      );
    }
  }
  for (const value of Object.values(input)) refuseForged(value, options);
}
