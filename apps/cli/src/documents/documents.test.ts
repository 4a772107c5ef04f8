import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeEach, describe, expect, test } from "@jest/globals";
import { hawser, startHawser, tempFolder } from "../../test/hawser.ts";

/** A chat and embedding server that plays `replies`. To anything else, such as a model's download, it says 404. */
let [replies, prompts, embedded, stallAfter] = [[], [], [], Infinity];
beforeEach(() => void ([replies, prompts, embedded, stallAfter] = [[], [], [], Infinity]));
const server = createServer((request, response) => {
  if (request.method !== "POST") return void response.writeHead(404).end();
  void json(request).then(({ input, messages }: Record<string, never[]>) => {
    if (input) {
      if (embedded.length >= stallAfter) return;
      embedded.push(...input);
      const data = input.map((_, index) => ({ index, embedding: [1, 0] }));
      return void response
        .writeHead(200, { "content-type": "application/json" })
        .end(JSON.stringify({ data }));
    }
    prompts.push(JSON.stringify(messages));
    const reply = replies.length > 1 ? replies.shift() : replies[0];
    const delta = typeof reply === "string" ? { content: reply } : reply;
    const chunk = { choices: [{ index: 0, delta, finish_reason: "stop" }] };
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
  });
});
await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
afterAll(() => server.close().closeAllConnections());
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const MODEL = ["--model", "openai:scripted", "--base-url", url];
const KEYWORDS = ["--docs", "docs", "--embeddings", "none"];

/** A working folder whose `docs` holds these files, with a home of its own. */
function workspace(files) {
  const place = { cwd: tempFolder(), home: tempFolder(), env: { HF_ENDPOINT: url } };
  mkdirSync(join(place.cwd, "docs"));
  for (const [name, content] of Object.entries<string | Buffer>(files))
    writeFileSync(join(place.cwd, "docs", name), content);
  return place;
}
const TERMS = { "terms.md": "# Terms\n\nOrders go by post.\nLate delivery costs 2% a week.\n" };

describe("search", () => {
  test("with no embedder to be had, says so, names a bad file, and finds the page", async () => {
    const place = workspace({ "bad.pdf": "not a PDF" });
    copyFileSync(
      new URL("../../../../packages/loaders/test/fixtures/contract.pdf", import.meta.url),
      join(place.cwd, "docs", "a.PDF"),
    );
    const { code, stdout, stderr } = await hawser(["search", "penalty", "--docs", "docs"], place);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^\[1] docs.a.PDF, page 2\n/)]);
    expect(stderr).toMatch(/keywords alone[^]*100%[^]*Skipped bad.pdf: it is damaged/);
    expect(readdirSync(join(place.cwd, "docs"))).toEqual(["a.PDF", "bad.pdf"]);
  });

  test("later indexes only what changed, and forgets what is gone", async () => {
    const place = workspace({ "a.txt": "rope one", "b.txt": "rope two", "c.txt": "rope three" });
    const args = [
      "search",
      "rope",
      "--docs",
      "docs",
      "--embeddings",
      "openai:e",
      "--base-url",
      url,
      "--json",
    ];
    await hawser(args, place);
    rmSync(join(place.cwd, "docs", "a.txt"));
    writeFileSync(join(place.cwd, "docs", "b.txt"), "rope new");
    embedded = [];
    const { stdout, stderr } = await hawser(args, place);
    expect(stderr).toContain("1 updated, 1 removed, 1 unchanged");
    expect(embedded).toEqual(["rope new", "rope"]);
    expect(
      JSON.parse(stdout)
        .map(({ pageContent }) => pageContent)
        .sort(),
    ).toEqual(["rope new", "rope three"]);
  });

  test("carries on after it is killed", async () => {
    const place = workspace(
      Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`${index}.txt`, `text ${index}`])),
    );
    const args = ["search", "text", "--docs", "docs", "--embeddings", "openai:e", "--base-url", url];
    stallAfter = 64;
    const { child, output, exited } = startHawser(args, place);
    while (!output.stderr.includes("64 passages") && child.exitCode === null) await sleep(10);
    child.kill("SIGKILL");
    await exited;
    await sleep(50);
    [embedded, stallAfter] = [[], Infinity];
    expect((await hawser(args, place)).stderr).toContain("86 added, 64 unchanged");
    expect(embedded).toHaveLength(86 + 1);
  });

  test("names the flag that a Windows file needs, and fails where nothing can be read", async () => {
    const place = workspace({ "a.txt": Buffer.from("café", "latin1") });
    expect(await hawser(["search", "cafe", ...KEYWORDS], place)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/a.txt.*pass --encoding[^]*No text/),
    });
    expect(
      (await hawser(["search", "cafe", ...KEYWORDS, "--encoding", "windows-1252"], place)).stdout,
    ).toContain("café");
  });
});

