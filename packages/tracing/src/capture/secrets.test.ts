import { readFileSync } from "node:fs";
import { initializeAgent } from "@hawser/agents";
import { tool } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { afterEach, expect, jest, test } from "@jest/globals";
import * as fc from "fast-check";
import { bytesOf, newTracer, tempFile } from "../../test/setup.ts";
import { ReplayModel, withoutKeys } from "../index.ts";

afterEach(() => jest.restoreAllMocks());

test("a tool's secret properties stay out of the store and of a recording, though the prompt has them as text", async () => {
  const login = {
    access_token: "hidden-1",
    password: 'hid"den-2',
    Authorization: "Basic hidden",
    user: "ann",
  };
  const tools = [tool({ name: "login", description: "Logs in.", run: () => login })];
  const real = new FakeChatModel({ replies: [{ toolCalls: [{ name: "login", input: "now" }] }, "Done."] });
  const path = tempFile("calls.jsonl");
  const { tracer, callbacks } = newTracer();
  await initializeAgent({ model: new ReplayModel({ path, model: real, record: true }), tools }).run("Go", {
    callbacks,
  });
  expect(JSON.stringify(real.requests)).toContain("hidden-1");
  for (const kept of [await bytesOf(tracer), readFileSync(path, "utf8")]) {
    expect(kept).not.toMatch(/hidden|den-2/);
    expect(kept).toContain("ann");
  }
});

test("a secret in JSON text goes whole and alone, however it is escaped", () => {
  const password = fc.string({ unit: fc.constantFrom("a", '"', "\\", "\n", ":", "é"), minLength: 1 });
  const property = fc.property(password, (secret) => {
    const [given, wanted] = [secret, "[redacted]"].map((value) =>
      JSON.stringify({ db_password: value, b: "c" }),
    );
    expect(withoutKeys(given)).toBe(wanted);
    expect(withoutKeys(JSON.stringify([given]))).toBe(JSON.stringify([wanted]));
  });
  return fc.assert(property, { seed: 3, numRuns: 300 });
});

test("knows credentials and a URL's password, and leaves a placeholder that is a word", () => {
  jest.replaceProperty(process, "env", {
    GIGACHAT_CREDENTIALS: "YWJjOmRlZg==",
    POSTGRES_PASSWORD: "postgres",
  });
  expect(withoutKeys("YWJjOmRlZg== postgres://ann:s3cret@db:5432/a http://db:80/a@b")).toBe(
    "[redacted] postgres://ann:[redacted]@db:5432/a http://db:80/a@b",
  );
});

test("says so when it changes an example or a recorded reply", async () => {
  const warn = jest.spyOn(console, "warn").mockImplementation(() => {});
  const key = `sk-${"a1".repeat(16)}`;
  await newTracer().tracer.datasets.add("d", [{ input: "a", expected: key }]);
  const model = new FakeChatModel({ replies: [key] });
  await new ReplayModel({ path: tempFile("calls.jsonl"), model, record: true }).invoke("a");
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringContaining('dataset "d"'),
    expect.stringContaining("will replay"),
  ]);
});
