import { checkCount, type Document, HawserError, type MaybePromise, preview } from "@hawser/core";
import { LINE, PARAGRAPH, SENTENCE, type Separator, toPattern, WORD } from "./boundaries.ts";
import { lineCounter, marksOf, sliceMarks } from "./location.ts";
import { characterRuler, functionRuler, type Ruler } from "./ruler.ts";
import { findSpans, type Span } from "./spans.ts";

/** Options of every splitter. */
export interface TextSplitterOptions {
  /** No chunk is longer than this. The default is 1,000. */
  chunkSize?: number;
  /** The most that a chunk repeats of the one before. The default is a fifth of `chunkSize`, up to 200. */
  chunkOverlap?: number;
  /** Measures a text, such as in your model's tokens. The default is its `length`. */
  lengthFunction?: (text: string) => number;
}

/** What a splitter adds to the metadata of a chunk. */
export type ChunkMetadata = Record<string, unknown> & {
  /** The chunk is `pageContent.slice(start, end)` of the document that it came from. */
  start: number;
  end: number;
  /** Its first and last lines, counted from 1. */
  startLine: number;
  endLine: number;
};

/** The base of splitters. A chunk is an exact, trimmed piece of its text, cut at the best separator in reach. */
export class TextSplitter {
  readonly chunkSize: number;
  readonly chunkOverlap: number;
  readonly #patterns: readonly RegExp[];
  readonly #lengthOf: TextSplitterOptions["lengthFunction"];

  /** `separators` has the best place to cut first. Where none is in reach, the cut falls between characters. */
  constructor(separators: readonly Separator[], options: TextSplitterOptions = {}) {
    this.chunkSize = checkCount("chunkSize", options.chunkSize ?? 1000);
    const overlap = options.chunkOverlap ?? Math.min(200, Math.floor(this.chunkSize / 5));
    this.chunkOverlap = checkCount("chunkOverlap", overlap, 0);
    if (overlap >= this.chunkSize) {
      throw new HawserError(
        "invalid_option",
        `chunkOverlap (${overlap}) must be less than chunkSize (${this.chunkSize}).`,
      );
    }
    if (!Array.isArray(separators))
      throw new HawserError("invalid_option", `separators must be an array, but is ${preview(separators)}.`);
    this.#patterns = separators.filter((separator) => separator !== "").map(toPattern);
    this.#lengthOf = options.lengthFunction;
  }

  /** Names the settings. An index that was split with others is split again. */
  get id(): string {
    return [this.chunkSize, this.chunkOverlap, this.#lengthOf ?? "", ...this.#patterns].join(" ");
  }

  /** Measures the spans of `text`. */
  protected rulerOf(text: string): MaybePromise<Ruler> {
    return this.#lengthOf ? functionRuler(text, this.#lengthOf) : characterRuler(text);
  }

  /** Gives a copy of the text, of the same length and visible in the same places, to look for separators in. */
  protected outline?(text: string): string;

  /** Gives a function that adds to the metadata of each chunk of `text`, and is called for them in order. */
  protected annotate?(text: string): (span: Span) => Record<string, unknown>;

  async #spans(text: string): Promise<Span[]> {
    if (typeof text !== "string")
      throw new HawserError("invalid_input", `Only text can be split, but got ${preview(text)}.`);
    return findSpans(this.outline?.(text) ?? text, {
      size: this.chunkSize,
      overlap: this.chunkOverlap,
      patterns: this.#patterns,
      ruler: await this.rulerOf(text),
    });
  }

  /** The chunks of a text, in order. */
  async splitText(text: string): Promise<string[]> {
    return (await this.#spans(text)).map(({ start, end }) => text.slice(start, end));
  }

  /** The chunks of documents, each with its document's metadata and its own place. */
  async splitDocuments(documents: readonly Document[]): Promise<Document<ChunkMetadata>[]> {
    const chunks: Document<ChunkMetadata>[] = [];
    for (const { id, pageContent: text, metadata: given } of documents) {
      const metadata = given ?? {};
      const spans = await this.#spans(text);
      const firstLine = typeof metadata.startLine === "number" ? metadata.startLine : 1;
      const [startLineAt, endLineAt] = [lineCounter(text, firstLine), lineCounter(text, firstLine)];
      const marks = marksOf(metadata);
      const annotation = this.annotate?.(text);
      for (const [index, { start, end }] of spans.entries()) {
        chunks.push({
          ...(id !== undefined && { id: `${id}#${index}` }),
          pageContent: text.slice(start, end),
          metadata: {
            ...metadata,
            ...annotation?.({ start, end }),
            ...(marks && { marks: sliceMarks(marks, start, end) }),
            start,
            end,
            startLine: startLineAt(start),
            endLine: endLineAt(end),
          },
        });
      }
    }
    return chunks;
  }
}

/** Cuts between paragraphs if it can, then between lines, sentences and words. The splitter for prose. */
export class RecursiveCharacterTextSplitter extends TextSplitter {
  constructor(options: TextSplitterOptions & { separators?: readonly Separator[] } = {}) {
    super(options.separators ?? [PARAGRAPH, LINE, SENTENCE, WORD], options);
  }
}

/** Cuts at one separator, by default a blank line. A piece that is too long is cut between words. */
export class CharacterTextSplitter extends TextSplitter {
  constructor({ separator = PARAGRAPH, ...options }: TextSplitterOptions & { separator?: Separator } = {}) {
    super(separator === "" ? [] : [separator, WORD], options);
  }
}

/** A blank line before code that is indented this far, unless that code only closes a block. */
const blockAt = (indent: string) => new RegExp(`\\n[ \\t\\r]*\\n(?=${indent}(?!end\\b)[^\\s})\\]])`);

/** Cuts source code between its outermost blocks. It goes by indentation, and so needs no language. */
export class CodeTextSplitter extends TextSplitter {
  constructor(options?: TextSplitterOptions) {
    const closed = /\n(?:[})\]]+;?|end)\r?\n/;
    super(
      [blockAt(""), closed, blockAt(" {1,2}"), blockAt("(?: {3,4}|\\t)"), PARAGRAPH, LINE, WORD],
      options,
    );
  }
}
