// Installs and builds the workspace with nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const { packageManager, engines } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

if (parseInt(process.versions.node) < parseInt(engines.node.replace(">=", ""))) {
  console.error(`Hawser needs Node ${engines.node}, and this is ${process.versions.node}. Upgrade Node.`);
  process.exit(1);
}

/** The environment of every tool, with telemetry off. */
export const env = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: "1",
  DO_NOT_TRACK: "1",
};

/** Runs pnpm, and exits if it fails. With `quiet`, its output is shown only then, and on stderr. */
export function pnpm(args, { cwd = root, quiet = false } = {}) {
  const { status, stdout, stderr, error } = spawnSync("npx", ["-y", packageManager, ...args], {
    cwd,
    env,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    shell: process.platform === "win32",
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  if (quiet) console.error(stdout, stderr);
  console.error(`"pnpm ${args.join(" ")}" failed.`, error?.message ?? "");
  process.exit(status ?? 1);
}

/** Installs the workspace in `folder`, or only what the package `name` needs, unless that is done already. */
export function install(folder = root, name = "") {
  const modules = join(folder, "node_modules");
  const stamp = join(modules, ".installed");
  const lockfile = readFileSync(join(folder, "pnpm-lock.yaml"), "utf8");
  if (existsSync(stamp) && [lockfile, name + lockfile].includes(readFileSync(stamp, "utf8"))) return;
  console.error("Installing…");
  // pnpm cannot take over what `npm install` has laid out.
  if (existsSync(join(modules, ".package-lock.json"))) rmSync(modules, { recursive: true });
  const filters = name ? [`--filter=${name}...`, "--filter=."] : [];
  pnpm(["install", "--frozen-lockfile", ...filters], { cwd: folder, quiet: true });
  writeFileSync(stamp, name + lockfile);
}

/** Installs, and builds what has changed: everything, or the package `name` and what it needs. */
export function build(name = "") {
  install(root, name);
  if (!existsSync(join(root, "apps/cli/dist"))) console.error("Building…");
  const filters = name ? [`--filter=${name}...`] : [];
  pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only", ...filters], { quiet: true });
}
