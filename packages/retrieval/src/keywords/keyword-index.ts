import { HawserError, preview } from "@hawser/core";
import { type Hit, Top } from "@hawser/core/search";
import { COUNT_BITS, MAX_COUNT, type PackedPostings, Postings } from "./postings.ts";
import { innerTermsOf, termsOf, wordsOf } from "./terms.ts";

const K1 = 1.2;
const B = 0.75;
const WORDS_REMEMBERED = 200_000;

/** An index as plain data. */
export interface PackedIndex extends PackedPostings {
  /** How many terms each text has. */
  lengths: number[];
}

/** An inverted index of texts, ranked by BM25. A text is known by the order in which it was added. */
export class KeywordIndex {
  readonly #postings: Postings;
  /** The terms of words seen before, so that each word is analysed once. */
  readonly #termsOfWord = new Map<string, { ids: number[]; length: number }>();
  readonly #lengths: number[];
  #scores = new Float32Array(0);
  #norms = new Float32Array(0);

  constructor(packed?: PackedIndex) {
    this.#postings = new Postings(packed);
    this.#lengths = [...(packed?.lengths ?? [])];
  }

  /** The index of the texts that `keeps` picks, which stay in their order. */
  pack(keeps: (position: number) => boolean = () => true): PackedIndex {
    const lengths: number[] = [];
    const moved = Int32Array.from(this.#lengths, (length, at) => (keeps(at) ? lengths.push(length) - 1 : -1));
    return { ...this.#postings.pack(moved), lengths };
  }

  add(text: string): void {
    const postings = this.#postings;
    postings.begin(this.#lengths.length);
    let total = 0;
    for (const word of wordsOf(text)) {
      const { ids, length } = this.#termsOfWord.get(word) ?? this.#analyse(word);
      total += length;
      for (const id of ids) postings.count(id);
    }
    this.#lengths.push(total);
  }

  #analyse(word: string): { ids: number[]; length: number } {
    const terms = termsOf(word);
    const ids = [...terms, ...innerTermsOf(word)].map((term) => this.#postings.idOf(term));
    const entry = { ids, length: terms.length };
    if (this.#termsOfWord.size === WORDS_REMEMBERED) this.#termsOfWord.clear();
    // A whole clause of a script with no spaces seldom comes again.
    if (terms.length <= 12) this.#termsOfWord.set(word, entry);
    return entry;
  }

  /**
   * The `k` best texts that share a term with `query`. A score is a share of the most that the query
   * could earn, from 0 to 1, so a low best score says that the query's words are mostly absent.
   */
  search(query: string, k: number, allows?: (position: number) => boolean): Hit[] {
    if (typeof query !== "string")
      throw new HawserError("invalid_input", `A query must be text, but is ${preview(query)}.`);
    const count = this.#lengths.length;
    if (this.#norms.length !== count) {
      const mean = this.#lengths.reduce((sum, length) => sum + length, 0) / count;
      this.#norms = Float32Array.from(this.#lengths, (length) => K1 * (1 - B + (B * length) / mean));
      this.#scores = new Float32Array(count);
    }
    const [scores, norms] = [this.#scores.fill(0), this.#norms];
    let most = 0;
    for (const term of new Set(wordsOf(query).flatMap(termsOf))) {
      const list = this.#postings.of(term);
      const weight = weightOf(term) * Math.log(1 + (count - list.length + 0.5) / (list.length + 0.5));
      most += weight;
      for (const posting of list) {
        const position = posting >> COUNT_BITS;
        const repeats = posting & MAX_COUNT;
        scores[position] = (scores[position] ?? 0) + (weight * repeats) / (repeats + (norms[position] ?? 0));
      }
    }
    const top = new Top(k);
    for (let position = 0; position < count; position++) {
      const score = scores[position] ?? 0;
      if (score > 0 && score > top.floor && (!allows || allows(position))) top.offer(position, score);
    }
    return top.best().map(({ index, score }) => ({ index, score: score / most }));
  }
}

/** Exact forms (`=`) and fragments (`~`) only add to what the stem of their word has earned. */
function weightOf(term: string): number {
  return term.startsWith("=") || term.startsWith("~") ? 0.3 : 1;
}
