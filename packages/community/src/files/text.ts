import { readFile, stat } from "node:fs/promises";
import { preview } from "@hawser/core";
import { fileError, ifMissing } from "./root.ts";

const LARGEST = 10_000_000;

/** Reads a file of UTF-8 text, with its byte order mark if it has one. `name` is for messages. */
export async function readText(path: string, name: string): Promise<string> {
  const found = await stat(path).catch(ifMissing);
  if (!found) throw fileError(`There is no file ${preview(name)}. List the files to find it.`);
  // Reading a pipe or a device would never end.
  if (!found.isFile()) throw fileError(`${preview(name)} is not a file.`);
  if (found.size > LARGEST) throw fileError(`${preview(name)} is over ${LARGEST} bytes long.`);
  const bytes = await readFile(path);
  try {
    if (!bytes.includes(0)) return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    // The same advice fits both.
  }
  throw fileError(`${preview(name)} is not UTF-8 text. If it is text, save it as UTF-8.`);
}

/** The lines of a text, however they end. */
export function linesOf(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** A text with its no-break spaces as the ordinary ones that a model would type. Its length stays. */
export function withPlainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2007\u202f]/g, " ");
}

/** A text with its curly quotes as the straight ones that a model would type. Its length stays. */
export function withPlainQuotes(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}
