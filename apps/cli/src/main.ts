import { parseArgs } from "node:util";
import manifest from "../package.json" with { type: "json" };
import { type Command, COMMANDS } from "./commands.ts";
import { FLAGS, type Flags, UsageError } from "./flags.ts";
import { help } from "./help.ts";

const INTERRUPTED = 130;

function parse(name: string, command: Command, args: string[]): { flags: Flags; words: string[] } {
  const options = Object.fromEntries(command.flags.map((flag) => [flag, FLAGS[flag]]));
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return { flags: values, words: positionals };
  } catch (error) {
    const problem = error instanceof Error ? error.message.split(/\. |\n/, 1).join() : String(error);
    throw new UsageError(
      `${problem}. See "hawser ${name} --help". Put -- before text that starts with a dash.`,
    );
  }
}

async function main([name, ...args]: string[], signal: AbortSignal): Promise<void> {
  if (name === undefined || ["help", "--help", "-h"].includes(name))
    return console.log(help(COMMANDS[args[0] ?? ""]));
  if (name === "--version") return console.log(manifest.version);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command)
    throw new UsageError(`Unknown command "${name}". Use one of: ${Object.keys(COMMANDS).join(", ")}.`);
  const beforeText = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (beforeText.includes("--help") || beforeText.includes("-h")) return console.log(help(command));
  const invocation = { ...parse(name, command, args), signal };
  if (invocation.flags.json) (await import("./terminal/output.ts")).reserveOutput();
  const wantsTraces = invocation.flags.trace ?? /^(?:1|true)$/i.test(process.env.HAWSER_TRACE ?? "");
  if (wantsTraces && command.flags.includes("trace")) await (await import("./traces.ts")).traceEverything();
  await (await command.load()).run(invocation);
}

const interrupt = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) {
  process.on(name, () => (interrupt.signal.aborted ? process.exit(INTERRUPTED) : interrupt.abort()));
}
// The reader of a pipe has gone, as `head` does.
process.stdout.on("error", () => interrupt.abort());

try {
  await main(process.argv.slice(2), interrupt.signal);
} catch (error) {
  const { reportError, note } = await import("./terminal/output.ts");
  if (interrupt.signal.aborted) note("Stopped.");
  else reportError(error);
  process.exitCode = interrupt.signal.aborted ? INTERRUPTED : error instanceof UsageError ? 2 : 1;
}
