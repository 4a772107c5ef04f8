// When npm installs this repository from git, this lays out the command in dist/ with all that it needs.
import { globSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, pnpm, root } from "./workspace.mjs";

// pnpm runs this after its own install. npm runs it twice for a git address, and marks the first time.
const { npm_config_user_agent: agent = "", _PACOTE_NO_PREPARE_: isFirstTime } = process.env;

/** What the command never reads. npm would take longer to pack it than the rest of the install takes. */
const UNUSED = [
  "**/*.{map,ts,mts,cts}",
  "node_modules/node-llama-cpp/llama/gitRelease.bundle",
  // The runtime's Arm builds install on x64 too, for those who package an app for Arm.
  ...(process.arch === "x64" ? ["node_modules/@node-llama-cpp/*-arm*/**"] : []),
];

if (agent.startsWith("npm/") && !isFirstTime) {
  build("hawser");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  // npm packs neither symbolic nor hard links, so the layout must be flat and made of copies.
  pnpm(
    [
      "--filter=hawser",
      "--config.node-linker=hoisted",
      "--config.package-import-method=copy",
      "deploy",
      "--prod",
      "dist",
    ],
    { quiet: true },
  );
  for (const entry of globSync(UNUSED, { cwd: join(root, "dist"), withFileTypes: true }))
    if (entry.isFile()) rmSync(join(entry.parentPath, entry.name));
}
