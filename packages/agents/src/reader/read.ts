import { type Tool, withoutEndTokens, withoutReasoning } from "@hawser/core";
import type { SingleReading } from "../strategies/strategy.ts";
import { findTool, isFinish, isNone, splitCall, toAction } from "./action.ts";
import { readJsonReply } from "./json-reply.ts";
import type { Dialect } from "./labels.ts";
import { isFence, leadsOn, type Section, SectionReader } from "./sections.ts";

/** The conversational format's way of saying that the rest is the answer. */
const NO_TOOL_NEEDED = /need to use a tool\?[\s*_]{0,8}no\b[*_.!,]*/i;
/** Signs that a reply with no label was meant as a step, and not as an answer in plain words. */
const ATTEMPTED_STEP =
  /need to use a tool\?|^\s*(?:```json|\{)|\{\s{0,9}["']?(?:act|thought)|action_input|(?:\{|```json)\s{0,9}$/i;
/** A label that shares its line with a thought counts only after the end of a sentence. */
const INLINE_LABEL =
  /(?<=[.!?。]|\? ?(?:Yes|No)\.?)[ \t]{0,8}(?=(?:\*\*)?(?:Action(?: \d+)?|Final Answer|AI|Follow up|So the final answer is)[:：])/;
const INLINE_INPUT = /[,;]?\s[*_]{0,2}action[ _]input[*_]{0,2}[:：][*_]{0,2}/i;

const textOf = (section: Section | undefined) => section?.lines.join("\n").trim() ?? "";

/** The thoughts among `sections`, without the fence round the reply. */
export function thoughtOf(sections: readonly Section[]): string {
  const end = sections.findIndex(({ kind }) => kind !== "thought" && kind !== "turn");
  const thoughts = sections.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind === "thought");
  return thoughts
    .flatMap(({ lines }) => lines.filter((line) => !isFence(line)))
    .join("\n")
    .trim();
}

