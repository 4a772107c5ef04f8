import { isHawserError, isModelError, isRecord, messageOf } from "@hawser/core";
import { ApplicationFailure, Context } from "@temporalio/activity";
import { FAULT_PREFIX } from "../protocol.ts";
import { Busy } from "../runs/hold.ts";

const HEARTBEAT = 500;
const LONGEST_MESSAGE = 4_000;
const LONGEST_BACKOFF = 30_000;

function toFailure(error: unknown, modelFailures: number, modelAttempts: number): ApplicationFailure {
  const code = isRecord(error) && typeof error.code === "string" ? error.code : "failed";
  const isBusy = error instanceof Busy;
  // A step's error has a key. Its workflow has seen it, and would only throw it again.
  const isOutage = isHawserError(error, "store_unavailable") && !("key" in error);
  const isPassing = isModelError(error) && error.retryable && modelFailures < modelAttempts;
  return ApplicationFailure.create({
    type: FAULT_PREFIX + code,
    message: messageOf(error).slice(0, LONGEST_MESSAGE).toWellFormed(),
    nonRetryable: !isBusy && !isOutage && !isPassing,
    nextRetryDelay: isBusy
      ? Math.min(100 * Context.current().info.attempt, 1_000)
      : isModelError(error)
        ? error.retryAfter || Math.min(1_000 * 2 ** (modelFailures - 1), LONGEST_BACKOFF)
        : undefined,
    category: isBusy ? "BENIGN" : undefined,
  });
}

/** Runs `work` as the current activity: with a heartbeat, a signal, and failures that say whether to try again. */
export async function asActivity<T>(
  modelAttempts: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const context = Context.current();
  const abort = new AbortController();
  // Temporal's count of attempts includes waits for a session or the store, so the heartbeat carries this one.
  let modelFailures = Number(context.info.heartbeatDetails ?? 0);
  const timer = setInterval(() => context.heartbeat(modelFailures), HEARTBEAT);
  context.cancelled.catch((reason: unknown) => {
    // A worker that shuts down lets its steps finish, since a tool that is cut short has an unknown outcome.
    if (!context.cancellationDetails?.workerShutdown) abort.abort(reason);
  });
  try {
    return await work(abort.signal);
  } catch (error) {
    abort.signal.throwIfAborted();
    if (isModelError(error)) context.heartbeat(++modelFailures);
    throw toFailure(error, modelFailures, modelAttempts);
  } finally {
    clearInterval(timer);
  }
}
