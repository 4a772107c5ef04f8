import { HawserError, messageOf, preview } from "@hawser/core";
import { faultOf } from "../protocol.ts";

/** How Temporal fails an update whose workflow was terminated under it. */
const TERMINATED = "AcceptedUpdateCompletedWorkflow";

function causesOf(error: unknown): unknown[] {
  return error instanceof Error && error.cause ? [error, ...causesOf(error.cause)] : [error];
}

const isStop = (error: unknown) =>
  error instanceof Error &&
  (error.name === "CancelledFailure" || ("type" in error && error.type === TERMINATED));

/** The error for a failed call to Temporal, whose own says only "Workflow Update failed". */
export function toError(cause: unknown, runId: string): HawserError {
  const fault = faultOf(cause);
  if (fault) return new HawserError(fault.code, fault.message, { cause });
  const causes = causesOf(cause);
  const fix = `It is stored, and resume(${JSON.stringify(runId)}) goes on with it.`;
  if (causes.some(isStop)) {
    const message = `The run was stopped by another caller, or in Temporal. ${fix}`;
    return new HawserError("run_cancelled", message, { cause });
  }
  const reason = messageOf(causes.at(-1)).replace(/[.\s]+$/, "");
  return new HawserError("temporal_failed", `Temporal failed to take the run further: ${reason}. ${fix}`, {
    cause,
  });
}

/** Temporal accepts a payload that it later cannot hand to an activity, and the run would then hang. */
export function checkPayload(code: string, what: string, value: unknown, mostBytes: number): void {
  const refusal = (problem: string) =>
    new HawserError(code, `${what} pass through Temporal, so they must be ${problem}.`);
  let size: number;
  try {
    size = Buffer.byteLength(JSON.stringify(value));
  } catch (error) {
    throw refusal(`JSON, but ${preview(value)} is not: ${messageOf(error)}`);
  }
  if (size > mostBytes)
    throw refusal(`${mostBytes} bytes at most, but are ${size}. Store the data, and pass its id`);
}
