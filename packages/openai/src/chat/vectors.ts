import { isRecord, ModelError } from "@hawser/core";

function toVector(embedding: unknown): Float32Array | undefined {
  if (Array.isArray(embedding)) {
    return embedding.every((value) => typeof value === "number") ? new Float32Array(embedding) : undefined;
  }
  if (typeof embedding !== "string") return undefined;
  try {
    return new Float32Array(Uint8Array.fromBase64(embedding).buffer);
  } catch {
    return undefined;
  }
}

/** The vectors in a reply of OpenAI's embeddings format, as numbers or base64, in the order of their texts. */
export function readVectors(body: unknown, provider: string): Float32Array[] {
  const malformed = (what: string) =>
    new ModelError("server", `${provider}: the embeddings reply has ${what}.`);
  const items: unknown = isRecord(body) ? body.data : undefined;
  if (!Array.isArray(items)) throw malformed("no data");
  const vectors: Float32Array[] = [];
  for (const [position, item] of items.entries()) {
    const vector = toVector(item?.embedding);
    if (!vector) throw malformed("an item that is not a vector");
    const index = item.index ?? position;
    if (!Number.isInteger(index) || !(index in items) || vectors[index])
      throw malformed("a wrong or repeated index");
    vectors[index] = vector;
  }
  return vectors;
}
