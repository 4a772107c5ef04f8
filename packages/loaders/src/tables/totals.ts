import { toNumber } from "./cells.ts";
import type { RawCell, Row } from "./grid.ts";

const LABEL =
  /(?:^|\s)(?:grand\s)?(?:(?:sub|sous)[- ]?)?(?:totals?|totale|totaal|totaux|sum|summe|gesamt|suma|soma|итого|всего)(?:[\s:]|$)|[合总總小][计計]/iu;
const MARKS = [".", ","] as const;
type Mark = (typeof MARKS)[number];

/** What a run of rows comes to, by column. */
interface Tally extends Record<Mark, number[]> {
  rows: number;
  filled: number[];
  /** The least and the greatest number so far. */
  low: number[];
  high: number[];
}

/** `shaped` is whether the row's form, apart from its figures, is a total's. */
type Verdict = { kind: "total" | "doubtful" } | { kind: "data"; shaped: boolean };

const emptyTally = (): Tally => ({ rows: 0, filled: [], low: [], high: [], ".": [], ",": [] });
const isLabel = (cell: RawCell) => typeof cell === "string" && cell.length < 60 && LABEL.test(cell);
/** What a label says besides "total": the "East" of "East Total", or the "Energies" of a company. */
const subjectOf = (row: Row) =>
  String(row.cells.find(isLabel) ?? "")
    .replace(LABEL, " ")
    .replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, "");

function add(tally: Tally, { cells }: Row): void {
  tally.rows++;
  for (const [index, cell] of cells.entries()) {
    if (cell === "") continue;
    tally.filled[index] = (tally.filled[index] ?? 0) + 1;
    const number = toNumber(cell);
    if (!number) continue;
    for (const mark of MARKS) tally[mark][index] = (tally[mark][index] ?? 0) + (number[mark] ?? 0);
    const value = number["."] ?? number[","] ?? 0;
    tally.low[index] = Math.min(tally.low[index] ?? value, value);
    tally.high[index] = Math.max(tally.high[index] ?? value, value);
  }
}

/**
 * How many of a row's figures are sums of the rows between two tallies, and how many are not. A zero proves
 * nothing. `averages` is whether all the others lie among their columns' values, as an average or a rate does.
 */
function compare(figures: readonly RawCell[], from: Tally, to: Tally, rounded: boolean) {
  const count = to.rows - from.rows;
  let [sums, others, averages] = [0, 0, true];
  for (const [index, cell] of figures.entries()) {
    const number = toNumber(cell);
    if (!number) continue;
    const addsUp = MARKS.some((mark) => {
      const value = number[mark] ?? NaN;
      const sum = (to[mark][index] ?? 0) - (from[mark][index] ?? 0);
      // Each row may have been rounded to a cent or, under a plain label, to a whole number.
      const step = rounded && Number.isInteger(value) ? 0.5 : 0.005;
      return Math.abs(sum - value) <= Math.min(step * count, Math.abs(value) / 100) + 1e-6;
    });
    const value = number["."] ?? number[","] ?? 0;
    if (addsUp && value !== 0) sums++;
    if (addsUp) continue;
    others++;
    averages &&= value >= (to.low[index] ?? value) && value <= (to.high[index] ?? value);
  }
  return { sums, others, averages };
}

/**
 * Weighs a labelled row against a run of rows. The word "total" is also in names, so the less the row
 * looks like a total, the more of its figures must add up. `closes` is whether a total is due there.
 */
function judge(row: Row, last: Row, from: Tally, to: Tally, closes: boolean): Verdict {
  const count = to.rows - from.rows;
  const subject = subjectOf(row);
  const plain = subject === "" || last.cells.some((cell) => String(cell) === subject);
  const leavesGap = to.filled.some(
    (filled, index) => filled - (from.filled[index] ?? 0) === count && (row.cells[index] ?? "") === "",
  );
  const shaped = plain || leavesGap;
  // Numbers before the label identify the row, and 1 + 2 = 3 says nothing of it.
  const label = row.cells.findIndex(isLabel);
  const keyed =
    row.cells.slice(0, Math.max(0, label)).some(toNumber) && row.cells.slice(label).some(toNumber);
  const figures = row.cells.map((cell, index) => (keyed && index < label ? "" : cell));
  const { sums, others, averages } = compare(figures, from, to, plain);
  if (others === 0 && (sums > 0 || (plain && figures.some(toNumber)))) {
    if (shaped) return { kind: "total" };
    if (count > 1) return { kind: sums > 1 || (closes && !keyed) ? "total" : "doubtful" };
  }
  if (sums > 0 && count > 1 && (plain || closes)) {
    const signs = [plain, leavesGap, averages, sums > 1].filter(Boolean).length;
    if (signs > 0) return { kind: signs > 1 ? "total" : "doubtful" };
  }
  return { kind: "data", shaped };
}

/** Gives a verdict on each of `labelled` that totals the rows before it: all of them, or those since another total. */
function sweep(rows: readonly Row[], labelled: ReadonlySet<Row>, verdicts: Map<Row, Verdict>): void {
  const tally = emptyTally();
  const starts = [emptyTally()];
  const startRun = () => starts.at(-1)?.rows !== tally.rows && starts.push(structuredClone(tally));
  const end = rows.findLast((row) => row.cells.some(toNumber));
  const endsInTotal = end !== undefined && labelled.has(end);
  let [last, afterTotal]: [Row | undefined, boolean] = [undefined, false];
  // Searches that succeed pass each run once for each level. Those that fail must not take quadratic time.
  let reach = rows.length * 5;
  for (const row of rows) {
    if (row.apart && !labelled.has(row)) startRun();
    if (last && labelled.has(row) && verdicts.get(row)?.kind !== "total") {
      // Only a total of totals reaches far back.
      const near = [...starts.slice(0, 1), ...starts.slice(Math.max(1, starts.length - 3))];
      const runs = afterTotal && reach > 0 ? starts : near;
      for (const from of runs.toReversed()) {
        if (from.rows === tally.rows) continue;
        if (runs === starts) reach--;
        const verdict = judge(row, last, from, tally, endsInTotal);
        if (verdict.kind !== "data" || !verdicts.has(row)) verdicts.set(row, verdict);
        if (verdict.kind === "total") break;
      }
    }
    const verdict = verdicts.get(row);
    afterTotal = verdict?.kind === "total";
    if (!afterTotal) {
      add(tally, row);
      last = row;
    }
    // A total that stands above its rows also begins a run.
    const heads = verdict?.kind === "data" ? verdict.shaped : labelled.has(row);
    if (afterTotal || heads) startRun();
  }
}

/**
 * The totals and subtotals among rows, which a sum would count twice. They stand below or above their rows.
 * `doubtful` is a row that could be either, and `unmatched` one that says only "Total" and does not add up.
 */
export function findTotals(rows: readonly Row[]): { totals: Set<Row>; doubtful?: Row; unmatched?: Row } {
  const labelled = new Set(rows.filter(({ cells }) => cells.some(isLabel)));
  const verdicts = new Map<Row, Verdict>();
  const being = (kind: Verdict["kind"]) => [...labelled].filter((row) => verdicts.get(row)?.kind === kind);
  for (const order of [rows, rows.toReversed()])
    if (being("total").length < labelled.size) sweep(order, labelled, verdicts);
  return {
    totals: new Set(being("total")),
    doubtful: being("doubtful")[0],
    unmatched: being("data").find((row) => subjectOf(row) === "" && row.cells.some(toNumber)),
  };
}
