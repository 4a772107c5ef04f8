import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "@jest/globals";
import { TOOL_NAMES } from "@hawser/community";
import { tool } from "@hawser/core";
import { createMcpHandler } from "@hawser/mcp";
import { events, html, json, serve } from "../../../packages/community/test/server.ts";
import * as services from "../../../packages/community/test/services.ts";
import { listen } from "../../../packages/mcp/test/http.ts";
import { hawser, startHawser, tempFolder } from "../test/hawser.ts";

const say = (content) => events([{ choices: [{ delta: { content }, finish_reason: "stop" }] }]);
const call = (name, input) => {
  const tool_calls = [
    {
      id: "c1",
      function: { name, arguments: JSON.stringify(typeof input === "string" ? { input } : input) },
    },
  ];
  return events([{ choices: [{ delta: { tool_calls }, finish_reason: "tool_calls" }] }]);
};

/** The flags for a model that gives `replies`, and then repeats the last thing that it is told. */
async function model(...replies) {
  const { url, requests } = await serve(({ body }) =>
    replies.length > 0 ? replies.shift() : say(body.messages.at(-1).content),
  );
  return { flags: ["--model", "openai:scripted", "--base-url", url], requests };
}

const API = { openapi: "3.1.0", paths: { "/ropes": { get: { operationId: "ropes" } } } };
const key = "test-key";

/** For each name: the call, the service, and the variables that lead to it. */
const READERS = {
  calculator: [["calculator", "6*7"], undefined, () => ({}), "42"],
  "llm-math": [["llm-math", "6*7"], undefined, () => ({}), "42"],
  javascript: [["javascript", "6*7"], undefined, () => ({}), "42"],
  python: [["python", "print(6*7)"], undefined, () => ({}), "42"],
  files: [["search_files", { query: "rope" }], undefined, () => ({})],
  wikipedia: [["wikipedia", "hawser"], services.wikipediaService, (url) => ({ WIKIPEDIA_BASE_URL: url })],
  duckduckgo: [["duckduckgo", "hawser"], [services.duckDuckGoPage], (url) => ({ DUCKDUCKGO_BASE_URL: url })],
  searxng: [["searxng", "hawser"], [services.searxngReply], (url) => ({ SEARXNG_BASE_URL: url })],
  "google-search": [
    ["google-search", "hawser"],
    [services.geminiReply()],
    (url) => ({ GEMINI_BASE_URL: url, GEMINI_API_KEY: key }),
  ],
  "google-site-search": [
    ["google-site-search", "hawser"],
    [services.siteSearchReply],
    (url) => ({
      GOOGLE_SEARCH_BASE_URL: url,
      GOOGLE_API_KEY: key,
      GOOGLE_CLOUD_PROJECT: "p",
      GOOGLE_SEARCH_APP: "a",
    }),
  ],
  "youtube-search": [
    ["youtube-search", "hawser"],
    [services.videosReply],
    (url) => ({ YOUTUBE_API_BASE_URL: url, YOUTUBE_API_KEY: key }),
  ],
  "youtube-transcript": [
    ["youtube-transcript", "abcdefghijk"],
    services.captionsService,
    (url) => ({ YOUTUBE_BASE_URL: url }),
  ],
  "web-page": [["web-page"], [html("<p>A thick rope.")], (url) => ({ HAWSER_WEB_ALLOW: url })],
  openapi: [["ropes", {}], [json(API), json(["thick rope"])], (url) => ({ OPENAPI_DOCUMENT: url })],
};
const WRITERS = {
  "write-files": [["write_file", { path: "new.txt", content: "" }], () => ({})],
  "openai-image": [["openai-image", "a rope"], (url) => ({ OPENAI_BASE_URL: url, OPENAI_API_KEY: key })],
  "huggingface-image": [["huggingface-image", "a rope"], (url) => ({ HF_ROUTER_URL: url, HF_TOKEN: key })],
};

function folderWith(name, text) {
  const folder = tempFolder();
  writeFileSync(join(folder, name), text);
  return folder;
}

