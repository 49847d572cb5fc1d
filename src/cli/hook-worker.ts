// The process that reviews for a hook. `review hook` watches it from outside.
import { text } from "node:stream/consumers";
import { ReviewError } from "../domain/errors.js";
import type { Selection } from "../git/changes.js";
import type { Message } from "../hooks/supervise.js";
import { openWorkspace, runReview } from "../open.js";
import { toText } from "../report/text.js";
import { explain } from "./output.js";
import { showProgress } from "./status-line.js";

function send(message: Message): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

async function pushTo(remote: string): Promise<Selection> {
  const refLines = await text(process.stdin);
  // Git sends no refs when all is up to date, but it always names the remote.
  if (remote || refLines) return { kind: "push", remote, refLines };
  throw new ReviewError("The hook was not told what is pushed; pass git's arguments and standard input on to it.");
}

async function reviewFor(hook: string | undefined, remote = ""): Promise<Message> {
  const isPush = hook === "pre-push";
  const workspace = await openWorkspace(process.cwd());
  const { budget } = workspace.config;
  const budgetSeconds = isPush ? budget.push : budget.commit;
  await send({ type: "budget", seconds: budgetSeconds });
  const selection: Selection = isPush ? await pushTo(remote) : { kind: "staged" };
  const report = await runReview(workspace, { selection, budgetSeconds, onProgress: showProgress });
  return { type: "result", status: report.status, text: toText(report) };
}

// Nobody is left to read the result once the watcher has gone.
process.once("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.channel?.unref();

const failure = (error: unknown): Message => ({ type: "result", status: "failed", text: explain(error) });
await send(await reviewFor(process.argv[2], process.argv[3]).catch(failure));
