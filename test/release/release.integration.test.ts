import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { install } from "../../scripts/workspace.mjs";
import { launchChromium } from "../chromium.ts";
import { startFaultServer } from "../fault-server.mjs";
import { cacheDir, models } from "../local-models.ts";
import { freePort } from "../ports.ts";
import { copyRepository, root, run, startRegistry, tools, userEnv } from "./registry.ts";

const temp = mkdtempSync(join(tmpdir(), "hawser-release-"));
const copy = join(temp, "repository");
const manifestOf = (path) => JSON.parse(readFileSync(path, "utf8"));
const published = globSync("{packages,apps}/*/package.json", { cwd: root })
  .map((path) => ({ ...manifestOf(join(root, path)), folder: dirname(path) }))
  .filter((manifest) => !manifest.private);
const libraries = published.filter(({ exports }) => exports);
let registry;
let faults;

/** An empty project outside the checkout, with these packages installed by npm. */
async function projectWith(name, packages, flags = [], manifest = {}) {
  const folder = join(temp, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, ...manifest }));
  writeFileSync(join(folder, ".npmrc"), `@hawser:registry=${registry.url}\n`);
  await run(folder, "npm", ["install", "--no-audit", "--no-fund", ...flags, ...packages]);
  return folder;
}

beforeAll(async () => {
  install(dirname(tools));
  [registry, faults] = await Promise.all([
    startRegistry(join(temp, "registry")),
    startFaultServer(),
    copyRepository(copy),
  ]);
  // The checkout has built the same files. The install from git builds them with no cache.
  await run(copy, "npm", ["run", "build"], { TURBO_CACHE_DIR: join(root, ".turbo/cache") });
  // Only publishing goes to the test's registry, and pnpm itself is fetched before that.
  const changeset = (command) =>
    run(copy, "npx", [
      "-y",
      manifestOf(join(root, "package.json")).packageManager,
      "exec",
      "changeset",
      command,
    ]);
  writeFileSync(join(copy, ".changeset/test.md"), '---\n"@hawser/core": patch\n---\n\nA test release.\n');
  await changeset("version");
  for (const { folder } of published) {
    const path = join(copy, folder, "package.json");
    writeFileSync(path, JSON.stringify({ ...manifestOf(path), publishConfig: { registry: registry.url } }));
  }
  writeFileSync(
    join(copy, ".npmrc"),
    `@hawser:registry=${registry.url}\n//${registry.host}/:_authToken=test\n`,
  );
  await changeset("publish");
});

afterAll(async () => {
  await Promise.all([registry?.close(), faults?.close()]);
  rmSync(temp, { recursive: true, force: true });
});

const tarballOf = async (name) => {
  const { versions, "dist-tags": tags } = await (await fetch(registry.url + name)).json();
  return versions[tags.latest].dist.tarball;
};

test("every package is published, at one version", async () => {
  const tarballs = await Promise.all(published.map(({ name }) => tarballOf(name)));
  expect(new Set(tarballs.map((url) => /-([\d.]+)\.tgz$/.exec(url)[1])).size).toBe(1);
});

test.each(published)(
  "$name passes publint and attw, and has its README and licence",
  async ({ name, exports }) => {
    const file = join(temp, `${name.replace("/", "-")}.tgz`);
    writeFileSync(file, await (await fetch(await tarballOf(name))).bytes());
    await run(temp, process.execPath, [join(tools, "publint/src/cli.js"), "run", file, "--strict"]);
    if (exports)
      await run(temp, process.execPath, [
        join(tools, "@arethetypeswrong/cli/dist/index.js"),
        file,
        "--profile",
        "esm-only",
        "--no-definitely-typed",
      ]);
    expect((await run(temp, "tar", ["tf", file])).stdout.split("\n")).toEqual(
      expect.arrayContaining(["package/README.md", "package/LICENSE"]),
    );
  },
);

