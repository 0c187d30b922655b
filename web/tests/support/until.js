// The tests wait for what they expect, never for a time.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a slow machine that is busy with something else too. */
export const PATIENCE_MS = Number(process.env.TABLUT_PATIENCE_MS ?? 90_000);

/** Asks again and again, and returns the first answer that is true. `describe` says what was there instead. */
export async function until(what, ask, describe = () => "") {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(40)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`gave up waiting for ${what}\n${await describe()}`);
}
