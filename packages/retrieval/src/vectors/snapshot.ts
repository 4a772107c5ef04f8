import {
  fileFaultCode,
  HawserError,
  isHawserError,
  isRecord,
  messageOf,
  type StoreHeader,
  type VectorRecord,
} from "@hawser/core";
import { replaceFile } from "../replace-file.ts";

const FORMAT = "hawser-vectors";
const VERSION = 1;

function fileError(path: string, cause: unknown): HawserError {
  const code = fileFaultCode(cause);
  return new HawserError(code, `Could not use the vector store "${path}": ${messageOf(cause)}.`, { cause });
}

/** All that a `MemoryVectorStore` holds. */
export interface Snapshot {
  header: StoreHeader | undefined;
  notes: [string, string][];
  records: Iterable<VectorRecord>;
}

function* linesOf({ header, notes, records }: Snapshot): Generator<unknown> {
  yield { format: FORMAT, version: VERSION, header };
  for (const note of notes) yield { note };
  for (const { document, vector } of records)
    yield { document, vector: Buffer.from(vector.buffer).toString("base64") };
}

/** Writes a snapshot. A crash leaves the old file whole. */
export async function writeSnapshot(path: string, snapshot: Snapshot): Promise<void> {
  const fs = process.getBuiltinModule("node:fs/promises");
  const checksum = process.getBuiltinModule("node:crypto").createHash("sha256");
  // Only a snapshot that this release can read may be replaced, so a mistyped path destroys nothing.
  const existing = await fs.stat(path).catch(() => undefined);
  if (existing?.size) for await (const _ of readSnapshot(path)) break;
  function* parts() {
    let part = "";
    for (const line of linesOf(snapshot)) {
      part += `${JSON.stringify(line)}\n`;
      if (part.length < 2 ** 20) continue;
      checksum.update(part);
      yield part;
      part = "";
    }
    yield `${part}${JSON.stringify({ sha256: checksum.update(part).digest("hex") })}\n`;
  }
  await replaceFile(path, parts(), existing?.mode).catch((cause) => Promise.reject(fileError(path, cause)));
}

/** One line of a snapshot. */
export type SnapshotEntry = { header: StoreHeader | undefined } | { note: [string, string] } | VectorRecord;

/** Splits at line feeds alone: `readline` also splits at U+2028, which JSON leaves unescaped. */
async function* fileLines(path: string): AsyncGenerator<string> {
  let rest = "";
  for await (const part of process.getBuiltinModule("node:fs").createReadStream(path, "utf8")) {
    const lines = String(part).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** The entries of a snapshot, header first. They are known to be whole only when it ends without throwing. */
export async function* readSnapshot(path: string): AsyncGenerator<SnapshotEntry> {
  const checksum = process.getBuiltinModule("node:crypto").createHash("sha256");
  let first = true;
  try {
    for await (const line of fileLines(path)) {
      const entry = JSON.parse(line);
      if (first) checkVersion(path, entry);
      if ("sha256" in entry) {
        if (entry.sha256 === checksum.digest("hex")) return;
        break;
      }
      checksum.update(`${line}\n`);
      if (first) yield { header: entry.header };
      else if (entry.note) yield entry;
      else {
        const bytes = new Uint8Array(Buffer.from(entry.vector, "base64"));
        yield { document: entry.document, vector: new Float32Array(bytes.buffer) };
      }
      first = false;
    }
    throw new Error("its checksum is missing or wrong");
  } catch (cause) {
    if (isHawserError(cause)) throw cause;
    if (isRecord(cause) && ("syscall" in cause || typeof path !== "string")) throw fileError(path, cause);
    throw new HawserError(
      "store_damaged",
      `${path} is damaged, or is not a saved MemoryVectorStore (${messageOf(cause)}). It was left as it is.`,
      { cause },
    );
  }
}

function checkVersion(path: string, entry: unknown): void {
  if (!isRecord(entry) || entry.format !== FORMAT) throw new Error("its first line is not a header");
  if (entry.version === VERSION) return;
  throw new HawserError(
    "store_version",
    `${path} has format version ${String(entry.version)}, and this release reads up to ${VERSION}. Upgrade Hawser.`,
  );
}
