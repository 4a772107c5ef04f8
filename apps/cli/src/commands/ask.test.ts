import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, describe, expect, test } from "@jest/globals";
import { startFaultServer } from "../../../../test/fault-server.mjs";
import { hawser, startHawser, tempFolder } from "../../test/hawser.ts";

const server = await startFaultServer();
afterAll(() => server.close());
const on = (scenario) => ["--model", `openai:${scenario}`, "--base-url", server.baseURL];

describe("ask", () => {
  test("prints only the answer on stdout, and the model on stderr", async () => {
    expect(await hawser(["ask", "Why?", ...on("ok")])).toEqual({
      code: 0,
      stdout: "The answer is 42.\n",
      stderr: expect.stringContaining("Model: openai:ok"),
    });
  });

  test("reads a piped question, and gives JSON", async () => {
    const { stdout } = await hawser(["ask", "--json", ...on("echo")], { input: "世界\n" });
    expect(JSON.parse(stdout)).toMatchObject({ status: "done", output: 'echo "世界"' });
  });

  test("puts piped text after a question that ends in a dash", async () => {
    const { stdout } = await hawser(["ask", "Sum up:", "-", ...on("echo")], { input: "A text\n" });
    expect(stdout).toBe('echo "Sum up:\\n\\nA text"\n');
  });

  test.each(["ollama", "cohere", "chatglm", "baichuan"])(
    "reaches %s, with no provider's key",
    async (name) => {
      const env = {
        OLLAMA_API_KEY: "key-1",
        COHERE_API_KEY: "key-2",
        ZHIPUAI_API_KEY: "key-3",
        BAICHUAN_API_KEY: "key-4",
      };
      const model = ["--model", `${name}:ok:${name}`, "--base-url", server.baseURL];
      expect(await hawser(["ask", "Why?", ...model], { env })).toMatchObject({
        code: 0,
        stdout: "The answer is 42.\n",
      });
      expect(server.log(`ok:${name}`)).toMatchObject([{ authorization: undefined }]);
    },
  );

  test("names the variable of a missing key", async () => {
    const { code, stderr } = await hawser(["ask", "Why?", "--model", "gigachat"]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("GIGACHAT_CREDENTIALS")]);
  });

  test("takes the provider whose key is set, and sends that key nowhere else", async () => {
    const env = { OPENAI_API_KEY: "sk-test-0123456789", OPENAI_BASE_URL: server.baseURL };
    const { code, stderr } = await hawser(["ask", "Why?"], { env });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^Model: openai:.*OPENAI_API_KEY is set/)]);
    expect(stderr).not.toContain(env.OPENAI_API_KEY);
  });

  test.each([
    ["401", "API key"],
    ["stream-no-finish", "cut off"],
    ["content-filter", "content-filter"],
  ])("fails on %s with one message", async (scenario, words) => {
    const { code, stderr } = await hawser(["ask", "Why?", ...on(scenario)]);
    expect([code, stderr.trim().split("\n").slice(1)]).toEqual([1, [expect.stringContaining(words)]]);
  });

  test("stops the request on Ctrl-C", async () => {
    const { child, output, exited } = startHawser(["ask", "Why?", ...on("slow-stream:sigint")]);
    while (output.stdout === "" && child.exitCode === null) await sleep(10);
    child.kill("SIGINT");
    expect(await exited).toMatchObject({ code: 130, stderr: expect.stringMatching(/Stopped.\n$/) });
    await sleep(50);
    expect(server.log("slow-stream:sigint")[0].closedEarly).toBe(true);
  });

  test("names the ways to get a model when none can be had", async () => {
    const { code, stderr } = await hawser(["ask", "Why?"], { env: { HF_ENDPOINT: server.url } });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/OPENAI_API_KEY[^]*--base-url/)]);
  });

  test.each([
    [["ask"], "needs a question"],
    [["ask", "x", "--modle", "a"], "--modle"],
    [["ask", "x", "--model", "gpt"], "PROVIDER:ID"],
    [["ask", "x", "--model", "a", "--base-url", "localhost:1"], "http://"],
    [["ask", "x", "--agent", "react", ...on("ok")], "zero-shot-react-description"],
    [["constructor"], "Use one of: ask"],
  ])("refuses %j", async (args, words) => {
    expect(await hawser(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(words) });
  });
});

test("a session is remembered by the next process, and can be listed, exported and deleted", async () => {
  const home = tempFolder();
  await hawser(["chat", "--session", "s1", ...on("echo")], { home, input: "I am Ada\r\n\nand you?" });
  await hawser(["ask", "other", "--session", "s2", ...on("echo")], { home });
  await hawser(["chat", "--session", "s1", ...on("echo:again")], { home, input: "Who am I?\n" });
  const said = server.log("echo:again")[0].body.messages.filter(({ role }) => role === "user");
  expect(said.map(({ content }) => content)).toEqual(["I am Ada", "and you?", "Who am I?"]);

  expect((await hawser(["sessions"], { home })).stdout).toMatch(/^s1\t3 turns.*\ns2\t1 turn\t/);
  expect(JSON.parse((await hawser(["sessions", "export", "s1"], { home })).stdout).turns).toHaveLength(3);
  await hawser(["sessions", "delete", "s1"], { home });
  expect(await hawser(["sessions", "export", "s1"], { home })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no session "s1"'),
  });
});
