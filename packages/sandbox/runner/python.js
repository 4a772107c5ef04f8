// Python can reach every JavaScript object around Pyodide. So Pyodide is loaded into a realm that has only
// the language's own objects: no `process`, `require`, `fetch`, `import()` or `eval`. Nothing of this realm
// goes in but two functions, held in a closure, that take and give strings.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { constants, createContext, runInContext } from "node:vm";

const asset = (name) => readFileSync(new URL(name, import.meta.resolve("pyodide/package.json")));

/** Pyodide's modules as scripts, with no way left to import another. */
function asScript(name, exported, returned) {
  const source = asset(name).toString();
  if (!exported.test(source))
    throw new Error(`${name} is not of the version of Pyodide that the sandbox knows.`);
  const body = source
    .replace(exported, returned)
    .replaceAll("import.meta.url", '"/"')
    .replace(/(?<![\w$.])import\(/g, "noImport(");
  return `(function (noImport) { "use strict"; ${body}\n})(async () => { throw new Error("There are no modules here."); })`;
}

/** Runs `code` as a prompt would, and gives how it ended, as JSON. */
const DRIVER = `
import json, linecache, os, sys, traceback, types
from pyodide.code import eval_code_async

async def drive(code):
    linecache.cache["code.py"] = (len(code), None, code.splitlines(True), "code.py")
    # unittest, doctest and pickle look for the code's names in this module.
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    # The output passes for a terminal, but is read as plain text.
    os.environ["NO_COLOR"] = "1"
    try:
        value = await eval_code_async(code, vars(main), filename="code.py")
        outcome = {} if value is None else {"value": value if isinstance(value, str) else repr(value)}
    except SystemExit as error:
        outcome = {"error": f"SystemExit: {error.code}"} if error.code else {}
    except MemoryError:
        outcome = {"limit": "memory"}
    except BaseException as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if frame.filename == "code.py"]
        text = "".join(report.format()).strip()
        if isinstance(error, ModuleNotFoundError):
            text = f"ModuleNotFoundError: No module named {error.name!r}. Only the standard library is here."
        outcome = {"error": text}
    sys.__stdout__.flush()
    sys.__stderr__.flush()
    return json.dumps(outcome)

drive
`;

/** The code can forge its outcome, so no field is trusted to be of the right type. */
function toOutcome(json) {
  const { value, error, limit } = JSON.parse(json);
  const asText = (field) => (typeof field === "string" ? field : undefined);
  return { value: asText(value), error: asText(error), limit: limit === "memory" ? limit : undefined };
}

/** Runs Python in Pyodide. */
export function run({ code }, host) {
  const realm = createContext(constants.DONT_CONTEXTIFY, { codeGeneration: { strings: false, wasm: true } });
  const inRealm = (source) => runInContext(source, realm);
  const decoder = new TextDecoder();
  const send = (kind, text) => {
    if (kind === "start") host.start();
    else if (kind === "end") host.end(toOutcome(text));
    else host.print(decoder.decode(Buffer.from(text, "latin1"), { stream: true }));
  };
  const { allocate, boot, turn } = inRealm(readFileSync(new URL("realm.js", import.meta.url), "utf8"))(
    send,
    (count) => randomBytes(count).toString("base64"),
  );
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) {
    const bytes = asset(name);
    new Uint8Array(allocate(name, bytes.length)).set(bytes);
  }
  boot(
    inRealm(asScript("pyodide.mjs", /export\{(\w+) as loadPyodide,\w+ as version\};/, "return $1;")),
    inRealm(asScript("pyodide.asm.mjs", /export default (\w+);/, "return $1;")),
    asset("pyodide-lock.json").toString(),
    DRIVER,
    code,
  );
  setInterval(() => turn(), 1);
}
