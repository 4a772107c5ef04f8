import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import {
  fileFaultCode,
  HawserError,
  isHawserError,
  isRecord,
  messageOf,
  type StoredDocument,
  type StoreHeader,
} from "@hawser/core";

/** All that a store holds. Row `n` of the FAISS index belongs to document `n`. */
export interface Saved {
  header: StoreHeader | undefined;
  notes: [name: string, value: string][];
  documents: StoredDocument[];
  index: Buffer;
}

const VERSION = 1;
const DIGEST_LENGTH = 32;
/** The most bytes in the line that names the format. */
const FIRST_LINE = 32;
/** The most that `readFile` takes. */
const LARGEST_FILE = 2 ** 31 - 1;

function digestOf(parts: readonly Buffer[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
}

function fileError(verb: string, path: string, cause: unknown): HawserError {
  const code = fileFaultCode(cause);
  return new HawserError(code, `Could not ${verb} the FAISS store "${path}": ${messageOf(cause)}.`, {
    cause,
  });
}

/** Gives the length of the first line. It throws if the file is another program's, or a newer release's. */
function checkFirstLine(path: string, bytes: Buffer): number {
  const [first, version] = /^hawser-faiss (\d+)\n/.exec(bytes.toString("latin1", 0, FIRST_LINE)) ?? [];
  if (!first)
    throw new HawserError(
      "store_foreign",
      `"${path}" is not a file that FaissStore saved, and was left as it is.`,
    );
  if (Number(version) <= VERSION) return first.length;
  throw new HawserError(
    "store_version",
    `The FAISS store "${path}" has format version ${version}, and this release reads up to ${VERSION}. Upgrade Hawser.`,
  );
}

/** Only a store that this release can read may be replaced, so a mistyped path destroys nothing. */
async function checkReplaceable(path: string): Promise<void> {
  try {
    for await (const start of createReadStream(path, { end: FIRST_LINE })) checkFirstLine(path, start);
  } catch (cause) {
    if (isHawserError(cause)) throw cause;
    if (!isRecord(cause) || cause.code !== "ENOENT") throw fileError("save", path, cause);
  }
}

/** Writes beside `path` and then renames, so that a crash leaves the old file or the new one. */
export async function writeSaved(path: string, { header, notes, documents, index }: Saved): Promise<void> {
  await checkReplaceable(path);
  const parts = [Buffer.from(`hawser-faiss ${VERSION}\n`)];
  const lines = [{ header, notes, count: documents.length }, ...documents];
  for (let start = 0; start < lines.length; start += 1_000)
    parts.push(
      Buffer.from(
        lines
          .slice(start, start + 1_000)
          .map((line) => `${JSON.stringify(line)}\n`)
          .join(""),
      ),
    );
  const body = [...parts, index];
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    if (body.reduce((size, part) => size + part.length, DIGEST_LENGTH) > LARGEST_FILE)
      throw new Error("it is over 2 GiB. Use PgVectorStore at this size");
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(draft, [...body, digestOf(body)], { mode: 0o600, flush: true });
    await rename(draft, path);
    if (process.platform === "win32") return;
    const folder = await open(dirname(path));
    await folder.sync().finally(() => folder.close());
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => {});
    throw fileError("save", path, cause);
  }
}

/** Checks the whole file first, since FAISS can end the process on bytes that it does not expect. */
export async function readSaved(path: string): Promise<Saved> {
  const bytes = await readFile(path).catch((cause) => Promise.reject(fileError("read", path, cause)));
  let offset = checkFirstLine(path, bytes);
  const body = bytes.subarray(0, -DIGEST_LENGTH);
  if (!digestOf([body]).equals(bytes.subarray(-DIGEST_LENGTH)))
    throw new HawserError(
      "store_damaged",
      `The FAISS store "${path}" is damaged. Restore it, or index again.`,
    );
  const line = () => JSON.parse(body.toString("utf8", offset, (offset = body.indexOf("\n", offset) + 1)));
  const { header, notes, count } = line();
  const documents = Array.from({ length: count }, line);
  return { header, notes, documents, index: body.subarray(offset) };
}
