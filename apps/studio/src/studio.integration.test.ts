import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { initializeAgent } from "@hawser/agents";
import { tool, traceable } from "@hawser/core";
import { FakeChatModel } from "@hawser/core/testing";
import { Tracer } from "@hawser/tracing";
import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import { launchChromium } from "../../../test/chromium.ts";
import { startHawser, tempFolder } from "../../cli/test/hawser.ts";
import { handbookAgent, runExperiments } from "../test/sample.ts";

// SCREENSHOTS names a folder for a picture of each page, light and dark.
const pictures = process.env.SCREENSHOTS;
const pause = pictures ? 120 : 0;
const home = tempFolder();
const prices = { large: { input: 3, output: 15 }, small: { input: 0.2, output: 0.8 } };
const tracer = new Tracer({ path: join(home, "traces.db"), project: "harbour", prices });
const callbacks = [tracer];
const problems = [];
let studio, browser, page, url, agent;

beforeAll(async () => {
  studio = startHawser(["studio", "--port", "0"], { home });
  [browser, agent] = [await launchChromium(), await handbookAgent({ pause })];
  while (!studio.output.stdout.endsWith("\n") && studio.child.exitCode === null) await sleep(20);
  url = studio.output.stdout.trim();
  const permissions = ["clipboard-read", "clipboard-write"];
  page = await browser.newPage({ viewport: { width: 1360, height: 820 }, permissions });
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "request",
    (request) => request.url().startsWith(url) || problems.push(`Asked for ${request.url()}`),
  );
  page.on("console", (message) => /Content Security/.test(message.text()) && problems.push(message.text()));
});
afterEach(() => expect(problems.splice(0)).toEqual([]));
afterAll(async () => {
  await browser?.close();
  studio.child.kill("SIGINT");
  await studio.exited;
  await tracer.close();
});

async function picture(name) {
  for (const colorScheme of pictures ? ["dark", "light"] : []) {
    mkdirSync(pictures, { recursive: true });
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: join(pictures, `${name}-${colorScheme}.png`) });
  }
}

const region = (name) => page.getByRole("region", { name, exact: true });
const button = (name) => page.getByRole("button", { name, exact: true });
const rows = () => page.locator("tbody tr");
const untilRows = (count) =>
  page.waitForFunction((wanted) => document.querySelectorAll("tbody tr").length === wanted, count);

test("says how to start, and shows a run of another process as it happens", async () => {
  await page.goto(url);
  await page.getByText("node --import @hawser/tracing/register app.js").waitFor();
  await picture("empty");
  const release = Promise.withResolvers();
  const waiting = traceable(() => release.promise, { name: "Nightly report", callbacks })("Berths in use");
  await rows().getByText("Running").waitFor();
  release.resolve("41 of 60");
  await waiting;
  await rows().getByText("41 of 60").waitFor();
  expect(await rows().getByText("Running").count()).toBe(0);
});

test("grows the bar of a step while it runs", async () => {
  const release = Promise.withResolvers();
  const wait = traceable(() => release.promise, { name: "Wait for the tide" });
  const waiting = traceable(() => wait(), { name: "Passage", callbacks })();
  await rows().getByText("Passage").click();
  const bar = page.getByRole("treeitem").last().locator(".track > .running");
  await page
    .locator(".ruler")
    .getByText(/^([3-9]|\d\d)[\d.]* s$/)
    .waitFor();
  expect(await bar.evaluate(({ style }) => parseFloat(style.width))).toBeGreaterThan(50);
  release.resolve("High water");
  await waiting;
  await region("Output").getByText("High water").waitFor();
  await tracer.deleteRun(decodeURIComponent(page.url().split("/").at(-1)));
  await page.goto(url);
});

