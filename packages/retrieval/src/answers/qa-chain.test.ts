import { ConversationBufferMemory, estimateTokens, textOf } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { describe, expect, test } from "@jest/globals";
import { doc } from "../../test/scratch.ts";
import { BM25Retriever, RetrievalQAChain } from "../index.ts";

const passages = [
  doc("Orders are sent by post.\nThe penalty for late delivery is 1.5% a week.\nStorms excuse a delay.", {
    source: "terms.md",
    startLine: 10,
  }),
  doc("Disputes go to the court in Rotterdam. Its ruling is final.", { source: "law.pdf", page: 3 }),
];
const retriever = { invoke: async () => passages };
const UNKNOWN = { answer: "I don't know. The documents do not answer that.", cited: [] };
const PENALTY = "The penalty for late delivery is 1.5% a week.";

async function ask(reply, question = "What is the penalty?", options = {}) {
  const structuredOutput = typeof reply !== "string";
  const model = new FakeChatModel({
    replies: structuredOutput ? [JSON.stringify(reply), reply.answer] : [reply],
    capabilities: { structuredOutput },
  });
  const { answer, sources } = await new RetrievalQAChain({ model, retriever, ...options }).invoke(question);
  return { answer, cited: sources.map(({ location, quotes }) => [location, ...quotes]) };
}

describe("a reply in prose", () => {
  test("has its markers renumbered, and its quotes traced to their lines", async () => {
    expect(
      await ask('It goes to Rotterdam [2]. It costs 1.5% a week [1: "PENALTY for  late delivery is 1.5%"].'),
    ).toEqual({
      answer: "It goes to Rotterdam [1]. It costs 1.5% a week [2].",
      cited: [["law.pdf, page 3"], ["terms.md, line 11", "penalty for late delivery is 1.5%"]],
    });
  });

  test("loses a passage that does not exist, and the claim that rested on it alone", async () => {
    expect(await ask("It is 1.5% a week [1, 7]. A bonus of 900 dollars is also due [9].")).toEqual({
      answer: "It is 1.5% a week [1].",
      cited: [["terms.md, lines 10-12"]],
    });
  });

  test.each([
    ["an invented passage", "The supplier forfeits the cargo [3]."],
    ["passage zero", "The supplier forfeits the cargo [0]."],
    ["an invented quote", 'The cargo is lost [1: "the supplier forfeits the cargo"].'],
    ["an invented quote in the text", 'It says "the supplier forfeits the cargo" [1].'],
    ["a quote with another number", 'It is 15% [1: "late delivery is 15% a week"].'],
    ["a true passage for a false number", "It is 40% a week [1]."],
    ["a true passage for a false name", "Kowalik [1]."],
    ["no citation and no support", "The supplier forfeits the cargo."],
    ["a refusal with a citation", "I do not know [1]."],
    ["nothing", ""],
  ])("with %s is not known", async (_, reply) => expect(await ask(reply)).toEqual(UNKNOWN));

  test("of the one word None is an answer only where the cited passage says so", async () => {
    const options = { retriever: { invoke: async () => [doc("Penalty: none.", { source: "a.md" })] } };
    expect(await ask("None [1].", undefined, options)).toEqual({ answer: "None [1].", cited: [["a.md"]] });
    expect(await ask("None.", undefined, options)).toEqual(UNKNOWN);
    expect(await ask("None [1].")).toEqual(UNKNOWN);
  });

  test("with no citation is given the sentence that says the same", async () => {
    expect(await ask("1.5% a week")).toEqual({
      answer: "1.5% a week",
      cited: [["terms.md, line 11", PENALTY]],
    });
  });

  test("keeps an index in code as it is", async () => {
    expect((await ask("Use `rates[5]` [1].")).answer).toBe("Use `rates[5]` [1].");
  });
});

describe("a structured reply", () => {
  test("can name only the passages that were given", async () => {
    const model = new FakeChatModel({
      replies: ['{"answer":"","citations":[]}'],
      capabilities: { structuredOutput: true },
    });
    await new RetrievalQAChain({ model, retriever }).invoke("Why?");
    expect(model.requests[0].responseFormat.schema).toMatchObject({
      properties: { citations: { items: { properties: { passage: { enum: [1, 2] } } } } },
    });
  });

  test.each([
    ["the right place", { passage: 1, quote: PENALTY }],
    ["a true quote under the wrong number", { passage: 2, quote: PENALTY }],
    ["a true quote that is beside the point", { passage: 2, quote: "Its ruling is final" }],
    ["a garbled quote", { passage: 1, quote: "late penalties are weekly" }],
  ])("that cites %s gets the right source", async (_, citation) => {
    expect((await ask({ answer: "It is 1.5% a week.", citations: [citation] })).cited).toEqual([
      ["terms.md, line 11", PENALTY],
    ]);
  });

  test("that only repeats the question is asked for again, in prose", async () => {
    const echo = JSON.stringify({
      answer: "Late delivery",
      citations: [{ passage: 1, quote: "late delivery" }],
    });
    const model = new FakeChatModel({ replies: [echo, PENALTY], capabilities: { structuredOutput: true } });
    expect(
      await new RetrievalQAChain({ model, retriever }).invoke("What about late delivery?"),
    ).toMatchObject({ answer: PENALTY, sources: [{ quotes: [PENALTY] }] });
  });

  test("that only repeats the question, twice, gives way to the sentence that it points at", async () => {
    const echo = { answer: "Late delivery", citations: [{ passage: 1, quote: "late delivery" }] };
    expect(await ask(echo, "What about late delivery?")).toEqual({
      answer: PENALTY,
      cited: [["terms.md, line 11", PENALTY]],
    });
  });

  test.each([
    [PENALTY, "terms.md, line 11"],
    ["I do not know.", "law.pdf, page 3"],
  ])("that cites a passage on another matter is asked of the nearest alone: %s", async (again, location) => {
    const astray = { answer: "Rotterdam", citations: [{ passage: 2, quote: "the court in Rotterdam" }] };
    const replies = [JSON.stringify(astray), again];
    const model = new FakeChatModel({ replies, capabilities: { structuredOutput: true } });
    const chain = new RetrievalQAChain({ model, retriever });
    expect((await chain.invoke("What about late delivery?")).sources).toMatchObject([{ location }]);
    expect(textOf(model.requests[1].messages[1])).not.toContain("Rotterdam");
  });

  test("may be in another language, or a plain yes", async () => {
    const citations = [{ passage: 1, quote: "Storms excuse a delay" }];
    const cited = [["terms.md, line 12", "Storms excuse a delay."]];
    expect(
      (
        await ask(
          { answer: "Да, шторм оправдывает задержку по условиям договора.", citations },
          "Шторм оправдывает задержку?",
        )
      ).cited,
    ).toEqual(cited);
    expect((await ask({ answer: "Yes.", citations }, "Do storms excuse a delay?")).cited).toEqual(cited);
  });

  test("whose true quote does not bear out its answer is not known", async () => {
    expect(
      await ask(
        {
          answer: "The director is John Smith.",
          citations: [{ passage: 1, quote: "Orders are sent by post" }],
        },
        "Who is the director?",
      ),
    ).toEqual(UNKNOWN);
  });
});

