import { HawserError, isRecord } from "@hawser/core";
import { replaceFile } from "../replace-file.ts";
import type { PackedIndex } from "./keyword-index.ts";
import { TERMS_VERSION } from "./terms.ts";

const MAGIC = "hawser-keywords ";

/** The keyword index of a store, as it was at one revision. */
export interface SavedKeywords {
  revision: string | undefined;
  /** The id of the document at each position, and a digest of its text. */
  ids: string[];
  digests: string[];
  index: PackedIndex;
}

/** The first line. ICU's version is in it since ICU decides what a letter is, and where a Thai word ends. */
function headerFor(body: Uint8Array): string {
  const { icu, v8 } = process.versions;
  const checksum = process.getBuiltinModule("node:zlib").crc32(body);
  return `${MAGIC}${TERMS_VERSION} ${icu} ${v8} ${checksum}\n`;
}

/** What `path` holds, or undefined if it has to be made again. It throws if the file is of another kind. */
export async function readKeywords(path: string): Promise<SavedKeywords | undefined> {
  const fs = process.getBuiltinModule("node:fs/promises");
  const bytes = await fs.readFile(path).catch((error: unknown) => {
    if (!isRecord(error) || error.code !== "ENOENT") throw error;
  });
  if (!bytes) return undefined;
  if (!MAGIC.startsWith(bytes.toString("latin1", 0, MAGIC.length))) {
    throw new HawserError(
      "store_foreign",
      `${path} is not a keyword index, and was left as it is. Give keywordFile another path.`,
    );
  }
  const start = bytes.indexOf("\n") + 1;
  const body = bytes.subarray(start);
  if (bytes.toString("latin1", 0, start) !== headerFor(body)) return undefined;
  return process.getBuiltinModule("node:v8").deserialize(body);
}

/** Replaces the file at `path`. */
export function writeKeywords(path: string, saved: SavedKeywords): Promise<void> {
  const body = process.getBuiltinModule("node:v8").serialize(saved);
  return replaceFile(path, [headerFor(body), body]);
}
