/** Writes `parts` beside `path` and renames them, so that a crash leaves the old file whole. */
export async function replaceFile(
  path: string,
  parts: Iterable<string | Uint8Array>,
  mode = 0o600,
): Promise<void> {
  const fs = process.getBuiltinModule("node:fs/promises");
  await fs.mkdir(process.getBuiltinModule("node:path").dirname(path), { recursive: true });
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    await fs.writeFile(draft, parts, { flush: true, mode });
    await fs.rename(draft, path);
  } finally {
    await fs.rm(draft, { force: true });
  }
}
