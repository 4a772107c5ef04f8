import { isNone } from "./action.ts";
import {
  type Dialect,
  type Label,
  type LabelKind,
  labelOf,
  LONGEST_LABEL,
  mayBecomeLabel,
} from "./labels.ts";

/** The lines from one label to the next. Text before any label is a thought with no `word`. */
export interface Section {
  kind: LabelKind;
  word: string;
  style: string;
  lines: string[];
}

const FENCE = /^\s*(?:```|~~~)[`~]*\s*([\w+#-]*)\s*$/;
/** Labels that are as likely to be part of an answer, such as a quiz or a lab report, as to end it. */
const WEAK = new Set([
  "question",
  "user",
  "action",
  "observation",
  "answer",
  "thefinalansweris",
  "sothefinalansweris",
]);

/** Whether the line after this one belongs to the same list or dialogue: "Dog: four legs", or "They are:". */
export const leadsOn = (line = ""): boolean =>
  /^\W{0,8}\p{L}[\p{L} *_]{0,24}[:：]|[:：][\s*_]{0,8}$/u.test(line);

const isSpeaker = ({ kind }: Label) => kind === "turn" || kind === "answer";

/** Whether `line` opens or closes a code fence. */
export const isFence = (line: string): boolean => FENCE.test(line);

/** Splits a reply into labelled sections as it arrives, looking at each character a fixed number of times. */
export class SectionReader {
  sections: Section[] = [];
  /** True once the model has gone on past its own turn, so that nothing further can matter. */
  done = false;
  /** The index, among an answer's lines, of the first that may be the model running on. */
  doubtFrom: number | undefined;
  readonly #dialect: Dialect;
  #line = "";
  #head = "";
  #thinking: string | undefined;
  /** Inside a fence that belongs to an input or an answer. */
  #fenced = false;
  /** Inside a fence round the reply itself. */
  #wrapped = false;
  #acted = false;
  #mentionsTag = false;
  /** The answer has announced a dialogue, so its speakers are no labels. */
  #isDialogue = false;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  /** True while inside a reasoning block. */
  get thinking(): boolean {
    return this.#thinking !== undefined;
  }

  /** The line that has not ended yet. */
  get line(): string {
    return this.#line;
  }

  /** The label of the unfinished line, "plain" if it cannot have one, or undefined if it is too early to say. */
  get lineStart(): Label | "plain" | undefined {
    const label = labelOf(this.#head, this.#dialect);
    if (label) return label;
    return mayBecomeLabel(this.#head, this.#dialect) ? undefined : "plain";
  }

  write(chunk: string): void {
    for (let from = 0; !this.done;) {
      const end = chunk.indexOf("\n", from);
      const piece = chunk.slice(from, end < 0 ? chunk.length : end);
      this.#line += piece;
      if (this.#head.length < LONGEST_LABEL) this.#head += piece.slice(0, LONGEST_LABEL - this.#head.length);
      if (end < 0) return;
      this.end();
      from = end + 1;
    }
  }

  /** Ends the current line. */
  end(): void {
    const line = this.#line.endsWith("\r") ? this.#line.slice(0, -1) : this.#line;
    this.#line = this.#head = "";
    const visible = this.done ? undefined : this.#outsideReasoning(line);
    if (visible !== undefined) this.#read(visible);
  }

  #outsideReasoning(line: string): string | undefined {
    if (this.sections.length === 0) this.#thinking ??= /^\s*<(think|thinking|reasoning)>/.exec(line)?.[1];
    const closer = `</${this.#thinking ?? "think"}>`;
    const at = line.indexOf(closer);
    if (this.thinking) {
      if (at < 0) return undefined;
    } else {
      // Some templates open the block themselves, so all before a lone closing tag was reasoning.
      const atEdge = at >= 0 && (line.trimStart().startsWith(closer) || line.trimEnd().endsWith(closer));
      this.#mentionsTag ||= line.includes("<think>");
      if (!atEdge || this.#fenced || this.#mentionsTag) return line;
    }
    this.sections = [];
    this.#thinking = this.doubtFrom = undefined;
    this.#fenced = this.#wrapped = this.#acted = this.#isDialogue = false;
    return line.slice(at + closer.length).trimStart();
  }

  #read(line: string): void {
    const section = this.sections.at(-1);
    if (!section && line.trim() === "") return;
    const inContent = section?.kind === "input" || section?.kind === "answer";
    const language = FENCE.exec(line)?.[1];
    if (language !== undefined) {
      const closesWrapper =
        this.#wrapped &&
        !this.#fenced &&
        language === "" &&
        section?.kind === "input" &&
        section.lines.some((text) => text.trim());
      if (!inContent || closesWrapper) {
        this.#wrapped = !this.#wrapped;
        if (closesWrapper) this.sections.push({ kind: "thought", word: "", style: "", lines: [] });
        // The fence may belong to an answer that has no label.
        else if (section?.kind === "thought") section.lines.push(line);
        return;
      }
      this.#fenced = !this.#fenced;
    } else if (!inContent && /^\s*```\w/.test(line)) {
      this.#wrapped = true;
      line = line.trimStart().slice(3);
    } else if (inContent && line.split("```").length % 2 === 0) this.#fenced = !this.#fenced;

    const label = this.#fenced ? undefined : labelOf(line, this.#dialect);
    if (label?.kind === "turn" && section && this.#announcesDialogue(section)) {
      this.#isDialogue = true;
      section.kind = "answer";
    } else if (label && section && this.#isDialogue && !isSpeaker(label)) {
      // It was no dialogue: the model had only restated the question before its step.
      this.#isDialogue = false;
      this.doubtFrom = undefined;
      section.kind = "thought";
    }
    if (label && section?.kind === "answer") {
      if (label.style === section.style || section.style === "") this.#labelInAnswer(label, section);
      if (!this.done) section.lines.push(line);
    } else if (label && (!inContent || label.style === section.style)) this.#open(label);
    else if (section) section.lines.push(line);
    else this.sections.push({ kind: "thought", word: "", style: "", lines: [line] });
  }

  #announcesDialogue({ kind, word, lines }: Section): boolean {
    const isPlainAnswer =
      this.#dialect === "conversational" && this.sections.length === 1 && kind === "thought" && word === "";
    return isPlainAnswer && /[:：]\s{0,8}$/.test(lines.findLast((line) => line.trim() !== "") ?? "");
  }

  #open({ kind, word, style, rest }: Label): void {
    const acts = kind === "action" || kind === "follow-up";
    if (this.#acted && (acts || kind === "observation" || kind === "turn")) this.done = true;
    else this.sections.push({ kind, word, style, lines: [rest] });
    if (acts) this.#acted = rest.trim() === "" || !isNone(rest);
    if (rest.includes("```") && (kind === "input" || kind === "answer"))
      this.#fenced = rest.split("```").length % 2 === 0;
  }

  #labelInAnswer(label: Label, answer: Section): void {
    if (label.word !== "answer") this.doubtFrom ??= answer.lines.length;
    if (WEAK.has(label.word) || (isSpeaker(label) && (this.#isDialogue || leadsOn(answer.lines.at(-1)))))
      return;
    answer.lines.length = this.doubtFrom ?? answer.lines.length;
    this.doubtFrom = undefined;
    this.done = true;
  }
}
