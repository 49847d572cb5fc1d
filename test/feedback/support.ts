import { withFeedback } from "../../src/feedback/apply.js";
import { gatherStats } from "../../src/feedback/stats.js";
import { judge } from "../../src/feedback/verdicts.js";
import { readChanges } from "../../src/git/changes.js";
import { openRepository } from "../../src/git/repository.js";
import { reviewWith } from "../support/pass.js";
import { FAULT } from "../support/samples.js";
import { scriptedModel } from "../support/scripted-model.js";

export const open = (repo) => openRepository(repo.path);

/** The real pass and its feedback, in this process. Every check may block. */
export async function reviewIn(repo, { selection = { kind: "staged" }, faults = [FAULT], ...options } = {}) {
  const repository = await open(repo);
  const changes = await readChanges(repository, selection);
  const report = await reviewWith(scriptedModel(faults), changes, { standing: "blocks", ...options });
  return withFeedback(report, { repository, selection, changes });
}

/** Reviews the staged change and gives a verdict on all that it shows. */
export async function judgeStaged(repo, judgement = {}) {
  const ids = (await reviewIn(repo)).findings.map(({ id }) => id);
  return judge(await open(repo), ids, { verdict: "dismissed", scope: "personal", ...judgement });
}

/** The counts above zero for the busiest check. */
export async function counts(repo) {
  const { check, ...row } = (await gatherStats(await open(repo))).checks[0];
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value));
}
