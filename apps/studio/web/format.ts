const NONE = "–";
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Milliseconds, in the unit that suits them. */
export function duration(ms: number | undefined): string {
  if (ms === undefined) return NONE;
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${Number((ms / 1_000).toPrecision(3))} s`;
  return ms < 3_600_000
    ? `${Number((ms / 60_000).toFixed(1))} min`
    : `${Number((ms / 3_600_000).toFixed(1))} h`;
}

/** How long a run took, if it has ended. */
export const elapsed = (run: { startTime: number; endTime?: number }) =>
  run.endTime === undefined ? undefined : run.endTime - run.startTime;

/** A count: exact while it is short. */
export const count = (value: number | undefined) =>
  value === undefined ? NONE : value < 10_000 ? value.toLocaleString("en") : compact.format(value);

/** Bytes, roughly. */
export const size = (bytes: number) =>
  bytes < 999_500 ? `${Math.ceil(bytes / 1_000)} kB` : `${Number((bytes / 1e6).toFixed(1))} MB`;

/** The tokens in and out together. */
export const tokens = ({ inputTokens, outputTokens }: { inputTokens?: number; outputTokens?: number } = {}) =>
  count(
    inputTokens === undefined && outputTokens === undefined
      ? undefined
      : (inputTokens ?? 0) + (outputTokens ?? 0),
  );

/** A cost. It has no sign, since prices are in the user's own currency. */
export const cost = (value: number | undefined) =>
  value === undefined
    ? NONE
    : value === 0 || value >= 1
      ? value.toFixed(2)
      : value < 5e-6
        ? "<0.00001"
        : value.toFixed(5);

/** A score, to two places. */
export const score = (value: number | undefined) => value?.toFixed(2) ?? NONE;

/** A change of score, with its sign. */
export const signed = (value: number) =>
  `${value > 0 ? "+" : value < 0 ? "−" : ""}${Math.abs(value).toFixed(2)}`;

/** The time of day if it is today, and otherwise the date too. */
export function moment(time: number): string {
  const date = new Date(time);
  if (date.toDateString() === new Date().toDateString()) return date.toLocaleTimeString();
  return date.toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** Any value as text. */
export const asText = (value: unknown, indent?: number) =>
  typeof value === "string" ? value : (JSON.stringify(value, undefined, indent) ?? "");

/** A count with its noun. */
export const plural = (number: number, noun: string) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
