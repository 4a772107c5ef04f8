import { isRecord, type Json, JsonScanner } from "@hawser/core";
import type { ReplyObserver } from "../strategies/strategy.ts";
import { isFinish } from "./action.ts";
import { type Dialect, LONGEST_LABEL } from "./labels.ts";
import { thoughtOf } from "./read.ts";
import { isFence, type Section, SectionReader } from "./sections.ts";

/** The end of a text that the finished answer may not have: white space, marks, or part of an end token. */
const UNSURE_END = /(?:[\s*_`]|<[/|｜]?[\w▁|｜]*>?)+$/y;
const UNSURE_START = /[\s*_`<]/g;

/** Passes an answer on, holding back its edges until more text shows that they belong to it. */
function trimming(observer: ReplyObserver): (text: string) => void {
  let held = "";
  let started = false;
  return (piece) => {
    const text = started ? held + piece : piece.trimStart();
    let sure = text.length;
    UNSURE_START.lastIndex = Math.max(0, text.length - 40);
    for (let mark; sure === text.length && (mark = UNSURE_START.exec(text));) {
      UNSURE_END.lastIndex = mark.index;
      if (UNSURE_END.test(text)) sure = mark.index;
    }
    started ||= text !== "";
    held = text.slice(sure);
    observer.text(text.slice(0, sure));
  };
}

/** Streams the answer of a reply in labelled lines. It stops at anything that could be the answer's end. */
function followLabels(dialect: Dialect, observer: ReplyObserver): (text: string) => void {
  const reader = new SectionReader(dialect);
  const send = trimming(observer);
  /** Whether the current line is being sent as it comes. */
  let live = false;
  let fenced = false;
  let stopped = false;
  let begun = false;

  function begin(sections: readonly Section[]): void {
    stopped = sections.some(({ kind }) => kind === "action" || kind === "follow-up");
    if (!stopped) observer.thought(thoughtOf(sections));
    begun = true;
  }

  function withinLine(piece: string): void {
    reader.write(piece);
    if (live) return send(piece);
    const start = reader.thinking ? undefined : reader.lineStart;
    if (start === undefined || (begun ? start !== "plain" : start === "plain" || start.kind !== "answer"))
      return;
    // Wait for a character of the answer itself, since the label's closing marks may still be coming.
    if (start !== "plain" && /^[\s*_`:：]*$/.test(start.rest)) return;
    if (!begun) begin(reader.sections);
    live = !stopped;
    if (live) send(start === "plain" ? reader.line : start.rest + reader.line.slice(LONGEST_LABEL));
  }

  function endLine(): void {
    const { line } = reader;
    reader.write("\n");
    const answer = reader.sections.at(-1);
    if (!begun && answer?.kind === "answer") {
      begin(reader.sections);
      if (!stopped) send(answer.lines.join("\n"));
    } else if (begun && !live) {
      const opensBare = line.trim() === "```" && !fenced;
      stopped = reader.done || reader.doubtFrom !== undefined || answer?.kind !== "answer" || opensBare;
      if (isFence(line)) fenced = !fenced;
      if (!stopped) send(line);
    }
    if (begun && !stopped) send("\n");
    live = false;
  }

  return (chunk) => {
    for (const [index, piece] of chunk.replaceAll("\r", "").split("\n").entries()) {
      if (index > 0 && !stopped) endLine();
      if (piece !== "" && !stopped) withinLine(piece);
    }
  };
}

/** Streams the answer of a reply in JSON, once its action is known to be the final one. */
function followJson(observer: ReplyObserver): (text: string) => void {
  let final = false;
  const scanner = new JsonScanner((key, text) => {
    if (key !== "action_input" || scanner.depth !== 1) return;
    if (!final) {
      const value: Json | undefined = scanner.snapshot();
      if (!isRecord(value) || typeof value.action !== "string" || !isFinish(value.action)) return;
      if (typeof value.thought === "string") observer.thought(value.thought.trim());
      final = true;
    }
    observer.text(text);
  });
  return (chunk) => void scanner.write(chunk);
}

/** Follows a reply as it arrives, in whichever format it turns out to be. */
export function followReply(dialect: Dialect, observer: ReplyObserver): (text: string) => void {
  let start = "";
  let follow: ((text: string) => void) | undefined;
  return (chunk) => {
    if (follow) return follow(chunk);
    start += chunk;
    const [opening = "", next] = /^\s*(?:`{1,3}[a-z]*\s*)?(.)?/is.exec(start) ?? [];
    if (next === undefined && start.length < 100) return;
    follow = next === "{" ? followJson(observer) : followLabels(dialect, observer);
    follow(next === "{" ? start.slice(opening.length - 1) : start);
  };
}

/** For `stopWhen`: ends a reply once the model starts to invent a tool's result or the user's next turn. */
export function untilTurnEnds(dialect: Dialect): (text: string) => boolean {
  const reader = new SectionReader(dialect);
  return (text) => {
    reader.write(text);
    return reader.done;
  };
}
