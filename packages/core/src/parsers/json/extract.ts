import { HawserError, preview } from "../../errors.ts";
import { isRecord, type Json, MAX_JSON_DEPTH, nestsDeeperThan } from "../../json.ts";
import { afterReasoningEnd, withoutEndTokens, withoutReasoning } from "../reply-text.ts";
import { JsonScanner } from "./scanner.ts";

/** A reply that a parser cannot read. Its code is `invalid_output`. */
export class OutputParserError extends HawserError {
  /** The whole reply. */
  readonly text: string;

  constructor(problem: string, text: string) {
    super("invalid_output", problem);
    this.name = "OutputParserError";
    this.text = text;
  }
}

/** Something in a reply that was meant as JSON. */
export interface JsonCandidate {
  /** 2: set apart, in a fence or on its own line. 1: inside a sentence. 0: in another language's fence. */
  rank: number;
  value?: Json;
  problem?: string;
  /** The reply ends inside it. */
  cut?: boolean;
}

const JSON_FENCE = /^(json\w*|js|javascript|ts|typescript|)$/i;
/** How often an apostrophe in prose may be taken for a string before the rest is given up on. */
const RESCANS = 8;

/** The end of a malformed value whose `depth` brackets are open at `index`. */
function endOfBroken(text: string, index: number, depth: number): number {
  const marks = /[[\]{}]|"(?:[^"\\\n]|\\.){0,1000}"|\n```|<\/think>/g;
  marks.lastIndex = index;
  for (let mark; (mark = marks.exec(text));) {
    if (mark[0] === "\n```" || mark[0] === "</think>") return mark.index;
    if (mark[0] === "[" || mark[0] === "{") depth++;
    else if (mark[0].length === 1 && --depth <= 0) return marks.lastIndex;
  }
  return text.length;
}

/** The last character before `index` that is not a space or a tab. The start counts as a line break. */
function characterBefore(text: string, index: number): string {
  while (text[index - 1] === " " || text[index - 1] === "\t") index--;
  return text[index - 1] ?? "\n";
}

/** Whether a value could as well be a footnote mark, a check box or a pair of braces in a sentence. */
function isSlight(value: Json): boolean {
  if (Array.isArray(value)) return value.every((item) => typeof item === "number");
  return isRecord(value) && Object.keys(value).length === 0;
}

/** Every object and array in `text`, outside reasoning, in order. Time is linear in the text. */
export function findJson(text: string): JsonCandidate[] {
  const marks = /[[{]|```+([\w+-]*)|<\/think>/g;
  const lineEnd = /[ \t\r]*(\n|$|```)/y;
  const nextMember = /\s*,\s*"[^"\n]{0,200}"\s*:/y;
  let found: JsonCandidate[] = [];
  let fence: string | undefined;
  let rescans = 0;
  for (let mark; (mark = marks.exec(text));) {
    if (mark[0] === "</think>") [found, fence] = [[], undefined];
    if (mark[1] !== undefined) fence = fence === undefined ? mark[1] : undefined;
    if (mark[0].length > 1) continue;

    const scanner = new JsonScanner();
    const end =
      (lineEnd.lastIndex =
      nextMember.lastIndex =
      marks.lastIndex =
        scanner.write(text, mark.index));
    const before = characterBefore(text, mark.index);
    let rank = fence === undefined ? (before === "\n" ? 2 : 1) : JSON_FENCE.test(fence) ? 2 : 0;
    if (scanner.status === "done" && scanner.committed && nextMember.test(text)) {
      // A brace too many or too few would otherwise pass a part of the object off as the whole.
      found.push({ rank, problem: "a key follows its last bracket" });
    } else if (scanner.status === "done") {
      const { value } = scanner;
      if (fence === undefined && isSlight(value) && !(rank === 2 && lineEnd.test(text))) {
        const isList = Array.isArray(value) && value.length > 1;
        if (!isList && before !== ":") continue;
        rank = 0;
      }
      found.push({ rank, value });
    } else if (scanner.committed && scanner.status === "reading") {
      found.push({ rank, cut: true, problem: "it is cut off before its end" });
    } else if (scanner.committed) {
      found.push({ rank, problem: scanner.problem });
      marks.lastIndex = endOfBroken(text, end, scanner.depth);
    } else if (
      scanner.status === "reading" &&
      rescans++ < RESCANS &&
      /['‘“]|\/[/*]/.test(text.slice(mark.index, mark.index + 3))
    ) {
      marks.lastIndex = mark.index + 1;
    } else if (scanner.status === "reading" && (rank === 2 || found.length === 0)) {
      found.push({ rank, cut: true, problem: "it is cut off before its end" });
    } else if (rank === 2 && mark[0] === "{" && text.slice(mark.index, end).includes(":")) {
      found.push({ rank, problem: scanner.problem });
      marks.lastIndex = endOfBroken(text, end, scanner.depth);
    }
  }
  return found;
}

/** The value, if `text` is one JSON value and nothing else. */
function readWhole(text: string): Json | undefined {
  if (/^(\{\s*"|\[)/.test(text)) {
    try {
      const value: Json = JSON.parse(text);
      if (!nestsDeeperThan(value, MAX_JSON_DEPTH)) return value;
    } catch {
      // The scanner reads more, and says what is wrong.
    }
  }
  if (text.startsWith("{") || text.startsWith("[")) return undefined;
  const scanner = new JsonScanner();
  const end = scanner.write(`${text}\n`);
  return scanner.status === "done" && end === text.length ? scanner.value : undefined;
}

/**
 * The one JSON value in a model's reply, whatever prose, fences or reasoning stand round it.
 * Throws `OutputParserError` if there is none, if it is cut off, or if there are two that differ.
 */
export function extractJson(reply: string): Json {
  const fail = (problem: string) =>
    new OutputParserError(`${problem}. The reply was: ${preview(reply, 200)}`, reply);
  const answer = withoutReasoning(reply);
  if (answer === undefined) throw fail("The reply ends inside its reasoning, before any JSON");
  const text = withoutEndTokens(answer).trimStart();
  const whole = readWhole(text);
  if (whole !== undefined) return whole;

  const rest = afterReasoningEnd(text).trim();
  const found = findJson(rest);
  const best = found.reduce((rank, candidate) => Math.max(rank, candidate.rank), 0);
  const broken = found.find(({ cut, problem, rank }) => cut || (problem !== undefined && rank === best));
  if (broken) throw fail(`The JSON is not valid: ${broken.problem}`);
  const values = found.filter(({ rank }) => rank === best).map(({ value }) => value ?? null);
  if (new Set(values.map((value) => JSON.stringify(value))).size > 1) {
    throw fail("The reply holds several different JSON values, where one is needed");
  }
  const value = values[0] ?? readWhole((/```\w*\r?\n([^`]*)```/.exec(rest)?.[1] ?? rest).trim());
  if (value === undefined) throw fail("The reply holds no JSON");
  return value;
}
