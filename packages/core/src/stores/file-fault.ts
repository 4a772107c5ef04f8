import { isRecord } from "../json.ts";

/** By the system's code. */
const FAULTS: Record<string, string> = {
  EACCES: "store_read_only",
  EDQUOT: "store_full",
  ENOSPC: "store_full",
  EPERM: "store_read_only",
  EROFS: "store_read_only",
};

/** The code of a store's error, for what the file system threw. */
export function fileFaultCode(cause: unknown): string {
  return FAULTS[String(isRecord(cause) && cause.code)] ?? "store_unavailable";
}