describe("--tools", () => {
  test("every tool is tested here", () => {
    expect(Object.keys({ ...READERS, ...WRITERS })).toEqual(expect.arrayContaining([...TOOL_NAMES]));
  });

  test.each(Object.keys(READERS))("%s gives the model its result", async (name) => {
    const [[called, input], service = [], variables, expected = "thick rope"] = READERS[name];
    const { url } = await serve(service);
    const { flags } = await model(call(called, input ?? url));
    const result = await hawser(["ask", "Go", "--tools", name, ...flags], {
      env: variables(url),
      cwd: folderWith("a.txt", "thick rope"),
    });
    expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining(expected) });
  });

  test.each(Object.keys(WRITERS))("%s writes only once it is approved", async (name) => {
    const [[called, input], variables] = WRITERS[name];
    const { url } = await serve([json({ data: [{ b64_json: services.PNG }] })]);
    const flags = ["--tools", name, "--session", "s", ...(await model(call(called, input))).flags];
    const options = { env: variables(url), cwd: tempFolder(), home: tempFolder() };
    expect((await hawser(["ask", "Go", ...flags], options)).stderr).toContain("needs approval");
    expect(readdirSync(options.cwd)).toEqual([]);
    expect((await hawser(["chat", ...flags], { ...options, input: "y\n" })).stdout).toMatch(/saved/i);
    expect(readdirSync(options.cwd)).toHaveLength(1);
  });

  test("a piped line that is no decision is a message, and the call goes on waiting", async () => {
    const [name, [[called, input], variables]] = Object.entries(WRITERS)[0];
    const { url } = await serve([]);
    const options = { env: variables(url), cwd: tempFolder(), home: tempFolder() };
    const session = ["--tools", name, "--session", "s"];
    await hawser(["ask", "Go", ...session, ...(await model(call(called, input))).flags], options);
    const { flags, requests } = await model();
    await hawser(["chat", ...session, ...flags], { ...options, input: "I am Ann\n" });
    expect(JSON.stringify(requests[0].body.messages)).toContain("I am Ann");
    expect(readdirSync(options.cwd)).toEqual([]);
  });

  test.each([
    [["--tools", "youtube-search"], 1, "Set YOUTUBE_API_KEY"],
    [["--tools", "serpapi"], 2, "javascript, python"],
    [["--tools", "calculator,files", "--agent", "self-ask-with-search"], 2, "one search tool"],
    [["--tools", "calculator", "--agent", "react-docstore"], 2, "Leave out --tools"],
    [["--mcp", 'server "open'], 2, "quotes are closed"],
  ])("%j says what is wrong", async (args, code, message) => {
    const result = await hawser(["ask", "Go", ...args, ...(await model()).flags], { cwd: tempFolder() });
    expect(result).toMatchObject({ code, stderr: expect.stringContaining(message) });
  });
});

describe("--agent", () => {
  const lastPrompt = (requests) => JSON.stringify(requests.at(-1).body.messages.at(-1));

  test.each([undefined, "searxng", "google-search"])(
    "self-ask-with-search searches with %s",
    async (name) => {
      const [, service, variables] = READERS[name ?? "duckduckgo"];
      const { flags, requests } = await model(
        say("Follow up: What is a hawser?"),
        say("So the final answer is: a rope"),
      );
      const args = [
        "ask",
        "Go",
        "--agent",
        "self-ask-with-search",
        ...(name ? ["--tools", name] : []),
        ...flags,
      ];
      expect((await hawser(args, { env: variables((await serve(service)).url) })).stdout).toBe("a rope\n");
      expect(lastPrompt(requests)).toContain("A hawser is a thick rope.");
    },
  );

  test.each([
    ["Wikipedia", "It moors ships."],
    ["--docs", "Ours is blue."],
  ])("react-docstore reads %s", async (source, sentence) => {
    const { flags, requests } = await model(say("Action: Search[hawser]"), say("Action: Finish[a rope]"));
    const docs = source === "--docs" ? [source, folderWith("Hawser.md", sentence)] : [];
    const env = { WIKIPEDIA_BASE_URL: (await serve(services.wikipediaService)).url };
    expect(
      (await hawser(["ask", "Go", "--agent", "react-docstore", ...docs, ...flags], { env })).stdout,
    ).toBe("a rope\n");
    expect(lastPrompt(requests)).toContain(sentence);
  });
});

describe("--mcp", () => {
  const script = fileURLToPath(new URL("../../../packages/mcp/test/stdio-server.mjs", import.meta.url));
  /** A server that writes its id to a file, and would outlive its input. */
  function stubborn() {
    const file = join(tempFolder(), "the pid");
    const code =
      "data:text/javascript,import fs from 'node:fs'; fs.writeFileSync(process.env.FILE, String(process.pid)); setTimeout(() => {}, 30000)";
    const isAlive = () => {
      try {
        return process.kill(Number(readFileSync(file, "utf8")), 0);
      } catch (error) {
        return error.code !== "ESRCH";
      }
    };
    return {
      flag: ["--mcp", `FILE="${file}" "${process.execPath}" --import "${code}" '${script}'`],
      isAlive,
    };
  }

  test("adds a command's tools, and ends it at exit", async () => {
    const { flag, isAlive } = stubborn();
    const result = await hawser(["ask", "Go", ...flag, ...(await model(call("pid", ""))).flags]);
    expect([result.code, result.stdout, isAlive()]).toEqual([0, expect.stringMatching(/^\d+\n$/), false]);
  });

  test("ends it on Ctrl-C", async () => {
    const { flag, isAlive } = stubborn();
    const { url } = await serve(() => void child.kill("SIGINT"));
    const { child, exited } = startHawser(["ask", "Go", ...flag, "--model", "openai:m", "--base-url", url], {
      input: "",
    });
    expect([(await exited).code, isAlive()]).toEqual([130, false]);
  });

  test("adds a URL's tools, with its token, and keeps names apart", async () => {
    const tools = [tool({ name: "calculator", description: "", run: () => "from afar" })];
    const authenticate = (request) =>
      request.headers.get("authorization") === `Bearer ${key}` ? "ada" : undefined;
    const url = await listen(createMcpHandler({ tools, readOnly: ["calculator"], authenticate }));
    const { flags } = await model(call("mcp1_calculator", "1"));
    expect(
      (await hawser(["ask", "Go", "--mcp", url, ...flags], { env: { HAWSER_MCP_TOKEN: key } })).stdout,
    ).toBe("from afar\n");
  });
});
