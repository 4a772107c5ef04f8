import { expect, jest, test } from "@jest/globals";
import { newRunId, traceable } from "../index.ts";

test("an outermost run's id is a UUID that starts with the time", async () => {
  const now = jest.spyOn(Date, "now").mockReturnValue(0x01_7f_22_e2_79_b0);
  const ids = [newRunId(), newRunId()];
  await traceable(() => 1, { callbacks: [({ type, runId }) => type === "start" && ids.push(runId)] })();
  now.mockRestore();
  expect(new Set(ids).size).toBe(3);
  for (const id of ids) expect(id).toMatch(/^017f22e2-79b0-7[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
});
