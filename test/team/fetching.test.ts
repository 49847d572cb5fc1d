import { join } from "node:path";
import { expect } from "vitest";
import { readChoice, writeChoice } from "../../src/models/folder.js";
import { pull } from "../../src/models/pull.js";
import { fetchPinned } from "../../src/team/fetch-pinned.js";
import { lockOf } from "../../src/team/write-lock.js";
import { ADDRESS, test } from "../models/fixtures.js";

test("following a lock says what it fetches, leaves the user's choice, and then needs no hub", async ({
  home,
  mock,
  options,
  events,
}) => {
  const lock = await lockOf(await pull(home, ADDRESS, options), [], home);
  const other = join(home, "colleague");
  await writeChoice(other, "their-own");
  events.length = 0;
  const model = await fetchPinned(lock, other, undefined, options);
  expect(events[0].text).toContain(`Fetching it from ${ADDRESS}`);
  expect([model.sha256, await readChoice(other)]).toEqual([lock.model.sha256, "their-own"]);
  await mock.close();
  expect(await fetchPinned(lock, other, undefined, options)).toEqual(model);
});

test("a file that has changed on the hub is refused", async ({ home, options }) => {
  const lock = { model: { name: "theirs", sha256: "0".repeat(64), bytes: 1, address: ADDRESS } };
  await expect(fetchPinned(lock, home, undefined, options)).rejects.toThrow("its SHA-256 differs");
  expect(await readChoice(home)).toBeUndefined();
});
