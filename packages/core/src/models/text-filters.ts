/** How many characters at the end of `text` could be the start of `marker`. */
export function overlapWith(text: string, marker: string): number {
  const first = marker.charAt(0);
  let at = text.indexOf(first, Math.max(0, text.length - marker.length + 1));
  while (at >= 0 && !marker.startsWith(text.slice(at))) at = text.indexOf(first, at + 1);
  return at < 0 ? 0 : text.length - at;
}

/** Cuts streamed text before the first stop sequence, even one that is split across chunks. */
export class StopFilter {
  stopped = false;
  readonly #stops: readonly string[];
  #held = "";

  constructor(stops: readonly string[]) {
    this.#stops = stops.filter(Boolean);
  }

  /** Returns the text that is now known to come before any stop. */
  push(chunk: string): string {
    const text = this.#held + chunk;
    let cut = text.length;
    let hold = text.length;
    for (const stop of this.#stops) {
      const at = text.indexOf(stop);
      if (at >= 0) cut = Math.min(cut, at);
      else hold = Math.min(hold, text.length - overlapWith(text, stop));
    }
    this.stopped = cut < text.length;
    this.#held = this.stopped ? "" : text.slice(hold);
    return text.slice(0, this.stopped ? cut : hold);
  }

  /** Returns what was held back in case it became a stop. */
  flush(): string {
    const held = this.#held;
    this.#held = "";
    return held;
  }
}

const OPEN = "<think>";
const CLOSE = "</think>";

/** Parts a leading `<think>…</think>` block from the streamed text after it. */
export class ThinkSplitter {
  #state: "start" | "thinking" | "gap" | "text" = "start";
  #space = "";
  #held = "";
  readonly #onReasoning: (text: string) => void;

  constructor(onReasoning: (text: string) => void) {
    this.#onReasoning = onReasoning;
  }

  /** Whether the block has opened, and not closed. */
  get isThinking(): boolean {
    return this.#state === "thinking";
  }

  /** Returns the part of `chunk` that is known to be outside the block. */
  push(chunk: string): string {
    if (this.#state === "text") return chunk;
    let text = this.#held + chunk;
    this.#held = "";
    if (this.#state === "start") {
      const start = text.trimStart();
      this.#space += text.slice(0, text.length - start.length);
      if (!start.startsWith(OPEN)) {
        this.#held = start;
        return OPEN.startsWith(start) ? "" : this.flush();
      }
      this.#state = "thinking";
      text = start.slice(OPEN.length);
    }
    if (this.#state === "thinking") {
      const end = text.indexOf(CLOSE);
      const known = end < 0 ? text.length - overlapWith(text, CLOSE) : end;
      if (known > 0) this.#onReasoning(text.slice(0, known));
      if (end < 0) {
        this.#held = text.slice(known);
        return "";
      }
      this.#state = "gap";
      text = text.slice(end + CLOSE.length);
    }
    text = text.trimStart();
    if (text) this.#state = "text";
    return text;
  }

  /** Returns what was held back in case it opened a block. */
  flush(): string {
    if (this.#state !== "start") return "";
    this.#state = "text";
    return this.#space + this.#held;
  }
}
