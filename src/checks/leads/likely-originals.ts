import { posix } from "node:path";
import type { Code } from "../../syntax/code/code.js";
import { weightOf } from "../../syntax/code/shape.js";
import { isTest } from "../../units/file-kinds.js";
import { edgesOf } from "./new-imports.js";
import type { Scene } from "./scene.js";

/** Code that says less than this is too slight to be worth a function. */
export const MIN_WEIGHT = 4;
const MIN_FRAGMENTS = 2;
const MAX_SEARCHED = 150;
const MAX_PARSED = 6;
const CHARACTERS_NEAR = 600;

const searched = new WeakMap<Code, Promise<string[]>>();

/** Nearby and imported files whose text has, close together, the calls and literals of some new statement. */
export async function likelyFiles(scene: Scene): Promise<Code[]> {
  const wanted = scene
    .fresh("statement", "variable", "return", "assign")
    .concat(
      scene.fresh("block").flatMap((block) => block.all("result")),
      scene.fresh("if").flatMap((code) => code.all("condition")),
    )
    .flatMap((code) => [code, ...code.find("call", "binary").filter((part) => weightOf(part) >= MIN_WEIGHT)])
    .map(fragmentsOf)
    .filter((fragments) => fragments.length >= MIN_FRAGMENTS);
  if (wanted.length === 0) return [];
  const paths = searched.get(scene.root) ?? nearestFiles(scene);
  searched.set(scene.root, paths);
  const roots: Code[] = [];
  const hasCopy = (text: string): boolean => wanted.some((fragments) => standTogether(fragments, text));
  for await (const root of scene.project.codeWhere(await paths, hasCopy)) if (roots.push(root) >= MAX_PARSED) break;
  return roots;
}

function fragmentsOf(code: Code): string[] {
  const calls = code
    .find("call")
    .filter(({ name }) => name)
    .map(({ name }) => `${name}(`);
  const members = code
    .find("member")
    .filter(({ role }) => role !== "callee")
    .map(({ name }) => `.${name}`);
  const literals = code
    .find("number", "string")
    .filter((one) => !one.one("part") && one.role !== "key")
    .map(({ text }) => text.replace(/^["']|["']$/g, ""));
  return [...new Set([...calls, ...literals, ...(calls.length + literals.length < MIN_FRAGMENTS ? members : [])])];
}

function standTogether(fragments: readonly string[], text: string): boolean {
  const longest = fragments.reduce((best, one) => (one.length > best.length ? one : best));
  for (let at = text.indexOf(longest); at >= 0; at = text.indexOf(longest, at + CHARACTERS_NEAR / 2)) {
    const near = text.slice(Math.max(0, at - CHARACTERS_NEAR), at + CHARACTERS_NEAR);
    if (fragments.every((fragment) => near.includes(fragment))) return true;
  }
  return false;
}

async function nearestFiles({ project, root, path }: Scene): Promise<string[]> {
  const found = new Set((await edgesOf(root, project)).flatMap(({ files }) => files));
  const queue = new Set([posix.dirname(path)]);
  for (const folder of queue) {
    if (found.size >= MAX_SEARCHED || queue.size > MAX_SEARCHED * 4) break;
    for (const file of await project.files.endingWith(folder, posix.extname(path))) if (!isTest(file)) found.add(file);
    for (const inner of await project.files.foldersIn(folder)) queue.add(inner);
    queue.add(posix.dirname(folder));
  }
  return [...found].filter((other) => other !== path).slice(0, MAX_SEARCHED);
}