describe("core, agents and openai alone", () => {
  let folder;
  const program = (core = "@hawser/core") => `
    import { initializeAgent } from "@hawser/agents";
    import { ConversationBufferMemory, tool } from "${core}";
    import { ChatOpenAI } from "@hawser/openai";
    import { z } from "zod";
    const cities = [];
    const weather = tool({ name: "get_weather", description: "", schema: z.object({ city: z.string() }), run: ({ city }) => cities.push(city) });
    const model = new ChatOpenAI({ model: "ok-tool", baseURL: globalThis.location ? location.origin + "/v1" : "${faults.baseURL}" });
    const agent = initializeAgent({ model, tools: [weather], memory: new ConversationBufferMemory() });
    let text = "";
    for await (const event of agent.stream("Go.")) if (event.type === "text") text += event.text;
    console.log(cities.join(), text);`;

  beforeAll(async () => {
    folder = await projectWith("small", ["@hawser/core", "@hawser/agents", "@hawser/openai", "zod@4"]);
    writeFileSync(join(folder, "agent.mjs"), program());
  });

  test("run an agent", async () => {
    expect((await run(folder, process.execPath, ["agent.mjs"])).stdout).toBe("Paris The answer is 42.\n");
  });

  test("bring no other provider's SDK and nothing native", () => {
    expect(globSync("node_modules/**/*.{node,wasm}", { cwd: folder })).toEqual([]);
    expect(
      globSync("node_modules/{[!@]*,@*/*}", { cwd: folder })
        .map((path) => path.slice(13))
        .sort(),
    ).toEqual([
      "@hawser/agents",
      "@hawser/core",
      "@hawser/openai",
      "@standard-schema/spec",
      "eventsource-parser",
      "openai",
      "zod",
    ]);
  });

  test("work with a second copy of core", async () => {
    cpSync(join(folder, "node_modules/@hawser/core/dist"), join(folder, "second"), { recursive: true });
    writeFileSync(join(folder, "second/package.json"), '{ "type": "module" }');
    const more = `
      import { isHawserError, PromptTemplate, StringOutputParser, traceable } from "./second/index.js";
      const chain = PromptTemplate.fromTemplate("{q}").pipe(new ChatOpenAI({ model: "401", baseURL: "${faults.baseURL}" })).pipe(new StringOutputParser());
      const kinds = [];
      const traced = traceable(() => agent.run("Go.").then(() => chain.invoke({ q: "x" })), { callbacks: [(event) => event.type === "start" && kinds.push(event.kind)] });
      console.log(isHawserError(await traced().catch((error) => error), "authentication"), kinds.join());`;
    writeFileSync(join(folder, "two.mjs"), program("./second/index.js") + more);
    expect((await run(folder, process.execPath, ["two.mjs"])).stdout).toBe(
      "Paris The answer is 42.\ntrue function,agent,model,tool,model,chain,prompt,model\n",
    );
  });

  test("bundle for a browser, and run in Chromium", async () => {
    const { stdout: bundle } = await run(folder, join(tools, ".bin/esbuild"), [
      "agent.mjs",
      "--bundle",
      "--format=esm",
      "--platform=browser",
      "--minify",
    ]);
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(`${faults.url}/scenarios`);
      const printed = page.waitForEvent("console", (message) => message.type() === "log");
      await page.addScriptTag({ content: bundle, type: "module" });
      expect((await printed).text()).toBe("Paris The answer is 42.");
    } finally {
      await browser.close();
    }
  });
});

/** Runs the main job with a real model, and opens the studio. */
async function expectWorkingCommand(folder) {
  const bin = join(folder, "node_modules/.bin/hawser");
  const env = { HAWSER_HOME: join(folder, "home") };
  const { resolveModel } = await import("@hawser/local");
  const model = await resolveModel(models.smallChat, { cacheDir });
  const { stdout } = await run(
    folder,
    process.execPath,
    [bin, "ask", "What is 137 * 12?", "--model", `local:${model}`],
    env,
  );
  expect(stdout).toMatch(/1,?644/);

  const port = await freePort();
  const studio = spawn(process.execPath, [bin, "studio", "--port", String(port)], {
    env: { ...userEnv, ...env },
  });
  try {
    await Promise.race([once(studio.stdout, "data"), once(studio.stderr, "data")]);
    const page = await (await fetch(`http://127.0.0.1:${port}/`)).text();
    expect(
      (await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], `http://127.0.0.1:${port}/`))).status,
    ).toBe(200);
  } finally {
    studio.kill();
  }
}

describe("all the packages together", () => {
  let folder;
  beforeAll(async () => {
    // Install scripts are left out: faiss-node's fetches a binary from GitHub.
    folder = await projectWith(
      "all",
      [...libraries.map(({ name }) => name), await tarballOf("hawser")],
      ["--ignore-scripts"],
      JSON.parse(/```json\n(.*?)```/s.exec(readFileSync(join(root, "docs/local-models.md"), "utf8"))[1]),
    );
  });

  test("load by import and by require", async () => {
    const entries = libraries.flatMap(({ name, exports }) =>
      Object.keys(exports)
        .filter((path) => !/package.json|register/.test(path))
        .map((path) => name + path.slice(1)),
    );
    for (const load of ["require(name)", "await import(name)"]) {
      const script = `(async () => { for (const name of ${JSON.stringify(entries)}) if (Object.keys(${load}).length > 0) console.log(name); })()`;
      expect((await run(folder, process.execPath, ["-e", script])).stdout.trim().split("\n")).toEqual(
        entries,
      );
    }
  });

  test("bring no GPU build, with the manual's overrides", () => {
    expect(globSync("node_modules/@node-llama-cpp/*{cuda,vulkan}*", { cwd: folder })).toEqual([]);
  });

  test("give a working command", () => expectWorkingCommand(folder));
});

test("an install from git gives a working command", async () => {
  const folder = await projectWith("git", [`git+file://${copy}`]);
  await expectWorkingCommand(folder);
  expect(globSync("node_modules/**/@node-llama-cpp/*{cuda,vulkan}*", { cwd: folder })).toEqual([]);
});
