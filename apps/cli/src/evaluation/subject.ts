import { existsSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { type ChatModel, isRecord, messageOf } from "@hawser/core";
import * as tracing from "@hawser/tracing";
import type { Evaluator, Target } from "@hawser/tracing";
import { type FlagName, type Flags, listFlag, UsageError } from "../flags.ts";
import { chooseModel, namesProvider } from "../model.ts";

/** What is evaluated, and how. */
export interface Subject {
  name: string;
  target: Target<unknown, unknown>;
  evaluators: Record<string, Evaluator>;
}

/** The evaluators that need an expected answer. */
const COMPARING = new Set(["exact_match", "contains", "f1", "similarity"]);

type Maker = (
  flags: Flags,
  signal: AbortSignal,
  model: () => Promise<ChatModel>,
) => Evaluator | Promise<Evaluator>;

const EVALUATORS: Record<string, Maker> = {
  exact_match: () => tracing.exactMatch(),
  contains: () => tracing.contains(),
  f1: () => tracing.f1(),
  json: () => tracing.jsonMatch(),
  trajectory: () => tracing.trajectory(),
  async similarity(flags, signal) {
    const embeddings = await (await import("../documents/embedder.ts")).chooseEmbedder(flags, signal);
    if (!embeddings) throw new UsageError("similarity needs an embedding model. Name one with --embeddings.");
    return tracing.embeddingSimilarity({ embeddings });
  },
  async judge({ judge, criteria, "base-url": baseURL }, _, model) {
    // A judge that names its provider is that provider's own, and a bare id is on the server of --base-url.
    const own = judge && {
      model: judge,
      "base-url": namesProvider(judge) ? undefined : baseURL,
    };
    return tracing.modelJudge({ model: await (own ? chooseModel(own) : model()), criteria });
  },
};

async function load(file: string): Promise<Subject> {
  if (!existsSync(file)) throw new UsageError(`There is no file "${file}".`);
  const { default: target, evaluators = {} } = await import(pathToFileURL(file).href).catch(
    (cause: unknown) => {
      throw new Error(`Cannot load ${file}: ${messageOf(cause)}`, { cause });
    },
  );
  if (target === undefined || !isRecord(evaluators)) {
    throw new UsageError(
      `${file} must export an agent, a chain or a function as its default, and may export evaluators as { name: function }.`,
    );
  }
  // evaluate checks that each is a function.
  return { name: basename(file), target, evaluators: evaluators as Subject["evaluators"] };
}

async function agentOf(model: ChatModel, flags: Flags, signal: AbortSignal): Promise<Subject> {
  const docs = (await import("../tools.ts")).docsAlone(flags);
  const target =
    docs === undefined
      ? await (await import("../agent.ts")).buildAgent(model, flags, signal)
      : await (await import("../documents/questions.ts")).chainFor(docs, model, flags, signal);
  return { name: model.name, target, evaluators: {} };
}

/** A flag that did nothing would let two experiments seem to differ in it. */
function checkUsed(flags: Flags, evaluators: readonly string[]): void {
  const given = (...names: FlagName[]) => names.find((name) => flags[name] !== undefined);
  const judges = evaluators.includes("judge");
  const forJudge = judges ? undefined : given("judge", "criteria");
  if (forJudge) throw new UsageError(`--${forJudge} has no effect without --evaluators judge.`);
  if (flags.target === undefined) return;
  const forAgent =
    given("tools", "mcp", "agent", "instructions", "max-iterations", "docs", "top") ??
    (judges && flags.judge === undefined ? undefined : given("model"));
  if (forAgent) throw new UsageError(`--${forAgent} has no effect on a --target. Set it in ${flags.target}.`);
}

/** The file of `--target`, or else the agent that the flags describe, with the evaluators that they name. */
export async function subjectOf(
  flags: Flags,
  signal: AbortSignal,
): Promise<Subject & { comparing: string[] }> {
  const named = listFlag(flags.evaluators)?.map((name) => name.replace(/^exact(?:-match)?$/, "exact_match"));
  const unknown = named?.find((name) => !Object.hasOwn(EVALUATORS, name));
  if (unknown !== undefined)
    throw new UsageError(
      `Unknown evaluator "${unknown}". Use some of: ${Object.keys(EVALUATORS).join(", ")}.`,
    );
  checkUsed(flags, named ?? []);
  let chosen: Promise<ChatModel> | undefined;
  const model = () => (chosen ??= chooseModel(flags));
  const subject =
    flags.target === undefined ? await agentOf(await model(), flags, signal) : await load(flags.target);
  const evaluators = { ...subject.evaluators };
  const wanted = named ?? (Object.keys(evaluators).length > 0 ? [] : ["contains"]);
  // Each name has been checked against the table.
  for (const name of wanted) evaluators[name] = await (EVALUATORS[name] as Maker)(flags, signal, model);
  return { ...subject, evaluators, comparing: wanted.filter((name) => COMPARING.has(name)) };
}