describe("ask --docs", () => {
  test("prints the answer with its lines, and no citation that fails", async () => {
    replies = ["It costs 2% a week [1][5]."];
    expect(
      (await hawser(["ask", "What does late delivery cost?", ...KEYWORDS, ...MODEL], workspace(TERMS)))
        .stdout,
    ).toBe(`It costs 2% a week [1].\n\nSources:\n[1] ${join("docs", "terms.md")}, lines 1-4\n`);
  });

  test("adds up a whole table in SQL, and shows the query", async () => {
    const place = workspace({ "sales.csv": `Sales\n\ncity;amount\n${"Oslo;1,5\n".repeat(500)}` });
    replies = ["SELECT sum(price) FROM sales", "```sql\nSELECT sum(amount) FROM sales\n```", "750"];
    const { stdout } = await hawser(["ask", "What is the total amount?", ...KEYWORDS, ...MODEL], place);
    expect(stdout).toMatch(/^750\n\nSources:\n\[1] docs.sales.csv, query: SELECT sum\(amount\) FROM sales\n/);
  });

  test("names the flag for a table that is ambiguous", async () => {
    replies = ["I do not know"];
    const { stderr } = await hawser(
      ["ask", "Which day?", ...KEYWORDS, ...MODEL],
      workspace({ "a.csv": "day,n\n01/02/2024,1" }),
    );
    expect(stderr).toContain('Pass --date-order "dmy" or "mdy"');
  });

  test("names the flags for a word among numbers, and takes them", async () => {
    const place = workspace({ "sales.csv": "city,amount\nOslo,1\nRome,2\nLima,tbc\nBern,4\n" });
    const question = ["ask", "What is the total amount?", ...KEYWORDS, ...MODEL];
    replies = ["I do not know"];
    expect((await hawser(question, place)).stderr).toContain(
      "in --skip-rows or the column in --text-columns",
    );
    replies = ["SELECT sum(amount) FROM sales", "7"];
    expect((await hawser([...question, "--skip-rows", "4"], place)).stdout).toMatch(/^7\n/);
  });

  test("with --tools, gives the documents to the agent", async () => {
    const call = {
      index: 0,
      id: "c",
      function: { name: "documents", arguments: '{"input":"late delivery?"}' },
    };
    replies = [{ tool_calls: [call] }, "2% a week", "Done."];
    const { stdout } = await hawser(
      ["ask", "Cost?", "--tools", "calculator", ...KEYWORDS, ...MODEL],
      workspace(TERMS),
    );
    expect([stdout, prompts[2]]).toEqual(["Done.\n", expect.stringContaining("terms.md, line 4")]);
  });
});

test("chat --docs takes follow-up questions", async () => {
  replies = ["2% a week", "How do orders go?", "By post"];
  const { stdout } = await hawser(["chat", ...KEYWORDS, ...MODEL], {
    ...workspace(TERMS),
    input: "What does late delivery cost?\nAnd how?\n",
  });
  expect(stdout).toMatch(/line 4[^]*By post[^]*Orders go by post/);
  expect(prompts[1]).toContain("What does late delivery cost?");
});

test("summarize reads a folder in parts, and standard input whole", async () => {
  replies = ["In short."];
  const place = workspace({ "long.txt": "Some words here. ".repeat(2000), ...TERMS });
  expect((await hawser(["summarize", "docs", ...MODEL], place)).stdout).toBe("In short.\n");
  expect([prompts.length > 3, prompts.join()]).toEqual([true, expect.stringContaining("File terms.md")]);
  expect((await hawser(["summarize", "--json", ...MODEL], { input: "A text." })).stdout).toContain(
    '"summary": "In short."',
  );
});

test("eval scores the answers that ask would give", async () => {
  const place = workspace(TERMS);
  writeFileSync(join(place.cwd, "cases.csv"), "question,answer\nWhat does late delivery cost?,2%\n");
  replies = ["Late delivery costs 2% a week [1]."];
  const { code } = await hawser(["eval", "cases.csv", ...KEYWORDS, ...MODEL, "--min", "1"], place);
  expect([code, prompts]).toEqual([0, [expect.stringContaining("<passage")]]);
});
