// Replays commits through the syntax side of every lead, with no model, and prints what fires as JSON Lines.
//
//   node bench/leads.js COMMITS SKIP CLONE...
import { basename } from "node:path";
import { CHECKS } from "../dist/checks/registry.js";
import { historyCases } from "../dist/exam/cases/commits.js";
import { openRepository } from "../dist/git/repository.js";
import { review } from "../dist/review.js";

const [commits, skip, ...clones] = process.argv.slice(2);
const checks = CHECKS.filter(({ inspect }) => inspect).map((check) => ({ ...check, ask: undefined }));
const model = { identity: null, usage: () => ({ unitsRead: 0, tokensRead: 0, tokensWritten: 0 }) };
const reviewer = { model, checks, policy: { checks: {}, extraHedges: [] } };

for (const clone of clones) {
  const cases = await historyCases(await openRepository(clone), Number(skip) + Number(commits), []);
  for (const { commit, open } of cases.slice(Number(skip))) {
    const { observations, report } = await review([await open()], async () => reviewer, { budgetMs: 60_000 });
    const fired = observations
      .flatMap(({ claims }) => claims)
      .map(({ check, path, place, message }) => ({ check, path, line: place.line, quote: place.quote, message }));
    const unfinished = [...new Set(observations.flatMap((seen) => seen.unfinished?.reason ?? []))];
    const { units, ms } = report.stats;
    console.log(JSON.stringify({ repository: basename(clone), commit: commit.id, units, ms, unfinished, fired }));
  }
}
