/** Rewrites a text before it is stored or sent. `key` is the name of the property that holds it. */
export type Redact = (text: string, key: string) => string;

const REDACTED = "[redacted]";
/** A shorter value is a placeholder, and may be an ordinary word. */
const SHORTEST_SECRET = 8;
/** Reading the environment is slow, and a program may load its keys after it starts. */
const REREAD_AFTER = 1_000;

const SECRET_VARIABLE = /(?:^|_)(?:API)?(?:KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS)(?:_\d+)?$/i;
/** Values that stand in for a key on a local server. Hiding one would only spoil the texts that use the word. */
const PLACEHOLDER =
  /^(?:postgres(?:ql)?|password|changeme|placeholder|anything|required|disabled|undefined)$/i;
const SECRET_NAME = String.raw`(?:(?:api|access|secret|private)[-_]?key|(?:api|access|auth|refresh|hf)[-_]?token|secret|password|\b(?:authorization|cookie))`;
const SECRET_PROPERTY = new RegExp(`${SECRET_NAME}$`, "i");
/** Such a property in JSON text, as a tool's result is in a prompt. That text may itself be a string in JSON. */
const SECRET_IN_JSON = new RegExp(
  [
    String.raw`(${SECRET_NAME}" ?: ?")(?!")[^"\\]*(?:\\.[^"\\]*)*`,
    String.raw`(${SECRET_NAME}\\" ?: ?\\")(?!\\")[^"\\]*(?:(?:\\\\\\.|\\[^"])[^"\\]*)*`,
  ].join("|"),
  "gi",
);
const KEY_SHAPES = [
  /\b(?:sk-|lsv2_|gsk_|xai-|pplx-|tvly-|github_pat_|xox[abp]-)(?=[\w-]{0,200}[\dA-Z])[\w-]{16,}/,
  /\b(?:hf|gh[opsu]|sk_live)_[A-Za-z\d]{20,}/,
  /\b(?:AKIA[A-Z\d]{16}|AIza[\w-]{35})/,
  /\b(?<bearer>Bearer )[\w.~+/=-]{16,}/,
  /(?<label>(?:api|API)[-_]?(?:key|Key|KEY)\\?["']? ?[:=] ?\\?["']?)(?=[\w-]{0,200}\d)[\w-]{12,}/,
  /(?<user>:\/\/[\w.%+-]{0,100}:)[^\s@/"]{1,200}(?=@)/,
].map(({ source }) => source);

/** The words that give a message its shape, which a hook that hides everything must leave. */
const STRUCTURE = new Set(
  "system user assistant tool text image file reasoning tool-call tool-result".split(" "),
);

function secretValues(): string[] {
  return Object.entries(process.env)
    .flatMap(([name, value = ""]) => (SECRET_VARIABLE.test(name) ? [value.trim()] : []))
    .filter((value) => value.length >= SHORTEST_SECRET && !PLACEHOLDER.test(value));
}

function secretPattern(values: string[]): string {
  const literals = [...new Set(values)]
    .sort((a, b) => b.length - a.length)
    .map((value) => RegExp.escape(value));
  return [...literals, ...KEY_SHAPES].join("|");
}

/** Takes keys out of text: by their shape, by the name that holds them, and by the environment's values. */
export class Scrubber {
  /** How many texts have had a key taken out. */
  found = 0;
  readonly #redact: Redact | undefined;
  #pattern: RegExp | undefined;
  #source = "";
  #values: string[] = [];
  #readAt = -Infinity;

  constructor(redact?: Redact) {
    this.#redact = redact;
  }

  /** Call it as a run starts, so that keys which have entered the environment since are known. */
  refresh(now = Date.now()): void {
    if (now - this.#readAt >= REREAD_AFTER) this.#read(now);
  }

  /** The keys of the reading before stay secret, since a text from that time may still wait to be scrubbed. */
  #read(now: number): RegExp {
    const earlier = this.#values;
    [this.#values, this.#readAt] = [secretValues(), now];
    const source = secretPattern([...earlier, ...this.#values]);
    // A new expression would be compiled again.
    if (!this.#pattern || source !== this.#source) this.#pattern = new RegExp((this.#source = source), "g");
    return this.#pattern;
  }

  text(text: string, key = ""): string {
    if ((key === "role" || key === "type") && STRUCTURE.has(text)) return text;
    const isSecret = key.length > 5 && text !== "" && SECRET_PROPERTY.test(key);
    const cleared = isSecret ? REDACTED : this.#withoutKeys(text);
    if (cleared !== text) this.found++;
    if (isSecret || !this.#redact) return cleared;
    try {
      const redacted = this.#redact(cleared, key);
      if (typeof redacted === "string") return redacted;
    } catch {
      // What the hook could not clear must not be kept.
    }
    return "[the redact hook failed]";
  }

  #withoutKeys(text: string): string {
    if (text.length < SHORTEST_SECRET) return text;
    const pattern = this.#pattern ?? this.#read(Date.now());
    if (text.includes('"')) text = text.replace(SECRET_IN_JSON, `$1$2${REDACTED}`);
    return text.search(pattern) < 0 ? text : text.replace(pattern, `$<bearer>$<label>$<user>${REDACTED}`);
  }
}
