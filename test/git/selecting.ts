import { vi } from "vitest";
import { readChanges } from "../../src/git/changes.js";
import { openRepository } from "../../src/git/repository.js";

/** The change that a selection names, read in this process. Its scratch folder goes with the sandbox. */
export async function changeIn(repo, selection) {
  vi.stubEnv("TMPDIR", repo.sandbox.folder("tmp").path);
  const [change] = await readChanges(await openRepository(repo.path), selection);
  return change;
}

/** The new text of each changed file. */
export async function textsAfter(repo, selection) {
  const { files, after } = await changeIn(repo, selection);
  const texts = await after.read(files.map(({ path }) => path));
  return Object.fromEntries(files.map(({ path }) => [path, texts.get(path)]));
}
