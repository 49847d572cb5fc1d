import type { Selection } from "../git/changes.js";
import { resolveCommit } from "../git/revisions.js";
import type { Git } from "../git/run.js";

/** The pre-commit framework keeps git's arguments and input, and describes the first pushed ref in variables. */
export async function pushFromPreCommit(git: Git, env: NodeJS.ProcessEnv): Promise<Selection | undefined> {
  // FROM and TO are unset when the push holds the root commit.
  const local = env.PRE_COMMIT_TO_REF || env.PRE_COMMIT_LOCAL_BRANCH;
  if (!local) return undefined;
  const localId = await resolveCommit(git, local);
  const from = env.PRE_COMMIT_FROM_REF;
  const remoteId = from ? await resolveCommit(git, from) : "0".repeat(localId.length);
  const refLines = `${local} ${localId} ${env.PRE_COMMIT_REMOTE_BRANCH || "HEAD"} ${remoteId}\n`;
  return { kind: "push", remote: env.PRE_COMMIT_REMOTE_NAME ?? "", refLines };
}
