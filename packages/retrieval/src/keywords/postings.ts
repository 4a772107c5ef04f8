/** A posting is a text's position, shifted by this, plus the term's count there. More repeats add next to nothing. */
export const COUNT_BITS = 5;
/** The highest count, and its mask. */
export const MAX_COUNT = 2 ** COUNT_BITS - 1;

/** Each term's postings, side by side: those of `terms[n]` run from `starts[n]` to `starts[n + 1]`. */
export interface PackedPostings {
  terms: string[];
  starts: Uint32Array;
  postings: Uint32Array;
}

function grown(array: Uint32Array): Uint32Array<ArrayBuffer> {
  const larger = new Uint32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/**
 * Where each term occurs. New postings are written one after another, each with a link to its term's last, since
 * adding to a list for each term would miss the cache at every word. A term's list is gathered when it is asked for.
 */
export class Postings {
  readonly #ids = new Map<string, number>();
  /** Pairs of a posting and the offset of the one before. Offset 0 stands for none. */
  #log = new Uint32Array(256);
  #end = 2;
  /** The offset of each term's newest posting. */
  #heads = new Uint32Array(64);
  readonly #gathered = new Map<number, { head: number; list: number[] }>();
  readonly #packed: PackedPostings | undefined;
  #position = 0;
  #textStart = 0;

  constructor(packed?: PackedPostings) {
    this.#packed = packed;
    for (const term of packed?.terms ?? []) this.idOf(term);
  }

  idOf(term: string): number {
    let id = this.#ids.get(term);
    if (id === undefined) this.#ids.set(term, (id = this.#ids.size));
    if (id === this.#heads.length) this.#heads = grown(this.#heads);
    return id;
  }

  /** Goes on to a new text. */
  begin(position: number): void {
    this.#position = position;
    this.#textStart = this.#end;
  }

  /** Counts a term once more in the current text. */
  count(id: number): void {
    const head = this.#heads[id] ?? 0;
    if (head >= this.#textStart) {
      const posting = this.#log[head] ?? 0;
      if ((posting & MAX_COUNT) < MAX_COUNT) this.#log[head] = posting + 1;
      return;
    }
    if (this.#end === this.#log.length) this.#log = grown(this.#log);
    this.#heads[id] = this.#end;
    this.#log[this.#end++] = (this.#position << COUNT_BITS) + 1;
    this.#log[this.#end++] = head;
  }

  /** One posting for each text that holds `term`, in no order. */
  of(term: string): readonly number[] {
    const id = this.#ids.get(term);
    if (id === undefined) return [];
    const { head: known = 0, list = Array.from(this.#packedOf(id)) } = this.#gathered.get(id) ?? {};
    const head = this.#heads[id] ?? 0;
    for (let at = head; at !== known; at = this.#log[at + 1] ?? 0) list.push(this.#log[at] ?? 0);
    this.#gathered.set(id, { head, list });
    return list;
  }

  /** All the postings, with each text at the position that `moved` gives it, or left out where that is -1. */
  pack(moved: Int32Array): PackedPostings {
    const postings = new Uint32Array((this.#packed?.postings.length ?? 0) + this.#end / 2);
    const terms: string[] = [];
    const starts = [0];
    let end = 0;
    const keep = (posting: number) => {
      const position = moved[posting >> COUNT_BITS] ?? -1;
      if (position >= 0) postings[end++] = (position << COUNT_BITS) + (posting & MAX_COUNT);
    };
    for (const [term, id] of this.#ids) {
      for (const posting of this.#packedOf(id)) keep(posting);
      for (let at = this.#heads[id] ?? 0; at !== 0; at = this.#log[at + 1] ?? 0) keep(this.#log[at] ?? 0);
      if (end === starts.at(-1)) continue;
      terms.push(term);
      starts.push(end);
    }
    return { terms, starts: Uint32Array.from(starts), postings: postings.subarray(0, end) };
  }

  #packedOf(id: number): Iterable<number> {
    const { terms = [], starts = [], postings } = this.#packed ?? {};
    return postings && id < terms.length ? postings.subarray(starts[id], starts[id + 1]) : [];
  }
}
