import { existsSync, readFileSync } from "node:fs";
import type { Change } from "../domain/change.js";
import { ReviewError } from "../domain/errors.js";
import { splitLines } from "../domain/text.js";
import { type Base, diffVersions } from "./diff.js";
import { pushedChanges } from "./push.js";
import type { Repository } from "./repository.js";
import { baseOf, forkPoint, parentsOf, resolveCommit } from "./revisions.js";
import type { Git } from "./run.js";
import { INDEX } from "./tree.js";

export type Selection =
  | { kind: "staged" }
  | { kind: "working" }
  /** `file` is `-` for standard input. */
  | { kind: "patch"; file: string }
  | { kind: "commit"; revision: string }
  | { kind: "range"; range: string }
  | { kind: "base"; ref: string }
  | { kind: "push"; remote: string; refLines: string };

/** One change, except for a push, which has one for each ref with new commits. */
export async function readChanges(repository: Repository, selection: Selection): Promise<Change[]> {
  const { git } = repository;
  switch (selection.kind) {
    case "staged":
      return [await stagedChange(repository)];
    case "working":
      return [await workingChange(repository)];
    case "patch": {
      const { patchChange } = await import("./patch.js");
      return [await patchChange(repository, selection.file, (await baseOf(git, await headOf(git))).id)];
    }
    case "commit":
      return [await commitChange(git, selection.revision)];
    case "range":
      return [await rangeChange(git, selection.range)];
    case "base":
      return [await rangeChange(git, `${await resolveCommit(git, selection.ref)}...HEAD`)];
    case "push":
      return pushedChanges(git, selection.remote, selection.refLines);
  }
}

async function stagedChange(repository: Repository): Promise<Change> {
  return diffVersions(repository.git, await nextCommitBase(repository, "nothing staged"), INDEX);
}

async function workingChange(repository: Repository): Promise<Change> {
  const base = await nextCommitBase(repository, "no working files");
  const [{ Scratch }, { workingTree }] = await Promise.all([import("./scratch.js"), import("./working.js")]);
  return diffVersions(repository.git, base, await workingTree(await Scratch.open(repository)));
}

async function nextCommitBase({ git, isBare, mergeHeadFile }: Repository, lacking: string): Promise<Base> {
  if (isBare) throw new ReviewError(`A bare repository has ${lacking}; use --commit, --range or --base.`);
  const merging = existsSync(mergeHeadFile) ? splitLines(readFileSync(mergeHeadFile, "utf8")) : [];
  return baseOf(git, [...(await headOf(git)), ...merging]);
}

/** Exit 1 means that there is no commit yet. */
function headOf(git: Git): Promise<string[]> {
  return git.lines(["rev-parse", "--quiet", "--verify", "HEAD"], { allowExit: [1] });
}

async function commitChange(git: Git, revision: string): Promise<Change> {
  const commit = await resolveCommit(git, revision);
  return diffVersions(git, await baseOf(git, await parentsOf(git, commit)), commit);
}

/** As `git diff` reads them: `A..B` compares the two, and `A...B` starts where B left A. */
async function rangeChange(git: Git, range: string): Promise<Change> {
  const [, from, dots, to] = /^(.*?)(\.{2,3})(.*)$/s.exec(range) ?? [];
  if (!dots) throw new ReviewError(`"${range}" is not a range; write it as A..B, or use --commit for one commit.`);
  const [start, head] = await Promise.all([resolveCommit(git, from || "HEAD"), resolveCommit(git, to || "HEAD")]);
  return diffVersions(git, { id: dots === "..." ? await forkPoint(git, start, head) : start, isMerge: false }, head);
}
