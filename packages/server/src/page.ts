const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 44rem; margin: 0 auto; padding: 0 1rem; height: 100dvh; display: flex; flex-direction: column; }
header, form { display: flex; gap: .5rem; align-items: center; padding: .75rem 0; }
h1 { flex: 1; margin: 0; font-size: 1.1rem; }
main { flex: 1; overflow-y: auto; }
p { white-space: pre-wrap; overflow-wrap: anywhere; margin: .75rem 0; }
p:empty { display: none; }
.user { margin-left: auto; width: fit-content; max-width: 80%; padding: .4rem .8rem; border-radius: .8rem; background: #8883; }
.note { font-size: .85rem; opacity: .7; }
.error { color: light-dark(#b00020, #ff8a80); }
.approval { padding: .6rem .8rem; border: 1px solid #888; border-radius: .5rem; }
input { flex: 1; min-width: 0; }
input, button { font: inherit; padding: .4rem .8rem; }
p button { margin-left: .5rem; padding: .1rem .6rem; }
`;

// Whatever comes from a user, a tool or a model is set as textContent, never as markup.
const SCRIPT = String.raw`
const [log, form, field, fresh] = ["main", "form", "input", "header button"].map((name) => document.querySelector(name));
const base = location.pathname.replace(/\/?$/, "/");
const given = new URLSearchParams(location.hash.slice(1)).get("token");
if (given) {
  if (given !== sessionStorage.token) delete sessionStorage.session;
  sessionStorage.token = given;
  history.replaceState(null, "", location.pathname);
}
addEventListener("hashchange", () => location.reload());

function add(className, textContent, parent = log, tag = "p") {
  const element = parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
  log.scrollTop = log.scrollHeight;
  return element;
}

async function call(path, body) {
  const headers = { "content-type": "application/json" };
  if (sessionStorage.token) headers.authorization = "Bearer " + sessionStorage.token;
  const response = await fetch(base + path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
  if (response.status === 401) throw new Error("You are not signed in. If you have a token, add #token=… to this address.");
  if (!response.ok) throw Object.assign(new Error((await response.json()).error.message), { status: response.status });
  return response;
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", read; !(read = await reader.read()).done; ) {
    const blocks = (rest + read.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      const match = /^event: (\w+)\ndata: (.*)$/s.exec(block);
      if (match) yield [match[1], JSON.parse(match[2])];
    }
  }
}

const describe = (name, input) => name + " " + JSON.stringify(input);
const textOf = ({ content }) => content.map((part) => (part.type === "text" ? part.text : "")).join("");
const answerOf = (output) => (typeof output === "string" ? output : output?.role ? textOf(output) : (output?.answer ?? JSON.stringify(output)));

function ask({ runId, pending }) {
  for (const card of log.querySelectorAll(".approval")) if (card.runId === runId) card.remove();
  for (const { id, tool, input } of pending) {
    const card = Object.assign(add("approval", "Allow " + describe(tool, input) + "?"), { runId });
    for (const [label, decision] of [["Approve", "approve"], ["Reject", "reject"]]) {
      add("", label, card, "button").onclick = async () => {
        card.hidden = true;
        card.hidden = await follow("runs/" + runId + "/resume", { decisions: [{ id, decision }], stream: true });
      };
    }
  }
}

async function follow(path, body) {
  let answer;
  form.inert = true;
  log.ariaBusy = "true";
  try {
    for await (const [event, data] of events(await call(path, body))) {
      if (event === "start" && data.sessionId) sessionStorage.session = data.sessionId;
      if (event === "error") throw new Error(data.error.message);
      if (event === "result") {
        if (data.status === "stopped") throw new Error(data.message);
        if (data.status === "paused") ask(data);
        else (answer ??= add("answer", "")).textContent = answerOf(data.output);
        return true;
      }
      const text = typeof data === "string" ? data : data?.type === "text" ? data.text : "";
      if (text) (answer ??= add("answer", "")).append(text);
      if (data?.type === "discard") answer = answer?.remove();
      if (data?.type === "tool-call") add("note", describe(data.name, data.input));
      log.scrollTop = log.scrollHeight;
    }
    throw new Error("The connection closed before the answer was whole.");
  } catch (error) {
    answer?.remove();
    add("error", error.message).role = "alert";
    return false;
  } finally {
    form.inert = false;
    log.ariaBusy = "false";
    field.focus();
  }
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const input = field.value;
  add("user", input);
  field.value = "";
  if (!(await follow("stream", { message: input, sessionId: sessionStorage.session }))) field.value = input;
};
fresh.onclick = () => {
  delete sessionStorage.session;
  location.reload();
};

try {
  const { runs } = await (await call("approvals")).json();
  const session = sessionStorage.session && (await call("sessions/" + encodeURIComponent(sessionStorage.session)).catch((error) => {
    if (error.status !== 404) throw error;
  }));
  for (const { messages } of session ? (await session.json()).turns : []) {
    add("user", textOf(messages.findLast(({ role }) => role === "user") ?? messages[0]));
    add("answer", textOf(messages.at(-1)));
  }
  runs.forEach(ask);
} catch (error) {
  add("error", error.message);
}
`;

/** A chat that streams, shows approvals and keeps its session across reloads. It loads nothing from elsewhere. */
export function chatPage(): Response {
  const nonce = crypto.randomUUID();
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Chat</title>
<link rel="icon" href="data:,">
<style nonce="${nonce}">${STYLE}</style>
<header><h1>Chat</h1><button>New chat</button></header>
<main role="log"></main>
<form><input aria-label="Message" autocomplete="off" autofocus required><button>Send</button></form>
<script type="module" nonce="${nonce}">${SCRIPT}</script>
</html>`;
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; connect-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'`;
  return new Response(html, {
    headers: {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": policy,
      "cache-control": "no-store",
    },
  });
}
