import { posix } from "node:path";
import { partsOfName, wordsIn } from "../../../domain/words.js";
import { stemOf } from "../../../lookup/files.js";
import type { Code } from "../../../syntax/code/code.js";
import { calleeText } from "../../../syntax/code/functions.js";
import { ownerOf } from "../../../syntax/code/members.js";
import { contentOf, SQL } from "../../../syntax/code/strings.js";
import { isTest } from "../../../units/file-kinds.js";
import { cite, gather, type Lead, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

/** The storage that a call reaches. */
interface Storage {
  runsSql: boolean;
  /** Its own file, where that is known. */
  root?: Code;
  isReachedBy(root: Code): boolean;
}

const STORAGE = /^(?:db|database|repos?|repository|repositories|dao|stores?|storage)$/;
const MAX_CALLS = 100;
const MAX_NEIGHBOURS = 12;
const MAX_EVIDENCE = 2;

/** New code reaches the storage itself, where all the code beside it goes through a layer. */
export const skippedLayer: Lead = {
  rubric: "architecture",
  name: "skipped-layer",
  find: async (scene) => (await gather(scene.fresh("call"), (call) => shortcut(call, scene))).slice(0, 1),
};

async function shortcut(call: Code, scene: Scene): Promise<Suspicion | undefined> {
  // Whoever builds the storage is wiring the layers, not skipping one.
  const storage = call.inside("function") && !call.has("new") ? await storageOf(call, scene) : undefined;
  const peers = storage ? await peersOf(scene) : [];
  if (!storage || peers.some(storage.isReachedBy)) return undefined;
  const calls = peers.flatMap((root) => root.find("call")).filter((other) => scene.isOld(other));
  const uses: { call: Code; fn: Code }[] = [];
  for (const other of calls.slice(0, MAX_CALLS)) {
    const fn = await scene.definitions.functionOf(other);
    const isLayer = fn && !peers.includes(fn.root) && fn.root !== storage.root && storage.isReachedBy(fn.root);
    if (isLayer && uses.push({ call: other, fn }) >= MAX_EVIDENCE) break;
  }
  const [first] = uses;
  if (!first) return undefined;
  const { path } = first.fn.source;
  return {
    at: call,
    message: `${cite(calleeText(call))} ${storage.runsSql ? "runs SQL" : "reaches the storage"} directly and bypasses a layer: its siblings all go through ${cite(ownerOf(first.fn) || stemOf(path))} (${path}), as with ${cite(calleeText(first.call))}.`,
    evidence: [...uses.map((use) => use.call), first.fn],
  };
}

async function storageOf(call: Code, scene: Scene): Promise<Storage | undefined> {
  const isSql = (code: Code): boolean => code.is("string") && SQL.test(contentOf(code));
  if (call.all("argument").some(isSql)) {
    return { runsSql: true, isReachedBy: (root) => root.find("string").some((one) => isSql(one) && scene.isOld(one)) };
  }
  const fn = hasStorage(scene) ? await scene.definitions.functionOf(call) : undefined;
  if (!fn || fn.root === call.root) return undefined;
  const { path } = fn.source;
  const folder = posix.basename(posix.dirname(path));
  const isInside = posix.dirname(path) === posix.dirname(scene.path);
  if (![ownerOf(fn), stemOf(path), isInside ? "" : folder].some(isStorageName)) return undefined;
  const names = [ownerOf(fn), path.endsWith(".go") ? folder : stemOf(path)].filter(Boolean);
  const isReachedBy = ({ source }: Code): boolean => {
    const words = wordsIn(source.path === scene.path ? scene.unit.file.before : source.text);
    return names.some((name) => [...wordsIn(name)].every((word) => words.has(word)));
  };
  return { runsSql: false, root: fn.root, isReachedBy };
}

const isStorageName = (name: string): boolean => STORAGE.test(partsOfName(name).at(-1) ?? "");

const named = new WeakMap<Code, boolean>();

/** Most files name no storage, which spares following their calls. */
function hasStorage({ root }: Scene): boolean {
  const has = named.get(root) ?? [...wordsIn(root.text)].some(isStorageName);
  named.set(root, has);
  return has;
}

/** The file itself or, for a new one, those beside it. */
async function peersOf({ root, project, path, unit }: Scene): Promise<Code[]> {
  if (unit.file.diff.status !== "added") return [root];
  const beside = await project.files.endingWith(posix.dirname(path), posix.extname(path));
  const paths = beside.filter((file) => !isTest(file));
  const peers: Code[] = [];
  if (paths.length <= MAX_NEIGHBOURS) for await (const peer of project.codeWhere(paths, () => true)) peers.push(peer);
  return peers;
}
