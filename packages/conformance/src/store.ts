import assert from "node:assert/strict";
import { ChatHistory, isHawserError, type LogEntry, type LogStore, textOf } from "@hawser/core";
import type { ConformanceCase } from "./case.ts";
import { seeded } from "./store-random.ts";

/** The store under test. */
export interface StoreSubject {
  /** A connection to the store. Every call reaches the same data, which need not be empty. */
  open(): LogStore | Promise<LogStore>;
  /** Calls `writeCountedTurns` on the store in a new process, and waits. A persistent store needs it. */
  writeInAnotherProcess?: (sessionId: string, turns: number) => Promise<unknown>;
}

/** Adds turns that each say how many came before, which shows whether any two overlapped. */
export async function writeCountedTurns(store: LogStore, sessionId: string, turns: number): Promise<void> {
  const history = new ChatHistory(store);
  for (let turn = 0; turn < turns; turn++) {
    await history.exclusively(sessionId, undefined, async () => {
      const before = (await history.turns(sessionId)).length;
      await wait(2);
      await history.append(sessionId, [String(before), { role: "assistant", content: String(before) }]);
    });
    await wait(2);
  }
}

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const plain = (entries: LogEntry[]) => Array.from(entries, ({ position, value }) => ({ position, value }));

/** Names that a database might trim, fold, parse or join into one. */
const NAMES = [
  "a",
  "A",
  "a ",
  "",
  "a:b",
  "b",
  "1",
  "01",
  "1.0",
  "%",
  "_",
  "*",
  "é",
  "e\u0301",
  "'",
  '"',
  "\\",
  "a\nb",
  "{a}",
  "__proto__",
  "😀",
  "会".repeat(512),
];

