import { z } from "zod";
import { json } from "../http/errors.ts";
import { shownTurn } from "../tool-errors.ts";
import { route } from "./route.ts";
import { COUNT, list, object, TEXT } from "./shapes.ts";

const limit = z.coerce.number().int().min(1).max(1_000).default(100);

/** Listing, reading and deleting a user's conversations. */
export const SESSION_ROUTES = [
  route({
    name: "listSessions",
    method: "get",
    path: "/sessions",
    summary: "Lists your sessions by id. For more, pass `next` as `after`.",
    body: z.object({ after: z.string().default(""), limit }),
    returns: object({ sessions: list(object({ id: TEXT, turns: COUNT }, { time: COUNT })) }, { next: TEXT }),
    async handle({ account, options, body }) {
      const ids = (await account.sessions()).filter((id) => id > body.after);
      const sessions = [];
      for (const id of ids.slice(0, body.limit)) {
        const [last] =
          (await options.agent.memory?.history.turns(account.sessionKey(id), { from: -1 })) ?? [];
        sessions.push({ id, turns: last ? last.position + 1 : 0, time: last?.time });
      }
      return json({ sessions, next: ids.length > body.limit ? sessions.at(-1)?.id : undefined });
    },
  }),
  route({
    name: "getSession",
    method: "get",
    path: "/sessions/{id}",
    summary: "Gives a session's turns from the position `from`, or else the latest.",
    body: z.object({ from: z.coerce.number().int().optional(), limit }),
    returns: object({
      id: TEXT,
      turns: list(
        object(
          { position: COUNT, time: COUNT, messages: list(object({ role: TEXT, content: list({}) })) },
          { runId: TEXT },
        ),
      ),
    }),
    async handle({ account, options, id, body: { limit, from = -limit } }) {
      const history = await account.historyOf(id);
      const turns = await history.turns(account.sessionKey(id), { from, limit });
      return json({ id, turns: turns.map((turn) => shownTurn(turn, options)) });
    },
  }),
  route({
    name: "deleteSession",
    method: "delete",
    path: "/sessions/{id}",
    summary: "Erases a session with its runs and traces.",
    async handle({ account, options, id }) {
      await account.historyOf(id);
      // The traces go first, so that a deletion which fails can be asked for again.
      await options.tracer?.deleteSession?.(account.sessionKey(id));
      await account.deleteSession(id);
      return new Response(null, { status: 204 });
    },
  }),
];
