import { useEffect, useRef, useState } from "react";
import type { OutlineRow } from "../../src/api.ts";
import { duration, elapsed } from "../format.ts";
import { useKeys } from "../keys.ts";
import { Kind, Status } from "../parts/basics.tsx";

const DEEPEST_INDENT = 8;
/** A killed process leaves its runs open for good, and their bars must not squeeze out the others. */
const LONGEST_SILENCE = 10 * 60_000;

/** Where the timeline ends: at the last news of the trace or, while it runs, now. */
function useEnd(rows: OutlineRow[]): number {
  const [now, setNow] = useState(Date.now);
  const latest = rows.reduce((time, row) => Math.max(time, row.endTime ?? row.startTime), 0);
  const isLive = now - latest < LONGEST_SILENCE && rows.some((row) => row.status === "running");
  useEffect(() => {
    const timer = isLive ? setInterval(() => setNow(Date.now()), 1_000) : undefined;
    return () => clearInterval(timer);
  }, [isLive]);
  return isLive ? Math.max(latest, now) : latest;
}

/** The tree of a trace. Each run has a bar for when it ran, which is pale until its first token. */
export function Timeline({
  rows,
  selected,
  onSelect,
}: {
  rows: OutlineRow[];
  selected: string;
  onSelect: (id: string) => void;
}) {
  const current = useRef<HTMLDivElement>(null);
  const start = rows[0]?.startTime ?? 0;
  const end = useEnd(rows);
  const share = (ms: number) => `${(100 * ms) / Math.max(1, end - start)}%`;
  const move = (step: number) => () =>
    onSelect(rows[rows.findIndex((row) => row.id === selected) + step]?.id ?? selected);
  useKeys({ j: move(1), k: move(-1) });
  useEffect(() => {
    if (document.activeElement?.closest("[role=tree]")) current.current?.focus();
    current.current?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  return (
    <div className="timeline">
      <div className="ruler">
        <span>Steps</span>
        <span>
          <span>0</span>
          <span>{duration(end - start)}</span>
        </span>
      </div>
      <div
        role="tree"
        aria-label="Steps"
        onKeyDown={(event) => {
          const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
          if (step) event.preventDefault();
          if (step) move(step)();
        }}
      >
        {rows.map((row) => (
          <div
            key={row.id}
            ref={row.id === selected ? current : undefined}
            role="treeitem"
            aria-level={row.depth + 1}
            aria-selected={row.id === selected}
            tabIndex={row.id === selected ? 0 : -1}
            onClick={() => onSelect(row.id)}
          >
            <span className="name">
              {row.depth > 0 && (
                <span className="guides" style={{ width: Math.min(row.depth, DEEPEST_INDENT) * 16 }} />
              )}
              <Kind kind={row.kind} />
              <span className="line" title={row.name}>
                {row.name}
              </span>
              {row.status !== "done" && <Status status={row.status} />}
            </span>
            <span className="number muted small">{duration(elapsed(row))}</span>
            <span className={`track ${row.kind}`}>
              <span
                className={row.status}
                style={{
                  left: share(row.startTime - start),
                  width: share((row.endTime ?? end) - row.startTime),
                }}
              >
                {row.kind === "model" && (
                  <i style={{ width: `${(100 * (row.timeToFirstToken ?? 0)) / (elapsed(row) || 1)}%` }} />
                )}
              </span>
            </span>
          </div>
        ))}
      </div>
      {rows.some((row) => row.kind === "model") && (
        <p className="legend model muted small">
          <i /> Waiting for the first token <i /> Writing
        </p>
      )}
    </div>
  );
}
