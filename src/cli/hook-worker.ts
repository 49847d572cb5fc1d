// The process that reviews for a hook. `review hook` watches it from outside.
import { text } from "node:stream/consumers";
import { ReviewError } from "../domain/errors.js";
import { saveFailure, UNFINISHED } from "../feedback/last.js";
import { gitFolder } from "../feedback/places.js";
import type { Selection } from "../git/changes.js";
import type { Git } from "../git/run.js";
import { pushFromPreCommit } from "../hooks/pre-commit-push.js";
import type { Message } from "../hooks/supervise.js";
import { openWorkspace, runReview } from "../open.js";
import { toText } from "../report/text.js";
import { explain, warn } from "./output.js";
import { showProgress } from "./status-line.js";

const NO_REFS = "review: git listed no refs. If it does push some, an earlier command in the hook took the list.";

function send(message: Message): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

async function pushTo(remote: string, git: Git): Promise<Selection> {
  const described = remote ? undefined : await pushFromPreCommit(git, process.env);
  if (described) return described;
  const refLines = await text(process.stdin);
  // Git sends no refs when all is up to date, but it always names the remote.
  if (remote && !refLines) warn(NO_REFS);
  if (remote || refLines) return { kind: "push", remote, refLines };
  throw new ReviewError("The hook was not told what is pushed; pass git's arguments and standard input on to it.");
}

async function reviewFor(hook: string | undefined, remote = ""): Promise<Message> {
  const isPush = hook === "pre-push";
  const workspace = await openWorkspace(process.cwd());
  saveFailure(gitFolder(workspace.repository), isPush ? "push" : "staged", UNFINISHED);
  const { budget, strict } = workspace.config;
  const budgetSeconds = isPush ? budget.push : budget.commit;
  await send({ type: "settings", seconds: budgetSeconds, strict });
  const selection: Selection = isPush ? await pushTo(remote, workspace.repository.git) : { kind: "staged" };
  const report = await runReview(workspace, { selection, budgetSeconds, onProgress: showProgress });
  return { type: "result", status: report.status, text: toText(report) };
}

// Nobody is left to read the result once the watcher has gone.
process.once("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.channel?.unref();

const failure = (error: unknown): Message => ({ type: "result", status: "failed", text: explain(error) });
// An `await` here would make the bundler cut this file into dozens.
void reviewFor(process.argv[2], process.argv[3]).catch(failure).then(send);
