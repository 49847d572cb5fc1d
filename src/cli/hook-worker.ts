// The process that reviews for a hook. `review hook` watches it from outside.
import { text } from "node:stream/consumers";
import { ConfigError } from "../config/schema.js";
import type { Selection } from "../git/changes.js";
import type { Message } from "../hooks/supervise.js";
import { openWorkspace, runReview } from "../open.js";
import { toText } from "../report/text.js";
import { explain } from "./output.js";
import { showProgress, showStatus } from "./status-line.js";

function send(message: Message): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

async function reviewFor(hook: string | undefined, remote = ""): Promise<Message> {
  const isPush = hook === "pre-push";
  const workspace = await openWorkspace(process.cwd());
  const { strict, budget } = workspace.config;
  const budgetSeconds = isPush ? budget.push : budget.commit;
  await send({ type: "settings", strict, budgetSeconds });
  const selection: Selection = isPush
    ? { kind: "push", remote, refLines: await text(process.stdin) }
    : { kind: "staged" };
  const report = await runReview(workspace, { selection, budgetSeconds, onProgress: showProgress });
  return { type: "result", status: report.status, text: toText(report) };
}

// Nobody is left to read the result once the watcher has gone.
process.once("disconnect", () => process.kill(process.pid, "SIGKILL"));
process.channel?.unref();

const result = await reviewFor(process.argv[2], process.argv[3]).catch(async (error: unknown): Promise<Message> => {
  if (error instanceof ConfigError) await send({ type: "settings", strict: error.strict, budgetSeconds: 0 });
  return { type: "result", status: "failed", text: explain(error) };
});
showStatus("");
await send(result);
