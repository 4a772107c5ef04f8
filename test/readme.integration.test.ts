import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@jest/globals";
import { cacheDir } from "./local-models.ts";

test("the README's agent runs on the default local model", async () => {
  const [, code] = /^```ts\n(.*?)^```/ms.exec(readFileSync(new URL("../README.md", import.meta.url), "utf8"));
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--input-type=module-typescript", "-e", code],
    {
      cwd: new URL("../apps/examples", import.meta.url),
      env: { ...process.env, HAWSER_HOME: dirname(cacheDir) },
    },
  );
  expect(stdout).toContain("14:05");
});
