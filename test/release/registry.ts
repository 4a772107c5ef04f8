import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { freePort } from "../ports.ts";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const tools = fileURLToPath(new URL("node_modules/", import.meta.url));

/** A user's environment: no key, and nothing of this workspace on the PATH. */
export const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_|pnpm_|NODE$|NODE_PATH|INIT_CWD|OPENAI_|ANTHROPIC_|HAWSER_|HF_TOKEN)/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

/** Runs a program as a user would, and gives its output. It throws with that output if the program fails. */
export async function run(cwd, program, args, env = {}) {
  try {
    return await promisify(execFile)(program, args, {
      cwd,
      env: { ...userEnv, ...env },
      maxBuffer: Infinity,
    });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Makes `folder` a git repository of the working tree as it stands. */
export async function copyRepository(folder) {
  const { stdout } = await run(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of stdout.split("\0"))
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(folder, file));
  await run(folder, "git", ["init", "-q", "-b", "main"]);
  await run(folder, "git", ["config", "user.name", "Release test"]);
  await run(folder, "git", ["config", "user.email", "test@example.org"]);
  await run(folder, "git", ["add", "-A"]);
  await run(folder, "git", ["commit", "-q", "-m", "Copy"]);
}

/** Starts an empty verdaccio on loopback, which anyone may publish to and which asks no other registry. */
export async function startRegistry(folder) {
  mkdirSync(folder);
  const config = {
    storage: "./storage",
    max_body_size: "50mb",
    web: { enable: false },
    packages: { "**": { access: "$all", publish: "$all" } },
    log: { type: "stdout", level: "error" },
  };
  writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
  const host = `127.0.0.1:${await freePort()}`;
  const child = spawn(
    process.execPath,
    [join(tools, "verdaccio/bin/verdaccio"), "-c", "config.yaml", "-l", host],
    { cwd: folder, stdio: "ignore" },
  );
  const exited = once(child, "exit");
  while (!(await fetch(`http://${host}/-/ping`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null) throw new Error("verdaccio did not start.");
    await sleep(100);
  }
  return { host, url: `http://${host}/`, close: () => (child.kill(), exited) };
}