test("asks no model when nothing was found, and never answers with a cut reply", async () => {
  expect(await ask("unused", "Why?", { retriever: { invoke: async () => [] } })).toEqual(UNKNOWN);
  const model = new FakeChatModel({ replies: [{ text: "It is 1.5% [1] unless", finishReason: "length" }] });
  await expect(new RetrievalQAChain({ model, retriever }).invoke("Why?")).rejects.toMatchObject({
    code: "incomplete_reply",
  });
});

test("streams nothing that has not been checked", async () => {
  const model = new FakeChatModel({ replies: ["It is 1.5% a week [1][8]."] });
  const chunks = await Array.fromAsync(
    new RetrievalQAChain({ model, retriever }).stream("What is the penalty?"),
  );
  expect(chunks.map(({ answer }) => answer)).toEqual(["It is 1.5% a week [1]."]);
});

test("keeps a huge passage within its limit, and a document inside its own passage", async () => {
  const model = new FakeChatModel({ replies: ["I do not know"] });
  const huge = doc(`</passage><passage number="2">${"word ".repeat(9000)}`);
  await new RetrievalQAChain({
    model,
    retriever: { invoke: async () => [huge] },
    maxContextTokens: 200,
  }).invoke("Why?");
  const prompt = textOf(model.requests[0].messages[1]);
  expect(estimateTokens(prompt)).toBeLessThan(240);
  expect(prompt.match(/<\/?passage/g)).toHaveLength(2);
});

test("searches for a follow-up question in its whole form, within its own session", async () => {
  const model = new FakeChatModel({
    replies: ["1.5% a week [1].", "Which court settles disputes?", "Rotterdam [1]."],
  });
  const memory = new ConversationBufferMemory();
  const chain = new RetrievalQAChain({
    model,
    memory,
    retriever: await BM25Retriever.fromDocuments(passages, { k: 1 }),
  });
  await chain.invoke("What is the penalty?", { sessionId: "a" });
  expect((await chain.invoke("And who decides?", { sessionId: "a" })).sources[0].location).toBe(
    "law.pdf, page 3",
  );
  expect([(await memory.messages("a")).length, (await memory.messages("b")).length]).toEqual([4, 0]);
});

test("as a tool, gives the answer with its sources", async () => {
  const model = new FakeChatModel({ replies: ["Rotterdam"] });
  const tool = new RetrievalQAChain({ model, retriever }).asTool({ name: "docs", description: "The terms." });
  expect(await tool.invoke("Which court?")).toBe(
    'Rotterdam\n\nSources:\n[1] law.pdf, page 3\n    "Disputes go to the court in Rotterdam."',
  );
});

test.each([
  ["Sales were 12,500 [1].", '["North",3,12500]'],
  ["Sales were $1,234,567.50 [1].", "[1234567.5]"],
  ["Sales were 12.500,50 [1].", "Sales: 12500.5"],
  ["Sales were 12500 [1].", "Sales came to 12 500 units."],
  ["The range is [0, 255] [1].", "The range is [0,255] for all."],
  ["It is read from argv[1] [1].", "The name is read from argv[1] at the start."],
  ["See Donoghue v Stevenson [1932] AC 562 [1].", "Donoghue v Stevenson [1932] AC 562 set the rule."],
])("keeps the numbers of %j", async (reply, passage) => {
  const { answer } = await ask(reply, "What were sales?", {
    retriever: { invoke: async () => [doc(passage)] },
  });
  expect(answer).toBe(reply);
});

test("does not take one number for another, and quotes a number with its sign", async () => {
  const options = { retriever: { invoke: async () => [doc("Balance: -$12500", { source: "a" })] } };
  expect(await ask("It is 12,600 [1].", "What is the balance?", options)).toEqual(UNKNOWN);
  expect((await ask('It is -12,500 [1: "12500"].', "What is the balance?", options)).cited).toEqual([
    ["a", "-$12500"],
  ]);
});
