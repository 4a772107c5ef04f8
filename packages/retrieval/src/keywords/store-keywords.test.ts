import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FakeEmbeddings } from "@hawser/core/testing";
import { expect, jest, test } from "@jest/globals";
import * as fc from "fast-check";
import { doc, scratch } from "../../test/scratch.ts";
import { HybridRetriever, MemoryVectorStore } from "../index.ts";

async function setUp() {
  const store = await MemoryVectorStore.fromDocuments(
    [doc("the zebra sails", { team: "a" }, "zebra"), doc("the fee is low", { team: "b" }, "fee")],
    new FakeEmbeddings(),
  );
  const keywordFile = join(scratch(), "index", "keywords");
  const open = (options?) => new HybridRetriever({ store, keywordFile, vectorWeight: 0, k: 99, ...options });
  return { store, keywordFile, open };
}
const ids = async (retriever, query) => (await retriever.invoke(query)).map(({ id }) => id);

test("a new retriever searches the saved index, and does not read the whole store", async () => {
  const { store, keywordFile, open } = await setUp();
  const first = await open().invoke("zebra");
  const documents = jest.spyOn(store, "documents");
  expect(await open().invoke("zebra")).toEqual(first);
  expect(first).toEqual([doc("the zebra sails", { team: "a" }, "zebra")]);
  expect(documents).not.toHaveBeenCalled();
  expect(statSync(keywordFile).mode & 0o777).toBe(0o600);
});

test("a filter applies to a saved index, and a function is asked anew at each search", async () => {
  const { open } = await setUp();
  await open().invoke("the");
  let team = "a";
  const retriever = open({ filter: ({ metadata }) => metadata.team === team });
  expect(await ids(retriever, "the")).toEqual(["zebra"]);
  team = "b";
  expect(await ids(retriever, "the")).toEqual(["fee"]);
});

test("the words of a deleted document leave the file at the next search", async () => {
  const { store, keywordFile, open } = await setUp();
  await open().invoke("fee");
  expect(readFileSync(keywordFile, "latin1")).toContain("zebr");
  await store.delete(["zebra"]);
  await open().invoke("fee");
  expect(readFileSync(keywordFile, "latin1")).not.toContain("zebr");
});

test.each([
  ["is empty", () => ""],
  ["is cut in its first word", (text) => text.slice(0, 5)],
  ["is cut", (text) => text.slice(0, -9)],
  ["has a changed byte", (text) => text.replaceAll("zebr", "zebx")],
  ["is of another version", (text) => text.replace(" 1 ", " 0 ")],
])("a file that %s is made again", async (_, damage) => {
  const { keywordFile, open } = await setUp();
  await open().invoke("fee");
  const whole = readFileSync(keywordFile, "latin1");
  writeFileSync(keywordFile, damage(whole), "latin1");
  expect(await ids(open(), "zebra")).toEqual(["zebra"]);
  expect(readFileSync(keywordFile, "latin1").length).toBe(whole.length);
});

test("a file of another kind is refused, and left as it is", async () => {
  const { open } = await setUp();
  const keywordFile = join(scratch(), "notes.txt");
  writeFileSync(keywordFile, "My notes");
  await expect(open({ keywordFile }).invoke("fee")).rejects.toThrow("is not a keyword index");
  expect(readFileSync(keywordFile, "utf8")).toBe("My notes");
});

test("an index that cannot be saved still answers, with a warning", async () => {
  const { open } = await setUp();
  const events = [];
  // The name of the draft beside it is too long.
  const retriever = open({ keywordFile: join(scratch(), "k".repeat(250)) });
  const found = await retriever.invoke("fee", {
    callbacks: [{ onEvent: (event) => void events.push(event) }],
  });
  expect(found.map(({ id }) => id)).toEqual(["fee"]);
  expect(events.find(({ type }) => type === "warning").message).toContain("was not saved");
});

test("after any changes, old and reopened retrievers rank as a new index does", () => {
  const text = fc.array(fc.constantFrom("rope", "ropes", "knot", "船", "quay"), {
    minLength: 1,
    maxLength: 9,
  });
  const change = fc.tuple(fc.nat(7), fc.option(text, { freq: 3 }), fc.boolean());
  const ranking = (retriever) => retriever.invoke("rope 船 knot");
  return fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 16, size: "max" }), async (changes) => {
      const { store, open } = await setUp();
      const [saving, unsaved] = [open(), open({ keywordFile: undefined })];
      for (const [id, words, looks] of changes) {
        // The padding gives each id a length of its own, so that no two tie.
        const padded = words && [...words, ...Array(id * 30).fill("x")].join(" ");
        await store.update(padded ? { add: [doc(padded, {}, `d${id}`)] } : { remove: [`d${id}`] });
        if (!looks) continue;
        const expected = await ranking(open({ keywordFile: undefined }));
        const found = await Promise.all([open(), saving, saving, unsaved].map(ranking));
        expect([...found, await ranking(open())]).toEqual(Array(5).fill(expected));
      }
    }),
    { seed: 11, numRuns: 25 },
  );
});
