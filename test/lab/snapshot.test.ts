import { existsSync, readdirSync } from "node:fs";
import { expect, vi } from "vitest";
import { Git } from "../../src/git/run.js";
import { checkOut, writeSnapshot } from "../../src/git/snapshot.js";
import { withSnapshot } from "../../src/lab/runs/snapshot-case.js";
import { test } from "../support/sandbox.js";
import { compiled, shop } from "./support.js";

test.for(["loose", "packed"])(
  "the fix cannot be reached from a snapshot of a %s repository",
  async (state, { sandbox }) => {
    const { repo, root, faulty, fix } = shop(sandbox);
    repo.git("tag", "-a", "v1", "-m", "The levy is repaired");
    repo.git("notes", "add", "-m", "levy", faulty);
    // In a pack, the older text can be stored as a difference from the fixed one.
    if (state === "packed") repo.git("gc", "--aggressive");
    const snapshot = sandbox.folder("snapshot");
    await checkOut(await writeSnapshot(new Git(repo.path), (await compiled(repo)).at(faulty).task, snapshot.path));

    const idsIn = (text) => text.split("\n").map((line) => line.split(" ")[0]);
    const allowed = idsIn(repo.git("rev-list", "--objects", `${root}^{tree}`, `${faulty}^{tree}`));
    const held = idsIn(snapshot.git("cat-file", "--batch-all-objects", "--batch-check"));
    expect(held.sort()).toEqual([...allowed, ...idsIn(snapshot.git("rev-list", "HEAD"))].sort());
    for (const later of [fix, repo.git("rev-parse", `${fix}:src/total.js`)]) {
      expect(repo.attempt(["cat-file", "-e", later]).status).toBe(0);
      expect(snapshot.attempt(["cat-file", "-e", later]).status).not.toBe(0);
    }
    expect(snapshot.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
    expect(snapshot.git("log", "--format=%s %an %cs")).toBe("Change review 2020-01-02\nBase review 2020-01-02");
    expect(existsSync(snapshot.at(".git/objects/info/alternates"))).toBe(false);
    expect(snapshot.read(".git/config")).not.toContain(repo.path);
    expect(snapshot.read("src/total.js")).toContain("price - tax");
    expect(snapshot.git("fsck", "--strict", "--no-progress")).toBe("");
  },
);

test("a reviewer's case has the surrounding code, nothing later and no label, and is then removed", async ({
  sandbox,
}) => {
  const { repo, faulty } = shop(sandbox);
  const { task } = (await compiled(repo)).at(faulty);
  const temporary = sandbox.folder("tmp");
  vi.stubEnv("TMPDIR", temporary.path);
  await withSnapshot(task, new Git(repo.path), async ({ defects, open }) => {
    const { files, after } = await open();
    expect([defects, files.map(({ path }) => path)]).toEqual([[], ["src/total.js"]]);
    expect([await after.search(["cents"]), await after.search(["label"])]).toEqual([["src/unit.js"], []]);
    expect(readdirSync(temporary.path)).toHaveLength(1);
  });
  expect(readdirSync(temporary.path)).toEqual([]);
});
