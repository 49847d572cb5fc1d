import { posix } from "node:path";
import type { Change } from "../../../domain/change.js";
import { UnitTooLargeError } from "../../../domain/errors.js";
import { Definitions } from "../../../lookup/code/definitions.js";
import { Project } from "../../../lookup/code/project.js";
import type { Code } from "../../../syntax/code/code.js";
import { type Parameter, parametersOf, takesCount } from "../../../syntax/code/functions.js";
import { ownerOf } from "../../../syntax/code/members.js";
import { cite, gather, type Lead, placeOfCode, type Suspicion } from "../lead.js";
import type { Scene } from "../scene.js";

/** A function as it was, and as it is if it is still there. */
interface Altered {
  old: Code;
  now?: Code;
}

const MAX_FILES = 100;

const searches = new WeakMap<Change, Map<string, Promise<string[]>>>();

/** In a compiled language, a function went away or changed its parameters, and a caller was left behind. */
export const staleTypedCaller: Lead = {
  rubric: "correctness",
  name: "stale-typed-caller",
  families: ["go", "rust", "java"],
  find: async (scene) => (scene.side === "new" ? gather(await alteredIn(scene), (one) => staleCalls(one, scene)) : []),
};

const isSame = (one: Code, other: Code): boolean => one.name === other.name && ownerOf(one) === ownerOf(other);
const namesOf = (fn: Code): string[] => parametersOf(fn).map(({ name }) => name);
const named = (root: Code | undefined): Code[] => root?.find("function").filter(({ name }) => name) ?? [];

async function alteredIn({ unit, change, root }: Scene): Promise<Altered[]> {
  const removed = unit.lines.filter(({ kind }) => kind === "removed").map(({ line }) => line);
  const mayAlter =
    removed.length > 0 ||
    named(root).some((fn) =>
      unit.lines.some(({ kind, line }) => kind === "added" && line > fn.line && inHead(fn, line)),
    );
  if (!mayAlter || unit.file.diff.status === "added") return [];
  const before = named((await Project.of(change.before).parse(unit.file.diff.oldPath, unit.file.before))?.root);
  return before.flatMap((old): Altered[] => {
    const [now, ...overloads] = named(root).filter((fn) => isSame(fn, old));
    if (!now) return removed.includes(old.one("name")?.line ?? 0) ? [{ old }] : [];
    // A Java class can inherit more overloads than it shows.
    const mayInherit = !!now.idioms.implicitSelf && !now.has("new") && !!now.inside("class")?.one("base");
    const isOnly = !mayInherit && overloads.length === 0 && before.filter((fn) => isSame(fn, old)).length === 1;
    const isHere = unit.lines.some(({ kind, line }) => kind === "added" && inHead(now, line));
    return isOnly && isHere && namesOf(old).join() !== namesOf(now).join() ? [{ old, now }] : [];
  });
}

const inHead = (fn: Code, line: number): boolean => line >= fn.line && line <= (fn.one("body")?.line ?? fn.endLine);

async function staleCalls({ old, now }: Altered, scene: Scene): Promise<Suspicion | undefined> {
  const { change, project, definitions } = scene;
  const paths = (await holdersOf(old.name, change)).filter((path) => path.endsWith(posix.extname(scene.path)));
  if (paths.length > MAX_FILES) throw new UnitTooLargeError("there are too many files to check for its callers");
  const stale: Code[] = [];
  let fault: string | undefined;
  for await (const root of project.codeWhere(paths, () => true)) {
    // It may have moved, or have a twin for another platform.
    const isBeside = posix.dirname(root.source.path) === posix.dirname(scene.path);
    if (isBeside && named(root).some((fn) => fn.name === old.name && fn !== now && (!now || isSame(fn, old))))
      return undefined;
    for (const call of root.find("call").filter((one) => one.name === old.name && scene.isOld(one))) {
      const misfit = now ? misfitOf(call, old, now) : "no longer exists, as it was removed or renamed";
      const reached = misfit ? await definitions.functionOf(call) : undefined;
      if (!misfit || (now ? reached?.start !== now.start || reached.source.path !== scene.path : reached)) continue;
      if (!now && !(await usedToReach(call, old, change))) continue;
      fault ??= misfit;
      stale.push(call);
    }
  }
  const [first] = stale;
  const message =
    first && `${cite(old.name)} ${fault}, but the caller at ${placeOfCode(first)} still calls it the old way.`;
  return message ? { at: now ?? old, message, evidence: stale } : undefined;
}

function holdersOf(name: string, change: Change): Promise<string[]> {
  const known = searches.get(change) ?? new Map<string, Promise<string[]>>();
  const found = known.get(name) ?? change.after.search([name]);
  searches.set(change, known.set(name, found));
  return found;
}

function misfitOf(call: Code, old: Code, now: Code): string | undefined {
  const given = call.all("argument");
  // A call that did not fit before is passing something that cannot be counted, such as another call's results.
  if (given.some((one) => one.is("spread")) || !takesCount(old, given.length)) return undefined;
  const list = `(${namesOf(now).join(", ")})`;
  if (!takesCount(now, given.length)) return `now takes ${list}, a different number of arguments`;
  const isMoved = ({ name }: Parameter, index: number): boolean => ![index, -1].includes(namesOf(old).indexOf(name));
  const isSwap = namesOf(old).toSorted().join() === namesOf(now).toSorted().join() && parametersOf(now).some(isMoved);
  const fitsNew = given.some(
    (argument, index) => isMoved(parametersOf(now)[index] as Parameter, index) && argument.name === namesOf(now)[index],
  );
  return isSwap && !fitsNew && call.line === call.endLine
    ? `now takes its arguments in another order, ${list}`
    : undefined;
}

async function usedToReach(call: Code, old: Code, change: Change): Promise<boolean> {
  const { path } = call.source;
  const oldPath = change.files.find((diff) => diff.path === path)?.oldPath ?? path;
  const project = Project.of(change.before);
  const earlier = (await project.code(oldPath))?.find("call").find((other) => other.equals(call));
  const reached = earlier && (await new Definitions(project).functionOf(earlier));
  return reached?.source.path === old.source.path && isSame(reached, old);
}
