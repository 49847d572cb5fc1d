import { CHECKS } from "../checks/registry.js";
import { filesOnDisk } from "../config/files.js";
import { ReviewError } from "../domain/errors.js";
import { openRepository } from "../git/repository.js";
import { toJson } from "../report/json.js";
import { reviewHome } from "../store/home.js";
import { LOCK_FILE } from "../team/layout.js";
import { readLock } from "../team/lock-file.js";
import { catalogued, modelUnder } from "../team/locked.js";
import { readRubrics } from "../team/rubrics.js";
import { lockOf, writeLock } from "../team/write-lock.js";
import { print, warn } from "./output.js";
import { standingLines } from "./setup-standings.js";

export async function lockCommand(options: { model?: string; format: string }): Promise<void> {
  const home = reviewHome();
  const { root, isBare } = await openRepository(process.cwd());
  if (isBare) throw new ReviewError("A bare repository has no place for the lock; run this in a clone.");
  const files = filesOnDisk(root);
  const checks = [...CHECKS, ...(await readRubrics(files))];
  const earlier = await readLock(files).catch((error: unknown) => {
    if (!(error instanceof ReviewError)) throw error;
    return void warn(`${LOCK_FILE} cannot be read, so it is written afresh.`);
  });
  const lock = await lockOf(await modelUnder(earlier, home, options.model), checks, home, earlier);
  await writeLock(root, lock);

  const standings = checks.map(({ id, rubric }) => ({
    id,
    rubric,
    standing: lock.checks[id]?.standing ?? "unmeasured",
  }));
  const { model } = lock;
  if (options.format === "json")
    return void process.stdout.write(toJson({ version: 1, path: LOCK_FILE, model, checks: standings }));
  print(`Wrote ${LOCK_FILE}, which pins ${model.name}:`);
  for (const line of standingLines(standings)) print(line);
  if (standings.some(({ standing }) => standing === "unmeasured")) {
    print("To pin a standing for what is unmeasured, run `review exam` and then `review lock` again.");
  }
  const canBeFetched = model.address || catalogued(model.sha256);
  print(
    canBeFetched
      ? "Commit it. The others then run `review setup --locked`."
      : "Commit it, and pass the model's file round. The others then run `review setup --locked --model FILE`.",
  );
}
