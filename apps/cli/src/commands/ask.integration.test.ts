import { expect, test } from "@jest/globals";
import { resolveModel } from "@hawser/local";
import { cacheDir, expectMost, models } from "../../../../test/local-models.ts";
import { hawser, tempFolder } from "../../test/hawser.ts";

const local = async () => ["--model", `local:${await resolveModel(models.smallChat, { cacheDir })}`];

test("a real model calls the calculator, and answers with its result", async () => {
  const { code, stdout, stderr } = await hawser([
    "ask",
    "What is (4.5*2.1)^2.2?",
    "--verbose",
    ...(await local()),
  ]);
  expect(stderr).toContain('< calculator "139.94');
  expect([code, stdout]).toEqual([0, expect.stringContaining("139.94")]);
});

test("a real model remembers a session in the next process", async () => {
  const home = tempFolder();
  await expectMost(["Ingrid", "Tomas", "Priya", "Kofi", "Mateo", "Hana"], 2, async (name, index) => {
    const chat = async (input) =>
      hawser(["chat", "--session", `s${index}`, "--tools", "none", ...(await local())], { home, input });
    await chat(`My name is ${name}.\n`);
    expect((await chat("What is my name?\n")).stdout).toContain(name);
  });
});
