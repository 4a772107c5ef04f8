import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FakeEmbeddings } from "@hawser/core/testing";
import { FolderLoader } from "@hawser/loaders";
import { ChatLocal, LocalEmbeddings } from "@hawser/local";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { cacheDir, expectMost, models } from "../../../../test/local-models.ts";
import { doc, scratch } from "../../test/scratch.ts";
import { recall, xquad } from "../../test/xquad.ts";
import {
  BM25Retriever,
  HybridRetriever,
  indexDocuments,
  MemoryVectorStore,
  RetrievalQAChain,
  RecursiveCharacterTextSplitter,
} from "../index.ts";

const model = new ChatLocal({ model: models.smallChat, cacheDir, maxTokens: 256 });
const embeddings = new LocalEmbeddings({ model: models.multilingualEmbeddings, cacheDir });
beforeAll(() => Promise.all([model.load(), embeddings.load()]));
afterAll(() => Promise.all([model.close(), embeddings.close()]));

test.each(["en", "ru", "zh"])(
  "hybrid search is no worse than keywords on a part of XQuAD: %s",
  async (language) => {
    const all = xquad(language);
    const documents = all.documents.slice(0, 15);
    const questions = all.questions.filter(([, id], index) => Number(id) < 15 && index % 4 === 0);
    const store = await MemoryVectorStore.fromDocuments(documents, embeddings);
    const byKeywords = await recall(await BM25Retriever.fromDocuments(documents), questions);
    expect(await recall(new HybridRetriever({ store }), questions)).toBeGreaterThanOrEqual(byKeywords);
  },
);

test("hybrid search finds what was asked in other words, and keywords do not", async () => {
  const pairs = [
    ["The supplier pays a penalty for each week of delay.", "What is the fine if goods arrive late?"],
    ["Employees get twenty days of paid leave.", "How much holiday is there for staff?"],
    ["Disputes go to the court in Rotterdam.", "Where are legal disagreements settled?"],
    ["Собак в здание не пускают.", "Можно прийти с щенком?"],
    ["员工可以在家工作。", "Is remote working allowed?"],
  ];
  const documents = pairs.map(([text], index) => doc(text, {}, String(index)));
  const questions = pairs.map(([, question], index) => [question, String(index)]);
  const store = await MemoryVectorStore.fromDocuments(documents, embeddings);
  expect(await recall(new HybridRetriever({ store, k: 1 }), questions)).toBeGreaterThanOrEqual(0.8);
  expect(await recall(new HybridRetriever({ store, k: 1, vectorWeight: 0 }), questions)).toBeLessThan(0.5);
});

async function chainOver(path, embedder, splitter, options) {
  const store = new MemoryVectorStore(embedder);
  expect((await indexDocuments(new FolderLoader(path), store, { splitter })).failed).toEqual([]);
  return new RetrievalQAChain({ model, retriever: new HybridRetriever({ store, ...options }) });
}

test.each([
  ["contract.pdf", ["page 2", "page 2", "page 3", "page 2"]],
  ["contract.docx", Array(4).fill("paragraph")],
])("a small model answers from %s, with the right place", async (name, places) => {
  const folder = scratch();
  copyFileSync(new URL(`../../../loaders/test/fixtures/${name}`, import.meta.url), join(folder, name));
  const chain = await chainOver(folder, embeddings, undefined, { k: 2 });
  const asked = [
    ["What did we agree about late delivery?", "2%"],
    ["What is the penalty for late delivery?", "2%"],
    ["Where do disputes go?", "Rotterdam"],
    ["What is the penalty capped at?", "10%"],
  ];
  await expectMost(asked, 2, async ([question, fact], index) => {
    expect(await chain.invoke(question)).toMatchObject({
      answer: expect.stringContaining(fact),
      sources: [
        {
          location: expect.stringContaining(`${name}, ${places[index]}`),
          quotes: [expect.stringContaining(fact)],
        },
      ],
    });
  });
});

test("a small model answers from the articles, with the right lines", async () => {
  const folder = fileURLToPath(new URL("../../../../../shared/articles", import.meta.url));
  const asked = [
    ["Qui a mis en place le notebook pour débutant ?", "Kamradt", "000_"],
    ["Onde o autor é o Evangelista Chefe?", "HumanFirst", "001_"],
    ["Как называется магистратура автора?", "Talent Hub", "002_"],
    ["LangChain 獲得了多少萬美元的種子輪融資？", "1000", "003_"],
  ];
  await expectMost(asked, 2, async ([question, fact, file]) => {
    // By keywords, since embedding the articles would take as long as the rest of this file.
    // The model was trained on English, and in these languages it can follow only one short passage.
    const splitter = new RecursiveCharacterTextSplitter({ chunkSize: file === "003_" ? 150 : 300 });
    const chain = await chainOver(folder, new FakeEmbeddings(), splitter, { vectorWeight: 0, k: 1 });
    const { answer, sources } = await chain.invoke(question);
    expect(answer).toContain(fact);
    const [, name, from, to = from] = /^(.+), lines? (\d+)(?:-(\d+))?$/.exec(sources[0].location);
    expect(name).toContain(file);
    const lines = readFileSync(join(folder, name), "utf8").split("\n");
    expect(lines.slice(Number(from) - 1, Number(to)).join("\n")).toContain(fact);
  });
});
