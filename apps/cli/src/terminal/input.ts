import { createInterface, type Interface } from "node:readline";

/** The lines that the user types or pipes in. */
export class Input {
  readonly #terminal: Interface;
  readonly #lines: AsyncIterator<string>;
  #closed = false;
  #unread: string | undefined;

  /** `onInterrupt` is called for Ctrl-C at a terminal. An abort of `signal` ends the input. */
  constructor(signal: AbortSignal, onInterrupt: () => void = () => process.kill(process.pid, "SIGINT")) {
    const { stdin, stderr } = process;
    this.#terminal = createInterface({ input: stdin, output: stdin.isTTY ? stderr : undefined, signal });
    this.#terminal.on("SIGINT", onInterrupt).on("close", () => (this.#closed = true));
    this.#lines = this.#terminal[Symbol.asyncIterator]();
  }

  /** The next line, or undefined at the end of the input. Only a terminal is shown the `prompt`. */
  async line(prompt: string): Promise<string | undefined> {
    const unread = this.#unread;
    this.#unread = undefined;
    if (unread !== undefined) return unread;
    if (!this.#closed) {
      this.#terminal.setPrompt(prompt);
      this.#terminal.prompt();
    }
    const next = await this.#lines.next();
    return next.done ? undefined : next.value;
  }

  /** Makes `line` the next line again. */
  unread(line: string): void {
    this.#unread = line;
  }

  close(): void {
    this.#terminal.close();
  }
}
