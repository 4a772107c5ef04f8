// The model and the clients of the server's rows, in a process of their own so that the server is measured alone.
import { once } from "node:events";
import { Agent, createServer, request } from "node:http";
import { json, text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

const TOKENS = 50;
const frame = (delta, reason = null) =>
  `data: ${JSON.stringify({ id: "c", created: 1, model: "mock", choices: [{ index: 0, delta, finish_reason: reason }] })}\n\n`;
const tokensFor = (name, count) => Array.from({ length: count }, (_, index) => `${name}.${index} `);

/** While it is set, no reply starts until that many requests are open at once. */
let barrier;
const model = createServer((incoming, response) => {
  void json(incoming).then(async ({ messages }) => {
    const { content } = messages.at(-1);
    const name = typeof content === "string" ? content : content[0].text;
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (name === "hang") return response.write(frame({ content: "Well" }));
    const own = barrier;
    if (own && --own.missing === 0) own.resolve();
    await own?.promise;
    for (const token of tokensFor(name, own ? TOKENS : 3)) {
      own?.sentAt.set(token, performance.now());
      response.write(frame({ content: token }));
      if (own) await setTimeout(own.pace);
    }
    response.end(`${frame({}, "stop")}data: [DONE]\n\n`);
  });
});
await once(model.listen({ port: 0, host: "127.0.0.1", backlog: 4_096 }), "listening");

const agent = new Agent({ keepAlive: true });
async function post(url, user, body) {
  const headers = { "content-type": "application/json", authorization: user };
  const [response] = await once(
    request(url, { method: "POST", agent, headers }).end(JSON.stringify(body)),
    "response",
  );
  if (response.statusCode !== 200) throw new Error(`${response.statusCode}: ${await text(response)}`);
  return response;
}
const chatting = (name) => ({
  id: name,
  messages: [{ id: "m", role: "user", content: name, parts: [{ type: "text", text: name }] }],
});

const jobs = {
  /**
   * Opens `count` UI message streams at once, with a token each `pace` ms. Each must be exactly its own tokens,
   * in order, and end. A token's delay is from the model to the client.
   */
  async streams({ url, count, pace }) {
    const sentAt = new Map();
    barrier = { ...Promise.withResolvers(), missing: count, pace, sentAt };
    const delays = [];
    const read = async (response) => {
      let body = "";
      for await (const chunk of response.setEncoding("utf8")) {
        body += chunk;
        for (const [token] of chunk.matchAll(/user\d+\.\d+ /g))
          delays.push(performance.now() - sentAt.get(token));
      }
      return body;
    };
    const tally = { lost: 0, crossed: 0 };
    const one = async (name) => {
      const body = await post(`${url}/chat`, name, chatting(name)).then(read, () => "");
      const deltas = [...body.matchAll(/^data: (\{.*"text-delta".*)$/gm)]
        .map(([, data]) => JSON.parse(data).delta)
        .join("");
      if (deltas.split(" ").some((token) => token && !token.startsWith(`${name}.`))) tally.crossed++;
      else if (deltas !== tokensFor(name, TOKENS).join("") || !body.endsWith("data: [DONE]\n\n"))
        tally.lost++;
    };
    await Promise.all(Array.from({ length: count }, (_, index) => one(`user${index}`)));
    barrier = undefined;
    return { tally, delay: delays.sort((a, b) => a - b)[delays.length >> 1] };
  },

  /** Sends `count` requests from as many users, 32 at a time, over every protocol. One in fifty hangs up. */
  async requests({ url, count }) {
    const one = async (index) => {
      const name = crypto.randomUUID();
      if (index % 50 === 0) {
        for await (const chunk of await post(`${url}/stream`, name, { input: "hang" }))
          if (chunk.includes("Well")) return;
      }
      const [path, body] = [
        ["/invoke", { input: name }],
        ["/stream", { input: name }],
        ["/v1/chat/completions", { ...chatting(name), stream: true }],
        ["/chat", chatting(name)],
      ][index % 4];
      const reply = await text(await post(url + path, name, body));
      if (!reply.includes(`${name}.2`)) throw new Error(`A wrong reply: ${reply}`);
    };
    const queue = Array(count).keys();
    await Promise.all(
      Array.from({ length: 32 }, async () => {
        for (const index of queue) await one(index);
      }),
    );
    return {};
  },
};

process.on(
  "message",
  ({ job, ...settings }) => void jobs[job](settings).then((result) => process.send(result)),
);
process.on("disconnect", () => process.exit());
process.send(`http://127.0.0.1:${model.address().port}/v1`);
