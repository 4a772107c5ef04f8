import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { constants, createSecureServer } from "node:http2";
import { json } from "node:stream/consumers";
import { getCACertificates, setDefaultCACertificates } from "node:tls";
import { afterAll, expect, test } from "@jest/globals";
import { textOf } from "@hawser/core";
import { delta } from "../test/scripted.ts";
import { sse } from "../test/server.ts";
import { ChatOpenAI } from "./index.ts";

// Hosted services are reached over TLS, where Node speaks HTTP/2. A stream has more ways to end there.
const pem = execFileSync(
  "openssl",
  "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split(" "),
  { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] },
);
const trusted = getCACertificates();
setDefaultCACertificates([pem]);

const finish = (stream) => stream.end(sse([delta({ content: "." }, "stop"), "[DONE]"]).body);
const hungUp = Promise.withResolvers();

/** What the server does once it has sent the question back, by the model's name. */
const ENDINGS = {
  whole: finish,
  "a GOAWAY that lets it finish": (stream) => (stream.session.close(), finish(stream)),
  "an early end": (stream) => stream.end(),
  "a reset": (stream) => stream.destroy(new Error("reset")),
  "a reset with no error": (stream) => stream.close(constants.NGHTTP2_NO_ERROR),
  "a cancel": (stream) => stream.close(constants.NGHTTP2_CANCEL),
  "a lost connection": (stream) => stream.session.destroy(),
  silence: (stream) => stream.on("close", hungUp.resolve),
};

async function reply(stream) {
  stream.on("error", () => {});
  const { model, messages } = await json(stream.iterator({ destroyOnReturn: false }));
  stream.respond({ ":status": 200, "content-type": "text/event-stream" });
  const { body } = sse([delta({ content: messages[0].content })]);
  stream.write(body, () => setImmediate(() => ENDINGS[model](stream)));
}

const sessions = [];
const server = createSecureServer({ key: pem, cert: pem })
  .on("session", (session) => sessions.push(session))
  .on("stream", (stream) => void reply(stream));
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => {
  setDefaultCACertificates(trusted);
  server.close();
  for (const session of sessions) session.destroy();
});

const baseURL = `https://127.0.0.1:${server.address().port}/v1`;
const modelOf = (model) => new ChatOpenAI({ model, baseURL, maxRetries: 0 });

test("calls that overlap each get their own reply", async () => {
  const model = modelOf("whole");
  await model.invoke("Hello");
  const questions = Array.from({ length: 200 }, (_, index) => `Question ${index}`);
  const replies = await Promise.all(questions.map((question) => model.invoke(question)));
  expect(replies.map(textOf)).toEqual(questions.map((question) => `${question}.`));
});

test("a reply outlasts a GOAWAY", async () => {
  expect(textOf(await modelOf("a GOAWAY that lets it finish").invoke("Hello"))).toBe("Hello.");
});

test.each(["an early end", "a reset", "a reset with no error", "a cancel", "a lost connection"])(
  "a reply cut by %s is no answer, and the next call works",
  async (ending) => {
    await expect(modelOf(ending).invoke("Hello")).rejects.toMatchObject({ retryable: true });
    expect(textOf(await modelOf("whole").invoke("Again"))).toBe("Again.");
  },
);

test("leaving a stream closes it on the server", async () => {
  for await (const chunk of modelOf("silence").stream("Hello")) if (textOf(chunk) === "Hello") break;
  await expect(hungUp.promise).resolves.toBeUndefined();
});
