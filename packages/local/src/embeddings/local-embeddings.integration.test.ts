import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { embeddingsCases } from "@hawser/conformance";
import { cacheDir, models } from "../../../../test/local-models.ts";
import { LocalEmbeddings } from "../index.ts";
import { Runtime } from "../runtime/runtime.ts";

/** From the original files: token ids by Hugging Face's tokenizers, and the start of each float32 vector. */
const reference = JSON.parse(readFileSync(new URL("../../test/reference.json", import.meta.url), "utf8"));
const referenceOf = (model) => reference[model.split("/")[1]];

const english = new LocalEmbeddings({ model: models.englishEmbeddings, cacheDir });
const multilingual = new LocalEmbeddings({ cacheDir });
const prefixed = new LocalEmbeddings({ model: models.prefixedEmbeddings, cacheDir });
const all = [english, multilingual, prefixed];
beforeAll(() => Promise.all(all.map((embeddings) => embeddings.load())), 600_000);
afterAll(() => Promise.all(all.map((embeddings) => embeddings.close())));

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

describe.each([english, multilingual].map((embeddings) => [embeddings.id, embeddings]))(
  "conformance of %s",
  (_, embeddings) => {
    for (const { name, run } of embeddingsCases({ create: () => embeddings })) test(name, run);
  },
);

test.each([
  [models.englishEmbeddings, english],
  [models.multilingualEmbeddings, multilingual],
  [models.prefixedEmbeddings, prefixed],
])("%s gives the vectors of its original weights, with length 1", async (model, embeddings) => {
  for (const [index, text] of reference.texts.entries()) {
    const vector = await embeddings.embedQuery(text);
    const errors = referenceOf(model)
      .vectors[index].split(" ")
      .map((value, at) => Math.abs(value - vector[at]));
    expect(Math.max(...errors)).toBeLessThan(0.007);
    expect(dot(vector, vector)).toBeCloseTo(1, 5);
  }
});

test("a converted chat model gives the tokens of its original tokenizer", async () => {
  const model = await Runtime.load(
    models.tinyChat,
    { cacheDir },
    new AbortController().signal,
    async (loaded) => loaded,
  );
  expect(reference.texts.map((text) => model.tokenize(text).join(" "))).toEqual(
    referenceOf(models.tinyChat).tokens,
  );
  await model.dispose();
});

test("the default finds a text from a question in another language", async () => {
  const documents = await multilingual.embedDocuments([
    "Le train part à huit heures.",
    "Кошка спит на окне.",
    "利率在三月上升了。",
  ]);
  for (const [index, question] of [
    "火车几点出发？",
    "Où dort le chat ?",
    "Когда выросли процентные ставки?",
  ].entries()) {
    const query = await multilingual.embedQuery(question);
    const scores = documents.map((document) => dot(document, query));
    expect(scores.indexOf(Math.max(...scores))).toBe(index);
  }
});

test("a text longer than the window is the mean of its windows", async () => {
  // Each fills a window exactly.
  const [start, end] = ["cat ".repeat(254), "bank ".repeat(254)];
  const [first, last, whole] = await english.embedDocuments([start, end, start + end]);
  expect(dot(whole, first)).toBeGreaterThan(0.6);
  expect(dot(whole, last)).toBeGreaterThan(0.6);
  const cosine = dot(first, last);
  // It lies in their plane.
  const [a, b] = [dot(whole, first), dot(whole, last)];
  expect((a * a + b * b - 2 * a * b * cosine) / (1 - cosine * cosine)).toBeCloseTo(1, 3);
});

test("prefixes differ for queries and documents, and the user's own change the id", async () => {
  const own = new LocalEmbeddings({ model: models.prefixedEmbeddings, cacheDir, queryPrefix: "passage: " });
  const [document] = await prefixed.embedDocuments(["cats"]);
  expect(dot(document, await prefixed.embedQuery("cats"))).toBeLessThan(0.99);
  expect(dot(document, await own.embedQuery("cats"))).toBeCloseTo(1, 5);
  expect(own.id).not.toBe(prefixed.id);
  await own.close();
});

test("an abort stops a long job, and the model can be used again", async () => {
  const job = english.embedDocuments(Array(5000).fill("word ".repeat(200)), {
    signal: AbortSignal.timeout(100),
  });
  await expect(job).rejects.toMatchObject({ name: "TimeoutError" });
  expect(await english.embedQuery("cat")).toHaveLength(384);
});

test("close waits for every batch of a job, which would otherwise load the model again", async () => {
  let loads = 0;
  const onProgress = ({ phase, loaded }) => phase === "load" && loaded === 0 && loads++;
  const own = new LocalEmbeddings({ model: models.englishEmbeddings, cacheDir, batchSize: 1, onProgress });
  const [vectors] = await Promise.all([own.embedDocuments(["a", "b", "c"]), own.close()]);
  expect([vectors.length, loads]).toEqual([3, 1]);
  await own.embedQuery("a");
  expect(loads).toBe(2);
  await own.close();
});

test("a chat model is refused", async () => {
  await expect(new LocalEmbeddings({ model: models.tinyChat, cacheDir }).embedQuery("cat")).rejects.toThrow(
    /not an embedding model/,
  );
});
