import { isHawserError, isModelError } from "@hawser/core";

/** A failure that the client is told of in full. */
export class HttpError extends Error {
  readonly status: number;
  readonly code: string;
  readonly details: object | undefined;

  constructor(status: number, code: string, message: string, details?: object) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }

  /** In the form that OpenAI's clients read. */
  get body(): object {
    const type = this.status < 500 ? "invalid_request_error" : "server_error";
    return { error: { code: this.code, message: this.message, type, ...this.details } };
  }
}

/** What does not exist and what is another user's get the same answer. */
export const notFound = (what: "run" | "session") =>
  new HttpError(404, `${what}_not_found`, `There is no such ${what}.`);

/** Hawser's errors that a request can cause. */
const CLIENT_FAULTS = new Map([
  ["invalid_input", 400],
  ["invalid_message", 400],
  ["invalid_decision", 400],
  ["missing_variable", 400],
  ["unsupported", 400],
  ["already_decided", 409],
  ["run_conflict", 409],
  ["run_cancelled", 409],
]);

/** What the client is told. Any other error may hold a path, a query or a key, so only `report` sees it. */
export function toHttpError(error: unknown, report: (error: unknown) => void): HttpError {
  if (error instanceof HttpError) return error;
  if (isHawserError(error, "run_not_found")) return notFound("run");
  if (isHawserError(error, "context_length"))
    return new HttpError(
      400,
      error.code,
      "The conversation is too long for the model. Send less, or start another.",
    );
  const status = isHawserError(error) && CLIENT_FAULTS.get(error.code);
  if (status) return new HttpError(status, error.code, error.message);
  report(error);
  if (isModelError(error) || isHawserError(error, "incomplete_reply"))
    return new HttpError(
      502,
      `model_${error.code}`,
      "The model gave no whole reply. The server's log has the cause.",
    );
  return new HttpError(500, "internal", "The request failed. The server's log has the cause.");
}

/** An error as a response. */
export function errorResponse(error: HttpError): Response {
  const { status } = error;
  const isBusy = status === 429 || status === 503;
  // OpenAI's clients repeat a 409 or a 5xx unless told not to, and the run may have called tools already.
  const headers: Record<string, string> =
    isBusy && !error.details ? { "retry-after": "1" } : { "x-should-retry": "false" };
  if (status === 401) headers["www-authenticate"] = "Bearer";
  return json(error.body, status, headers);
}

/** A JSON response that no cache keeps. */
export function json(value: unknown, status = 200, headers?: Record<string, string>): Response {
  return Response.json(value, {
    status,
    headers: { "cache-control": "no-store", "x-content-type-options": "nosniff", ...headers },
  });
}
