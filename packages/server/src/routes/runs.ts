import { toMessages } from "@hawser/core";
import { z } from "zod";
import { SessionId } from "../account.ts";
import { HttpError, json } from "../http/errors.ts";
import type { EventReply } from "../http/event-stream.ts";
import { fromClient, refuseForged, takesMessages } from "../input.ts";
import { chatJob, headersOf, type Job, newJob, resumedJob } from "../runs.ts";
import { endingInQuestion, MediaUrl, MOST_MESSAGES } from "./content.ts";
import { parse, route, type RouteInput } from "./route.ts";
import { list, object, RESULT, RUN } from "./shapes.ts";

const media = { type: z.enum(["image", "file"]), filename: z.string().optional() };
const Part = z.union([
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ ...media, url: MediaUrl, mediaType: z.string().optional() }),
  z.object({ ...media, data: z.string(), mediaType: z.string() }),
]);
const Message = z.object({
  role: z.enum(["system", "user", "assistant"]),
  content: z.union([z.string(), z.array(Part)]),
});

/** What an agent or a model takes. Tool calls and their results are never the client's to write. */
export const Conversation = z.union([z.string(), z.array(Message).max(MOST_MESSAGES)], {
  error: 'expected text, or messages such as [{ "role": "user", "content": "Hello" }]',
});

const Start = z
  .strictObject({
    input: z.unknown().optional(),
    message: z.string().optional(),
    sessionId: SessionId.optional(),
  })
  .refine(
    ({ input, message }) => input === undefined || message === undefined,
    "give input or message, not both",
  );

const Decision = z.discriminatedUnion("decision", [
  z.strictObject({ id: z.string(), decision: z.literal("approve") }),
  z.strictObject({ id: z.string(), decision: z.literal("reject"), reason: z.string().max(2_000).optional() }),
  z.strictObject({ id: z.string(), decision: z.literal("edit"), input: z.json() }),
]);

const EVENTS = "`start` with the ids, a `chunk` for each chunk, and last either `result` or `error`.";

async function start(visit: RouteInput<z.infer<typeof Start>>): Promise<Job> {
  const { options, body } = visit;
  if (body.message !== undefined)
    return chatJob(visit, endingInQuestion(toMessages(body.message)), body.sessionId);
  if (!takesMessages(options.agent)) refuseForged(body.input, options);
  const input = options.input ? await parse(options.input, body.input, "input") : body.input;
  if (!takesMessages(options.agent)) return newJob(visit, input, body.sessionId);
  const messages = endingInQuestion(toMessages(await parse(Conversation, input, "input")));
  return newJob(visit, fromClient(messages, options), body.sessionId);
}

async function asJson(job: Job): Promise<Response> {
  const { runId, sessionId } = job;
  return json({ ...(await job.perform()), runId, sessionId }, 200, headersOf(job));
}

function asEvents(job: Job): EventReply {
  const { runId, sessionId } = job;
  return {
    headers: headersOf(job),
    async produce(send) {
      send({ runId, sessionId }, "start");
      const outcome = await job.perform((chunk) => send(JSON.stringify(chunk) ?? "null", "chunk"));
      send({ ...outcome, runId, sessionId }, "result");
    },
    fail: (send, error) => send(error.body, "error"),
  };
}

/** Starting, resuming and rating runs. */
export const RUN_ROUTES = [
  route({
    name: "invoke",
    method: "post",
    path: "/invoke",
    summary: "Runs once, and gives the result.",
    body: Start,
    returns: RESULT,
    handle: async (visit) => asJson(await start(visit)),
  }),
  route({
    name: "stream",
    method: "post",
    path: "/stream",
    summary: "Runs once, and streams what happens.",
    body: Start,
    streams: EVENTS,
    handle: async (visit) => asEvents(await start(visit)),
  }),
  route({
    name: "listApprovals",
    method: "get",
    path: "/approvals",
    summary: "Lists your runs that wait for a decision.",
    returns: object({ runs: list(RUN) }),
    handle: async ({ account }) => json({ runs: await account.pausedRuns() }),
  }),
  route({
    name: "getRun",
    method: "get",
    path: "/runs/{id}",
    summary: "Says where a stored run stands.",
    returns: RUN,
    handle: async ({ account, id }) => json(await account.storedRun(id)),
  }),
  route({
    name: "resumeRun",
    method: "post",
    path: "/runs/{id}/resume",
    summary: "Decides on a paused run and continues it. With no decisions, continues one that was cut short.",
    body: z.strictObject({
      decisions: z.array(Decision).max(1_000).default([]),
      stream: z.boolean().optional(),
    }),
    returns: RESULT,
    streams: EVENTS,
    async handle(visit) {
      const job = await resumedJob(visit, visit.id, visit.body.decisions);
      return visit.body.stream ? asEvents(job) : asJson(job);
    },
  }),
  route({
    name: "addFeedback",
    method: "post",
    path: "/runs/{id}/feedback",
    summary: "Adds feedback to the trace of one of your runs.",
    body: z.strictObject({
      key: z.string().trim().min(1).max(100).default("user"),
      score: z.number().optional(),
      comment: z.string().max(10_000).optional(),
    }),
    async handle({ account, options, id, body }) {
      await account.requireRun(id);
      if (body.score === undefined && body.comment === undefined)
        throw new HttpError(400, "invalid_request", "Feedback needs a score or a comment.");
      if (!options.tracer)
        throw new HttpError(501, "no_tracer", "This server has no tracer to keep feedback in.");
      // A second vote replaces the first.
      await options.tracer.addFeedback(id, { ...body, id: `${id}:${body.key}` });
      return new Response(null, { status: 204 });
    },
  }),
];