test("opens the trace of a retrieval agent, takes feedback, and makes an example of it", async () => {
  const { runId } = await agent.invoke("How should I secure my berth in a gale?", {
    callbacks,
    runId: "web/100%",
    tags: ["web"],
    sessionId: "visitor-17",
  });
  await rows().getByText("How should I secure").click();
  await region("Output").getByText("double the bow and stern lines").waitFor();
  expect(page.url()).toBe(`${url}/runs/web%2F100%25`);
  const steps = await page
    .getByRole("treeitem")
    .evaluateAll((items) => items.map((item) => [item.ariaLevel, item.querySelector(".line").textContent]));
  expect(steps).toEqual([
    ["1", "Harbour guide"],
    ["2", "scripted:large"],
    ["2", "search_handbook"],
    ["3", "BM25Retriever"],
    ["2", "scripted:large"],
  ]);
  expect(await region("Retrieved documents").locator("strong").first().textContent()).toBe("weather.md");

  await button("Good").click();
  await page.getByLabel("Note", { exact: true }).fill("Right, though it leaves out the fenders.");
  await button("Add note").click();
  await region("Feedback").locator("p").getByText("fenders").waitFor();
  expect((await tracer.getRun(runId)).feedback).toMatchObject([
    { key: "rating", score: 1 },
    { key: "note", comment: "Right, though it leaves out the fenders." },
  ]);
  await page.getByRole("treeitem").first().click();
  await picture("run");
  await page.keyboard.press("b");
  await page.getByRole("button", { name: "Bad", pressed: true }).waitFor();
  expect((await tracer.getRun(runId)).feedback.filter(({ key }) => key === "rating")).toMatchObject([
    { score: 0 },
  ]);

  await page.keyboard.press("d");
  await page.getByLabel("Dataset", { exact: true }).fill("hard cases");
  await page.getByLabel("Expected answer").fill("Double the lines, and add fenders.");
  await picture("add");
  await button("Add").click();
  await page.getByRole("link", { name: "hard cases" }).waitFor();
  expect(await tracer.datasets.get("hard cases")).toMatchObject([
    {
      input: "How should I secure my berth in a gale?",
      expected: "Double the lines, and add fenders.",
    },
  ]);

  await page.getByRole("treeitem").last().click();
  await region("Prompt").getByText("Search it first.").waitFor();
  await button("Copy link").click();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await region("Reply").getByText("double the bow").waitFor();
  expect(await region("Prompt").locator("h4").allTextContents()).toEqual([
    "system",
    "user",
    "assistant",
    "tool",
  ]);
  await picture("prompt");
  await page.keyboard.press("k");
  await region("Documents").getByText("weather.md").waitFor();
});

test("compares two experiments, with the regression first", async () => {
  await runExperiments(tracer, pause);
  await page.keyboard.press("4");
  await page.getByLabel("Pick small model").check();
  await page.getByLabel("Pick large model").check();
  await picture("experiments");
  await button("Compare").click();
  await region("contains").getByText("1.00 → 0.80").waitFor();
  expect(await rows().first().locator("td").allTextContents()).toEqual([
    expect.stringMatching(/What does a berth cost.*Regressed/),
    expect.stringContaining("A berth costs 28 euros"),
    expect.stringMatching(/Visitors moor on pontoon C.*contains 0.00 ↓/),
  ]);
  await picture("compare");
  await button("Regressed 1").click();
  await untilRows(1);
  await button("Swap").click();
  await button("Improved 1").waitFor();
  await page.getByRole("link", { name: "small model" }).click();
  await untilRows(5);
  await picture("experiment");
});

test("searches, filters and opens runs from the keyboard", async () => {
  await agent.invoke("When is the next high tide?", { callbacks }).catch(() => {});
  await page.goto(url);
  await untilRows(13);
  await picture("list");
  await page.keyboard.press("/");
  await page.keyboard.type("GALE berth");
  await page.keyboard.press("Enter");
  await untilRows(1);
  await page.keyboard.press("j");
  await page.keyboard.press("Enter");
  await region("Retrieved documents").waitFor();
  await page.keyboard.press("Escape");
  expect(await page.getByRole("searchbox").inputValue()).toBe("GALE berth");
  await page.getByRole("searchbox").fill("");
  await page.getByLabel("Status").selectOption("error");
  await rows().getByText("The model is overloaded.").waitFor();
  await untilRows(1);
});

test("charts latency, tokens, cost and errors, and keeps the choice of dark", async () => {
  await page.goto(`${url}/charts`);
  await page.getByText("7.7% failed").waitFor();
  expect(await page.getByRole("figure").locator("h2").allTextContents()).toEqual([
    "Runs and errors",
    "Latency",
    "Tokens",
    "Cost",
  ]);
  const cost = Number(await page.getByRole("figure", { name: "Cost" }).locator("dd").textContent());
  expect(cost).toBeCloseTo((await tracer.stats()).cost, 4);
  await picture("charts");
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await background();
  await page.keyboard.press("t");
  await page.reload();
  expect([light, await background()]).toEqual(["rgb(246, 247, 248)", "rgb(15, 19, 22)"]);
});

