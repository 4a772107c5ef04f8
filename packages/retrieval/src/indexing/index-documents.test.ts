import { FakeEmbeddings } from "@hawser/core/testing";
import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { doc } from "../../test/scratch.ts";
import { CharacterTextSplitter, indexDocuments, MemoryVectorStore } from "../index.ts";

const splitter = new CharacterTextSplitter({ separator: "\n", chunkSize: 8, chunkOverlap: 0 });

function setUp() {
  const embeddings = new FakeEmbeddings();
  const store = new MemoryVectorStore(embeddings);
  const loads = [];
  const index = (files, options = {}, id = "folder") => {
    const entries = () =>
      Object.entries(files).map(([source, text]) => ({
        source,
        version: String(text),
        async load() {
          loads.push(source);
          if (typeof text !== "string") throw text;
          return [doc(text, { source })];
        },
      }));
    return indexDocuments({ id, entries }, store, { splitter, ...options });
  };
  const stored = async () =>
    (await Array.fromAsync(store.documents()))
      .map(({ pageContent, metadata }) => `${metadata.source}:${metadata.startLine} ${pageContent}`)
      .sort();
  return { embeddings, store, loads, index, stored };
}

test("a second run reads, embeds and writes nothing", async () => {
  const { embeddings, store, loads, index } = setUp();
  expect(await index({ a: "first\nsecond", b: "third" })).toMatchObject({ added: 2, chunks: 3 });
  const header = await store.header();
  expect(await index({ a: "first\nsecond", b: "third" })).toMatchObject({
    added: 0,
    unchanged: 2,
    chunks: 0,
  });
  expect([loads.length, embeddings.embedded.length, await store.header()]).toEqual([2, 3, header]);
});

test("text that only moved gets its new lines, and keeps its vector", async () => {
  const { embeddings, index, stored } = setUp();
  await index({ a: "first\nsecond", b: "third" });
  expect(await index({ a: "before\nfirst" })).toMatchObject({ updated: 1, removed: 1 });
  expect(await stored()).toEqual(["a:1 before", "a:2 first"]);
  expect(embeddings.embedded).toEqual(["first", "second", "third", "before"]);
});

test("a file that cannot be read is reported each time, and leaves no stale chunk", async () => {
  const { index, stored } = setUp();
  await index({ a: "first", b: "second" });
  for (const _ of [1, 2]) {
    expect((await index({ a: new Error("damaged"), b: "second" })).failed).toMatchObject([
      { source: "a", message: "damaged" },
    ]);
  }
  expect(await stored()).toEqual(["b:1 second"]);
});

test("leaves alone other sources, and everything if the listing fails", async () => {
  const { store, index, stored } = setUp();
  await index({ a: "first" });
  await index({ a: "other" }, {}, "another folder");
  const entries = () => {
    throw new Error("unplugged");
  };
  await expect(indexDocuments({ id: "folder", entries }, store)).rejects.toThrow("unplugged");
  expect(await stored()).toEqual(["a:1 first", "a:1 other"]);
});

test("an array replaces its own sources, and removes others only when told to", async () => {
  const { store, stored } = setUp();
  await indexDocuments([doc("old", { source: "a" }), doc("kept", { source: "b" })], store);
  await indexDocuments([doc("new", { source: "a" })], store);
  expect(await stored()).toEqual(["a:1 new", "b:1 kept"]);
  await indexDocuments([doc("new", { source: "a" })], store, { prune: true });
  expect(await stored()).toEqual(["a:1 new"]);
});

test("a source may be a number, such as a row's id", async () => {
  const { store, stored } = setUp();
  for (const text of ["old", "new"]) await indexDocuments([doc(text, { source: 7 })], store);
  expect(await stored()).toEqual(["7:1 new"]);
});

test.each([
  ["FolderLoader", "./contracts"],
  ["a promise", Promise.resolve([])],
  ["pageContent", ["text"]],
  ["not JSON", [doc("text", { source: "a", size: 1n })]],
])("what cannot be indexed is named: %s", async (message, given) => {
  await expect(indexDocuments(given, setUp().store)).rejects.toThrow(message);
});

test("other splitter settings split again, and another embedder is refused", async () => {
  const { embeddings, index, stored } = setUp();
  await index({ a: "first\nsecond" });
  await index({ a: "first\nsecond" }, { splitter: undefined });
  expect(await stored()).toEqual(["a:1 first\nsecond"]);
  Object.assign(embeddings, { id: "another" });
  await expect(index({ a: "first\nsecond" }, { splitter: undefined })).rejects.toMatchObject({
    code: "embedder_mismatch",
  });
});

const lines = (count, from = 0) =>
  Array.from({ length: count }, (_, index) => `l${String(from + index).padStart(4, "0")}`).join("\n");

test("a run that is stopped inside a large file carries on from there", async () => {
  const { embeddings, index, stored } = setUp();
  const stop = new AbortController();
  await expect(
    index({ a: lines(300) }, { signal: stop.signal, onProgress: () => stop.abort() }),
  ).rejects.toThrow();
  expect(embeddings.embedded.length).toBeGreaterThan(0);
  await index({ a: lines(300) });
  expect([embeddings.embedded.length, (await stored()).length]).toEqual([300, 300]);
});

test("after any edits and any failed runs, one whole run gives what a fresh index would", () => {
  const file = fc
    .tuple(fc.nat(150), fc.nat(100))
    .map(([count, from]) => `${lines(count, from)}\nagain\nagain`);
  const folder = fc.dictionary(fc.constantFrom("a", "b", "c"), file);
  return fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(folder, fc.nat(4)), { minLength: 1, maxLength: 4 }), async (runs) => {
      const [used, fresh] = [setUp(), setUp()];
      for (const [files, writes] of runs) {
        const stop = new AbortController();
        const onProgress = ({ chunks }) => chunks >= writes * 64 && stop.abort();
        await used.index(files, { signal: stop.signal, onProgress }).catch(() => {});
      }
      await used.index(runs[0][0]);
      await fresh.index(runs[0][0]);
      expect(await used.stored()).toEqual(await fresh.stored());
    }),
    { seed: 3, numRuns: 25 },
  );
});
