import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";

const STACK_BYTES = 256 * 1024;
/** QuickJS's flag for a script that may use `await` at its top level. It gives a promise of `{ value }`. */
const ASYNC_SCRIPT = 1 << 7;

/** Runs inside QuickJS, from its source. It sets up `console` and timers, and gives what the host calls. */
function prelude(print) {
  // The code may declare any of these names for itself.
  const { Array, ArrayBuffer, Date, Error, JSON, Map, Number, Promise, RegExp, Set, String } = globalThis;
  /** Whether JSON would show a value as `null` or `{}`, or not at all. */
  const isBeyondJson = (value) =>
    ["bigint", "undefined", "symbol"].includes(typeof value) ||
    (typeof value === "number" && !Number.isFinite(value)) ||
    [Error, RegExp, Promise].some((kind) => value instanceof kind);
  const show = (whole) => {
    if (typeof whole !== "object" || isBeyondJson(whole)) return String(whole);
    const outer = [];
    function plain(_key, value) {
      if (isBeyondJson(value)) return String(value);
      if (typeof value !== "object" || value === null) return value;
      while (outer.length > 0 && outer.at(-1).shown !== this) outer.pop();
      if (outer.some((one) => one.value === value)) return "[Circular]";
      const isList = value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
      outer.push({ value, shown: isList ? Array.from(value) : value });
      return outer.at(-1).shown;
    }
    try {
      return JSON.stringify(whole, plain);
    } catch {
      return String(whole);
    }
  };
  const log = (...values) => {
    if (typeof values[0] === "string" && values.length > 1) {
      const fill = (mark) => {
        if (mark === "%%") return "%";
        if (values.length === 0) return mark;
        return show(mark === "%i" ? Number.parseInt(values.shift()) : values.shift());
      };
      values.unshift(values.shift().replace(/%[sdifoO%]/g, fill));
    }
    print(`${values.map(show).join(" ")}\n`);
  };
  const assert = (holds, ...values) => (holds ? undefined : log("Assertion failed", ...values));
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log, assert };
  /** The ids that have not run or been cleared, and all the timers with the next one last. */
  const [waiting, timers] = [new Set(), []];
  let count = 0;
  globalThis.setTimeout = (callback, delay, ...values) => {
    const at = Date.now() + (Number(delay) || 0);
    let low = 0;
    for (let high = timers.length; low < high;) {
      const middle = (low + high) >> 1;
      if (timers[middle].at > at) low = middle + 1;
      else high = middle;
    }
    timers.splice(low, 0, { id: ++count, at, run: () => callback(...values) });
    waiting.add(count);
    return count;
  };
  globalThis.clearTimeout = (id) => void waiting.delete(id);

  let outcome;
  const fail = (error) => {
    const place = error instanceof Error ? (/code\.js:\d+/.exec(error.stack)?.[0] ?? "") : "";
    outcome = { error: show(error) + (place && ` (line ${place.slice(8)})`) };
  };
  return {
    watch(script) {
      script
        .then(({ value }) => value)
        .then((value) => (outcome ??= { value: value === undefined ? undefined : show(value) }))
        .catch(fail);
    },
    fail,
    /** Runs the timer that is due, and gives "ran" or "idle". Gives the outcome as JSON once nothing is left to do. */
    turn() {
      if (outcome?.error !== undefined || waiting.size === 0) {
        return JSON.stringify(outcome ?? { error: "The code waits for a promise that never settles." });
      }
      while (!waiting.has(timers.at(-1).id)) timers.pop();
      if (timers.at(-1).at > Date.now()) return "idle";
      const { id, run } = timers.pop();
      waiting.delete(id);
      try {
        run();
      } catch (error) {
        fail(error);
      }
      return "ran";
    },
  };
}

/** Runs JavaScript in QuickJS, which is given nothing of the host's but a way to print. */
export async function run({ code, memoryBytes }, host) {
  const runtime = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime();
  runtime.setMemoryLimit(memoryBytes);
  runtime.setMaxStackSize(STACK_BYTES);
  const context = runtime.newContext();
  const call = (target, ...values) =>
    context.unwrapResult(context.callFunction(target, context.undefined, ...values));
  // As JSON, because a string on its own is cut at its first NUL.
  const print = context.newFunction("print", (json) =>
    host.print(String(JSON.parse(context.getString(json)))),
  );
  const setUp = `((print, { stringify }) => (${prelude.toString()})((text) => print(stringify(text))))`;
  const guest = call(
    context.unwrapResult(context.evalCode(setUp)),
    print,
    context.getProp(context.global, "JSON"),
  );

  host.start();
  let outcome = "ran";
  try {
    const { error, value } = context.evalCode(code, "code.js", ASYNC_SCRIPT);
    call(context.getProp(guest, error ? "fail" : "watch"), error ?? value);
    for (const turn = context.getProp(guest, "turn"); outcome === "ran" || outcome === "idle";) {
      if (outcome === "idle") await new Promise((go) => setTimeout(go));
      context.unwrapResult(runtime.executePendingJobs());
      outcome = call(turn).consume((handle) => context.getString(handle));
    }
  } catch (error) {
    outcome = JSON.stringify({ error: String(error.message) });
  }
  const { value, error } = JSON.parse(outcome);
  if (/^(InternalError: )?out of memory/.test(error)) host.end({ limit: "memory" });
  host.end(
    error === undefined
      ? { value: value === undefined ? undefined : String(value) }
      : { error: String(error) },
  );
}
