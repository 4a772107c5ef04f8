import type { AgentExecutor } from "@hawser/agents";
import type { RunOptions } from "@hawser/core";
import { buildAgent } from "../agent.ts";
import { type Flags, type Invocation, UsageError } from "../flags.ts";
import { chooseModel } from "../model.ts";
import { decideAndResume, showRun } from "../terminal/answer.ts";
import { Input } from "../terminal/input.ts";
import { listenersFor, note, reportError } from "../terminal/output.ts";
import { documentsAlone } from "../tools.ts";

async function reviewPending(
  agent: AgentExecutor,
  input: Input,
  flags: Flags,
  options: RunOptions,
): Promise<void> {
  for (const runId of (await agent.memory?.history.runs(options.sessionId)) ?? []) {
    const stored = await agent.getRun(runId);
    const result =
      stored?.status === "paused" ? await decideAndResume(agent, stored, input, flags, options) : undefined;
    if (result?.status === "stopped") throw new Error(result.message);
  }
}

async function takeTurn(
  agent: AgentExecutor,
  message: string,
  input: Input,
  flags: Flags,
  options: RunOptions,
): Promise<void> {
  let result = await showRun(agent.stream(message, options), flags);
  if (result.status === "paused")
    result = (await decideAndResume(agent, result, input, flags, options)) ?? result;
  if (result.status === "stopped") throw new Error(result.message);
  if (result.status === "paused") note("The call has not run. Type /pending to decide on it.");
}

/** `hawser chat`. Ctrl-C stops a reply, and at the prompt it leaves. */
export async function run({ flags, words, signal }: Invocation): Promise<void> {
  if (words.length > 0)
    throw new UsageError('chat takes no question. Type it at the prompt, or use "hawser ask".');
  const sessionId = flags.session ?? crypto.randomUUID().slice(0, 8);
  const [model, remembering] = [await chooseModel(flags), { ...flags, session: sessionId }];
  const fromDocuments = await documentsAlone(model, remembering, signal);
  const agent = fromDocuments ? undefined : await buildAgent(model, remembering, signal);
  const callbacks = listenersFor(flags);
  note(
    `Session: ${sessionId}${flags.session ? "" : ` (continue it with --session ${sessionId})`}. Ctrl-D leaves.`,
  );

  let turn: AbortController | undefined;
  const input = new Input(signal, () => (turn && !turn.signal.aborted ? turn.abort() : input.close()));
  try {
    for (let line: string | undefined = "/pending"; line !== undefined; line = await input.line("> ")) {
      const message = line.trim();
      if (message === "/exit" || message === "/quit") break;
      if (message === "") continue;
      turn = new AbortController();
      const options = { signal: AbortSignal.any([signal, turn.signal]), sessionId, callbacks };
      try {
        if (message === "/pending") await (agent && reviewPending(agent, input, flags, options));
        else
          await (agent ? takeTurn(agent, message, input, flags, options) : fromDocuments?.(message, options));
      } catch (error) {
        // A script's later lines depend on this one, while a person can try again.
        if (signal.aborted || !process.stdin.isTTY) throw error;
        if (turn.signal.aborted) note("Stopped.");
        else reportError(error);
      }
      turn = undefined;
    }
    signal.throwIfAborted();
  } finally {
    input.close();
  }
}
