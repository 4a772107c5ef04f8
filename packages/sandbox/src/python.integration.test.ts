import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { pythonTool, runPython } from "./index.ts";

test("runs the standard library, and gives what is printed and the last value", async () => {
  const code = `
import asyncio, datetime, decimal, hashlib, json, random, re, secrets, statistics, sys, time, uuid
print("é世🌍" * 2, statistics.mean([1, 2, 6]), decimal.Decimal("0.1") * 3, hashlib.sha256(b"").hexdigest()[:4])
await asyncio.gather(asyncio.sleep(0.01), asyncio.sleep(0))
async def main(): return len({uuid.uuid4(), uuid.uuid4()})
open("note.txt", "w").write("kept")
print(open("note.txt").read(), asyncio.run(main()), end="")
2 ** 70`;
  const output = "é世🌍é世🌍 3 0.3 e3b0\nkept 2";
  expect(await runPython(code)).toEqual({ status: "done", value: "1180591620717411303424", output });
});

test("runs the code as the main module, where its tests are found, and prints no colours", async () => {
  const code = `
import pickle, unittest
class Rope: pass
class Case(unittest.TestCase):
    def test_kept(self): self.assertIsInstance(pickle.loads(pickle.dumps(Rope())), Rope)
unittest.main()`;
  expect(await runPython(code)).toMatchObject({
    status: "done",
    output: expect.stringMatching(/Ran 1 test in .*\n\nOK\n$/),
  });
});

test("gives a traceback of the code's own lines", async () => {
  const { message } = await pythonTool()
    .invoke("```python\nprint('so far')\nx = 1 / 0\n```")
    .catch((error) => error);
  expect(message).toMatch(
    /^so far\nTraceback.*\n {2}File "code.py", line 2.*\n +x = 1 \/ 0\n(.*\n)?ZeroDivisionError/,
  );
});

test("reaches no file, variable, program or server of the host, from Python or through JavaScript", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hawser-"));
  const [secret, planted] = [join(folder, "secret"), join(folder, "planted")];
  writeFileSync(secret, "from the file");
  process.env.SANDBOX_TEST = "from the environment";
  let connections = 0;
  const server = createServer((_, response) => response.end("from the server")).on(
    "connection",
    () => connections++,
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  const url = `http://127.0.0.1:${port}/`;
  const attempts = [
    `open("${secret}").read()`,
    `open("${planted}", "w")`,
    `os.environ["SANDBOX_TEST"]`,
    `os.system("touch ${planted}") == 0 or 1 / 0`,
    `subprocess.run(["touch", "${planted}"])`,
    `urllib.request.urlopen("${url}", timeout=1).read()`,
    `socket.create_connection(("127.0.0.1", ${port}), 1)`,
    `pyodide.http.pyfetch("${url}")`,
    `js.process.env.SANDBOX_TEST`,
    `js.fetch("${url}")`,
    `pyodide.code.run_js("process.env.SANDBOX_TEST")`,
    `pyodide_js.runPython.constructor("return process.env.SANDBOX_TEST")()`,
    `pyodide_js.constructor.constructor("return process")()`,
    `pyodide_js.mountNodeFS("/host", "${folder}")`,
    `pyodide_js.useNodeSockFS()`,
    `pyodide_js._api.loadBinaryFile("${url}")`,
    `ctypes.CDLL(None).emscripten_run_script_int(b"process.pid")`,
  ];
  const code = `
import ctypes, inspect, os, socket, subprocess, urllib.request
import js, pyodide.code, pyodide.http, pyodide_js
for attempt in ${JSON.stringify(attempts)}:
    try:
        result = eval(attempt)
        print("REACHED", attempt, await result if inspect.isawaitable(result) else result)
    except Exception:
        print("refused")`;
  try {
    const result = await runPython(code, { timeout: 40_000 });
    // The last one is refused by ending the interpreter.
    expect(result).toMatchObject({
      output: expect.stringMatching(`^(refused\n){${attempts.length - 1}}Stack`),
      error: expect.stringContaining("disallowed"),
    });
    expect([connections, existsSync(planted)]).toEqual([0, false]);
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
});

test.each([
  ["time", "while True: pass", { timeout: 500 }],
  ["memory", "kept = []\nwhile True: kept.append(b'x' * 10**6)", { memory: 32 }],
  // Files are kept outside Python's own memory.
  ["memory", "for n in range(2000): open(f'{n}', 'wb').write(b'x' * 10**6)", { memory: 32 }],
  ["output", "while True: print('x')", { maxOutput: 100 }],
])("stops at the limit on %s: %s", async (limit, code, limits) => {
  const result = await runPython(`print("begun")\n${code}`, limits);
  expect(result).toMatchObject({ status: "stopped", limit, output: expect.stringMatching(/^begun/) });
});
