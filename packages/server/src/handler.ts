import { checkCount, preview } from "@hawser/core";
import { Hono } from "hono";
import { Account } from "./account.ts";
import { Admission } from "./http/admission.ts";
import { readJson } from "./http/body.ts";
import { errorResponse, HttpError, json, toHttpError } from "./http/errors.ts";
import { eventStream } from "./http/event-stream.ts";
import { requireLocal, userOf } from "./http/user.ts";
import { describeApi } from "./openapi.ts";
import { checkOptions, type HandlerOptions, type Limits } from "./options.ts";
import { chatPage } from "./page.ts";
import { OPENAI_ROUTES } from "./routes/openai.ts";
import type { Route } from "./routes/route.ts";
import { RUN_ROUTES } from "./routes/runs.ts";
import { SESSION_ROUTES } from "./routes/sessions.ts";
import { UI_ROUTE } from "./routes/ui-messages.ts";

/** Answers web-standard requests. It never rejects. */
export interface Handler {
  (request: Request): Promise<Response>;
  /** The limits in force. */
  readonly limits: Limits;
  /** Refuses new requests and waits for running ones. Those still running after `timeout` ms (30,000) are aborted. */
  close(options?: { timeout?: number }): Promise<void>;
}

const ROUTES = [...RUN_ROUTES, ...SESSION_ROUTES, ...OPENAI_ROUTES, UI_ROUTE];

/** Serves an agent, a workflow, a chain or a model. A mistake in the options throws here. */
export function createHandler(options: HandlerOptions): Handler {
  const limits = checkOptions(options);
  const admission = new Admission(limits);
  const { onError = (error) => console.error("hawser: a request failed:", error) } = options;
  const explain = (error: unknown) => toHttpError(error, onError);

  async function serve(route: Route, request: Request, id = ""): Promise<Response> {
    const account = new Account(options.agent, await userOf(request, options));
    const place = admission.enter(account.userId, request.signal);
    const { cancellation } = place;
    let isStreaming = false;
    try {
      const body =
        route.method === "post"
          ? await readJson(request, limits, cancellation)
          : Object.fromEntries(new URL(request.url).searchParams);
      const reply = await route.handle({
        request,
        options,
        account,
        cancellation,
        report: onError,
        id,
        body,
      });
      if (!("produce" in reply)) return reply;
      isStreaming = true;
      return eventStream(reply, place, limits, explain);
    } finally {
      if (!isStreaming) place.leave();
    }
  }

  const base = options.basePath?.replace(/\/$/, "") ?? "";
  const app = new Hono({ strict: false }).basePath(base);
  let description: object | undefined;
  app.get("/health", () => {
    admission.requireOpen();
    return json({ status: "ok" });
  });
  app.get("/openapi.json", () => json((description ??= describeApi(ROUTES, options))));
  if (options.page) app.get("/", () => chatPage());
  for (const route of ROUTES) {
    const path = route.path.replace("{id}", ":id");
    app.on(route.method, path, ({ req }) =>
      serve(route, req.raw, req.param("id")).catch((error) => errorResponse(explain(error))),
    );
  }
  app.notFound(({ req }) =>
    errorResponse(
      new HttpError(
        404,
        "not_found",
        `There is no ${req.method} ${preview(req.path)}. ${base}/openapi.json lists what there is.`,
      ),
    ),
  );
  app.onError((error) => errorResponse(explain(error)));

  const handle = async (request: Request) => {
    try {
      if (!options.authenticate) requireLocal(request);
      return await app.fetch(request);
    } catch (error) {
      return errorResponse(explain(error));
    }
  };
  const close: Handler["close"] = async ({ timeout = 30_000 } = {}) =>
    admission.close(checkCount("timeout", timeout, 0));
  return Object.assign(handle, { limits, close });
}
