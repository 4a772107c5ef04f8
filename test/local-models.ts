import { homedir } from "node:os";
import { join } from "node:path";

/** One cache for all integration tests, outside the repository, so that each model is fetched once. */
export const cacheDir = join(homedir(), ".cache", "hawser-tests", "models");

/** The hub names of the models that tests run. Take the smallest that serves. */
export const models = {
  /** Fluent and fast, but seldom right. For streaming, usage, aborts and the shape of JSON. */
  tinyChat: "HuggingFaceTB/SmolLM2-135M-Instruct",
  /** Calls a tool, and answers from a passage. */
  smallChat: "HuggingFaceTB/SmolLM2-360M-Instruct",
  /** For benchmarks. It is a download of 3.4 GB, so CI leaves it alone. */
  largeChat: "HuggingFaceTB/SmolLM2-1.7B-Instruct",
  englishEmbeddings: "sentence-transformers/all-MiniLM-L6-v2",
  multilingualEmbeddings: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
  /** Needs `query: ` and `passage: ` before its texts. */
  prefixedEmbeddings: "intfloat/e5-small-v2",
} as const;

/**
 * Passes as soon as `check` has passed for `least` of the cases. Processors round differently, which is enough
 * to turn a small model's close choices, so no single answer of its may decide a test.
 */
export async function expectMost<Case>(
  cases: readonly Case[],
  least: number,
  check: (item: Case, index: number) => Promise<void>,
): Promise<void> {
  const failures: string[] = [];
  for (const [index, item] of cases.entries()) {
    if (index - failures.length >= least) break;
    await check(item, index).catch((error: Error) => failures.push(`${String(item)}: ${error.message}`));
  }
  const report = `These cases failed, and ${least} of ${cases.length} must pass:\n${failures.join("\n")}`;
  if (cases.length - failures.length < least) throw new Error(report);
  if (failures.length > 0) console.warn(report);
}
