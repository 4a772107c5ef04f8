import { expect, test } from "@jest/globals";
import { hawser } from "../test/hawser.ts";

test("an older Node is told which one is needed", async () => {
  const pretend = 'Object.defineProperty(process.versions, "node", { value: "24.1.0" })';
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(pretend)}` };
  expect(await hawser(["--help"], { env })).toEqual({
    code: 1,
    stdout: "",
    stderr: "hawser needs Node 26 or later, and this is 24.1.0. Upgrade Node.\n",
  });
});