/** `text` without a closing fence that it never opened, which belongs to the reply as a whole. */
function withoutStrayFence(text: string): string {
  if (text.split("```").length % 2 === 1) return text;
  const at = text.lastIndexOf("```");
  return /^`*[ \t]*(\n|$)/.test(text.slice(at)) && at > 0 ? text.slice(0, at).trimEnd() : text;
}

/** `text` without a last line that is the start of the label that should have stopped the model. */
function withoutLeakedStop(text: string): string {
  const at = text.lastIndexOf("\n");
  const last = text.slice(at + 1).trim();
  const leaked =
    at >= 0 &&
    last.length > 1 &&
    ["Observation", "Intermediate answer"].some((stop) => stop.startsWith(last));
  return leaked ? text.slice(0, at).trimEnd() : text;
}

function answerOf(section: Section, doubtFrom: number | undefined): string {
  const { lines } = section;
  // One last labelled line is the start of another turn, unless the answer has announced it.
  const runsOn =
    doubtFrom === lines.length - 1 &&
    !leadsOn(lines.at(-2)) &&
    !/[:：]$/.test(lines.slice(0, -1).join("").trimEnd());
  const last = lines.at(-1) ?? "";
  const cut = runsOn && (/[:：]\W*$/.test(last.slice(-8)) || /^\W{0,8}(question|user)/i.test(last));
  return withoutStrayFence((cut ? lines.slice(0, -1) : lines).join("\n").trim());
}

function readAction(action: Section, next: Section | undefined, tools: readonly Tool[]): SingleReading {
  const text = withoutLeakedStop(textOf(action));
  if (action.kind === "follow-up") {
    const question = text.split("\n", 1).join();
    return question
      ? toAction(tools[0]?.name ?? "", question, tools)
      : { problem: "The follow-up question is missing." };
  }
  let name = text.split("\n", 1).join();
  let input = next?.kind === "input" ? withoutStrayFence(withoutLeakedStop(textOf(next))) : undefined;
  const inline = input === undefined ? INLINE_INPUT.exec(text) : null;
  if (inline) [name, input] = [text.slice(0, inline.index), text.slice(inline.index + inline[0].length)];
  else if (!input && (input === undefined || !findTool(name, tools))) {
    const call = splitCall(text);
    if (call && call.input === undefined)
      return { problem: "The action is cut off: its bracket never closes." };
    if (call) ({ name, input } = call);
  }
  if (findTool(name, tools) || !isFinish(name)) return toAction(name, input, tools);
  return input?.trim() ? { output: input.trim() } : { problem: "The final answer is missing." };
}

function interpret(reader: SectionReader, tools: readonly Tool[]): SingleReading | undefined {
  const { sections } = reader;
  const at = sections.findIndex(
    (section) =>
      section.kind === "follow-up" ||
      (section.kind === "action" && (findTool(textOf(section), tools) || !isNone(textOf(section)))),
  );
  const action = sections[at];
  const answer = sections.find(({ kind }) => kind === "answer");
  if (action && answer && !isFinish(textOf(action))) {
    return { problem: "Your reply holds both an action and a final answer. Give only one of them." };
  }
  if (answer) {
    const output = answerOf(answer, reader.doubtFrom);
    return output ? { output } : { problem: "The final answer is empty." };
  }
  return action && readAction(action, sections[at + 1], tools);
}

function readSections(text: string, dialect: Dialect): SectionReader {
  const reader = new SectionReader(dialect);
  reader.write(text);
  reader.end();
  return reader;
}

/** What a reply with no action or answer label can still mean. */
function readUnlabelled(
  text: string,
  sections: Section[],
  dialect: Dialect,
  tools: readonly Tool[],
): SingleReading | undefined {
  const inline = INLINE_LABEL.exec(text);
  if (inline) {
    const reader = readSections(
      `${text.slice(0, inline.index)}\n${text.slice(inline.index + inline[0].length)}`,
      dialect,
    );
    const reading = interpret(reader, tools);
    if (reading) return { ...reading, thought: thoughtOf(reader.sections) };
  }
  const thought = thoughtOf(sections);
  const lastLine = thought.slice(thought.lastIndexOf("\n") + 1);
  const call = /[\])]$/.test(lastLine) ? splitCall(lastLine) : undefined;
  if (call && (findTool(call.name, tools) || isFinish(call.name))) {
    const reading = readAction({ kind: "action", word: "", style: "", lines: [lastLine] }, undefined, tools);
    return { ...reading, thought: thought.slice(0, -lastLine.length).trim() };
  }
  if (dialect !== "conversational" || sections.some(({ kind }) => kind !== "thought")) return undefined;
  const decision = NO_TOOL_NEEDED.exec(text);
  if (!decision && (sections.some(({ word }) => word !== "") || ATTEMPTED_STEP.test(text))) return undefined;
  const output = withoutStrayFence(text.slice(decision ? decision.index + decision[0].length : 0).trim());
  return output ? { output } : undefined;
}

/**
 * Reads a reply in any of the text formats: labelled lines, `Tool[input]` or JSON. It takes what a
 * person would understand, never guesses at what is cut off, and needs time linear in the reply.
 */
export function readReply(reply: string, dialect: Dialect, tools: readonly Tool[]): SingleReading {
  const visible = withoutReasoning(reply);
  if (visible === undefined) return { problem: "Your reply ended inside your reasoning." };
  const text = withoutEndTokens(visible);
  if (text === "") return { problem: "Your reply was empty." };

  const json = /^\s*(```\w*\s*)?[[{]/.test(text) ? readJsonReply(text, tools) : undefined;
  if (json) return json;
  const reader = readSections(text, dialect);
  const thought = thoughtOf(reader.sections);
  const action = reader.sections.find(({ kind }) => kind === "action");
  const labelled = textOf(action).startsWith("{") ? undefined : interpret(reader, tools);
  if (labelled) return { ...labelled, thought };
  return (
    readJsonReply(text, tools) ??
    readUnlabelled(text, reader.sections, dialect, tools) ?? {
      problem: "Your reply holds neither an action with a tool nor a final answer.",
      thought,
    }
  );
}
