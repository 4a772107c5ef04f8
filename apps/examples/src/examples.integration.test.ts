import { afterAll, expect, test } from "@jest/globals";
import { ChatLocal } from "@hawser/local";
import { cacheDir, expectMost, models } from "../../../test/local-models.ts";

const model = new ChatLocal({ model: models.smallChat, cacheDir });
afterAll(() => model.close());

test("a real small model answers the examples rightly", async () => {
  const answers = Object.entries({
    "few-shot-chat": "cold",
    "zero-shot-agent": "6,?000",
    "docstore-agent": "1874",
    "self-ask-agent": "Port Anvil",
    "conversational-agent": "Marigold",
    "custom-parser-agent": "8760",
  });
  await expectMost(answers, 4, async ([name, answer]) => {
    expect(await (await import(`./${name}.ts`)).default(model)).toMatch(new RegExp(answer, "i"));
  });
});
