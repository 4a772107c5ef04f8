import { readFileSync } from "node:fs";
import { textOf } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { expect, jest, test } from "@jest/globals";
import { searchingAgent, searchingModel, tempFile } from "../../test/setup.ts";
import { ReplayModel } from "../index.ts";

async function recorded() {
  const path = tempFile("calls.jsonl");
  const live = await searchingAgent({
    model: new ReplayModel({ path, model: searchingModel, record: true }),
  }).invoke("When does the lock open?");
  return { path, live };
}

test("replays an agent without making the real model, whole or streamed", async () => {
  const { path, live } = await recorded();
  const model = new ReplayModel({ path, model: () => JSON.parse("no key") });
  const stream = searchingAgent({ model }).stream("When does the lock open?");
  const chunks = await Array.fromAsync(stream);
  expect(chunks.map(textOf).join("")).toBe("At high water.");
  expect(await stream.result).toEqual({ ...live, runId: expect.any(String) });
  expect(await searchingAgent({ model }).run("When does the lock open?")).toBe("At high water.");
});

test("shows what changed in a prompt, and calls no model", async () => {
  const { path } = await recorded();
  const real = searchingModel();
  const agent = searchingAgent({
    model: new ReplayModel({ path, model: real }),
    instructions: "Be thorough.",
  });
  await expect(agent.run("When does the lock open?")).rejects.toMatchObject({
    code: "replay_miss",
    message: expect.stringContaining("system: Be [-brief-]{+thorough+}."),
  });
  expect(real.requests).toEqual([]);
});

test("records only what is new, and replays equal requests in order", async () => {
  const path = tempFile("calls.jsonl");
  const ask = async (model, ...questions) => {
    const answers = [];
    for (const question of questions) answers.push(textOf(await model.invoke(question)));
    return answers.join("");
  };
  const recorder = (...replies) =>
    new ReplayModel({ path, model: new FakeChatModel({ replies }), record: true });
  expect(await ask(recorder("1", "2"), "a", "a")).toBe("12");
  expect(await ask(recorder("3"), "a", "b")).toBe("13");
  expect(await ask(new ReplayModel({ path }), "b", "a", "a", "a")).toBe("3122");
});

test("keeps keys out of the file, and matches past what the hook hides", async () => {
  const path = tempFile("calls.jsonl");
  const key = `sk-${"a1".repeat(16)}`;
  jest.spyOn(console, "warn").mockImplementation(() => {});
  const redact = (text) => text.replace(/day \d+/, "day N");
  await new ReplayModel({
    path,
    model: new FakeChatModel({ replies: [`day 7 ${key}`] }),
    record: true,
    redact,
  }).invoke(`day 1 ${key}`);
  expect(readFileSync(path, "utf8")).not.toContain(key);
  expect(textOf(await new ReplayModel({ path, redact }).invoke(`day 2 ${key}`))).toBe("day 7 [redacted]");
});

test("refuses a recording that is missing, of another model, newer or damaged", async () => {
  const { path } = await recorded();
  const text = readFileSync(path, "utf8");
  expect(() => new ReplayModel({ path: tempFile("none") })).toThrow("HAWSER_RECORD=1");
  expect(() => new ReplayModel({ path, model: new FakeChatModel({ model: "new", replies: [] }) })).toThrow(
    "not of fake:new",
  );
  expect(() => new ReplayModel({ path: tempFile("a", text.replace('"version":1', '"version":2')) })).toThrow(
    "Upgrade",
  );
  expect(() => new ReplayModel({ path: tempFile("a", text.slice(0, -9)) })).toThrow("line 3");
});
