import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seeded } from "../prose.js";

const DIMENSIONS = 384;
const TOPICS = 200;
const QUERIES = 100;
const BATCH = 500;
const NO_EMBEDDER = { embedDocuments() {} };

const STORES = {
  memory: async () => new (await import("@hawser/retrieval")).MemoryVectorStore(NO_EMBEDDER),
  SQLite: async ({ folder }) =>
    new (await import("@hawser/sqlite")).SqliteVectorStore(NO_EMBEDDER, {
      path: join(folder, `${crypto.randomUUID()}.db`),
    }),
  FAISS: async () => new (await import("@hawser/faiss")).FaissStore(NO_EMBEDDER),
  async pgvector({ url }) {
    const pool = new (await import("pg")).Pool({ connectionString: url });
    return new (await import("@hawser/postgres")).PgVectorStore(NO_EMBEDDER, {
      pool,
      table: `t${process.pid}`,
    });
  },
};

/** The time on the clock, since a database works in another process. */
async function clock(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Vectors lie round topics, as those of texts do. Each query is one of them, moved a little. */
const measure = (open, count) => async (context) => {
  const store = await open(context);
  const random = seeded();
  const near = (vector, spread) => vector.map((value) => value + (random() - 0.5) * spread);
  const topics = Array.from({ length: TOPICS }, () => near(new Float32Array(DIMENSIONS), 1));
  const vectors = Array.from({ length: count }, (_, index) => near(topics[index % TOPICS], 1));
  const documents = vectors.map((_, id) => ({
    id: String(id),
    pageContent: "text",
    metadata: { team: id % 97 },
  }));
  const adding = await clock(async () => {
    for (let at = 0; at < count; at += BATCH)
      await store.addVectors(vectors.slice(at, at + BATCH), documents.slice(at, at + BATCH));
  });
  const ids = Array.from({ length: QUERIES }, () => Math.floor(random() * count));
  const queries = ids.map((id) => ({ id, vector: near(vectors[id], 0.5) }));
  let found = 0;
  const askAll = (isFiltered) =>
    clock(async () => {
      for (const { id, vector } of queries) {
        const [best] = await store.searchByVector(vector, {
          k: 10,
          filter: isFiltered ? { team: id % 97 } : undefined,
        });
        found += best.document.id === String(id);
      }
    });
  await askAll(true);
  found = 0;
  const [plain, filtered] = [await askAll(false), await askAll(true)];
  return {
    value: plain / QUERIES,
    "with a filter that 1% pass": filtered / QUERIES,
    "adding, ms a vector": adding / count,
    "% found": (50 * found) / QUERIES,
  };
};

export const rows = [2_000, 20_000].map((count) => ({
  title: `Every vector store: the top 10 of ${count.toLocaleString("en")} × ${DIMENSIONS}, on the clock`,
  unit: "ms",
  slow: true,
  rounds: 1,
  async setup() {
    const service = await (await import("../../../../test/services.ts")).startPostgres();
    const folder = mkdtempSync(join(tmpdir(), "hawser-bench-"));
    const close = () => (rmSync(folder, { recursive: true }), service.stop());
    return { context: { url: service.url, folder }, close };
  },
  contenders: Object.fromEntries(
    Object.entries(STORES).map(([name, open]) => [`Hawser, ${name}`, measure(open, count)]),
  ),
}));
