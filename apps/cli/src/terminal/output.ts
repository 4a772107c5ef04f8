import { consoleListener, isHawserError, type Listener, messageOf, printable } from "@hawser/core";
import type { Flags } from "../flags.ts";

const MODEL_HINT =
  "Name a file with --model local:PATH, or a server such as Ollama with --base-url URL --model ID.";

const toStdout = process.stdout.write.bind(process.stdout);
let midLine = false;

/** Sends what other code prints, such as a user's `console.log`, to stderr, so that the output stays JSON. */
export function reserveOutput(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

/** Calls `then` once all that has been written is out. */
export function afterOutput(then: () => void): void {
  toStdout("", then);
}

/** Writes part of an answer to standard output. A terminal is never sent its control characters. */
export function write(text: string): void {
  if (text === "") return;
  toStdout(process.stdout.isTTY ? printable(text) : text);
  midLine = !text.endsWith("\n");
}

/** Ends the line of the answer, if one is open. */
export function endLine(): void {
  if (midLine) write("\n");
}

/** Prints a value as JSON on standard output. */
export function writeJson(value: unknown): void {
  write(`${JSON.stringify(value, undefined, 2)}\n`);
}

function withoutSecrets(text: string): string {
  for (const [name, value = ""] of Object.entries(process.env)) {
    if (/KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS/i.test(name) && value.length >= 8)
      text = text.replaceAll(value, `[${name}]`);
  }
  return text;
}

/** Tells the user something that is not the answer, on stderr. */
export function note(text: string): void {
  endLine();
  process.stderr.write(`${printable(withoutSecrets(text))}\n`);
}

/** Prints an error as one message. `HAWSER_DEBUG=1` adds its stack. */
export function reportError(error: unknown): void {
  const stack = process.env.HAWSER_DEBUG === "1" && error instanceof Error ? error.stack : undefined;
  const hint = isHawserError(error, "model_unavailable") ? ` ${MODEL_HINT}` : "";
  note(`hawser: ${stack ?? messageOf(error)}${hint}`);
}

/** The listeners for a run: everything with `--verbose`, and otherwise only its retries and warnings. */
export function listenersFor({ verbose }: Flags): Listener[] {
  if (verbose) return [consoleListener({ write: note })];
  return [
    (event) => {
      if (event.type === "warning") note(event.message);
      if (event.type === "retry")
        note(`${messageOf(event.error)} Trying again in ${Math.ceil(event.delay / 1000)} s.`);
    },
  ];
}
