import { join } from "node:path";
import type { Repository } from "../git/repository.js";
import { isExecutable, isOurs, textOf } from "../hooks/install.js";
import { activeManager, type Manager } from "../hooks/managers.js";
import { isReachable, programPath } from "../hooks/program.js";
import { type HookName, hookScript, isAsWritten, recordedNode } from "../hooks/script.js";
import { failed, ok, type Verdict, warning } from "./diagnosis.js";

/** Undefined when review is not set up for this hook at all. */
function hookVerdict(repository: Repository, hook: HookName): Verdict | undefined {
  const path = join(repository.hooksDir, hook);
  const manager = activeManager(repository, [hook]) ?? activeManager(repository, ["pre-commit"]);
  if (isOurs(path)) return ownVerdict(path, hook, repository.root);
  if (manager?.namesReview(hook)) return managedVerdict(manager, hook, repository.root);
  // The pre-commit framework gives this name to the hook that it displaces, and still runs it.
  const isChained = manager?.name === "pre-commit" && isOurs(`${path}.legacy`);
  return isChained ? ok("runs ahead of the pre-commit framework's hooks") : undefined;
}

/** Either hook is enough, so a missing one fails only when both are. */
export function hookVerdicts(repository: Repository): Record<HookName, Verdict> {
  const [commit, push] = [hookVerdict(repository, "pre-commit"), hookVerdict(repository, "pre-push")];
  const manager = activeManager(repository, ["pre-commit"]);
  const remedy = manager ? "run `review install`, which shows what to add" : "run `review install`";
  const detail = manager ? `${manager.name} does not run review` : "not installed";
  return {
    "pre-commit": commit ?? (push ? warning : failed)(detail, remedy),
    "pre-push": push ?? ok("not installed, which is the default"),
  };
}

function ownVerdict(path: string, hook: HookName, root: string): Verdict {
  const script = textOf(path);
  const again = `run \`review install${hook === "pre-push" ? " --pre-push" : ""}\``;
  if (!isExecutable(path)) return failed(`${path} is not executable, so git skips it`, again);
  if (script.includes("\r")) return failed(`${path} has Windows line endings, so it cannot run`, again);
  if (!isAsWritten(script)) return warning(`${path} was edited`, `leave only your own lines in it, then ${again}`);
  const node = recordedNode(script);
  if (!isExecutable(node)) return warning(`the hook names ${node}, which is gone`, again);
  const isCurrent = script === hookScript(hook, node, programPath(root));
  return isCurrent ? ok(path) : warning(`${path} was written by another copy or version of review`, again);
}

function managedVerdict(manager: Manager, hook: HookName, root: string): Verdict {
  const { name } = manager;
  if (!manager.isCalled(hook)) {
    return failed(`set up in ${name}, but git does not call it`, `run \`${manager.activation(hook)}\``);
  }
  // The pre-commit framework can have a copy of its own.
  if (isReachable(root) || name === "pre-commit") return ok(`run by ${name}`);
  return warning(`${name} runs review, which is not on PATH`, "install it globally or as a dev dependency");
}
