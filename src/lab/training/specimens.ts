import { applyPatch, structuredPatch } from "diff";
import { deadline } from "../../domain/pace.js";
import { changedLines, type Unit } from "../../domain/unit.js";
import { textsNamed } from "../../git/afterwards.js";
import { diffVersions } from "../../git/diff.js";
import { treeWith } from "../../git/edited-tree.js";
import type { Repository } from "../../git/repository.js";
import { renderUnit } from "../../prompts/unit.js";
import { lookUp } from "../../units/context/look-up.js";
import { planUnits } from "../../units/plan.js";
import type { Anchor } from "../corpus/record.js";
import type { Fault, Place, Task } from "../tasks/task.js";

/** A unit, and the text that the hook would show the model for it. */
export interface Specimen {
  unit: Unit;
  shown: string;
}

export interface Faulty extends Specimen {
  /** The added line that is at fault, in the new text. */
  line: number;
}

export interface Twins {
  faulty: Faulty;
  /** The same change as it would have been with the team's fix in it, where that fix can be carried back. */
  fixed?: Specimen;
}

/** Two versions in a clone. */
export interface Versions {
  clone: Repository;
  base: string;
  head: string;
}

type Choose = (units: Unit[]) => Unit | undefined;

export async function specimenIn(versions: Versions, path: string, choose: Choose): Promise<Specimen | undefined> {
  const whole = await diffVersions(versions.clone.git, { id: versions.base, isMerge: false }, versions.head);
  const change = { ...whole, files: whole.files.filter((file) => file.path === path) };
  const unit = choose((await planUnits(change, [], deadline(Infinity))).units);
  return unit && { unit, shown: renderUnit(unit, await lookUp(unit, change.after)) };
}

/** What becomes of a unit when its file has other text. Nothing if it reads the same, or is no change any more. */
export async function twinOf({ unit }: Specimen, versions: Versions, text: string): Promise<Specimen | undefined> {
  const { path } = unit.file.diff;
  const texts = (one: Unit): string[] => one.lines.map(({ kind, text }) => kind + text);
  const own = new Set(texts(unit));
  const likeness = (other: Unit): number => texts(other).filter((line) => own.has(line)).length;
  const head = await treeWith(versions.clone, versions.head, path, text);
  return specimenIn({ ...versions, head }, path, (units) => {
    const [twin] = units.filter(({ symbol }) => symbol === unit.symbol).sort((a, b) => likeness(b) - likeness(a));
    return twin && likeness(twin) > 0 && texts(twin).join() !== texts(unit).join() ? twin : undefined;
  });
}

/** The first line that the unit added at the place. */
function lineIn({ file, lines }: Unit, { path, lines: [first, last] }: Place): number | undefined {
  if (file.diff.path !== path) return undefined;
  return lines.find(({ kind, line, text }) => kind === "added" && line >= first && line <= last && text.trim())?.line;
}

async function faultyAt(versions: Versions, place: Place): Promise<Faulty | undefined> {
  const specimen = await specimenIn(versions, place.path, (units) => units.find((unit) => lineIn(unit, place)));
  const line = specimen && lineIn(specimen.unit, place);
  return line ? { ...specimen, line } : undefined;
}

/** A unit with another of the task's `faults` in it has no sound twin. */
export async function twinsOf(
  clone: Repository,
  { base, head }: Task,
  fault: Fault,
  faults: readonly Fault[],
): Promise<Twins | undefined> {
  const versions = { clone, base, head };
  const elsewhere = faults.filter((other) => other !== fault).flatMap(({ places }) => places);
  let alone: Twins | undefined;
  for (const place of fault.places) {
    const faulty = await faultyAt(versions, place);
    const text =
      faulty && !elsewhere.some((other) => lineIn(faulty.unit, other))
        ? await fixedText(versions, fault, place.path)
        : undefined;
    const fixed = faulty && text !== undefined ? await twinOf(faulty, versions, text) : undefined;
    if (faulty && fixed) return { faulty, fixed };
    alone ??= faulty && { faulty };
  }
  return alone;
}

async function fixedText({ clone, head }: Versions, fault: Fault, path: string): Promise<string | undefined> {
  // A comment is answered by a later round as a whole, which need not be one commit.
  const versions = [head, fault.origin === "comment" ? head : `${fault.fixedBy}^`, fault.fixedBy];
  const names = versions.map((version) => `${version}:${path}`);
  const texts = await textsNamed(clone.git, names);
  const [then, before, after] = names.map((name) => texts.get(name));
  if (then === undefined || before === undefined || after === undefined) return undefined;
  return applyPatch(then, structuredPatch(path, path, before, after, "", "", { context: 1 })) || undefined;
}

/** The unit of a confirmed note or an accepted finding, if the change added its line. */
export async function faultyOf(clone: Repository, anchor: Anchor): Promise<Faulty | undefined> {
  const { path, line, quote, object } = anchor;
  const base = anchor.base ?? (anchor.head && `${anchor.head}^`);
  const texts = await textsNamed(clone.git, [object]);
  const text = texts.get(object);
  if (!base || text === undefined || !(await hasTree(clone, base))) return undefined;
  // Staged text was never a commit.
  const head = anchor.head ?? (await treeWith(clone, base, path, text));
  const faulty = await faultyAt({ clone, base, head }, { path, lines: [line, line], quote });
  const isQuoted = faulty?.unit.lines.some(
    (one) => one.kind === "added" && one.line === line && one.text.includes(quote),
  );
  return isQuoted ? faulty : undefined;
}

async function hasTree({ git }: Repository, version: string): Promise<boolean> {
  return !!(await git.text(["rev-parse", "--quiet", "--verify", `${version}^{tree}`], { allowExit: [1] })).trim();
}

/** The unit of a clean control that changes most, since those with faults tend to be large too. */
export function cleanOf(clone: Repository, { base, head }: Task, { path }: Place): Promise<Specimen | undefined> {
  const sizeOf = ({ lines }: Unit): number => changedLines(lines).length;
  return specimenIn({ clone, base, head }, path, (units) => units.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0]);
}
