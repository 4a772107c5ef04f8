import { HawserError, type Tool, tool } from "@hawser/core";
import type { Language } from "./process.ts";
import { checkLimits, runCode, type SandboxLimits, type SandboxOptions, type SandboxResult } from "./run.ts";

export type { SandboxLimits, SandboxOptions, SandboxResult };

/** Runs JavaScript in QuickJS, with no reach to this machine's files, environment or network. */
export const runJavaScript = (code: string, options: SandboxOptions = {}): Promise<SandboxResult> =>
  runCode("javascript", code, options);

/** Runs Python in Pyodide, with no reach to this machine's files, environment or network. */
export const runPython = (code: string, options: SandboxOptions = {}): Promise<SandboxResult> =>
  runCode("python", code, options);

function codeTool(
  language: Language,
  title: string,
  print: string,
  given: SandboxLimits,
): Tool<string, string> {
  const limits = checkLimits(given);
  const reasons = {
    time: `ran for over ${limits.timeout} ms`,
    memory: `used over ${limits.memory} MB of memory`,
    output: `printed over ${limits.maxOutput} characters`,
  };
  return tool({
    name: language,
    description:
      `Runs ${title} code, and gives what it prints with ${print}. ` +
      "There are no packages, files or network, and nothing is kept between calls.",
    idempotent: true,
    async run(input, { signal }) {
      // Models put code in a fence.
      const code = /^```[a-z\d]*[ \t]*\r?\n(.*)```$/is.exec(input.trim())?.[1] ?? input;
      const result = await runCode(language, code, { ...limits, signal });
      const joined = (last = "") => [result.output.trimEnd(), last].filter(Boolean).join("\n");
      if (result.status === "error") throw new HawserError("code_failed", joined(result.error));
      if (result.status === "stopped") {
        throw new HawserError("code_stopped", joined(`The code was stopped: it ${reasons[result.limit]}.`));
      }
      return joined(result.value) || `The code ran, and printed nothing. Use ${print} to see a value.`;
    },
  });
}

/** A tool that runs a model's JavaScript in the sandbox. */
export const javascriptTool = (limits: SandboxLimits = {}): Tool<string, string> =>
  codeTool("javascript", "JavaScript", "console.log", limits);

/** A tool that runs a model's Python in the sandbox, with the standard library. */
export const pythonTool = (limits: SandboxLimits = {}): Tool<string, string> =>
  codeTool("python", "Python", "print", limits);
