import {
  after,
  Cancellation,
  HawserError,
  isRecord,
  type MaybePromise,
  messageOf,
  preview,
} from "@hawser/core";
import type { Example } from "./examples.ts";
import type { Score } from "./experiment.ts";

/** What an evaluator is given: the example, and what the target made of it. */
export interface EvaluatorInput<Input = unknown, Output = unknown, Expected = unknown> extends Example<
  Input,
  Expected
> {
  output: Output;
  /** The answer inside the output: an agent's `output`, a chain's `answer`, or the text of a reply. */
  answer: unknown;
  /** The tools that ran, in order. Those that another tool called are left out. */
  toolCalls: { name: string; input: unknown }[];
  signal: AbortSignal;
}

/** A score, where higher is better and true is 1. Undefined says that the evaluator does not apply. */
export type Verdict = number | boolean | { score: number | boolean; comment?: string } | undefined;

/** Scores one result. In a list of evaluators, the name of the function is the name of the score. */
export type Evaluator<Input = unknown, Output = unknown, Expected = unknown> = (
  result: EvaluatorInput<Input, Output, Expected>,
) => MaybePromise<Verdict>;

/** Evaluators in a list, or by the names of their scores. */
export type Evaluators<Input = unknown, Output = unknown, Expected = unknown> =
  | readonly Evaluator<Input, Output, Expected>[]
  | Readonly<Record<string, Evaluator<Input, Output, Expected>>>;

/** Gives an evaluator its name. */
export function named(name: string, evaluator: Evaluator): Evaluator {
  return Object.defineProperty(evaluator, "name", { value: name });
}

/** Each evaluator, by the name of its score. */
export function byName<I, O, E>(evaluators: Evaluators<I, O, E>): Map<string, Evaluator<I, O, E>> {
  const names = new Map<string, Evaluator<I, O, E>>();
  for (const [key, evaluator] of Object.entries(evaluators)) {
    if (typeof evaluator !== "function")
      throw new HawserError(
        "invalid_option",
        `An evaluator is a function, such as exactMatch(), not ${preview(evaluator)}.`,
      );
    const name = Array.isArray(evaluators) ? evaluator.name || `evaluator_${Number(key) + 1}` : key;
    if (names.has(name)) {
      throw new HawserError(
        "invalid_option",
        `Two evaluators are named "${name}". Name them yourself: evaluators: { first: …, second: … }.`,
      );
    }
    names.set(name, evaluator);
  }
  return names;
}

/** Runs an evaluator. Its failure or timeout is recorded, and never taken for a score. */
export async function scoreWith<I, O, E>(
  evaluator: Evaluator<I, O, E>,
  result: Omit<EvaluatorInput<I, O, E>, "signal">,
  outer: AbortSignal,
  timeout: number,
): Promise<Score | undefined> {
  const deadline = new Cancellation(undefined, outer);
  const cancelTimer = after(timeout, () =>
    deadline.abort(new Error(`There was no score within ${timeout} ms.`)),
  );
  try {
    const verdict = await deadline.race(Promise.resolve(evaluator({ ...result, signal: deadline.signal })));
    if (verdict === undefined) return undefined;
    const { score, comment } = isRecord(verdict) ? verdict : { score: verdict, comment: undefined };
    if (typeof score === "boolean" || Number.isFinite(score))
      return { score: Number(score), ...(typeof comment === "string" && { comment }) };
    const advice =
      typeof verdict === "function" ? "Call it first, as in exactMatch()" : "Give a number or a boolean";
    return { error: `The evaluator gave ${preview(verdict)}, which is not a score. ${advice}.` };
  } catch (error) {
    return { error: messageOf(error) };
  } finally {
    cancelTimer();
    deadline.dispose();
  }
}
