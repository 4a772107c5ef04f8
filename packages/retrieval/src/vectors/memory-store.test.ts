import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vectorStoreCases } from "@hawser/conformance";
import { FewShotPromptTemplate, PromptTemplate } from "@hawser/core";
import { FakeEmbeddings } from "@hawser/core/testing";
import { describe, expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { doc, scratch } from "../../test/scratch.ts";
import { MemoryVectorStore, SemanticSimilarityExampleSelector } from "../index.ts";

const embeddings = new FakeEmbeddings();
const newPath = () => join(scratch(), "store.jsonl");

const cases = vectorStoreCases({
  create: (embedder) => new MemoryVectorStore(embedder),
  async reopen(store, embedder) {
    const path = newPath();
    await store.save(path);
    return MemoryVectorStore.load(path, embedder);
  },
});
for (const { name, run } of cases) test(name, run);

test("search is exact, even among vectors closer together than the first pass can tell", () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 2 ** 30 }),
      fc.integer({ min: 2, max: 70 }),
      fc.constantFrom(1, 0.01),
      async (seed, dimensions, spread) => {
        const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5;
        const centre = Array.from({ length: dimensions }, random);
        const near = () => centre.map((value) => Math.fround(value + random() * spread));
        const vectors = Array.from({ length: 700 }, near);
        const store = new MemoryVectorStore(embeddings);
        // In steps, so that the table moves into the kernel's memory with rows in it.
        for (let start = 0; start < 700; start += 100) {
          const part = vectors.slice(start, start + 100);
          await store.addVectors(
            part,
            part.map((_, index) => doc("", { odd: index % 2 }, String(start + index))),
          );
        }
        await store.delete(["1", "3"]);
        const query = near();
        const cosine = (vector) =>
          vector.reduce((sum, value, index) => sum + value * query[index], 0) /
          Math.hypot(...vector) /
          Math.hypot(...query);
        const best = vectors
          .filter((_, index) => index % 2 && index > 3)
          .map(cosine)
          .sort((a, b) => b - a);
        const found = await store.searchByVector(query, { k: 10, filter: { odd: 1 } });
        expect(found).toHaveLength(10);
        for (const [rank, { document, score }] of found.entries()) {
          expect(Math.abs(score - best[rank])).toBeLessThan(1e-6);
          expect(Math.abs(score - cosine(vectors[document.id]))).toBeLessThan(1e-6);
        }
      },
    ),
    { seed: 1, numRuns: 12 },
  ));

describe("a saved store", () => {
  async function saved() {
    const path = newPath();
    const store = await MemoryVectorStore.fromDocuments([doc("one\u2028two"), doc("three")], embeddings);
    await store.save(path);
    return { path, store, text: readFileSync(path, "utf8") };
  }

  test("is refused if it was cut short or altered", async () => {
    const { path, text } = await saved();
    for (const damaged of ["", text.slice(0, -20), text.replace("three", "thrEe")]) {
      writeFileSync(path, damaged);
      await expect(MemoryVectorStore.load(path, embeddings)).rejects.toMatchObject({ code: "store_damaged" });
    }
  });

  test("of a newer version, or any other file, is neither read nor overwritten", async () => {
    const { path, store, text } = await saved();
    for (const [other, code] of [
      [text.replace('"version":1', '"version":2'), "store_version"],
      ["my notes\n", "store_damaged"],
    ]) {
      writeFileSync(path, other);
      await expect(MemoryVectorStore.load(path, embeddings)).rejects.toMatchObject({ code });
      await expect(store.save(path)).rejects.toMatchObject({ code });
      expect(readFileSync(path, "utf8")).toBe(other);
    }
  });

  test("that is missing, or cannot be written, has the code of other stores", async () => {
    const { path, store } = await saved();
    const code = "store_unavailable";
    await expect(MemoryVectorStore.load(newPath(), embeddings)).rejects.toMatchObject({
      code,
      cause: { code: "ENOENT" },
    });
    await expect(store.save(join(path, "inside"))).rejects.toMatchObject({ code });
  });

  test("is whole at every moment of a save, and holds no write that came during it", async () => {
    const { path, store, text } = await saved();
    await store.addDocuments([doc("long ".repeat(1e6))]);
    let done = false;
    const saving = Promise.all([store.save(path), store.addDocuments([doc("late")])]).then(
      () => (done = true),
    );
    const seen = new Set();
    for (; !done; await new Promise(setImmediate)) seen.add(readFileSync(path).length);
    await saving;
    expect([...seen].filter((size) => size !== readFileSync(path).length)).toEqual([Buffer.byteLength(text)]);
    expect(await (await MemoryVectorStore.load(path, embeddings)).count()).toBe(3);
    expect(readdirSync(join(path, ".."))).toEqual(["store.jsonl"]);
  });
});

test("a few-shot prompt shows the examples that are most like its input", async () => {
  const examples = [
    { q: "sell a boat", a: "buy a house" },
    { q: "buy a house", a: "ask a bank" },
  ];
  const prompt = new FewShotPromptTemplate({
    exampleSelector: await SemanticSimilarityExampleSelector.fromExamples(examples, embeddings, {
      k: 1,
      inputKeys: ["q"],
    }),
    examplePrompt: PromptTemplate.fromTemplate("{q}: {a}"),
    suffix: "{q}:",
  });
  expect(await prompt.invoke({ q: "buy house" })).toBe("buy a house: ask a bank\n\nbuy house:");
});
