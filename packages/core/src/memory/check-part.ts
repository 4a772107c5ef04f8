import { HawserError, preview } from "../errors.ts";
import { isRecord } from "../json.ts";

/** Throws unless the option `name` is an object with `method`. `kind` says what it should be. */
export function checkPart(name: string, value: unknown, method: string, kind: string): void {
  if (isRecord(value) && typeof value[method] === "function") return;
  const given = isRecord(value) ? `an instance of ${value.constructor?.name}` : preview(value);
  throw new HawserError("invalid_option", `${name} must be ${kind}, but is ${given}.`);
}
