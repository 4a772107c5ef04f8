import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { vectorStoreCases } from "@hawser/conformance";
import { FakeEmbeddings } from "@hawser/core/testing";
import { afterAll, expect, test } from "@jest/globals";
import { nodeCommand, start } from "../../../test/stores/processes.ts";
import { FaissStore } from "./index.ts";

const folder = mkdtempSync(join(tmpdir(), "hawser-faiss-"));
afterAll(() => rmSync(folder, { recursive: true }));
const newPath = () => join(folder, crypto.randomUUID(), "store.faiss");
const embeddings = new FakeEmbeddings();
const documents = Array.from({ length: 5_000 }, (_, index) => ({
  pageContent: `word${index}`,
  metadata: {},
}));

async function saved(store) {
  const path = newPath();
  await store.save(path);
  return path;
}

const cases = vectorStoreCases({
  create: (embedder) => new FaissStore(embedder),
  reopen: async (store, embedder) => FaissStore.load(await saved(store), embedder),
});
for (const { name, run } of cases) test(name, run);

test("opens a file of version 1", async () => {
  const store = await FaissStore.load("packages/faiss/test/fixtures/version-1.faiss", {
    id: "fixture",
    embedDocuments() {},
  });
  expect(await store.searchByVector([0, 1], { k: 1 })).toEqual([
    { document: { id: "b", pageContent: "Привет", metadata: { page: 2 } }, score: 1 },
  ]);
  expect([...(await store.notes())]).toEqual([["note", "kept"]]);
});

test.each([
  ["store_damaged", (bytes) => bytes.subarray(0, -100)],
  ["store_damaged", (bytes) => bytes.fill(255, bytes.indexOf("IxFI") + 4, bytes.indexOf("IxFI") + 16)],
  ["store_version", (bytes) => bytes.fill("2", 13, 14)],
  ["store_foreign", () => "name,age\n"],
])("refuses a spoilt file with %s", async (code, spoil) => {
  const path = await saved(await FaissStore.fromDocuments(documents.slice(0, 3), embeddings));
  writeFileSync(path, spoil(readFileSync(path)));
  await expect(FaissStore.load(path, embeddings)).rejects.toMatchObject({ code });
});

test.each([
  ["store_foreign", "my notes\n"],
  ["store_version", "hawser-faiss 2\n"],
])("does not save over another file: %s", async (code, text) => {
  const store = new FaissStore(embeddings);
  const path = await saved(store);
  writeFileSync(path, text);
  await expect(store.save(path)).rejects.toMatchObject({ code });
  expect(readFileSync(path, "utf8")).toBe(text);
});

test("a kill or a full disk while saving leaves the old index whole", async () => {
  const path = await saved(await FaissStore.fromDocuments(documents, embeddings));
  const saver = [...nodeCommand("packages/faiss/test/save-for-ever.ts"), path];
  const limited = start(["sh", "-c", 'ulimit -f 500 && exec "$@"', "sh", ...saver]);
  await expect(limited.ready).rejects.toThrow("Could not save the FAISS store");
  expect(readdirSync(join(path, ".."))).toEqual(["store.faiss"]);
  for (let kill = 0; kill < 8; kill++) {
    const { child, ready, ended } = start(saver);
    await ready;
    await sleep(Math.random() * 30);
    child.kill("SIGKILL");
    await ended;
    expect(await (await FaissStore.load(path, embeddings)).count()).toBe(5_000);
  }
  expect(statSync(path).mode & 0o777).toBe(0o600);
});
