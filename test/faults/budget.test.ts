import { truncateSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";
import { OUT_OF_TIME } from "../../src/domain/observation.js";
import { LocalModel } from "../../src/engine/local-model.js";
import { Session } from "../../src/engine/session.js";
import { withGitWhose } from "../git/old-git.js";
import { edited, FAULT, faulty } from "../support/samples.js";
import { test } from "../support/sandbox.js";
import { found, reviewIn, script } from "../team/in-process.js";

// Each step here would outlast the test, so a review that ends has stopped waiting for it.
const within = (seconds) => ({ budgetSeconds: process.uptime() + seconds });
const never = () => new Promise(() => {});

function hangIn(repo, command) {
  vi.stubEnv("PATH", withGitWhose(repo, command, "exec sleep 100").env.PATH);
}

test.for([{ kind: "staged" }, { kind: "base", ref: "HEAD" }])(
  "a git that hangs before the change is known fails the review of %j",
  async (selection, { repo }) => {
    hangIn(repo.stage({ "a.js": faulty("a") }), "diff");
    await expect(reviewIn(repo, { selection, ...within(2) })).rejects.toThrow("did not finish within the time budget");
  },
);

test("a git that hangs in the middle of a unit loses that unit, and the findings before it stand", async ({ repo }) => {
  script([FAULT, { line: "tax + price", message: "When `someHelper` runs, the total is wrong." }]);
  hangIn(repo.stage({ "a.js": faulty("a"), "b.js": edited("b") }), "grep");
  const report = await reviewIn(repo, within(4));
  expect(found(report)).toEqual(["a.js correctness/question blocks"]);
  expect(report.notReviewed).toMatchObject([{ path: "b.js", reason: OUT_OF_TIME }]);
});

test("a finding does not block when time ran out before its dismissal could be read", async ({ repo }) => {
  const code = faulty("a").replace("tax;", "tax; // review-ignore: a refund");
  script([FAULT], { onAsk: async ({ ask }) => ask.question.includes("efficiency") && hang() });
  const { PATH } = withGitWhose(repo.stage({ "a.js": code }), "cat-file", "exec sleep 100").env;
  const hang = () => vi.stubEnv("PATH", PATH);
  await expect(reviewIn(repo, within(3))).rejects.toThrow("did not finish within the time budget");
});

test.for([
  ["its load", never],
  ["a batch", async () => ({ choose: never })],
])("the model is left in the middle of %s", async ([, open], { repo }) => {
  const opening = vi.spyOn(Session, "open").mockImplementation(open);
  onTestFinished(() => opening.mockRestore());
  const clock = new AbortController();
  const model = new LocalModel({ name: "stuck", sha256: "", path: "" }, repo.path);
  const answer = model.read("", "", clock.signal).choose({ question: "?" }, ["yes", "no"]);
  await vi.waitFor(() => expect(opening).toHaveBeenCalled());
  clock.abort();
  await expect(answer).rejects.toBe(clock.signal.reason);
  await model.close();
});

test("a new model file that takes longer to hash than the budget is given up, with what to do", async ({
  repo,
  sandbox,
}) => {
  // A sparse file, which takes no room.
  truncateSync(sandbox.modelFile, 2 ** 38);
  await expect(reviewIn(repo.stage({ "a.js": faulty("a") }), within(3))).rejects.toThrow("run `review` once by hand");
});
