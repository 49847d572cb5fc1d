import { ReviewError } from "../../domain/errors.js";
import { pathMatcher } from "../../domain/globs.js";
import { hashOf } from "../../domain/hash.js";
import { type Commit, commitIds } from "../../git/past.js";
import type { Repository } from "../../git/repository.js";
import { resolveCommit } from "../../git/revisions.js";
import { openWorkspace } from "../../open.js";
import type { Lab } from "../folder.js";
import { groupBy, tally, unique } from "../lists.js";
import type { OnProgress } from "../progress.js";
import { nameFor, saveSource } from "../repositories.js";
import { importRows } from "../rows.js";
import { COMMENT } from "./comments.js";
import { mineControls } from "./controls.js";
import { TOO_LARGE } from "./doubts.js";
import { mineFixes } from "./fixes.js";
import { History, MAX_TASK_LINES, sizeOf } from "./history.js";
import { placesOf } from "./mined.js";
import { mineComments } from "./rounds.js";
import { type Answered, compiledFolder, type Exclusion, type Fault, writeTasks } from "./task.js";

export interface CompileRequest {
  name?: string;
  revision: string;
  commits: number;
  /** A file of GitHub's review comments. */
  comments?: string;
  onProgress: OnProgress;
}

export interface Compiled {
  repository: string;
  commits: number;
  faultyTasks: number;
  controls: number;
  /** By origin. */
  faults: Record<string, number>;
  /** By origin, then by reason. */
  excluded: Record<string, Record<string, number>>;
}

/** Replaces one repository's tasks with those that its history gives now. */
export async function compile(lab: Lab, clone: Repository, request: CompileRequest): Promise<Compiled> {
  const { git, root } = clone;
  const repository = await nameFor(lab, clone, request.name);
  const fresh = importRows(request.comments, COMMENT);
  const history = new History(git, pathMatcher((await openWorkspace(root)).config.ignore), request.onProgress);
  const [tip] = await history.commits([await resolveCommit(git, request.revision)]);
  if (!tip) throw new ReviewError(`${request.revision} could not be read; run \`git fsck\` to find the damage.`);
  const comments = lab.keep(`comments/${repository}`, COMMENT, fresh, ({ id }) => id);

  const commits = await history.commits(await commitIds(git, tip.id, request.commits));
  const mined = [
    await mineFixes(history, commits, lab.path("cache/blame")),
    await mineComments(history, comments, commits, tip.id),
  ];
  const clean = await mineControls(
    history,
    commits,
    tip,
    mined.flatMap(({ suspects }) => suspects),
  );

  const excluded: Exclusion[] = [...mined, clean].flatMap((part) => part.excluded);
  for (const source of unique(history.unreadable).sort()) {
    excluded.push({ origin: "control", source, text: "", reason: "the clone lacks one of its files" });
  }
  const answered = clean.controls.flatMap((commit) => toTask(repository, history, commit, []) ?? []);
  for (const group of groupBy(
    mined.flatMap(({ traced }) => traced),
    ({ change }) => `${change.base} ${change.id}`,
  ).values()) {
    const faults = group.map(({ fault }) => fault);
    const task = group[0] && toTask(repository, history, group[0].change, faults);
    if (task) answered.push(task);
    else excluded.push(...faults.map(({ origin, source, text }) => ({ origin, source, text, reason: TOO_LARGE })));
  }
  answered.sort((a, b) => (a.task.id < b.task.id ? -1 : 1));

  lab.writeRows(`${compiledFolder(repository)}/excluded.jsonl`, excluded);
  writeTasks(lab, compiledFolder(repository), answered);
  saveSource(lab, { name: repository, path: root, tip: tip.id });
  return { repository, commits: commits.length, ...accountsOf(answered, excluded) };
}

/** The scope is all the source that the commit changed or, where that is too much, the files with a fault. */
function toTask(repository: string, history: History, change: Commit, faults: Fault[]): Answered | undefined {
  const { id: head, base, at: cutoff } = change;
  const code = history.codeOf(change);
  const faulty = code.filter(({ path }) => faults.some(({ places }) => places.some((place) => place.path === path)));
  const files = [code, faulty].find((some) => some.length > 0 && sizeOf(some) <= MAX_TASK_LINES);
  if (!files || !base) return undefined;
  const scope = files.map(({ path }) => path);
  const id = `${repository}-${hashOf(base, head, scope).slice(0, 10)}`;
  const hunks = history.hunksOf(change).filter(({ file }) => files.includes(file));
  const firstLines = hunks.flatMap(({ file: { path }, newLine: line, added: [text] }) =>
    text === undefined ? [] : { path, line, text },
  );
  return {
    task: { id, repository, base, head, scope, cutoff },
    reference: {
      task: id,
      faults,
      start: placesOf(firstLines)[0] ?? null,
      added: hunks.flatMap(({ added }) => added),
      removed: hunks.flatMap(({ removed }) => removed),
    },
  };
}

function accountsOf(
  answered: readonly Answered[],
  excluded: readonly Exclusion[],
): Omit<Compiled, "repository" | "commits"> {
  const faultyTasks = answered.filter(({ reference }) => reference.faults.length > 0).length;
  const byOrigin = [...groupBy(excluded, ({ origin }) => origin)];
  return {
    faultyTasks,
    controls: answered.length - faultyTasks,
    faults: tally(answered.flatMap(({ reference }) => reference.faults.map(({ origin }) => origin))),
    excluded: Object.fromEntries(byOrigin.map(([origin, own]) => [origin, tally(own.map(({ reason }) => reason))])),
  };
}
