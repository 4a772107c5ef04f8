import { runInThisContext } from "node:vm";

// Jest gives tests a global object of their own, without the dispatcher that a real process has.
export const DISPATCHER = Symbol.for("undici.globalDispatcher.2");
// Node makes its dispatcher when a class of fetch is first used.
new Headers().has("any");
globalThis[DISPATCHER] = runInThisContext("globalThis")[DISPATCHER];
