import { posix } from "node:path";
import { partsOfName, wordsIn } from "../../../domain/words.js";
import type { Code } from "../../../syntax/code/code.js";
import { calleeText, outermostFunction } from "../../../syntax/code/functions.js";
import { ownerOf } from "../../../syntax/code/members.js";
import { contentOf, SQL } from "../../../syntax/code/strings.js";
import { isTest } from "../../../units/file-kinds.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

const STORAGE = /^(?:db|database|pool|conn|connection|repo|repository|dao|store|storage|prisma|knex|redis)$/;
const MIN_SIBLINGS = 2;
const MAX_CALLS = 150;
const MAX_NEIGHBOURS = 12;

/** New code reaches the storage itself, where all the code beside it goes through a layer. */
export const skippedLayer: Lead = {
  rubric: "architecture",
  name: "skipped-layer",
  find: async (scene) => (await gather(scene.fresh("call"), (call) => shortcut(call, scene))).slice(0, 1),
};

const isSql = (literal: Code): boolean => SQL.test(contentOf(literal));

async function shortcut(call: Code, scene: Scene): Promise<Suspicion | undefined> {
  const runsSql = call.all("argument").some((argument) => argument.is("string") && isSql(argument));
  const object = call.one("object")?.name ?? "";
  const handle = STORAGE.test(partsOfName(object).at(-1) ?? "") ? object : undefined;
  if ((!runsSql && !handle) || !call.inside("function")) return undefined;
  const reaches = (root: Code): boolean =>
    runsSql
      ? root.find("string").some((one) => isSql(one) && scene.isOld(one))
      : root.find("call").some((other) => scene.isOld(other) && isSameHandle(other, handle ?? ""));
  const peers = await peersOf(scene);
  if (peers.some(reaches)) return undefined;
  const calls = peers
    .flatMap((root) => root.find("call"))
    .filter((other) => scene.isOld(other) && other.inside("function"));
  const direct = await scene.definitions.declarationOf(call);
  const byLayer = new Map<Code, { call: Code; fn: Code }[]>();
  for (const other of calls.slice(0, MAX_CALLS)) {
    const fn = await scene.definitions.functionOf(other);
    if (!fn || peers.includes(fn.root) || fn.root === direct?.root) continue;
    byLayer.set(fn.root, [...(byLayer.get(fn.root) ?? []), { call: other, fn }]);
  }
  for (const [layer, uses] of byLayer) {
    const users = new Set(uses.map((use) => outermostFunction(use.call)));
    const [first] = uses;
    const isBehind =
      reaches(layer) || (runsSql && [...wordsIn(layer.text)].some((word) => /repo|dao|store/i.test(word)));
    if (
      !first ||
      (uses.length < MIN_SIBLINGS &&
        users.size < peers.length + 1 &&
        scene.root.find("function").length > MIN_SIBLINGS + 1) ||
      !isBehind
    )
      continue;
    const name = ownerOf(first.fn) || posix.basename(layer.source.path);
    return {
      at: call,
      message: `${cite(calleeText(call))} ${runsSql ? "runs SQL" : "reaches the storage"} directly and bypasses a layer: its siblings all go through the service ${cite(name)} (${layer.source.path}), as with ${cite(calleeText(first.call))}.`,
      evidence: [...uses.slice(0, MIN_SIBLINGS).map((use) => use.call), first.fn],
    };
  }
  return undefined;
}

/** `LoanRepository`, `loanRepository` and `repository` are one handle. */
function isSameHandle(call: Code, handle: string): boolean {
  const [ours, theirs] = [partsOfName(handle), partsOfName(call.one("object")?.name ?? "")];
  const isShort = (one: string[], other: string[]): boolean =>
    !!one[0] && one.every((part) => other.some((word) => word.startsWith(part)));
  return isShort(theirs, ours) || isShort(ours, theirs);
}

/** The file itself or, for a new one, those beside it. */
async function peersOf({ root, project, path, unit }: Scene): Promise<Code[]> {
  if (unit.file.diff.status !== "added") return [root];
  const paths = (await project.files.endingWith(posix.dirname(path), posix.extname(path))).filter(
    (file) => !isTest(file),
  );
  const peers: Code[] = [];
  if (paths.length <= MAX_NEIGHBOURS) for await (const peer of project.codeWhere(paths, () => true)) peers.push(peer);
  return peers;
}