/** What every `LogStore` must do. */
export function storeCases(subject: StoreSubject): ConformanceCase[] {
  const test = (name: string, run: (store: LogStore, space: string) => Promise<void>): ConformanceCase => ({
    name,
    run: async () => run(await subject.open(), crypto.randomUUID()),
  });
  return [
    test("a log that was never written is empty", async (store, space) => {
      assert.equal((await store.read({ space, key: "k" })).length, 0);
      assert.equal((await store.read({ space, key: "k" }, { from: -1 })).length, 0);
      assert.equal(await store.append({ space, key: "k" }, "early", 1), undefined);
      await store.remove({ space, key: "k" });
      assert.equal((await store.keys(space)).length, 0);
    }),

    test("values come back exactly, on another connection too", async (store, space) => {
      const values = [...NAMES, "null", "\uFEFFa\r\n", '{"a": 1.0, "a": "\\u0000"}', "ж".repeat(2_000_000)];
      for (const value of values) await store.append({ space, key: "k" }, value);
      const read = await (await subject.open()).read({ space, key: "k" });
      assert.deepEqual(
        plain(read),
        values.map((value, position) => ({ position, value })),
      );
    }),

    test("names are compared exactly", async (store, space) => {
      const logs = [
        ...NAMES.map((key) => ({ space, key })),
        ...NAMES.map((name) => ({ space: `${space}:${name}`, key: name === "a" ? "b" : "会".repeat(512) })),
      ];
      for (const [index, log] of logs.entries()) assert.equal(await store.append(log, String(index)), 0);
      for (const [index, log] of logs.entries())
        assert.deepEqual(plain(await store.read(log)), [{ position: 0, value: String(index) }]);
      assert.deepEqual([...(await store.keys(space))].sort(), NAMES.toSorted());
      for (const prefix of NAMES) {
        const starting = NAMES.filter((name) => name.startsWith(prefix));
        assert.deepEqual([...(await store.keys(space, prefix))].sort(), starting.sort());
      }
    }),

    test("text that is not Unicode is kept exactly or refused, never changed", async (store, space) => {
      for (const text of ["a\0b", "a\0c", "\uD800", "\uD801"]) {
        try {
          await store.append({ space, key: text }, text);
        } catch (error) {
          if (isHawserError(error, "invalid_input")) continue;
          throw error;
        }
        assert.deepEqual(plain(await store.read({ space, key: text })), [{ position: 0, value: text }]);
      }
    }),

    test("overlapping appends each get a position of their own", async (store, space) => {
      const log = { space, key: "k" };
      const other = await subject.open();
      const positions = await Promise.all(
        upTo(50).map((n) => (n % 2 ? store : other).append(log, String(n))),
      );
      assert.deepEqual(
        plain(await store.read(log)),
        upTo(50).map((position) => ({ position, value: String(positions.indexOf(position)) })),
      );
    }),

    test("of many claims to one position, one wins", async (store, space) => {
      const log = { space, key: "k" };
      const other = await subject.open();
      for (const at of upTo(3)) {
        const claims = await Promise.all(
          upTo(10).map((n) => (n % 2 ? store : other).append(log, String(n), at)),
        );
        assert.deepEqual(
          claims.filter((claim) => claim !== undefined),
          [at],
        );
        assert.deepEqual(plain(await store.read(log, { from: at })), [
          { position: at, value: String(claims.indexOf(at)) },
        ]);
      }
    }),

    test("a removal among appends leaves no gap", async (store, space) => {
      const log = { space, key: "k" };
      const other = await subject.open();
      await Promise.all(
        upTo(60).map(async (n) => (n % 9 === 4 ? other.remove(log) : store.append(log, "v"))),
      );
      const last = await store.append(log, "v");
      assert.deepEqual(
        Array.from(await store.read(log), ({ position }) => position),
        upTo((last ?? 0) + 1),
      );
    }),

    test("a lease has one holder until it is released", async (store, space) => {
      const log = { space, key: "k" };
      const other = await subject.open();
      const holders = await Promise.all(
        upTo(10).map((n) => (n % 2 ? store : other).lease(log, `o${n}`, 60_000)),
      );
      const [holder = ""] = holders;
      assert.deepEqual(
        holders,
        upTo(10).map(() => holder),
      );
      assert.equal(await store.lease({ space, key: "other" }, "x", 60_000), "x");
      assert.equal((await store.keys(space)).length, 0);
      await store.release(log, "x");
      await store.append(log, "v");
      await store.remove(log);
      assert.equal(await other.lease(log, "x", 60_000), holder);
      await store.release(log, holder);
      assert.equal(await other.lease(log, "x", 60_000), "x");
    }),

    test("a lease runs out unless its holder renews it", async (store, space) => {
      const [kept, left] = [
        { space, key: "kept" },
        { space, key: "left" },
      ];
      await store.lease(left, "a", 40);
      await store.lease(kept, "a", 40);
      await store.lease(kept, "a", 60_000);
      await store.lease(kept, "b", 1);
      await wait(80);
      assert.equal(await store.lease(left, "b", 60_000), "b");
      assert.equal(await store.lease(kept, "b", 60_000), "a");
    }),

    test("two processes take turns in one session", async (store, sessionId) => {
      const write = () => {
        if (!store.persistent) return writeCountedTurns(store, sessionId, 25);
        assert.ok(subject.writeInAnotherProcess, "A persistent store needs writeInAnotherProcess.");
        return subject.writeInAnotherProcess(sessionId, 25);
      };
      await Promise.all([write(), write()]);
      assert.deepEqual(
        (await new ChatHistory(store).messages(sessionId)).map(textOf),
        upTo(100).map((index) => String(index >> 1)),
      );
    }),

    test("600 random steps match a list of lists", async (store, space) => {
      const { below, pick } = seeded(4);
      const model = new Map<string, string[]>();
      for (const step of upTo(600)) {
        const log = { space, key: pick(["a", "A", "a "]) };
        const values = model.get(log.key) ?? [];
        const action = below(25);
        if (action < 13) {
          const at = pick([undefined, undefined, values.length, below(values.length + 2)]);
          const fits = (at ?? values.length) === values.length;
          assert.equal(
            await store.append(log, `v${step}`, at),
            fits ? values.length : undefined,
            `step ${step}`,
          );
          if (fits) model.set(log.key, [...values, `v${step}`]);
        } else if (action < 24) {
          const from = pick([undefined, below(30) - 15, below(6) - 3, -1e15, 1e15, -Infinity]);
          const limit = pick([undefined, below(5), 1e15, Infinity]);
          const expected = values
            .map((value, position) => ({ position, value }))
            .slice(from)
            .slice(0, limit);
          assert.deepEqual(plain(await store.read(log, { from, limit })), expected, `step ${step}`);
        } else {
          await store.remove(log);
          model.delete(log.key);
        }
        assert.deepEqual([...(await store.keys(space))].sort(), [...model.keys()].sort(), `step ${step}`);
      }
    }),
  ];
}