test("shows markup as text, and exports a formula as text", async () => {
  const markup = '<img src="/x" onerror="document.title=1"><b>bold</b>';
  const find = traceable(async () => [{ pageContent: markup, metadata: { source: markup } }], {
    name: markup,
    kind: "retriever",
  });
  await traceable(async () => (await find(), markup), { callbacks, tags: ["markup"] })("=1+1");
  await page.goto(`${url}/?tag=markup`);
  await rows().getByText(markup).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(`,"'=1+1",`);
  await rows().click();
  await region("Retrieved documents").getByText(markup).first().waitFor();
  expect(await page.locator("main img, main b").count()).toBe(0);
});

test("shows a cited source by its place and its quotes", async () => {
  const metadata = { source: "lease.docx", marks: { unit: "paragraph" } };
  const source = {
    pageContent: "Rent is due.",
    metadata,
    location: "lease.docx, paragraph 3",
    quotes: ["is due"],
  };
  await traceable(() => ({ answer: "Yes.", sources: [source] }), { name: "cited", callbacks })();
  const [{ id }] = await tracer.listRuns({ search: "cited" });
  await page.goto(`${url}/runs/${id}`);
  await region("Output").getByText("lease.docx, paragraph 3").waitFor();
  expect(await region("Output").locator(".quote").textContent()).toBe("is due");
  expect(await region("Output").textContent()).not.toContain("marks");
});

test("leads from a paused run to its resumption, and back", async () => {
  const refunds = initializeAgent({
    model: new FakeChatModel({
      replies: [{ toolCalls: [{ name: "refund", input: { input: "50" } }] }, "Paid."],
    }),
    tools: [tool({ name: "refund", description: "Refunds.", needsApproval: true, run: () => "Done." })],
  });
  const { runId, pending } = await refunds.invoke("Refund order 7.", { callbacks });
  await refunds.resume(runId, [{ id: pending[0].id, decision: "approve" }], { callbacks });
  await page.goto(`${url}/runs/${runId}`);
  await region("Paused for approval").getByText("Calls refund").waitFor();
  await page.getByRole("link", { name: "List this run with its resumptions" }).click();
  await untilRows(2);
  await rows().getByText("Paid.").click();
  await region("Decisions").getByRole("link", { name: "an earlier run" }).click();
  await region("Input").getByText("Refund order 7.").waitFor();
});

test("shows the prompt of fallbacks, with a file by its name, no empty list of tools, and an empty reply", async () => {
  const model = new FakeChatModel({ replies: ["", "Read."] }).withFallbacks([]);
  const file = {
    type: "file",
    filename: "lease.pdf",
    mediaType: "application/pdf",
    data: "QUJD".repeat(3_000),
  };
  await initializeAgent({ model, tools: [] }).invoke([{ role: "user", content: [file] }], {
    callbacks,
    runId: "file",
  });
  await tracer.flush();
  await page.goto(`${url}/runs/file`);
  await page.getByRole("treeitem").nth(1).click();
  await region("Reply").getByText("Empty").waitFor();
  expect(await region("Prompt").textContent()).toBe(
    "Prompt CopyuserAttaches lease.pdf application/pdf, 9 kB",
  );
});

test("keeps a corrected object an object", async () => {
  await traceable(() => ({ berth: 4 }), { name: "typed", callbacks })("Which berth?");
  const [{ id }] = await tracer.listRuns({ search: "typed" });
  await page.goto(`${url}/runs/${id}`);
  await button("Add to dataset").click();
  await page.getByLabel("Dataset", { exact: true }).fill("typed");
  await page.getByLabel("Expected answer").fill('{ "berth": 5 }');
  await button("Add").click();
  await page.getByRole("link", { name: "typed" }).waitFor();
  expect((await tracer.datasets.get("typed"))[0].expected).toEqual({ berth: 5 });
});

test("fits a narrow window, and takes an empty filter in a link as none", async () => {
  await tracer.addFeedback("file", { key: "a long name of a judge ".repeat(5), score: 0.4 });
  await page.setViewportSize({ width: 400, height: 760 });
  for (const path of ["/?status=&tag=", "/experiments", "/datasets?name=handbook"]) {
    await page.goto(url + path);
    await rows().first().waitFor();
    const overflows = await page
      .locator("html, nav, main, table")
      .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth > box.clientWidth));
    expect(overflows).toEqual([false, false, false, false]);
  }
});
