import { spawn } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A language that the sandbox runs. */
export type Language = "javascript" | "python";

const HOME = fileURLToPath(new URL("..", import.meta.url));

/** Where `name` is installed for the package in `folder`, and where that leads if it is a link. */
function installed(name: string, folder: string): [link: string, real: string] {
  const places = createRequire(join(folder, "package.json")).resolve.paths(name) ?? [];
  const link = places.map((place) => join(place, name)).find(existsSync);
  if (!link) throw new Error(`The sandbox cannot find the package ${name}. Install @hawser/sandbox again.`);
  return [link, realpathSync(link)];
}

/** The only files that the process may read: its own, and its interpreter's. */
function readable(language: Language): string[] {
  const own = [join(HOME, "runner"), join(HOME, "package.json")];
  if (language === "python") return [...own, ...installed("pyodide", HOME)];
  return ["quickjs-emscripten-core", "@jitl/quickjs-wasmfile-release-sync"].reduce((paths, name) => {
    const [link, real] = installed(name, HOME);
    return [...paths, link, real, ...installed("@jitl/quickjs-ffi-types", real)];
  }, own);
}

/** Starts a process that has no environment, may not write, connect, start programs or evaluate text, and reads little. */
export function startRunner(language: Language, megabytes: number) {
  const flags = [
    "--permission",
    ...new Set(readable(language).map((path) => `--allow-fs-read=${path}`)),
    // For the watchdog.
    "--allow-worker",
    "--disallow-code-generation-from-strings",
    "--frozen-intrinsics",
    "--no-warnings",
    `--max-old-space-size=${2 * megabytes + 256}`,
  ];
  const runner = join(HOME, "runner", "main.js");
  // The variable makes Electron's binary act as Node.
  const env = process.versions.electron ? { ELECTRON_RUN_AS_NODE: "1" } : {};
  return spawn(process.execPath, [...flags, runner], { env, cwd: dirname(runner), windowsHide: true });
}
